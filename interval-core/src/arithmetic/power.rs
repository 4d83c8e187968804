//! Integer powers by squaring.
//!
//! `x^n` takes `n - 1` roundings counted with multiplicity, and a negative power one more. Each
//! is under two floats of the result, so a bound is within `2|n|` floats of the tightest.

use super::{abs, mul_bounds};
use crate::lanes::{Bounds, DOWN, Lanes, UP};
use crate::{Float, elementary};

/// The largest `|n|` for which `powi` multiplies.
pub const MAX_SQUARED_EXPONENT: u32 = 16;

/// `base^n` for `n >= 1`, from the leading bit of `n` down. Programs unroll the same chain.
#[inline(always)]
pub fn by_squaring<V: Copy>(base: V, n: u32, mut multiply: impl FnMut(V, V) -> V) -> V {
    let (mut power, mut bit) = (base, n.ilog2());
    while bit > 0 {
        bit -= 1;
        power = multiply(power, power);
        if n >> bit & 1 == 1 {
            power = multiply(power, base);
        }
    }
    power
}

/// One product of the chain for `sign(t) |t|^n`, which is increasing: each bound keeps its sign,
/// so it always rounds the same way. A zero never meets an infinity, as both are powers of one `t`.
#[inline(always)]
pub fn power_step<L: Lanes>(x: Bounds<L>, y: Bounds<L>) -> Bounds<L> {
    mul_bounds(x, Bounds::new(y.lo.abs(), y.hi.abs()))
}

#[inline(always)]
fn signed_power<L: Lanes>(x: Bounds<L>, n: u32) -> Bounds<L> {
    by_squaring(
        x,
        n,
        #[inline(always)]
        |a, b| power_step(a, b),
    )
}

/// A power of two that moves `t` toward 1, and its `n`th power. It keeps `t^n` normal wherever
/// `t^-n` is neither zero nor infinite as a float.
#[inline(always)]
fn toward_one<L: Lanes>(t: L, n: u32) -> (L, L) {
    let shift = (L::Float::PRECISION + 2).div_ceil(n) as i32;
    let large = t.abs().gt(L::constant(1.0));
    let toward = |shift: i32| (L::Float::power_of_two(-shift), L::Float::power_of_two(shift));
    let (once, all) = (toward(shift), toward(shift * n as i32));
    (
        L::select(large, L::splat(once.0), L::splat(once.1)),
        L::select(large, L::splat(all.0), L::splat(all.1)),
    )
}

/// `1 / (sign(t) |t|^n)`, which falls on each side of its pole.
#[inline(always)]
fn reciprocal_power<L: Lanes>(x: Bounds<L>, n: u32) -> Bounds<L> {
    let zero = L::zero();
    let (lo_scale, hi_numerator) = toward_one(x.lo, n);
    let (hi_scale, lo_numerator) = toward_one(x.hi, n);
    let power = signed_power(Bounds::new(x.lo * lo_scale, x.hi * hi_scale), n);
    // A power that is zero takes the sign of the side that `x` lies on.
    let side = L::select(x.lo.lt(zero), L::constant(-1.0), L::constant(1.0));
    let result = Bounds::new(
        lo_numerator.div_rounded::<DOWN>(power.hi.abs().flip_sign(side)),
        hi_numerator.div_rounded::<UP>(power.lo.abs().flip_sign(side)),
    );
    falling_from_pole(x, result)
}

/// The range over `x` of an odd function with a pole at zero, given bounds from the ends of `x`.
#[inline(always)]
pub fn falling_from_pole<L: Lanes>(x: Bounds<L>, ends: Bounds<L>) -> Bounds<L> {
    let zero = L::zero();
    Bounds::select(x.lo.lt(zero) & x.hi.gt(zero), Bounds::entire(), ends)
        .empty_where(x.lo.eq(zero) & x.hi.eq(zero))
}

#[inline(always)]
pub fn powi<L: Lanes>(x: Bounds<L>, n: i32) -> Bounds<L> {
    let base = if n % 2 == 0 { abs(x) } else { x };
    match n {
        0 => Bounds::point(L::constant(1.0)).empty_where(x.is_empty()),
        _ if n.unsigned_abs() > MAX_SQUARED_EXPONENT => elementary::large_powi(base, n),
        1.. => signed_power(base, n.unsigned_abs()),
        _ => reciprocal_power(base, n.unsigned_abs()),
    }
}
