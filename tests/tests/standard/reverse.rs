//! The reverse operations against their definition, with the forward functions in `f64`.

use interval_core::testing::{self, check_contains};
use interval_core::{Float, Interval, Real, Reverse};
use interval_host::{Engine, Program};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

/// A function of the unknown. A power's other operand is `other`.
#[derive(Clone, Copy, Debug)]
enum Function {
    Abs,
    Sqr,
    Powi(i32),
    Cosh,
    Sin,
    Cos,
    Tan,
    PowBase,
    PowExponent,
}
use Function::*;

const FUNCTIONS: [Function; 15] = [
    Abs,
    Sqr,
    Powi(0),
    Powi(3),
    Powi(4),
    Powi(37),
    Powi(-1),
    Powi(-2),
    Powi(-5),
    Cosh,
    Sin,
    Cos,
    Tan,
    PowBase,
    PowExponent,
];

impl Function {
    fn forward(self, x: Interval, other: Interval) -> Interval {
        match self {
            Abs => x.abs(),
            Sqr => x.sqr(),
            Powi(n) => x.powi(n),
            Cosh => x.cosh(),
            Sin => x.sin(),
            Cos => x.cos(),
            Tan => x.tan(),
            PowBase => x.pow(other),
            PowExponent => other.pow(x),
        }
    }

    fn reverse<T: Float, R: Real<T>>(self, [values, x, other]: [R; 3]) -> R {
        match self {
            Abs => values.abs_rev(x),
            Sqr => values.sqr_rev(x),
            Powi(n) => values.powi_rev(x, n),
            Cosh => values.cosh_rev(x),
            Sin => values.sin_rev(x),
            Cos => values.cos_rev(x),
            Tan => values.tan_rev(x),
            PowBase => other.pow_rev_base(values, x),
            PowExponent => other.pow_rev_exponent(values, x),
        }
    }

    /// The documented distance from `bound` to a solution.
    fn floats(self, bound: f64) -> u32 {
        match self {
            Abs => 0,
            Sqr => 1,
            Powi(_) | Cosh => 2,
            Sin | Cos | Tan => 8,
            PowBase => 2 + (12.0 * bound.log2().abs().min(1075.0)).ceil() as u32,
            PowExponent => 12,
        }
    }
}

fn loses_no_solution<T: Float>() {
    let cases = (
        testing::interval_with_point::<T>(),
        testing::interval_with_point::<T>(),
        testing::interval::<T>(),
        any::<bool>(),
    );
    let outcome =
        TestRunner::new(testing::config(20_000)).run(&cases, |((x, t), (other, u), more, wide)| {
            for function in FUNCTIONS {
                let value = function
                    .forward(Interval::point(t).cast(), Interval::point(u).cast())
                    .cast::<T>();
                let values = if wide { value.hull(more) } else { value };
                let narrowed = function.reverse([values, x, other]);
                prop_assert!(narrowed.subset(x));
                if !value.is_empty() {
                    check_contains((function, values, x, other), t, narrowed)?;
                }
            }
            Ok(())
        });
    outcome.unwrap();
}

/// In `f32` the forward function is so much finer that this is sharp; in `f64` it is lenient by the
/// forward function's own rounding.
fn ends_near_solutions<T: Float>() {
    let cases = [(); 3].map(|()| testing::interval::<T>());
    let outcome = TestRunner::new(testing::config(20_000)).run(&cases, |[values, x, other]| {
        for function in FUNCTIONS {
            let narrowed = function.reverse([values, x, other]);
            for bound in
                [narrowed.inf(), narrowed.sup()].into_iter().filter(|bound| bound.is_finite())
            {
                let steps = 0..function.floats(bound.widen());
                let (lo, hi) =
                    steps.fold((bound, bound), |(lo, hi), _| (lo.next_down(), hi.next_up()));
                let nearby = function.forward(Interval::new(lo, hi).unwrap().cast(), other.cast());
                prop_assert!(nearby.possibly_eq(values.cast()), "{function:?} gave {narrowed:?}");
            }
        }
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn no_solution_is_lost() {
    loses_no_solution::<f32>();
    loses_no_solution::<f64>();
}

#[test]
fn bounds_are_as_near_to_solutions_as_documented() {
    ends_near_solutions::<f32>();
    ends_near_solutions::<f64>();
}

fn programs_agree_with_scalar_code<T: Float>(engine: &Engine) {
    let trace = Program::<T>::trace(["values", "x", "other"], |operands| {
        FUNCTIONS.map(|function| function.reverse(operands)).into()
    });
    let program = trace.unwrap();
    let cases = [(); 3].map(|()| prop::collection::vec(testing::interval::<T>(), 101));
    let outcome = TestRunner::new(testing::config(20)).run(&cases, |columns| {
        let outputs = engine.eval(&program, &columns.each_ref().map(Into::into)).unwrap();
        for (function, output) in FUNCTIONS.into_iter().zip(outputs) {
            for (row, result) in output.into_iter().enumerate() {
                let operands = columns.each_ref().map(|column| column[row]);
                testing::check_tight((function, operands), function.reverse(operands), result, 0)?;
            }
        }
        Ok(())
    });
    outcome.unwrap();
}
interval_tests::on_every_backend!(programs_agree_with_scalar_code);
