//! The engine: checks a call, and hands it to a backend.

use crate::batch::{Batch, Column, Feed};
use crate::buffer::{self, HostMemory, Memory};
use crate::column::{Origin, uniform_decoration};
use crate::cpu::{self, Cpu};
#[cfg(feature = "cuda")]
use crate::cuda::{self, Gpu};
use crate::program::graph::Precision;
use crate::program::{Source, Variant};
use crate::{
    Backend, Buffer, Decorated, Decoration, Error, Float, Input, Interval, Op, Options, Output,
    Plain, Program, Result, View, ViewMut,
};
use rustc_hash::FxHashMap;
use std::marker::PhantomData;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Evaluates programs. Threads may share one engine.
///
/// A call that touches host memory returns when its results are there. A call on this engine's
/// device [`Buffer`]s alone only queues the work, in order; reading a buffer waits for it.
#[derive(Debug)]
pub struct Engine {
    backend: Backend,
    pub(crate) cpu: Cpu,
    #[cfg(feature = "cuda")]
    pub(crate) gpu: cuda::LazyGpu,
    /// The programs of single operations.
    singles: Mutex<FxHashMap<SingleKey, Arc<Source>>>,
    /// Spare memory for reductions, on the host and on the device.
    pub(crate) scratch: [Mutex<Option<(Memory, usize)>>; 2],
}

/// What is guarded is valid at every step, so a panic elsewhere need not spread.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Engine {
    /// An engine with these [`Options`], or just this [`Backend`].
    ///
    /// # Errors
    /// [`Error::Unavailable`] if the processor, the build or the machine lacks the backend.
    pub fn new(options: impl Into<Options>) -> Result<Self> {
        let options @ Options { backend, threads, .. } = options.into();
        let unavailable = |reason: &str| Error::Unavailable { backend, reason: reason.into() };
        if backend == Backend::Cuda && !cfg!(feature = "cuda") {
            return Err(unavailable("this build lacks the `cuda` feature"));
        }
        let set = options
            .backend
            .instruction_set()
            .ok_or_else(|| unavailable("this processor lacks the instructions"))?;
        let engine = Self::with_cpu(backend, Cpu::new(set, threads)?);
        #[cfg(feature = "cuda")]
        let engine = Self { gpu: cuda::LazyGpu::new(options)?, ..engine };
        Ok(engine)
    }

    fn with_cpu(backend: Backend, cpu: Cpu) -> Self {
        Self {
            backend,
            cpu,
            #[cfg(feature = "cuda")]
            gpu: cuda::LazyGpu::none(),
            singles: Mutex::default(),
            scratch: Default::default(),
        }
    }

    /// An engine on this one's CPU threads, which never uses a GPU.
    pub fn on_cpu(&self) -> Self {
        let flexible = matches!(self.backend, Backend::Auto | Backend::Cuda);
        Self::with_cpu(if flexible { Backend::best_cpu() } else { self.backend }, self.cpu.clone())
    }

    /// Whether it was made with [`Backend::Auto`]. Unlike [`Self::backend`], this starts no GPU.
    pub fn is_auto(&self) -> bool {
        self.backend == Backend::Auto
    }

    /// The number of its CPU threads.
    pub fn threads(&self) -> usize {
        self.cpu.thread_count()
    }

    /// `task` of each index below `count`, on its CPU threads; for the solvers' work on the host.
    #[doc(hidden)]
    pub fn map<R: Send>(&self, count: usize, task: impl Fn(usize) -> R + Send + Sync) -> Vec<R> {
        self.cpu.map(count, task)
    }

    /// An engine with [`Backend::Auto`] on all cores.
    pub fn auto() -> Self {
        Self::new(Backend::Auto).expect("some CPU backend is always available")
    }

    /// The backend that holds this engine's buffers and runs the batches on them. For
    /// [`Backend::Auto`] that is the GPU if there is one, which this starts.
    pub fn backend(&self) -> Backend {
        match self.backend {
            #[cfg(feature = "cuda")]
            Backend::Auto if self.gpu.get().is_some() => Backend::Cuda,
            Backend::Auto => Backend::best_cpu(),
            chosen => chosen,
        }
    }

    /// Evaluates every row, and returns one column for each output. With only parameters as inputs
    /// there is one row.
    ///
    /// # Errors
    /// As for [`Self::eval_into`].
    pub fn eval<T: Float>(
        &self,
        program: &Program<T>,
        inputs: &[Input<'_, T>],
    ) -> Result<Vec<Vec<Interval<T>>>> {
        Ok(self.eval_new(program, inputs, false)?.into_iter().map(|(bounds, _)| bounds).collect())
    }

    /// Like [`Self::eval`], with decorations.
    pub fn eval_decorated<T: Float>(
        &self,
        program: &Program<T>,
        inputs: &[Input<'_, T>],
    ) -> Result<Vec<Vec<Decorated<T>>>> {
        let join = |(bounds, decorations): (Vec<_>, Vec<_>)| {
            let mut rows = buffer::reserved(bounds.len())?;
            rows.extend(
                bounds
                    .into_iter()
                    .zip(decorations)
                    .map(|(x, decoration)| Decorated::with_decoration(x, decoration)),
            );
            Ok(rows)
        };
        self.eval_new(program, inputs, true)?.into_iter().map(join).collect()
    }

    fn eval_new<T: Float>(
        &self,
        program: &Program<T>,
        inputs: &[Input<'_, T>],
        decorated: bool,
    ) -> Result<Vec<NewColumn<T>>> {
        let rows = check_inputs(program, inputs, &[])?.unwrap_or(1);
        let decoration_rows = if decorated { rows } else { 0 };
        let reserve = |_| Ok((buffer::reserved(rows)?, buffer::reserved(decoration_rows)?));
        let mut columns: Vec<NewColumn<T>> =
            (0..program.output_count()).map(reserve).collect::<Result<_>>()?;
        let output = |(bounds, decorations): &mut NewColumn<T>| {
            let output = Output::new(ViewMut::<Interval<T>>::new(buffer::spare(bounds, rows)));
            let decorations = ViewMut::new(buffer::spare(decorations, decoration_rows));
            if decorated { output.with_decorations(decorations) } else { output }
        };
        self.eval_into(program, inputs, &mut columns.iter_mut().map(output).collect::<Vec<_>>())?;
        for (bounds, decorations) in &mut columns {
            // SAFETY: the evaluation wrote every row, and read none, as no input is an output.
            unsafe { (bounds.set_len(rows), decorations.set_len(decoration_rows)) };
        }
        Ok(columns)
    }

    /// Evaluates every row into the given outputs, and allocates nothing for each row. On a GPU,
    /// columns on the host are streamed, so they may be larger than its memory.
    ///
    /// # Errors
    /// If the numbers of inputs or outputs are not the program's, the columns differ in length, a
    /// buffer is on another device, or other code has changed the floating-point environment.
    pub fn eval_into<T: Float>(
        &self,
        program: &Program<T>,
        inputs: &[Input<'_, T>],
        outputs: &mut [Output<'_, T>],
    ) -> Result<()> {
        cpu::check_environment()?;
        let mut columns: Vec<_> = outputs.iter().map(|output| output.bounds).collect();
        columns.extend(outputs.iter().filter_map(|output| output.decorations));
        check_count("outputs", program.output_count(), outputs.len())?;
        let rows = check_inputs(program, inputs, &columns[..outputs.len()])?;
        let Some(rows) = rows.or(columns.first().map(|column| column.span.len)) else {
            return Ok(());
        };
        if let Some(index) = columns.iter().position(|column| column.span.len != rows) {
            let (column, found) =
                (format!("output {}", index % outputs.len()), columns[index].span.len);
            return Err(Error::LengthMismatch { column, expected: rows, found });
        }

        let mut feeds = feeds(inputs, &columns);
        let variant = if columns.len() == outputs.len() {
            Variant::Bare
        } else if inputs.iter().all(|input| input.decorations.is_none()) {
            Variant::Decorated
        } else {
            feeds.extend(
                inputs
                    .iter()
                    .map(|input| input.decorations.unwrap_or(uniform_decoration(Decoration::Com))),
            );
            Variant::DecoratedInputs
        };
        let plan = program.source.plan(variant);
        check_count(
            "decorated outputs",
            plan.graph.outputs.len() - outputs.len(),
            columns.len() - outputs.len(),
        )?;
        let batch = Batch { plan, feeds: &feeds, outputs: &columns, rows, fold: None };
        self.run(self.choose(&batch)?, &batch)
    }

    /// Applies one operation to every row. `n` is the integer of a power or a root, and otherwise
    /// unused. A program of several operations is faster than applying them in turn.
    ///
    /// ```
    /// use interval_host::{Engine, Interval, Op};
    ///
    /// let xs = [Interval::new(1.0, 4.0)?, Interval::new(-9.0, 9.0)?];
    /// let mut roots = [Interval::EMPTY; 2];
    /// Engine::auto().apply::<f64>(Op::Sqrt, 0, &[(&xs).into()], &mut roots)?;
    /// assert_eq!(roots, xs.map(Interval::sqrt));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply<'a, T: Float>(
        &self,
        op: Op,
        n: i32,
        inputs: &[Input<'_, T>],
        output: impl Into<Output<'a, T>>,
    ) -> Result<()> {
        if !op.is_public() {
            return Err(Error::InvalidArgument(format!("{op:?} is internal to the optimiser")));
        }
        self.eval_into(&self.single(Some(op), n), inputs, &mut [output.into()])
    }

    pub(crate) fn single<T: Float>(&self, op: Option<Op>, n: i32) -> Program<T> {
        /// Enough for every operation in both types, and for many powers.
        const KEPT: usize = 1024;
        let mut singles = lock(&self.singles);
        if singles.len() > KEPT {
            singles.clear();
        }
        let key = (Precision::of::<T>(), op, if op.is_some_and(Op::takes_integer) { n } else { 0 });
        Program::from_source(
            singles.entry(key).or_insert_with(|| Arc::new(Source::single(key.0, op, n))).clone(),
        )
    }

    /// A buffer of `len` zeros.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`], after which the engine still works.
    pub fn buffer<E: Plain>(&self, len: usize) -> Result<Buffer<E>> {
        let bytes = len as u128 * size_of::<E>() as u128;
        let memory = self.resident().allocate(usize::try_from(bytes).unwrap_or(usize::MAX))?;
        Ok(Buffer { memory, len, element: PhantomData })
    }

    /// A buffer with a copy of `rows`.
    pub fn upload<'a, E: Plain>(&self, rows: impl Into<View<'a, E>>) -> Result<Buffer<E>> {
        let rows = rows.into();
        let mut buffer = self.buffer(rows.len())?;
        buffer.slice_mut(..).copy_from(rows)?;
        Ok(buffer)
    }

    /// Waits for the work that this engine has queued.
    pub fn synchronize(&self) -> Result<()> {
        #[cfg(feature = "cuda")]
        if let Some(gpu) = self.gpu.started() {
            return gpu.synchronize();
        }
        Ok(())
    }

    /// Where buffers are.
    fn resident(&self) -> Runner<'_> {
        #[cfg(feature = "cuda")]
        if let Some(gpu) = self.gpu.get() {
            return Runner::Gpu(gpu);
        }
        Runner::Cpu(&self.cpu)
    }

    /// Where `batch` should run.
    pub(crate) fn choose(&self, batch: &Batch<'_>) -> Result<Runner<'_>> {
        let on_host = batch.spans().all(|span| span.location.is_host());
        #[cfg(feature = "cuda")]
        if (self.backend == Backend::Cuda || !on_host || self.gpu.is_faster(batch, &self.cpu))
            && let Some(gpu) = self.gpu.get()
        {
            return Ok(Runner::Gpu(gpu));
        }
        if on_host { Ok(Runner::Cpu(&self.cpu)) } else { Err(Error::ForeignBuffer) }
    }

    pub(crate) fn run(&self, runner: Runner<'_>, batch: &Batch<'_>) -> Result<()> {
        match runner {
            _ if batch.rows == 0 => Ok(()),
            #[cfg(feature = "cuda")]
            Runner::Cpu(cpu) if self.backend == Backend::Auto => {
                batch.plan.history.time(batch, cpu, false, || cpu.run(batch))
            }
            Runner::Cpu(cpu) => cpu.run(batch),
            #[cfg(feature = "cuda")]
            Runner::Gpu(gpu) => gpu.run(batch, &self.cpu),
        }
    }
}

/// An operation and its integer; with `None`, a copy.
type SingleKey = (Precision, Option<Op>, i32);
type NewColumn<T> = (Vec<Interval<T>>, Vec<Decoration>);

/// A backend that has been chosen.
#[derive(Clone, Copy)]
pub(crate) enum Runner<'a> {
    Cpu(&'a Cpu),
    #[cfg(feature = "cuda")]
    Gpu(&'a Gpu),
}

impl Runner<'_> {
    pub fn allocate(self, bytes: usize) -> Result<Memory> {
        match self {
            Self::Cpu(_) => HostMemory::new(bytes).map(Memory::Host),
            #[cfg(feature = "cuda")]
            Self::Gpu(gpu) => gpu.allocate(bytes).map(Memory::Device),
        }
    }
}

fn check_count(what: &'static str, expected: usize, found: usize) -> Result<()> {
    if expected == found { Ok(()) } else { Err(Error::WrongCount { what, expected, found }) }
}

/// The number of rows that all inputs agree on, unless they are all parameters.
pub(crate) fn check_inputs<T: Float>(
    program: &Program<T>,
    inputs: &[Input<'_, T>],
    outputs: &[Column<'_>],
) -> Result<Option<usize>> {
    check_count("inputs", program.inputs().len(), inputs.len())?;
    let mut rows = None;
    for (input, name) in inputs.iter().zip(program.inputs()) {
        let bounds = match input.bounds {
            Origin::Feed(feed) => feed.rows(),
            Origin::Output(index) if index < outputs.len() => Some(outputs[index].span.len),
            Origin::Output(index) => {
                return Err(Error::InvalidArgument(format!(
                    "input `{name}` reads output {index}, which was not given"
                )));
            }
        };
        for found in bounds.into_iter().chain(input.decorations.and_then(|feed| feed.rows())) {
            let expected = *rows.get_or_insert(found);
            if found != expected {
                return Err(Error::LengthMismatch {
                    column: format!("input `{name}`"),
                    expected,
                    found,
                });
            }
        }
    }
    Ok(rows)
}

/// The feeds of inputs that have been checked.
pub(crate) fn feeds<'a, T>(inputs: &[Input<'a, T>], outputs: &[Column<'a>]) -> Vec<Feed<'a>> {
    let feed = |input: &Input<'a, T>| match input.bounds {
        Origin::Feed(feed) => feed,
        Origin::Output(index) => Feed::Column(outputs[index]),
    };
    inputs.iter().map(feed).collect()
}
