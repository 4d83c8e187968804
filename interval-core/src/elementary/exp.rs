//! Exponentials: `e^x = 2^e t e^r`, where `x = (16 e + j) ln 2 / 16 + r` and `t ≈ 2^(j/16)`.

use super::bits::*;
use super::margin;
use super::pair::Pair;
use crate::Float;
use crate::lanes::{Bounds, DOWN, Lanes, Mask, UP};
use core::f64::consts::{LN_2, LOG2_E, LOG10_2};

/// Past this, `2^x` rounds as any larger or smaller power does.
#[inline(always)]
pub fn binary_limit<L: Lanes>() -> f64 {
    f64::from(L::Float::MAX_EXPONENT + precision::<L>() + 2)
}

/// Past this, `e^x` rounds as any larger or smaller power does.
#[inline(always)]
pub fn limit<L: Lanes>() -> L {
    L::constant(binary_limit::<L>() * LN_2)
}

/// `x = k ln 2 / 16 + rest`, with `|rest| <= 0.0217`.
#[derive(Clone, Copy)]
pub struct Reduced<L> {
    /// `k + 32 bias` in the low bits.
    pub index: L,
    pub rest: Pair<L>,
}

/// `table (1 + head + tail)`, where `tail` is about `head² / 2`.
#[derive(Clone, Copy)]
pub struct Expansion<L> {
    pub table: L,
    pub head: L,
    pub tail: L,
}

impl<L: Lanes> Reduced<L> {
    /// The index and `k` for the integer nearest to `x * factor`.
    #[inline(always)]
    fn steps(x: L, factor: f64) -> (L, L) {
        let origin = shifter(32 * L::Float::MAX_EXPONENT);
        let index = x.mul_add(L::constant(factor), origin);
        (index, index - origin)
    }

    /// For `|x.hi| <= limit()`, with `x.lo` within a few rounding errors of it.
    #[inline(always)]
    pub fn new(x: Pair<L>) -> Self {
        let (index, k) = Self::steps(x.hi, 16.0 * LOG2_E);
        let [first, second] = constants::<L>().ln_2_parts;
        let hi = k.mul_add(L::constant(first.widen() / -16.0), x.hi);
        let lo = k.mul_add(L::constant(second.widen() / -16.0), x.lo);
        Self { index, rest: Pair { hi, lo } }
    }

    /// For `x ln 2`.
    #[inline(always)]
    fn binary(x: L) -> Self {
        let (index, k) = Self::steps(x, 16.0);
        let fraction = k.mul_add(L::constant(-1.0 / 16.0), x);
        Self { index, rest: Pair::multiple(fraction, constants::<L>().ln_2_parts) }
    }

    /// `e^x / 2^e`.
    #[inline(always)]
    pub fn rising(self) -> Expansion<L> {
        let [table, shift, ..] = &constants::<L>().exp_table.0;
        let lo = self.index.lookup(shift) + self.rest.lo;
        Expansion::new(self.index.lookup(table), self.rest.hi, lo)
    }

    /// `e^-x 2^e`.
    #[inline(always)]
    pub fn falling(self) -> Expansion<L> {
        let [.., table, shift] = &constants::<L>().exp_table.0;
        let lo = self.index.lookup(shift) - self.rest.lo;
        Expansion::new(self.index.lookup(table), -self.rest.hi, lo)
    }

    /// Two normal numbers whose product is `2^e`.
    #[inline(always)]
    pub fn factors(self) -> (L, L) {
        let shift = fraction_bits::<L>() - 5;
        let next = self.index.bits_add(L::from_bits(16));
        (self.index.bits_shl(shift).and(L::infinity()), next.bits_shl(shift).and(L::infinity()))
    }

    /// `2^-e`, or zero if that underflows.
    #[inline(always)]
    pub fn inverse_scale(self) -> L {
        let (first, second) = self.factors();
        inverse_power(first) * inverse_power(second)
    }

    /// `2^-e`, where that is a normal number.
    #[inline(always)]
    pub fn normal_inverse_scale(self) -> L {
        // Above the last four bits the index is `e + 2 bias`, which wraps through the sign bit.
        let field = self.index.bits_shl(fraction_bits::<L>() - 4).and(-L::infinity());
        exponent_field::<L>(3 * L::Float::MAX_EXPONENT).bits_sub(field)
    }

    /// `2^e value`. Two roundings in one direction are as one.
    #[inline(always)]
    pub fn scale<const UP: bool>(self, value: L) -> L {
        let (first, second) = self.factors();
        (value * first).mul_rounded::<UP>(second)
    }

    /// A bound on `e^x` with the sign of `sign`, given its relative error.
    #[inline(always)]
    pub fn bound<const UP: bool>(self, error: L, sign: L) -> L {
        let (rising, error) = (self.rising(), error.flip_sign(sign));
        let signed = Expansion { table: rising.table.flip_sign(sign), ..rising };
        let value = signed.shifted(if UP { error } else { -error });
        self.scale::<UP>(value.hi.add_rounded::<UP>(value.lo))
    }
}

impl<L: Lanes> Expansion<L> {
    /// `table e^(head + lo)`.
    #[inline(always)]
    pub fn new(table: L, head: L, lo: L) -> Self {
        let r = head + lo;
        Self { table, head, tail: (r * r).mul_add(polynomial(r, constants::<L>().exp_series), lo) }
    }

    /// The value, moved by `shift` times `table`.
    #[inline(always)]
    pub fn shifted(self, shift: L) -> Pair<L> {
        Pair { hi: self.table, lo: self.table * (self.head + (self.tail + shift)) }
    }

    /// `start + table (head + tail)`, where `start` is zero or about twice that term or more.
    #[inline(always)]
    pub fn grow(self, start: Pair<L>) -> Pair<L> {
        let sum = Pair::mul_add(self.table, self.head, start.hi);
        Pair { hi: sum.hi, lo: self.table.mul_add(self.tail, sum.lo + start.lo) }
    }
}

/// The margin where the argument is `distance` from an exact case. Below the margin, the error is
/// a few `u` times that distance.
#[inline(always)]
fn error<L: Lanes>(distance: L) -> L {
    distance.abs().min_either(margin::EXP.get())
}

#[inline(always)]
fn exp_bound<L: Lanes, const UP: bool>(x: L) -> L {
    Reduced::new(Pair::exact(clamp(x, limit()))).bound::<UP>(error(x), L::zero())
}

#[inline(always)]
pub fn exp<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    Bounds::new(exp_bound::<L, DOWN>(x.lo), exp_bound::<L, UP>(x.hi))
}

#[inline(always)]
fn exp2_bound<L: Lanes, const UP: bool>(x: L) -> L {
    let x = clamp(x, L::constant(binary_limit::<L>()));
    // Half the distance is less than its product with ln 2, so a bound never crosses the exact case.
    Reduced::binary(x).bound::<UP>(error((x - x.round_ties_even()) * L::constant(0.5)), L::zero())
}

#[inline(always)]
pub fn exp2<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    Bounds::new(exp2_bound::<L, DOWN>(x.lo), exp2_bound::<L, UP>(x.hi))
}

#[inline(always)]
fn exp10_bound<L: Lanes, const UP: bool>(x: L) -> L {
    let x = clamp(x, L::constant(binary_limit::<L>() * LOG10_2));
    let reduced = Reduced::new(Pair::multiple(x, constants::<L>().ln_10_parts));
    let bound = reduced.bound::<UP>(error(x), L::zero());
    let tabled = x.eq(x.round_ties_even()) & x.gt(L::zero()) & x.lt(L::constant(32.0));
    if !tabled.any() {
        return bound;
    }
    let exact = (x + shifter(0)).lookup(&constants::<L>().powers_of_ten.0[0]);
    L::select(tabled & exact.gt(L::zero()), exact, bound)
}

#[inline(always)]
pub fn exp10<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    Bounds::new(exp10_bound::<L, DOWN>(x.lo), exp10_bound::<L, UP>(x.hi))
}

/// Past this, `e^-x` is below `u / 16`.
#[inline(always)]
pub fn negligible<L: Lanes>() -> f64 {
    f64::from(precision::<L>() + 4) * LN_2
}

/// `(e^x - 1) / 2^e`, given `2^-e`.
#[inline(always)]
pub fn scaled_exp_m1<L: Lanes>(rising: Expansion<L>, inverse_scale: L) -> Pair<L> {
    rising.grow(Pair::sum(rising.table, -inverse_scale))
}

#[inline(always)]
fn exp_m1_bound<L: Lanes, const UP: bool>(x: L) -> L {
    let x = x.max(L::constant(-negligible::<L>())).min(limit());
    let reduced = Reduced::new(Pair::exact(x));
    let scaled = scaled_exp_m1(reduced.rising(), reduced.inverse_scale());
    reduced.scale::<UP>(scaled.bound::<UP>(margin::EXP_M1))
}

#[inline(always)]
pub fn exp_m1<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    // Where the argument was raised, the lower bound is rounded to -1 or below.
    Bounds::new(exp_m1_bound::<L, DOWN>(x.lo).max(-one::<L>()), exp_m1_bound::<L, UP>(x.hi))
}
