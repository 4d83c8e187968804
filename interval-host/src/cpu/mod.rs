//! The CPU backends: each instruction runs over a block of rows that stays in the L1 cache.

mod environment;
mod kernels;
mod schedule;
mod transfer;

pub use environment::check_environment;
pub use kernels::apply_once;
pub use schedule::Schedules;

use crate::batch::{Batch, FOLD_TILE};
use crate::{Error, Result};
use interval_core::engine::InstructionSet;
use kernels::Kernels;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::sync::Arc;

const MAX_THREADS: usize = 1024;

#[derive(Clone, Debug)]
enum Threads {
    One,
    Global,
    Own(Arc<ThreadPool>),
}

#[derive(Clone, Debug)]
pub struct Cpu {
    set: InstructionSet,
    threads: Threads,
}

impl Cpu {
    pub fn new(set: InstructionSet, threads: usize) -> Result<Self> {
        let threads = match threads {
            0 => Threads::Global,
            1 => Threads::One,
            2..=MAX_THREADS => Threads::Own(
                ThreadPoolBuilder::new().num_threads(threads).build().map(Arc::new).map_err(
                    |cause| {
                        Error::InvalidArgument(format!("cannot start {threads} threads: {cause}"))
                    },
                )?,
            ),
            _ => return Err(Error::TooLarge { what: "threads", limit: MAX_THREADS }),
        };
        Ok(Self { set, threads })
    }

    pub fn thread_count(&self) -> usize {
        match &self.threads {
            Threads::One => 1,
            Threads::Global => rayon::current_num_threads(),
            Threads::Own(pool) => pool.current_num_threads(),
        }
    }

    /// Collects `task` of each index below `count`, in parallel.
    pub fn map<R: Send, C: FromIterator<R> + FromParallelIterator<R> + Send>(
        &self,
        count: usize,
        task: impl Fn(usize) -> R + Send + Sync,
    ) -> C {
        match &self.threads {
            Threads::Global if count > 1 => (0..count).into_par_iter().map(task).collect(),
            Threads::Own(pool) if count > 1 => {
                pool.install(|| (0..count).into_par_iter().map(task).collect())
            }
            _ => (0..count).map(task).collect(),
        }
    }

    /// A rough time for one thread, from the costs of the instructions.
    pub fn nanoseconds(&self, batch: &Batch<'_>) -> f64 {
        let kernels = Kernels::get(self.set, batch.plan.graph.precision);
        batch.plan.schedules.get(kernels, &batch.plan.graph).nanoseconds_per_row * batch.rows as f64
    }

    /// Every span of `batch` is in host memory.
    pub fn run(&self, batch: &Batch<'_>) -> Result<()> {
        /// Waking other threads takes about as long as this much work.
        const SERIAL_NANOSECONDS: f64 = 60e3;
        const TASK_NANOSECONDS: f64 = 30e3;
        let kernels = Kernels::get(self.set, batch.plan.graph.precision);
        let schedule = batch.plan.schedules.get(kernels, &batch.plan.graph);
        let task_rows = if self.nanoseconds(batch) < SERIAL_NANOSECONDS
            || matches!(self.threads, Threads::One)
        {
            batch.rows
        } else {
            let unit = if batch.fold.is_some() { FOLD_TILE } else { schedule.block_rows };
            ((TASK_NANOSECONDS / schedule.nanoseconds_per_row) as usize)
                .max(1)
                .next_multiple_of(unit)
        };
        self.map(batch.rows.div_ceil(task_rows), |task| {
            check_environment()?;
            schedule.run(kernels, batch, task * task_rows..batch.rows.min((task + 1) * task_rows));
            Ok(())
        })
    }
}
