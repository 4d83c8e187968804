//! The roots of a family of equations, grouped by row.

use crate::{Float, Interval, Outcome, Status};
use std::collections::BTreeMap;

/// An interval that may hold a root of one equation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FamilyRoot<T: Float = f64> {
    /// Whether it does.
    pub status: Status,
    /// Where it is.
    pub interval: Interval<T>,
}

/// The answer of [`Family::roots`](crate::Family::roots).
#[derive(Clone, Debug)]
pub struct FamilyRoots<T: Float = f64> {
    /// Whether the search ran to its end.
    pub outcome: Outcome,
    roots: Vec<FamilyRoot<T>>,
    /// Where each row's roots start, and then their number.
    starts: Vec<usize>,
    /// The few rows whose roots are not those in `roots`.
    amended: BTreeMap<usize, Vec<FamilyRoot<T>>>,
}

impl<T: Float> FamilyRoots<T> {
    /// Intervals that hold every root of the equation in `row`, in increasing order.
    ///
    /// # Panics
    /// If there is no such row.
    pub fn of(&self, row: usize) -> &[FamilyRoot<T>] {
        self.amended
            .get(&row)
            .map_or(&self.roots[self.starts[row]..self.starts[row + 1]], |roots| roots)
    }

    /// [`Self::of`] each row in turn.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[FamilyRoot<T>]> {
        (0..self.starts.len() - 1).map(|row| self.of(row))
    }

    /// Sorts `found` by row, by counting, and then each row's few roots.
    pub(crate) fn new(
        outcome: Outcome,
        rows: usize,
        found: impl Iterator<Item = (usize, FamilyRoot<T>)> + Clone,
    ) -> Self {
        let mut starts = vec![0; rows + 1];
        found.clone().for_each(|(row, _)| starts[row] += 1);
        for row in 0..rows {
            starts[row + 1] += starts[row];
        }
        let blank = FamilyRoot { status: Status::Unknown, interval: Interval::EMPTY };
        let mut roots = vec![blank; starts[rows]];
        found.for_each(|(row, root)| {
            starts[row] -= 1;
            roots[starts[row]] = root;
        });
        starts.windows(2).for_each(|ends| sort(&mut roots[ends[0]..ends[1]]));
        Self { outcome, roots, starts, amended: BTreeMap::new() }
    }

    /// Drops the roots of the rows that are marked, and then adds `found`.
    pub(crate) fn amend(
        &mut self,
        dropped: &[bool],
        found: impl Iterator<Item = (usize, FamilyRoot<T>)>,
    ) {
        self.amended
            .extend((0..dropped.len()).filter(|&row| dropped[row]).map(|row| (row, vec![])));
        for (row, root) in found {
            let kept = &self.roots[self.starts[row]..self.starts[row + 1]];
            self.amended.entry(row).or_insert_with(|| kept.to_vec()).push(root);
        }
        self.amended.values_mut().for_each(|roots| sort(roots));
    }
}

fn sort<T: Float>(roots: &mut [FamilyRoot<T>]) {
    let lower = |root: &FamilyRoot<T>| root.interval.inf().widen();
    roots.sort_unstable_by(|a, b| lower(a).total_cmp(&lower(b)));
}
