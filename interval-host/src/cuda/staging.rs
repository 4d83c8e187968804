//! Streams host columns through pinned chunks.
//!
//! Kernels read and write the pinned chunks across the bus, so a batch takes no device memory. Each
//! thread copies one chunk while the GPU works on its last, and the threads overlap each other.

use super::driver::{Device, Queue, allocation_error};
use super::{Gpu, Kernel};
use crate::batch::{Batch, Column, FOLD_TILE, Feed, Location, Span};
use crate::cpu::Cpu;
use crate::engine::lock;
use crate::{Error, Result};
use cust::memory::LockedBuffer;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const CHUNK_BYTES: usize = 2 << 20;
/// More threads than this add nothing to what the bus can carry.
const MAX_THREADS: usize = 16;

/// A pinned chunk, and the stream that works on it. Pinning is slow, so an engine keeps them.
#[derive(Debug)]
pub struct Stage {
    queue: Queue,
    pinned: Option<LockedBuffer<u8>>,
}

// SAFETY: it owns its pinned bytes, which any thread may use.
unsafe impl Send for Stage {}

impl Stage {
    /// Room for `bytes`, which unified addressing lets kernels reach by the same pointer.
    fn room(&mut self, bytes: usize) -> Result<*mut u8> {
        let device: &Device = self.queue.device;
        if self.pinned.as_ref().is_none_or(|pinned| pinned.len() < bytes) {
            device.release(self.pinned.take());
            let bytes = bytes.next_power_of_two();
            self.pinned = Some(device.enter(|| {
                LockedBuffer::new(&0, bytes)
                    .map_err(|cause| allocation_error(cause, "pinned host", bytes))
            })?);
        }
        Ok(self.pinned.as_mut().expect("allocated above").as_mut_ptr())
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        _ = self.queue.synchronize();
        self.queue.device.release(self.pinned.take());
    }
}

/// A copy out of a stage, to be made once its kernel has run.
struct CopyBack {
    from: *const u8,
    to: *mut u8,
    bytes: usize,
}

/// The bytes that one row of `batch` moves across the bus.
pub fn host_row_bytes(batch: &Batch<'_>) -> usize {
    let of_feed = |feed: &Feed<'_>| match feed {
        Feed::Column(column) if column.span.location.is_host() => column.format.size(),
        Feed::Gather(_, indices) if indices.location.is_host() => size_of::<u64>(),
        _ => 0,
    };
    let outputs = batch.outputs.iter().filter(|output| output.span.location.is_host());
    batch.feeds.iter().map(of_feed).chain(outputs.map(|output| output.format.size())).sum()
}

/// Whether rows are picked at random from host memory, which cannot be streamed.
pub fn gathers_from_host(batch: &Batch<'_>) -> bool {
    batch
        .feeds
        .iter()
        .any(|feed| matches!(feed, Feed::Gather(column, _) if column.span.location.is_host()))
}

impl Gpu {
    pub(super) fn stream(&self, kernel: &Kernel, batch: &Batch<'_>, cpu: &Cpu) -> Result<()> {
        if gathers_from_host(batch) {
            return Err(Error::InvalidArgument(
                "on a GPU, gathered rows must be on the device".into(),
            ));
        }
        let chunk_rows = (CHUNK_BYTES / host_row_bytes(batch) / FOLD_TILE).max(1) * FOLD_TILE;
        let (chunks, next) = (batch.rows.div_ceil(chunk_rows), AtomicUsize::new(0));
        cpu.map(cpu.thread_count().min(MAX_THREADS).min(chunks), |_| {
            let mut running: Option<(Stage, Vec<CopyBack>)> = None;
            loop {
                let first = next.fetch_add(1, Relaxed) * chunk_rows;
                let rows = first..batch.rows.min(first + chunk_rows);
                let started = (first < batch.rows)
                    .then(|| self.start_chunk(kernel, batch, rows))
                    .transpose()?;
                if let Some((stage, copies)) = std::mem::replace(&mut running, started) {
                    stage.queue.synchronize()?;
                    for CopyBack { from, to, bytes } in copies {
                        // SAFETY: the kernel has finished, and these rows are this chunk's alone.
                        unsafe { std::ptr::copy_nonoverlapping(from, to, bytes) };
                    }
                    lock(&self.stages).push(stage);
                }
                if running.is_none() {
                    return Ok(());
                }
            }
        })
    }

    fn start_chunk(
        &self,
        kernel: &Kernel,
        batch: &Batch<'_>,
        rows: Range<usize>,
    ) -> Result<(Stage, Vec<CopyBack>)> {
        /// Keeps every staged column aligned, and its reads whole on the bus.
        const ROW_MULTIPLE: usize = 128;
        let spare = lock(&self.stages).pop();
        let mut stage = spare.map_or_else(
            || Queue::new(self.queue.device).map(|queue| Stage { queue, pinned: None }),
            Ok,
        )?;
        let padded_rows = rows.len().next_multiple_of(ROW_MULTIPLE);
        let (mut room, mut copies) = (stage.room(padded_rows * host_row_bytes(batch))?, Vec::new());

        // The part of `span` that starts at `first`, where the device can reach it.
        let mut reach = |span: Span<'_>, first: usize, size: usize, is_output: bool| {
            let (part, bytes) = (span.skip(first, size).start, rows.len() * size);
            let mut start = part;
            if span.location.is_host() {
                (start, room) = (room, room.wrapping_add(padded_rows * size));
                if is_output {
                    copies.push(CopyBack { from: start, to: part, bytes });
                } else {
                    // SAFETY: the rows exist in the span, and the stage has room for all host spans.
                    unsafe { std::ptr::copy_nonoverlapping(part, start, bytes) };
                }
            }
            Span { start, len: rows.len(), location: Location::Host }
        };
        let feeds = batch.feeds.iter().map(|&feed| match feed {
            Feed::Column(Column { span, format }) => {
                Feed::Column(Column { span: reach(span, rows.start, format.size(), false), format })
            }
            Feed::Gather(column, indices) => {
                Feed::Gather(column, reach(indices, rows.start, size_of::<u64>(), false))
            }
            Feed::Parameter(_) | Feed::Axis(_) => feed,
        });
        let feeds: Vec<_> = feeds.collect();
        // The outputs of a fold are always on the device.
        let first_output = if batch.fold.is_some() { rows.start / FOLD_TILE } else { rows.start };
        let outputs = batch.outputs.iter().map(|&Column { span, format }| Column {
            span: reach(span, first_output, format.size(), true),
            format,
        });
        let outputs: Vec<_> = outputs.collect();
        // SAFETY: a stage waits for its queue before it is reused or dropped, and `stream` outlasts that.
        unsafe {
            kernel.launch(
                &stage.queue,
                &Batch { feeds: &feeds, outputs: &outputs, rows: rows.len(), ..*batch },
                rows.start,
            )
        }?;
        Ok((stage, copies))
    }
}
