//! Judging results, and counting them by operation.

use crate::functions::allowed_floats;
use crate::itl::{Value, Vector};
use interval_core::Interval;
use interval_core::testing::check_tight;
use std::collections::BTreeMap;

/// The operations that the manual lists as not offered. Any other that does not run has failed.
const NOT_OFFERED: &[&str] = &[
    "acot",
    "acoth",
    "cot",
    "coth",
    "csc",
    "csch",
    "sec",
    "sech",
    "dot_nearest",
    "sum_abs_nearest",
    "sum_nearest",
    "sum_sqr_nearest",
];

fn agrees(vector: &Vector, result: &Value, expected: &Value) -> bool {
    let close = |result: Interval, expected: Interval| {
        let floats = allowed_floats(&vector.name, vector.integer());
        check_tight((), expected, result, floats).is_ok()
    };
    match (result, expected) {
        (Value::Bare(x), Value::Bare(y)) => close(*x, *y),
        (Value::Decorated(x), Value::Decorated(y)) => {
            x.decoration() == y.decoration() && close(x.interval(), y.interval())
        }
        (Value::Number(x), Value::Number(y)) => {
            x.to_bits() == y.to_bits() || (x.is_nan() && y.is_nan())
        }
        _ => result == expected,
    }
}

#[derive(Default)]
struct Counts {
    passed: usize,
    failed: usize,
    not_offered: usize,
}

/// Prints the counts for these vectors and our results, and fails unless some ran and all passed.
pub fn judge<'a>(
    title: &str,
    outcomes: impl IntoIterator<Item = (&'a Vector, Option<Vec<Value>>)>,
) {
    let mut rows = BTreeMap::<&str, Counts>::new();
    let mut text = format!("\n{title}\n");
    for (vector, results) in outcomes {
        let counts = rows.entry(&vector.name).or_default();
        match results {
            None if NOT_OFFERED.contains(&vector.name.as_str()) => counts.not_offered += 1,
            Some(results)
                if results.len() == vector.expected.len()
                    && results.iter().zip(&vector.expected).all(|(x, y)| agrees(vector, x, y)) =>
            {
                counts.passed += 1;
            }
            _ => {
                counts.failed += 1;
                text += &format!("FAILED {}\n   got {results:?}\n", vector.source);
            }
        }
    }
    let sum = |count: fn(&Counts) -> usize| rows.values().map(count).sum();
    let total = Counts {
        passed: sum(|c| c.passed),
        failed: sum(|c| c.failed),
        not_offered: sum(|c| c.not_offered),
    };
    text += "operation          passed  failed  not offered\n";
    for (name, Counts { passed, failed, not_offered }) in rows.iter().chain([(&"total", &total)]) {
        text += &format!("{name:17}{passed:8}{failed:8}{not_offered:13}\n");
    }
    print!("{text}");
    assert!(total.passed > 0, "{title}: no vector ran");
    assert_eq!(total.failed, 0, "{title}: vectors failed");
}
