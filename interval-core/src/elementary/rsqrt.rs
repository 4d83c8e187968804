//! Reciprocal square roots, corrected by the exact residuals of the root and of the division.
//!
//! With `s² = x - b` and `s y = 1 - a`, `1/√x = y / ((1 - a) √(1 + b/s²))`. As `|a| <= u` and
//! `|b/s²| <= 2u`, this is `y (1 + a - c)` for `c = b y²/2`, within `4.6u (|a| + |c|)`. Computing `c`,
//! the difference, the margin and the product adds under `5.1u (|a| + |c|)`.

use super::bits::*;
use super::margin::RSQRT;
use crate::Float;
use crate::lanes::{Bounds, DOWN, Lanes, UP};

/// For a positive finite `x`.
#[inline(always)]
fn rsqrt_bound<L: Lanes, const UP: bool>(x: L) -> L {
    // Below this the residual `b` could underflow.
    let small = x.lt(two_to(2 * precision::<L>() - L::Float::MAX_EXPONENT + 2));
    let factor = L::select(small, two_to(2 * precision::<L>()), one());
    let x = x * factor * factor;
    let s = x.sqrt();
    let y = one::<L>() / s;
    let a = (-s).mul_add(y, one());
    let c = ((-s).mul_add(s, x) * y) * (y * L::constant(0.5));
    let margin = if UP { RSQRT.get::<L>() } else { -RSQRT.get::<L>() };
    y.add_rounded::<UP>(y * (a.abs() + c.abs()).mul_add(margin, a - c)) * factor
}

#[inline(always)]
pub fn rsqrt<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    let lo = L::select(x.hi.lt(L::infinity()), rsqrt_bound::<L, DOWN>(x.hi), L::zero());
    let hi = L::select(x.lo.gt(L::zero()), rsqrt_bound::<L, UP>(x.lo), L::infinity());
    Bounds::new(lo, hi).empty_where(!x.hi.gt(L::zero()))
}
