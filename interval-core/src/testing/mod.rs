//! Strategies and assertions for property tests with [`proptest`] (feature `proptest`).
//!
//! The strategies favour the values that break numerical code (zeros of both signs, subnormals,
//! the edge of overflow, infinite bounds, the empty set) and shrink toward small integers. The
//! assertions return a failure for `?` to pass on, which shows the input, the value and the
//! enclosure.
//!
//! ```
//! use interval_core::{Interval, testing};
//! use proptest::proptest;
//!
//! proptest!(testing::config(256), |(x in testing::float::<f32>())| {
//!     let reference = Interval::point(f64::from(x)).abs().sqrt();
//!     testing::check_near(x, x.abs().sqrt(), reference, 0)?;
//! });
//! ```

mod assertions;
mod strategies;

pub use assertions::{check_contains, check_encloses, check_near, check_tight, floats_between};
use proptest::test_runner::{Config, RngSeed};
pub use strategies::{
    common_interval, decorated, float, interval, interval_with_point, non_empty_interval, point_in,
    sub_interval,
};

/// A configuration that runs the same `cases` cases every time and writes no files.
/// `PROPTEST_RNG_SEED` chooses other cases.
pub fn config(cases: u32) -> Config {
    let mut config = Config { cases, failure_persistence: None, ..Config::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1788);
    }
    config
}

/// The position of a float that is not a NaN among all floats, counted from zero.
fn rank<T: crate::Float>(value: T) -> i64 {
    let magnitude = value.abs().encoding() as i64;
    if value < T::ZERO { -magnitude } else { magnitude }
}
