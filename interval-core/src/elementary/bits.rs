//! Small tools for taking floats apart and for evaluating series.

use super::data::{Constants, HasConstants};
use crate::Float;
use crate::lanes::Lanes;

/// The constants for the type of `L`.
#[inline(always)]
pub fn constants<L: Lanes>() -> &'static Constants<L::Float> {
    L::Float::CONSTANTS
}

/// The precision of `L` in bits.
#[inline(always)]
pub fn precision<L: Lanes>() -> i32 {
    L::Float::PRECISION as i32
}

/// The number of bits below the exponent field.
#[inline(always)]
pub fn fraction_bits<L: Lanes>() -> u32 {
    L::Float::PRECISION - 1
}

/// `u = 2^-PRECISION`, which bounds the relative error of rounding to nearest.
#[inline(always)]
pub fn unit<L: Lanes>() -> f64 {
    f64::power_of_two(-precision::<L>())
}

/// 1 in every lane.
#[inline(always)]
pub fn one<L: Lanes>() -> L {
    L::constant(1.0)
}

/// `2^exponent` in every lane, for a normal number.
#[inline(always)]
pub fn two_to<L: Lanes>(exponent: i32) -> L {
    L::splat(Float::power_of_two(exponent))
}

/// The encoding whose exponent field is `field` and whose other bits are zero.
#[inline(always)]
pub fn exponent_field<L: Lanes>(field: i32) -> L {
    L::from_bits((field as u64) << fraction_bits::<L>())
}

/// `2^-e` from `2^e`.
#[inline(always)]
pub fn inverse_power<L: Lanes>(power: L) -> L {
    exponent_field::<L>(2 * L::Float::MAX_EXPONENT).bits_sub(power)
}

/// Adding this rounds a small number to an integer, which the low bits of the sum then hold, with
/// `offset` added.
#[inline(always)]
pub fn shifter<L: Lanes>(offset: i32) -> L {
    L::constant(0.75 / unit::<L>() + f64::from(offset))
}

/// The small natural number that `bits` encodes, less the offset of `origin`, a [`shifter`].
#[inline(always)]
pub fn to_float<L: Lanes>(bits: L, origin: L) -> L {
    bits.or(shifter(0)) - origin
}

/// `x`, or `limit` with the sign of `x` if that is nearer to zero.
#[inline(always)]
pub fn clamp<L: Lanes>(x: L, limit: L) -> L {
    L::select(x.abs().gt(limit), limit.flip_sign(x), x)
}

/// A positive `x` as a normal number, and the [`shifter`] whose offset, taken from the exponent
/// field of that number, leaves the exponent of `x` plus `extra`.
#[inline(always)]
pub fn normalize<L: Lanes>(x: L, extra: i32) -> (L, L) {
    let (bias, lift) = (L::Float::MAX_EXPONENT, precision::<L>());
    let subnormal = x.lt(two_to(1 - bias));
    (
        L::select(subnormal, x * two_to(lift), x),
        L::select(subnormal, shifter(bias + lift - extra), shifter(bias - extra)),
    )
}

/// The polynomial with these coefficients, lowest first, by Horner's rule.
#[inline(always)]
pub fn polynomial<L: Lanes>(x: L, coefficients: &[L::Float]) -> L {
    let mut index = coefficients.len() - 1;
    let mut sum = L::splat(coefficients[index]);
    while index > 0 {
        index -= 1;
        sum = sum.mul_add(x, L::splat(coefficients[index]));
    }
    sum
}
