//! Quotients.

use super::{hull, intersection, neg};
use crate::lanes::{Bounds, DOWN, Lanes, Mask, UP};

/// `div` for a point `y > 0`.
#[inline(always)]
pub fn div_bounds<L: Lanes>(x: Bounds<L>, y: Bounds<L>) -> Bounds<L> {
    L::div_outward(x, y)
}

/// `div` for `y > 0`. An infinite bound of `x` meets only `y.lo`, and a zero one only `y.hi`, so
/// this also serves `y.lo = +0`.
#[inline(always)]
pub fn div_by_positive<L: Lanes>(x: Bounds<L>, y: Bounds<L>) -> Bounds<L> {
    let lo = L::select(x.lo.ge(L::zero()), y.hi, y.lo);
    let hi = L::select(x.hi.gt(L::zero()), y.lo, y.hi);
    div_bounds(x, Bounds::new(lo, hi))
}

#[inline(always)]
pub fn div<L: Lanes>(x: Bounds<L>, y: Bounds<L>) -> Bounds<L> {
    let zero = L::zero();
    let divisor = y.hi.select_le(zero, neg(y), y);
    let quotient =
        div_by_positive(y.hi.select_le(zero, neg(x), x), Bounds::new(divisor.lo.abs(), divisor.hi));
    if !divisor.lo.le(zero).any() {
        return quotient;
    }
    core::hint::cold_path();
    let pole = y.lo.lt(zero) & y.hi.gt(zero) & (x.lo.lt(zero) | x.hi.gt(zero));
    Bounds::select(pole, Bounds::entire(), quotient).empty_where(y.lo.eq(zero) & y.hi.eq(zero))
}

#[inline(always)]
pub fn recip<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    div(Bounds::point(L::constant(1.0)), x)
}

/// The solutions `t` of `t * y = x`, as two pieces in increasing order; the second is empty unless
/// zero is interior to `y` and outside `x`.
#[inline(always)]
pub fn div_to_pair<L: Lanes>(x: Bounds<L>, y: Bounds<L>) -> (Bounds<L>, Bounds<L>) {
    let zero = L::zero();
    let anything = x.contains(zero) & y.contains(zero);
    let split = y.lo.lt(zero) & y.hi.gt(zero) & !x.contains(zero) & !x.is_empty();
    let whole = Bounds::select(anything, Bounds::entire(), div(x, y));
    if !split.any() {
        return (whole, Bounds::empty());
    }
    let positive = x.lo.gt(zero);
    let nearest = L::select(positive, x.lo, x.hi);
    let below = nearest.div_rounded::<UP>(L::select(positive, y.lo, y.hi));
    let above = nearest.div_rounded::<DOWN>(L::select(positive, y.hi, y.lo));
    (
        Bounds::select(split, Bounds::new(-L::infinity(), below), whole),
        Bounds::new(above, L::infinity()).empty_where(!split),
    )
}

/// The hull of the `t` in `x` for which `t * factor` meets `product`.
#[inline(always)]
pub fn mul_rev<L: Lanes>(factor: Bounds<L>, product: Bounds<L>, x: Bounds<L>) -> Bounds<L> {
    let (first, second) = div_to_pair(product, factor);
    hull(intersection(first, x), intersection(second, x))
}
