//! One suite, run on every backend and in both types.

mod allocation;
#[cfg(feature = "oracles")]
mod arithmetic;
mod assembly;
mod columns;
mod edge_cases;
mod errors;
#[cfg(feature = "cuda")]
mod gpu;
mod operations;
mod parser;
mod programs;
mod reductions;

use interval_core::testing::{config, interval};
use interval_core::{Float, Interval};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{TestCaseResult, TestRunner};

/// Runs a property on `cases` seeded draws.
fn check<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value) -> TestCaseResult) {
    let cases = if cfg!(miri) { 1 } else { cases };
    if let Err(failure) = TestRunner::new(config(cases)).run(&strategy, property) {
        // The reason names the row, so the rest of the batch is left out.
        panic!("{}", failure.to_string().split("minimal failing input").next().unwrap());
    }
}

/// Up to `most` rows of three operands; the lengths fall on both sides of packs and blocks.
fn rows<S: Strategy + Clone>(element: S, most: usize) -> impl Strategy<Value = Vec<[S::Value; 3]>> {
    vec([element.clone(), element.clone(), element], 0..if cfg!(miri) { 4 } else { most })
}

fn columns<V: Copy>(rows: &[[V; 3]]) -> [Vec<V>; 3] {
    [0, 1, 2].map(|index| rows.iter().map(|row| row[index]).collect())
}

/// Seeded intervals from the kit, edge cases included.
fn awkward<T: Float>(count: usize) -> Vec<Interval<T>> {
    vec(interval(), count).new_tree(&mut TestRunner::new(config(1))).unwrap().current()
}

fn span<T: Float>(lo: f64, hi: f64) -> Interval<T> {
    Interval::new(lo, hi).unwrap().cast()
}

fn ordinary<T: Float>(count: usize, seed: u64) -> Vec<Interval<T>> {
    interval_host::sample_rows(span(-3.0, 4.0), count, seed).unwrap()
}

/// A large size, or a small one for the interpreter.
const fn sized(rows: usize) -> usize {
    if cfg!(miri) && rows > 70 { 70 } else { rows }
}
