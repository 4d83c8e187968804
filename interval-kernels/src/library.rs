//! The device functions that rustc compiled, and how to splice one into other code.
//!
//! `ptxas` does not inline calls, so a function's body is copied into a scope of its own, with the
//! loads of its parameters and the stores of its result turned into moves.

use crate::access::{Access, width};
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
        let position = |parameter: &str| -> Option<usize> {
            parameter.strip_prefix(name)?.strip_prefix("_param_")?.parse().ok()
        };
        out.push_str("{\n");
        for line in self.body(name).lines() {
            let access = Access::parse(line);
            if let Some(access) = &access
                && let Some(index) = position(access.parameter)
            {
                access.write_moves(out, &[arguments[index]], widths[index]);
            } else if let Some(access) = access.filter(|access| access.parameter == "func_retval0")
            {
                access.write_moves(out, results, result_width);
            } else if let Some(guard) = line.strip_suffix("ret;") {
                _ = writeln!(out, "{guard}bra $Lreturn;");
            } else {
                _ = writeln!(out, "{line}");
            }
        }
        out.push_str("$Lreturn:\n}\n");
    }

    /// The statements of a function, without the braces around them.
    pub fn body(&self, name: &str) -> &'static str {
        let (_, body) = self.text(name).split_once("\n{\n").expect("a body");
        body.strip_suffix("}\n").expect("an end")
    }
}
