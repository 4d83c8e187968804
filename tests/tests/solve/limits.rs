//! Searches that are cut short, and problems that are refused.

use crate::{exact, holds, problem};
use interval_solve::{
    Engine, Interval, MAX_UNKNOWNS, Outcome, Program, Progress, Real, Solver, Status,
};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Runs `check` under each kind of limit, with the outcome that it should give.
fn under_each_limit(check: impl Fn(Solver<'_>, Outcome)) {
    let (engine, stop) = (Engine::auto(), AtomicBool::new(false));
    let solver = Solver::new(&engine);
    let stop_soon = |progress: Progress| stop.store(progress.examined > 100, Ordering::Relaxed);
    check(solver.interrupt(&stop).progress(&stop_soon), Outcome::Interrupted);
    check(solver.time_limit(Duration::ZERO), Outcome::TimeLimit);
    check(solver.time_limit(Duration::from_millis(20)).box_limit(u64::MAX), Outcome::TimeLimit);
    check(solver.memory_limit(0), Outcome::MemoryLimit);
    check(solver.memory_limit(3000), Outcome::MemoryLimit);
    check(solver.box_limit(1000), Outcome::BoxLimit);
}

#[test]
fn an_incomplete_answer_holds_every_root() {
    // A circle of roots, and one apart.
    let text = "let c = x^2 + y^2 - 25; c*(x - 9); c*(y - 8)";
    let (program, domain) = problem::<f64>(text, "x=[-10,10];y=[-10,10]");
    under_each_limit(|solver, outcome| {
        let answer = solver.roots(&program, &domain).unwrap();
        assert_eq!(answer.outcome, outcome);
        for point in [[9.0, 8.0], [3.0, 4.0], [-5.0, 0.0], [4.0, -3.0], [0.0, 5.0]] {
            assert!(answer.roots.iter().any(|root| holds(&root.sides, &point)), "{answer:?}");
        }
        let mut unique = answer.roots.iter().filter(|root| root.status == Status::Unique);
        assert!(unique.all(|root| holds(&root.sides, &[9.0, 8.0])));
    });
}

#[test]
fn an_incomplete_answer_holds_the_minimum() {
    let text = "let s = x^2 + y^2 + z^2 + w^2; s^2 - 50*s";
    let (program, domain) = problem::<f64>(text, "x=[-9,9];y=[-9,9];z=[-9,9];w=[-9,9]");
    under_each_limit(|solver, outcome| {
        let answer = solver.minimize(&program, &domain).unwrap();
        assert!(answer.outcome == outcome && answer.minimum.contains(-625.0), "{answer:?}");
        for point in [[3.0, 4.0, 0.0, 0.0], [0.0, 0.0, 0.0, -5.0], [-2.0, 1.0, 2.0, 4.0]] {
            assert!(answer.minimizers.iter().any(|sides| holds(sides, &point)), "{answer:?}");
        }
    });
    let engine = Engine::auto();
    let answer = Solver::new(&engine)
        .time_limit(Duration::from_millis(20))
        .range(&program, &domain)
        .unwrap();
    assert!(
        answer.outcome == Outcome::TimeLimit && exact("[-625, 88776]").subset(answer.ranges[0])
    );
}

#[test]
fn an_incomplete_family_holds_every_root() {
    let (engine, stop) = (Engine::auto(), AtomicBool::new(false));
    let stop_soon = |progress: Progress| stop.store(progress.examined > 300, Ordering::Relaxed);
    let solver = Solver::new(&engine).interrupt(&stop).progress(&stop_soon);
    let column = Vec::from_iter((0..100).map(|row| Interval::point(f64::from(row))));
    let equation = Program::parse("sinpi(x) * (x - p - 0.5)").unwrap();
    let answer = solver.family(&equation).unwrap().roots(exact("[0, 100]"), &[&column]).unwrap();
    assert_eq!(answer.outcome, Outcome::Interrupted);
    for (roots, p) in answer.iter().zip(column) {
        let mut expected = (0..=100).map(f64::from).chain([p.inf() + 0.5]);
        assert!(expected.all(|x| roots.iter().any(|root| root.interval.contains(x))));
    }
}

#[test]
fn bad_problems_are_named() {
    let engine = Engine::auto();
    let (solver, unit) = (Solver::new(&engine), exact::<f64>("[0, 1]"));
    let parse = |text: &str| Program::<f64>::parse(text).unwrap();
    let large = Vec::from_iter((0..=MAX_UNKNOWNS).map(|i| format!("x{i}"))).join(";");
    let of_sets = Program::trace(["x"], |[x]| vec![x.midpoint()]).unwrap();
    let mut family = solver.family(&parse("x - a*b")).unwrap();
    for (error, cause) in [
        (solver.roots(&parse("x + y"), &[unit; 2]).err(), "as many equations as unknowns"),
        (solver.roots(&parse("x"), &[unit; 2]).err(), "sides of the domain"),
        (solver.roots(&parse("x"), &[Interval::ENTIRE]).err(), "`x` must be bounded"),
        (solver.roots(&parse(&large), &[unit; MAX_UNKNOWNS + 1]).err(), "too many variables"),
        (solver.roots(&of_sets, &[unit]).err(), "`midpoint`"),
        (solver.tolerance(f64::NAN).roots(&parse("x"), &[unit]).err(), "tolerance"),
        (solver.minimize(&parse("x; x"), &[unit]).err(), "expected 1 expression"),
        (solver.minimize(&parse("x"), &[Interval::EMPTY]).err(), "not empty"),
        (solver.relative_tolerance(-1.0).range(&parse("x"), &[unit]).err(), "tolerance"),
        (solver.family(&parse("x")).err(), "at least one parameter"),
        (family.roots(unit, &[&[unit]]).err(), "columns of parameters"),
        (family.roots(unit, &[&[unit], &[unit; 2]]).err(), "parameter `b` has 2 rows"),
    ] {
        let message = error.expect(cause).to_string();
        assert!(message.contains(cause), "{message}");
    }
}
