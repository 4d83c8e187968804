//! When `auto` sends a batch of host columns to the GPU.
//!
//! Starting the GPU and compiling a kernel are paid for once. A program stays on the CPU until the
//! time that the GPU would have saved it, this batch included, exceeds them; so it never loses more
//! than that price.

use super::driver::{Device, Queue};
use super::{Gpu, staging};
use crate::batch::Batch;
use crate::cpu::Cpu;
use crate::engine::lock;
use crate::ptx::{MAX_WORDS, Signature};
use crate::{Backend, Options, Result};
use std::sync::{Mutex, OnceLock};
use std::time::Instant;

// Times in nanoseconds, from an H100. They are only first guesses: see `History`.
const START: f64 = 400e6;
const COMPILE: f64 = 10e6;
const COMPILE_PER_NODE: f64 = 0.7e6;
const ROUND_TRIP: f64 = 25e3;
/// Batches shorter than this on the CPU are neither timed nor weighed.
const NEGLIGIBLE: f64 = 30e3;
/// Bytes per nanosecond: what one thread copies, and what the bus and the host's memory carry.
const COPY_RATE: f64 = 8.0;
const BUS_RATE: f64 = 40.0;
/// How many CPU threads the GPU computes as fast as, on the low side.
const GPU_THREADS: f64 = 100.0;

/// What a plan's batches of host columns have taken.
#[derive(Debug, Default)]
pub struct History(Mutex<Record>);

#[derive(Debug, Default)]
struct Record {
    /// On the CPU and on the GPU: the rows of the last batch, and the time for each.
    measured: [Option<(usize, f64)>; 2],
    /// The time that the GPU would have saved so far.
    missed: f64,
}

impl History {
    /// Runs `work`, and remembers what it took if that is worth the clock.
    pub fn time(
        &self,
        batch: &Batch<'_>,
        cpu: &Cpu,
        on_gpu: bool,
        work: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        if cpu.nanoseconds(batch) < NEGLIGIBLE {
            return work();
        }
        let start = Instant::now();
        work()?;
        let per_row = start.elapsed().as_nanos() as f64 / batch.rows as f64;
        lock(&self.0).measured[usize::from(on_gpu)] = Some((batch.rows, per_row));
        Ok(())
    }
}

/// An engine's GPU, which `auto` starts only when it is needed.
#[derive(Debug)]
pub struct LazyGpu {
    ordinal: u32,
    gpu: OnceLock<Option<Gpu>>,
}

fn start(ordinal: u32) -> Result<Gpu> {
    Queue::new(Device::get(ordinal)?).map(Gpu::new)
}

impl LazyGpu {
    pub fn new(Options { backend, device: ordinal, .. }: Options) -> Result<Self> {
        Ok(match backend {
            Backend::Auto => Self { ordinal, gpu: OnceLock::new() },
            Backend::Cuda => Self::with(start(ordinal)?),
            _ => Self::none(),
        })
    }

    pub fn none() -> Self {
        Self { ordinal: 0, gpu: None.into() }
    }

    pub(super) fn with(gpu: Gpu) -> Self {
        Self { ordinal: gpu.queue.device.ordinal, gpu: Some(gpu).into() }
    }

    pub fn get(&self) -> Option<&Gpu> {
        self.gpu.get_or_init(|| start(self.ordinal).ok()).as_ref()
    }

    pub fn started(&self) -> Option<&Gpu> {
        self.gpu.get()?.as_ref()
    }

    /// Whether `batch`, which is all in host memory, should go to the GPU if there is one.
    pub fn is_faster(&self, batch: &Batch<'_>, cpu: &Cpu) -> bool {
        if matches!(self.gpu.get(), Some(None)) {
            return false;
        }
        let work = cpu.nanoseconds(batch);
        if work < NEGLIGIBLE || staging::gathers_from_host(batch) {
            return false;
        }
        let signature = Signature::of(batch.feeds, batch.outputs, batch.fold);
        let (rows, threads, bytes) = (
            batch.rows as f64,
            cpu.thread_count() as f64,
            (staging::host_row_bytes(batch) * batch.rows) as f64,
        );
        let copying = bytes / (COPY_RATE * threads).min(BUS_RATE);
        let guesses =
            [(work / threads).max(copying / 2.0), ROUND_TRIP + copying + work / GPU_THREADS];

        let mut record = lock(&batch.plan.history.0);
        let similar = |&(measured_rows, _): &(usize, f64)| {
            (0.25..4.0).contains(&(rows / measured_rows as f64))
        };
        let [on_cpu, on_gpu] = [0, 1].map(|side| {
            record.measured[side]
                .filter(similar)
                .map_or(guesses[side], |(_, per_row)| per_row * rows)
        });
        if on_gpu >= on_cpu || signature.words() > MAX_WORDS {
            return false;
        }
        let mut price = if Device::is_started(self.ordinal) { 0.0 } else { START };
        if batch.plan.kernels.cached(self.ordinal, &signature).is_none() {
            price += COMPILE + COMPILE_PER_NODE * batch.plan.graph.nodes.len() as f64;
        }
        record.missed += on_cpu - on_gpu;
        record.missed > price
    }
}
