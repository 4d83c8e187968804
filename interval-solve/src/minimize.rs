//! Global minima, and ranges as a minimum and a maximum.

use crate::lowering::Lowering;
use crate::parts::Parts;
use crate::search::{Course, Search};
use crate::solver::Tolerance;
use crate::{Error, Float, Interval, Outcome, Program, Result, Side, Solver, domain, terms};
use std::time::Instant;

/// The most variables of a function to minimise, or to find the range of.
pub const MAX_VARIABLES: usize = 500;

/// The absolute tolerance for `f32` and for `f64`.
const DEFAULT_TOLERANCES: [f64; 2] = [1e-3, 1e-6];

/// The answer of [`Solver::minimize`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Minimum<T: Float = f64> {
    /// Whether the search ran to its end, and `minimum` is within the tolerance.
    pub outcome: Outcome,
    /// It holds the infimum of the function over the points of the domain where it is defined. It is
    /// empty if there are none, and has no upper bound if none was found.
    pub minimum: Interval<T>,
    /// Disjoint boxes that hold every point at which the minimum is attained.
    pub minimizers: Vec<Vec<Interval<T>>>,
    /// The number of boxes that were examined.
    pub examined: u64,
}

/// The answer of [`Solver::range`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ranges<T: Float = f64> {
    /// Whether every bound is within the tolerance of the true one.
    pub outcome: Outcome,
    /// For each output, an interval that holds all its values.
    pub ranges: Vec<Interval<T>>,
    /// The number of boxes that were examined.
    pub examined: u64,
}

impl Solver<'_> {
    /// Brackets the least value of `function` on `domain`, and finds where it is attained.
    ///
    /// ```
    /// use interval_solve::{Engine, Interval, Program, Solver};
    ///
    /// let function = Program::<f64>::parse("x^4 - 2*x^2")?;
    /// let answer = Solver::new(&Engine::auto()).minimize(&function, &[Interval::new(-3.0, 3.0)?])?;
    /// assert!(answer.minimum.contains(-1.0) && answer.minimum.width() <= 1e-6);
    /// assert_eq!(answer.minimizers.len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Unless there is one output, and a bounded side for each of at most [`MAX_VARIABLES`] inputs;
    /// if a tolerance is negative, the program uses an operation on sets, or the engine fails.
    pub fn minimize<T: Float>(
        &self,
        function: &Program<T>,
        domain: &[impl Into<Side<T>> + Copy],
    ) -> Result<Minimum<T>> {
        let (start, found) = (Instant::now(), function.output_count());
        if found != 1 {
            return Err(Error::WrongCount { what: "expression to minimize", expected: 1, found });
        }
        self.lowest(function, &checked_domain(function, domain)?, true, start)
    }

    /// Encloses the values that each output of `function` takes on `domain`.
    ///
    /// ```
    /// use interval_solve::{Engine, Interval, Program, Solver};
    ///
    /// let function = Program::<f64>::parse("x - x^2")?;
    /// let answer = Solver::new(&Engine::auto()).range(&function, &[Interval::new(0.0, 1.0)?])?;
    /// assert!(Interval::new(0.0, 0.25)?.subset(answer.ranges[0]));
    /// assert!(answer.ranges[0].subset(Interval::new(-1e-6, 0.25 + 1e-6)?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::minimize`], but there may be several outputs.
    pub fn range<T: Float>(
        &self,
        function: &Program<T>,
        domain: &[impl Into<Side<T>> + Copy],
    ) -> Result<Ranges<T>> {
        let (start, domain) = (Instant::now(), checked_domain(function, domain)?);
        let mut answer = Ranges { outcome: Outcome::Complete, ranges: Vec::new(), examined: 0 };
        let mut searches_left = 2 * function.output_count() as u32;
        for output in 0..function.output_count() {
            let mut ends = [T::ZERO; 2];
            for (end, sign) in ends.iter_mut().zip([1.0, -1.0]) {
                let signed = terms::trace(domain.len(), |inputs| {
                    Ok(vec![function.call(inputs)?[output] * terms::number(sign)])
                })?;
                // Each search gets its share of the time that is left.
                let (mut solver, spent) = (*self, start.elapsed());
                solver.time_limit =
                    self.time_limit.map(|all| all.saturating_sub(spent) / searches_left);
                searches_left -= 1;
                let lowest = solver.lowest(&signed, &domain, false, Instant::now())?;
                *end = lowest.minimum.inf() * T::nearest(sign);
                answer.examined += lowest.examined;
                if !lowest.outcome.is_complete() {
                    answer.outcome = lowest.outcome;
                }
            }
            answer.ranges.push(Interval::new(ends[0], ends[1]).unwrap_or(Interval::EMPTY));
        }
        Ok(answer)
    }

    /// The minimum and, with `locate`, the minimisers.
    fn lowest<T: Float>(
        &self,
        function: &Program<T>,
        domain: &[Side<T>],
        locate: bool,
        start: Instant,
    ) -> Result<Minimum<T>> {
        /// A search that takes more boxes than this is worth the study of its parts.
        const QUICK: u64 = 1 << 14;
        let tolerance = self.tolerances::<T>(DEFAULT_TOLERANCES)?;
        let mut lowering = Lowering::new(self.engine, function, domain, tolerance, locate)?;
        let (mut search, course) =
            (Search::new(*self, lowering.shape())?, breadth_first(self, start));
        let mut sides: Vec<_> = domain.iter().map(|side| side.outer()).collect();
        lowering.start(&mut search, function, &sides)?;
        let mut outcome = search.run(&mut lowering, Course { most_examined: QUICK, ..course })?;
        if outcome == Outcome::BoxLimit && search.examined >= QUICK {
            let parts = Parts::new(function)?;
            if !parts.parts.is_empty() {
                let (floors, examined) =
                    self.bound_parts(&parts, domain, &mut sides, lowering.allowed_width(), start)?;
                search.examined += examined;
                if self.time_limit.is_none_or(|limit| start.elapsed() < limit) {
                    lowering.start(&mut search, &parts.with_floors(&floors)?, &sides)?;
                }
            }
            outcome = search.run(&mut lowering, course)?;
        }
        if outcome.is_complete() {
            lowering.sift(&mut search, course)?;
        }
        lowering.conclude(&mut search, outcome)
    }

    /// A lower bound on each part, and the boxes that this took. It narrows `sides` to where the
    /// independent parts are least. `width` is what all the bounds together may be short by.
    fn bound_parts<T: Float>(
        &self,
        parts: &Parts<T>,
        domain: &[Side<T>],
        sides: &mut [Interval<T>],
        width: f64,
        start: Instant,
    ) -> Result<(Vec<T>, u64)> {
        /// The boxes that all parts may take.
        const BUDGET: u64 = 1 << 19;
        let (cpu, count) = (self.engine.on_cpu(), parts.parts.len());
        let mut solver = *self;
        (solver.engine, solver.progress) = (&cpu, None);
        let course = Course { most_examined: BUDGET / count as u64, ..breadth_first(self, start) };
        let tolerance = Tolerance { absolute: width / (4 * count) as f64, relative: 0.0 };
        let (mut floors, mut examined) = (Vec::new(), 0);
        for part in &parts.parts {
            let own: Vec<_> = part.variables.iter().map(|&variable| domain[variable]).collect();
            let function = parts.function(part)?;
            let mut lowering = Lowering::new(&cpu, &function, &own, tolerance, part.independent)?;
            let mut search = Search::new(solver, lowering.shape())?;
            lowering.start(
                &mut search,
                &function,
                &Vec::from_iter(own.iter().map(|side| side.outer())),
            )?;
            let outcome = search.run(&mut lowering, course)?;
            let lowest = lowering.conclude(&mut search, outcome)?;
            for (place, &variable) in part.variables.iter().enumerate().filter(|_| part.independent)
            {
                let places = lowest.minimizers.iter().map(|minimizer| minimizer[place]);
                sides[variable] = places.fold(Interval::EMPTY, Interval::hull);
            }
            floors.push(lowest.minimum.inf());
            examined += lowest.examined;
        }
        Ok((floors, examined))
    }
}

/// Breadth first, the lower bound rises from the start, and good points are found early.
fn breadth_first(solver: &Solver<'_>, start: Instant) -> Course {
    Course { breadth_first: true, ..Course::new(solver, start) }
}

fn checked_domain<T: Float>(
    function: &Program<T>,
    domain: &[impl Into<Side<T>> + Copy],
) -> Result<Vec<Side<T>>> {
    domain::check_variables(function, MAX_VARIABLES)?;
    if function.inputs().is_empty() {
        return Err(Error::InvalidArgument("the function needs at least one variable".into()));
    }
    domain::checked(function.inputs(), domain)
}
