//! Checks two `f32` routines against rigorous `f64` enclosures, and catches the error in one.
//!
//! `cargo run -p interval-core --features proptest --example check_your_routine`

use interval_core::{Interval, testing};
use proptest::test_runner::{TestError, TestRunner};

/// The length of `(x, y)`, with a planted error: the squares overflow and underflow.
fn careless_length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

/// The length of `(x, y)`, scaled so that only a length beyond `f32` overflows.
fn careful_length(x: f32, y: f32) -> f32 {
    let (long, short) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
    if long == 0.0 { 0.0 } else { long * (1.0 + (short / long).powi(2)).sqrt() }
}

/// Whether `length` is always within two floats of the true length.
fn check(length: fn(f32, f32) -> f32) -> Result<(), TestError<(f32, f32)>> {
    let points = (testing::float::<f32>(), testing::float::<f32>());
    TestRunner::new(testing::config(10_000)).run(&points, |(x, y)| {
        let [wide_x, wide_y] = [x, y].map(|t| Interval::point(f64::from(t)));
        let reference = (wide_x.sqr() + wide_y.sqr()).sqrt();
        testing::check_near((x, y), length(x, y), reference, 2)
    })
}

fn main() {
    check(careful_length).expect("the careful routine is right");
    println!("careful_length: passed");
    let failure = check(careless_length).expect_err("the planted error is caught");
    println!("careless_length: {failure}");
}
