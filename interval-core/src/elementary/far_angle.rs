//! Payne and Hanek's reduction of a large angle, in integers.

use super::data::words::{PI_BITS, TURN_BITS};
use crate::Float;

/// The bits of the second float of [`reduce`] that hold `k`.
pub const STEP_BITS: u64 = 31;

/// 64 bits of `1 / 2π`, from `skip` bits into the table.
#[inline(always)]
fn window(skip: u32) -> u128 {
    let word = (skip as usize / 64).min(TURN_BITS.len() - 2);
    let both = u128::from(TURN_BITS[word]) << 64 | u128::from(TURN_BITS[word + 1]);
    both << (skip % 64) >> 64
}

/// For a finite `|x| >= 1`, two floats that sum to `r = x - kπ/16`, with `|r| <= π/32`. The last
/// five bits of the second hold `k mod 32`.
///
/// The fraction of a turn errs by under `2^-127`, and no float is within `2^-64` turns of a multiple
/// of π/2; there `r` errs by under `2^-61` of itself.
#[cold]
#[inline(never)]
pub fn reduce<T: Float>(x: T) -> (T, T) {
    let bits = x.widen().to_bits();
    let significand = u128::from(bits & ((1 << 52) - 1) | 1 << 52);
    // `x` is `significand * 2^(field - 1075)`, and the table starts with 64 zeros.
    let skip = (bits >> 52 & 0x7ff) as u32 - (1075 - 64);
    let turns = ((significand * window(skip)) << 64)
        .wrapping_add(significand * window(skip + 64))
        .wrapping_add((significand * window(skip + 128)) >> 64);
    let turns = if x < T::ZERO { turns.wrapping_neg() } else { turns };

    let k = (turns.wrapping_add(1 << 122) >> 123) as u64;
    let rest = (turns << 5) as i128;
    let zeros = (rest.unsigned_abs() | 1).leading_zeros();
    let leading = rest.unsigned_abs() << zeros >> 64;
    // In units of `2^(-66 - zeros)`; the low 11 bits are split off to keep both conversions exact.
    let size = ((leading * u128::from(PI_BITS[0])) >> 64) as u64;
    let unit = f64::power_of_two(-66 - zeros as i32) * if rest < 0 { -1.0 } else { 1.0 };
    let (high, low) = ((size & !0x7ff) as f64 * unit, (size & 0x7ff) as f64 * unit);
    let hi = T::nearest(high + low);
    let lo = T::nearest((high - hi.widen()) + low);
    (hi, T::from_encoding(lo.encoding() & !STEP_BITS | k))
}
