"""Making intervals from numbers and from rows of arrays, and storing them."""

from collections.abc import Callable, Sequence
from typing import Any

from llvmlite import ir
from numba.cuda import cgutils, types
from numba.cuda.core.errors import TypingError
from numba.cuda.core.imputils import lower_constant
from numba.cuda.extending import lower_builtin, lower_cast, type_callable

from . import _emit
from ._types import (
    Interval,
    IntervalType,
    OnlyInKernels,
    Operand,
    interval32,
    interval64,
    is_number,
    is_operand,
)


def Interval32(lo: Operand, hi: float | None = None) -> Interval:
    """As `Interval` in a kernel, but with float32 bounds, rounded outward."""
    raise OnlyInKernels


def load(rows: Any, index: int) -> Interval:
    """The interval from `rows[index, 0]` to `rows[index, 1]`, in the array's float type.

    It is empty if they bound no interval.
    """
    raise OnlyInKernels


def store(rows: Any, index: int, x: Operand) -> None:
    """Writes the bounds of `x` to a row, rounded outward; two NaNs for the empty set."""
    raise OnlyInKernels


def _make(
    builder: ir.IRBuilder, result: IntervalType, kinds: Sequence[types.Type], values: Sequence[Any]
) -> ir.Value:
    if len(kinds) == 1:
        return cgutils.pack_struct(
            builder, _emit.enclose(builder, values[0], kinds[0], result.bits)
        )
    bits = 32 if all(kind == types.float32 for kind in kinds) else 64
    lower, upper = (
        _emit.resize(builder, _emit.ends(builder, value, kind), bits)
        for value, kind in zip(values, kinds, strict=True)
    )
    bounds = _emit.call(builder, "between", bits, [lower[0], upper[1]])
    return cgutils.pack_struct(builder, _emit.resize(builder, bounds, result.bits))


def _register_constructor(constructor: Callable[..., Interval], result: IntervalType) -> None:
    def typer(lo: types.Type, hi: types.Type | None = None) -> IntervalType | None:
        accepted = is_operand(lo) if hi is None else is_number(lo) and is_number(hi)
        return result if accepted else None

    def implementation(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> Any:
        return _make(builder, result, signature.args, values)

    type_callable(constructor)(lambda context: typer)
    lower_builtin(constructor, types.VarArg(types.Any))(implementation)


_register_constructor(Interval, interval64)
_register_constructor(Interval32, interval32)


@lower_cast(IntervalType, IntervalType)
def _cast(
    context: Any, builder: ir.IRBuilder, source: IntervalType, target: IntervalType, x: ir.Value
) -> ir.Value:
    return _make(builder, target, [source], [x])


@lower_constant(IntervalType)
def _constant(context: Any, builder: ir.IRBuilder, kind: IntervalType, x: Interval) -> ir.Value:
    kinds = [context.typing_context.resolve_value_type(bound) for bound in (x.lo, x.hi)]
    return _make(builder, kind, kinds, list(map(context.get_constant, kinds, (x.lo, x.hi))))


def _row_type(rows: types.Type) -> IntervalType:
    for kind in (interval32, interval64):
        if isinstance(rows, types.Array) and rows.ndim == 2 and rows.dtype == kind.bound:
            return kind
    raise TypingError(f"intervals are rows of an (n, 2) float32 or float64 array, not of {rows}")


@type_callable(load)
def _type_load(context: Any) -> Any:
    def typer(rows: types.Type, index: types.Type) -> Any:
        return _row_type(rows) if isinstance(index, types.Integer) else None

    return typer


@type_callable(store)
def _type_store(context: Any) -> Any:
    def typer(rows: types.Type, index: types.Type, x: types.Type) -> Any:
        _row_type(rows)
        accepted = isinstance(index, types.Integer) and is_operand(x) and rows.mutable
        return types.none if accepted else None

    return typer


def _cells(context: Any, builder: ir.IRBuilder, kinds: Any, values: Any) -> list[ir.Value]:
    """The addresses of a row's bounds. Numba's own indexing takes more instructions."""
    rows = context.make_array(kinds[0])(context, builder, values[0])
    (length, _), (row_stride, column_stride) = (
        cgutils.unpack_tuple(builder, pair) for pair in (rows.shape, rows.strides)
    )
    index = context.cast(builder, values[1], kinds[1], types.intp)
    if kinds[1].signed:
        index = builder.select(
            cgutils.is_neg_int(builder, index), builder.add(index, length), index
        )
    if kinds[0].layout == "C":
        column_stride = index.type(kinds[0].dtype.bitwidth // 8)
    start = builder.bitcast(rows.data, cgutils.voidptr_t)
    lower = builder.gep(start, [builder.mul(index, row_stride)])
    upper = builder.gep(lower, [column_stride])
    return [builder.bitcast(cell, rows.data.type) for cell in (lower, upper)]


@lower_builtin(load, types.Array, types.Integer)
def _load(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> ir.Value:
    bounds = [builder.load(cell) for cell in _cells(context, builder, signature.args, values)]
    return _make(builder, signature.return_type, [signature.return_type.bound] * 2, bounds)


@lower_builtin(store, types.Array, types.Integer, types.Any)
def _store(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> ir.Value:
    rows, _, kind = signature.args
    bounds = _emit.enclose(builder, values[2], kind, rows.dtype.bitwidth)
    for bound, cell in zip(bounds, _cells(context, builder, signature.args, values), strict=True):
        builder.store(bound, cell)
    return context.get_dummy_value()
