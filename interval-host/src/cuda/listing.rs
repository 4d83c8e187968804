//! Lists the rows whose flag is set, with the kernels of `interval-kernels`.

use super::Gpu;
use super::driver::{Compiled, check};
use crate::batch::Span;
use crate::{Result, View, ptx};
use interval_kernels::{FLAGS_PER_TILE, TILES_PER_GROUP, WARP};
use std::sync::OnceLock;

pub type Listing = OnceLock<Result<Compiled<2>>>;

impl Gpu {
    /// Counts the flags that are set, and writes their rows to `indices` as far as they fit. The
    /// allocation of `flags` has the room of `listing_bytes` after them.
    pub fn list(&self, flags: Span<'_>, indices: Option<Span<'_>>) -> Result<usize> {
        const NAMES: [&str; 2] = ["count_flags", "list_flags"];
        if flags.len == 0 {
            return Ok(0);
        }
        self.acquire(indices.into_iter())?;
        let compile = || {
            Compiled::new(
                self.queue.device,
                &(ptx::header(0) + &ptx::library().definitions(NAMES, [])),
                false,
                NAMES,
            )
        };
        let [count, list] =
            self.listing.get_or_init(compile).as_ref().map_err(Clone::clone)?.functions;

        let tile_count = flags.len.div_ceil(FLAGS_PER_TILE);
        let tiles = flags.start.wrapping_add(flags.len.next_multiple_of(size_of::<u32>()));
        let groups = Span {
            start: tiles.wrapping_add(tile_count * size_of::<u32>()),
            len: tile_count.div_ceil(TILES_PER_GROUP),
            ..flags
        };
        let (target, capacity) =
            indices.map_or((0, 0), |indices| (indices.start as usize, indices.len));
        let mut words = [
            flags.start as usize,
            flags.len,
            tiles as usize,
            groups.start as usize,
            target,
            capacity,
        ];
        let mut parameters = words.each_mut().map(|word| std::ptr::from_mut(word).cast());
        let blocks = (tile_count * WARP).div_ceil(ptx::BLOCK_THREADS);
        // SAFETY: the arrays have the sizes that the kernels ask for, and reading the groups waits.
        unsafe {
            self.queue.device.enter(|| {
                check(cust::sys::cuMemsetD32Async(
                    groups.start as u64,
                    0,
                    groups.len,
                    self.queue.raw,
                ))
            })?;
            self.queue.launch(count, blocks, ptx::BLOCK_THREADS, &mut parameters[..4])?;
            if capacity > 0 {
                self.queue.launch(list, blocks, ptx::BLOCK_THREADS, &mut parameters)?;
            }
        }
        Ok(View::<u32>::new(groups).to_vec()?.into_iter().map(|count| count as usize).sum())
    }
}
