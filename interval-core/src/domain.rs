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

/// For the domain `(edge, ∞)`.
#[inline(always)]
pub fn above<L: Lanes>(x: Bounds<L>, edge: f64) -> L {
    continuous(x.lo.gt(L::constant(edge)))
}

/// For the domain `[-1, 1]`.
#[inline(always)]
pub fn closed_unit<L: Lanes>(x: Bounds<L>) -> L {
    continuous(x.hi.max_either(-x.lo).le(L::constant(1.0)))
}

/// For the domain `(-1, 1)`.
#[inline(always)]
pub fn open_unit<L: Lanes>(x: Bounds<L>) -> L {
    continuous(x.hi.max_either(-x.lo).lt(L::constant(1.0)))
}

/// For the tangent, whose `values` are unbounded only at a pole.
#[inline(always)]
pub fn without_pole<L: Lanes>(values: Bounds<L>) -> L {
    continuous(values.hi.lt(L::infinity()))
}

/// For `pow`.
#[inline(always)]
pub fn power<L: Lanes>(x: Bounds<L>, y: Bounds<L>) -> L {
    continuous(x.lo.gt(L::zero()) | (x.lo.eq(L::zero()) & y.lo.gt(L::zero())))
}

/// For `rootn`.
#[inline(always)]
pub fn root<L: Lanes>(x: Bounds<L>, n: i32) -> L {
    match (n.signum(), n % 2 == 0) {
        (0, _) => level(Trv),
        (1, true) => at_least(x, 0.0),
        (1, false) => level(Com),
        (_, true) => above(x, 0.0),
        (_, false) => non_zero(x),
    }
}

/// For `atan2`, which is undefined at the origin and jumps just below the negative axis.
#[inline(always)]
pub fn angle<L: Lanes>(y: Bounds<L>, x: Bounds<L>) -> L {
    let zero = L::zero();
    let on_cut = L::select(y.lo.lt(zero), level(Def), level(Dac));
    let on_axis = L::select(x.hi.lt(zero), on_cut, continuous(x.lo.gt(zero)));
    L::select(y.contains(zero), on_axis, level(Com))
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
