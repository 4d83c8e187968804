//! Intervals as sets: hull, intersection, their ends and their middle.

use crate::Float;
use crate::lanes::{Bounds, Lanes};

#[inline(always)]
pub fn hull<L: Lanes>(x: Bounds<L>, y: Bounds<L>) -> Bounds<L> {
    Bounds::select(x.is_empty(), y, Bounds::new(x.lo.min(y.lo), x.hi.max(y.hi)))
}

#[inline(always)]
pub fn intersection<L: Lanes>(x: Bounds<L>, y: Bounds<L>) -> Bounds<L> {
    let (lo, hi) = (x.lo.max(y.lo), y.hi.min(x.hi));
    Bounds::new(lo, hi).empty_where(!lo.le(hi))
}

/// The midpoint of IEEE 1788, rounded to nearest: zero for the real line, and the largest finite
/// value for a half-line.
#[inline(always)]
pub fn midpoint<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    let (half, max) = (L::constant(0.5), L::splat(Float::MAX));
    // Halving first would round twice near zero, and halving last overflows near the top.
    let sum = x.lo + x.hi;
    let mid = L::select(sum.abs().le(max), sum * half, x.lo * half + x.hi * half);
    Bounds::point(L::select(x.lo.eq(-x.hi), L::zero(), mid.min(max).max(-max)))
}

/// The lower bound as a point; `[-∞, -MAX]` stands for `-∞`.
#[inline(always)]
pub fn lower_end<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    Bounds::new(x.lo, x.lo.max(-L::splat(Float::MAX)))
}

/// The upper bound as a point; `[MAX, ∞]` stands for `∞`.
#[inline(always)]
pub fn upper_end<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    Bounds::new(x.hi.min(L::splat(Float::MAX)), x.hi)
}

#[inline(always)]
pub fn if_positive<L: Lanes>(test: Bounds<L>, yes: Bounds<L>, no: Bounds<L>) -> Bounds<L> {
    Bounds::select(test.lo.gt(L::zero()), yes, no)
}

#[inline(always)]
pub fn if_empty<L: Lanes>(test: Bounds<L>, yes: Bounds<L>, no: Bounds<L>) -> Bounds<L> {
    Bounds::select(test.is_empty(), yes, no)
}

/// The least of three points.
#[inline(always)]
pub fn least_point<L: Lanes>(x: Bounds<L>, y: Bounds<L>, z: Bounds<L>) -> Bounds<L> {
    Bounds::point(x.lo.min_either(y.lo).min_either(z.lo))
}
