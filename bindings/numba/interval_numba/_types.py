"""Intervals as Python and Numba see them."""

from dataclasses import dataclass
from typing import Any

from numba.cuda import types
from numba.cuda.extending import core_models, make_attribute_wrapper, register_model, typeof_impl


class OnlyInKernels(TypeError):
    """A device function was called from Python."""

    def __init__(self) -> None:
        super().__init__("interval functions run only inside @cuda.jit code")


@dataclass(frozen=True)
class Interval:
    """A closed set of real numbers with float64 bounds, both NaN for the empty set.

    In a kernel, ``Interval(lo, hi)`` is the numbers between two bounds, rounded outward, or empty
    if they bound no interval. ``Interval(x)`` is the tightest interval that holds a number or an
    interval. One that is made in Python, from two bounds, can be a global constant of a kernel.
    """

    lo: float
    hi: float


Operand = Interval | float


class IntervalType(types.Type):
    """Numba's type for the intervals with bounds of one width."""

    def __init__(self, bound: types.Float) -> None:
        self.bound = bound
        self.bits: int = bound.bitwidth
        super().__init__(name=f"interval{self.bits}")

    def unify(self, context: Any, other: types.Type) -> types.Type | None:
        """A variable that takes both types has the wider."""
        return widest(self, other) if isinstance(other, IntervalType) else None


interval32 = IntervalType(types.float32)
interval64 = IntervalType(types.float64)


def widest(*operands: types.Type) -> IntervalType | None:
    """The type of the widest interval, if there is one and the rest are intervals or numbers."""
    if not all(map(is_operand, operands)):
        return None
    return interval64 if interval64 in operands else interval32 if interval32 in operands else None


def is_number(kind: types.Type) -> bool:
    """Whether values of a type convert to intervals."""
    return isinstance(kind, types.Integer) or kind in (types.float32, types.float64)


def is_operand(kind: types.Type) -> bool:
    """Whether values of a type are intervals or convert to them."""
    return isinstance(kind, IntervalType) or is_number(kind)


@register_model(IntervalType)
class _Model(core_models.StructModel):
    def __init__(self, manager: Any, kind: IntervalType) -> None:
        super().__init__(manager, kind, [("lo", kind.bound), ("hi", kind.bound)])


make_attribute_wrapper(IntervalType, "lo", "lo")
make_attribute_wrapper(IntervalType, "hi", "hi")


@typeof_impl.register(Interval)
def _type_of_constant(value: Interval, context: Any) -> IntervalType:
    return interval64
