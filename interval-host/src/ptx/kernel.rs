//! The frame of a fused kernel: which rows a thread takes, and how a warp folds them.
//!
//! A warp takes `32 * depth` consecutive rows, and its lanes take every 32nd of them. All arithmetic
//! comes from the library, and no text of the user's, such as a name, reaches the kernel.

use super::code::{Code, Value, emit};
use super::rows::Rows;
use super::signature::{MAX_WORDS, Signature};
use crate::batch::{FOLD_LANES, FOLD_TILE, Fold};
use crate::program::graph::{Graph, Node, Precision};
use crate::{Error, Result};
use interval_kernels::WARP;

pub const ENTRY: &str = "program";
pub const BLOCK_THREADS: usize = 256;

#[derive(Debug)]
#[cfg_attr(not(feature = "cuda"), allow(dead_code))]
pub struct Generated {
    pub text: String,
    pub rows_per_block: usize,
    /// Whether the graph was cut into functions, which are quicker to compile apart and link.
    pub segmented: bool,
}

/// The start of a module whose kernels take at most `words` of parameters.
pub fn header(words: usize) -> String {
    // More than 4 KB of parameters need a newer driver.
    format!(
        ".version {}\n.target sm_75\n.address_size 64\n",
        if words <= 512 { "7.0" } else { "8.1" }
    )
}

/// How many rows a thread reads at once.
fn unrolling(code: &Code, signature: &Signature) -> usize {
    /// The bytes that a thread should have in flight to keep the memory busy.
    const BYTES_IN_FLIGHT: usize = 32;
    /// The most PTX that is written out for all the rows.
    const UNROLLED_BYTES: usize = 32 << 10;
    let row_bytes = signature.stored_bytes();
    let wanted = if signature.fold.is_some() { 2 } else { 1 } * BYTES_IN_FLIGHT / row_bytes.max(1);
    1 << wanted.min(UNROLLED_BYTES / code.row_bytes.max(1)).clamp(1, 4).ilog2()
}

/// `cache_bytes` is the size of the device's L2 cache.
pub fn generate(graph: &Graph, signature: &Signature, cache_bytes: usize) -> Result<Generated> {
    let words = signature.words();
    if words > MAX_WORDS {
        let what = "inputs and outputs for a GPU (a parameter counts as 2)";
        return Err(Error::TooLarge { what, limit: MAX_WORDS - 2 });
    }
    let (mut code, rows) = (Code::new(graph), Rows::new(signature, cache_bytes));
    let unroll = unrolling(&code, signature);
    let depth = if signature.fold.is_some() { FOLD_TILE / FOLD_LANES } else { unroll };

    emit!(
        code,
        ".reg .b64 rows, row, left;\n.reg .b32 lane, warp, block;\n.reg .pred live<{unroll}>;"
    );
    emit!(code, "ld.param.b64 rows, [arguments];\nmov.u32 lane, %tid.x;\nmov.u32 block, %ctaid.x;");
    emit!(code, "shr.u32 warp, lane, {};\nand.b32 lane, lane, {};", WARP.ilog2(), WARP - 1);
    emit!(code, "mad.lo.u32 warp, warp, {}, lane;\ncvt.u64.u32 row, warp;", WARP * depth);
    emit!(code, "mad.wide.u32 row, block, {}, row;", BLOCK_THREADS * depth);
    match signature.fold {
        Some(fold) => fold_tile(&mut code, graph, &rows, unroll, fold),
        None => {
            evaluate_rows(&mut code, graph, &rows, unroll, |code, output, step, value| {
                rows.store(code, output, "row", step, value)
            });
            emit!(code, "$Ldone:");
        }
    }
    let entry = format!(
        ".visible .entry {ENTRY}(.param .align 8 .b8 arguments[{}])\n.maxntid {BLOCK_THREADS}",
        8 * words
    );
    let text =
        format!("{}{}{entry}\n{{\n{}ret;\n}}\n", header(words), code.definitions(), code.text);
    Ok(Generated { text, rows_per_block: BLOCK_THREADS * depth, segmented: code.is_segmented() })
}

/// Evaluates `unroll` rows from `row` on, and jumps to `$Ldone` at one that does not exist. `sink`
/// gets each output's position, the step and the value.
fn evaluate_rows(
    code: &mut Code,
    graph: &Graph,
    rows: &Rows<'_>,
    unroll: usize,
    sink: impl Fn(&mut Code, usize, usize, &Value),
) {
    /// Later loads wait for their first use, so that they do not all hold registers.
    const EARLY_LOADS: usize = 24;
    emit!(code, "sub.s64 left, rows, row;");
    for step in 0..unroll {
        emit!(code, "setp.gt.s64 live{step}, left, {};", step * WARP);
    }
    // The loads come before any branch, or the assembler would delay those of later rows.
    let mut fetched = vec![vec![None; graph.inputs]; unroll];
    for (step, fetched) in fetched.iter_mut().enumerate() {
        let inputs = graph
            .nodes
            .iter()
            .filter_map(|node| if let Node::Input(index) = *node { Some(index) } else { None });
        inputs.take(EARLY_LOADS).for_each(|index| fetched[index] = rows.fetch(code, index, step));
    }
    rows.prefetch(code, unroll);
    for (step, mut fetched) in fetched.into_iter().enumerate() {
        emit!(code, "@!live{step} bra $Ldone;");
        let outputs = code
            .evaluate(graph, |code, index| rows.input(code, index, step, fetched[index].take()));
        outputs.iter().enumerate().for_each(|(output, value)| sink(code, output, step, value));
    }
}

/// Folds the warp's tile in the order that [`FOLD_TILE`] describes.
fn fold_tile(code: &mut Code, graph: &Graph, rows: &Rows<'_>, unroll: usize, fold: Fold) {
    let accumulate = |code: &mut Code, total: &Value, value: &Value| {
        let next = code.apply(fold.op().into(), [total, value, total]);
        code.assign(total, &next);
    };
    let totals: Vec<_> = graph.outputs.iter().map(|_| code.new_value()).collect();
    totals.iter().for_each(|total| code.assign(total, &code.literal(fold.identity())));
    emit!(
        code,
        ".reg .b64 start, end;\n.reg .pred test;\nmov.b64 start, row;\nadd.u64 end, row, {FOLD_TILE};\n$Lnext:"
    );
    evaluate_rows(code, graph, rows, unroll, |code, output, _, value| {
        accumulate(code, &totals[output], value)
    });
    emit!(
        code,
        "add.u64 row, row, {};\nsetp.lt.u64 test, row, end;\n@test bra $Lnext;\n$Ldone:",
        unroll * WARP
    );
    for total in &totals {
        for level in (0..FOLD_LANES.ilog2()).rev() {
            let other = shuffle_down(code, total, 1 << level);
            accumulate(code, total, &other);
        }
    }
    emit!(code, "setp.ne.u32 test, lane, 0;\nsetp.ge.or.u64 test, start, rows, test;\n@test ret;");
    emit!(code, "shr.u64 start, start, {};", FOLD_TILE.ilog2());
    totals
        .iter()
        .enumerate()
        .for_each(|(output, total)| rows.store(code, output, "start", 0, total));
}

/// The value of the lane `distance` higher.
fn shuffle_down(code: &mut Code, value: &Value, distance: usize) -> Value {
    let shuffle =
        |to: &str, from: &str| format!("shfl.sync.down.b32 {to}, {from}, {distance}, 31, -1;");
    let other = code.new_value();
    for (from, to) in value.iter().zip(&other) {
        if code.precision == Precision::F32 {
            emit!(code, "{}", shuffle(to, from));
        } else {
            let [low, high] = code.pair(32);
            emit!(
                code,
                "mov.b64 {{{low}, {high}}}, {from};\n{}\n{}",
                shuffle(&low, &low),
                shuffle(&high, &high)
            );
            emit!(code, "mov.b64 {to}, {{{low}, {high}}};");
        }
    }
    other
}
