//! The two floating-point types that bound an interval.

use crate::elementary::HasConstants;
use crate::lanes::Target;
use core::fmt::{Debug, Display, LowerExp};
use num_traits::float::FloatCore;

/// `f32` or `f64`. The trait is sealed.
pub trait Float:
    FloatCore + Target + HasConstants + Debug + Display + LowerExp + Default + Send + Sync + 'static
{
    /// The size of the encoding in bits.
    const BITS: u32;
    /// The significant bits, the implicit one included.
    const PRECISION: u32;
    /// The exponent of the largest finite value, which is also the exponent bias.
    const MAX_EXPONENT: i32;
    /// Zero.
    const ZERO: Self;
    /// The largest finite value.
    const MAX: Self;
    /// Positive infinity.
    const INFINITY: Self;
    /// Negative infinity.
    const NEG_INFINITY: Self;
    /// A quiet NaN.
    const NAN: Self;

    /// The nearest value to `value`.
    fn nearest(value: f64) -> Self;
    /// The same value as an `f64`.
    fn widen(self) -> f64;
    /// The encoding, in the low [`Self::BITS`] bits.
    fn encoding(self) -> u64;
    /// The value encoded by the low [`Self::BITS`] bits.
    fn from_encoding(bits: u64) -> Self;
    /// The least value above `self`.
    fn next_up(self) -> Self;
    /// The greatest value below `self`.
    fn next_down(self) -> Self;

    /// `2^exponent`, for the exponent of a normal number.
    #[inline(always)]
    fn power_of_two(exponent: i32) -> Self {
        Self::from_encoding(((exponent + Self::MAX_EXPONENT) as u64) << (Self::PRECISION - 1))
    }
}

macro_rules! float {
    ($float:ident, $bits:ident) => {
        impl Float for $float {
            const BITS: u32 = $bits::BITS;
            const PRECISION: u32 = $float::MANTISSA_DIGITS;
            const MAX_EXPONENT: i32 = $float::MAX_EXP - 1;
            const ZERO: Self = 0.0;
            const MAX: Self = $float::MAX;
            const INFINITY: Self = $float::INFINITY;
            const NEG_INFINITY: Self = $float::NEG_INFINITY;
            const NAN: Self = $float::NAN;

            #[inline(always)]
            fn nearest(value: f64) -> Self {
                value as Self
            }
            #[inline(always)]
            fn widen(self) -> f64 {
                self.into()
            }
            #[inline(always)]
            fn encoding(self) -> u64 {
                self.to_bits().into()
            }
            #[inline(always)]
            fn from_encoding(bits: u64) -> Self {
                Self::from_bits(bits as $bits)
            }
            #[inline(always)]
            fn next_up(self) -> Self {
                $float::next_up(self)
            }
            #[inline(always)]
            fn next_down(self) -> Self {
                $float::next_down(self)
            }
        }
    };
}
float!(f32, u32);
float!(f64, u64);
