//! `√(x² + y²)`, corrected by the four exact residuals of the squares, their sum and the root.
//!
//! The residuals total at most `4u` of the square, so the correction is at most `2u` of the root. It
//! is found within 1/64, and a few `u`, of the sum of their sizes; the margin is a share of that sum,
//! and so zero where every step was exact.

use super::bits::*;
use super::margin::HYPOT_SHARE;
use super::pair::{Pair, half_inverse};
use crate::Float;
use crate::arithmetic::abs;
use crate::lanes::{Bounds, DOWN, Lanes, UP};

/// For `x, y >= 0`.
#[inline(always)]
fn hypot_bound<L: Lanes, const UP: bool>(x: L, y: L) -> L {
    let (large, small, top) = (x.max_either(y), x.min_either(y), L::Float::MAX_EXPONENT - 1);
    let scale = large.and(L::infinity()).max_either(two_to(-top)).min_either(two_to(top));
    let (a, b) = (large * inverse_power(scale), small * inverse_power(scale));

    let (first, second) = (Pair::product(a, a), Pair::product(b, b));
    let sum = Pair::ordered_sum(first.hi, second.hi);
    let hi = sum.hi.sqrt();
    let (rest, weight) = ((-hi).mul_add(hi, sum.hi), half_inverse(hi));
    let root = Pair { hi, lo: ((rest + sum.lo) + (first.lo + second.lo)) * weight };
    let sizes = (rest.abs() + sum.lo.abs()) + (first.lo.abs() + second.lo.abs());
    let bound = root.widen::<UP>(sizes * (weight * L::constant(HYPOT_SHARE)));

    // There the result is `large`, or lies before the next float.
    let lopsided = b.le(a * two_to(-precision::<L>() / 2 - 1));
    let inexact = small.gt(L::zero()) & large.lt(L::infinity());
    let beside =
        if UP { L::select(inexact, large.bits_add(L::from_bits(1)), large) } else { large };
    L::select(lopsided, beside, bound.mul_rounded::<UP>(scale))
}

#[inline(always)]
pub fn hypot<L: Lanes>(x: Bounds<L>, y: Bounds<L>) -> Bounds<L> {
    let (x, y) = (abs(x), abs(y));
    Bounds::new(hypot_bound::<L, DOWN>(x.lo, y.lo), hypot_bound::<L, UP>(x.hi, y.hi))
        .empty_where(x.hi.unordered(y.hi))
}
