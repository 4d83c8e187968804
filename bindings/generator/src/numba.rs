//! The generated parts of the Python package.

use crate::catalogue::{Function, Kind, constants};
use crate::inline::Inliner;
use interval_core::engine::bounds;
use serde_json::{Map, json};
use std::fmt::Write;

/// The module of constants and functions. Their annotations are also their types for Numba.
pub fn functions(functions: &[Function]) -> String {
    let mut text = format!("# {}\n", crate::NOTICE);
    text += "\"\"\"The constants and functions of the Rust library.\"\"\"\n\n";
    text += "from ._calls import device_function\n";
    text += "from ._types import Interval, OnlyInKernels, Operand\n\n";
    let mut names = Vec::new();
    for (name, constant) in constants::<f64>() {
        let (lo, hi) = bounds(constant);
        _ = writeln!(text, "{name} = Interval(float(\"{lo:?}\"), float(\"{hi:?}\"))");
        names.push(name);
    }
    for Function { name, doc, parameters, result, .. } in functions.iter().filter(|f| f.is_public())
    {
        let parameter = |&(name, kind)| {
            format!("{name}: {}", if kind == Kind::Exponent { "int" } else { "Operand" })
        };
        let parameters = parameters.iter().map(parameter).collect::<Vec<_>>().join(", ");
        let result = match result {
            Kind::Pair => "tuple[Interval, Interval]",
            Kind::Float => "float",
            Kind::Bool => "bool",
            _ => "Interval",
        };
        _ = writeln!(text, "\n\n@device_function\ndef {name}({parameters}) -> {result}:");
        _ = writeln!(text, "    \"\"\"{doc}\"\"\"\n    raise OnlyInKernels");
        names.push(name);
    }
    let listed: String = names.iter().map(|name| format!("    {name:?},\n")).collect();
    format!("{text}\n\n__all__ = [\n{listed}]\n")
}

/// The inline PTX of every function, with its fragments and tables, as JSON.
pub fn device(functions: &[Function]) -> String {
    let (mut inliner, mut entries) = (Inliner::new(), Map::new());
    for function in functions {
        for &bits in function.widths() {
            let inlined = inliner.inline(function, bits);
            let inputs = function.parameters.iter().flat_map(|(_, kind)| kind.registers(bits));
            let mut entry = json!({
                "inputs": String::from_iter(inputs),
                "outputs": String::from_iter(function.result.registers(bits)),
                "ptx": inlined.lines,
                "tables": inlined.tables,
            });
            for (value, step) in function.special_cases(functions) {
                entry["special_cases"][value.to_string()] = step.into();
            }
            entries.insert(format!("f{bits}_{}", function.name), entry);
        }
    }
    let (fragments, tables) = (inliner.fragments, inliner.tables);
    let all = json!({
        "comment": crate::NOTICE, "functions": entries, "fragments": fragments, "tables": tables,
    });
    format!("{all}\n")
}
