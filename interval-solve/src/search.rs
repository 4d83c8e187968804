//! The branch-and-prune loop under every solver.
//!
//! A round takes a batch of boxes from the queue, lets a [`Strategy`] run its programs on them, and
//! then follows each box's verdict. Only finished boxes leave the engine's memory.

use crate::batch::{self, Batch, Moves};
use crate::merge::Boxes;
use crate::queue::Queue;
use crate::terms::point;
use crate::{Backend, Engine, Float, Interval, Outcome, Progress, Result, Solver, branch};
use interval_host::Input;
use std::ops::Range;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

/// The columns of a search.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// The sides of a box, which come first.
    pub sides: usize,
    /// All that a box carries from round to round.
    pub columns: usize,
    /// The further outputs of a round, of which the first is the verdict.
    pub notes: usize,
}

/// What one solver does with boxes.
pub trait Strategy<T> {
    /// Narrows the boxes of `batch`, and leaves a verdict on those that it has not dropped.
    fn prune(&mut self, engine: &Engine, batch: &mut Batch<T>) -> Result<()>;

    /// Takes boxes whose verdict is to finish.
    fn finish(&mut self, boxes: Boxes<T>);

    /// The size of its programs, which a GPU has to compile.
    fn operations(&self) -> usize;
}

/// How one run goes, and when it gives up.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    /// When the time limit began.
    pub start: Instant,
    /// Whether to take the oldest boxes while few wait. Otherwise the newest go first, which bounds
    /// the queue by the depth of the search.
    pub breadth_first: bool,
    /// The most boxes to finish, and to examine.
    pub most_finished: u64,
    pub most_examined: u64,
}

impl Course {
    pub fn new(solver: &Solver<'_>, start: Instant) -> Self {
        let most_finished = solver.box_limit;
        Self { start, breadth_first: false, most_finished, most_examined: u64::MAX }
    }
}

/// A queue, and the memory and programs that work it off. It can be filled and run again.
#[derive(Debug)]
pub struct Search<'a, T> {
    solver: Solver<'a>,
    shape: Shape,
    moves: Moves<T>,
    /// Where the boxes are, while the solver's engine has yet to prove worth starting.
    trial: Option<Engine>,
    /// The time spent on `trial`.
    trial_time: Duration,
    queue: Queue<T>,
    batch: Batch<T>,
    /// The boxes examined in all runs.
    pub examined: u64,
}

/// The rows that the memory limit pays for.
fn affordable_rows<T>(solver: &Solver<'_>, shape: Shape) -> usize {
    solver.memory_limit / ((shape.columns + shape.notes) * size_of::<Interval<T>>())
}

/// The rows in a batch: few enough for a core's cache, or enough to hide a GPU's latency.
fn batch_rows<T>(solver: &Solver<'_>, engine: &Engine, shape: Shape) -> usize {
    let wanted = match engine.backend() {
        Backend::Cuda => 1 << 18,
        _ if engine.threads() == 1 => 1024,
        _ => 4096 * engine.threads(),
    };
    // A depth-first search leaves up to one batch behind at each level.
    wanted.min(affordable_rows::<T>(solver, shape) / 64).max(1)
}

impl<'a, T: Float> Search<'a, T> {
    pub fn new(solver: Solver<'a>, shape: Shape) -> Result<Self> {
        let trial = solver.engine.is_auto().then(|| solver.engine.on_cpu());
        let engine = trial.as_ref().unwrap_or(solver.engine);
        let (moves, rows) = (Moves::new(shape)?, batch_rows::<T>(&solver, engine, shape));
        Ok(Self {
            batch: Batch::new(engine, moves.clone(), shape, rows)?,
            queue: Queue::new(shape.columns, rows),
            solver,
            shape,
            moves,
            trial,
            trial_time: Duration::ZERO,
            examined: 0,
        })
    }

    /// Queues `count` boxes. `columns` gives some of them at a time.
    pub fn push_with<'c>(
        &mut self,
        count: usize,
        columns: impl Fn(Range<usize>) -> Result<Vec<Input<'c, T>>>,
    ) -> Result<()> {
        let engine = self.trial.as_ref().unwrap_or(self.solver.engine);
        self.queue.push(engine, count, |rows, outputs| {
            engine.eval_into(&self.moves.copy, &columns(rows)?, outputs)
        })
    }

    /// Queues `boxes`.
    pub fn push(&mut self, boxes: &Boxes<T>) -> Result<()> {
        let columns = boxes.to_columns();
        self.push_with(boxes.len(), |rows| {
            Ok(columns.iter().map(|column| (&column[rows.clone()]).into()).collect())
        })
    }

    /// Works until the queue is empty or a limit is met.
    pub fn run(&mut self, strategy: &mut impl Strategy<T>, course: Course) -> Result<Outcome> {
        /// The batches that may wait before a breadth-first search turns to depth.
        const BREADTH: usize = 256;
        let affordable = affordable_rows::<T>(&self.solver, self.shape);
        let (before, mut finished) = (self.examined, 0);
        while self.queue.len() > 0 {
            let (round_start, capacity) = (Instant::now(), self.batch.capacity());
            // The batch and the ends of the queue take four tables. Near the limit batches shrink,
            // so that the search can still go deeper.
            let room = affordable.saturating_sub(self.queue.len() + 4 * capacity) / 16;
            if self.solver.interrupt.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
                return Ok(Outcome::Interrupted);
            } else if self
                .solver
                .time_limit
                .is_some_and(|limit| round_start - course.start >= limit)
            {
                return Ok(Outcome::TimeLimit);
            } else if room == 0 {
                return Ok(Outcome::MemoryLimit);
            } else if finished >= course.most_finished
                || self.examined - before >= course.most_examined
            {
                return Ok(Outcome::BoxLimit);
            }
            let few = self.queue.len() < (BREADTH * capacity).min(affordable / 4);
            let count = self.queue.len().min(capacity).min(room);
            finished += self.round(strategy, count, course.breadth_first && few)? as u64;
            self.examined += count as u64;
            if let Some(report) = self.solver.progress {
                report(Progress { examined: self.examined, pending: self.queue.len() as u64 });
            }
            self.trial_time += round_start.elapsed();
            if self.trial.is_some() {
                // Compiling cannot be cut short, so it must fit well within the time limit.
                let price = gpu_price(strategy.operations());
                let fits = |limit| course.start.elapsed() + 2 * price < limit;
                if self.trial_time > price && self.solver.time_limit.is_none_or(fits) {
                    self.end_trial()?;
                }
            }
        }
        Ok(Outcome::Complete)
    }

    /// Examines `count` boxes, and returns how many have finished.
    fn round(
        &mut self,
        strategy: &mut impl Strategy<T>,
        count: usize,
        oldest: bool,
    ) -> Result<usize> {
        let (engine, batch) = (self.trial.as_ref().unwrap_or(self.solver.engine), &mut self.batch);
        batch.load(engine, &mut self.queue, count, oldest)?;
        strategy.prune(engine, batch)?;
        let finished = batch.select(engine, self.shape.columns, point(branch::FINISH))?;
        if finished > 0 {
            let mut columns = vec![Vec::new(); self.shape.columns];
            for (column, values) in columns.iter_mut().enumerate() {
                batch.fetch(engine, column, values)?;
            }
            strategy.finish(Boxes::from_columns(&columns));
        }
        batch.requeue(engine, &mut self.queue)?;
        Ok(finished)
    }

    /// Moves the boxes to the solver's own engine.
    fn end_trial(&mut self) -> Result<()> {
        let engine = self.solver.engine;
        self.trial = None;
        if engine.backend() != Backend::Cuda {
            return Ok(());
        }
        let rows = batch_rows::<T>(&self.solver, engine, self.shape);
        self.batch = Batch::new(engine, self.moves.clone(), self.shape, rows)?;
        let mut old = std::mem::replace(&mut self.queue, Queue::new(self.shape.columns, rows));
        old.pop(old.len(), true, |rows, columns| {
            self.push_with(rows.len(), |rows| {
                Ok(columns.iter().map(|column| column.slice(rows.clone()).into()).collect())
            })
        })
    }

    /// Empties the queue. With `summarise`, a long queue gives only hulls of many boxes each.
    pub fn drain(&mut self, summarise: bool) -> Result<Boxes<T>> {
        /// The boxes that merge in a few hundredths of a second.
        const FEW: usize = 1 << 16;
        let engine = self.trial.as_ref().unwrap_or(self.solver.engine);
        let (count, mut boxes) = (self.queue.len(), Boxes::new(self.shape.columns));
        self.queue.pop(count, true, |_, columns| {
            if summarise && count > FEW {
                boxes.push(&engine.hull(&self.moves.copy, &batch::inputs(columns))?);
            } else {
                let columns = columns.iter().map(|column| column.to_vec());
                boxes.append(Boxes::from_columns(&columns.collect::<Result<Vec<_>>>()?));
            }
            Ok(())
        })?;
        Ok(boxes)
    }
}

/// About what it takes to start a GPU and compile for it. Waiting that long before paying it costs
/// at most twice the better choice.
fn gpu_price(operations: usize) -> Duration {
    Duration::from_millis(400) + Duration::from_micros(1500) * operations as u32
}
