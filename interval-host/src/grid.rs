//! A box cut into cells that are made as they are needed.

use crate::batch::Feed;
use crate::{Error, Float, Input, Interval, Result};
use interval_core::engine::{Load, grid_cell};
use std::marker::PhantomData;

/// One side of a grid. Row `r` lies in cell `r / stride % count`.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub whole: Interval,
    pub step: f64,
    pub count: u32,
    pub stride: usize,
    pub rows: usize,
}

impl Axis {
    #[inline(always)]
    pub fn index(&self, row: usize) -> u32 {
        (row / self.stride % self.count as usize) as u32
    }

    #[inline(always)]
    pub fn cell<T: Float>(&self, index: u32) -> Interval<T> {
        grid_cell(self.whole.load(), T::nearest(self.step), index, self.count)
    }
}

/// A box cut into equal cells, up to rounding, that cover it with no gap. Each row is one cell, and
/// the last side varies fastest. The cells are made by the backend, and take no memory.
///
/// ```
/// use interval_host::{Engine, Grid, Interval, Program};
///
/// let grid = Grid::new(&[(Interval::new(0.0, 1.0)?, 1024)])?;
/// let range = Engine::auto().hull(&Program::parse("x - x^2")?, &grid.inputs())?[0];
/// assert!(range.contains(0.25) && range.sup() < 0.251);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grid<T = f64> {
    axes: Vec<Axis>,
    rows: usize,
    float: PhantomData<T>,
}

impl<T: Float> Grid<T> {
    /// Cuts each side into its number of cells.
    ///
    /// # Errors
    /// If a side is empty or unbounded, has no cells, or there are 2⁶³ cells or more.
    pub fn new(sides: &[(Interval<T>, u32)]) -> Result<Self> {
        const LIMIT: usize = isize::MAX as usize;
        if let Some(index) =
            sides.iter().position(|(whole, count)| !whole.is_common() || *count == 0)
        {
            let reason =
                format!("side {index} of the grid must be bounded, not empty, and have a cell");
            return Err(Error::InvalidArgument(reason));
        }
        let rows = sides.iter().try_fold(1usize, |rows, side| rows.checked_mul(side.1 as usize));
        let rows = rows
            .filter(|&rows| rows <= LIMIT)
            .ok_or(Error::TooLarge { what: "cells in the grid", limit: LIMIT })?;
        let mut stride = rows;
        let axis = |&(whole, count): &(Interval<T>, u32)| {
            let (whole, cells) = (whole.cast::<f64>(), f64::from(count));
            let step = if whole.width().is_finite() {
                whole.width() / cells
            } else {
                whole.sup() / cells - whole.inf() / cells
            };
            stride /= count as usize;
            Axis { whole, step: step.min(T::MAX.widen()), count, stride, rows }
        };
        Ok(Self { axes: sides.iter().map(axis).collect(), rows, float: PhantomData })
    }

    /// The number of cells.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// One input for each side.
    pub fn inputs(&self) -> Vec<Input<'static, T>> {
        self.axes.iter().map(|&axis| Input::new(Feed::Axis(axis))).collect()
    }

    /// The sides of the cell in `row`, such as one that [`Engine::find`](crate::Engine::find) gave.
    pub fn cell(&self, row: usize) -> Option<Vec<Interval<T>>> {
        (row < self.rows).then(|| self.axes.iter().map(|axis| axis.cell(axis.index(row))).collect())
    }
}
