//! Inverse hyperbolic functions, as logarithms of pairs.

use super::bits::*;
use super::log::ln_of_pair;
use super::margin::INVERSE_HYPERBOLIC as MARGIN;
use super::pair::Pair;
use crate::lanes::{Bounds, DOWN, Lanes, UP};

/// `ln 2(larger + smaller + low)`. Working on half of the argument keeps the sum finite.
#[inline(always)]
fn ln_of_sum<L: Lanes>(larger: L, smaller: L, low: L) -> Pair<L> {
    let sum = Pair::ordered_sum(larger, smaller);
    ln_of_pair(Pair { hi: sum.hi, lo: sum.lo + low }, 1)
}

/// From here on `√(x² ± 1/4)` is `x` within `u / 512`.
#[inline(always)]
pub fn large<L: Lanes>() -> L {
    two_to(precision::<L>() / 2 + 4)
}

/// Below this, an odd function is `x` within `u / 48`.
#[inline(always)]
pub fn small<L: Lanes>() -> L {
    two_to(-(precision::<L>() + 5) / 2)
}

/// `value`, or `x` where that is [`small`].
#[inline(always)]
fn unless_small<L: Lanes>(x: L, value: Pair<L>) -> Pair<L> {
    Pair::select(x.abs().lt(small()), Pair::exact(x), value)
}

#[inline(always)]
fn asinh_bound<L: Lanes, const UP: bool>(x: L) -> L {
    let half = x.abs() * L::constant(0.5);
    let cut = half.min(large());
    let root = Pair::mul_add(cut, cut, L::constant(0.25)).sqrt();
    let value = ln_of_sum(root.hi.max_either(half), half, root.lo).flip_sign(x);
    L::select(x.abs().lt(L::infinity()), unless_small(x, value).bound::<UP>(MARGIN), x)
}

#[inline(always)]
pub fn asinh<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    Bounds::new(asinh_bound::<L, DOWN>(x.lo), asinh_bound::<L, UP>(x.hi))
}

#[inline(always)]
fn acosh_bound<L: Lanes, const UP: bool>(x: L) -> L {
    let half = x * L::constant(0.5);
    let cut = half.min(large());
    let square = Pair::product(cut, cut);
    let root = Pair { hi: square.hi - L::constant(0.25), ..square }.sqrt();
    ln_of_sum(half, L::select(cut.lt(half), half, root.hi), root.lo).normal_bound::<UP>(MARGIN)
}

#[inline(always)]
pub fn acosh<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    let hi = L::select(x.hi.lt(L::infinity()), acosh_bound::<L, UP>(x.hi), x.hi);
    Bounds::new(acosh_bound::<L, DOWN>(x.lo.max(one())), hi).empty_where(!x.hi.ge(one()))
}

/// For `|x| < 1`.
#[inline(always)]
fn atanh_bound<L: Lanes, const UP: bool>(x: L) -> L {
    let ratio = Pair::ordered_sum(one(), x).over(Pair::ordered_sum(one(), -x));
    let (twice, half) = (ln_of_pair(ratio, 0), L::constant(0.5));
    unless_small(x, Pair { hi: twice.hi * half, lo: twice.lo * half }).bound::<UP>(MARGIN)
}

#[inline(always)]
pub fn atanh<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    let one = one::<L>();
    let lo = L::select(x.lo.gt(-one), atanh_bound::<L, DOWN>(x.lo), -L::infinity());
    let hi = L::select(x.hi.lt(one), atanh_bound::<L, UP>(x.hi), L::infinity());
    Bounds::new(lo, hi).empty_where(!(x.lo.lt(one) & x.hi.gt(-one)))
}
