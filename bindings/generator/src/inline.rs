//! Turns device functions into the text of inline PTX, which can define no function and no table.
//!
//! - Parameters become registers, and `%0`, `%1`, … are the results, the arguments and the tables.
//! - A call becomes the callee's body in a nested scope. That body is the same text at every call,
//!   so it is kept once, as a fragment.
//! - A table's name becomes a register that holds its global address.
//! - Registers lose their `%` and labels their `$`, which would start operands in C++ and in LLVM.
//!   Nor can they then hide the registers that the host compiler puts in place of the operands.

use crate::catalogue::{Function, Kind};
use interval_kernels::{Access, Library};
use regex_lite::{Captures, Regex};
use std::collections::BTreeMap;
use std::fmt::Write;

/// The length at which statements start a new line.
const LINE: usize = 160;

/// Lines of PTX. A line that is the name of a fragment stands for that fragment.
pub type Lines = Vec<String>;

/// One function in one float type.
pub struct Inlined {
    pub lines: Lines,
    /// The tables whose generic addresses follow the arguments.
    pub tables: Vec<String>,
}

pub struct Inliner {
    library: Library,
    /// The name here of each callee and table of the PTX.
    names: BTreeMap<&'static str, String>,
    identifier: Regex,
    declaration: Regex,
    pub fragments: BTreeMap<String, Lines>,
    pub tables: BTreeMap<String, Vec<u64>>,
}

/// The registers that stand for a parameter.
struct Slot {
    words: Vec<String>,
    width: usize,
}

impl Inliner {
    pub fn new() -> Self {
        let pattern = |text| Regex::new(text).expect("the patterns are valid");
        Self {
            library: Library::new(interval_kernels::PTX),
            names: BTreeMap::new(),
            identifier: pattern(r"[%$]?[\w.][\w$.]*"),
            declaration: pattern(r"\.param (?:\.align (\d+) )?\.[a-z](\d+) ([\w$]+)(?:\[(\d+)\])?"),
            fragments: BTreeMap::new(),
            tables: BTreeMap::new(),
        }
    }

    pub fn inline(&mut self, function: &Function, bits: usize) -> Inlined {
        let symbol = format!("f{bits}_{}", function.symbol);
        let mut numbers = 0..;
        let mut next_operand = || format!("%{}", numbers.next().expect("numbers do not end"));
        let mut slots = self.slots(&symbol, "a");
        let (_, result) = &mut slots[0];
        result.words.fill_with(&mut next_operand);
        assert_eq!(result.words.len(), function.result.registers(bits).len(), "{symbol}");

        // The host compiler may give a result the register of an argument, so those are read first.
        let mut text = String::from("{\n");
        for (index, (_, kind)) in function.parameters.iter().enumerate() {
            // Each parameter has room for two scalars, and an operation's integer comes last.
            let first = if *kind == Kind::Exponent { slots.len() - 1 } else { 1 + 2 * index };
            for (_, slot) in &slots[first..][..kind.registers(bits).len()] {
                let (width, word, operand) = (slot.width, &slot.words[0], next_operand());
                _ = writeln!(text, ".reg .b{width} {word};\nmov.b{width} {word}, {operand};");
            }
        }
        let mut tables = Vec::new();
        self.collect(&symbol, &mut tables);
        for table in &tables {
            let operand = next_operand();
            _ = writeln!(text, ".reg .b64 {table};\ncvta.to.global.u64 {table}, {operand};");
        }
        text += &self.body(&symbol, slots);
        Inlined { lines: self.finish(&(text + "}"), ""), tables }
    }

    /// Defines all that `symbol` uses, and lists the tables among it.
    fn collect(&mut self, symbol: &str, tables: &mut Vec<String>) {
        for used in self.library.uses(symbol) {
            let text = self.library.text(used);
            let is_table = text.lines().count() == 1;
            let fresh = format!("{}{}", if is_table { "table" } else { "call" }, self.names.len());
            let name = self.names.entry(used).or_insert(fresh).clone();
            if !is_table {
                self.collect(used, tables);
                let body = self.body(used, self.slots(used, &name));
                self.fragments.insert(name.clone(), self.finish(&format!("{{\n{body}}}"), &name));
            } else if !tables.contains(&name) {
                self.tables.insert(name.clone(), table_words(text));
                tables.push(name);
            }
        }
    }

    /// The result and then the parameters of a function, in registers named after `prefix`.
    fn slots(&self, symbol: &str, prefix: &str) -> Vec<(&'static str, Slot)> {
        let (signature, _) = self.library.text(symbol).split_once("\n{\n").expect("a body");
        let slot = |(index, found): (usize, Captures<'static>)| {
            let number = |group| found.get(group).and_then(|digits| digits.as_str().parse().ok());
            let element: usize = number(2).expect("a width");
            let width = number(1).map_or(element, |bytes| 8 * bytes).clamp(32, 64);
            let count = (element * number(4).unwrap_or(1)).div_ceil(width);
            let words = (0..count).map(|word| format!("{prefix}_{index}_{word}")).collect();
            (found.get(3).expect("a name").as_str(), Slot { words, width })
        };
        self.declaration.captures_iter(signature).enumerate().map(slot).collect()
    }

    /// The statements of a function, with its own parameters and its callees' in registers.
    fn body(&self, symbol: &str, slots: Vec<(&'static str, Slot)>) -> String {
        let mut slots = BTreeMap::from_iter(slots);
        let lines: Vec<_> = self.library.body(symbol).lines().collect();
        let (mut text, mut returns_early) = (String::new(), false);
        for (index, &line) in lines.iter().enumerate() {
            if let Some(access) = Access::parse(line) {
                let slot = &slots[access.parameter];
                access.write_moves(&mut text, &slot.words, slot.width);
            } else if let Some(found) = self.declaration.captures(line) {
                let name = found.get(3).expect("a name").as_str();
                let call = lines[index..].iter().find(|line| line.starts_with("call"));
                let (callee, mut passed) = self.call(call.expect("a call"));
                let mut theirs = self.slots(callee, &self.names[callee]);
                let (_, slot) =
                    theirs.remove(passed.position(|word| word == name).expect("passed"));
                _ = writeln!(text, ".reg .b{} {};", slot.width, slot.words.join(", "));
                slots.insert(name, slot);
            } else if line.starts_with("call") {
                _ = writeln!(text, "{}", self.call(line).0);
            } else if let Some(guard) = line.strip_suffix("ret;") {
                if index + 1 < lines.len() {
                    returns_early = true;
                    _ = writeln!(text, "{guard}bra $Lend;");
                }
            } else {
                _ = writeln!(text, "{line}");
            }
        }
        text + if returns_early { "$Lend:\n" } else { "" }
    }

    /// The callee in `call (result), callee, (arguments);`, and the other names in order.
    fn call<'a>(&self, line: &'a str) -> (&'a str, impl Iterator<Item = &'a str>) {
        let words = || self.identifier.find_iter(line).skip(1).map(|word| word.as_str());
        let callee = words().find(|word| self.names.contains_key(word)).expect("a direct call");
        (callee, words().filter(move |&word| word != callee))
    }

    /// Renames and wraps statements. Labels get `prefix`, so that no scope hides another's.
    fn finish(&self, text: &str, prefix: &str) -> Lines {
        let renamed = self.identifier.replace_all(text, |found: &Captures| match &found[0] {
            word if word.starts_with("$L") => format!("{prefix}B{}", &word[2..]),
            word if word.starts_with("__local_depot") => "depot".into(),
            word => match word.strip_prefix('%') {
                Some(register) if register.starts_with(char::is_alphabetic) => register.into(),
                _ => self.names.get(word).map_or(word, String::as_str).into(),
            },
        });
        let mut lines = vec![String::new()];
        for statement in renamed.replace(", ", ",").lines() {
            let last = lines.last_mut().expect("never empty");
            if self.fragments.contains_key(statement) {
                lines.extend([statement.into(), String::new()]);
            } else if last.len() + statement.len() > LINE {
                lines.push(statement.into());
            } else {
                *last += statement;
            }
            // LLVM breaks a list of branch targets over several lines.
            if statement.ends_with(".branchtargets") {
                lines.last_mut().expect("never empty").push(' ');
            }
        }
        lines
    }
}

/// The contents of `.global .align 8 .b8 name[size] = {bytes};`, in little-endian words.
fn table_words(definition: &str) -> Vec<u64> {
    let parse = || {
        let (_, rest) = definition.split_once(".b8 ")?.1.split_once('[')?;
        let (size, values) = rest.split_once(']')?;
        let values = values.split(|c| " ,={};\n".contains(c)).filter(|value| !value.is_empty());
        let mut bytes = values.map(|value| value.parse().ok()).collect::<Option<Vec<u8>>>()?;
        bytes.resize(size.parse::<usize>().ok()?.next_multiple_of(8), 0);
        Some(bytes.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word)).collect())
    };
    parse().unwrap_or_else(|| panic!("inline PTX can use only tables of bytes, not {definition}"))
}
