//! Boxes on the host, and merging those that touch.

use crate::{Float, Interval};

/// Rows of intervals, all of one length that is not zero.
#[derive(Clone, Debug)]
pub struct Boxes<T> {
    values: Vec<Interval<T>>,
    columns: usize,
    /// The number of rows after the last [`Self::merge_if_many`] that merged.
    merged_len: usize,
}

impl<T: Float> Boxes<T> {
    pub fn new(columns: usize) -> Self {
        Self { values: Vec::new(), columns, merged_len: 0 }
    }

    pub fn single(row: Vec<Interval<T>>) -> Self {
        Self { columns: row.len(), values: row, merged_len: 0 }
    }

    pub fn from_columns(columns: &[Vec<Interval<T>>]) -> Self {
        let row = |row: usize| columns.iter().map(move |column| column[row]);
        Self { values: (0..columns[0].len()).flat_map(row).collect(), ..Self::new(columns.len()) }
    }

    pub fn to_columns(&self) -> Vec<Vec<Interval<T>>> {
        (0..self.columns).map(|column| self.rows().map(|row| row[column]).collect()).collect()
    }

    pub fn len(&self) -> usize {
        self.values.len() / self.columns
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub fn row(&self, row: usize) -> &[Interval<T>] {
        &self.values[row * self.columns..][..self.columns]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Interval<T>]> {
        self.values.chunks_exact(self.columns)
    }

    pub fn push(&mut self, row: &[Interval<T>]) {
        assert_eq!(row.len(), self.columns);
        self.values.extend_from_slice(row);
    }

    pub fn append(&mut self, other: Self) {
        self.values.extend(other.values);
    }

    /// The rows that pass `test`.
    pub fn filtered(&self, test: impl Fn(&[Interval<T>]) -> bool) -> Self {
        let values = self.rows().filter(|row| test(row)).flatten().copied().collect();
        Self { values, ..*self }
    }

    /// Splits the rows into groups by cutting along gaps, until no group has a gap in any column; so
    /// the hulls of the groups are disjoint. `reach(column, value)` is how far a value extends
    /// beyond its bounds. `visit` gets each group's hull and its rows.
    pub fn for_each_group(
        &self,
        reach: impl Fn(usize, Interval<T>) -> f64,
        mut visit: impl FnMut(&[Interval<T>], &[usize]),
    ) {
        let mut order: Vec<usize> = (0..self.len()).collect();
        let (mut extents, mut hull) = (Vec::new(), Vec::new());
        // A part of `order`, the next column to try, and how many have been tried and have no gap.
        let mut parts = Vec::from_iter((!self.is_empty()).then_some((0..self.len(), 0, 0)));
        while let Some((part, column, gapless)) = parts.pop() {
            let rows = &mut order[part.clone()];
            if rows.len() == 1 || gapless == self.columns {
                self.row(rows[0]).clone_into(&mut hull);
                for &row in &rows[1..] {
                    hull.iter_mut().zip(self.row(row)).for_each(|(all, &one)| *all = all.hull(one));
                }
                visit(&hull, rows);
                continue;
            }
            extents.clear();
            extents.extend(rows.iter().map(|&row| {
                let value = self.row(row)[column];
                let reach = reach(column, value);
                (value.inf().widen() - reach, value.sup().widen() + reach, row)
            }));
            // From the top down, so that the stack yields the groups in increasing order.
            extents.sort_unstable_by(|a, b| a.1.total_cmp(&b.1));
            let (next, mut end, mut least) =
                ((column + 1) % self.columns, part.end, f64::NEG_INFINITY);
            for (place, &(lo, hi, row)) in part.clone().zip(&extents).rev() {
                order[place] = row;
                if hi < least {
                    parts.push((place + 1..end, next, 1));
                    end = place + 1;
                }
                least = if end == place + 1 { lo } else { least.min(lo) };
            }
            parts.push((part.start..end, next, if end == part.end { gapless + 1 } else { 1 }));
        }
    }

    /// The hulls of the groups of [`Self::for_each_group`].
    pub fn merged(&self, reach: impl Fn(usize, Interval<T>) -> f64) -> Self {
        let mut merged = Self::new(self.columns);
        self.for_each_group(reach, |hull, _| merged.push(hull));
        merged
    }

    /// Replaces the rows by what `merge` makes of them, if they are many and have doubled since.
    pub fn merge_if_many(&mut self, merge: impl FnOnce(&Self) -> Self) {
        if self.len() >= (2 * self.merged_len).max(1 << 15) {
            *self = merge(self);
            self.merged_len = self.len();
        }
    }
}

/// The reach with which only boxes that touch are merged.
pub fn touching<T>(_column: usize, _value: Interval<T>) -> f64 {
    0.0
}
