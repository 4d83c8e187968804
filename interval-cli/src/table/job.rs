//! Evaluates columns of intervals, and writes the results as CSV or JSON lines.

use super::header::Variable;
use crate::print::{JsonRow, Notation};
use anyhow::Result;
use interval_host::{Decorated, Decoration, Engine, Float, Input, Interval, Output, Program};
use std::collections::HashMap;

/// What to compute for each row, and how to print it.
pub struct Job<T> {
    pub engine: Engine,
    pub program: Program<T>,
    /// For each input, the value that all rows share, unless the file gives it.
    pub parameters: Vec<Option<Decorated<T>>>,
    pub decorated: bool,
    pub json: bool,
    pub notation: Notation,
}

/// One output's rows.
pub type ResultColumn<T> = (Vec<Interval<T>>, Vec<Decoration>);

impl<T: Float> Job<T> {
    /// The inputs that the file must give.
    pub(super) fn variables(&self) -> Vec<Variable> {
        let mut spellings = HashMap::<_, usize>::new();
        for name in self.program.inputs() {
            *spellings.entry(name.to_lowercase()).or_default() += 1;
        }
        let unbound =
            self.program.inputs().iter().zip(&self.parameters).filter(|(_, value)| value.is_none());
        unbound
            .map(|(name, _)| Variable {
                name: name.clone(),
                has_twin: spellings[&name.to_lowercase()] > 1,
            })
            .collect()
    }

    pub(super) fn header(&self) -> String {
        if self.json {
            return String::new();
        }
        let count = self.program.output_count();
        let ends = &["decoration", "lo", "hi"][usize::from(!self.decorated)..];
        let names = (1..=count).flat_map(|number| {
            let number = if count > 1 { number.to_string() } else { String::new() };
            ends.iter().map(move |end| format!("result{number}_{end}"))
        });
        names.collect::<Vec<_>>().join(",") + "\n"
    }

    pub(super) fn result_columns(&self) -> Vec<ResultColumn<T>> {
        vec![Default::default(); self.program.output_count()]
    }

    /// Evaluates `rows` rows, where `columns` holds the [`Self::variables`].
    pub(super) fn evaluate(
        &self,
        columns: &[Vec<Interval<T>>],
        rows: usize,
        results: &mut [ResultColumn<T>],
    ) -> Result<()> {
        let mut columns = columns.iter().map(Input::from);
        let input = |parameter: &Option<Decorated<T>>| {
            parameter.map(Input::from).or_else(|| columns.next())
        };
        let inputs: Vec<_> = self.parameters.iter().filter_map(input).collect();
        let outputs = results.iter_mut().map(|(bounds, decorations)| {
            bounds.resize(rows, Interval::ZERO);
            decorations.resize(rows, Decoration::Com);
            let output = Output::from(bounds);
            if self.decorated { output.with_decorations(decorations) } else { output }
        });
        Ok(self.engine.eval_into(&self.program, &inputs, &mut outputs.collect::<Vec<_>>())?)
    }

    /// Replaces `text` by a line for each row.
    pub(super) fn format(
        &self,
        results: &[ResultColumn<T>],
        rows: usize,
        text: &mut String,
    ) -> Result<()> {
        text.clear();
        for row in 0..rows {
            let values =
                results.iter().map(|(bounds, decorations)| (bounds[row], decorations[row]));
            if self.json {
                let values =
                    values.map(|(x, decoration)| Decorated::with_decoration(x, decoration));
                *text +=
                    &serde_json::to_string(&JsonRow::new(values, self.notation, self.decorated))?;
            } else {
                values.for_each(|(x, decoration)| self.push_fields(text, x, decoration));
                text.pop();
            }
            text.push('\n');
        }
        Ok(())
    }

    /// Appends one result's fields, each with a comma after it.
    #[inline]
    fn push_fields(&self, text: &mut String, x: Interval<T>, decoration: Decoration) {
        if self.decorated {
            text.extend([decoration.name(), ","]);
        }
        for bound in [x.lower_text(), x.upper_text()] {
            self.notation.push_bound(text, bound);
            text.push(',');
        }
    }
}
