//! Kernels that list the rows whose flag is set, in order. One warp takes one tile of flags.

use crate::{FLAGS_PER_TILE, TILES_PER_GROUP, WARP};
use core::arch::{asm, nvptx};

/// This thread's tile and its lane in the warp.
fn position() -> (usize, usize) {
    // SAFETY: reads of special registers.
    let thread = unsafe {
        nvptx::_block_idx_x() as usize * nvptx::_block_dim_x() as usize
            + nvptx::_thread_idx_x() as usize
    };
    (thread / WARP, thread % WARP)
}

/// Which lanes pass `true`. The whole warp must call it.
unsafe fn ballot(vote: bool) -> u32 {
    let votes;
    // SAFETY: the caller brings every lane of the mask here.
    unsafe {
        asm!(
            "{{ .reg .pred vote; setp.ne.u32 vote, {1}, 0; vote.sync.ballot.b32 {0}, vote, -1; }}",
            out(reg32) votes, in(reg32) u32::from(vote), options(nostack),
        );
    }
    votes
}

/// The sum of `count` values. The whole warp must call it, with `values` valid for `count` reads.
unsafe fn warp_sum(values: *const u32, count: usize, lane: usize) -> u64 {
    // SAFETY: the indices are below `count`.
    let mut sum: u64 =
        (lane..count).step_by(WARP).map(|i| u64::from(unsafe { *values.add(i) })).sum();
    for distance in [16u32, 8, 4, 2, 1] {
        let other: u64;
        // SAFETY: the caller brings every lane of the mask here.
        unsafe {
            asm!(
                "{{ .reg .b32 low, high; mov.b64 {{low, high}}, {1};",
                "shfl.sync.bfly.b32 low, low, {2}, 31, -1; shfl.sync.bfly.b32 high, high, {2}, 31, -1;",
                "mov.b64 {0}, {{low, high}}; }}",
                out(reg64) other, in(reg64) sum, in(reg32) distance, options(nostack),
            );
        }
        sum += other;
    }
    sum
}

/// This lane's flags of a tile: bit `k` is row `k * WARP + lane`. `flags` must hold `rows` bytes.
unsafe fn lane_flags(flags: *const u8, rows: usize, tile: usize, lane: usize) -> u32 {
    let mut set = 0;
    for k in 0..FLAGS_PER_TILE / WARP {
        let row = tile * FLAGS_PER_TILE + k * WARP + lane;
        // SAFETY: the index is below `rows`.
        set |= u32::from(unsafe { *flags.add(row.min(rows - 1)) } != 0 && row < rows) << k;
    }
    set
}

/// Writes each tile's count, and adds it to its group's, which starts at zero.
///
/// # Safety
/// Blocks are whole warps, `rows > 0`, and the arrays have one entry for each row, tile and group.
#[unsafe(no_mangle)]
unsafe extern "ptx-kernel" fn count_flags(
    flags: *const u8,
    rows: usize,
    tiles: *mut u32,
    groups: *mut u32,
) {
    let (tile, lane) = position();
    if tile * FLAGS_PER_TILE >= rows {
        return;
    }
    // SAFETY: a warp leaves or stays as a whole, and its tile exists.
    unsafe {
        let set = lane_flags(flags, rows, tile, lane);
        let count: u32 = (0..WARP).map(|k| ballot(set >> k & 1 == 1).count_ones()).sum();
        if lane == 0 {
            *tiles.add(tile) = count;
            let group = groups.add(tile / TILES_PER_GROUP);
            asm!("red.add.u32 [{}], {};", in(reg64) group, in(reg32) count, options(nostack));
        }
    }
}

/// Writes the indices of the set flags, as many as `capacity` allows.
///
/// # Safety
/// As for `count_flags`, which has run; `indices` has `capacity` entries.
#[unsafe(no_mangle)]
unsafe extern "ptx-kernel" fn list_flags(
    flags: *const u8,
    rows: usize,
    tiles: *const u32,
    groups: *const u32,
    indices: *mut u64,
    capacity: usize,
) {
    let (tile, lane) = position();
    // SAFETY: a warp leaves or stays as a whole, its tile exists, and writes are below `capacity`.
    unsafe {
        if tile * FLAGS_PER_TILE >= rows || *tiles.add(tile) == 0 {
            return;
        }
        let set = lane_flags(flags, rows, tile, lane);
        let (group, in_group) = (tile / TILES_PER_GROUP, tile % TILES_PER_GROUP);
        let mut next = (warp_sum(groups, group, lane)
            + warp_sum(tiles.add(tile - in_group), in_group, lane)) as usize;
        for k in 0..FLAGS_PER_TILE / WARP {
            let mine = set >> k & 1 == 1;
            let votes = ballot(mine);
            let place = next + (votes & ((1 << lane) - 1)).count_ones() as usize;
            if mine && place < capacity {
                *indices.add(place) = (tile * FLAGS_PER_TILE + k * WARP + lane) as u64;
            }
            next += votes.count_ones() as usize;
        }
    }
}
