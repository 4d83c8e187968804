"""Puts the Rust-compiled PTX into a kernel's LLVM IR. An interval here is a list of its bounds."""

import json
from collections.abc import Callable, Sequence
from importlib.resources import files

from llvmlite import ir
from numba.cuda import types

from ._types import IntervalType

_DEVICE = json.loads(files(__package__).joinpath("_device.json").read_text())
_REGISTERS = {"f": ir.FloatType(), "d": ir.DoubleType(), "r": ir.IntType(32), "l": ir.IntType(64)}
_WORD = _REGISTERS["l"]
_GLOBAL_SPACE = 1

Values = list[ir.Value]


def _text(lines: list[str]) -> str:
    fragments = _DEVICE["fragments"]
    return "".join(_text(fragments[line]) if line in fragments else line for line in lines)


def _table(builder: ir.IRBuilder, name: str) -> ir.Value:
    """The generic address of a table, which the module gets on first use."""
    symbol, words = f"interval_{name}", _DEVICE["tables"][name]
    if symbol not in builder.module.globals:
        kind = ir.ArrayType(_WORD, len(words))
        table = ir.GlobalVariable(builder.module, kind, symbol, addrspace=_GLOBAL_SPACE)
        table.linkage, table.global_constant, table.align = "internal", True, 128
        table.initializer = ir.Constant(kind, words)
    table = builder.module.globals[symbol]
    return builder.ptrtoint(builder.addrspacecast(table, table.value_type.as_pointer()), _WORD)


def call(builder: ir.IRBuilder, name: str, bits: int, arguments: Sequence[ir.Value]) -> Values:
    """Inlines the version of a device function for floats of `bits` bits."""
    function = _DEVICE["functions"][f"f{bits}_{name}"]
    outputs, inputs = function["outputs"], function["inputs"] + "l" * len(function["tables"])
    results = [_REGISTERS[letter] for letter in outputs]
    result = results[0] if len(results) == 1 else ir.LiteralStructType(results)
    assembly = ir.InlineAsm(
        ir.FunctionType(result, [_REGISTERS[letter] for letter in inputs]),
        _text(function["ptx"]).replace("%", "$").replace('"', r"\22"),
        ",".join([*(f"={letter}" for letter in outputs), *inputs]),
    )
    tables = [_table(builder, table) for table in function["tables"]]
    value = builder.call(assembly, [*arguments, *tables], attrs=["readnone", "nounwind"])
    return [value] if len(results) == 1 else unpack(builder, value)


def unpack(builder: ir.IRBuilder, struct: ir.Value) -> Values:
    """The members of a struct."""
    return [builder.extract_value(struct, index) for index in range(len(struct.type))]


def _switch(
    builder: ir.IRBuilder,
    key: ir.Value,
    cases: dict[int, Callable[[], Values]],
    default: Callable[[], Values],
) -> Values:
    """The values of the case for `key`. For a constant key, LLVM keeps only that one."""
    branches = [(builder.append_basic_block(), emit) for emit in [default, *cases.values()]]
    end = builder.append_basic_block()
    switch = builder.switch(key, branches[0][0])
    for value, (block, _) in zip(cases, branches[1:], strict=True):
        switch.add_case(key.type(value), block)
    arrivals = []
    for block, emit in branches:
        builder.position_at_end(block)
        arrivals.append((emit(), builder.block))
        builder.branch(end)
    builder.position_at_end(end)
    merged = [builder.phi(value.type) for value in arrivals[0][0]]
    for values, block in arrivals:
        for phi, value in zip(merged, values, strict=True):
            phi.add_incoming(value, block)
    return merged


def _word(builder: ir.IRBuilder, value: ir.Value, kind: types.Integer) -> ir.Value:
    return (builder.sext if kind.signed else builder.zext)(value, _WORD)


def _is_within(builder: ir.IRBuilder, word: ir.Value, kind: types.Integer, bits: int) -> ir.Value:
    """Whether an integer is in the range of a signed one of `bits` bits."""
    offset = 2 ** (bits - 1) if kind.signed else 0
    limit = _WORD(offset + 2 ** (bits - 1))
    return builder.icmp_unsigned("<", builder.add(word, _WORD(offset)), limit)


def call_with_integer(
    builder: ir.IRBuilder, name: str, bits: int, x: Values, n: ir.Value, kind: types.Integer
) -> Values:
    """Inlines a power or a root. Past 32 bits of `n`, the result is the real line."""

    def case(step: str) -> Callable[[], Values]:
        return lambda: call(builder, step, bits, x)

    steps = _DEVICE["functions"][f"f{bits}_{name}"].get("special_cases", {})
    word = _word(builder, n, kind)
    low = builder.trunc(word, _REGISTERS["r"])
    cases = {int(value): case(step) for value, step in steps.items()}
    bounds = _switch(builder, low, cases, lambda: call(builder, name, bits, [*x, low]))
    fits = _is_within(builder, word, kind, 32)
    return [
        builder.select(fits, bound, bound.type(float(infinity)))
        for bound, infinity in zip(bounds, ("-inf", "inf"), strict=True)
    ]


def resize(builder: ir.IRBuilder, x: Values, bits: int) -> Values:
    """The tightest interval of `bits` bits that contains `x`."""
    if x[0].type == _REGISTERS["f" if bits == 32 else "d"]:
        return x
    return call(builder, "narrow" if bits == 32 else "widen", 64, x)


def ends(builder: ir.IRBuilder, number: ir.Value, kind: types.Type) -> Values:
    """The floats on either side of a number; an infinity stays one."""
    if not isinstance(kind, types.Integer):
        return [number, number]
    # Up to 2^53 a cast is exact, and LLVM folds it, which ptxas would not.
    word, step = _word(builder, number, kind), "from_signed" if kind.signed else "from_unsigned"
    return _switch(
        builder,
        _is_within(builder, word, kind, 54),
        {1: lambda: [builder.sitofp(word, _REGISTERS["d"])] * 2},
        lambda: call(builder, step, 64, [word]),
    )


def enclose(builder: ir.IRBuilder, value: ir.Value, kind: types.Type, bits: int) -> Values:
    """The tightest interval of `bits` bits that holds a number or an interval."""
    if isinstance(kind, IntervalType):
        return resize(builder, unpack(builder, value), bits)
    if isinstance(kind, types.Integer):
        return resize(builder, ends(builder, value, kind), bits)
    return resize(builder, call(builder, "point", kind.bitwidth, [value]), bits)
