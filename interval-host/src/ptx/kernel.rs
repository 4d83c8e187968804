//! The frame of a fused kernel: addressing, loads and stores. All arithmetic is spliced in.
//!
//! A warp takes `32 * depth` consecutive rows, and its lanes take every 32nd of them. No text of the
//! user's, such as a variable's name, reaches the kernel.

use super::library;
use crate::batch::{Column, FOLD_LANES, FOLD_TILE, Feed, Fold};
use crate::program::graph::{Function, Graph, Node, Precision};
use crate::{Error, Interval, Result};
use interval_core::engine::{Class, Format, bounds};
use interval_kernels::WARP;
use std::collections::BTreeSet;
use std::fmt::Write;

pub const ENTRY: &str = "program";
pub const BLOCK_THREADS: usize = 256;
/// The 8-byte words in a kernel's parameters: at most this many in any version of PTX, and
/// [`MAX_WORDS`] from 8.1 on.
const SHORT_WORDS: usize = 512;
pub const MAX_WORDS: usize = 4095;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FeedKind {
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

    /// How many words [`arguments`] gives it.
    fn words(self) -> usize {
        match self {
            Self::Column(_) => 1,
            Self::Parameter => 2,
            Self::Gather(_) => 3,
            Self::Axis => 5,
        }
    }
}

/// All that a kernel depends on besides its graph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    feeds: Vec<FeedKind>,
    outputs: Vec<Format>,
    fold: Option<Fold>,
}

impl Signature {
    pub fn of(feeds: &[Feed<'_>], outputs: &[Column<'_>], fold: Option<Fold>) -> Self {
        Self {
            feeds: feeds.iter().map(FeedKind::of).collect(),
            outputs: outputs.iter().map(|output| output.format).collect(),
            fold,
        }
    }

    /// The size of the parameter block.
    pub fn words(&self) -> usize {
        2 + self.feeds.iter().map(|kind| kind.words()).sum::<usize>() + self.outputs.len()
    }
}

fn encode(precision: Precision, value: f64) -> u64 {
    match precision {
        Precision::F32 => (value as f32).to_bits().into(),
        Precision::F64 => value.to_bits(),
    }
}

/// A kernel's parameter block. `first_row` places the rows in a grid.
#[cfg_attr(not(feature = "cuda"), allow(dead_code))]
pub fn arguments(
    precision: Precision,
    feeds: &[Feed<'_>],
    outputs: &[Column<'_>],
    first_row: usize,
    rows: usize,
) -> Vec<u64> {
    let pair = |interval| <[f64; 2]>::from(bounds(interval)).map(|bound| encode(precision, bound));
    let mut words = Vec::with_capacity(2 + 2 * feeds.len() + outputs.len());
    words.extend([rows as u64, first_row as u64]);
    for feed in feeds {
        match *feed {
            Feed::Column(column) => words.push(column.span.start as u64),
            Feed::Parameter(value) => words.extend(pair(value)),
            Feed::Gather(column, indices) => words.extend([
                column.span.start as u64,
                column.span.len as u64,
                indices.start as u64,
            ]),
            Feed::Axis(axis) => {
                words.extend(pair(axis.whole));
                words.extend([encode(precision, axis.step), axis.stride as u64, axis.count.into()]);
            }
        }
    }
    words.extend(outputs.iter().map(|output| output.span.start as u64));
    words
}

#[derive(Debug)]
#[cfg_attr(not(feature = "cuda"), allow(dead_code))]
pub struct Generated {
    pub text: String,
    pub rows_per_block: usize,
}

/// A format's name in the library, and the words that one row is read as.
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

/// The type and the operand with which one instruction moves a row held in `name`.
fn access(format: Format, name: &str) -> (String, String) {
    match layout(format) {
        _ if format == Format::Decoration => ("u8".into(), format!("{name}_0")),
        (_, 1, width) => (format!("b{width}"), format!("{name}_0")),
        (_, _, width) => (format!("v2.b{width}"), format!("{{{name}_0, {name}_1}}")),
    }
}

/// The two operands that stand for an interval.
type Value = [String; 2];

struct Writer<'a> {
    graph: &'a Graph,
    signature: &'a Signature,
    /// The byte offset of each feed's words, and last that of the outputs'.
    offsets: Vec<usize>,
    out: String,
    bits: usize,
    names: usize,
    /// Whether long functions are called, to keep a large kernel quick to compile.
    calls: bool,
    called: BTreeSet<String>,
    spliced: BTreeSet<String>,
}

macro_rules! emit {
    ($writer:ident, $($format:tt)*) => {{
        _ = writeln!($writer.out, $($format)*);
    }};
}

fn function_name(function: Function) -> String {
    format!("{}{}", function.op.method(), if function.domain { "_domain" } else { "" })
}

pub fn generate(graph: &Graph, signature: &Signature) -> Result<Generated> {
    /// The bytes that a thread should have in flight to keep the memory busy.
    const BYTES_IN_FLIGHT: usize = 32;
    /// The PTX that may be repeated for several rows, and that may be spliced at all.
    const UNROLLED_BYTES: usize = 24 << 10;
    const SPLICED_BYTES: usize = 200 << 10;

    if signature.words() > MAX_WORDS {
        return Err(Error::TooLarge {
            what: "inputs and outputs for a GPU (a parameter counts as 2)",
            limit: MAX_WORDS - 2,
        });
    }
    let bits = graph.precision.bits();
    let size = |node: &Node| match *node {
        Node::Apply(function, _) => {
            library().text(&format!("f{bits}_{}", function_name(function))).len()
        }
        _ => 0,
    };
    let body_bytes: usize = graph.nodes.iter().map(size).sum();
    let stored =
        |kind: &FeedKind| if let FeedKind::Column(format) = kind { format.size() } else { 0 };
    let row_bytes: usize = signature.feeds.iter().map(stored).sum();
    let wanted = if signature.fold.is_some() { 2 } else { 1 } * BYTES_IN_FLIGHT / row_bytes.max(1);
    let unroll = 1 << wanted.min(UNROLLED_BYTES / body_bytes.max(1)).clamp(1, 4).ilog2();
    let unroll = std::env::var("UNROLL").map_or(unroll, |u| u.parse().unwrap());
    let depth = if signature.fold.is_some() { FOLD_TILE / FOLD_LANES } else { unroll };

    let mut offsets = vec![16];
    signature
        .feeds
        .iter()
        .for_each(|kind| offsets.push(offsets[offsets.len() - 1] + 8 * kind.words()));
    let parameter_bytes = 8 * signature.words();
    let mut writer = Writer {
        graph,
        signature,
        offsets,
        out: String::new(),
        bits,
        names: 0,
        calls: body_bytes > SPLICED_BYTES,
        called: BTreeSet::new(),
        spliced: BTreeSet::new(),
    };
    writer.body(unroll, depth);

    let definitions = library().definitions(
        writer.called.iter().map(String::as_str),
        writer.spliced.iter().map(String::as_str),
    );
    let text = format!(
        "{}{definitions}.visible .entry {ENTRY}(.param .align 8 .b8 arguments[{parameter_bytes}])\n.maxntid {BLOCK_THREADS}\n{{\n{}}}\n",
        header(signature.words()),
        writer.out,
    );
    Ok(Generated { text, rows_per_block: BLOCK_THREADS * depth })
}

/// The start of a module whose kernels take at most `words` of parameters.
pub fn header(words: usize) -> String {
    let version = if words <= SHORT_WORDS { "7.0" } else { "8.1" };
    format!(".version {version}\n.target sm_75\n.address_size 64\n")
}

impl Writer<'_> {
    /// Declares `name_0` up to `name_<count - 1>`, and returns `name`.
    fn declare(&mut self, count: usize, width: usize) -> String {
        self.names += 1;
        let name = format!("v{}", self.names);
        emit!(self, ".reg .b{width} {name}_<{count}>;");
        name
    }

    fn new_value(&mut self) -> Value {
        let name = self.declare(2, self.bits);
        [format!("{name}_0"), format!("{name}_1")]
    }

    fn literal(&self, value: Interval) -> Value {
        <[f64; 2]>::from(bounds(value))
            .map(|bound| format!("{:#x}", encode(self.graph.precision, bound)))
    }

    /// A register with the word at `offset` in the parameter block.
    fn argument(&mut self, offset: usize, width: usize) -> String {
        let name = self.declare(1, width);
        emit!(self, "ld.param.b{width} {name}_0, [arguments+{offset}];");
        format!("{name}_0")
    }

    /// A register with the address of the element at `index` in the array whose address is at `offset`.
    fn element(&mut self, offset: usize, index: &str, size: usize) -> String {
        let address = self.argument(offset, 64);
        emit!(
            self,
            "cvta.to.global.u64 {address}, {address};\nmad.lo.u64 {address}, {index}, {size}, {address};"
        );
        address
    }

    fn splice(&mut self, name: &str, arguments: &[&str], results: &[&str], width: usize) {
        let name = format!("f{}_{name}", self.bits);
        library().splice(&mut self.out, &name, arguments, results, width);
        self.spliced.insert(name);
    }

    fn apply(&mut self, function: Function, operands: [&Value; 3], [lo, hi]: &Value) {
        let n = function.n.to_string();
        let arguments: Vec<&str> =
            operands.into_iter().flatten().chain([&n]).map(String::as_str).collect();
        if !(self.calls && function.op.class() == Class::Elementary && !function.domain) {
            return self.splice(&function_name(function), &arguments, &[lo, hi], self.bits);
        }
        let (bits, bytes) = (self.bits, self.bits / 8);
        let name = format!("f{bits}_{}", function_name(function));
        emit!(self, "{{\n.param .align {bytes} .b8 result[{}];", 2 * bytes);
        for (index, (argument, width)) in
            arguments.iter().zip(library().parameter_widths(&name)).enumerate()
        {
            emit!(self, ".param .b{width} p{index};\nst.param.b{width} [p{index}], {argument};");
        }
        emit!(self, "call.uni (result), {name}, (p0, p1, p2, p3, p4, p5, p6);");
        emit!(
            self,
            "ld.param.b{bits} {lo}, [result];\nld.param.b{bits} {hi}, [result+{bytes}];\n}}"
        );
        self.called.insert(name);
    }

    fn body(&mut self, unroll: usize, depth: usize) {
        /// Later loads wait for their first use, so that they do not all hold registers.
        const EARLY_LOADS: usize = 12;
        emit!(
            self,
            ".reg .b64 rows, row, end, left;\n.reg .b32 lane, warp, block;\n.reg .pred live<{unroll}>, test;"
        );
        emit!(
            self,
            "ld.param.b64 rows, [arguments];\nmov.u32 lane, %tid.x;\nmov.u32 block, %ctaid.x;"
        );
        emit!(self, "shr.u32 warp, lane, {};\nand.b32 lane, lane, {};", WARP.ilog2(), WARP - 1);
        emit!(self, "mad.lo.u32 warp, warp, {}, lane;\ncvt.u64.u32 row, warp;", WARP * depth);
        emit!(self, "mad.wide.u32 row, block, {}, row;", BLOCK_THREADS * depth);

        let mut totals = Vec::new();
        if let Some(fold) = self.signature.fold {
            for _ in &self.signature.outputs {
                let total = totals.push_mut(self.new_value());
                for (register, bound) in total.iter().zip(self.literal(fold.identity())) {
                    emit!(self, "mov.b{} {register}, {bound};", self.bits);
                }
            }
            emit!(
                self,
                ".reg .b64 start;\nmov.b64 start, row;\nadd.u64 end, row, {FOLD_TILE};\n$Lnext:"
            );
        }

        emit!(self, "sub.s64 left, rows, row;");
        for step in 0..unroll {
            emit!(self, "setp.gt.s64 live{step}, left, {};", step * WARP);
        }
        emit!(self, "@!live0 bra $Ldone;");
        let inputs = self.graph.nodes.iter().enumerate().filter_map(|(id, node)| match *node {
            Node::Input(index) if matches!(self.signature.feeds[index], FeedKind::Column(_)) => {
                Some((id, index))
            }
            _ => None,
        });
        let early: Vec<_> = inputs.take(EARLY_LOADS).collect();
        let mut fetched = vec![vec![None; self.signature.feeds.len()]; unroll];
        for (step, fetched) in fetched.iter_mut().enumerate() {
            early.iter().for_each(|&(_, index)| fetched[index] = Some(self.fetch(index, step)));
        }
        for (step, fetched) in fetched.into_iter().enumerate() {
            emit!(self, "@!live{step} bra $Ldone;");
            for (index, value) in self.row(step, fetched).iter().enumerate() {
                match self.signature.fold {
                    Some(fold) => self.accumulate(fold, &totals[index], value),
                    None => self.store(index, "row", step * WARP, value),
                }
            }
        }

        let Some(fold) = self.signature.fold else { return emit!(self, "$Ldone:\nret;") };
        emit!(
            self,
            "add.u64 row, row, {};\nsetp.lt.u64 test, row, end;\n@test bra $Lnext;\n$Ldone:",
            unroll * WARP
        );
        for total in &totals {
            for distance in (0..FOLD_LANES.ilog2()).rev().map(|level| 1 << level) {
                let other = self.shuffle_down(total, distance);
                self.accumulate(fold, total, &other);
            }
        }
        emit!(
            self,
            "setp.ne.u32 test, lane, 0;\nsetp.ge.or.u64 test, start, rows, test;\n@test ret;"
        );
        emit!(self, "shr.u64 start, start, {};", FOLD_TILE.ilog2());
        totals.iter().enumerate().for_each(|(index, total)| self.store(index, "start", 0, total));
        emit!(self, "ret;");
    }

    fn accumulate(&mut self, fold: Fold, total: &Value, value: &Value) {
        let next = self.new_value();
        self.apply(fold.op().into(), [total, value, total], &next);
        for (total, next) in total.iter().zip(next) {
            emit!(self, "mov.b{} {total}, {next};", self.bits);
        }
    }

    /// The value of the lane `distance` higher.
    fn shuffle_down(&mut self, value: &Value, distance: usize) -> Value {
        let other = self.new_value();
        for (from, to) in value.iter().zip(&other) {
            let shuffle = |to: &str, from: &str| {
                format!("shfl.sync.down.b32 {to}, {from}, {distance}, 31, -1;")
            };
            match self.graph.precision {
                Precision::F32 => emit!(self, "{}", shuffle(to, from)),
                Precision::F64 => {
                    emit!(self, "{{\n.reg .b32 low, high;\nmov.b64 {{low, high}}, {from};");
                    emit!(
                        self,
                        "{}\n{}\nmov.b64 {to}, {{low, high}};\n}}",
                        shuffle("low", "low"),
                        shuffle("high", "high")
                    );
                }
            }
        }
        other
    }

    /// Evaluates the graph for one row, and returns its outputs.
    fn row(&mut self, step: usize, mut fetched: Vec<Option<String>>) -> Vec<Value> {
        let graph = self.graph;
        let mut values: Vec<Option<Value>> = vec![None; graph.nodes.len()];
        let mut need = |this: &mut Self, values: &mut [Option<Value>], id: usize| {
            values[id]
                .get_or_insert_with(|| match graph.nodes[id] {
                    Node::Input(index) => this.input(index, step, fetched[index].take()),
                    Node::Constant(value, _) => this.literal(value),
                    Node::Apply(..) => unreachable!("operands come before their users"),
                })
                .clone()
        };
        for (id, node) in graph.nodes.iter().enumerate() {
            if let Node::Apply(function, operands) = *node {
                let (operands, result) =
                    (operands.map(|id| need(self, &mut values, id)), self.new_value());
                self.apply(function, operands.each_ref(), &result);
                values[id] = Some(result);
            }
        }
        graph.outputs.iter().map(|&id| need(self, &mut values, id)).collect()
    }

    /// Starts reading a row of a column, and returns the name of its words.
    fn fetch(&mut self, index: usize, step: usize) -> String {
        let FeedKind::Column(format) = self.signature.feeds[index] else {
            unreachable!("only columns are fetched")
        };
        let address = self.element(self.offsets[index], "row", format.size());
        self.read(
            format,
            &format!("live{step}"),
            &format!("{address}+{}", step * WARP * format.size()),
        )
    }

    fn read(&mut self, format: Format, guard: &str, address: &str) -> String {
        let (_, count, width) = layout(format);
        let name = self.declare(count, width);
        let (kind, operand) = access(format, &name);
        emit!(self, "@{guard} ld.global.{kind} {operand}, [{address}];");
        name
    }

    fn decode(&mut self, format: Format, words: &str, [lo, hi]: &Value) {
        let (first, second) = (format!("{words}_0"), format!("{words}_1"));
        self.splice(
            &format!("load_{}", layout(format).0),
            &[&first, &second],
            &[lo, hi],
            self.bits,
        );
    }

    fn input(&mut self, index: usize, step: usize, fetched: Option<String>) -> Value {
        let (offset, bits) = (self.offsets[index], self.bits);
        let value = self.new_value();
        match self.signature.feeds[index] {
            FeedKind::Parameter => {
                return [self.argument(offset, bits), self.argument(offset + 8, bits)];
            }
            FeedKind::Column(format) => {
                let words = fetched.unwrap_or_else(|| self.fetch(index, step));
                self.decode(format, &words, &value);
            }
            FeedKind::Gather(format) => {
                let (len, place) =
                    (self.argument(offset + 8, 64), self.element(offset + 16, "row", 8));
                let found = format!("found{}", self.names);
                emit!(
                    self,
                    ".reg .pred {found};\nld.global.b64 {place}, [{place}+{}];",
                    step * WARP * 8
                );
                emit!(self, "setp.lt.u64 {found}, {place}, {len};");
                let address = self.element(offset, &place, format.size());
                let words = self.read(format, &found, &address);
                self.decode(format, &words, &value);
                for (register, nan) in value.iter().zip(self.literal(Interval::EMPTY)) {
                    emit!(self, "selp.b{bits} {register}, {register}, {nan}, {found};");
                }
            }
            FeedKind::Axis => {
                let [lo, hi, cell_width] =
                    [0, 8, 16].map(|word| self.argument(offset + word, bits));
                let [place, stride, count] =
                    [8, offset + 24, offset + 32].map(|offset| self.argument(offset, 64));
                let narrow = self.declare(2, 32);
                emit!(
                    self,
                    "add.u64 {place}, {place}, row;\nadd.u64 {place}, {place}, {};",
                    step * WARP
                );
                emit!(
                    self,
                    "div.u64 {place}, {place}, {stride};\nrem.u64 {place}, {place}, {count};"
                );
                emit!(self, "cvt.u32.u64 {narrow}_0, {place};\ncvt.u32.u64 {narrow}_1, {count};");
                let (cell, cells) = (format!("{narrow}_0"), format!("{narrow}_1"));
                self.splice(
                    "grid_cell",
                    &[&lo, &hi, &cell_width, &cell, &cells],
                    &[&value[0], &value[1]],
                    bits,
                );
            }
        }
        value
    }

    /// Writes `value` to the output at `index`, `ahead` rows after the row in the register `row`.
    fn store(&mut self, index: usize, row: &str, ahead: usize, [lo, hi]: &Value) {
        let format = self.signature.outputs[index];
        let (name, count, width) = layout(format);
        let words = self.declare(count, width);
        self.splice(
            &format!("store_{name}"),
            &[lo, hi],
            &[&format!("{words}_0"), &format!("{words}_1")],
            width,
        );
        let address =
            self.element(self.offsets[self.signature.feeds.len()] + 8 * index, row, format.size());
        let (kind, operand) = access(format, &words);
        emit!(self, "st.global.{kind} [{address}+{}], {operand};", ahead * format.size());
    }
}
