//! Minima and ranges on which solvers are known to stumble.

use crate::{exact, holds, problem};
use interval_solve::{Engine, Float, Interval, Outcome, Solver};
use interval_tests::on_every_backend;

on_every_backend!(kinks_and_jumps, boundaries, ranges);

const TOLERANCE: f64 = 1e-4;

#[track_caller]
fn check<T: Float>(engine: &Engine, function: &str, domain: &str, minimum: &str, at: &[&[f64]]) {
    let (program, domain) = problem::<T>(function, domain);
    let answer = Solver::new(engine).tolerance(TOLERANCE).minimize(&program, &domain).unwrap();
    let tight = answer.outcome.is_complete() && answer.minimum.width().widen() <= TOLERANCE;
    assert!(tight && exact::<T>(minimum).subset(answer.minimum), "{function}: {answer:?}");
    let agree = answer.minimizers.iter().zip(at).all(|(sides, point)| {
        holds(sides, point) && sides.iter().all(|side| side.width().widen() < 0.1)
    });
    assert!(agree && answer.minimizers.len() == at.len(), "{function}: {answer:?}");
}

fn kinks_and_jumps<T: Float>(engine: &Engine) {
    check::<T>(engine, "2 + abs(x) + y^2", "x=[-3,3];y=[-3,3]", "2", &[&[0.0, 0.0]]);
    check::<T>(engine, "max(x - 1, 2 - 2*x) + x/2", "x=[-3,3]", "0.5", &[&[1.0]]);
    check::<T>(engine, "x - 2*floor(x)", "x=[0,2.5]", "-2", &[&[2.0]]);
    // The function rises from where it begins to be defined.
    check::<T>(engine, "sqrt(x) + x + (y - 1)^2", "x=[-1,2];y=[-2,2]", "0", &[&[0.0, 1.0]]);
}

fn boundaries<T: Float>(engine: &Engine) {
    check::<T>(engine, "x*y", "x=[-1,1];y=[-1,1]", "-1", &[&[-1.0, 1.0], &[1.0, -1.0]]);
    check::<T>(engine, "x^2 - x*y + y", "x=[-1,4];y=[3,5]", "-1.25", &[&[2.5, 5.0]]);
    check::<T>(engine, "x - y", "x=[0.1,1];y=[0,0.7]", "-0.6", &[&[0.1, 0.7]]);
    check::<T>(engine, "x + y^2", "x=[0.1,0.1];y=[-1,1]", "0.1", &[&[0.1, 0.0]]);
}

fn ranges<T: Float>(engine: &Engine) {
    let solver = Solver::new(engine).tolerance(TOLERANCE);
    let (program, domain) = problem::<T>("x - x^2; x*y - x; sqrt(y - 3); 7", "x=[0,1];y=[-1,2]");
    let answer = solver.range(&program, &domain).unwrap();
    assert!(answer.outcome.is_complete());
    let slack = Interval::new(-TOLERANCE, TOLERANCE).unwrap();
    for (range, expected) in answer.ranges.iter().zip(["[0,0.25]", "[-2,1]", "[empty]", "7"]) {
        let (range, expected) = (range.cast::<f64>(), exact::<f64>(expected));
        assert!(expected.subset(range) && range.subset(expected + slack), "{range} {expected}");
    }
}

#[test]
fn poles_leave_a_range_unbounded_and_unresolved() {
    let engine = Engine::auto();
    for (function, domain) in [("1/x", "x=[-1,2]"), ("1/(x + y - 0.3)", "x=[-1,2];y=[0,1]")] {
        let (program, domain) = problem::<f64>(function, domain);
        let answer = Solver::new(&engine).range(&program, &domain).unwrap();
        assert_eq!((answer.outcome, answer.ranges[0]), (Outcome::Unresolved, Interval::ENTIRE));
    }
}

#[test]
fn a_function_that_is_nowhere_defined_has_no_minimum() {
    let (program, domain) = problem::<f64>("log(x - x^2 - 1)", "x=[-3,3]");
    let answer = Solver::new(&Engine::auto()).minimize(&program, &domain).unwrap();
    assert!(answer.outcome.is_complete() && answer.minimum.is_empty());
    assert!(answer.minimizers.is_empty());
}

#[test]
fn a_tolerance_below_the_rounding_errors_ends_unresolved() {
    let (program, domain) = problem::<f32>("x^4 - 3.1*x^2 + x*y + y^2", "x=[-3,3];y=[-3,3]");
    let answer = Solver::new(&Engine::auto()).tolerance(0.0).minimize(&program, &domain).unwrap();
    assert_eq!(answer.outcome, Outcome::Unresolved);
    assert!(exact::<f32>("-2.805625").subset(answer.minimum) && answer.minimum.width() < 1e-4);
}

/// Bounding the parts alone must keep every minimiser, whether or not they share variables.
#[test]
fn long_sums() {
    let sides = |n| Vec::from_iter((0..n).map(|i| format!("x{i}=[-5,5]"))).join(";");
    let quartic = |i| format!("(x{i}^4 - 8*x{i}^3/3 - 6*x{i}^2)/2");
    let apart = Vec::from_iter((0..12).map(quartic)).join("+");
    let chained =
        Vec::from_iter((0..7).map(|i| format!("{} + (x{i} - x{})^2", quartic(i), (i + 1) % 7)));
    for (function, count) in [(apart, 12), (chained.join("+"), 7)] {
        let (program, domain) = problem::<f64>(&function, &sides(count));
        let answer = Solver::new(&Engine::auto()).minimize(&program, &domain).unwrap();
        assert!(answer.outcome.is_complete() && answer.examined > 1 << 14, "{answer:?}");
        assert!(answer.minimum.contains(-22.5 * count as f64), "{answer:?}");
        assert!(answer.minimizers.len() == 1 && holds(&answer.minimizers[0], &vec![3.0; count]));
    }
}
