//! Arithmetic against inari, on every backend. For `f32`, inari's result is rounded outward.

use crate::{check, columns, rows};
use interval_core::testing::{check_tight, float, interval};
use interval_core::{Float, Interval, Op};
use interval_host::{Engine, Input};
use proptest::prelude::*;

type Reference = fn(inari::Interval, inari::Interval, inari::Interval) -> inari::Interval;

const TIGHTEST: &[(Op, Reference)] = &[
    (Op::Add, |x, y, _| x + y),
    (Op::Sub, |x, y, _| x - y),
    (Op::Mul, |x, y, _| x * y),
    (Op::Div, |x, y, _| x / y),
    (Op::Neg, |x, _, _| -x),
    (Op::Recip, |x, _, _| x.recip()),
    (Op::Sqr, |x, _, _| x.sqr()),
    (Op::Sqrt, |x, _, _| x.sqrt()),
    (Op::MulAdd, |x, y, z| x.mul_add(y, z)),
    (Op::Abs, |x, _, _| x.abs()),
    (Op::Min, |x, y, _| x.min(y)),
    (Op::Max, |x, y, _| x.max(y)),
    (Op::Sign, |x, _, _| x.sign()),
    (Op::Floor, |x, _, _| x.floor()),
    (Op::Ceil, |x, _, _| x.ceil()),
    (Op::Trunc, |x, _, _| x.trunc()),
    (Op::Round, |x, _, _| x.round()),
    (Op::RoundTiesEven, |x, _, _| x.round_ties_even()),
    (Op::Hull, |x, y, _| x.convex_hull(y)),
    (Op::Intersection, |x, y, _| x.intersection(y)),
];

fn theirs<T: Float>(x: Interval<T>) -> inari::Interval {
    x.cast::<f64>().into()
}

fn ours<T: Float>(x: inari::Interval) -> Interval<T> {
    Interval::<f64>::from(x).cast()
}

fn compare<T: Float>(
    engine: &Engine,
    rows: &[[Interval<T>; 3]],
    (op, n): (Op, i32),
    reference: impl Fn([inari::Interval; 3]) -> inari::Interval,
) -> Result<(), TestCaseError> {
    let (columns, mut results) = (columns(rows), vec![Interval::<T>::ENTIRE; rows.len()]);
    let inputs: Vec<Input<T>> = columns[..op.arity()].iter().map(Into::into).collect();
    engine.apply(op, n, &inputs, &mut results)?;
    for (row, result) in rows.iter().zip(results) {
        check_tight(
            (op, n, row),
            ours(reference(row.map(theirs))),
            result,
            2 * u64::from(n.unsigned_abs()),
        )?;
    }
    Ok(())
}

fn tightest<T: Float>(engine: &Engine) {
    check(100, rows(interval::<T>(), 600), |rows| {
        TIGHTEST.iter().try_for_each(|&(op, reference)| {
            compare(engine, &rows, (op, 0), |[x, y, z]| reference(x, y, z))
        })
    });
}

/// Where the product and the addend nearly cancel, the last bits of the product decide.
fn cancelling_mul_add<T: Float>(engine: &Engine) {
    check(30, rows(float::<T>(), 600), |floats| {
        let row = |&[x, y, z]: &[T; 3]| {
            [x, y, if z < T::ZERO { (-x * y).next_up() } else { -x * y }].map(Interval::point)
        };
        compare(
            engine,
            &floats.iter().map(row).collect::<Vec<_>>(),
            (Op::MulAdd, 0),
            |[x, y, z]| x.mul_add(y, z),
        )
    });
}

fn integer_powers<T: Float>(engine: &Engine) {
    check(4, rows(interval::<T>(), 400), |rows| {
        (-17..=17)
            .chain([-601, -40, 33, 600])
            .try_for_each(|n| compare(engine, &rows, (Op::Powi, n), |[x, ..]| x.powi(n)))
    });
}

interval_tests::on_every_backend!(tightest, cancelling_mul_add, integer_powers);

#[test]
fn numbers_and_pieces_equal_inari() {
    check(30_000, [interval::<f64>(), interval()], |[x, y]| {
        let (a, b) = (theirs(x), theirs(y));
        let numbers = [x.inf(), x.sup(), x.mid(), x.rad(), x.width(), x.mag(), x.mig()];
        for (ours, theirs) in
            numbers.into_iter().zip([a.inf(), a.sup(), a.mid(), a.rad(), a.wid(), a.mag(), a.mig()])
        {
            prop_assert!(
                ours == theirs || ours.is_nan() && theirs.is_nan(),
                "{:?} has {:?}, not {}",
                x,
                numbers,
                theirs
            );
        }
        prop_assert_eq!(<[_; 2]>::from(x.div_to_pair(y)), b.mul_rev_to_pair(a).map(ours));
        prop_assert_eq!(x.subset(y), a.subset(b));
        Ok(())
    });
}
