//! Reads a kernel's inputs and writes its outputs.
//!
//! The register `row` holds the thread's first row, and `live<step>` says whether the row `step`
//! warps further exists.

use super::code::{Code, Value, emit};
use super::signature::{FeedKind, Signature};
use crate::Interval;
use interval_core::engine::Format;
use interval_kernels::WARP;

/// A format's name in the library, and the number and width of the registers that a row takes.
fn layout(format: Format) -> (&'static str, usize, usize) {
    match format {
        Format::Interval64 => ("interval64", 2, 64),
        Format::Interval32 => ("interval32", 2, 32),
        Format::Point64 => ("point64", 1, 64),
        Format::Point32 => ("point32", 1, 32),
        Format::F16 => ("f16", 1, 32),
        Format::Bf16 => ("bf16", 1, 32),
        Format::Decoration => ("decoration", 1, 32),
    }
}

/// The type and the operand with which one instruction moves a row.
fn access(format: Format, [first, second]: &Value) -> (String, String) {
    match layout(format) {
        _ if format == Format::Decoration => ("u8".into(), first.clone()),
        (_, 1, width) => (format!("b{width}"), first.clone()),
        (_, _, width) => (format!("v2.b{width}"), format!("{{{first}, {second}}}")),
    }
}

/// A register with the word at `offset` in the parameter block.
fn argument(code: &mut Code, offset: usize, width: usize) -> String {
    let name = code.new_name();
    emit!(code, ".reg .b{width} {name};\nld.param.b{width} {name}, [arguments+{offset}];");
    name
}

/// A register with the address of element `index` of the array whose address is at `offset`.
fn element(code: &mut Code, offset: usize, index: &str, size: usize) -> String {
    let address = argument(code, offset, 64);
    emit!(
        code,
        "cvta.to.global.u64 {address}, {address};\nmad.lo.u64 {address}, {index}, {size}, {address};"
    );
    address
}

fn read(code: &mut Code, format: Format, guard: &str, address: &str) -> Value {
    let words = code.pair(layout(format).2);
    let (kind, operand) = access(format, &words);
    emit!(code, "@{guard} ld.global.{kind} {operand}, [{address}];");
    words
}

fn decode(code: &mut Code, format: Format, [first, second]: &Value) -> Value {
    code.splice(&format!("load_{}", layout(format).0), &[first, second], code.precision.bits())
}

fn gather(code: &mut Code, offset: usize, format: Format, step: usize) -> Value {
    let (len, place) = (argument(code, offset + 8, 64), element(code, offset + 16, "row", 8));
    let found = code.new_name();
    emit!(code, ".reg .pred {found};\nld.global.b64 {place}, [{place}+{}];", step * WARP * 8);
    emit!(code, "setp.lt.u64 {found}, {place}, {len};");
    let address = element(code, offset, &place, format.size());
    let words = read(code, format, &found, &address);
    let value = decode(code, format, &words);
    for (register, nan) in value.iter().zip(code.literal(Interval::EMPTY)) {
        emit!(code, "selp.b{} {register}, {register}, {nan}, {found};", code.precision.bits());
    }
    value
}

/// The cell is `row / stride - row / (stride * count) * count`, of which 32 bits are enough.
fn grid_cell(code: &mut Code, offset: usize, step: usize) -> Value {
    let bits = code.precision.bits();
    let [lo, hi, width] = [0, 8, 16].map(|word| argument(code, offset + word, bits));
    let (count, twice_row, [cell, laps]) =
        (argument(code, offset + 24, 32), argument(code, 8, 64), code.pair(32));
    emit!(
        code,
        "add.u64 {twice_row}, {twice_row}, row;\nmad.lo.u64 {twice_row}, {twice_row}, 2, {};",
        2 * step * WARP
    );
    for (quotient, offset) in [(&cell, offset + 32), (&laps, offset + 48)] {
        let (wide, shift) = (argument(code, offset, 64), argument(code, offset + 8, 32));
        emit!(code, "mul.hi.u64 {wide}, {wide}, {twice_row};\nshr.u64 {wide}, {wide}, {shift};");
        emit!(code, "cvt.u32.u64 {quotient}, {wide};");
    }
    emit!(code, "mul.lo.u32 {laps}, {laps}, {count};\nsub.u32 {cell}, {cell}, {laps};");
    code.splice("grid_cell", &[&lo, &hi, &width, &cell, &count], bits)
}

pub struct Rows<'a> {
    signature: &'a Signature,
    /// The byte offset of each feed's words, and last that of the outputs'.
    offsets: Vec<usize>,
    cache_bytes: usize,
}

impl<'a> Rows<'a> {
    pub fn new(signature: &'a Signature, cache_bytes: usize) -> Self {
        let mut offsets = vec![16];
        signature
            .feeds
            .iter()
            .for_each(|kind| offsets.push(offsets[offsets.len() - 1] + 8 * kind.words()));
        Self { signature, offsets, cache_bytes }
    }

    /// Starts reading an input if it is a column, and returns its words.
    pub fn fetch(&self, code: &mut Code, index: usize, step: usize) -> Option<Value> {
        let FeedKind::Column(format) = self.signature.feeds[index] else { return None };
        let address = element(code, self.offsets[index], "row", format.size());
        Some(read(
            code,
            format,
            &format!("live{step}"),
            &format!("{address}+{}", step * WARP * format.size()),
        ))
    }

    /// Asks the cache for rows that a later block will read, so that a long computation does not
    /// leave the memory idle. `left` is the number of rows from `row` on.
    pub fn prefetch(&self, code: &mut Code, unroll: usize) {
        /// About what the resident threads read at once; rows any further ahead are evicted first.
        const AHEAD_BYTES: usize = 4 << 20;
        const MOST_ROW_BYTES: usize = 64;
        let row_bytes = self.signature.stored_bytes();
        let fits =
            self.cache_bytes >= 10 * AHEAD_BYTES && (1..=MOST_ROW_BYTES).contains(&row_bytes);
        if !fits || self.signature.fold.is_some() {
            return;
        }
        let ahead = (AHEAD_BYTES / row_bytes).next_multiple_of(4 * WARP);
        emit!(code, ".reg .pred ahead;\nsetp.gt.s64 ahead, left, {};", ahead + unroll * WARP);
        for (kind, &offset) in self.signature.feeds.iter().zip(&self.offsets) {
            let FeedKind::Column(format) = kind else { continue };
            let address = element(code, offset, "row", format.size());
            for row in (0..unroll).map(|step| ahead + step * WARP) {
                emit!(code, "@ahead prefetch.global.L2 [{address}+{}];", row * format.size());
            }
        }
    }

    pub fn input(
        &self,
        code: &mut Code,
        index: usize,
        step: usize,
        fetched: Option<Value>,
    ) -> Value {
        let offset = self.offsets[index];
        match self.signature.feeds[index] {
            FeedKind::Parameter => {
                [0, 8].map(|word| argument(code, offset + word, code.precision.bits()))
            }
            FeedKind::Gather(format) => gather(code, offset, format, step),
            FeedKind::Axis => grid_cell(code, offset, step),
            FeedKind::Column(format) => {
                let words =
                    fetched.or_else(|| self.fetch(code, index, step)).expect("it is a column");
                decode(code, format, &words)
            }
        }
    }

    /// Writes `value` to the output at `index`, `step` warps after the row in the register `row`.
    pub fn store(&self, code: &mut Code, index: usize, row: &str, step: usize, [lo, hi]: &Value) {
        let format = self.signature.outputs[index];
        let (name, _, width) = layout(format);
        let (kind, operand) =
            access(format, &code.splice(&format!("store_{name}"), &[lo, hi], width));
        let address =
            element(code, self.offsets[self.signature.feeds.len()] + 8 * index, row, format.size());
        emit!(code, "st.global.{kind} [{address}+{}], {operand};", step * WARP * format.size());
    }
}
