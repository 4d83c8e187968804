"""Times single operations through the header and through Numba, and prints a Markdown table.

Run `python bindings/tests/throughput.py` with the module installed, a GPU, nvcc and CuPy.
"""

import itertools
import re
import statistics
from collections.abc import Callable, Sequence
from typing import Any

import cupy
from kernels import cuda_kernel, nvcc, python_kernel
from numba import cuda

ROWS = 1 << 25
BLOCK = 256
LAUNCHES = 13

# Expressions, by the domain of their variables.
EXPRESSIONS = {
    (-2, 2): ["x + y", "x - y", "x * y", "x / y", "iv.pown(x, 5)", "iv.fma(x, y, z)"]
    + [f"iv.{name}(x, y)" for name in ("max", "hypot", "atan2")],
    (-10, 10): ["3 * x"]
    + [f"iv.{name}(x)" for name in ("sqr", "recip", "abs", "floor", "round", "cbrt")]
    + [f"iv.{name}(x)" for name in ("exp", "exp2", "exp10", "expm1", "atan", "asinh")]
    + [f"iv.{name}(x)" for name in ("sin", "cos", "tan", "sinpi", "cospi")],
    (-5, 5): ["iv.sinh(x)", "iv.cosh(x)", "iv.tanh(x)"],
    (-1, 1): ["iv.asin(x)", "iv.acos(x)", "iv.atanh(x)"],
    (0.1, 4): ["iv.sqrt(x)", "iv.pow(x, y)"],
    (0.01, 100): ["iv.log(x)", "iv.log2(x)", "iv.log10(x)", "iv.log1p(x)"],
    (1, 100): ["iv.acosh(x)"],
}


def column(lo: float, hi: float, bits: int, seed: int) -> Any:
    """Intervals placed uniformly in a domain, with widths uniform up to 1% of it."""
    random = cupy.random.default_rng(seed)
    width = 0.01 * (hi - lo) * random.random(ROWS)
    start = lo + (hi - lo - width) * random.random(ROWS)
    return cupy.stack([start, start + width], axis=1).astype(f"f{bits // 8}")


def rate(launch: Callable[[], None]) -> float:
    """10⁹ rows a second: the median of launches that are queued back to back."""
    events = [cupy.cuda.Event() for _ in range(LAUNCHES + 1)]
    for _ in range(3):
        launch()
    for event in events:
        launch()
        event.record()
    events[-1].synchronize()
    times = itertools.starmap(cupy.cuda.get_elapsed_time, itertools.pairwise(events))
    return ROWS / float(statistics.median(times)) / 1e6


def cuda_rate(function: Any, arrays: Sequence[Any]) -> float:
    """The rate of a compiled kernel that takes arrays and then the number of rows."""
    return rate(lambda: function((ROWS // BLOCK,), (BLOCK,), (*arrays, cupy.int32(ROWS))))


def numba_rate(expression: str, arrays: Sequence[Any]) -> float:
    names = variables(expression)
    loads = "".join(f"{name} = iv.load({name}s, i); " for name in names)
    parameters = [*(f"{name}s" for name in names), "out"]
    function = python_kernel(parameters, f"{loads}iv.store(out, i, {expression})")
    kernel = cuda.jit(function)[ROWS // BLOCK, BLOCK]
    views = [cuda.as_cuda_array(array) for array in arrays]
    return rate(lambda: kernel(*views))


def variables(expression: str) -> list[str]:
    return sorted(set(re.findall(r"\b[xyz]\b", expression)))


def kernel_name(expression: str, bits: int) -> str:
    return f"f{bits}_{expression.encode().hex()}"


def cuda_source(expression: str, bits: int) -> str:
    names = variables(expression)
    parameters = [f"const iv::Interval<Bound>* {name}s" for name in names]
    loads = "".join(f"auto {name} = {name}s[i];" for name in names)
    return cuda_kernel(
        kernel_name(expression, bits),
        bits,
        [*parameters, "iv::Interval<Bound>* out"],
        f"{loads} out[i] = {expression};",
    )


def main() -> None:
    expressions = itertools.chain(*EXPRESSIONS.values())
    source = "".join(itertools.starmap(cuda_source, itertools.product(expressions, (64, 32))))
    module = cupy.cuda.Module()
    module.load(nvcc(source, f"-arch=sm_{cupy.cuda.Device().compute_capability}"))
    print("| Expression | Header f64 | Numba f64 | Header f32 | Numba f32 |\n|---|--:|--:|--:|--:|")
    for (lo, hi), group in EXPRESSIONS.items():
        columns = {bits: [column(lo, hi, bits, seed) for seed in range(4)] for bits in (64, 32)}
        for expression in group:
            rates = []
            for bits, (*inputs, out) in columns.items():
                arrays = [*inputs[: len(variables(expression))], out]
                rates.append(cuda_rate(module.get_function(kernel_name(expression, bits)), arrays))
                rates.append(numba_rate(expression, arrays))
            print(f"| `{expression.removeprefix('iv.')}` |", *(f"{rate:.1f} |" for rate in rates))


if __name__ == "__main__":
    main()
