//! The boxes that wait their turn, in the memory of an engine.

use crate::{Engine, Float, Interval, Result};
use interval_host::{Buffer, Output, View, ViewMut};
use std::collections::VecDeque;
use std::ops::Range;

/// Columns of one length, in one allocation.
#[derive(Debug)]
pub struct Table<T> {
    buffer: Buffer<Interval<T>>,
    capacity: usize,
}

impl<T: Float> Table<T> {
    pub fn new(engine: &Engine, columns: usize, capacity: usize) -> Result<Self> {
        Ok(Self { buffer: engine.buffer(columns * capacity)?, capacity })
    }

    pub fn column(&self, column: usize, rows: Range<usize>) -> View<'_, Interval<T>> {
        self.buffer.slice(column * self.capacity..).slice(rows)
    }

    /// These rows of the first `columns` columns, to write to.
    pub fn outputs(&mut self, columns: usize, rows: Range<usize>) -> Vec<Output<'_, T>> {
        let mut rest: ViewMut<'_, _> = self.buffer.slice_mut(..);
        let mut outputs = Vec::with_capacity(columns);
        for _ in 0..columns {
            let column;
            (column, rest) = rest.split_at(self.capacity);
            outputs.push(column.split_at(rows.end).0.split_at(rows.start).1.into());
        }
        outputs
    }
}

/// A double-ended queue of rows, in tables that are reused.
#[derive(Debug)]
pub struct Queue<T> {
    /// Each table and its rows in use, of which there are some.
    chunks: VecDeque<(Table<T>, Range<usize>)>,
    spare: Vec<Table<T>>,
    columns: usize,
    capacity: usize,
    len: usize,
}

impl<T: Float> Queue<T> {
    /// A queue whose tables have `capacity` rows.
    pub fn new(columns: usize, capacity: usize) -> Self {
        Self { chunks: VecDeque::new(), spare: Vec::new(), columns, capacity, len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Appends `count` rows. `write` is given some of `0..count` at a time, and where they go.
    pub fn push(
        &mut self,
        engine: &Engine,
        count: usize,
        mut write: impl FnMut(Range<usize>, &mut [Output<'_, T>]) -> Result<()>,
    ) -> Result<()> {
        let mut done = 0;
        while done < count {
            let (mut table, rows) =
                match self.chunks.pop_back_if(|(_, rows)| rows.end < self.capacity) {
                    Some(chunk) => chunk,
                    None => match self.spare.pop() {
                        Some(table) => (table, 0..0),
                        None => (Table::new(engine, self.columns, self.capacity)?, 0..0),
                    },
                };
            let added = (count - done).min(self.capacity - rows.end);
            write(
                done..done + added,
                &mut table.outputs(self.columns, rows.end..rows.end + added),
            )?;
            self.chunks.push_back((table, rows.start..rows.end + added));
            (done, self.len) = (done + added, self.len + added);
        }
        Ok(())
    }

    /// Removes the `count` oldest or newest rows, of which there must be that many. `read` is given
    /// some of `0..count` at a time, and their columns.
    pub fn pop(
        &mut self,
        count: usize,
        oldest: bool,
        mut read: impl FnMut(Range<usize>, &[View<'_, Interval<T>>]) -> Result<()>,
    ) -> Result<()> {
        let mut done = 0;
        while done < count {
            let place = if oldest { 0 } else { self.chunks.len() - 1 };
            let (table, rows) = &mut self.chunks[place];
            let taken = (count - done).min(rows.len());
            let first = if oldest { rows.start } else { rows.end - taken };
            let column = |column| table.column(column, first..first + taken);
            read(done..done + taken, &(0..self.columns).map(column).collect::<Vec<_>>())?;
            *rows = if oldest { first + taken..rows.end } else { rows.start..first };
            if rows.start == rows.end {
                self.spare.extend(self.chunks.remove(place).map(|(table, _)| table));
            }
            (done, self.len) = (done + taken, self.len - taken);
        }
        Ok(())
    }
}
