//! Logarithms: `ln x = e ln 2 - ln c + ln(1 + r)`, where `x = 2^e m` and `r = m c - 1`.
//!
//! `c` has six bits and `|r| <= 0.0235`, so `r` is exact.

use super::bits::*;
use super::margin;
use super::pair::Pair;
use crate::Float;
use crate::lanes::{Bounds, DOWN, Lanes, UP};

#[derive(Clone, Copy)]
pub struct Reduced<L> {
    /// `e`.
    pub exponent: L,
    /// `e ln 2 - ln c`; the leading part is exact.
    pub base: Pair<L>,
    pub r: L,
    /// The derivative of `r` by `x`, or zero for the largest `x`.
    pub slope: L,
}

impl<L: Lanes> Reduced<L> {
    /// For a positive normal `x`, whose exponent field exceeds `e` by the offset of `origin`.
    #[inline(always)]
    fn normal(x: L, origin: L) -> Self {
        let [inverses, heads, rests] = &constants::<L>().log_table.0;
        // Rounding `x` to five fraction bits leaves `m` between 127/128 and 127/64.
        let rounded = x.bits_add(L::from_bits(1 << (fraction_bits::<L>() - 6)));
        let (index, power) =
            (rounded.bits_shr(fraction_bits::<L>() - 5), rounded.and(L::infinity()));
        let twice_m = x.bits_sub(power).bits_add(L::constant(2.0));
        let half_c = index.lookup(inverses);
        let exponent = to_float(rounded.bits_shr(fraction_bits::<L>()), origin);
        Self {
            exponent,
            base: base(exponent, Pair { hi: index.lookup(heads), lo: index.lookup(rests) }),
            r: twice_m.mul_add(half_c, -one::<L>()),
            slope: power.xor(L::infinity()) * half_c,
        }
    }

    /// For a positive finite `x`.
    #[inline(always)]
    pub fn new(x: L) -> Self {
        let (x, origin) = normalize(x, 0);
        Self::normal(x, origin)
    }

    /// `ln x`.
    #[inline(always)]
    pub fn ln(self) -> Pair<L> {
        let (r, sum) = (self.r, Pair::ordered_sum(self.base.hi, self.r));
        let series = polynomial(r, constants::<L>().log_series);
        Pair { hi: sum.hi, lo: (r * r).mul_add(series, sum.lo + self.base.lo) }
    }

    /// `ln(x + low)`, where `low` is within four rounding errors of `x`.
    #[inline(always)]
    pub fn ln_with(self, low: L) -> Pair<L> {
        self.ln_at(Pair::ordered_sum(self.r, low * self.slope))
    }

    /// `ln x`, with a pair in place of `r`.
    #[inline(always)]
    pub fn ln_at(self, r: Pair<L>) -> Pair<L> {
        Self { r: r.hi, base: Pair { lo: self.base.lo + r.lo, ..self.base }, ..self }.ln()
    }

    /// `ln x` to the ten further bits that a power needs, with the square term as a pair.
    #[inline(always)]
    pub fn precise_ln(self) -> Pair<L> {
        let (r, linear) = (self.r, Pair::ordered_sum(self.base.hi, self.r));
        let series = polynomial(r, constants::<L>().precise_log_series);
        let (square, factor) = (Pair::product(r, r), Pair::mul_add(r, series, L::constant(-0.5)));
        let sum = Pair::mul_add(square.hi, factor.hi, linear.hi);
        let small = square.hi.mul_add(factor.lo, square.lo.mul_add(factor.hi, sum.lo + linear.lo));
        Pair::ordered_sum(sum.hi, small + self.base.lo)
    }
}

/// `exponent ln 2 + entry`.
#[inline(always)]
pub fn base<L: Lanes>(exponent: L, entry: Pair<L>) -> Pair<L> {
    let [head, rest] = constants::<L>().ln_2_on_grid;
    Pair {
        hi: exponent.mul_add(L::splat(head), entry.hi),
        lo: exponent.mul_add(L::splat(rest), entry.lo),
    }
}

/// `ln(2^extra x)` for a positive normal `x`. A NaN in `x.lo` reaches the result.
#[inline(always)]
pub fn ln_of_pair<L: Lanes>(x: Pair<L>, extra: i32) -> Pair<L> {
    Reduced::normal(x.hi, shifter(L::Float::MAX_EXPONENT - extra)).ln_with(x.lo)
}

/// The range over `x` of a function that rises from `-∞` at `pole` to `∞`, given bounds that hold
/// at the finite ends above the pole.
#[inline(always)]
fn from_pole<L: Lanes>(x: Bounds<L>, pole: L, lo: L, hi: L) -> Bounds<L> {
    let lo = L::select(x.lo.gt(pole), lo, -L::infinity());
    Bounds::new(lo, L::select(x.hi.lt(L::infinity()), hi, x.hi)).empty_where(!x.hi.gt(pole))
}

#[inline(always)]
pub fn ln<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    let lo = Reduced::new(x.lo).ln().normal_bound::<DOWN>(margin::LN);
    from_pole(x, L::zero(), lo, Reduced::new(x.hi).ln().normal_bound::<UP>(margin::LN))
}

#[inline(always)]
fn log2_bound<L: Lanes, const UP: bool>(x: L) -> L {
    let reduced = Reduced::new(x);
    let bound =
        reduced.ln().times(constants::<L>().log2_e_parts).normal_bound::<UP>(margin::FROM_LN);
    // `m c = 1` only where both are 1, as no other `c` is a power of two that `m` can invert.
    L::select(reduced.r.eq(L::zero()), reduced.exponent, bound)
}

#[inline(always)]
pub fn log2<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    from_pole(x, L::zero(), log2_bound::<L, DOWN>(x.lo), log2_bound::<L, UP>(x.hi))
}

#[inline(always)]
fn log10_bound<L: Lanes, const UP: bool>(x: L) -> L {
    let log = Reduced::new(x).ln().times(constants::<L>().log10_e_parts);
    let index = log.hi + shifter(0);
    let exact = x.eq(index.lookup(&constants::<L>().powers_of_ten.0[0]));
    L::select(exact, index - shifter(0), log.normal_bound::<UP>(margin::FROM_LN))
}

#[inline(always)]
pub fn log10<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    from_pole(x, L::zero(), log10_bound::<L, DOWN>(x.lo), log10_bound::<L, UP>(x.hi))
}

#[inline(always)]
pub fn ln_1p<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    let lo = ln_of_pair(Pair::sum(one(), x.lo), 0).bound::<DOWN>(margin::FROM_LN);
    let hi = ln_of_pair(Pair::sum(one(), x.hi), 0).bound::<UP>(margin::FROM_LN);
    from_pole(x, -one::<L>(), lo, hi)
}
