//! The kernels, what is claimed of each, and the cases that cover their arguments.

use crate::case::{Case, Claim};
use crate::sum::literal;
use crate::trace::{Symbol, assume};
use interval_core::Float;
use interval_core::elementary::bits::{constants, unit};
use interval_core::elementary::pair::Pair;
use interval_core::elementary::{asin, atan, exp, hyperbolic, log, trig};
use interval_core::engine::Lanes;

pub struct Kernel {
    pub name: &'static str,
    pub claim: Claim,
    pub cases: Vec<Case>,
}

/// What the reductions hand to the kernels; `budgets.sollya` checks each figure.
pub struct Reductions {
    /// The size of the leading part of an exponential's reduced argument, and of its correction.
    pub exp_head: f64,
    pub exp_low: f64,
    /// The size of a reduced angle, and what reduction can add to its correction.
    pub angle: f64,
    pub angle_low: f64,
    /// The least distance from a multiple of π/2, other than zero, of an angle up to the near limit.
    pub angle_gap: f64,
}

impl Reductions {
    pub fn of<T: Float>() -> Self {
        match T::BITS {
            32 => Self {
                exp_head: 0.02169,
                exp_low: 3e-5,
                angle: 0.0989,
                angle_low: 5e-11,
                angle_gap: 4e-9,
            },
            _ => Self {
                exp_head: 0.02167,
                exp_low: 1e-12,
                angle: 0.0982,
                angle_low: 4e-22,
                angle_gap: 6e-19,
            },
        }
    }
}

/// The size of `r` in a logarithm. Below 1/32 it is exact.
const LOG_RANGE: f64 = 0.0235;
/// A bound on the distance of every float from the multiples of π/2 other than zero.
pub const FAR_GAP: f64 = 4e-19;
const NONE: [f64; 2] = [0.0; 2];

/// Pieces from `most` down to `least`, each narrow enough for a relative error to be bounded.
fn toward_zero(mut most: f64, least: f64, least_ratio: f64) -> Vec<[f64; 2]> {
    let mut pieces = Vec::new();
    while most > least {
        let ratio = (most * 4.0).clamp(least_ratio, 0.25);
        pieces.push([(most * ratio).max(least), most]);
        most *= ratio;
    }
    pieces
}

/// The numbers from `below` to `above` whose size is at least `least`.
fn around_zero([below, above]: [f64; 2], least: f64, least_ratio: f64) -> Vec<[f64; 2]> {
    let negative = toward_zero(-below, least, least_ratio).into_iter().map(|[a, b]| [-b, -a]);
    negative.chain(toward_zero(above, least, least_ratio)).collect()
}

/// Pieces of `range`, for a function that `vanishes` at zero or does not. Below `u²` the series of
/// one that does adds nothing; see "Tiny arguments" in `docs/accuracy.md`.
fn cover<T: Float>(range: [f64; 2], vanishes: bool) -> Vec<[f64; 2]> {
    let u = unit::<Symbol<T>>();
    if vanishes { around_zero(range, u * u, 4096.0 * u) } else { vec![range] }
}

fn exp_argument<T: Float>(j: i32, low: f64) -> exp::Reduced<Symbol<T>> {
    // The correction is rounded once, and the parts of ln 2 leave less than another rounding.
    let slip = 2.0 * unit::<Symbol<T>>() * low;
    let index = Symbol::from_bits(j.rem_euclid(16) as u64);
    exp::Reduced { index, rest: Symbol::argument([0.0, low], [0.0, slip]) }
}

fn exp_cases<T: Float>() -> Vec<Case> {
    let Reductions { exp_head, exp_low, .. } = Reductions::of::<T>();
    let case = |j| {
        let rising = exp_argument::<T>(j, exp_low).rising();
        let value = rising.shifted(Symbol::constant(1.0).any_margin());
        Case::new(value, format!("2^({j} / 16) * exp(X)"), vec![[-exp_head, exp_head]])
    };
    (0..16).map(case).collect()
}

/// A case for each `k` in `steps`. `kernel` takes the reduction and `2^-e`, and gives `name / 2^e`.
fn near_one_cases<T: Float>(
    steps: std::ops::Range<i32>,
    (name, odd): (&str, bool),
    kernel: impl Fn(exp::Reduced<Symbol<T>>, Symbol<T>) -> Pair<Symbol<T>>,
) -> Vec<Case> {
    let head = Reductions::of::<T>().exp_head;
    let case = |k: i32| {
        let low = if k == 0 { 0.0 } else { unit::<Symbol<T>>() };
        let inverse_scale = f64::power_of_two(-k.div_euclid(16));
        let value = kernel(exp_argument(k, low), Symbol::constant(inverse_scale));
        let function = format!("{inverse_scale} * ({name}({k} * log(2) / 16 + X))");
        let least = if k == steps.start && k == 0 { 0.0 } else { -head };
        Case::widened(value, function, cover::<T>([least, head], odd && k == 0))
    };
    steps.clone().map(case).collect()
}

/// How a logarithm is finished.
#[derive(Clone, Copy, PartialEq)]
enum Log {
    Plain,
    OfPair,
    Precise,
}

fn log_cases<T: Float>(kind: Log) -> Vec<Case> {
    let [half_inverses, heads, rests] = &constants::<Symbol<T>>().log_table.0;
    let (u, precision) = (unit::<Symbol<T>>(), T::PRECISION);
    let finish = |base, function, pieces| {
        let r = Symbol::<T>::argument(if kind == Log::OfPair { [u, 0.0] } else { NONE }, NONE);
        let reduced =
            log::Reduced { exponent: Symbol::zero(), base, r: r.hi, slope: Symbol::zero() };
        if kind != Log::OfPair {
            assume(format!("@FIX(x, -{})", precision + 5));
        }
        match kind {
            Log::Plain => Case::widened(reduced.ln(), function, pieces),
            Log::OfPair => Case::widened(reduced.ln_at(r), function, pieces),
            Log::Precise => Case::new(reduced.precise_ln(), function, pieces),
        }
    };
    let mut cases = Vec::new();
    for (e, j) in (0..64).map(|case| (-(case as i32 / 32), case % 32)) {
        let c = 2.0 * half_inverses[j].widen();
        let below = if j == 0 { 0.25 } else { 0.5 };
        // The correction of a pair moves `r` by a few `u`.
        let places = [j as f64 - below - 1e-4, j as f64 + 0.5 + 1e-4];
        let range = places.map(|place| (1.0 + place / 32.0) * c - 1.0);
        assert!(range[0] >= -LOG_RANGE && range[1] <= LOG_RANGE, "entry {j} leaves {range:?}");
        let entry = Pair { hi: Symbol::splat(heads[j]), lo: Symbol::splat(rests[j]) };
        let base = log::base(Symbol::constant(e.into()), entry);
        let start = f64::power_of_two(e) / c;
        let pieces = cover::<T>(range, start == 1.0);
        let function = format!("log(2^({e}) / {}) + log1p(X)", literal(c));
        cases.push(finish(base, function, pieces));
    }
    // Every other exponent. The series errs by the same amount whatever the base.
    let exponents = f64::from(T::MAX_EXPONENT + precision as i32);
    let low = exponents * constants::<Symbol<T>>().ln_2_on_grid[1].widen().abs() * 1.1;
    for sign in [-1.0, 1.0] {
        let (near, far) = (0.69 * sign, 0.7 * exponents * sign);
        assume(format!("@FLT(base, {precision})"));
        let base = Pair {
            hi: Symbol::parameter("base", [near.min(far), near.max(far)], near),
            lo: Symbol::parameter("rest", [-low, low], 0.0),
        };
        cases.push(finish(base, "base + log1p(X)".into(), vec![[-LOG_RANGE, LOG_RANGE]]));
    }
    cases
}

fn sin_cases<T: Float>() -> Vec<Case> {
    let Reductions { angle, angle_low, angle_gap, .. } = Reductions::of::<T>();
    let u = unit::<Symbol<T>>();
    let case = |j: u64, low: f64, far: f64, pieces| {
        // A far angle's correction carries five bits of `k`, and its integer steps err by 2^-61.
        let slip = [64.0 * u * u + far * f64::power_of_two(-61), 3.0 * u * low];
        let rotation = trig::Rotation::new(Symbol::<T>::argument([1.5 * u, low], slip));
        let (sin, cos) = trig::tabled(Symbol::from_bits(j));
        Case::widened(rotation.apply(sin, cos), format!("sin({j} * pi / 16 + X)"), pieces)
    };
    let mut cases = vec![
        case(0, 0.0, 0.0, cover::<T>([-angle, angle], true)),
        case(0, 0.0, 1.0, around_zero([-angle, angle], FAR_GAP, 1e-3)),
        case(0, angle_low, 0.0, around_zero([-angle, angle], angle_gap, 1e-3)),
    ];
    cases.extend((1..16).map(|j| case(j, angle_low, 1.0, vec![[-angle, angle]])));
    cases
}

fn atan_cases<T: Float>() -> Vec<Case> {
    let [slopes, heads, rests] = &constants::<Symbol<T>>().atan_table.0;
    let u = unit::<Symbol<T>>();
    let case = |j: usize| {
        // The ratio lies between 2/3 and 3/2 of its slope, and is at most 3/16 for the slope zero.
        let c = slopes[j].widen();
        let ratios = if c == 0.0 { [0.0, 0.1875] } else { [c / 1.5, (c * 1.5).min(1.0)] };
        let [least, most] = ratios.map(|ratio| (ratio - c) / (1.0 + ratio * c) * 1.0001);
        let (start, mirrored) =
            [("0", false), ("pi / 2", true), ("pi", true), ("pi / 2", false)][j / 4];
        let (sign, range) = if mirrored { ("-", [-most, -least]) } else { ("+", [least, most]) };
        let t = Symbol::<T>::argument([3.01 * u, 0.0], [32.0 * u * u, 0.0]);
        let base = Pair { hi: Symbol::splat(heads[j]), lo: Symbol::splat(rests[j]) };
        let function = format!("{start} {sign} atan({c}) + atan(X)");
        Case::widened(atan::add_atan(base, t), function, cover::<T>(range, j == 3))
    };
    (0..16).map(case).collect()
}

fn asin_cases<T: Float>() -> Vec<Case> {
    let u = unit::<Symbol<T>>();
    let case = |(quarters, factor): (f64, f64)| {
        let (s, square) = if factor.abs() == 2.0 {
            (Symbol::<T>::argument([1.02 * u, 0.0], [u / 63.0, 0.0]), Symbol::exact_square())
        } else {
            let s = Symbol::argument(NONE, NONE);
            (s, s.hi * s.hi)
        };
        let value = asin::assemble(Symbol::constant(quarters), Symbol::constant(factor), s, square);
        let function = format!("{quarters} * pi / 2 + ({factor}) * asin(X)");
        let pieces = match (quarters, factor) {
            // Unless `x` is 1 and every step exact, `s² = (1 - x) / 2` is at least `u / 2`.
            (0.0, 2.0) => toward_zero(0.5, u.sqrt() * 0.7, 0.25),
            _ => cover::<T>([0.0, 0.5], quarters == 0.0),
        };
        Case::widened(value, function, pieces)
    };
    // Negating both numbers negates every step.
    [(0.0, 1.0), (1.0, -2.0), (1.0, -1.0), (1.0, 1.0), (0.0, 2.0), (2.0, -2.0)].map(case).into()
}

/// Every kernel, with its claim for this type.
pub fn all<T: Float>() -> Vec<Kernel> {
    let kernel = |name, [single, double]: [f64; 2], low, cases| Kernel {
        name,
        claim: Claim { error: if T::BITS == 32 { single } else { double }, low },
        cases,
    };
    let hyperbolic = |sign: f64| {
        move |reduced: exp::Reduced<Symbol<T>>, inverse: Symbol<T>| {
            let weight = inverse * inverse * Symbol::constant(sign);
            hyperbolic::combine(reduced.rising(), reduced.falling(), weight)
        }
    };
    let exp_m1 = |reduced: exp::Reduced<_>, inverse| exp::scaled_exp_m1(reduced.rising(), inverse);
    let exp_p1 = |reduced: exp::Reduced<_>, inverse| hyperbolic::plus(reduced.rising(), inverse);
    vec![
        kernel("exp", [0.04, 0.04], 0.023, exp_cases::<T>()),
        kernel(
            "exp_m1",
            [0.06, 0.06],
            0.013,
            near_one_cases::<T>(-16..16, ("expm1", true), exp_m1),
        ),
        kernel(
            "exp_p1",
            [0.003, 0.003],
            0.001,
            near_one_cases::<T>(0..16, ("1 + exp", false), exp_p1),
        ),
        kernel(
            "sinh",
            [0.05, 0.05],
            0.003,
            near_one_cases(0..16, ("2 * sinh", true), hyperbolic(-1.0)),
        ),
        kernel(
            "cosh",
            [0.003, 0.003],
            0.001,
            near_one_cases(0..16, ("2 * cosh", false), hyperbolic(1.0)),
        ),
        kernel("ln", [0.06, 0.06], 0.013, log_cases::<T>(Log::Plain)),
        kernel("ln_of_pair", [0.1, 0.1], 0.013, log_cases::<T>(Log::OfPair)),
        kernel("precise_ln", [0.002, 0.00025], 1e-4, log_cases::<T>(Log::Precise)),
        kernel("sin", [0.09, 0.09], 0.013, sin_cases::<T>()),
        kernel("atan", [0.12, 0.12], 0.013, atan_cases::<T>()),
        kernel("asin", [0.4, 0.4], 0.095, asin_cases::<T>()),
    ]
}
