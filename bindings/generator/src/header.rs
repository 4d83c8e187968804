//! The CUDA C++ header: a template, and the inline PTX that fills it.

use crate::catalogue::{Function, Kind, constants};
use crate::inline::{Inliner, Lines};
use interval_core::{Float, engine::bounds};
use std::fmt::Write;

const TEMPLATE: &str = include_str!("../../cuda/interval.template.cuh");

pub fn generate(functions: &[Function]) -> String {
    let mut inliner = Inliner::new();
    let (mut steps, mut public, mut shared) = (String::new(), String::new(), String::new());
    for function in functions {
        let text = if function.is_public() { &mut public } else { &mut steps };
        if function.is_public() {
            _ = writeln!(text, "/// {}", function.doc);
        }
        for &bits in function.widths() {
            *text += &definition(&mut inliner, function, bits, &function.special_cases(functions));
        }
        text.push('\n');
    }
    for (name, words) in &inliner.tables {
        let row = |words: &[u64]| words.iter().map(|word| format!("{word:#x},")).collect();
        let rows: Vec<String> = words.chunks(8).map(row).collect();
        _ = writeln!(shared, "IV_DEVICE const void* {name}() {{");
        _ = writeln!(shared, "  alignas(128) static const unsigned long long words[] = {{");
        _ = writeln!(shared, "    {}\n  }};\n  return words;\n}}", rows.join("\n    "));
    }
    let mut undefine = String::new();
    for (name, lines) in &inliner.fragments {
        let literal = literals(&inliner, lines).join(" \\\n  ");
        _ = writeln!(shared, "#define IV_{name} \\\n  {literal}");
        _ = writeln!(undefine, "#undef IV_{name}");
    }
    let filled = TEMPLATE
        .replace("// @steps\n", &(shared + &steps))
        .replace("// @functions\n", &(public + &undefine))
        .replace("// @constants\n", &constant_definitions());
    format!("// {}\n{filled}", crate::NOTICE)
}

fn literals(inliner: &Inliner, lines: &Lines) -> Vec<String> {
    let literal = |line: &String| {
        if inliner.fragments.contains_key(line) {
            format!("IV_{line}")
        } else {
            format!("{line:?}")
        }
    };
    lines.iter().map(literal).collect()
}

fn float_name(bits: usize) -> &'static str {
    if bits == 32 { "float" } else { "double" }
}

fn type_name(kind: Kind, bits: usize) -> String {
    match kind {
        Kind::Interval(fixed) => format!("Interval<{}>", float_name(fixed.unwrap_or(bits))),
        Kind::Pair => format!("Pair<{}>", float_name(bits)),
        Kind::Float => float_name(bits).into(),
        Kind::Bool => "bool".into(),
        Kind::Exponent => "Exponent".into(),
        Kind::Signed => "long long".into(),
        Kind::Unsigned => "unsigned long long".into(),
    }
}

/// The operands of an `asm` statement for the registers of one variable.
fn operands(variable: &str, kind: Kind, bits: usize, modifier: &str) -> Vec<String> {
    let members: &[_] = match kind {
        Kind::Interval(_) => &[".lo", ".hi"],
        Kind::Pair => &[".first.lo", ".first.hi", ".second.lo", ".second.hi"],
        Kind::Exponent => &[".value"],
        _ => &[""],
    };
    let operand = |(letter, member)| format!("\"{modifier}{letter}\"({variable}{member})");
    kind.registers(bits).into_iter().zip(members).map(operand).collect()
}

fn definition(
    inliner: &mut Inliner,
    function: &Function,
    bits: usize,
    special_cases: &[(i32, &str)],
) -> String {
    let Function { name, parameters, result, .. } = function;
    let inlined = inliner.inline(function, bits);
    let declared: Vec<_> = parameters
        .iter()
        .map(|&(name, kind)| format!("{} {name}", type_name(kind, bits)))
        .collect();
    let result_type = type_name(*result, bits);
    let mut text = format!("IV_DEVICE {result_type} {name}({}) {{\n", declared.join(", "));
    for (value, step) in special_cases {
        _ = writeln!(text, "  if (n.value == {value}) return detail::{step}(x);");
    }
    let mut inputs: Vec<_> =
        parameters.iter().flat_map(|&(name, kind)| operands(name, kind, bits, "")).collect();
    inputs.extend(inlined.tables.iter().map(|table| format!("\"l\"(detail::{table}())")));
    _ = writeln!(text, "  {} r;", if *result == Kind::Bool { "int" } else { &result_type });
    _ = writeln!(text, "  asm({}", literals(inliner, &inlined.lines).join("\n  "));
    _ = writeln!(
        text,
        "  : {} : {});",
        operands("r", *result, bits, "=").join(", "),
        inputs.join(", ")
    );
    text + "  return r;\n}\n"
}

fn constant_definitions() -> String {
    fn encodings<T: Float>(interval: interval_core::Interval<T>) -> String {
        let (lo, hi) = bounds(interval);
        format!("{:#x}, {:#x}", lo.encoding(), hi.encoding())
    }
    let mut text = String::new();
    for ((name, narrow), (_, wide)) in constants::<f32>().into_iter().zip(constants::<f64>()) {
        let (name, narrow, wide) = (name.to_lowercase(), encodings(narrow), encodings(wide));
        _ = writeln!(text, "template <class T = double> IV_DEVICE Interval<T> {name}() {{");
        _ = writeln!(text, "  return detail::decode<T>({narrow}, {wide});\n}}");
    }
    text
}
