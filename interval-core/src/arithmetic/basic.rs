//! Sums, absolute values, squares, square roots, minima and maxima.

use crate::lanes::{Bounds, Lanes};

#[inline(always)]
pub fn neg<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    Bounds::new(-x.hi, -x.lo)
}

#[inline(always)]
pub fn add<L: Lanes>(x: Bounds<L>, y: Bounds<L>) -> Bounds<L> {
    L::add_outward(x, y)
}

#[inline(always)]
pub fn sub<L: Lanes>(x: Bounds<L>, y: Bounds<L>) -> Bounds<L> {
    L::sub_outward(x, Bounds::new(y.hi, y.lo))
}

#[inline(always)]
pub fn abs<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    Bounds::new(x.lo.max_either(-x.hi).max(L::zero()), x.hi.max_either(-x.lo))
}

#[inline(always)]
pub fn sqr<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    L::mul_outward(abs(x), abs(x))
}

#[inline(always)]
pub fn sqrt<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    // A negative upper bound makes both roots NaN.
    sqrt_non_negative(Bounds::new(x.lo.max(x.hi.min(L::zero())), x.hi))
}

/// `sqrt` for `x >= 0`.
#[inline(always)]
pub fn sqrt_non_negative<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    L::sqrt_outward(x)
}

#[inline(always)]
pub fn min<L: Lanes>(x: Bounds<L>, y: Bounds<L>) -> Bounds<L> {
    Bounds::new(x.lo.min_either(y.lo), x.hi.min_either(y.hi)).empty_where(x.lo.unordered(y.lo))
}

#[inline(always)]
pub fn max<L: Lanes>(x: Bounds<L>, y: Bounds<L>) -> Bounds<L> {
    Bounds::new(x.lo.max_either(y.lo), x.hi.max_either(y.hi)).empty_where(x.lo.unordered(y.lo))
}
