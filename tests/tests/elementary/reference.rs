//! The tightest result of each elementary function, from MPFR.

use interval_core::{Float, Interval, Op};
use rug::Float as Big;
use rug::float::{Constant, Round};
use rug::ops::PowAssignRound;

/// Enough bits to place any float among the multiples of π/2.
pub const WIDE: u32 = 1200;

/// The function at a point, or its limit there.
fn value(op: Op, [x, y]: [f64; 2], n: i32, round: Round) -> f64 {
    let (mut x, y) = (Big::with_val(53, x), Big::with_val(53, y));
    match op {
        Op::Exp => x.exp_round(round),
        Op::Exp2 => x.exp2_round(round),
        Op::Exp10 => x.exp10_round(round),
        Op::Expm1 => x.exp_m1_round(round),
        Op::Ln => x.ln_round(round),
        Op::Log2 => x.log2_round(round),
        Op::Log10 => x.log10_round(round),
        Op::Log1p => x.ln_1p_round(round),
        Op::Sin => x.sin_round(round),
        Op::Cos => x.cos_round(round),
        Op::Tan => x.tan_round(round),
        Op::SinPi => x.sin_pi_round(round),
        Op::CosPi => x.cos_pi_round(round),
        Op::Asin => x.asin_round(round),
        Op::Acos => x.acos_round(round),
        Op::Atan => x.atan_round(round),
        Op::Atan2 => x.atan2_round(&y, round),
        Op::Sinh => x.sinh_round(round),
        Op::Cosh => x.cosh_round(round),
        Op::Tanh => x.tanh_round(round),
        Op::Asinh => x.asinh_round(round),
        Op::Acosh => x.acosh_round(round),
        Op::Atanh => x.atanh_round(round),
        Op::Pow => x.pow_assign_round(&y, round),
        Op::Powi => x.pow_assign_round(n, round),
        Op::Rsqrt => x.recip_sqrt_round(round),
        Op::Cbrt => x.cbrt_round(round),
        Op::Rootn => x.root_i_round(n, round),
        Op::Hypot => x.hypot_round(&y, round),
        _ => panic!("{op:?} has no reference"),
    };
    x.to_f64_round(round)
}

/// The closure of the domain of the first operand.
fn domain(op: Op, n: i32) -> Interval {
    let (lo, hi) = match op {
        Op::Ln | Op::Log2 | Op::Log10 | Op::Rsqrt | Op::Pow => (0.0, f64::INFINITY),
        Op::Rootn if n == 0 => return Interval::EMPTY,
        Op::Rootn if n % 2 == 0 => (0.0, f64::INFINITY),
        Op::Log1p => (-1.0, f64::INFINITY),
        Op::Acosh => (1.0, f64::INFINITY),
        Op::Asin | Op::Acos | Op::Atanh => (-1.0, 1.0),
        _ => return Interval::ENTIRE,
    };
    Interval::new(lo, hi).unwrap()
}

/// The ends of `x`, and zero from each side on which `x` has points.
fn turning_points(x: Interval, zero_itself: bool) -> Vec<f64> {
    let mut points: Vec<_> = [x.inf(), x.sup()].into_iter().filter(|&end| end != 0.0).collect();
    if x.contains(0.0) {
        points.extend((x.inf() < 0.0).then_some(-0.0));
        points.extend((x.sup() > 0.0 || x.is_singleton() || zero_itself).then_some(0.0));
    }
    points
}

/// Whether `x / unit` holds `offset` plus a multiple of `period`.
fn meets(x: Interval, unit: &Big, offset: f64, period: f64) -> bool {
    let place = |end: f64| (Big::with_val(WIDE, end) / unit - offset) / period;
    place(x.inf()).ceil() <= place(x.sup())
}

/// The values of a periodic function at the extrema and poles in `x`.
fn extrema(op: Op, x: Interval) -> Vec<f64> {
    let unit = match op {
        Op::Sin | Op::Cos | Op::Tan => Big::with_val(WIDE, Constant::Pi),
        Op::SinPi | Op::CosPi => Big::with_val(WIDE, 1),
        _ => return Vec::new(),
    };
    let places = match op {
        Op::Sin | Op::SinPi => [(0.5, 2.0, 1.0), (1.5, 2.0, -1.0)],
        Op::Cos | Op::CosPi => [(0.0, 2.0, 1.0), (1.0, 2.0, -1.0)],
        _ => [(0.5, 1.0, f64::INFINITY), (0.5, 1.0, f64::NEG_INFINITY)],
    };
    let inside = places.into_iter().filter(|&(offset, period, _)| meets(x, &unit, offset, period));
    inside.map(|(.., value)| value).collect()
}

/// The smallest interval that holds the range of `op`. A function of one operand ignores `y`.
pub fn tightest<T: Float>(op: Op, x: Interval<T>, y: Interval<T>, n: i32) -> Interval<T> {
    let x = x.cast().intersection(domain(op, n));
    let y = if op.arity() == 2 { y.cast() } else { Interval::point(1.0) };
    if x.is_empty() || y.is_empty() {
        return Interval::EMPTY;
    }
    if op == Op::Pow && x == Interval::ZERO {
        return if y.sup() > 0.0 { Interval::ZERO } else { Interval::EMPTY };
    }
    let mut values = extrema(op, x);
    for first in turning_points(x, op == Op::Atan2) {
        for second in turning_points(y, false) {
            if op != Op::Atan2 || first != 0.0 || second != 0.0 {
                values.extend([Round::Down, Round::Up].map(|to| value(op, [first, second], n, to)));
            }
        }
    }
    let lo = values.iter().copied().fold(f64::INFINITY, f64::min);
    let hi = values.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    // With no finite value, the operand only touches a pole.
    Interval::new(lo, hi).map_or(Interval::EMPTY, Interval::cast)
}
