//! Inputs of the kinds on which interval libraries have failed. `data/edge-cases.tsv` has the
//! tightest results, from MPFR.

use crate::{check, span};
use interval_core::testing::{check_tight, non_empty_interval};
use interval_core::{Float, Interval, Op};
use interval_host::{Engine, Program};
use proptest::prelude::*;

/// The floats by which each bound of an expression with one operation may exceed the tightest.
fn allowance(expression: &str) -> u64 {
    let exponent =
        expression.split_once('^').map(|(_, n)| n.parse::<i64>().unwrap().unsigned_abs());
    let function = expression.split_once('(').and_then(|(name, _)| Op::from_name(name));
    match exponent {
        Some(2) if !expression.contains('-') => 0,
        Some(n @ ..=16) => 2 * n,
        Some(_) => 1,
        None => u64::from(
            function.is_some_and(|op| op.class() == interval_core::engine::Class::Elementary),
        ),
    }
}

fn table<T: Float>(engine: &Engine) {
    let rows = include_str!("../../data/edge-cases.tsv")
        .lines()
        .map(|line| line.split('\t').collect::<Vec<_>>());
    let rows: Vec<_> = rows.filter(|row| row[2] == std::any::type_name::<T>()).collect();
    assert!(rows.len() > 20);
    for row in rows {
        let program = Program::<T>::parse(row[3]).unwrap();
        let named = row[4].split(';').filter_map(|input| input.split_once('='));
        let inputs = program
            .bind(named.map(|(name, value)| (name, value.parse::<Interval<T>>().unwrap().into())))
            .unwrap();
        let result = engine.eval(&program, &inputs).unwrap()[0][0];
        check_tight(&row, row[5].parse().unwrap(), result, allowance(row[3])).unwrap();
    }
}

fn rounding_to_integers<T: Float>(engine: &Engine) {
    let (under_half, odd) =
        (T::nearest(0.5).next_down(), T::power_of_two(T::PRECISION as i32 - 1).next_up());
    let points = [under_half, -under_half, T::nearest(2.5), T::nearest(-0.5), odd, T::MAX];
    let outputs = engine
        .eval(
            &Program::<T>::parse("round(x); roundeven(x)").unwrap(),
            &[(&points.map(Interval::point)).into()],
        )
        .unwrap();
    let expected = [[0.0, 0.0, 3.0, -1.0], [0.0, 0.0, 2.0, 0.0]];
    for (output, expected) in outputs.iter().zip(expected) {
        assert_eq!(output[..4], expected.map(|value| span(value, value)));
        assert_eq!(output[4..], [odd, T::MAX].map(Interval::point));
    }
}

interval_tests::on_every_backend!(table, rounding_to_integers);

#[test]
fn midpoint_and_radius_at_the_extremes() {
    let parse = |text: &str| text.parse::<Interval>().unwrap();
    assert_eq!(parse("[-0x1.8p1023, -0x1p1023]").mid(), parse("-0x1.4p1023").sup());
    assert_eq!(parse("[-0x1p-100, 0x1p100]").rad(), parse("0x1.0000000000001p99").sup());
}

fn halves_are_smaller<T: Float>() {
    check(10_000, non_empty_interval::<T>(), |x| {
        let (low, high) = x.bisect();
        prop_assert_eq!((low.hull(high), low.sup()), (x, high.inf()));
        prop_assert_eq!(low != x && high != x, x.inf().next_up() < x.sup());
        Ok(())
    });
}

#[test]
fn bisection_shrinks_whenever_it_can() {
    halves_are_smaller::<f32>();
    halves_are_smaller::<f64>();
}

#[test]
fn an_empty_intersection_stays_empty() {
    let (empty, other) = (span::<f64>(0.0, 1.0).intersection(span(2.0, 3.0)), span(0.0, 1.0));
    for (op, n) in crate::operations::cases().filter(|(op, _)| op.name().is_some()) {
        for position in 0..op.arity() {
            let mut operands = vec![other; op.arity()];
            operands[position] = empty;
            assert_eq!(op.apply(&operands, n), Some(Interval::EMPTY), "{op:?}");
        }
    }
}

#[test]
fn the_compiler_folds_constants_with_the_same_rounding() {
    let third = Interval::point(1.0f64) / 3.0;
    assert_eq!((third.inf(), third.sup()), (1.0 / 3.0, (1.0f64 / 3.0).next_up()));
    let sum = Interval::point(1.0f64) + 1e-30;
    assert_eq!((sum.inf(), sum.sup()), (1.0, 1.0f64.next_up()));
}
