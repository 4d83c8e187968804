//! Printing one bound, rounded outward.

use super::big::Big;
use super::leading::Leading;
use crate::{Float, Interval};
use core::fmt::{self, Write};
use core::hint::select_unpredictable;

/// A bound of an interval, to be printed on its own: from [`Interval::lower_text`] or
/// [`Interval::upper_text`]. It is formatted as it is inside an interval, and is `nan` for the
/// empty set.
///
/// ```
/// use interval_core::Interval;
///
/// let x = 2.0 / Interval::<f64>::point(3.0);
/// assert_eq!(format!("{:.4},{:.4}", x.lower_text(), x.upper_text()), "0.6666,0.6667");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct BoundText<T> {
    value: T,
    upper: bool,
}

impl<T: Float> Interval<T> {
    /// The lower bound, to be printed rounded down.
    #[inline]
    pub fn lower_text(self) -> BoundText<T> {
        BoundText { value: self.lo, upper: false }
    }

    /// The upper bound, to be printed rounded up.
    #[inline]
    pub fn upper_text(self) -> BoundText<T> {
        BoundText { value: self.hi, upper: true }
    }
}

/// How numbers are written. A decimal style holds the most significant digits allowed.
#[derive(Clone, Copy)]
pub enum Style {
    Decimal(Option<usize>),
    Scientific(Option<usize>),
    Hexadecimal,
}

impl<T: Float> BoundText<T> {
    /// Writes what `{}` prints, without the cost of a formatter.
    ///
    /// # Errors
    /// Those of `out`.
    #[inline]
    pub fn write_to(self, out: &mut impl Write) -> fmt::Result {
        self.write(out, Style::Decimal(None))
    }

    #[inline]
    pub(super) fn write(self, out: &mut impl Write, style: Style) -> fmt::Result {
        let negative = self.value < T::ZERO;
        if negative {
            out.write_char('-')?;
        }
        let (magnitude, away) = (self.value.abs(), self.upper != negative);
        if !magnitude.is_finite() {
            return out.write_str(if magnitude.is_nan() { "nan" } else { "inf" });
        }
        let scientific = matches!(style, Style::Scientific(_));
        match style {
            Style::Hexadecimal => hexadecimal(out, magnitude.widen()),
            _ if magnitude == T::ZERO => place_point(out, "0", 0, scientific),
            Style::Decimal(Some(count)) | Style::Scientific(Some(count)) => {
                rounded(out, magnitude.widen(), away, count.max(1), scientific)
            }
            _ => {
                let (digits, exponent) = shortest(magnitude, away);
                place_point(out, itoa::Buffer::new().format(digits), exponent, scientific)
            }
        }
    }
}

/// `(m, e)` with `magnitude = m * 2^e`, where `2^e` is the gap to the next float.
#[inline]
fn decompose<T: Float>(magnitude: T) -> (u64, i32) {
    let places = T::PRECISION - 1;
    let field = (magnitude.encoding() >> places).max(1);
    let significand = magnitude.encoding() - ((field - 1) << places);
    (significand, field as i32 - T::MAX_EXPONENT - places as i32)
}

/// The fewest digits, and their power of ten, that lie at `magnitude` or beyond it (`away` from
/// zero, or toward it) but short of the next float. Of several, the closest.
#[inline]
fn shortest<T: Float>(magnitude: T, away: bool) -> (u64, i32) {
    let (m, e) = decompose(magnitude);
    // The signs of a column of results are unpredictable, and so is `away`.
    let gap_below =
        2 - u64::from(m == 1 << (T::PRECISION - 1) && magnitude > T::min_positive_value());
    let neighbour = select_unpredictable(away, 2 * m + 2, 2 * m - gap_below);
    // At 17 digits (9 in `f32`), or one more, an integer lies in every gap between floats.
    let floor_log10 = ((e + m.ilog2() as i32) * 315_653) >> 20;
    let mut exponent = floor_log10 - if T::BITS == 32 { 8 } else { 16 };
    let scaled =
        |halves| Leading::of_decimal(halves, -exponent).times_power_of_two(e - 1).integers();
    let (own, next) = (scaled(2 * m), scaled(neighbour));
    // The candidates are the integers above `below`, up to `top`.
    let (mut below, mut top) =
        select_unpredictable(away, (own.1 - 1, next.1.wrapping_sub(1)), (next.0, own.0));
    while top / 100 > below / 100 {
        (below, top, exponent) = (below / 100, top / 100, exponent + 2);
    }
    let shorter = (below / 10, top / 10, exponent + 1);
    let (below, top, exponent) =
        select_unpredictable(shorter.1 > shorter.0, shorter, (below, top, exponent));
    (select_unpredictable(away, below + 1, top), exponent)
}

/// Writes `magnitude` to `count` significant digits, from its whole decimal expansion.
fn rounded(
    out: &mut impl Write,
    magnitude: f64,
    away: bool,
    count: usize,
    scientific: bool,
) -> fmt::Result {
    let (m, e) = decompose(magnitude);
    let mut integer = Big::new(m);
    integer.shift_left(e.max(0).unsigned_abs());
    integer.mul_power_of_five(e.min(0).unsigned_abs());
    // An `f64` has at most 767 significant digits, so a zero always leads, to take a carry.
    let mut buffer = [b'0'; 41 * 19];
    for chunk in buffer.rchunks_mut(19) {
        let mut part = integer.div_rem(10u64.pow(19));
        for digit in chunk.iter_mut().rev() {
            *digit += (part % 10) as u8;
            part /= 10;
        }
    }
    let cut = buffer.iter().take_while(|&&digit| digit == b'0').count().saturating_add(count);
    let (kept, dropped) = buffer.split_at_mut(cut.min(41 * 19));
    if away && dropped.iter().any(|&digit| digit != b'0') {
        let last = kept.iter().rposition(|&digit| digit != b'9').ok_or(fmt::Error)?;
        kept[last] += 1;
        kept[last + 1..].fill(b'0');
    }
    let digits = str::from_utf8(kept).map_err(|_| fmt::Error)?.trim_start_matches('0');
    let significant = digits.trim_end_matches('0');
    let zeros = digits.len() - significant.len() + dropped.len();
    place_point(out, significant, e.min(0) + zeros as i32, scientific)
}

/// Writes `digits * 10^exponent`, in plain notation from `1e-5` to below `1e16`.
#[inline(always)]
fn place_point(out: &mut impl Write, digits: &str, exponent: i32, scientific: bool) -> fmt::Result {
    let whole = digits.len() as i32 + exponent;
    let plain = !scientific && (-4..=16).contains(&whole);
    if plain && whole <= 0 {
        out.write_str(&"0.0000"[..(2 - whole) as usize])?;
        return out.write_str(digits);
    } else if plain && exponent >= 0 {
        out.write_str(digits)?;
        return out.write_str(&"000000000000000"[..exponent as usize]);
    }
    let (before, after) = digits.split_at(if plain { whole as usize } else { 1 });
    out.write_str(before)?;
    if !after.is_empty() {
        out.write_char('.')?;
        out.write_str(after)?;
    }
    if !plain {
        out.write_char('e')?;
        out.write_str(itoa::Buffer::new().format(whole - 1))?;
    }
    Ok(())
}

/// Writes `magnitude` as C's `%a` does.
fn hexadecimal(out: &mut impl Write, magnitude: f64) -> fmt::Result {
    let (m, e) = decompose(magnitude);
    out.write_str(if m >> 52 == 1 { "0x1" } else { "0x0" })?;
    let mut fraction = m << 12;
    if fraction != 0 {
        out.write_char('.')?;
    }
    while fraction != 0 {
        out.write_char(b"0123456789abcdef"[(fraction >> 60) as usize].into())?;
        fraction <<= 4;
    }
    let exponent = if m == 0 { 0 } else { e + 52 };
    out.write_str(if exponent < 0 { "p" } else { "p+" })?;
    out.write_str(itoa::Buffer::new().format(exponent))
}
