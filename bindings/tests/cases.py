"""The expressions and results that the Rust program `cases` wrote, and kernels that repeat them."""

import json
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import interval_numba as iv
import numpy as np
import pytest
from kernels import cuda_kernel, python_kernel
from numba import cuda
from numpy.typing import NDArray

FOLDER = Path(os.environ.get("INTERVAL_CASES", Path(__file__).parents[2] / "target" / "cases"))
INTERVALS = "xyz"
NUMBERS = {
    "s": ("float", "f4"),
    "d": ("double", "f8"),
    "n": ("int", "i4"),
    "k": ("long long", "i8"),
    "u": ("unsigned long long", "u8"),
}
CONSTANTS = ("PI", "EMPTY", "ENTIRE")

needs_gpu = pytest.mark.skipif(not cuda.is_available(), reason="needs a GPU")

_PRELUDE = """
using I32 = iv::Interval<float>;
using I64 = iv::Interval<double>;
template <class T> __device__ void put(T* out, iv::Interval<T> r) { out[0] = r.lo; out[1] = r.hi; }
template <class T> __device__ void put(T* out, T r) { out[0] = r; }
template <class T> __device__ void put(T* out, bool r) { out[0] = r; }
template <class T> __device__ void put(T* out, iv::Pair<T> r) {
    auto [first, second] = r;
    put(out, first);
    put(out + 2, second);
}"""


@dataclass(frozen=True)
class Case:
    """An expression in one float type."""

    name: str
    bits: int
    kind: str
    expression: str

    def __str__(self) -> str:
        return f"f{self.bits} {self.expression}"

    @property
    def variables(self) -> list[str]:
        return [
            name for name in (*INTERVALS, *NUMBERS) if re.search(rf"\b{name}\b", self.expression)
        ]

    def read(self, name: str) -> NDArray[Any]:
        """The rows of a variable, or the results of a case."""
        path = FOLDER / f"f{self.bits}_{name}"
        if name in NUMBERS:
            return np.fromfile(path, NUMBERS[name][1])
        return np.fromfile(path, f"f{self.bits // 8}").reshape(-1, 2 if name in INTERVALS else 4)

    def arguments(self) -> list[NDArray[Any]]:
        """The variables, and then zeros for the results."""
        return [*map(self.read, self.variables), np.zeros_like(self.read(self.name))]

    def cuda_source(self) -> str:
        parameters = [
            f"const {NUMBERS[name][0] if name in NUMBERS else 'iv::Interval<Bound>'}* {name}s"
            for name in self.variables
        ]
        expression = re.sub(r"\bI\b", f"I{self.bits}", self.expression)
        for constant in CONSTANTS:
            expression = expression.replace(constant, f"iv::{constant.lower()}<Bound>()")
        loads = "".join(f"auto {name} = {name}s[i];" for name in self.variables)
        statements = f"{loads} put(out + 4 * i, {expression});"
        return cuda_kernel(self.name, self.bits, [*parameters, "Bound* out"], statements)

    def python_function(self) -> Callable[..., None]:
        expression = re.sub("|".join(CONSTANTS), r"I(iv.\g<0>)", self.expression)
        loads = [
            f"{name} = {name}s[i]" if name in NUMBERS else f"{name} = iv.load({name}s, i)"
            for name in self.variables
        ]
        store = {
            "interval": "iv.store(out, i, r)",
            "number": "out[i, 0] = r",
            "pair": "a, b = r; iv.store(out, i, a); iv.store(out[:, 2:], i, b)",
        }[self.kind]
        return python_kernel(
            [*(f"{name}s" for name in self.variables), "out"],
            "; ".join([*loads, f"r = {expression}", store]),
            I=iv.Interval32 if self.bits == 32 else iv.Interval,
            I32=iv.Interval32,
            I64=iv.Interval,
        )

    def check(self, found: NDArray[Any]) -> None:
        """Fails unless the results are Rust's. A zero bound may have either sign; a number not."""
        expected = self.read(self.name)
        same = found == expected
        if self.kind == "number":
            same &= np.signbit(found) == np.signbit(expected)
        wrong = np.flatnonzero(~(same | np.isnan(found) & np.isnan(expected)).all(axis=1))
        if wrong.size:
            row = wrong[0]
            inputs = {name: self.read(name)[row].tolist() for name in self.variables}
            results = f"{found[row].tolist()}, not {expected[row].tolist()}"
            pytest.fail(f"{self}: {wrong.size} rows differ; {inputs} gives {results}")


def cuda_source(cases: Sequence[Case]) -> str:
    """One kernel for each case, under the case's name."""
    return _PRELUDE + "".join(case.cuda_source() for case in cases)


CASES = [Case(**case) for case in json.loads((FOLDER / "cases.json").read_text())]
