//! One evaluation, checked and stripped of its types: what a backend is asked to do.

use crate::buffer::Memory;
use crate::grid::Axis;
use crate::program::Plan;
use crate::{Interval, Op};
use interval_core::engine::Format;

/// The rows that a fold reduces to one. Row `r` of a tile goes to lane `r % FOLD_LANES`, each lane
/// is folded in order, and then the upper half of the lanes is folded into the lower until one is
/// left. That fixed order makes a sum the same on every backend.
pub const FOLD_TILE: usize = 1024;
pub const FOLD_LANES: usize = 32;

/// Where the bytes of a column are.
#[derive(Clone, Copy, Debug)]
pub enum Location<'a> {
    Host,
    Buffer(&'a Memory),
    /// Device memory that other code owns; with `wait`, it may be freed as soon as a call returns.
    #[cfg(feature = "cuda")]
    Foreign {
        queue: &'a crate::cuda::Queue,
        wait: bool,
    },
}

impl Location<'_> {
    pub fn is_host(self) -> bool {
        match self {
            Self::Host => true,
            Self::Buffer(memory) => matches!(memory, Memory::Host(_)),
            #[cfg(feature = "cuda")]
            Self::Foreign { .. } => false,
        }
    }
}

/// `len` initialised elements that stay borrowed for `'a`; exclusively, if they are written.
#[derive(Clone, Copy, Debug)]
pub struct Span<'a> {
    pub start: *mut u8,
    pub len: usize,
    pub location: Location<'a>,
}

// SAFETY: a span stands for a borrow of plain data, and threads write to disjoint rows.
unsafe impl Send for Span<'_> {}
// SAFETY: as for `Send`.
unsafe impl Sync for Span<'_> {}

impl Span<'_> {
    /// The elements from `first` on, each of `size` bytes.
    pub fn skip(self, first: usize, size: usize) -> Self {
        Self { start: self.start.wrapping_add(first * size), len: self.len - first, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Column<'a> {
    pub span: Span<'a>,
    pub format: Format,
}

impl Column<'_> {
    pub fn skip(self, rows: usize) -> Self {
        Self { span: self.span.skip(rows, self.format.size()), ..self }
    }
}

/// Where an input's interval for each row comes from.
#[derive(Clone, Copy, Debug)]
pub enum Feed<'a> {
    Column(Column<'a>),
    /// Exact in the precision of the program.
    Parameter(Interval),
    Axis(Axis),
    /// The rows of a column at `u64` indices; the empty set for an index past its end.
    Gather(Column<'a>, Span<'a>),
}

impl<'a> Feed<'a> {
    /// The number of rows, unless it suits any.
    pub fn rows(&self) -> Option<usize> {
        match self {
            Self::Column(column) => Some(column.span.len),
            Self::Parameter(_) => None,
            Self::Axis(axis) => Some(axis.rows),
            Self::Gather(_, indices) => Some(indices.len),
        }
    }

    pub fn spans(&self) -> impl Iterator<Item = Span<'a>> + use<'a> {
        match *self {
            Self::Column(column) => [Some(column.span), None],
            Self::Gather(column, indices) => [Some(column.span), Some(indices)],
            Self::Parameter(_) | Self::Axis(_) => [None, None],
        }
        .into_iter()
        .flatten()
    }
}

/// There is a feed for each input of the plan with `rows` rows, and a column for each output with
/// `rows` rows, or one for each tile under a fold. An output overlaps nothing but a feed that is
/// the same column, so a backend reads all of a row before it writes any.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub plan: &'a Plan,
    pub feeds: &'a [Feed<'a>],
    pub outputs: &'a [Column<'a>],
    pub rows: usize,
    pub fold: Option<Fold>,
}

impl<'a> Batch<'a> {
    pub fn spans(&self) -> impl Iterator<Item = Span<'a>> + use<'a> {
        self.feeds.iter().flat_map(Feed::spans).chain(self.outputs.iter().map(|output| output.span))
    }
}

/// A way to reduce rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    Sum,
    Hull,
}

impl Fold {
    pub fn op(self) -> Op {
        match self {
            Self::Sum => Op::Add,
            Self::Hull => Op::Hull,
        }
    }

    pub fn identity(self) -> Interval {
        match self {
            Self::Sum => Interval::ZERO,
            Self::Hull => Interval::EMPTY,
        }
    }
}
