"""The Numba module."""

import math
import os
import re
import subprocess
from collections.abc import Callable
from typing import Any

import interval_numba as iv
import numpy as np
import pytest
from cases import CASES, Case, needs_gpu
from kernels import documented, python_kernel
from numba import cuda
from numba.core.errors import TypingError
from numba.cuda.typing.typeof import typeof

UNIT = iv.Interval(-1, 1)
ROWS = np.array([[1.0, 2.0], [-3.0, 0.5], [2.0, 1.0], [math.nan, 1.0]])


def ptx(function: Callable[..., None], arguments: list[Any], **options: bool) -> str:
    signature = tuple(map(typeof, arguments))
    return str(cuda.compile_ptx(function, signature, cc=(7, 5), **options)[0])


def with_x(statements: str) -> Callable[..., None]:
    """A kernel from statements that set `r` from the interval `x`."""
    body = f"x = iv.load(xs, i); {statements}\n  iv.store(out, i, r)"
    return python_kernel(["xs", "out"], body, math=math, UNIT=UNIT)


@needs_gpu
@pytest.mark.parametrize("case", CASES, ids=str)
@pytest.mark.parametrize("fastmath", [False, True], ids=["plain", "fastmath"])
def test_bounds_are_those_of_rust(case: Case, fastmath: bool) -> None:
    arguments = [cuda.to_device(rows) for rows in case.arguments()]
    kernel = cuda.jit(case.python_function(), fastmath=fastmath)
    kernel[len(arguments[-1]) // 128, 128](*arguments)
    case.check(arguments[-1].copy_to_host())


@pytest.mark.parametrize("case", CASES, ids=str)
def test_kernels_assemble_with_no_call_and_no_flush_under_fastmath(case: Case) -> None:
    text = ptx(case.python_function(), case.arguments(), fastmath=True)
    # The quotient's own `rcp.approx.ftz` is inline PTX, like all that rustc compiled.
    around = re.sub(r"// begin inline asm.*?// end inline asm", "", text, flags=re.DOTALL)
    assert ".ftz" not in around
    assert ".func" not in text
    assembler = ["ptxas", "-arch=sm_75", "-o", os.devnull, "-"]
    subprocess.run(assembler, input=text, text=True, check=True)


# Statements, and their results for the first two rows. The other rows bound no interval.
PYTHON_FORMS = [
    ("r = x**2", [[1, 4], [0, 9]]),
    ("r = x ** (i + 2)", [[1, 4], [-27, 0.125]]),
    ("r = x ** (2**32 + 2) + 0 * x", [[-math.inf, math.inf]] * 2),
    ("r = x; r += 1; r *= x; r -= UNIT; r /= 2", [[0.5, 3.5], [-2.75, 3.5]]),
    ("r = max(abs(x), 1.5)", [[1.5, 2], [1.5, 3]]),
    ("r = math.floor(x)", [[1, 2], [-3, 0]]),
    ("r = x * (1 if 0 in x else 2)", [[2, 4], [-3, 0.5]]),
    ("r = iv.Interval32(0)\n  for j in range(3): r += j * x", [[3, 6], [-9, 1.5]]),
    ("r = iv.sub(y=x, x=1)", [[-1, 0], [0.5, 4]]),
]


@pytest.mark.parametrize("statements", [statements for statements, _ in PYTHON_FORMS])
def test_python_forms_compile(statements: str) -> None:
    assert ".func" not in ptx(with_x(statements), [ROWS, ROWS])


@needs_gpu
@pytest.mark.parametrize(("statements", "expected"), PYTHON_FORMS)
def test_python_forms_give_their_bounds(statements: str, expected: list[list[float]]) -> None:
    out = cuda.device_array(ROWS.shape, np.float32)
    cuda.jit(with_x(statements))[1, 32](cuda.to_device(ROWS), out)
    np.testing.assert_array_equal(out.copy_to_host(), expected + [[math.nan] * 2] * 2)


def test_a_constant_exponent_leaves_only_its_products() -> None:
    assert ptx(with_x("r = x**5"), [ROWS, ROWS]).count("mul.rm.f64") == 3


@pytest.mark.parametrize(
    ("statements", "rows", "complaint"),
    [
        ("r = x if x < x else -x", ROWS, "built-in function lt"),
        ("r = iv.pown(x, 2.5)", ROWS, "pown"),
        ("r = iv.sin(1.0)", ROWS, "sin"),
        ("r = x * 1j", ROWS, "built-in function mul"),
        ("r = x", ROWS.ravel(), "rows of an"),
        ("r = x", np.zeros((4, 2), int), "rows of an"),
    ],
)
def test_misuse_is_a_typing_error(statements: str, rows: Any, complaint: str) -> None:
    with pytest.raises(TypingError, match=complaint):
        ptx(with_x(statements), [rows, ROWS])


def test_functions_refuse_to_run_in_python() -> None:
    with pytest.raises(TypeError, match="only inside"):
        iv.sin(iv.PI)


def test_the_example_in_the_manual_compiles() -> None:
    scope: dict[str, Any] = {}
    exec(documented("python"), scope)
    assert "add.rm.f64" in ptx(scope["wave"].py_func, [ROWS])
