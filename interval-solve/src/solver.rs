//! The settings that all solvers share, and how a search can end.

use crate::{Engine, Error, Float, Result};
use std::fmt;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// An engine, a tolerance and limits. Its methods [`roots`](Self::roots), [`family`](Self::family),
/// [`minimize`](Self::minimize) and [`range`](Self::range) do the work.
///
/// On an engine with [`Backend::Auto`](crate::Backend::Auto) a search starts on the CPU, and moves
/// to the GPU once it has run for as long as starting the GPU takes.
#[derive(Clone, Copy)]
#[must_use]
pub struct Solver<'a> {
    pub(crate) engine: &'a Engine,
    tolerance: Option<f64>,
    relative_tolerance: f64,
    pub(crate) time_limit: Option<Duration>,
    pub(crate) memory_limit: usize,
    pub(crate) box_limit: u64,
    pub(crate) interrupt: Option<&'a AtomicBool>,
    pub(crate) progress: Option<&'a dyn Fn(Progress)>,
}

impl<'a> Solver<'a> {
    /// A solver with the default tolerance, no time limit and 2 GB of memory.
    pub fn new(engine: &'a Engine) -> Self {
        Self {
            engine,
            tolerance: None,
            relative_tolerance: 0.0,
            time_limit: None,
            memory_limit: 2_000_000_000,
            box_limit: 1 << 22,
            interrupt: None,
            progress: None,
        }
    }

    /// The absolute tolerance: for roots, the width below which a side is no longer cut; for a
    /// minimum or the end of a range, the width of its bracket.
    ///
    /// | Default         | `f64` | `f32` |
    /// |-----------------|-------|-------|
    /// | roots           | 1e-8  | 1e-4  |
    /// | minimize, range | 1e-6  | 1e-3  |
    pub fn tolerance(self, tolerance: f64) -> Self {
        Self { tolerance: Some(tolerance), ..self }
    }

    /// A tolerance as a fraction of the root or the minimum; meeting either tolerance is enough.
    /// The default is zero.
    pub fn relative_tolerance(self, relative_tolerance: f64) -> Self {
        Self { relative_tolerance, ..self }
    }

    /// Stops each call after about this long, with [`Outcome::TimeLimit`].
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// The bytes that boxes may take. A search that needs more ends with [`Outcome::MemoryLimit`].
    pub fn memory_limit(self, bytes: usize) -> Self {
        Self { memory_limit: bytes, ..self }
    }

    /// Stops with [`Outcome::BoxLimit`] once this many boxes could be neither discarded nor cut
    /// further, as happens along a continuum of solutions. The default is 2²², and a family adds 16
    /// for each equation.
    pub fn box_limit(self, boxes: u64) -> Self {
        Self { box_limit: boxes, ..self }
    }

    /// Stops with [`Outcome::Interrupted`] once `flag` is set, as by a handler of Ctrl-C.
    pub fn interrupt(self, flag: &'a AtomicBool) -> Self {
        Self { interrupt: Some(flag), ..self }
    }

    /// Calls `report` after each batch of boxes.
    pub fn progress(self, report: &'a dyn Fn(Progress)) -> Self {
        Self { progress: Some(report), ..self }
    }

    /// The tolerances, given the default absolute one for `f32` and for `f64`.
    pub(crate) fn tolerances<T: Float>(&self, defaults: [f64; 2]) -> Result<Tolerance> {
        let absolute = self.tolerance.unwrap_or(defaults[usize::from(T::BITS == 64)]);
        let relative = self.relative_tolerance;
        match [absolute, relative].into_iter().find(|value| !(0.0..f64::INFINITY).contains(value)) {
            None => Ok(Tolerance { absolute, relative }),
            Some(value) => Err(Error::InvalidArgument(format!(
                "a tolerance must be finite and not negative, but is {value}"
            ))),
        }
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("tolerance", &self.tolerance)
            .field("relative_tolerance", &self.relative_tolerance)
            .field("time_limit", &self.time_limit)
            .field("memory_limit", &self.memory_limit)
            .field("box_limit", &self.box_limit)
            .finish_non_exhaustive()
    }
}

/// Two finite tolerances that are not negative.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
}

impl Tolerance {
    /// The width allowed to a value of this magnitude.
    pub fn at(self, magnitude: f64) -> f64 {
        self.absolute.max(self.relative * magnitude)
    }
}

/// How a search ended. The answer is valid in every case, but wider unless it is complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The whole domain was searched, to the tolerance.
    Complete,
    /// The whole domain was searched, but rounding, a pole or a jump keeps the bracket on a minimum
    /// or on the end of a range wider than the tolerance.
    Unresolved,
    /// See [`Solver::time_limit`].
    TimeLimit,
    /// See [`Solver::memory_limit`].
    MemoryLimit,
    /// See [`Solver::box_limit`].
    BoxLimit,
    /// See [`Solver::interrupt`].
    Interrupted,
}

impl Outcome {
    /// Whether this is [`Self::Complete`].
    pub fn is_complete(self) -> bool {
        self == Self::Complete
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Complete => "complete",
            Self::Unresolved => "rounding, a pole or a jump keeps the tolerance out of reach",
            Self::TimeLimit => "the time limit was reached",
            Self::MemoryLimit => "the memory limit was reached",
            Self::BoxLimit => "too many boxes remain, as along a continuum of solutions",
            Self::Interrupted => "the search was interrupted",
        })
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The boxes that have been examined.
    pub examined: u64,
    /// The boxes that wait their turn.
    pub pending: u64,
}
