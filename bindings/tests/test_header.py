"""The CUDA C++ header."""

from collections.abc import Callable

import pytest
from cases import CASES, Case, cuda_source, needs_gpu
from kernels import documented, nvcc, runtime_compiler

# Cases are compiled in groups, which can run side by side.
GROUPS = [
    pytest.param([case for case in CASES if case.bits == bits][part::3], id=f"f{bits} {part}")
    for bits in (32, 64)
    for part in range(3)
]


def kernel(statements: str) -> str:
    return f"""
    using iv::Interval;
    __global__ void kernel(Interval<float>* a, Interval<double>* b, long long k) {{
        Interval<float>& x = *a;
        Interval<double>& y = *b;
        (void)x, (void)y;
        {statements};
    }}"""


@needs_gpu
@pytest.mark.parametrize("group", GROUPS)
@pytest.mark.parametrize("options", [(), ("--use_fast_math",)], ids=["plain", "fast math"])
@pytest.mark.parametrize("compiler", [nvcc, runtime_compiler])
def test_bounds_are_those_of_rust(
    group: list[Case], options: tuple[str, ...], compiler: Callable[..., bytes]
) -> None:
    import cupy

    module = cupy.cuda.Module()
    architecture = f"-arch=sm_{cupy.cuda.Device().compute_capability}"
    module.load(compiler(cuda_source(group), architecture, *options))
    for case in group:
        arguments = [cupy.asarray(rows) for rows in case.arguments()]
        rows = len(arguments[-1])
        module.get_function(case.name)((rows // 128,), (128,), (*arguments, cupy.int32(rows)))
        case.check(arguments[-1].get())


@pytest.mark.parametrize("group", GROUPS)
def test_fast_math_changes_no_instruction_and_calls_are_inlined(group: list[Case]) -> None:
    plain = nvcc(cuda_source(group), "-arch=sm_75", output="ptx")
    assert plain == nvcc(cuda_source(group), "-arch=sm_75", "--use_fast_math", output="ptx")
    assert plain.count(b".entry") == len(group)
    assert b".func" not in plain


@pytest.mark.parametrize("group", GROUPS)
def test_nvrtc_assembles_every_function(group: list[Case]) -> None:
    assert runtime_compiler(cuda_source(group), "-arch=sm_75").startswith(b"\x7fELF")


def test_the_example_in_the_manual_compiles() -> None:
    assert b"wave" in nvcc(documented("cpp"), "-arch=sm_75")


def test_the_header_serves_host_code_and_ordinary_kernels() -> None:
    host = """
    #include <algorithm>
    #include <cmath>
    #include <vector>
    using namespace std;
    static_assert(sizeof(iv::Interval<float>) == 8 && is_trivially_copyable_v<iv::Interval<>>);
    vector<iv::Interval<>> rows(4, iv::Interval<>::unchecked(1.0, 2.0));
    """
    device = """
        __shared__ Interval<float> tile[32];
        tile[threadIdx.x] = x;
        x += tile[k]; x -= 1; x *= y; x /= 2.5;
        y = max(x, 0.0) + min(x, y) + pow(2.0, y) + sin(x) + sin(1.0) + Interval(1) / 10 * k
    """
    assert nvcc(host + kernel(device), output="c").startswith(b"\x7fELF")


@pytest.mark.parametrize(
    ("statements", "complaint"),
    [
        ("x = y", 'no operator "="'),
        ("x = pown(x, 2.5)", "must be an int"),
        ("x = pow(x, k)", "must be an int"),
        ("x = Interval<float>::unchecked(0.1, 0.2)", "round them to nearest"),
        ("if (x < x) x = 0", 'no operator "<"'),
    ],
)
def test_what_could_lose_the_enclosure_does_not_compile(statements: str, complaint: str) -> None:
    with pytest.raises(SyntaxError, match=complaint):
        runtime_compiler(kernel(statements), "-arch=sm_75")
