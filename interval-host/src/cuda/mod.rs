//! The CUDA backend: one fused kernel for each program.

mod choice;
mod driver;
mod listing;
mod memory;
mod staging;

pub use choice::{History, LazyGpu};
pub use driver::Queue;
pub use memory::{DeviceMemory, copy};

use crate::batch::{Batch, Location, Span};
use crate::cpu::Cpu;
use crate::engine::lock;
use crate::ptx::{self, Signature};
use crate::{Backend, Engine, Error, Options, Result};
use driver::{Compiled, Device};
use std::sync::{Arc, Mutex};

#[derive(Debug)]
struct Kernel {
    compiled: Compiled<1>,
    signature: Signature,
    rows_per_block: usize,
}

impl Kernel {
    /// Queues `batch`, whose spans the device can reach until it has run. `first_row` is its place
    /// in a grid.
    unsafe fn launch(&self, queue: &Queue, batch: &Batch<'_>, first_row: usize) -> Result<()> {
        let mut words = ptx::arguments(batch, first_row);
        let blocks = batch.rows.div_ceil(self.rows_per_block);
        // SAFETY: the words follow the signature, and the kernel touches only the rows of the batch.
        unsafe {
            queue.launch(
                self.compiled.functions[0],
                blocks,
                ptx::BLOCK_THREADS,
                &mut [words.as_mut_ptr().cast()],
            )
        }
    }
}

/// A plan's kernels, for each device and signature that it has run with.
#[derive(Debug, Default)]
pub struct Kernels(Mutex<Vec<Arc<Kernel>>>);

impl Kernels {
    fn cached(&self, ordinal: u32, signature: &Signature) -> Option<Arc<Kernel>> {
        lock(&self.0)
            .iter()
            .find(|kernel| {
                kernel.compiled.device.ordinal == ordinal && kernel.signature == *signature
            })
            .cloned()
    }
}

#[derive(Debug)]
pub struct Gpu {
    queue: Arc<Queue>,
    stages: Mutex<Vec<staging::Stage>>,
    listing: listing::Listing,
}

impl Gpu {
    fn new(queue: Queue) -> Self {
        Self { queue: Arc::new(queue), stages: Mutex::default(), listing: Default::default() }
    }

    pub fn synchronize(&self) -> Result<()> {
        self.queue.synchronize()
    }

    fn kernel(&self, batch: &Batch<'_>) -> Result<Arc<Kernel>> {
        let (device, signature) =
            (self.queue.device, Signature::of(batch.feeds, batch.outputs, batch.fold));
        if let Some(kernel) = batch.plan.kernels.cached(device.ordinal, &signature) {
            return Ok(kernel);
        }
        let ptx::Generated { text, rows_per_block, segmented } =
            ptx::generate(&batch.plan.graph, &signature, device.cache_bytes)?;
        let kernel = Kernel {
            compiled: Compiled::new(device, &text, segmented, [ptx::ENTRY])?,
            signature,
            rows_per_block,
        };
        Ok(lock(&batch.plan.kernels.0).push_mut(Arc::new(kernel)).clone())
    }

    /// Waits for other engines' work on `spans`. Returns whether the caller must in turn wait for its
    /// own, because the spans' owners cannot.
    fn acquire<'a>(&self, spans: impl Iterator<Item = Span<'a>>) -> Result<bool> {
        let mut must_wait = false;
        for location in spans.map(|span| span.location) {
            must_wait |= matches!(location, Location::Foreign { wait: true, .. });
            if let Some(other) =
                location.queue().filter(|&other| !std::ptr::eq(other, &*self.queue))
            {
                if other.device.ordinal != self.queue.device.ordinal {
                    return Err(Error::ForeignBuffer);
                }
                other.synchronize()?;
                must_wait = true;
            }
        }
        Ok(must_wait)
    }

    /// `cpu` has the threads that stage host columns.
    pub fn run(&self, batch: &Batch<'_>, cpu: &Cpu) -> Result<()> {
        let must_wait = self.acquire(batch.spans())?;
        let kernel = self.kernel(batch)?;
        if batch.spans().any(|span| span.location.is_host()) {
            self.synchronize()?;
            let (stream, pinned) = (|| self.stream(&kernel, batch, cpu), lock(&self.stages).len());
            // The first batch also pins the stages, so its time says little about the next.
            return if pinned == 0 {
                stream()
            } else {
                batch.plan.history.time(batch, cpu, true, stream)
            };
        }
        // SAFETY: our buffers wait for this queue before they are freed, and we wait for the others.
        unsafe { kernel.launch(&self.queue, batch, 0) }?;
        if must_wait { self.synchronize() } else { Ok(()) }
    }
}

/// Engines on a stream of the user's choice.
impl Engine {
    /// A [`Backend::Cuda`] engine that takes over `stream`, whatever `options.backend` says.
    ///
    /// # Errors
    /// As for [`Self::new`], or if the stream is not in the primary context of `options.device`.
    pub fn on_stream(options: Options, stream: cust::stream::Stream) -> Result<Self> {
        // SAFETY: the queue owns the stream.
        Self::on_queue(options, unsafe {
            Queue::adopt(Device::get(options.device)?, stream.as_inner(), Some(stream))
        }?)
    }

    /// Like [`Self::on_stream`], for a `CUstream` or `cudaStream_t` that other code owns, such as
    /// cudarc or a tensor library. Null is the legacy default stream.
    ///
    /// # Safety
    /// The stream must stay valid until the engine and its buffers are dropped, and must not be the
    /// per-thread default stream.
    pub unsafe fn on_raw_stream(options: Options, stream: *mut std::ffi::c_void) -> Result<Self> {
        // SAFETY: the caller keeps the stream alive.
        Self::on_queue(options, unsafe {
            Queue::adopt(Device::get(options.device)?, stream.cast(), None)
        }?)
    }

    fn on_queue(options: Options, queue: Queue) -> Result<Self> {
        let mut engine = Self::new(Options { backend: Backend::Cuda, ..options })?;
        engine.gpu = LazyGpu::with(Gpu::new(queue));
        Ok(engine)
    }
}
