//! Inverse sines and cosines: a series up to 1/2, and `asin x = π/2 - 2 asin √((1 - x) / 2)` above.

use super::bits::*;
use super::margin::ASIN;
use super::pair::Pair;
use crate::Float;
use crate::lanes::{Bounds, DOWN, Lanes, UP};

/// `quarters π/2 + factor asin s`, given the square of `s`.
#[inline(always)]
pub fn assemble<L: Lanes>(quarters: L, factor: L, s: Pair<L>, square: L) -> Pair<L> {
    let [first, second, _] = constants::<L>().pi_parts;
    let growth = square * polynomial(square, constants::<L>().asin_series);
    let sum = Pair::mul_add(factor, s.hi, quarters * L::constant(first.widen() / 2.0));
    let small = quarters.mul_add(L::constant(second.widen() / 2.0), sum.lo);
    let small = (factor * s.lo).mul_add(one::<L>() + growth, small);
    Pair { hi: sum.hi, lo: (factor * s.hi).mul_add(growth, small) }
}

/// `asin x`, or `acos x` if `COMPLEMENT`, for `|x| <= 1`.
#[inline(always)]
fn angle<L: Lanes, const COMPLEMENT: bool>(x: L) -> Pair<L> {
    let (size, half, sign) = (x.abs(), L::constant(0.5), one::<L>().flip_sign(x));
    let outer = size.gt(half);
    let folded = size.mul_add(-half, half);
    let s = Pair::select(outer, Pair::exact(folded).sqrt(), Pair::exact(size));
    let square = L::select(outer, folded, x * x);
    let quarters = L::select(outer, sign, L::zero());
    let factor = quarters.mul_add(L::constant(-3.0), sign);
    if COMPLEMENT {
        assemble(one::<L>() - quarters, -factor, s, square)
    } else {
        assemble(quarters, factor, s, square)
    }
}

/// The part of `x` in `[-1, 1]`, and where there is none.
#[inline(always)]
fn restrict<L: Lanes>(x: Bounds<L>) -> (Bounds<L>, L::Mask) {
    let part = Bounds::new(x.lo.max_either(-one::<L>()), x.hi.min_either(one()));
    (part, !(x.lo.le(one()) & x.hi.ge(-one::<L>())))
}

#[inline(always)]
pub fn asin<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    let (x, outside) = restrict(x);
    let (lo, hi) = (angle::<L, false>(x.lo), angle::<L, false>(x.hi));
    Bounds::new(lo.bound::<DOWN>(ASIN), hi.bound::<UP>(ASIN)).empty_where(outside)
}

#[inline(always)]
pub fn acos<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    let (x, outside) = restrict(x);
    let (lo, hi) = (angle::<L, true>(x.hi), angle::<L, true>(x.lo));
    Bounds::new(lo.normal_bound::<DOWN>(ASIN), hi.normal_bound::<UP>(ASIN)).empty_where(outside)
}
