//! The operations that programs can hold, each as one batch of all its vectors.

use crate::functions;
use crate::itl::{Value, Vector};
use interval_host::{Decorated, Engine, Input, Interval, Program};
use std::collections::BTreeMap;

/// Our results for the vectors of operations that can be traced.
pub fn evaluate<'a>(
    engine: &Engine,
    vectors: &'a [Vector],
) -> Vec<(&'a Vector, Option<Vec<Value>>)> {
    let mut batches = BTreeMap::<_, Vec<_>>::new();
    for vector in vectors {
        if functions::apply(&vector.name, &vector.intervals(), vector.integer()).is_some() {
            batches
                .entry((&vector.name, vector.integer(), vector.is_decorated()))
                .or_default()
                .push(vector);
        }
    }
    let results =
        batches.values().flat_map(|batch| batch.iter().zip(evaluate_batch(engine, batch)));
    results.map(|(&vector, result)| (vector, Some(vec![result]))).collect()
}

fn evaluate_batch(engine: &Engine, batch: &[&Vector]) -> Vec<Value> {
    let first = batch[0];
    let names = &["x", "y", "z"][..first.intervals().len()];
    let program = Program::trace_slice(names, |operands| {
        functions::apply(&first.name, operands, first.integer()).into_iter().collect()
    })
    .unwrap();
    let column = |index: usize| -> (Vec<Interval>, Vec<_>) {
        let operands = batch.iter().map(|vector| vector.intervals()[index]);
        operands.map(|x: Decorated| (x.interval(), x.decoration())).unzip()
    };
    let columns: Vec<_> = (0..names.len()).map(column).collect();
    let inputs = columns
        .iter()
        .map(|(bounds, decorations)| Input::from(bounds).with_decorations(decorations));
    let inputs: Vec<_> = inputs.collect();
    if first.is_decorated() {
        engine
            .eval_decorated(&program, &inputs)
            .unwrap()
            .concat()
            .into_iter()
            .map(Value::Decorated)
            .collect()
    } else {
        engine.eval(&program, &inputs).unwrap().concat().into_iter().map(Value::Bare).collect()
    }
}
