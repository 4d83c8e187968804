//! The step functions. Each is monotone, so it maps bound to bound.

use crate::Float;
use crate::lanes::{Bounds, Lanes};

#[inline(always)]
pub fn floor<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    Bounds::new(x.lo.floor(), x.hi.floor())
}

#[inline(always)]
pub fn ceil<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    Bounds::new(x.lo.ceil(), x.hi.ceil())
}

#[inline(always)]
pub fn trunc<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    Bounds::new(x.lo.trunc(), x.hi.trunc())
}

#[inline(always)]
pub fn round_ties_even<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    Bounds::new(x.lo.round_ties_even(), x.hi.round_ties_even())
}

#[inline(always)]
pub fn round<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    // One half itself would carry its own predecessor, and odd integers near 2^PRECISION, upward.
    let under_half = L::splat(L::Float::nearest(0.5).next_down());
    trunc(Bounds::new(x.lo + under_half.flip_sign(x.lo), x.hi + under_half.flip_sign(x.hi)))
}

#[inline(always)]
fn sign_of<L: Lanes>(t: L) -> L {
    L::select(t.abs().gt(L::zero()), L::constant(1.0).flip_sign(t), t)
}

#[inline(always)]
pub fn sign<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    Bounds::new(sign_of(x.lo), sign_of(x.hi))
}

/// The slopes of `max(x, 0)`: both sides' slopes wherever `x` touches the kink.
#[inline(always)]
pub fn ramp_slope<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    let (zero, one) = (L::zero(), L::constant(1.0));
    Bounds::new(L::select(x.lo.gt(zero), one, zero), L::select(x.hi.ge(zero), one, zero))
        .empty_where(x.is_empty())
}

/// The slopes of a rising step function whose values are `steps`.
#[inline(always)]
pub fn step_slope<L: Lanes>(steps: Bounds<L>) -> Bounds<L> {
    let steepest = L::select(steps.lo.lt(steps.hi), L::infinity(), L::zero());
    Bounds::new(L::zero(), steepest).empty_where(steps.is_empty())
}
