//! The solvers, and the transformations of programs that they rest on.

mod extremes;
mod limits;
mod planted;
mod roots;
mod transformations;
mod workloads;

use interval_solve::{Float, Interval, Program, Side};

/// A program and its domain, from an expression and sides such as `x=[0,1];y=[2,3]`.
fn problem<T: Float>(expression: &str, domain: &str) -> (Program<T>, Vec<Side<T>>) {
    let side = |text: &str| {
        let (name, bounds) = text.split_once('=').unwrap();
        let (lo, hi) = bounds.trim_matches(['[', ']']).split_once(',').unwrap();
        (name.to_owned(), Side::between(exact(lo), exact(hi)))
    };
    let (names, sides): (Vec<_>, _) = domain.split(';').map(side).unzip();
    (Program::parse_with_inputs(expression, &names).unwrap(), sides)
}

/// The tightest interval around a number or a literal.
fn exact<T: Float>(text: &str) -> Interval<T> {
    text.parse().unwrap()
}

/// Whether `sides` hold `point`.
fn holds<T: Float>(sides: &[Interval<T>], point: &[f64]) -> bool {
    sides.iter().zip(point).all(|(side, &x)| side.cast::<f64>().contains(x))
}
