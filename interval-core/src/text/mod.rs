//! Intervals to and from text, rounded outward, in integer arithmetic alone.

mod big;
mod bound;
mod cursor;
mod format;
mod leading;
mod literal;
mod number;

use crate::{BoundsError, Decoration};
pub use bound::BoundText;
pub use literal::constant;

/// The longest text that is read as an interval, in bytes. Both bounds of any interval, written out
/// in full, take about half of it.
pub const MAX_LITERAL_LEN: usize = 4096;

/// Why text is not an interval.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// It is longer than [`MAX_LITERAL_LEN`].
    #[error("the text is longer than the limit of {MAX_LITERAL_LEN} bytes")]
    TooLong,
    /// It does not follow the grammar.
    #[error("expected {expected} at character {}", offset + 1)]
    Syntax {
        /// What could have come next.
        expected: &'static str,
        /// How many bytes were understood.
        offset: usize,
    },
    /// A fraction divides by zero.
    #[error("a denominator is zero")]
    ZeroDenominator,
    /// Its numbers do not bound an interval.
    #[error(transparent)]
    Bounds(#[from] BoundsError),
    /// It is `[nai]`, which only a decorated interval can be.
    #[error("only a decorated interval can be `[nai]`")]
    NotAnInterval,
    /// The interval is empty or unbounded, and cannot carry its decoration.
    #[error("this interval cannot carry the decoration `{0}`")]
    ImpossibleDecoration(Decoration),
}

/// The tightest `Interval<f64>` around a decimal number, a pair of them, or a literal in quotes,
/// worked out at compile time. [`cast`](crate::Interval::cast) gives the tightest in `f32`.
///
/// ```
/// use interval_core::{Interval, interval};
///
/// const TENTH: Interval = interval!(0.1);
/// assert!((TENTH * 10.0).contains(1.0));
/// assert_eq!(interval!(-0.1, 0.1), TENTH.hull(-TENTH));
/// assert_eq!(interval!("1/10").cast::<f32>().sup(), 0.1);
/// ```
///
/// A bad literal does not compile:
///
/// ```compile_fail,E0080
/// let reversed = interval_core::interval!(2, 1);
/// ```
#[macro_export]
macro_rules! interval {
    ($literal:literal) => {
        const { $crate::constant(::core::concat!($literal)) }
    };
    ($lower:literal, $upper:literal) => {
        const { $crate::constant(::core::concat!("[", $lower, ",", $upper, "]")) }
    };
}
