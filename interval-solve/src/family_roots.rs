//! The roots of a family of equations, grouped by row.

use crate::{Engine, Float, Interval, Outcome, Status};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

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
    rows: usize,
    /// Each has `part_rows` rows, but for the last.
    parts: Vec<Part<T>>,
    part_rows: usize,
    /// The few rows whose roots are not those in `parts`.
    amended: BTreeMap<usize, Vec<FamilyRoot<T>>>,
}

/// The roots of consecutive rows.
#[derive(Clone, Debug)]
struct Part<T: Float> {
    roots: Vec<FamilyRoot<T>>,
    /// Where each row's roots start, and then their number.
    starts: Vec<usize>,
}

/// The row that a label stands for.
pub(crate) fn row_of<T: Float>(label: Interval<T>) -> usize {
    label.inf().widen() as u32 as usize
}

impl<T: Float> Part<T> {
    /// Sorts the roots of `rows` by row, by counting, and then each row's few roots.
    fn new(rows: Range<usize>, [unique, labels]: &[Vec<Interval<T>>; 2]) -> Self {
        let (mut starts, mut found) = (vec![0; rows.len() + 1], Vec::new());
        for (&label, interval) in labels.iter().zip(unique) {
            let row = row_of(label).wrapping_sub(rows.start);
            if row < rows.len() {
                starts[row] += 1;
                found.push((row, *interval));
            }
        }
        for row in 0..rows.len() {
            starts[row + 1] += starts[row];
        }
        let blank = FamilyRoot { status: Status::Unique, interval: Interval::EMPTY };
        let mut roots = vec![blank; found.len()];
        for (row, interval) in found {
            starts[row] -= 1;
            roots[starts[row]].interval = interval;
        }
        starts.windows(2).for_each(|ends| sort(&mut roots[ends[0]..ends[1]]));
        Self { roots, starts }
    }

    fn of(&self, row: usize) -> &[FamilyRoot<T>] {
        &self.roots[self.starts[row]..self.starts[row + 1]]
    }
}

impl<T: Float> FamilyRoots<T> {
    /// Intervals that hold every root of the equation in `row`, in increasing order.
    ///
    /// # Panics
    /// If there is no such row.
    pub fn of(&self, row: usize) -> &[FamilyRoot<T>] {
        let proved = self.parts[row / self.part_rows].of(row % self.part_rows);
        self.amended.get(&row).map_or(proved, Vec::as_slice)
    }

    /// [`Self::of`] each row in turn.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[FamilyRoot<T>]> {
        (0..self.rows).map(|row| self.of(row))
    }

    /// Groups the `proved` roots by their labels, and also returns the rows that are `suspect`. On
    /// one thread this would take longer than a GPU's search.
    pub(crate) fn new(
        engine: &Engine,
        outcome: Outcome,
        rows: usize,
        proved: &[Vec<Interval<T>>; 2],
        suspect: impl Fn(&[FamilyRoot<T>]) -> bool + Sync,
    ) -> (Self, BTreeSet<usize>) {
        let part_rows = rows.div_ceil(engine.threads()).max(4096);
        let group = |index| {
            let rows = index * part_rows..rows.min((index + 1) * part_rows);
            let part = Part::new(rows.clone(), proved);
            let suspects =
                Vec::from_iter(rows.filter(|row| suspect(part.of(row - index * part_rows))));
            (part, suspects)
        };
        let (parts, suspects): (_, Vec<_>) =
            engine.map(rows.div_ceil(part_rows), group).into_iter().unzip();
        let roots = Self { outcome, rows, parts, part_rows, amended: BTreeMap::new() };
        (roots, suspects.into_iter().flatten().collect())
    }

    /// Drops the roots of some rows, and then adds `found`.
    pub(crate) fn amend(
        &mut self,
        dropped: BTreeSet<usize>,
        found: impl Iterator<Item = (usize, FamilyRoot<T>)>,
    ) {
        self.amended.extend(dropped.into_iter().map(|row| (row, vec![])));
        for (row, root) in found {
            let kept = self.parts[row / self.part_rows].of(row % self.part_rows);
            self.amended.entry(row).or_insert_with(|| kept.to_vec()).push(root);
        }
        self.amended.values_mut().for_each(|roots| sort(roots));
    }
}

fn sort<T: Float>(roots: &mut [FamilyRoot<T>]) {
    let lower = |root: &FamilyRoot<T>| root.interval.inf().widen();
    roots.sort_unstable_by(|a, b| lower(a).total_cmp(&lower(b)));
}
