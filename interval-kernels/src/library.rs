//! The device functions that rustc compiled, and how to splice one into other code.
//!
//! `ptxas` does not inline calls, so a function's body is copied into a scope of its own, with the
//! loads of its parameters and the stores of its result turned into moves.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{string::String, vec::Vec};
use core::fmt::Write;

/// The functions, kernels and tables of `interval-kernels`, by name. Its PTX has one statement to a line.
pub struct Library {
    items: BTreeMap<&'static str, &'static str>,
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !(c.is_ascii_alphanumeric() || "_$%.".contains(c)))
        .filter(|word| !word.is_empty())
}

/// The width that a type such as `b32` or `s16` states.
fn width(type_name: &str) -> usize {
    type_name[1..].parse().expect("a PTX type ends in its width")
}

/// `name` and `offset` from `[name+offset]`.
fn address(text: &str) -> (&str, usize) {
    let inside = text.trim_matches(['[', ']', ';', ',']);
    inside
        .split_once('+')
        .map_or((inside, 0), |(name, offset)| (name, offset.parse().expect("an offset")))
}

impl Library {
    /// Indexes [`PTX`](crate::PTX), or other text that `cargo xtask ptx` has tidied.
    pub fn new(ptx: &'static str) -> Self {
        let (mut items, mut offset) = (BTreeMap::default(), 0);
        // The open function, if any, and how deep in braces the line is.
        let (mut open, mut depth) = (None, 0);
        for line in ptx.split_inclusive('\n') {
            let end = offset + line.len();
            match (open, line.trim_end()) {
                (Some(_), "{") => depth += 1,
                (Some((name, position)), "}") if depth == 1 => {
                    items.insert(name, &ptx[position..end]);
                    (open, depth) = (None, 0);
                }
                (Some(_), "}") => depth -= 1,
                // A declaration; the definition follows later.
                (Some(_), line) if depth == 0 && line.ends_with(';') => open = None,
                (Some(_), _) => {}
                (None, line) if line.contains(".func ") || line.contains(".entry ") => {
                    open = words(line).next_back().map(|name| (name, offset));
                }
                (None, line) if line.contains(".global ") => {
                    let name =
                        line.split(['[', '=', ';']).next().and_then(|head| words(head).next_back());
                    items.extend(name.map(|name| (name, &ptx[offset..end])));
                }
                (None, _) => {}
            }
            offset = end;
        }
        Self { items }
    }

    /// The definition of an item. It is an error in the generator to ask for one that is missing.
    pub fn text(&self, name: &str) -> &'static str {
        self.items
            .get(name)
            .unwrap_or_else(|| panic!("`{name}` is not in the PTX: run `cargo xtask ptx`"))
    }

    /// The definitions of `names` and of all that they use, each after those that it uses. With
    /// `spliced`, also those of all that these use, but not their own.
    pub fn definitions<'a>(
        &self,
        names: impl IntoIterator<Item = &'a str>,
        spliced: impl IntoIterator<Item = &'a str>,
    ) -> String {
        let (mut text, mut seen) = (String::new(), BTreeSet::default());
        let used_by_spliced = spliced.into_iter().flat_map(|name| self.uses(name));
        for name in names.into_iter().chain(used_by_spliced.map(|name| -> &'a str { name })) {
            self.define(name, &mut seen, &mut text);
        }
        text
    }

    /// The other items that an item names.
    pub fn uses(&self, name: &str) -> Vec<&'static str> {
        let lines = self.text(name).lines().filter(|line| !line.starts_with('.'));
        let symbols =
            lines.flat_map(words).filter(|word| !word.starts_with('%') && !word.contains('.'));
        symbols.filter(|&word| word != name && self.items.contains_key(word)).collect()
    }

    fn define<'a>(&self, name: &'a str, seen: &mut BTreeSet<&'a str>, text: &mut String) {
        if seen.insert(name) {
            self.uses(name).into_iter().for_each(|used| self.define(used, seen, text));
            text.push_str(self.text(name));
        }
    }

    /// The widths of a function's parameters.
    pub fn parameter_widths(&self, name: &str) -> Vec<usize> {
        let header = self.text(name).lines().skip(1).take_while(|line| line.starts_with(".param"));
        header.map(|line| width(&line.split(' ').nth(1).expect("a type")[1..])).collect()
    }

    /// Appends the body of a function. `arguments` are registers or literals for its parameters, of
    /// which unused ones may be left off. `results` are registers of `result_width` bits.
    pub fn splice(
        &self,
        out: &mut String,
        name: &str,
        arguments: &[&str],
        results: &[&str],
        result_width: usize,
    ) {
        let widths = self.parameter_widths(name);
        let body = self
            .text(name)
            .split_once("\n{\n")
            .expect("a body")
            .1
            .strip_suffix("}\n")
            .expect("an end");
        out.push_str("{\n");
        for line in body.lines() {
            let mut parts = line.splitn(2, ' ');
            let (opcode, operands) = (parts.next().unwrap_or(""), parts.next().unwrap_or(""));
            let type_name = opcode.rsplit('.').next().unwrap_or("");
            if let Some((register, source)) = operands.split_once(", ")
                && opcode.starts_with("ld.param")
                && let (parameter, offset) = address(source)
                && let Some(index) =
                    parameter.strip_prefix(name).and_then(|rest| rest.strip_prefix("_param_"))
            {
                let index: usize = index.parse().expect("a parameter's number");
                read_argument(out, register, type_name, arguments[index], widths[index], offset);
            } else if let Some((target, values)) = operands.split_once(", ")
                && opcode.starts_with("st.param")
                && let ("func_retval0", offset) = address(target)
            {
                assert_eq!(width(type_name), result_width, "`{name}` stores part of a result");
                let values = values.trim_matches(['{', '}', ';']).split(", ");
                for (result, value) in results[offset * 8 / result_width..].iter().zip(values) {
                    _ = writeln!(out, "mov.b{result_width} {result}, {value};");
                }
            } else if let Some(guard) = line.strip_suffix("ret;") {
                _ = writeln!(out, "{guard}bra $Lreturn;");
            } else {
                _ = writeln!(out, "{line}");
            }
        }
        out.push_str("$Lreturn:\n}\n");
    }
}

/// What `ld.param.<type_name>` at `offset` would load, had `argument` been stored in the parameter.
fn read_argument(
    out: &mut String,
    register: &str,
    type_name: &str,
    argument: &str,
    argument_width: usize,
    offset: usize,
) {
    let register_width = match register.trim_end_matches(char::is_numeric) {
        "%rd" | "%fd" => 64,
        "%rs" => 16,
        _ => 32,
    };
    if width(type_name) == argument_width && register_width == argument_width {
        _ = writeln!(out, "mov.b{argument_width} {register}, {argument};");
        return;
    }
    let (sign, shift) = (if type_name.starts_with('s') { 's' } else { 'u' }, offset * 8);
    _ = writeln!(out, "{{\n.reg .b{argument_width} part;\nmov.b{argument_width} part, {argument};");
    _ = writeln!(out, "shr.b{argument_width} part, part, {shift};");
    _ = writeln!(
        out,
        "cvt.{sign}{register_width}.{sign}{} {register}, part;\n}}",
        width(type_name)
    );
}
