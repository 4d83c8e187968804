//! Checks on values and enclosures. `input` is whatever a failure should show as their origin.

use super::rank;
use crate::{Float, Interval};
use core::fmt::{Arguments, Debug};
use proptest::test_runner::{TestCaseError, TestCaseResult};
use std::format;

/// How many steps from one float to the next lead from `a` to `b`. The zeros count as one float,
/// an infinity follows the largest finite value, and a NaN is `u64::MAX` from everything.
pub fn floats_between<T: Float>(a: T, b: T) -> u64 {
    if a.is_nan() || b.is_nan() { u64::MAX } else { rank(a).abs_diff(rank(b)) }
}

#[track_caller]
fn require<T: Float>(
    holds: bool,
    fault: Arguments,
    input: impl Debug,
    value: Arguments,
    enclosure: Interval<T>,
) -> TestCaseResult {
    if holds {
        return Ok(());
    }
    let place = core::panic::Location::caller();
    Err(TestCaseError::fail(format!(
        "{fault} at {place}\n      input: {input:?}\n  {value}\n  enclosure: {enclosure} = {enclosure:x}\n"
    )))
}

/// Fails unless `enclosure` contains `value`.
#[track_caller]
pub fn check_contains<T: Float>(
    input: impl Debug,
    value: T,
    enclosure: Interval<T>,
) -> TestCaseResult {
    let fault = format_args!("the value is outside the enclosure");
    require(
        enclosure.contains(value),
        fault,
        input,
        format_args!("    value: {value:?}"),
        enclosure,
    )
}

/// Fails unless `value` is at most `floats` floats of its own type outside `enclosure`, which is
/// first rounded outward to that type. With a narrow enclosure, zero floats asks for faithful
/// rounding. A NaN is right exactly when the enclosure is empty.
#[track_caller]
pub fn check_near<U: Float, T: Float>(
    input: impl Debug,
    value: U,
    enclosure: Interval<T>,
    floats: u64,
) -> TestCaseResult {
    let Interval { lo, hi } = enclosure.cast::<U>();
    let shown = format_args!("    value: {value:?}");
    if value.is_nan() || enclosure.is_empty() {
        let fault = format_args!("only one of the value and the enclosure is undefined");
        return require(value.is_nan() && enclosure.is_empty(), fault, input, shown, enclosure);
    }
    let distance = floats_between(value, value.clamp(lo, hi));
    let fault = format_args!("the value is {distance} floats outside the enclosure, over {floats}");
    require(distance <= floats, fault, input, shown, enclosure)
}

/// Fails unless `enclosure` contains every point of `expected`.
#[track_caller]
pub fn check_encloses<T: Float>(
    input: impl Debug,
    expected: Interval<T>,
    enclosure: Interval<T>,
) -> TestCaseResult {
    let fault = format_args!("the enclosure misses expected points");
    let shown = format_args!(" expected: {expected} = {expected:x}");
    require(expected.subset(enclosure), fault, input, shown, enclosure)
}

/// Fails unless `enclosure` contains `tightest`, and each of its bounds is at most `floats` floats
/// further out. Zero floats asks for equality, and only the empty set is close to the empty set.
#[track_caller]
pub fn check_tight<T: Float>(
    input: impl Debug,
    tightest: Interval<T>,
    enclosure: Interval<T>,
    floats: u64,
) -> TestCaseResult {
    check_encloses(&input, tightest, enclosure)?;
    let excess =
        floats_between(tightest.lo, enclosure.lo).max(floats_between(tightest.hi, enclosure.hi));
    let fault = format_args!("a bound is {excess} floats beyond the tightest, over {floats}");
    let shown = format_args!(" tightest: {tightest} = {tightest:x}");
    require(enclosure.is_empty() || excess <= floats, fault, input, shown, enclosure)
}
