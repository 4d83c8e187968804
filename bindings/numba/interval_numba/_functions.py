# Generated from Rust by `cargo xtask bindings`. Do not edit.
"""The constants and functions of the Rust library."""

from ._calls import device_function
from ._types import Interval, OnlyInKernels, Operand

EMPTY = Interval(float("NaN"), float("NaN"))
ENTIRE = Interval(float("-inf"), float("inf"))
PI = Interval(float("3.141592653589793"), float("3.1415926535897936"))
TAU = Interval(float("6.283185307179586"), float("6.283185307179587"))
E = Interval(float("2.718281828459045"), float("2.7182818284590455"))
FRAC_PI_2 = Interval(float("1.5707963267948966"), float("1.5707963267948968"))
FRAC_PI_3 = Interval(float("1.0471975511965976"), float("1.0471975511965979"))
FRAC_PI_4 = Interval(float("0.7853981633974483"), float("0.7853981633974484"))
FRAC_PI_6 = Interval(float("0.5235987755982988"), float("0.5235987755982989"))
FRAC_PI_8 = Interval(float("0.39269908169872414"), float("0.3926990816987242"))
FRAC_1_PI = Interval(float("0.31830988618379064"), float("0.3183098861837907"))
FRAC_2_PI = Interval(float("0.6366197723675813"), float("0.6366197723675814"))
FRAC_2_SQRT_PI = Interval(float("1.1283791670955126"), float("1.1283791670955128"))
SQRT_2 = Interval(float("1.414213562373095"), float("1.4142135623730951"))
FRAC_1_SQRT_2 = Interval(float("0.7071067811865475"), float("0.7071067811865476"))
LN_2 = Interval(float("0.6931471805599453"), float("0.6931471805599454"))
LN_10 = Interval(float("2.3025850929940455"), float("2.302585092994046"))
LOG2_E = Interval(float("1.4426950408889634"), float("1.4426950408889636"))
LOG10_E = Interval(float("0.4342944819032518"), float("0.43429448190325187"))
LOG2_10 = Interval(float("3.321928094887362"), float("3.3219280948873626"))
LOG10_2 = Interval(float("0.30102999566398114"), float("0.3010299956639812"))


@device_function
def add(x: Operand, y: Operand) -> Interval:
    """`x + y`."""
    raise OnlyInKernels


@device_function
def sub(x: Operand, y: Operand) -> Interval:
    """`x - y`."""
    raise OnlyInKernels


@device_function
def mul(x: Operand, y: Operand) -> Interval:
    """`x * y`."""
    raise OnlyInKernels


@device_function
def div(x: Operand, y: Operand) -> Interval:
    """`x / y`."""
    raise OnlyInKernels


@device_function
def neg(x: Operand) -> Interval:
    """`-x`."""
    raise OnlyInKernels


@device_function
def recip(x: Operand) -> Interval:
    """The reciprocal; the real line if zero is interior."""
    raise OnlyInKernels


@device_function
def sqr(x: Operand) -> Interval:
    """The square, which unlike `x * x` is never negative."""
    raise OnlyInKernels


@device_function
def sqrt(x: Operand) -> Interval:
    """The square root of the non-negative part."""
    raise OnlyInKernels


@device_function
def fma(x: Operand, y: Operand, z: Operand) -> Interval:
    """`x * y + z`, rounded once."""
    raise OnlyInKernels


@device_function
def pown(x: Operand, n: int) -> Interval:
    """The integer power, defined for negative bases. Each bound is within `2|n|` floats of the tightest up to `|n| = 16`, and within one float beyond."""
    raise OnlyInKernels


@device_function
def abs(x: Operand) -> Interval:
    """The absolute value."""
    raise OnlyInKernels


@device_function
def min(x: Operand, y: Operand) -> Interval:
    """The pointwise minimum."""
    raise OnlyInKernels


@device_function
def max(x: Operand, y: Operand) -> Interval:
    """The pointwise maximum."""
    raise OnlyInKernels


@device_function
def sign(x: Operand) -> Interval:
    """The sign: -1, 0 or 1."""
    raise OnlyInKernels


@device_function
def floor(x: Operand) -> Interval:
    """The greatest integer not above each point."""
    raise OnlyInKernels


@device_function
def ceil(x: Operand) -> Interval:
    """The least integer not below each point."""
    raise OnlyInKernels


@device_function
def trunc(x: Operand) -> Interval:
    """The integer part."""
    raise OnlyInKernels


@device_function
def round(x: Operand) -> Interval:
    """The nearest integer, away from zero at a tie."""
    raise OnlyInKernels


@device_function
def roundeven(x: Operand) -> Interval:
    """The nearest integer, the even one at a tie."""
    raise OnlyInKernels


@device_function
def exp(x: Operand) -> Interval:
    """The exponential `e^x`."""
    raise OnlyInKernels


@device_function
def exp2(x: Operand) -> Interval:
    """`2^x`, exact at integers."""
    raise OnlyInKernels


@device_function
def exp10(x: Operand) -> Interval:
    """`10^x`, exact where that is an integer float."""
    raise OnlyInKernels


@device_function
def expm1(x: Operand) -> Interval:
    """`e^x - 1`, accurate near zero."""
    raise OnlyInKernels


@device_function
def log(x: Operand) -> Interval:
    """The natural logarithm of the positive part."""
    raise OnlyInKernels


@device_function
def log2(x: Operand) -> Interval:
    """The base-2 logarithm of the positive part."""
    raise OnlyInKernels


@device_function
def log10(x: Operand) -> Interval:
    """The base-10 logarithm of the positive part."""
    raise OnlyInKernels


@device_function
def log1p(x: Operand) -> Interval:
    """`ln(1 + x)` of the part above -1, accurate near zero."""
    raise OnlyInKernels


@device_function
def sin(x: Operand) -> Interval:
    """The sine."""
    raise OnlyInKernels


@device_function
def cos(x: Operand) -> Interval:
    """The cosine."""
    raise OnlyInKernels


@device_function
def tan(x: Operand) -> Interval:
    """The tangent; the real line if there is a pole inside."""
    raise OnlyInKernels


@device_function
def sinpi(x: Operand) -> Interval:
    """`sin(πx)`, exact at multiples of 1/2."""
    raise OnlyInKernels


@device_function
def cospi(x: Operand) -> Interval:
    """`cos(πx)`, exact at multiples of 1/2."""
    raise OnlyInKernels


@device_function
def asin(x: Operand) -> Interval:
    """The inverse sine of the part in `[-1, 1]`."""
    raise OnlyInKernels


@device_function
def acos(x: Operand) -> Interval:
    """The inverse cosine of the part in `[-1, 1]`."""
    raise OnlyInKernels


@device_function
def atan(x: Operand) -> Interval:
    """The inverse tangent."""
    raise OnlyInKernels


@device_function
def atan2(y: Operand, x: Operand) -> Interval:
    """The angle in `(-π, π]` of the points `(x, y)` other than the origin."""
    raise OnlyInKernels


@device_function
def sinh(x: Operand) -> Interval:
    """The hyperbolic sine."""
    raise OnlyInKernels


@device_function
def cosh(x: Operand) -> Interval:
    """The hyperbolic cosine."""
    raise OnlyInKernels


@device_function
def tanh(x: Operand) -> Interval:
    """The hyperbolic tangent."""
    raise OnlyInKernels


@device_function
def asinh(x: Operand) -> Interval:
    """The inverse hyperbolic sine."""
    raise OnlyInKernels


@device_function
def acosh(x: Operand) -> Interval:
    """The inverse hyperbolic cosine of the part from 1 up."""
    raise OnlyInKernels


@device_function
def atanh(x: Operand) -> Interval:
    """The inverse hyperbolic tangent of the part strictly between -1 and 1."""
    raise OnlyInKernels


@device_function
def pow(x: Operand, y: Operand) -> Interval:
    """The real power, defined for positive bases, and for zero if `y` is positive."""
    raise OnlyInKernels


@device_function
def rsqrt(x: Operand) -> Interval:
    """`1 / sqrt(x)` of the positive part."""
    raise OnlyInKernels


@device_function
def cbrt(x: Operand) -> Interval:
    """The cube root, defined for negative numbers too."""
    raise OnlyInKernels


@device_function
def rootn(x: Operand, n: int) -> Interval:
    """The `n`th root, defined for negative numbers if `n` is odd, and nowhere if `n` is zero."""
    raise OnlyInKernels


@device_function
def hypot(x: Operand, y: Operand) -> Interval:
    """`sqrt(x² + y²)`, with no overflow or underflow on the way."""
    raise OnlyInKernels


@device_function
def hull(x: Operand, y: Operand) -> Interval:
    """The smallest interval that contains both."""
    raise OnlyInKernels


@device_function
def intersection(x: Operand, y: Operand) -> Interval:
    """The points that both contain."""
    raise OnlyInKernels


@device_function
def mul_rev(factor: Operand, product: Operand, x: Operand) -> Interval:
    """The hull of the points `t` of `x` for which `t * factor` meets `product`."""
    raise OnlyInKernels


@device_function
def midpoint(x: Operand) -> Interval:
    """The interval that holds only the midpoint."""
    raise OnlyInKernels


@device_function
def lower_end(x: Operand) -> Interval:
    """The interval that holds only the lower bound; `[-∞, -MAX]` if that is infinite."""
    raise OnlyInKernels


@device_function
def upper_end(x: Operand) -> Interval:
    """The interval that holds only the upper bound; `[MAX, ∞]` if that is infinite."""
    raise OnlyInKernels


@device_function
def if_positive(test: Operand, yes: Operand, no: Operand) -> Interval:
    """`yes` if `test` is not empty and lies wholly above zero, else `no`."""
    raise OnlyInKernels


@device_function
def if_empty(test: Operand, yes: Operand, no: Operand) -> Interval:
    """`yes` if `test` is empty, else `no`."""
    raise OnlyInKernels


@device_function
def inf(x: Operand) -> float:
    """The greatest lower bound: `+∞` for the empty set."""
    raise OnlyInKernels


@device_function
def sup(x: Operand) -> float:
    """The least upper bound: `-∞` for the empty set."""
    raise OnlyInKernels


@device_function
def mid(x: Operand) -> float:
    """The midpoint, rounded to nearest; NaN for the empty set."""
    raise OnlyInKernels


@device_function
def rad(x: Operand) -> float:
    """The radius around `mid(x)`, rounded up; NaN for the empty set."""
    raise OnlyInKernels


@device_function
def width(x: Operand) -> float:
    """The width, rounded up; NaN for the empty set."""
    raise OnlyInKernels


@device_function
def mag(x: Operand) -> float:
    """The largest absolute value; NaN for the empty set."""
    raise OnlyInKernels


@device_function
def mig(x: Operand) -> float:
    """The smallest absolute value; NaN for the empty set."""
    raise OnlyInKernels


@device_function
def bisect(x: Operand) -> tuple[Interval, Interval]:
    """The halves below and above the midpoint."""
    raise OnlyInKernels


@device_function
def div_to_pair(x: Operand, y: Operand) -> tuple[Interval, Interval]:
    """`x / y` as two pieces in increasing order; the second is empty if there is no gap."""
    raise OnlyInKernels


@device_function
def sin_cos(x: Operand) -> tuple[Interval, Interval]:
    """`sin(x)` and `cos(x)`, which share most of their work."""
    raise OnlyInKernels


@device_function
def cancel_minus(x: Operand, y: Operand) -> Interval:
    """The tightest `z` for which `y + z` contains `x`."""
    raise OnlyInKernels


@device_function
def cancel_plus(x: Operand, y: Operand) -> Interval:
    """`cancel_minus(x, -y)`."""
    raise OnlyInKernels


@device_function
def is_empty(x: Operand) -> bool:
    """Whether it holds no number."""
    raise OnlyInKernels


@device_function
def is_entire(x: Operand) -> bool:
    """Whether it is the real line."""
    raise OnlyInKernels


@device_function
def is_common(x: Operand) -> bool:
    """Whether it is bounded and not empty."""
    raise OnlyInKernels


@device_function
def is_singleton(x: Operand) -> bool:
    """Whether it holds exactly one number."""
    raise OnlyInKernels


@device_function
def contains(x: Operand, y: Operand) -> bool:
    """Whether `x` holds the number `y`, or all of a `y` that is not empty."""
    raise OnlyInKernels


@device_function
def equal(x: Operand, y: Operand) -> bool:
    """Whether they are the same set."""
    raise OnlyInKernels


@device_function
def subset(x: Operand, y: Operand) -> bool:
    """Whether every point of `x` is in `y`."""
    raise OnlyInKernels


@device_function
def interior(x: Operand, y: Operand) -> bool:
    """Whether every point of `x` is in the interior of `y`."""
    raise OnlyInKernels


@device_function
def disjoint(x: Operand, y: Operand) -> bool:
    """Whether they share no point."""
    raise OnlyInKernels


@device_function
def possibly_lt(x: Operand, y: Operand) -> bool:
    """Whether `x < y` for some pair of their points."""
    raise OnlyInKernels


@device_function
def possibly_le(x: Operand, y: Operand) -> bool:
    """Whether `x <= y` for some pair of their points."""
    raise OnlyInKernels


@device_function
def possibly_gt(x: Operand, y: Operand) -> bool:
    """Whether `x > y` for some pair of their points."""
    raise OnlyInKernels


@device_function
def possibly_ge(x: Operand, y: Operand) -> bool:
    """Whether `x >= y` for some pair of their points."""
    raise OnlyInKernels


@device_function
def possibly_eq(x: Operand, y: Operand) -> bool:
    """Whether `x == y` for some pair of their points."""
    raise OnlyInKernels


@device_function
def certainly_lt(x: Operand, y: Operand) -> bool:
    """Whether `x < y` for every pair of their points."""
    raise OnlyInKernels


@device_function
def certainly_le(x: Operand, y: Operand) -> bool:
    """Whether `x <= y` for every pair of their points."""
    raise OnlyInKernels


@device_function
def certainly_gt(x: Operand, y: Operand) -> bool:
    """Whether `x > y` for every pair of their points."""
    raise OnlyInKernels


@device_function
def certainly_ge(x: Operand, y: Operand) -> bool:
    """Whether `x >= y` for every pair of their points."""
    raise OnlyInKernels


@device_function
def certainly_eq(x: Operand, y: Operand) -> bool:
    """Whether `x == y` for every pair of their points."""
    raise OnlyInKernels


__all__ = [
    "EMPTY",
    "ENTIRE",
    "PI",
    "TAU",
    "E",
    "FRAC_PI_2",
    "FRAC_PI_3",
    "FRAC_PI_4",
    "FRAC_PI_6",
    "FRAC_PI_8",
    "FRAC_1_PI",
    "FRAC_2_PI",
    "FRAC_2_SQRT_PI",
    "SQRT_2",
    "FRAC_1_SQRT_2",
    "LN_2",
    "LN_10",
    "LOG2_E",
    "LOG10_E",
    "LOG2_10",
    "LOG10_2",
    "add",
    "sub",
    "mul",
    "div",
    "neg",
    "recip",
    "sqr",
    "sqrt",
    "fma",
    "pown",
    "abs",
    "min",
    "max",
    "sign",
    "floor",
    "ceil",
    "trunc",
    "round",
    "roundeven",
    "exp",
    "exp2",
    "exp10",
    "expm1",
    "log",
    "log2",
    "log10",
    "log1p",
    "sin",
    "cos",
    "tan",
    "sinpi",
    "cospi",
    "asin",
    "acos",
    "atan",
    "atan2",
    "sinh",
    "cosh",
    "tanh",
    "asinh",
    "acosh",
    "atanh",
    "pow",
    "rsqrt",
    "cbrt",
    "rootn",
    "hypot",
    "hull",
    "intersection",
    "mul_rev",
    "midpoint",
    "lower_end",
    "upper_end",
    "if_positive",
    "if_empty",
    "inf",
    "sup",
    "mid",
    "rad",
    "width",
    "mag",
    "mig",
    "bisect",
    "div_to_pair",
    "sin_cos",
    "cancel_minus",
    "cancel_plus",
    "is_empty",
    "is_entire",
    "is_common",
    "is_singleton",
    "contains",
    "equal",
    "subset",
    "interior",
    "disjoint",
    "possibly_lt",
    "possibly_le",
    "possibly_gt",
    "possibly_ge",
    "possibly_eq",
    "certainly_lt",
    "certainly_le",
    "certainly_gt",
    "certainly_ge",
    "certainly_eq",
]
