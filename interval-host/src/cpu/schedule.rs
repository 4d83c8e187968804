//! Gives each node a register, and runs the resulting instructions block by block.

use super::kernels::{INSTRUCTION_SETS, Kernel, Kernels, Operands};
use crate::batch::{Batch, FOLD_LANES, FOLD_TILE, Feed, Fold};
use crate::program::graph::{Graph, Node};
use crate::{Interval, Op};
use interval_core::engine::Class;
use std::cell::Cell;
use std::ops::Range;
use std::sync::OnceLock;

pub const MAX_BLOCK_ROWS: usize = 256;
/// What the registers may take, leaving some of the L1 cache to the columns that pass through.
const REGISTER_BYTES: usize = 24 << 10;

#[derive(Debug)]
enum Instruction {
    Load { input: usize, register: usize },
    Apply(Kernel, Operands, Option<Upcoming>),
}

/// A column that is about to be read or written. Fetching it during arithmetic hides the wait.
#[derive(Clone, Copy, Debug)]
enum Upcoming {
    /// An input, in this block if `later` is 0 and in the next if it is 1.
    Input {
        input: usize,
        later: usize,
    },
    Output(usize),
}

impl Upcoming {
    fn address(self, batch: &Batch<'_>, block: &Range<usize>) -> Option<*const u8> {
        let (column, row) = match self {
            Self::Input { input, later } => match &batch.feeds[input] {
                Feed::Column(column) => (column, block.start + later * block.len()),
                _ => return None,
            },
            Self::Output(_) if batch.fold.is_some() => return None,
            Self::Output(output) => (&batch.outputs[output], block.start),
        };
        Some(column.span.start.wrapping_add(row * column.format.size()))
    }
}

/// Gives each column to the nearest free instruction before its turn, going round to the last block.
fn assign_prefetches(instructions: &mut [Instruction], outputs: usize) {
    let mut waiting: Vec<_> = (0..outputs).map(Upcoming::Output).collect();
    for round in 0..2 {
        for instruction in instructions.iter_mut().rev() {
            match *instruction {
                Instruction::Load { input, .. } if round == 0 => {
                    waiting.push(Upcoming::Input { input, later: 0 })
                }
                Instruction::Apply(.., ref mut upcoming @ None) => *upcoming = waiting.pop(),
                _ => {}
            }
        }
        waiting.retain_mut(|upcoming| match upcoming {
            Upcoming::Input { later, .. } => (*later = 1, true).1,
            Upcoming::Output(_) => false,
        });
    }
}

/// A register's byte offset, and its stride as in [`Operands`].
type Register = (usize, usize);

#[derive(Debug)]
pub struct Schedule {
    instructions: Vec<Instruction>,
    /// Each takes one pack.
    constants: Vec<(Interval, usize)>,
    outputs: Vec<usize>,
    /// Constant outputs, which take a whole register.
    constant_outputs: Vec<(Interval, usize)>,
    bytes: usize,
    /// A power of two from `FOLD_LANES` up, which divides `FOLD_TILE`.
    pub block_rows: usize,
    pub nanoseconds_per_row: f64,
}

/// A plan's schedule for each instruction set.
#[derive(Debug, Default)]
pub struct Schedules([OnceLock<Schedule>; INSTRUCTION_SETS]);

impl Schedules {
    pub fn get(&self, kernels: &Kernels, graph: &Graph) -> &Schedule {
        self.0[kernels.index].get_or_init(|| Schedule::new(kernels, graph))
    }
}

/// A step of evaluation, before registers have addresses.
struct Assignment {
    node: usize,
    slot: usize,
}

/// Loads each input at its first use, and frees each slot at its last. Returns the number of slots.
fn assign_slots(graph: &Graph) -> (Vec<Assignment>, usize) {
    let last_use = graph.last_uses();
    let (mut order, mut free, mut count) = (Vec::new(), Vec::new(), 0);
    let mut slots: Vec<Option<usize>> = vec![None; graph.nodes.len()];
    let mut assign = |node: usize, slots: &mut [Option<usize>], free: &mut Vec<usize>| {
        if slots[node].is_none() && !matches!(graph.nodes[node], Node::Constant(..)) {
            let slot = free.pop().unwrap_or_else(|| (count, count += 1).0);
            slots[node] = Some(slot);
            order.push(Assignment { node, slot });
        }
    };
    for (id, node) in
        graph.nodes.iter().enumerate().filter(|(_, node)| matches!(node, Node::Apply(..)))
    {
        node.operands().iter().for_each(|&operand| assign(operand, &mut slots, &mut free));
        let finished = node.operands().iter().filter(|&&operand| last_use[operand] == id);
        free.extend(finished.filter_map(|&operand| slots[operand].take()));
        assign(id, &mut slots, &mut free);
    }
    graph.outputs.iter().for_each(|&id| assign(id, &mut slots, &mut free));
    (order, count)
}

/// A rough time for one pack with AVX-512.
fn nanoseconds(node: &Node) -> f64 {
    match node {
        Node::Constant(..) => 0.0,
        Node::Input(_) => 2.0,
        Node::Apply(function, _) => match function.op {
            _ if function.domain => 1.0,
            Op::Pow | Op::Powi | Op::Rootn => 60.0,
            op if op.class() == Class::Elementary => 22.0,
            Op::Div | Op::DivBounds | Op::DivByPositive | Op::Sqrt | Op::SqrtNonNegative => 6.0,
            _ => 1.0,
        },
    }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct CacheLine(#[allow(dead_code)] [u8; 64]);

impl Schedule {
    fn new(kernels: &Kernels, graph: &Graph) -> Self {
        let (order, slots) = assign_slots(graph);
        let row_bytes = kernels.pack_bytes / kernels.width;
        let fitting = REGISTER_BYTES / (slots.max(1) * row_bytes);
        let block_rows =
            1 << fitting.clamp(FOLD_LANES.max(8 * kernels.width), MAX_BLOCK_ROWS).ilog2();
        let register_bytes = block_rows * row_bytes;

        let (mut registers, mut bytes) = (vec![(0, 0); graph.nodes.len()], slots * register_bytes);
        let mut reserve = |size: usize| (bytes, bytes += size).0;
        let mut constants = Vec::new();
        for (id, node) in graph.nodes.iter().enumerate() {
            if let Node::Constant(value, _) = *node {
                registers[id] = (reserve(kernels.pack_bytes), 0);
                constants.push((value, registers[id].0));
            }
        }
        let instruction = |&Assignment { node, slot }: &Assignment| {
            let result = slot * register_bytes;
            registers[node] = (result, kernels.pack_bytes);
            match graph.nodes[node] {
                Node::Apply(function, operands) => {
                    let sources: [Register; 3] = operands.map(|id| registers[id]);
                    let (sources, strides) =
                        (sources.map(|source| source.0), sources.map(|source| source.1));
                    Instruction::Apply(
                        kernels.of(function),
                        Operands { result, sources, strides, n: function.n },
                        None,
                    )
                }
                Node::Input(input) => Instruction::Load { input, register: result },
                Node::Constant(..) => unreachable!("constants have no slot"),
            }
        };
        let mut instructions: Vec<_> = order.iter().map(instruction).collect();
        assign_prefetches(&mut instructions, graph.outputs.len());
        let mut constant_outputs = Vec::new();
        let output = |&id: &usize| match graph.nodes[id] {
            Node::Constant(value, _) => {
                constant_outputs.push_mut((value, reserve(register_bytes))).1
            }
            _ => registers[id].0,
        };
        let outputs: Vec<_> = graph.outputs.iter().map(output).collect();
        let per_pack =
            graph.nodes.iter().map(nanoseconds).sum::<f64>() + 2.0 * (outputs.len() + 1) as f64;
        // Narrower packs emulate directed rounding, which takes a few times as long.
        let slowdown = if kernels.pack_bytes == 128 { 1.0 } else { 2.5 };
        let nanoseconds_per_row = per_pack * slowdown / kernels.width as f64;
        Self {
            instructions,
            constants,
            outputs,
            constant_outputs,
            bytes,
            block_rows,
            nanoseconds_per_row,
        }
    }

    /// Evaluates some rows of `batch`; under a fold, they start at a tile.
    pub fn run(&self, kernels: &Kernels, batch: &Batch<'_>, rows: Range<usize>) {
        thread_local!(static MEMORY: Cell<Vec<CacheLine>> = const { Cell::new(Vec::new()) });
        let lane_bytes = FOLD_LANES / kernels.width * kernels.pack_bytes;
        let bytes =
            self.bytes + if batch.fold.is_some() { self.outputs.len() * lane_bytes } else { 0 };
        let mut lines = MEMORY.take();
        lines.resize(lines.len().max(bytes.div_ceil(size_of::<CacheLine>())), CacheLine([0; 64]));
        let (memory, transfers) = (lines.as_mut_ptr().cast::<u8>(), &kernels.transfers);

        // SAFETY: `new` placed every register within `self.bytes`, at a multiple of the pack size,
        // and each is written before it is read. The rows exist in every column of a `Batch`.
        unsafe {
            for &(value, register) in &self.constants {
                (transfers.fill)(value, memory.add(register), 0..kernels.width);
            }
            for first in rows.clone().step_by(self.block_rows) {
                let block = first..rows.end.min(first + self.block_rows);
                let packs = block.len().div_ceil(kernels.width);
                for &(value, register) in &self.constant_outputs {
                    (transfers.fill)(value, memory.add(register), 0..packs * kernels.width);
                }
                for instruction in &self.instructions {
                    match instruction {
                        Instruction::Apply(kernel, operands, upcoming) => {
                            let upcoming =
                                upcoming.and_then(|upcoming| upcoming.address(batch, &block));
                            kernel(memory, operands, packs, upcoming.unwrap_or(memory))
                        }
                        Instruction::Load { input, register } => (transfers.load)(
                            &batch.feeds[*input],
                            block.clone(),
                            memory.add(*register),
                        ),
                    }
                }
                for (index, (&register, column)) in
                    self.outputs.iter().zip(batch.outputs).enumerate()
                {
                    let Some(fold) = batch.fold else {
                        (transfers.store)(memory.add(register), column, block.clone());
                        continue;
                    };
                    let lanes = self.bytes + index * lane_bytes;
                    accumulate(kernels, fold, memory, register, lanes, block.clone());
                    if block.end.is_multiple_of(FOLD_TILE) || block.end == rows.end {
                        (transfers.finish_fold)(fold, memory.add(lanes), column, first / FOLD_TILE);
                    }
                }
            }
        }
        MEMORY.set(lines);
    }
}

/// Folds the rows of `block`, which are in `register`, into the `FOLD_LANES` rows at `lanes`.
unsafe fn accumulate(
    kernels: &Kernels,
    fold: Fold,
    memory: *mut u8,
    register: usize,
    lanes: usize,
    block: Range<usize>,
) {
    let (fill, kernel) = (kernels.transfers.fill, kernels.of(fold.op().into()));
    let (packs, strides) = (FOLD_LANES / kernels.width, [kernels.pack_bytes; 3]);
    // SAFETY: both are registers of `memory`, and a block's room is a multiple of `FOLD_LANES` rows.
    unsafe {
        if block.start.is_multiple_of(FOLD_TILE) {
            fill(fold.identity(), memory.add(lanes), 0..FOLD_LANES);
        }
        fill(
            fold.identity(),
            memory.add(register),
            block.len()..block.len().next_multiple_of(FOLD_LANES),
        );
        for group in 0..block.len().div_ceil(FOLD_LANES) {
            let sources = [lanes, register + group * packs * kernels.pack_bytes, lanes];
            kernel(memory, &Operands { result: lanes, sources, strides, n: 0 }, packs, memory);
        }
    }
}
