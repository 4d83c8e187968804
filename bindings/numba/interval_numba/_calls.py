"""Gives Python callables their types and their code in kernels."""

import builtins
import inspect
import itertools
import math
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from llvmlite import ir
from numba.cuda import cgutils, types
from numba.cuda.extending import lower_builtin, type_callable

from . import _emit
from ._types import Interval, IntervalType, widest

Function = TypeVar("Function", bound=Callable[..., Any])

_STUBS: dict[str, inspect.Signature] = {}


def _choose(name: str, kinds: Sequence[types.Type]) -> str:
    """The device function for operands of these types."""
    if name == "pow" and isinstance(kinds[1], types.Integer):
        return "pown"
    if name in ("mul", "div") and not isinstance(kinds[1], IntervalType):
        return f"{name}_by_number"
    return name


def _takes_integer(name: str) -> bool:
    return name in _STUBS and "n" in _STUBS[name].parameters


def result_type(name: str, kinds: Sequence[types.Type]) -> types.Type | None:
    """The type that a function returns, if it takes such operands."""
    stub, interval = _STUBS[name], widest(*kinds)
    if interval is None or len(kinds) != len(stub.parameters):
        return None
    if _takes_integer(name) and not isinstance(kinds[-1], types.Integer):
        return None
    return {
        Interval: interval,
        tuple[Interval, Interval]: types.UniTuple(interval, 2),
        float: interval.bound,
        bool: types.boolean,
    }[stub.return_annotation]


def lower(
    name: str,
    context: Any,
    builder: ir.IRBuilder,
    kinds: Sequence[types.Type],
    values: Sequence[Any],
) -> ir.Value:
    """Emits a call whose operands `result_type` accepts."""
    result, interval = result_type(name, kinds), widest(*kinds)
    assert interval is not None
    # Numba passes a literal exponent as a Python integer.
    operands = [
        (
            context.get_constant(types.unliteral(kind), value) if isinstance(value, int) else value,
            kind,
        )
        for value, kind in zip(values, kinds, strict=True)
    ]
    if name == "mul" and not isinstance(kinds[0], IntervalType):
        operands.reverse()
    name, bits = _choose(name, [kind for _, kind in operands]), interval.bits
    integer = operands.pop() if _takes_integer(name) else None
    bounds = [bound for operand in operands for bound in _emit.enclose(builder, *operand, bits)]
    if integer:
        words = _emit.call_with_integer(builder, name, bits, bounds, *integer)
    else:
        words = _emit.call(builder, name, bits, bounds)

    if result == types.boolean:
        return cgutils.as_bool_bit(builder, words[0])
    if result == interval.bound:
        return words[0]
    pieces = [cgutils.pack_struct(builder, words[i : i + 2]) for i in range(0, len(words), 2)]
    return pieces[0] if result == interval else context.make_tuple(builder, result, pieces)


def register(target: Any, name: str, emit: Callable[..., ir.Value] = lower) -> None:
    """Makes `target` call a device function whenever an operand is an interval."""
    stub = _STUBS[name]

    def typer(*kinds: types.Type, **named: types.Type) -> types.Type | None:
        return result_type(name, stub.bind(*kinds, **named).args)

    def implementation(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> Any:
        return emit(name, context, builder, signature.args, values)

    typer.__signature__ = stub  # type: ignore[attr-defined]
    type_callable(target)(lambda context: typer)
    for kinds in _patterns(len(stub.parameters)):
        lower_builtin(target, *kinds)(implementation)


def _patterns(count: int) -> list[tuple[type, ...]]:
    """The lists of `count` operands with an interval among them."""
    choices = itertools.product((IntervalType, types.Number), repeat=count)
    return [kinds for kinds in choices if IntervalType in kinds]


def device_function(stub: Function) -> Function:
    """Defines a function in kernels by its name and annotations, and its namesakes in Python."""
    name = stub.__name__
    _STUBS[name] = inspect.signature(stub)
    for target in (stub, getattr(math, name, None), getattr(builtins, name, None)):
        # Python's `round` takes ties to even, and this one does not.
        if callable(target) and target is not round:
            register(target, name)
    return stub
