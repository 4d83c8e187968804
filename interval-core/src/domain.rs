//! The decoration that an operation earns on its operands, in each lane as a float.
//!
//! These rules know only the function. Emptiness and boundedness come from [`of_value`].

use crate::Decoration::{self, Com, Dac, Def, Trv};
use crate::lanes::{Bounds, Lanes};

#[inline(always)]
pub fn level<L: Lanes>(decoration: Decoration) -> L {
    L::constant(f64::from(decoration as u8))
}

/// The best decoration that `x` can carry.
#[inline(always)]
pub fn of_value<L: Lanes>(x: Bounds<L>) -> L {
    let bounded = x.hi.max_either(-x.lo).lt(L::infinity());
    L::select(bounded, level(Com), L::select(x.is_empty(), level(Trv), level(Dac)))
}

/// The lowest of `so_far`, a decoration, and the best decorations of `x` and `y`.
#[inline(always)]
pub fn limit_by_values<L: Lanes>(so_far: Bounds<L>, x: Bounds<L>, y: Bounds<L>) -> Bounds<L> {
    Bounds::point(so_far.lo.min_either(of_value(x)).min_either(of_value(y)))
}

/// For a function that is continuous on its domain; `inside` says that the operands lie in it.
#[inline(always)]
pub fn continuous<L: Lanes>(inside: L::Mask) -> L {
    L::select(inside, level(Com), level(Trv))
}

/// For the domain `[least, ∞)`.
#[inline(always)]
pub fn at_least<L: Lanes>(x: Bounds<L>, least: f64) -> L {
    continuous(x.lo.ge(L::constant(least)))
}

/// For every number but zero.
#[inline(always)]
pub fn non_zero<L: Lanes>(x: Bounds<L>) -> L {
    continuous(!x.contains(L::zero()))
}

/// For a step function with the values `steps`; `at_jump` says that an end of the operand is a jump.
#[inline(always)]
fn stepped<L: Lanes>(steps: Bounds<L>, at_jump: L::Mask) -> L {
    L::select(steps.lo.eq(steps.hi), L::select(at_jump, level(Dac), level(Com)), level(Def))
}

/// For `floor` and `ceil`, which jump where they equal their argument.
#[inline(always)]
pub fn jumps_at_integers<L: Lanes>(x: Bounds<L>, steps: Bounds<L>) -> L {
    stepped(steps, x.contains(steps.lo))
}

/// For `trunc`.
#[inline(always)]
pub fn jumps_at_non_zero_integers<L: Lanes>(x: Bounds<L>, steps: Bounds<L>) -> L {
    stepped(steps, x.contains(steps.lo) & !steps.lo.eq(L::zero()))
}

/// For `sign`.
#[inline(always)]
pub fn jumps_at_zero<L: Lanes>(x: Bounds<L>, steps: Bounds<L>) -> L {
    stepped(steps, x.contains(L::zero()))
}

/// For rounding to nearest. The fraction `t - trunc(t)` is exact.
#[inline(always)]
pub fn jumps_at_halves<L: Lanes>(x: Bounds<L>, steps: Bounds<L>) -> L {
    let half = L::constant(0.5);
    stepped(steps, (x.lo - x.lo.trunc()).abs().eq(half) | (x.hi - x.hi.trunc()).abs().eq(half))
}
