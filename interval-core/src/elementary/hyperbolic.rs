//! Hyperbolic functions, from the expansions of `e^x` and `e^-x` for `x >= 0`.

use super::bits::*;
use super::exp::{Expansion, Reduced, limit, negligible};
use super::margin;
use super::pair::Pair;
use crate::arithmetic::abs;
use crate::lanes::{Bounds, DOWN, Lanes, UP};

/// `rising + weight * falling`, for `|weight| <= 1`.
#[inline(always)]
pub fn combine<L: Lanes>(rising: Expansion<L>, falling: Expansion<L>, weight: L) -> Pair<L> {
    let falling = Expansion { table: falling.table * weight, ..falling };
    falling.grow(rising.grow(Pair::ordered_sum(rising.table, falling.table)))
}

/// The reduction of `x >= 0`, and `(e^x ± e^-x) / 2^e`.
#[inline(always)]
fn doubled<L: Lanes, const PLUS: bool>(x: L) -> (Reduced<L>, Pair<L>) {
    let reduced = Reduced::new(Pair::exact(x.min(limit())));
    let inverse = reduced.inverse_scale();
    let weight = inverse * if PLUS { inverse } else { -inverse };
    (reduced, combine(reduced.rising(), reduced.falling(), weight))
}

/// `2^(e - 1) value`.
#[inline(always)]
fn halved<L: Lanes, const UP: bool>(reduced: Reduced<L>, value: L) -> L {
    let (first, second) = reduced.factors();
    (value * first).mul_rounded::<UP>(second * L::constant(0.5))
}

#[inline(always)]
fn sinh_bound<L: Lanes, const UP: bool>(x: L) -> L {
    let (reduced, sum) = doubled::<L, false>(x.abs());
    halved::<L, UP>(reduced, sum.flip_sign(x).bound::<UP>(margin::SINH))
}

#[inline(always)]
pub fn sinh<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    Bounds::new(sinh_bound::<L, DOWN>(x.lo), sinh_bound::<L, UP>(x.hi))
}

#[inline(always)]
fn cosh_bound<L: Lanes, const UP: bool>(x: L) -> L {
    let (reduced, sum) = doubled::<L, true>(x);
    // Where `x` is below the margin, the error is a few `u` times `x`.
    halved::<L, UP>(reduced, sum.widen::<UP>((sum.hi * margin::COSH.get()).min_either(x)))
}

#[inline(always)]
pub fn cosh<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    let x = abs(x);
    Bounds::new(cosh_bound::<L, DOWN>(x.lo).max(one()), cosh_bound::<L, UP>(x.hi))
}

/// `rising + offset`, for `|offset| <= 1`.
#[inline(always)]
pub fn plus<L: Lanes>(rising: Expansion<L>, offset: L) -> Pair<L> {
    rising.grow(Pair::ordered_sum(rising.table, offset))
}

/// `(e^y - 1) / (e^y + 1)` from the expansion of `e^y / 2^e`, for `y >= 0`.
#[inline(always)]
fn tanh_of_half<L: Lanes>(rising: Expansion<L>, inverse_scale: L) -> Pair<L> {
    plus(rising, -inverse_scale).over(plus(rising, inverse_scale))
}

#[inline(always)]
fn tanh_bound<L: Lanes, const UP: bool>(x: L) -> L {
    // At the limit the bounds are already 1 and the float below it.
    let twice = (x.abs() + x.abs()).min(L::constant(negligible::<L>()));
    let reduced = Reduced::new(Pair::exact(twice));
    tanh_of_half(reduced.rising(), reduced.normal_inverse_scale())
        .flip_sign(x)
        .bound::<UP>(margin::TANH)
}

#[inline(always)]
pub fn tanh<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    Bounds::new(tanh_bound::<L, DOWN>(x.lo).max(-one::<L>()), tanh_bound::<L, UP>(x.hi).min(one()))
}
