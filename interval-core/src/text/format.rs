//! The formatting traits.

use super::bound::{BoundText, Style};
use crate::{Decorated, Decoration, Float, Interval};
use core::fmt::{self, Alignment, Formatter, Write};

trait Print: Copy {
    fn print(self, out: &mut impl Write, style: Style) -> fmt::Result;
}

impl<T: Float> Print for BoundText<T> {
    fn print(self, out: &mut impl Write, style: Style) -> fmt::Result {
        self.write(out, style)
    }
}

impl<T: Float> Print for Interval<T> {
    fn print(self, out: &mut impl Write, style: Style) -> fmt::Result {
        if self.is_empty() {
            return out.write_str("[empty]");
        }
        out.write_char('[')?;
        self.lower_text().write(out, style)?;
        out.write_str(", ")?;
        self.upper_text().write(out, style)?;
        out.write_char(']')
    }
}

impl<T: Float> Print for Decorated<T> {
    fn print(self, out: &mut impl Write, style: Style) -> fmt::Result {
        if self.is_nai() {
            return out.write_str("[nai]");
        }
        self.interval.print(out, style)?;
        write!(out, "_{}", self.decoration)
    }
}

struct Length(usize);

impl Write for Length {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text.len();
        Ok(())
    }
}

/// Prints to the formatter's width. `Formatter::pad` would take the precision for a greatest length.
fn padded(value: impl Print, f: &mut Formatter, style: Style) -> fmt::Result {
    let Some(width) = f.width() else { return value.print(f, style) };
    let mut length = Length(0);
    value.print(&mut length, style)?;
    let (fill, padding) = (f.fill(), width.saturating_sub(length.0));
    let before = match f.align() {
        Some(Alignment::Left) => 0,
        Some(Alignment::Center) => padding / 2,
        _ => padding,
    };
    (0..before).try_for_each(|_| f.write_char(fill))?;
    value.print(f, style)?;
    (before..padding).try_for_each(|_| f.write_char(fill))
}

macro_rules! formats {
    ($($type:ident),*) => {$(
        /// Decimal, rounded outward: by default the fewest digits that stay short of the next float,
        /// and with a precision at most that many significant digits.
        impl<T: Float> fmt::Display for $type<T> {
            fn fmt(&self, f: &mut Formatter) -> fmt::Result {
                padded(*self, f, Style::Decimal(f.precision()))
            }
        }

        /// As `Display`, but always with an exponent.
        impl<T: Float> fmt::LowerExp for $type<T> {
            fn fmt(&self, f: &mut Formatter) -> fmt::Result {
                padded(*self, f, Style::Scientific(f.precision()))
            }
        }

        /// Hexadecimal and exact.
        impl<T: Float> fmt::LowerHex for $type<T> {
            fn fmt(&self, f: &mut Formatter) -> fmt::Result {
                padded(*self, f, Style::Hexadecimal)
            }
        }
    )*};
}
formats!(BoundText, Interval, Decorated);

impl Decoration {
    /// The name in a literal: `com`, `dac`, `def`, `trv` or `ill`.
    pub const fn name(self) -> &'static str {
        ["ill", "trv", "def", "dac", "com"][self as usize / 4]
    }
}

impl fmt::Display for Decoration {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
