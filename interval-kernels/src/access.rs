//! Loads and stores of a function's parameters, and the moves that replace them once it is inlined.

use alloc::string::String;
use core::fmt::Write;

/// One `ld.param` or `st.param` statement.
pub struct Access<'a> {
    /// The parameter that it reads or writes.
    pub parameter: &'a str,
    is_load: bool,
    /// Such as `b32` or `s16`.
    type_name: &'a str,
    first_bit: usize,
    /// The registers or literals, with commas between them.
    values: &'a str,
}

/// The width that a type such as `b32` or `s16` states.
pub(crate) fn width(type_name: &str) -> usize {
    type_name[1..].parse().expect("a PTX type ends in its width")
}

/// The width of a register that LLVM named; `None` for a literal.
fn register_width(value: &str) -> Option<usize> {
    Some(match value.strip_prefix('%')?.trim_end_matches(char::is_numeric) {
        "rd" | "fd" | "SP" | "SPL" => 64,
        "rs" => 16,
        _ => 32,
    })
}

impl<'a> Access<'a> {
    /// The access that a line of PTX makes, if it makes one.
    pub fn parse(line: &'a str) -> Option<Self> {
        let is_load = line.starts_with("ld.param");
        if !is_load && !line.starts_with("st.param") {
            return None;
        }
        let (opcode, operands) = line.split_once(' ')?;
        let (before, rest) = operands.split_once('[')?;
        let (address, after) = rest.split_once(']')?;
        let (parameter, offset) = address.split_once('+').unwrap_or((address, "0"));
        Some(Self {
            parameter,
            is_load,
            type_name: opcode.rsplit('.').next()?,
            first_bit: 8 * offset.parse::<usize>().ok()?,
            values: if is_load { before } else { after }.trim_matches([' ', ',', ';', '{', '}']),
        })
    }

    /// Appends the same access to a parameter that is held in `words` of `word_width` bits.
    pub fn write_moves(&self, out: &mut String, words: &[impl AsRef<str>], word_width: usize) {
        let bits = width(self.type_name);
        assert!(bits <= word_width, "`{}` is accessed beyond its alignment", self.parameter);
        for (index, value) in self.values.split(", ").enumerate() {
            let first_bit = self.first_bit + index * bits;
            let Some(word) = words.get(first_bit / word_width).map(AsRef::as_ref) else {
                assert!(!self.is_load, "`{}` is read past its end", self.parameter);
                continue;
            };
            let shift = first_bit % word_width;
            let value_width = register_width(value).unwrap_or(bits.max(16));
            if bits == word_width && value_width == word_width {
                let (to, from) = if self.is_load { (value, word) } else { (word, value) };
                _ = writeln!(out, "mov.b{bits} {to}, {from};");
                continue;
            }
            _ = writeln!(out, "{{\n.reg .b{word_width} part;");
            if self.is_load {
                let sign = if self.type_name.starts_with('s') { 's' } else { 'u' };
                _ = writeln!(out, "mov.b{word_width} part, {word};");
                _ = writeln!(out, "shr.b{word_width} part, part, {shift};");
                _ = writeln!(out, "cvt.{sign}{value_width}.{sign}{bits} {value}, part;\n}}");
            } else {
                _ = writeln!(
                    out,
                    ".reg .b{value_width} value;\nmov.b{value_width} value, {value};"
                );
                _ = writeln!(out, "cvt.u{word_width}.u{value_width} part, value;");
                _ = writeln!(out, "bfi.b{word_width} {word}, part, {word}, {shift}, {bits};\n}}");
            }
        }
    }
}
