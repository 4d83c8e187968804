//! What a kernel is compiled for, and the parameter block that it is launched with.

use crate::Interval;
use crate::batch::{Column, Feed, Fold};
use crate::program::graph::Precision;
use interval_core::engine::{Format, bounds};

/// The most 8-byte words in a kernel's parameters, from PTX 8.1 on.
pub const MAX_WORDS: usize = 4095;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeedKind {
    Column(Format),
    Parameter,
    Axis,
    Gather(Format),
}

impl FeedKind {
    fn of(feed: &Feed<'_>) -> Self {
        match feed {
            Feed::Column(column) => Self::Column(column.format),
            Feed::Parameter(_) => Self::Parameter,
            Feed::Axis(_) => Self::Axis,
            Feed::Gather(column, _) => Self::Gather(column.format),
        }
    }

    /// Its share of the parameter block.
    pub fn words(self) -> usize {
        match self {
            Self::Column(_) => 1,
            Self::Parameter => 2,
            Self::Gather(_) => 3,
            Self::Axis => 8,
        }
    }
}

/// All that a kernel depends on besides its graph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    pub feeds: Vec<FeedKind>,
    pub outputs: Vec<Format>,
    pub fold: Option<Fold>,
}

impl Signature {
    pub fn of(feeds: &[Feed<'_>], outputs: &[Column<'_>], fold: Option<Fold>) -> Self {
        let outputs = outputs.iter().map(|output| output.format).collect();
        Self { feeds: feeds.iter().map(FeedKind::of).collect(), outputs, fold }
    }

    /// The bytes that a row reads from its columns.
    pub fn stored_bytes(&self) -> usize {
        let stored =
            |kind: &FeedKind| if let FeedKind::Column(format) = kind { format.size() } else { 0 };
        self.feeds.iter().map(stored).sum()
    }

    /// The size of the parameter block.
    pub fn words(&self) -> usize {
        2 + self.feeds.iter().map(|kind| kind.words()).sum::<usize>() + self.outputs.len()
    }
}

/// The encodings of the bounds, rounded to nearest in `precision`.
pub fn encode(precision: Precision, interval: Interval) -> [u64; 2] {
    <[f64; 2]>::from(bounds(interval)).map(|bound| match precision {
        Precision::F32 => (bound as f32).to_bits().into(),
        Precision::F64 => bound.to_bits(),
    })
}

/// `[m, s]` for which `n / divisor` is `(2n * m) >> (64 + s)` whenever `n < 2^63`: the excess of
/// `m` adds less than `2^-s <= 1 / divisor` to the quotient.
#[cfg(feature = "cuda")]
fn reciprocal(divisor: usize) -> [u64; 2] {
    let shift = divisor.next_power_of_two().ilog2();
    [(1u128 << (63 + shift)).div_ceil(divisor as u128) as u64, shift.into()]
}

/// A kernel's parameter block. `first_row` places the rows in a grid.
#[cfg(feature = "cuda")]
pub fn arguments(batch: &crate::batch::Batch<'_>, first_row: usize) -> Vec<u64> {
    let precision = batch.plan.graph.precision;
    let mut words = Vec::with_capacity(2 + 2 * batch.feeds.len() + batch.outputs.len());
    words.extend([batch.rows as u64, first_row as u64]);
    for feed in batch.feeds {
        match *feed {
            Feed::Column(column) => words.push(column.span.start as u64),
            Feed::Parameter(value) => words.extend(encode(precision, value)),
            Feed::Gather(column, indices) => {
                words.extend([
                    column.span.start as u64,
                    column.span.len as u64,
                    indices.start as u64,
                ]);
            }
            Feed::Axis(axis) => {
                words.extend(encode(precision, axis.whole));
                words.extend([encode(precision, Interval::point(axis.step))[0], axis.count.into()]);
                words.extend(
                    [axis.stride, axis.stride * axis.count as usize]
                        .into_iter()
                        .flat_map(reciprocal),
                );
            }
        }
    }
    words.extend(batch.outputs.iter().map(|output| output.span.start as u64));
    words
}
