//! All roots of a square system.

use crate::merge::Boxes;
use crate::proof::Prover;
use crate::search::{Course, Search};
use crate::system::{DEFAULT_TOLERANCES, Isolation, System};
use crate::{Error, Float, Interval, Outcome, Program, Result, Side, Solver, domain};
use std::fmt;
use std::time::Instant;

/// The most unknowns in a system. A Newton step takes about `3 n³` operations.
pub const MAX_UNKNOWNS: usize = 60;

/// What is known about the roots in a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It is proved to hold exactly one root, and to lie in the domain.
    Unique,
    /// It may hold any number: a multiple root, a continuum, a root that rounding cannot tell from
    /// the boundary, or none.
    Unknown,
}

/// `unique` or `unknown`.
impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Unique { "unique" } else { "unknown" })
    }
}

/// A box that may hold a root.
#[derive(Clone, Debug, PartialEq)]
pub struct Root<T: Float = f64> {
    /// Whether it does.
    pub status: Status,
    /// One side for each unknown.
    pub sides: Vec<Interval<T>>,
}

/// The answer of [`Solver::roots`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Roots<T: Float = f64> {
    /// Whether the search ran to its end.
    pub outcome: Outcome,
    /// Boxes that hold every root in the domain, ordered by their lower bounds. They are disjoint,
    /// except that the unknown boxes of an incomplete answer may cover unique ones.
    pub roots: Vec<Root<T>>,
    /// The number of boxes that were examined.
    pub examined: u64,
}

impl Solver<'_> {
    /// Finds every point of `domain` at which all outputs of `equations` are defined and zero.
    ///
    /// ```
    /// use interval_solve::{Engine, Interval, Program, Solver, Status};
    ///
    /// let equation = Program::<f64>::parse("(x - 1)^2 * (x - 3)")?;
    /// let answer = Solver::new(&Engine::auto()).roots(&equation, &[Interval::new(0.0, 4.0)?])?;
    /// let [double, simple] = &answer.roots[..] else { panic!() };
    /// assert!(double.status == Status::Unknown && double.sides[0].contains(1.0));
    /// assert!(simple.status == Status::Unique && simple.sides[0].contains(3.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Unless there are as many equations and bounded sides as unknowns, at most [`MAX_UNKNOWNS`];
    /// if a tolerance is negative, the program uses an operation on sets, or the engine fails.
    pub fn roots<T: Float>(
        &self,
        equations: &Program<T>,
        domain: &[impl Into<Side<T>> + Copy],
    ) -> Result<Roots<T>> {
        let course = Course::new(self, Instant::now());
        let (unknowns, found) = (equations.inputs().len(), equations.output_count());
        domain::check_variables(equations, MAX_UNKNOWNS)?;
        if found != unknowns || unknowns == 0 {
            return Err(Error::InvalidArgument(format!(
                "roots needs as many equations as unknowns, and at least one, but got {found} in {unknowns}"
            )));
        }
        let domain = domain::checked(equations.inputs(), domain)?;
        let tolerance = self.tolerances::<T>(DEFAULT_TOLERANCES)?;
        let system = System::new(equations, 0)?;

        let mut search = Search::new(*self, system.shape)?;
        let mut isolation = Isolation::new(&system, tolerance);
        search.push(&Boxes::single(domain.iter().map(|side| side.outer()).collect()))?;
        let outcome = search.run(&mut isolation, course)?;
        let pending = search.drain(true)?;

        let prover =
            Prover { system: &system, domain: &domain, tolerance, cpu: self.engine.on_cpu() };
        let settled = prover.settle(&mut search, course, &isolation.finished, pending)?;
        let mut roots: Vec<_> =
            settled.rows().map(|(status, sides)| Root { status, sides: sides.to_vec() }).collect();
        let corner = |root: &Root<T>| Vec::from_iter(root.sides.iter().map(|side| side.inf()));
        roots.sort_by(|a, b| corner(a).partial_cmp(&corner(b)).expect("no bound is a NaN"));
        Ok(Roots { outcome, roots, examined: search.examined })
    }
}
