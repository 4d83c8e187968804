//! Reductions that are fused into evaluation, so that the rows are never stored.

use crate::batch::{Batch, Column, FOLD_TILE, Feed, Fold, Span};
use crate::buffer::Memory;
use crate::column::Stored;
use crate::engine::{Runner, check_inputs, feeds, lock};
use crate::program::Variant;
use crate::program::graph::{Builder, Graph, Node};
use crate::{
    Decoration, Engine, Error, Float, Input, Interval, Op, Program, Result, View, ViewMut, cpu,
};
use interval_core::engine::{Format, Load};

/// The graph with one output, which is the decoration `com` where every output of `graph` meets a
/// new, last input, and `ill` elsewhere.
pub fn meets(graph: &Graph) -> Graph {
    let mut builder = Builder::extending(graph);
    let wanted = builder.push(Node::Input(graph.inputs));
    let [no, yes] =
        [Decoration::Ill, Decoration::Com].map(|flag| builder.constant(flag.load::<f64>()));
    let flag = graph.outputs.iter().fold(yes, |so_far, &output| {
        let common = builder.apply(Op::Intersection, &[output, wanted]);
        builder.apply(Op::IfEmpty, &[common, no, so_far])
    });
    builder.finish(graph.inputs + 1, &[flag])
}

impl Engine {
    /// For each output, the smallest interval that contains it in every row.
    pub fn hull<T: Float>(
        &self,
        program: &Program<T>,
        inputs: &[Input<'_, T>],
    ) -> Result<Vec<Interval<T>>> {
        self.fold(program, inputs, Fold::Hull)
    }

    /// For each output, an enclosure of its sum over the rows. The order of the additions depends
    /// only on the number of rows, so all backends and thread counts agree.
    pub fn sum<T: Float>(
        &self,
        program: &Program<T>,
        inputs: &[Input<'_, T>],
    ) -> Result<Vec<Interval<T>>> {
        self.fold(program, inputs, Fold::Sum)
    }

    /// The [`sum`](Self::sum) of `x * y`.
    pub fn dot<'a, T: Float>(
        &self,
        x: impl Into<Input<'a, T>>,
        y: impl Into<Input<'a, T>>,
    ) -> Result<Interval<T>> {
        Ok(self.sum(&self.single(Some(Op::Mul), 0), &[x.into(), y.into()])?[0])
    }

    /// The rows, in order, in which every output meets `wanted`; in every other row, some output
    /// provably never takes a value in `wanted`.
    ///
    /// ```
    /// use interval_host::{Engine, Grid, Interval, Program};
    ///
    /// let grid = Grid::new(&[(Interval::new(0.0, 10.0)?, 10)])?;
    /// let rows = Engine::auto().find(&Program::parse("x^2 - 7")?, &grid.inputs(), Interval::ZERO)?;
    /// assert_eq!(rows, [2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn find<T: Float>(
        &self,
        program: &Program<T>,
        inputs: &[Input<'_, T>],
        wanted: Interval<T>,
    ) -> Result<Vec<u64>> {
        self.with_flags(program, inputs, wanted, None, |runner, flags| {
            let count = list(runner, flags, None)?;
            let memory = runner.allocate(count * size_of::<u64>())?;
            list(runner, flags, Some(memory.span(count)))?;
            View::new(memory.span(count)).to_vec()
        })
    }

    /// Like [`Self::find`], but writes the rows to the start of `indices`, which is in the memory of
    /// the backend, and returns their number. Those that do not fit are counted but not written.
    pub fn find_into<'a, T: Float>(
        &self,
        program: &Program<T>,
        inputs: &[Input<'_, T>],
        wanted: Interval<T>,
        indices: impl Into<ViewMut<'a, u64>>,
    ) -> Result<usize> {
        let indices = indices.into().span;
        self.with_flags(program, inputs, wanted, Some(indices), |runner, flags| match runner {
            #[cfg(feature = "cuda")]
            Runner::Gpu(_) if indices.location.is_host() => {
                let memory = runner.allocate(indices.len * size_of::<u64>())?;
                let count = list(runner, flags, Some(memory.span(indices.len)))?;
                crate::buffer::copy(
                    memory.span(indices.len),
                    indices,
                    count.min(indices.len) * size_of::<u64>(),
                )?;
                Ok(count)
            }
            _ => list(runner, flags, Some(indices)),
        })
    }

    /// Evaluates the flags of `find`, on the device if `destination` is there.
    fn with_flags<T: Float, R>(
        &self,
        program: &Program<T>,
        inputs: &[Input<'_, T>],
        wanted: Interval<T>,
        destination: Option<Span<'_>>,
        then: impl FnOnce(Runner<'_>, Span<'_>) -> Result<R>,
    ) -> Result<R> {
        cpu::check_environment()?;
        let rows = check_inputs(program, inputs, &[])?.unwrap_or(1);
        let mut feeds = feeds(inputs, &[]);
        feeds.push(Feed::Parameter(wanted.load()));
        let destination = destination.map(|span| Column { span, format: Format::Decoration });
        let batch = Batch {
            plan: program.source.plan(Variant::Meets),
            feeds: &feeds,
            outputs: destination.as_slice(),
            rows,
            fold: None,
        };
        let runner = self.choose(&batch)?;
        self.with_scratch(runner, rows + listing_bytes(rows), |memory| {
            let flags = memory.span(rows);
            self.run(
                runner,
                &Batch { outputs: &[Column { span: flags, format: Format::Decoration }], ..batch },
            )?;
            then(runner, flags)
        })
    }

    fn fold<T: Float>(
        &self,
        program: &Program<T>,
        inputs: &[Input<'_, T>],
        fold: Fold,
    ) -> Result<Vec<Interval<T>>> {
        cpu::check_environment()?;
        let rows = check_inputs(program, inputs, &[])?.unwrap_or(1);
        let (count, tiles) = (program.output_count(), rows.div_ceil(FOLD_TILE));
        if rows == 0 {
            return Ok(vec![fold.identity().load(); count]);
        }
        let (feeds, format) = (feeds(inputs, &[]), Interval::<T>::FORMAT);
        let batch = Batch {
            plan: program.source.plan(Variant::Bare),
            feeds: &feeds,
            outputs: &[],
            rows,
            fold: Some(fold),
        };
        let runner = self.choose(&batch)?;
        let copy = self.single::<T>(None, 0);
        let too_large = || Error::TooLarge {
            what: "rows to reduce",
            limit: usize::MAX / (2 * count * format.size()),
        };
        // Each output has room for all its levels, as each is under half of the one before.
        let bytes = (2 * tiles).checked_mul(count * format.size()).ok_or_else(too_large)?;
        self.with_scratch(runner, bytes, |memory| {
            let level = |first, len| Column { span: memory.span(first + len), format }.skip(first);
            let outputs: Vec<_> =
                (0..count).map(|output| level(2 * tiles * output, tiles)).collect();
            self.run(runner, &Batch { outputs: &outputs, ..batch })?;
            let finish = |output| {
                let (mut first, mut rows) = (2 * tiles * output, tiles);
                while rows > 1 {
                    let (feeds, next) =
                        ([Feed::Column(level(first, rows))], rows.div_ceil(FOLD_TILE));
                    let (plan, outputs) =
                        (copy.source.plan(Variant::Bare), [level(first + rows, next)]);
                    self.run(
                        runner,
                        &Batch { plan, feeds: &feeds, outputs: &outputs, rows, fold: Some(fold) },
                    )?;
                    (first, rows) = (first + rows, next);
                }
                Ok(View::new(level(first, 1).span).to_vec()?[0])
            };
            (0..count).map(finish).collect()
        })
    }

    /// Lends at least `bytes` of the runner's memory, which is kept for the next call unless large.
    fn with_scratch<R>(
        &self,
        runner: Runner<'_>,
        bytes: usize,
        work: impl FnOnce(&Memory) -> Result<R>,
    ) -> Result<R> {
        const KEPT_BYTES: usize = 256 << 20;
        let place = &self.scratch[usize::from(!matches!(runner, Runner::Cpu(_)))];
        let spare = lock(place).take().filter(|&(_, capacity)| capacity >= bytes);
        let capacity = if bytes < KEPT_BYTES { bytes.next_power_of_two() } else { bytes };
        let scratch =
            spare.map_or_else(|| Ok((runner.allocate(capacity)?, capacity)), Ok::<_, Error>)?;
        let result = work(&scratch.0);
        *lock(place) = Some(scratch).filter(|&(_, capacity)| capacity <= KEPT_BYTES);
        result
    }
}

/// The room after the flags in which a GPU counts them.
fn listing_bytes(rows: usize) -> usize {
    rows / 128 + 64
}

/// Counts the flags that are set, and writes their rows to `indices` as far as they fit.
fn list(runner: Runner<'_>, flags: Span<'_>, indices: Option<Span<'_>>) -> Result<usize> {
    match runner {
        Runner::Cpu(_) => {
            // SAFETY: on the CPU both are host memory, and `indices` is borrowed exclusively.
            let (flags, indices) = unsafe {
                let indices = indices
                    .map(|span| std::slice::from_raw_parts_mut(span.start.cast::<u64>(), span.len));
                (std::slice::from_raw_parts(flags.start, flags.len), indices.unwrap_or_default())
            };
            let set = (0..).zip(flags).filter(|&(_, &flag)| flag != 0);
            indices.iter_mut().zip(set).for_each(|(index, (row, _))| *index = row);
            Ok(flags.iter().filter(|&&flag| flag != 0).count())
        }
        #[cfg(feature = "cuda")]
        Runner::Gpu(gpu) => gpu.list(flags, indices),
    }
}
