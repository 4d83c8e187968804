//! Reading the interval literals of IEEE 1788.

use super::ParseError;
use super::cursor::{Cursor, aside, attempt};
use super::number::{number, uncertain};
use crate::{BoundsError, Decorated, Decoration, Float, Interval};
use core::str::FromStr;

const EMPTY: Interval = Interval::EMPTY;
const BELOW_ALL: Interval = Interval { lo: f64::NEG_INFINITY, hi: f64::NEG_INFINITY };
const ABOVE_ALL: Interval = Interval { lo: f64::INFINITY, hi: f64::INFINITY };

/// The interval from one number to another, with the best decoration of the exact interval.
#[inline]
const fn between(lower: Interval, upper: Interval) -> Result<Decorated, ParseError> {
    // Bounds out of order within one gap between floats pass, as the standard allows.
    if lower.lo > upper.lo || lower.hi > upper.hi {
        return Err(ParseError::Bounds(BoundsError::Reversed));
    }
    if lower.lo == f64::INFINITY || upper.hi == f64::NEG_INFINITY {
        return Err(ParseError::Bounds(BoundsError::Infinite));
    }
    let bounded = lower.hi > f64::NEG_INFINITY && upper.lo < f64::INFINITY;
    Ok(best(Interval { lo: lower.lo, hi: upper.hi }, bounded))
}

#[inline]
const fn best(interval: Interval, bounded: bool) -> Decorated {
    Decorated { interval, decoration: if bounded { Decoration::Com } else { Decoration::Dac } }
}

/// What stands between the brackets.
#[inline(never)]
const fn bracketed(cursor: &mut Cursor) -> Result<Decorated, ParseError> {
    if cursor.sees("]") || cursor.take("empty") {
        return Ok(Decorated { interval: EMPTY, decoration: Decoration::Trv });
    } else if cursor.take("nai") {
        return Ok(Decorated::NAI);
    } else if cursor.take("entire") {
        return between(BELOW_ALL, ABOVE_ALL);
    }
    let lower = if cursor.sees(",") { BELOW_ALL } else { attempt!(number(cursor)) };
    cursor.skip_spaces();
    if !cursor.take(",") {
        return if cursor.sees("]") {
            between(lower, lower)
        } else {
            Err(cursor.expected("`,` or `]`"))
        };
    }
    cursor.skip_spaces();
    between(lower, if cursor.sees("]") { ABOVE_ALL } else { attempt!(number(cursor)) })
}

/// A literal up to its decoration, with the best one that the exact interval could carry.
#[inline(always)]
const fn undecorated(cursor: &mut Cursor) -> Result<Decorated, ParseError> {
    if cursor.take("[") {
        cursor.skip_spaces();
        let value = aside!(bracketed(cursor));
        cursor.skip_spaces();
        return if cursor.take("]") { Ok(value) } else { Err(cursor.expected("`]`")) };
    }
    let start = *cursor;
    let value = attempt!(number(cursor));
    if !cursor.sees("?") {
        return between(value, value);
    }
    *cursor = start;
    let (interval, bounded) = aside!(uncertain(cursor));
    Ok(best(interval, bounded))
}

#[inline]
const fn bare(text: &str) -> Result<Interval, ParseError> {
    let mut cursor = attempt!(Cursor::new(text));
    let value = attempt!(undecorated(&mut cursor));
    attempt!(cursor.finish());
    match value.decoration {
        Decoration::Ill => Err(ParseError::NotAnInterval),
        _ => Ok(value.interval),
    }
}

/// The value of the `interval!` macro, which calls this at compile time.
#[doc(hidden)]
pub const fn constant(text: &str) -> Interval {
    match bare(text) {
        Ok(interval) => interval,
        Err(ParseError::Bounds(_)) => panic!("the bounds of this literal enclose no number"),
        Err(_) => panic!("this is not an interval literal"),
    }
}

/// Reads a number, or a literal of IEEE 1788, as the tightest interval around its exact value.
///
/// | Form | Examples |
/// |---|---|
/// | A number | `0.1`, `-7e400`, `0x1.8p3`, `2/3` |
/// | Bounds | `[1, 2]`, `[0.1]`, `[-inf, 2/3]`, `[1,]`, `[entire]`, `[empty]`, `[]` |
/// | Uncertain | `3.56?1` (±0.01), `3.56?` (±0.005), `3.56?2u` (upward only), `3.56?1e2`, `0??d` |
///
/// Case does not matter, nor does white space around the literal or its bounds.
///
/// ```
/// use interval_core::Interval;
///
/// let tenth: Interval = "0.1".parse()?;
/// assert_eq!((tenth.inf(), tenth.sup()), (0.1f64.next_down(), 0.1));
/// assert_eq!("-10?2".parse::<Interval>()?, "[-12, -8]".parse()?);
/// # Ok::<(), interval_core::ParseError>(())
/// ```
impl<T: Float> FromStr for Interval<T> {
    type Err = ParseError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseError> {
        bare(text).map(Interval::cast)
    }
}

/// Reads `[nai]`, or what [`Interval`] reads followed by an optional `_com`, `_dac`, `_def` or
/// `_trv`.
impl<T: Float> FromStr for Decorated<T> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut cursor = Cursor::new(text)?;
        let Decorated { interval, mut decoration } = undecorated(&mut cursor)?;
        if cursor.take("_") {
            let given = [Decoration::Com, Decoration::Dac, Decoration::Def, Decoration::Trv]
                .into_iter()
                .find(|given| cursor.take(given.name()))
                .ok_or(cursor.expected("`com`, `dac`, `def` or `trv`"))?;
            if given > decoration {
                return Err(ParseError::ImpossibleDecoration(given));
            }
            decoration = given;
        }
        cursor.finish()?;
        Ok(Self::with_decoration(interval.cast(), decoration))
    }
}

impl<T: Float> Interval<T> {
    /// Reads bounds that are written apart, as in two columns of a table: `lower` rounded down and
    /// `upper` rounded up. Two `nan` are the empty set, as [`Self::lower_text`] and
    /// [`Self::upper_text`] print it.
    ///
    /// # Errors
    /// If either is not a number, or they do not bound an interval.
    #[inline]
    pub fn parse_bounds(lower: &str, upper: &str) -> Result<Self, ParseError> {
        let (lower, upper) = (bound(lower)?, bound(upper)?);
        match (lower.is_empty(), upper.is_empty()) {
            (false, false) => Ok(between(lower, upper)?.interval.cast()),
            (true, true) => Ok(Self::EMPTY),
            _ => Err(BoundsError::Nan.into()),
        }
    }
}

fn bound(text: &str) -> Result<Interval, ParseError> {
    let mut cursor = Cursor::new(text)?;
    let value = if cursor.take("nan") { EMPTY } else { number(&mut cursor)? };
    cursor.finish().map(|()| value)
}
