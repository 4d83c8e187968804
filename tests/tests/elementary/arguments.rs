//! Arguments at which elementary functions go wrong.

use crate::reference::WIDE;
use interval_core::{Float, Interval, testing};
use proptest::prelude::*;
use rug::Float as Big;
use rug::float::Constant;
use std::f64::consts::{LN_2, LOG10_2, PI};

/// `steps` floats away from `x`, and finite.
fn beside<T: Float>((x, steps): (f64, i32)) -> T {
    let step = if steps < 0 { T::next_down } else { T::next_up };
    (0..steps.abs()).fold(T::nearest(x), |x, _| step(x)).clamp(-T::MAX, T::MAX)
}

/// For each exponent, the float nearest to a multiple of π/2 that a continued fraction finds.
pub fn near_right_angles<T: Float>() -> Vec<f64> {
    let nearest = |exponent: i32| {
        let last_place = exponent + 1 - T::PRECISION as i32;
        let mut rest = (Big::with_val(2 * WIDE, Constant::Pi).recip() << (last_place + 1)).fract();
        let (mut earlier, mut significand) = (0.0, 1.0);
        loop {
            rest.recip_mut();
            let next = rest.clone().trunc().to_f64() * significand + earlier;
            if next >= f64::power_of_two(T::PRECISION as i32) {
                return significand * f64::power_of_two(last_place);
            }
            (earlier, significand, rest) = (significand, next, rest.fract());
        }
    };
    (1..=T::MAX_EXPONENT).map(nearest).collect()
}

/// Floats beside the edges of tables, of ranges and of the ways to reduce an argument.
fn boundary<T: Float>() -> impl Strategy<Value = T> + Clone {
    let (top, precision) = (T::MAX_EXPONENT, T::PRECISION as i32);
    let range_ends = [top + 1, top + 2, top - 1, top + precision - 2, top + precision - 1];
    let exponent = prop_oneof![-8..8, -precision - 4..precision + 4, 1 - top..=top];
    let centre = prop_oneof![
        (0..40).prop_map(|k| f64::from(k) * LN_2 / 32.0),
        (0..32 * (top + precision)).prop_map(|k| f64::from(k) * LN_2 / 32.0),
        (0..130).prop_map(|k| f64::from(k) * PI / 32.0),
        (0..1 << 18).prop_map(|k| f64::from(k) * PI / 2.0),
        (0..200).prop_map(|k| f64::from(k) / 32.0),
        (0..40).prop_map(|k| 10f64.powi(k)),
        (64..128, exponent.clone()).prop_map(|(m, e)| f64::from(m) / 64.0 * f64::power_of_two(e)),
        exponent.prop_map(f64::power_of_two),
        (-1.0..1.0, 0..precision).prop_map(|(t, e): (f64, _)| 1.0 + t * f64::power_of_two(-e)),
        prop::sample::select(near_right_angles::<T>()),
        (
            prop::sample::select(range_ends.to_vec()),
            prop::sample::select(&[1.0, LN_2, LOG10_2][..])
        )
            .prop_map(|(power, unit)| f64::from(power) * unit),
    ];
    ((centre, -3..=3).prop_map(beside::<T>), any::<bool>())
        .prop_map(|(x, negative)| if negative { -x } else { x })
}

/// Finite floats: edge cases, boundaries, and ordinary ones at several scales.
pub fn point<T: Float>() -> impl Strategy<Value = T> + Clone {
    let scale = prop::sample::select(&[0.05, 1.0, 1.0, 10.0, 100.0, 750.0, 2e4][..]);
    let ordinary = (-1.0..1.0, scale).prop_map(|(t, scale): (f64, f64)| T::nearest(t * scale));
    prop_oneof![testing::float(), boundary(), ordinary]
}

/// Intervals of every kind, some of them just under or over a period wide.
pub fn interval<T: Float>() -> impl Strategy<Value = Interval<T>> + Clone {
    let width = prop_oneof![0.0..8.0, prop::sample::select(&[1.0, 2.0, PI, 2.0 * PI][..])];
    let between = |a: T, b: T| Interval::point(a).hull(Interval::point(b));
    prop_oneof![
        testing::interval(),
        point().prop_map(Interval::point),
        (point(), point()).prop_map(move |(a, b)| between(a, b)),
        (point::<T>(), width, -2..=2)
            .prop_map(move |(a, width, steps)| between(a, beside((a.widen() + width, steps)))),
    ]
}

/// Exponents and degrees of roots.
pub fn integer() -> impl Strategy<Value = i32> + Clone {
    let extremes = prop::sample::select(&[i32::MIN, i32::MIN + 1, i32::MAX, (1 << 24) + 1][..]);
    prop_oneof![6 => -24..=24, 2 => -1100..=1100, 1 => any::<i32>(), 1 => extremes]
}
