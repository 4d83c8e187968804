//! A fused program returns what its operations return one by one.

use crate::operations::{cases, eval_decorated};
use crate::{check, columns, rows, span};
use interval_core::testing::{decorated, interval};
use interval_core::{Decorated, Float, Interval, Op, Real};
use interval_host::{Backend, Engine, Input, Program};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Constants, then operations on any earlier values; the outputs are the last and two others.
#[derive(Clone, Debug)]
pub struct Recipe<T> {
    constants: Vec<Interval<T>>,
    steps: Vec<((Op, i32), [Index; 3], bool)>,
    outputs: [Index; 2],
}

impl<T: Float> Recipe<T> {
    fn run<R: Real<T>>(&self, inputs: [R; 3]) -> Vec<R> {
        let mut values: Vec<R> =
            self.constants.iter().map(|&constant| constant.into()).chain(inputs).collect();
        for &((op, n), picks, chained) in &self.steps {
            let mut operands = picks.map(|pick| *pick.get(&values));
            if chained {
                operands[0] = values[values.len() - 1];
            }
            values.push(op.apply(&operands[..op.arity()], n).unwrap());
        }
        vec![values[values.len() - 1], *self.outputs[0].get(&values), *self.outputs[1].get(&values)]
    }

    pub fn program(&self) -> Program<T> {
        Program::trace(["x", "y", "z"], |inputs| self.run(inputs)).unwrap()
    }
}

/// Favours the operations and constants that the optimiser rewrites.
pub fn recipe<T: Float>() -> impl Strategy<Value = Recipe<T>> {
    use Op::{Abs, Add, Div, Mul, Neg, Recip, Sqr, Sqrt, Sub};
    let rewritten = select(vec![Add, Sub, Mul, Mul, Mul, Div, Div, Neg, Abs, Sqr, Sqrt, Recip])
        .prop_map(|op| (op, 0));
    let operation = prop_oneof![8 => rewritten, 1 => (-3..10).prop_map(|n| (Op::Powi, n)), 3 => select(cases().collect::<Vec<_>>())];
    let simple =
        select(vec![0.0, 1.0, -1.0, 2.0, 0.25, 3.0, -6.0]).prop_map(|value| span(value, value));
    let constant = prop_oneof![3 => simple, 1 => Just(span(0.1, 0.2)), 2 => interval()];
    (
        vec(constant, 1..4),
        vec((operation, any::<[Index; 3]>(), any::<bool>()), 1..14),
        any::<[Index; 2]>(),
    )
        .prop_map(|(constants, steps, outputs)| Recipe { constants, steps, outputs })
}

/// A GPU compiles each case.
fn case_count(engine: &Engine) -> u32 {
    if engine.backend() == Backend::Cuda { 150 } else { 1500 }
}

fn bare<T: Float>(engine: &Engine) {
    check(
        case_count(engine),
        (recipe::<T>(), rows(interval(), 80), any::<bool>()),
        |(recipe, mut rows, broadcast)| {
            let columns = columns(&rows);
            let mut inputs = columns.each_ref().map(Input::<T>::from);
            if let (true, Some(&[_, parameter, _])) = (broadcast, rows.first()) {
                inputs[1] = parameter.into();
                rows.iter_mut().for_each(|row| row[1] = parameter);
            }
            let outputs = engine.eval(&recipe.program(), &inputs)?;
            for (index, &row) in rows.iter().enumerate() {
                prop_assert_eq!(
                    outputs.iter().map(|output| output[index]).collect::<Vec<_>>(),
                    recipe.run(row),
                    "of {:?}",
                    row
                );
            }
            Ok(())
        },
    );
}

fn with_decorations<T: Float>(engine: &Engine) {
    check(
        case_count(engine),
        (recipe::<T>(), rows(decorated(), 80), any::<bool>()),
        |(recipe, mut rows, given)| {
            let outputs = if given {
                eval_decorated(engine, &recipe.program(), &columns(&rows))
            } else {
                let bare: Vec<_> = rows.iter().map(|row| row.map(Decorated::interval)).collect();
                rows = bare.iter().map(|row| row.map(Decorated::new)).collect();
                engine.eval_decorated(
                    &recipe.program(),
                    &columns(&bare).each_ref().map(Input::<T>::from),
                )?
            };
            for (index, &row) in rows.iter().enumerate() {
                prop_assert_eq!(
                    outputs.iter().map(|output| output[index]).collect::<Vec<_>>(),
                    recipe.run(row),
                    "of {:?}",
                    row
                );
            }
            Ok(())
        },
    );
}

fn undefined_operands_are_kept<T: Float>(engine: &Engine) {
    let program =
        Program::<T>::parse("0*log(x); min(1, sqrt(x)+5); sqrt(x)^0; sqrt(x) - sqrt(x)").unwrap();
    let outputs = engine.eval(&program, &[span::<T>(-2.0, -1.0).into()]).unwrap();
    assert_eq!(outputs, [[Interval::EMPTY]; 4]);
}

/// Large enough for several threads, for the GPU to call functions, and for many live registers.
fn many_inputs_and_operations<T: Float>(engine: &Engine) {
    fn model<T: Float, R: Real<T>>(xs: &[R]) -> Vec<R> {
        let terms: Vec<_> =
            xs.iter().zip(xs.iter().rev()).map(|(&x, &y)| (x * y).sin() + x.exp()).collect();
        vec![terms.iter().rev().fold(xs[0], |sum, &term| sum * T::nearest(0.5) + term), terms[1]]
    }
    let (width, rows) = if cfg!(miri) { (3, 5) } else { (150, 3001) };
    let columns: Vec<_> = (0..width).map(|seed| crate::ordinary::<T>(rows, seed)).collect();
    let names: Vec<_> = (0..width).map(|index| format!("x{index}")).collect();
    let program = Program::trace_slice(&names, |xs| model(xs)).unwrap();
    let outputs =
        engine.eval(&program, &columns.iter().map(Input::<T>::from).collect::<Vec<_>>()).unwrap();
    for row in 0..rows {
        assert_eq!(
            model(&columns.iter().map(|column| column[row]).collect::<Vec<_>>()),
            [outputs[0][row], outputs[1][row]]
        );
    }
}

interval_tests::on_every_backend!(
    bare,
    with_decorations,
    undefined_operands_are_kept,
    many_inputs_and_operations
);

#[test]
fn terms_are_shared_and_constants_folded() {
    let program = Program::<f64>::parse("(x + y) * (y + x) + sqrt(2 + 2) * 3").unwrap();
    assert_eq!(program.operation_count(), 3);
}

#[test]
fn a_program_can_be_called_in_a_trace() {
    let inner = Program::<f64>::parse("sqrt(a) - b").unwrap();
    let outer = Program::trace(["x"], |[x]| {
        let (value, decoration) = inner.call_decorated(&[x, x * 2.0]).unwrap()[0];
        vec![inner.call(&[x, x]).unwrap()[0], value, decoration]
    });
    let outputs = Engine::auto()
        .eval(&outer.unwrap(), &[(&[span::<f64>(4.0, 4.0), span(-1.0, 0.0)]).into()])
        .unwrap();
    let expected = [
        [span(-2.0, -2.0), span(0.0, 1.0)],
        [span(-6.0, -6.0), span(0.0, 2.0)],
        [span(16.0, 16.0), span(4.0, 4.0)],
    ];
    assert_eq!(outputs, expected);
}
