//! Moves rows between columns and registers.

use crate::batch::{Column, FOLD_LANES, Feed, Fold};
use crate::{Decoration, Float, Interval};
use interval_core::engine::{
    Bounds, Format, Halves, Lanes, Load, MAX_WIDTH, Store, bounds, interval,
};
use std::ops::Range;

/// The transfers of one instruction set and precision. For each, the register must be aligned and
/// have room for the rows rounded up to whole packs, and the rows must exist in host memory.
#[derive(Debug)]
pub struct Transfers {
    /// Fills a register from a feed.
    pub load: unsafe fn(&Feed<'_>, Range<usize>, *mut u8),
    /// Writes a register to a column.
    pub store: unsafe fn(*const u8, &Column<'_>, Range<usize>),
    /// Sets these rows of a register, which end at a whole pack, to one interval.
    pub fill: unsafe fn(Interval, *mut u8, Range<usize>),
    /// Folds a register of `FOLD_LANES` rows to one interval, and writes that to a row.
    pub finish_fold: unsafe fn(Fold, *const u8, &Column<'_>, usize),
}

impl Transfers {
    pub fn new<L: Lanes>() -> Self {
        Self { load: load::<L>, store: store::<L>, fill: fill::<L>, finish_fold: finish_fold::<L> }
    }
}

/// Fills a register with `row(0)` to `row(count - 1)`. The rest of the last pack repeats the last
/// row, so it takes no cold path that the batch would not.
#[inline(always)]
unsafe fn load_each<L: Lanes>(
    register: *mut Bounds<L>,
    count: usize,
    mut row: impl FnMut(usize) -> Interval<L::Float>,
) {
    let (mut lo, mut hi) = ([L::Float::ZERO; MAX_WIDTH], [L::Float::ZERO; MAX_WIDTH]);
    let (packs, rest) = (count / L::WIDTH, count % L::WIDTH);
    for pack in 0..packs {
        for lane in 0..L::WIDTH {
            (lo[lane], hi[lane]) = bounds(row(pack * L::WIDTH + lane));
        }
        // SAFETY: the register has room for `count` rows.
        unsafe { register.add(pack).write(Bounds::new(L::load(&lo), L::load(&hi))) };
    }
    if rest > 0 {
        let last = Bounds::<L>::splat(row(count - 1));
        // SAFETY: the register has room for the last pack, which is two arrays of floats.
        unsafe {
            register.add(packs).write(last);
            for index in count - rest..count - 1 {
                set_row(register, index, row(index));
            }
        }
    }
}

/// The lower bound of `row` in a register; the upper one is `L::WIDTH` floats further.
#[inline(always)]
fn place<L: Lanes>(register: *const Bounds<L>, row: usize) -> *mut L::Float {
    register.wrapping_add(row / L::WIDTH).cast::<L::Float>().wrapping_add(row % L::WIDTH).cast_mut()
}

#[inline(always)]
unsafe fn set_row<L: Lanes>(register: *mut Bounds<L>, row: usize, value: Interval<L::Float>) {
    let lo = place(register, row);
    // SAFETY: the caller vouches for the row.
    unsafe { (*lo, *lo.add(L::WIDTH)) = bounds(value) };
}

#[inline(always)]
unsafe fn get_row<L: Lanes>(register: *const Bounds<L>, row: usize) -> Interval<L::Float> {
    let lo = place(register, row);
    // SAFETY: the caller vouches for the row.
    unsafe { interval(*lo, *lo.add(L::WIDTH)) }
}

fn is_native<T: Float>(format: Format) -> bool {
    format == if T::BITS == 32 { Format::Interval32 } else { Format::Interval64 }
}

unsafe fn load_column<L: Lanes, E: Load>(
    column: &Column<'_>,
    indices: Option<*const u64>,
    rows: Range<usize>,
    register: *mut Bounds<L>,
) {
    let (start, len, native) =
        (column.span.start.cast::<E>(), column.span.len, is_native::<L::Float>(column.format));
    L::vectorize(
        #[inline(always)]
        // SAFETY: the rows exist in the column or in `indices`, whose values are checked.
        move || unsafe {
            if let Some(indices) = indices {
                return load_each(
                    register,
                    rows.len(),
                    #[inline(always)]
                    |row| match *indices.add(rows.start + row) {
                        index if index < len as u64 => start.add(index as usize).read().load(),
                        _ => Interval::EMPTY,
                    },
                );
            }
            let (start, whole_packs) =
                (start.add(rows.start), if native { rows.len() / L::WIDTH } else { 0 });
            for pack in 0..whole_packs {
                let pairs = start.cast::<L>().add(2 * pack);
                let (lo, hi) = pairs.read_unaligned().deinterleave(pairs.add(1).read_unaligned());
                register.add(pack).write(Bounds::new(lo, hi));
            }
            let done = whole_packs * L::WIDTH;
            load_each(
                register.add(whole_packs),
                rows.len() - done,
                #[inline(always)]
                |row| start.add(done + row).read().load(),
            );
        },
    );
}

unsafe fn load<L: Lanes>(feed: &Feed<'_>, rows: Range<usize>, register: *mut u8) {
    let packs = register.cast::<Bounds<L>>();
    let (column, indices) = match feed {
        Feed::Column(column) => (column, None),
        Feed::Gather(column, indices) => (column, Some(indices.start.cast_const().cast())),
        Feed::Parameter(value) => {
            // SAFETY: the register has room for whole packs.
            return unsafe {
                fill::<L>(*value, register, 0..rows.len().next_multiple_of(L::WIDTH))
            };
        }
        // SAFETY: the register has room for the rows.
        Feed::Axis(axis) => return unsafe { load_axis(axis, rows, packs) },
    };
    let load = match column.format {
        Format::Interval64 => load_column::<L, Interval<f64>>,
        Format::Interval32 => load_column::<L, Interval<f32>>,
        Format::Point64 => load_column::<L, f64>,
        Format::Point32 => load_column::<L, f32>,
        Format::F16 => load_column::<L, Halves<false>>,
        Format::Bf16 => load_column::<L, Halves<true>>,
        Format::Decoration => load_column::<L, Decoration>,
    };
    // SAFETY: the element type is the column's.
    unsafe { load(column, indices, rows, packs) }
}

/// Divides only once: along a block, the cell moves on every `stride` rows.
unsafe fn load_axis<L: Lanes>(
    axis: &crate::grid::Axis,
    rows: Range<usize>,
    register: *mut Bounds<L>,
) {
    let (mut index, mut within) = (axis.index(rows.start), rows.start % axis.stride);
    if within + rows.len() <= axis.stride {
        let cell = axis.cell::<L::Float>(index).load();
        // SAFETY: the register has room for whole packs.
        return unsafe {
            fill::<L>(cell, register.cast(), 0..rows.len().next_multiple_of(L::WIDTH))
        };
    }
    let mut indices = [0; super::schedule::MAX_BLOCK_ROWS];
    for place in &mut indices[..rows.len()] {
        (*place, within) = (index, within + 1);
        if within == axis.stride {
            (index, within) = (if index + 1 == axis.count { 0 } else { index + 1 }, 0);
        }
    }
    let (axis, indices) = (*axis, indices.as_ptr());
    L::vectorize(
        #[inline(always)]
        // SAFETY: the register has room for the rows, and there is an index for each.
        move || unsafe {
            load_each(
                register,
                rows.len(),
                #[inline(always)]
                |row| axis.cell(*indices.add(row)),
            )
        },
    );
}

unsafe fn store_column<L: Lanes, E: Store>(
    register: *const Bounds<L>,
    column: &Column<'_>,
    rows: Range<usize>,
) {
    let (start, native) = (column.span.start.cast::<E>(), is_native::<L::Float>(column.format));
    L::vectorize(
        #[inline(always)]
        // SAFETY: the rows exist in the column and in the register.
        move || unsafe {
            let (start, packs) = (start.add(rows.start), rows.len() / L::WIDTH);
            for pack in 0..packs {
                let (Bounds { lo, hi }, first) =
                    (register.add(pack).read(), start.add(pack * L::WIDTH));
                if native {
                    let (low_rows, high_rows) = lo.interleave(hi);
                    first.cast::<[L; 2]>().write_unaligned([low_rows, high_rows]);
                } else {
                    let (mut los, mut his) =
                        ([L::Float::ZERO; MAX_WIDTH], [L::Float::ZERO; MAX_WIDTH]);
                    lo.store(&mut los);
                    hi.store(&mut his);
                    for lane in 0..L::WIDTH {
                        first.add(lane).write(E::store(interval(los[lane], his[lane])));
                    }
                }
            }
            for row in packs * L::WIDTH..rows.len() {
                start.add(row).write(E::store(get_row(register, row)));
            }
        },
    );
}

unsafe fn store<L: Lanes>(register: *const u8, column: &Column<'_>, rows: Range<usize>) {
    let store = match column.format {
        Format::Interval64 => store_column::<L, Interval<f64>>,
        Format::Interval32 => store_column::<L, Interval<f32>>,
        Format::F16 => store_column::<L, Halves<false>>,
        Format::Bf16 => store_column::<L, Halves<true>>,
        Format::Decoration => store_column::<L, Decoration>,
        Format::Point64 | Format::Point32 => unreachable!("a point is no output element"),
    };
    // SAFETY: the element type is the column's.
    unsafe { store(register.cast(), column, rows) }
}

unsafe fn fill<L: Lanes>(value: Interval, register: *mut u8, rows: Range<usize>) {
    let (value, register) = (value.load(), register.cast::<Bounds<L>>());
    L::vectorize(
        #[inline(always)]
        // SAFETY: the register has the rows, which end at a whole pack.
        move || unsafe {
            for row in rows.start..rows.start.next_multiple_of(L::WIDTH) {
                set_row(register, row, value);
            }
            for pack in rows.start.div_ceil(L::WIDTH)..rows.end / L::WIDTH {
                register.add(pack).write(Bounds::splat(value));
            }
        },
    );
}

unsafe fn finish_fold<L: Lanes>(fold: Fold, register: *const u8, column: &Column<'_>, row: usize) {
    // SAFETY: the register has `FOLD_LANES` rows.
    let mut lanes: [_; FOLD_LANES] =
        std::array::from_fn(|lane| unsafe { get_row::<L>(register.cast(), lane) });
    for half in (0..FOLD_LANES.ilog2()).rev().map(|level| 1 << level) {
        for lane in 0..half {
            let (x, y) = (lanes[lane], lanes[lane + half]);
            lanes[lane] = if fold == Fold::Sum { x + y } else { x.hull(y) };
        }
    }
    // SAFETY: a fold writes intervals of the program's type, and the row exists.
    unsafe { column.span.start.cast::<Interval<L::Float>>().add(row).write(lanes[0]) };
}
