//! Directed rounding from nearest arithmetic: round to nearest, find on which side the exact
//! result lies, and step one float if that is the wrong side.
//!
//! A fused residual that underflows to zero keeps its sign, and one that is exactly zero is `+0`,
//! so its sign bit gives the side over the whole range. It is a NaN only when the result is exact.

use super::Lanes;
use crate::Float;
use core::cmp::Ordering;
use num_traits::float::FloatCore;

/// The next float up or down where `mask` is true. A zero only ever steps toward its own sign.
#[inline(always)]
fn step<L: Lanes, const UP: bool>(value: L, mask: L::Mask) -> L {
    let outward = L::select(mask, L::from_bits(1), L::zero());
    let (larger, smaller) = (value.bits_add(outward), value.bits_sub(outward));
    if UP {
        L::select(value.sign_bit(), smaller, larger)
    } else {
        L::select(value.sign_bit(), larger, smaller)
    }
}

/// Steps `nearest` where the exact result, which exceeds it by `a * b - c` times a positive
/// number, is on the side that `UP` asks for.
#[inline(always)]
fn step_by_residual<L: Lanes, const UP: bool>(nearest: L, a: L, b: L, c: L) -> L {
    let slack = if UP { (-a).mul_add(b, c) } else { a.mul_add(b, -c) };
    step::<L, UP>(nearest, slack.sign_bit() & !slack.is_nan())
}

#[inline(always)]
pub fn add<L: Lanes, const UP: bool>(a: L, b: L) -> L {
    // Subtracting the larger operand is exact; the other test is monotone, so it never misfires.
    let sum = a + b;
    let short =
        if UP { (sum - a).lt(b) | (sum - b).lt(a) } else { (sum - a).gt(b) | (sum - b).gt(a) };
    step::<L, UP>(sum, short)
}

#[inline(always)]
pub fn mul<L: Lanes, const UP: bool>(a: L, b: L) -> L {
    let product = a * b;
    step_by_residual::<L, UP>(product, a, b, product)
}

#[inline(always)]
pub fn div<L: Lanes, const UP: bool>(a: L, b: L) -> L {
    let quotient = a / b;
    step_by_residual::<L, UP>(quotient, -quotient, b.abs(), -a.flip_sign(b))
}

#[inline(always)]
pub fn sqrt<L: Lanes, const UP: bool>(a: L) -> L {
    // The residual of -0 would be -0.
    let a = a + L::zero();
    let root = a.sqrt();
    step_by_residual::<L, UP>(root, -root, root, -a)
}

#[inline(always)]
fn two_sum<L: Lanes>(a: L, b: L) -> (L, L) {
    let sum = a + b;
    let from_b = sum - a;
    (sum, (a - (sum - from_b)) + (b - from_b))
}

/// Boldo and Muller's exact error of a fused multiply-add. It needs the product's own error to be
/// a float and nothing to overflow; other lanes are decided in integers.
#[inline(always)]
pub fn mul_add<L: Lanes, const UP: bool>(a: L, b: L, c: L) -> L {
    let (nearest, product) = (a.mul_add(b, c), a * b);
    let (low, lowest) = two_sum(c, a.mul_add(b, -product));
    let (high, middle) = two_sum(product, low);
    let error = ((high - nearest) + middle) + lowest;

    let zero = L::zero();
    let exact_above = 2 * L::Float::PRECISION as i32 - L::Float::MAX_EXPONENT;
    let tiny = product.abs().lt(L::splat(Float::power_of_two(exact_above)));
    let underflowed = tiny & !a.eq(zero) & !b.eq(zero);
    let overflowed = !error.abs().lt(L::infinity());
    let error = error.patch((underflowed | overflowed) & !nearest.is_nan(), |i| {
        let side = exact_side(a.lane(i), b.lane(i), c.lane(i), nearest.lane(i));
        Float::nearest(f64::from(side as i8))
    });
    step::<L, UP>(nearest, if UP { error.gt(zero) } else { error.lt(zero) })
}

/// How `a * b + c` compares with `nearest`, its rounding.
#[cold]
fn exact_side<T: Float>(a: T, b: T, c: T, nearest: T) -> Ordering {
    if !(a.is_finite() && b.is_finite() && c.is_finite()) {
        return Ordering::Equal;
    }
    if nearest.is_infinite() {
        return if nearest > T::ZERO { Ordering::Less } else { Ordering::Greater };
    }
    let [a, b, c, minus_nearest] = [a, b, c, -nearest].map(|value| {
        let (significand, exponent, sign) = FloatCore::integer_decode(value);
        (i128::from(significand) * i128::from(sign), i32::from(exponent))
    });
    let mut terms = [(a.0 * b.0, a.1 + b.1), c, minus_nearest];
    terms.sort_unstable_by_key(|&(_, exponent)| core::cmp::Reverse(exponent));

    // Each term is below 2^106 units of its own exponent, so a sum past 2^108 decides the sign.
    let (mut sum, mut unit) = terms[0];
    for &(significand, exponent) in &terms[1..] {
        if sum != 0 {
            let shift = unit - exponent;
            if sum.unsigned_abs().ilog2() as i32 + shift >= 108 {
                break;
            }
            sum <<= shift;
        }
        (sum, unit) = (sum + significand, exponent);
    }
    sum.cmp(&0)
}
