//! Every backend returns what scalar code returns, for every operation.

use crate::{check, columns, rows};
use interval_core::testing::{decorated, interval};
use interval_core::{Decorated, Float, Interval, Op};
use interval_host::{Engine, Input, Program};
use proptest::prelude::*;

/// Each public operation, with a few integers for a power or a root.
pub fn cases() -> impl Iterator<Item = (Op, i32)> {
    let integers =
        |op: Op| if op.takes_integer() { &[-40, -3, -2, 0, 1, 2, 5, 12, 17][..] } else { &[0] };
    Op::ALL
        .iter()
        .filter(|op| op.is_public())
        .flat_map(move |&op| integers(op).iter().map(move |&n| (op, n)))
}

/// The kit's edge cases, and as many of the moderate values on which functions vary most.
fn mixed<T: Float>() -> impl Strategy<Value = Interval<T>> + Clone {
    prop_oneof![
        interval(),
        (-12.0..12.0, 0.0..1.0)
            .prop_map(|(lo, share): (f64, f64)| crate::span(lo, lo + share.powi(8)))
    ]
}

fn bare<T: Float>(engine: &Engine) {
    check(12, rows(mixed::<T>(), 700), |rows| {
        let columns = columns(&rows);
        for (op, n) in cases() {
            let inputs: Vec<Input<T>> = columns[..op.arity()].iter().map(Into::into).collect();
            let mut results = vec![Interval::<T>::ENTIRE; rows.len()];
            engine.apply(op, n, &inputs, &mut results)?;
            for (row, result) in rows.iter().zip(results) {
                let operands = &row[..op.arity()];
                prop_assert_eq!(
                    Some(result),
                    op.apply(operands, n),
                    "{:?} {} of {:?}",
                    op,
                    n,
                    operands
                );
            }
        }
        Ok(())
    });
}

/// Evaluates on columns of decorated intervals.
pub fn eval_decorated<T: Float>(
    engine: &Engine,
    program: &Program<T>,
    columns: &[Vec<Decorated<T>>],
) -> Vec<Vec<Decorated<T>>> {
    let split: Vec<(Vec<_>, Vec<_>)> = columns
        .iter()
        .map(|column| column.iter().map(|x| (x.interval(), x.decoration())).unzip())
        .collect();
    let inputs: Vec<_> = split
        .iter()
        .map(|(bounds, decorations)| Input::from(bounds).with_decorations(decorations))
        .collect();
    engine.eval_decorated(program, &inputs).unwrap()
}

fn with_decorations<T: Float>(engine: &Engine) {
    let trace = |(op, n): (Op, i32)| {
        (
            op,
            n,
            Program::trace(["x", "y", "z"], |all| vec![op.apply(&all[..op.arity()], n).unwrap()])
                .unwrap(),
        )
    };
    let programs: Vec<_> = cases().map(trace).collect();
    check(6, rows(prop_oneof![decorated::<T>(), mixed().prop_map(Decorated::new)], 400), |rows| {
        for (op, n, program) in &programs {
            for (row, &result) in
                rows.iter().zip(&eval_decorated(engine, program, &columns(&rows))[0])
            {
                let operands = &row[..op.arity()];
                prop_assert_eq!(
                    Some(result),
                    op.apply(operands, *n),
                    "{:?} {} of {:?}",
                    op,
                    n,
                    operands
                );
            }
        }
        Ok(())
    });
}

interval_tests::on_every_backend!(bare, with_decorations);

fn floats_are_points<T: Float>() {
    let float = prop_oneof![9 => interval_core::testing::float(), 1 => prop::sample::select(vec![T::INFINITY, T::NEG_INFINITY, T::NAN])];
    check(5000, (interval::<T>(), float), |(x, float)| {
        let (point, mut assigned) = (Interval::point(float), x);
        prop_assert_eq!(
            [x + float, x - float, x * float, x / float],
            [x + point, x - point, x * point, x / point]
        );
        assigned *= float;
        assigned -= x;
        prop_assert_eq!(assigned, x * point - x);
        Ok(())
    });
}

#[test]
fn a_plain_float_operand_is_a_point() {
    floats_are_points::<f32>();
    floats_are_points::<f64>();
    let x = crate::span::<f64>(2.0, 4.0);
    assert_eq!([1.0 - x, 8.0 / x, -2.0 * x], [crate::span(-3.0, -1.0), x, crate::span(-8.0, -4.0)]);
}
