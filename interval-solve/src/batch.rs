//! The boxes of one round, which pass through programs without leaving the engine's memory.

use crate::queue::{Queue, Table};
use crate::search::Shape;
use crate::terms::{self, non_negative, point};
use crate::{Backend, Engine, Float, Interval, Program, Result, branch};
use interval_host::{Buffer, Input, View};
use std::ops::Range;

/// The programs that move boxes about.
#[derive(Clone, Debug)]
pub struct Moves<T> {
    /// Copies one column.
    pub column: Program<T>,
    /// Copies a box.
    pub copy: Program<T>,
    halving: Program<T>,
}

impl<T: Float> Moves<T> {
    pub fn new(shape: Shape) -> Result<Self> {
        let copy = |columns| terms::trace(columns, |inputs| Ok(inputs.to_vec()));
        Ok(Self {
            column: copy(1)?,
            copy: copy(shape.columns)?,
            halving: branch::halving(shape.sides, shape.columns)?,
        })
    }
}

pub fn inputs<'a, T: Float>(columns: &[View<'a, Interval<T>>]) -> Vec<Input<'a, T>> {
    columns.iter().map(|&column| column.into()).collect()
}

/// Some boxes, and the room to work on them.
#[derive(Debug)]
pub struct Batch<T> {
    moves: Moves<T>,
    columns: usize,
    table: Table<T>,
    /// What the next program writes to.
    spare: Table<T>,
    selection: Selection,
}

impl<T: Float> Batch<T> {
    pub fn new(engine: &Engine, moves: Moves<T>, shape: Shape, capacity: usize) -> Result<Self> {
        let table = || Table::new(engine, shape.columns + shape.notes, capacity);
        Ok(Self {
            moves,
            columns: shape.columns,
            table: table()?,
            spare: table()?,
            selection: Selection::new(engine, capacity)?,
        })
    }

    pub fn capacity(&self) -> usize {
        self.selection.indices.len()
    }

    /// Replaces the boxes by `count` from `queue`, and selects them.
    pub fn load(
        &mut self,
        engine: &Engine,
        queue: &mut Queue<T>,
        count: usize,
        oldest: bool,
    ) -> Result<()> {
        self.selection.all_of(count);
        queue.pop(count, oldest, |rows, columns| {
            let mut outputs = self.table.outputs(self.columns, rows);
            engine.eval_into(&self.moves.copy, &inputs(columns), &mut outputs)
        })
    }

    /// Selects the boxes whose value in `column` meets `wanted`, and returns their number.
    pub fn select(&mut self, engine: &Engine, column: usize, wanted: Interval<T>) -> Result<usize> {
        let Selection { len, count, indices, .. } = &mut self.selection;
        let values = [self.table.column(column, 0..*len).into()];
        *count = match len {
            0 => 0,
            _ => engine.find_into(&self.moves.column, &values, wanted, indices)?,
        };
        Ok(*count)
    }

    /// Selects the boxes whose first side is not empty.
    pub fn select_non_empty(&mut self, engine: &Engine) -> Result<usize> {
        self.select(engine, 0, Interval::ENTIRE)
    }

    /// The hull of a column, over all boxes.
    pub fn hull(&self, engine: &Engine, column: usize) -> Result<Interval<T>> {
        Ok(engine
            .hull(&self.moves.column, &[self.table.column(column, 0..self.selection.len).into()])?
            [0])
    }

    /// Replaces the boxes by what `program` makes of those that are selected, and selects them all.
    /// Its inputs are their columns and then `parameters`; its outputs are columns and then notes.
    pub fn apply(
        &mut self,
        engine: &Engine,
        program: &Program<T>,
        parameters: &[Interval<T>],
    ) -> Result<()> {
        let mut inputs =
            self.selection.inputs(&self.table, 0..self.columns, 0..self.selection.count);
        inputs.extend(parameters.iter().map(|&parameter| Input::from(parameter)));
        let mut outputs = self.spare.outputs(program.output_count(), 0..self.selection.count);
        engine.eval_into(program, &inputs, &mut outputs)?;
        std::mem::swap(&mut self.table, &mut self.spare);
        self.selection.all_of(self.selection.count);
        Ok(())
    }

    /// Appends one column of the selected boxes to `values`, on the host.
    pub fn fetch(
        &self,
        engine: &Engine,
        column: usize,
        values: &mut Vec<Interval<T>>,
    ) -> Result<()> {
        let first = values.len();
        values.resize(first + self.selection.count, Interval::ZERO);
        self.fetch_first(engine, column, &mut values[first..])
    }

    /// Fills `values` from one column of the first selected boxes.
    pub fn fetch_first(
        &self,
        engine: &Engine,
        column: usize,
        values: &mut [Interval<T>],
    ) -> Result<()> {
        let count = values.len();
        let inputs = self.selection.inputs(&self.table, column..column + 1, 0..count);
        engine.eval_into(&self.moves.column, &inputs, &mut [values.into()])
    }

    /// Queues the boxes whose verdict, the first note, is to go round again, and both halves of those
    /// to be cut.
    pub fn requeue(&mut self, engine: &Engine, queue: &mut Queue<T>) -> Result<()> {
        let above = non_negative::<T>();
        for (least, direction) in [(branch::AGAIN, -above), (branch::CUT, above)] {
            let count = self.select(engine, self.columns, point(least) + above)?;
            if count == 0 {
                break;
            }
            queue.push(engine, count, |rows, outputs| {
                let mut inputs = self.selection.inputs(&self.table, 0..self.columns + 1, rows);
                inputs.push(direction.into());
                engine.eval_into(&self.moves.halving, &inputs, outputs)
            })?;
        }
        Ok(())
    }
}

/// Which `count` of the first `len` rows of a table are selected.
#[derive(Debug)]
struct Selection {
    len: usize,
    count: usize,
    /// Unless `count` is `len`, it starts with the selected rows.
    indices: Buffer<u64>,
    /// Every row. A GPU gathers even those, as plain columns would compile each program twice.
    identity: Option<Buffer<u64>>,
}

impl Selection {
    fn new(engine: &Engine, capacity: usize) -> Result<Self> {
        let identity = (engine.backend() == Backend::Cuda)
            .then(|| engine.upload(&Vec::from_iter(0..capacity as u64)));
        Ok(Self {
            len: 0,
            count: 0,
            indices: engine.buffer(capacity)?,
            identity: identity.transpose()?,
        })
    }

    fn all_of(&mut self, len: usize) {
        (self.len, self.count) = (len, len);
    }

    /// Some columns of `table`, at these places among the selected rows.
    fn inputs<'a, T: Float>(
        &'a self,
        table: &'a Table<T>,
        columns: Range<usize>,
        places: Range<usize>,
    ) -> Vec<Input<'a, T>> {
        let indices =
            if self.count == self.len { self.identity.as_ref() } else { Some(&self.indices) };
        let input = |column| match indices {
            None => table.column(column, places.clone()).into(),
            Some(indices) => {
                Input::gather(table.column(column, 0..self.len), indices.slice(places.clone()))
            }
        };
        columns.map(input).collect()
    }
}
