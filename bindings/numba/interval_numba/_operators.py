"""Python's operators on intervals. There is no `<`: use `certainly_lt` or `possibly_lt`."""

import operator
from typing import Any

from llvmlite import ir
from numba.cuda import types
from numba.cuda.extending import lower_builtin, type_callable

from . import _functions as _functions
from ._calls import lower, register
from ._types import IntervalType

for _name, _targets in {
    "add": (operator.add, operator.iadd),
    "sub": (operator.sub, operator.isub),
    "mul": (operator.mul, operator.imul),
    "div": (operator.truediv, operator.itruediv),
    "pow": (operator.pow, operator.ipow),
    "neg": (operator.neg,),
    "equal": (operator.eq,),
    "contains": (operator.contains,),
}.items():
    for _target in _targets:
        register(_target, _name)


def _negated(name: str, context: Any, builder: ir.IRBuilder, *operands: Any) -> ir.Value:
    return builder.not_(lower(name, context, builder, *operands))


register(operator.ne, "equal", _negated)


@type_callable(operator.pos)
def _type_plus(context: Any) -> Any:
    def typer(x: types.Type) -> types.Type | None:
        return x if isinstance(x, IntervalType) else None

    return typer


@lower_builtin(operator.pos, IntervalType)
def _plus(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> ir.Value:
    return values[0]
