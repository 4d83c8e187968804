//! Random floats and intervals. In each union, shrinking moves toward the first choice.

use super::rank;
use crate::{Decorated, Decoration, Float, Interval};
use core::ops::RangeInclusive;
use proptest::prelude::{Just, Strategy, any, prop_oneof};
use proptest::sample::select;
use std::vec;

/// The float `steps` above `value`, kept finite.
fn step<T: Float>(value: T, steps: i64) -> T {
    from_rank(rank(value).saturating_add(steps).clamp(-rank(T::MAX), rank(T::MAX)))
}

fn from_rank<T: Float>(rank: i64) -> T {
    let magnitude = T::from_encoding(rank.unsigned_abs());
    if rank < 0 { -magnitude } else { magnitude }
}

/// Positive floats with these exponents, where the least of all means a subnormal. They shrink to
/// the exponent nearest zero and to few significant bits.
fn with_exponent<T: Float>(exponents: RangeInclusive<i32>) -> impl Strategy<Value = T> + Clone {
    let places = T::PRECISION - 1;
    (exponents, any::<u64>(), 0..=3 * places).prop_map(move |(exponent, bits, kept)| {
        let fraction = (bits & !(u64::MAX >> kept.min(places))) >> (64 - places);
        T::from_encoding(((exponent + T::MAX_EXPONENT) as u64) << places | fraction)
    })
}

/// Finite floats of every kind.
pub fn float<T: Float>() -> impl Strategy<Value = T> + Clone {
    let (top, precision) = (T::MAX_EXPONENT, T::PRECISION as i32);
    // Where rounding to integers changes, and where squares and reciprocals leave the range.
    let powers =
        [0, -1, 1, precision - 1, precision, -precision, top / 2 + 1, -top / 2, 1 - top, top];
    let mut edges = vec![T::ZERO, T::MAX];
    edges.extend(powers.map(T::power_of_two));
    let magnitude = prop_oneof![
        3 => (0..=8).prop_map(|n| T::nearest(f64::from(n))),
        1 => Just(T::ZERO),
        1 => (0..=64).prop_map(|n| T::nearest(f64::from(n) / 4.0)),
        6 => with_exponent(-4..=4),
        2 => with_exponent(-precision - 8..=precision + 8),
        3 => (select(edges), -2..=2i64).prop_map(|(edge, steps)| step(edge, steps)),
        2 => with_exponent(-top..=top),
        1 => with_exponent(top - 2..=top),
        1 => with_exponent(-top..=precision - top),
        1 => (with_exponent::<T>(-top..=-top), 0..T::PRECISION)
            .prop_map(|(subnormal, shift)| T::from_encoding(subnormal.encoding() >> shift)),
    ];
    (magnitude, any::<bool>()).prop_map(|(x, negative): (T, _)| if negative { -x } else { x })
}

fn spanning<T: Float>((a, b): (T, T)) -> Interval<T> {
    if a <= b { Interval { lo: a, hi: b } } else { Interval { lo: b, hi: a } }
}

/// Bounded intervals that are not empty: points, a few floats wide, narrow and wide.
pub fn common_interval<T: Float>() -> impl Strategy<Value = Interval<T>> + Clone {
    let steps = (0..T::PRECISION + 2, 1..1i64 << 62).prop_map(|(bits, n)| 1 + n % (1 << bits));
    prop_oneof![
        1 => float().prop_map(Interval::point),
        5 => (float(), float()).prop_map(spanning),
        1 => (float(), -3..=3i64).prop_map(|(x, steps)| spanning((x, step(x, steps)))),
        2 => (float(), steps).prop_map(|(x, steps)| spanning((x, step(x, steps)))),
    ]
}

/// Intervals that are not empty, about one in six of them unbounded.
pub fn non_empty_interval<T: Float>() -> impl Strategy<Value = Interval<T>> + Clone {
    prop_oneof![
        25 => common_interval(),
        2 => float().prop_map(|lo| Interval { lo, hi: T::INFINITY }),
        2 => float().prop_map(|hi| Interval { lo: T::NEG_INFINITY, hi }),
        1 => Just(Interval::ENTIRE),
    ]
}

/// Intervals of every kind, about one in thirty of them empty.
pub fn interval<T: Float>() -> impl Strategy<Value = Interval<T>> + Clone {
    prop_oneof![29 => non_empty_interval(), 1 => Just(Interval::EMPTY)]
}

/// Decorated intervals of every kind, [`Decorated::NAI`] included.
pub fn decorated<T: Float>() -> impl Strategy<Value = Decorated<T>> + Clone {
    use Decoration::{Com, Dac, Def, Ill, Trv};
    let decoration =
        prop_oneof![20 => Just(Com), 9 => select(&[Dac, Def, Trv][..]), 1 => Just(Ill)];
    (interval(), decoration).prop_map(|(x, decoration)| Decorated::with_decoration(x, decoration))
}

/// Finite floats in `x`: its ends and their neighbours, points spread evenly by value and by
/// exponent, and edge cases.
///
/// # Panics
/// If `x` is empty.
pub fn point_in<T: Float>(x: Interval<T>) -> impl Strategy<Value = T> + Clone {
    assert!(!x.is_empty(), "the empty set has no points to draw");
    let (lo, hi) = (step(x.lo, 0), step(x.hi, 0));
    let between = move |t: f64| T::nearest(lo.widen() * (1.0 - t) + hi.widen() * t);
    prop_oneof![
        2 => float(),
        1 => (0..3i64).prop_map(move |steps| step(lo, steps)),
        1 => (0..3i64).prop_map(move |steps| step(hi, -steps)),
        3 => (0.0..1.0).prop_map(between),
        2 => (i128::from(rank(lo))..=rank(hi).into()).prop_map(|rank| from_rank(rank as i64)),
    ]
    .prop_map(move |point: T| point.clamp(lo, hi))
}

/// Intervals inside `x`, which are empty only if `x` is.
pub fn sub_interval<T: Float>(x: Interval<T>) -> impl Strategy<Value = Interval<T>> + Clone {
    let point = point_in(if x.is_empty() { Interval::ZERO } else { x });
    (point.clone(), point, 0..8).prop_map(move |(a, b, shape)| match shape {
        _ if x.is_empty() => x,
        6 => Interval { lo: x.lo, hi: b },
        7 => Interval { lo: a, hi: x.hi },
        _ => spanning((a, b)),
    })
}

/// An interval that is not empty, and a point of it.
pub fn interval_with_point<T: Float>() -> impl Strategy<Value = (Interval<T>, T)> + Clone {
    non_empty_interval().prop_flat_map(|x| (Just(x), point_in(x)))
}
