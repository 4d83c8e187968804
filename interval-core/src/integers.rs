//! Intervals around integers.

use crate::{Float, Interval};

/// The floats on either side of `n`.
#[inline]
fn enclose(n: u128) -> Interval {
    let last_place = 1 << (u128::BITS - n.leading_zeros()).saturating_sub(f64::MANTISSA_DIGITS);
    let lo = (n - n % last_place) as f64;
    Interval { lo, hi: if n.is_multiple_of(last_place) { lo } else { lo.next_up() } }
}

macro_rules! from_integers {
    (|$n:ident: $($integer:ty),*| $enclosure:expr) => {$(
        /// The tightest interval that holds the integer.
        impl<T: Float> From<$integer> for Interval<T> {
            #[inline]
            fn from($n: $integer) -> Self {
                $enclosure.cast()
            }
        }
    )*};
}
from_integers!(|n: i8, u8, i16, u16, i32, u32| Interval::point(f64::from(n)));
from_integers!(|n: u64, u128, usize| enclose(n as u128));
from_integers!(|n: i64, i128, isize| {
    #[allow(clippy::unnecessary_cast, reason = "only the widest type needs none")]
    let magnitude = enclose(n.unsigned_abs() as u128);
    if n < 0 { -magnitude } else { magnitude }
});
