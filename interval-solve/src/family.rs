//! One equation in one unknown, solved for many rows of parameters at once.
//!
//! There are few rounds, each of several steps, and simple roots are proved within them. Only the
//! equations for which that leaves a doubt go on to the [`Prover`].

use crate::batch::Batch;
use crate::family_roots::row_of;
use crate::merge::Boxes;
use crate::newton::Linearised;
use crate::proof::Prover;
use crate::search::{Course, Search, Strategy};
use crate::solver::Tolerance;
use crate::system::{self, DEFAULT_TOLERANCES, System};
use crate::terms::{self, magnitude, number, point, width};
use crate::{
    Engine, Error, FamilyRoot, FamilyRoots, Float, Interval, Program, Real, Result, Side, Solver,
    branch, domain,
};
use interval_host::{Grid, Input};
use std::time::Instant;

/// The most rows of parameters in one call. An `f32` can count that far.
pub const MAX_EQUATIONS: usize = 1 << 24;

/// The verdict on a box that is within the tolerance, and proved to hold exactly one root.
const PROVED: f64 = -1.0;

/// An equation that is ready to be solved for many rows of parameters: see [`Solver::family`]. It
/// keeps its compiled programs and its memory from call to call.
#[derive(Debug)]
pub struct Family<'a, T: Float = f64> {
    solver: Solver<'a>,
    tolerance: Tolerance,
    /// Its one label is the row of the equation.
    system: System<T>,
    round: Program<T>,
    search: Search<'a, T>,
    /// The proved roots of the last call, and their labels.
    proved: [Vec<Interval<T>>; 2],
}

impl<'a> Solver<'a> {
    /// Prepares to solve `equation` for its first input, with its other inputs as parameters.
    ///
    /// ```
    /// use interval_solve::{Engine, Interval, Program, Solver};
    ///
    /// let engine = Engine::auto();
    /// let mut family = Solver::new(&engine).family(&Program::<f64>::parse("x^2 - p")?)?;
    /// let p = [-1.0, 4.0, 100.0].map(Interval::point);
    /// let answer = family.roots(Interval::new(-3.0, 10.0)?, &[&p])?;
    /// assert_eq!(answer.iter().map(<[_]>::len).collect::<Vec<_>>(), [0, 2, 1]);
    /// assert!(answer.of(1)[0].interval.contains(-2.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Unless the program has one output and at least two inputs; and as for [`Self::roots`].
    pub fn family<T: Float>(&self, equation: &Program<T>) -> Result<Family<'a, T>> {
        if equation.output_count() != 1 || equation.inputs().len() < 2 {
            let reason = "a family is one equation in one unknown and at least one parameter";
            return Err(Error::InvalidArgument(reason.into()));
        }
        let tolerance = self.tolerances::<T>(DEFAULT_TOLERANCES)?;
        let system = System::new(equation, 1)?;
        let (round, search) = (round(&system)?, Search::new(*self, system.shape)?);
        Ok(Family { solver: *self, tolerance, system, round, search, proved: Default::default() })
    }
}

/// The program of a whole round, given the resolution. Its note is the verdict.
fn round<T: Float>(system: &System<T>) -> Result<Program<T>> {
    const STEPS: usize = 3;
    let (count, arity) = (system.shape.columns, system.equations.inputs().len());
    terms::trace(count + 2, |inputs| {
        let (mut columns, resolution) = (inputs[..count].to_vec(), &inputs[count..]);
        let linearise =
            |columns: &[_]| Linearised::new(&system.equations, &system.jacobian, &columns[..arity]);
        for _ in 0..STEPS {
            columns = system.contract(&columns)?;
            columns[0] = linearise(&columns)?.narrow().0[0];
        }
        // The label starts as a cell of a grid, `[row, row + 1]`.
        columns[arity] = columns[arity].lower_end();
        // A proof needs some room around the root.
        let side = columns[0];
        let room = resolution[0].max(resolution[1] * magnitude(side)) + width(side) * number(0.125);
        columns[0] = side + room.hull(-room) * number(0.5);
        let last = linearise(&columns)?;
        let (image, unique) = last.narrow();
        let narrowed = side.intersection(image[0]);
        let verdict = system::verdict(&last, &inputs[..1], &[narrowed], resolution);
        let proved = unique.min(-branch::excess(image[0], resolution));
        columns[0] = proved.if_positive(image[0], narrowed);
        columns.push(proved.if_positive(number(PROVED), verdict));
        Ok(columns)
    })
}

struct Rounds<'s, T> {
    round: &'s Program<T>,
    columns: usize,
    resolution: [Interval<T>; 2],
    proved: &'s mut [Vec<Interval<T>>; 2],
    unproved: Boxes<T>,
}

impl<T: Float> Strategy<T> for Rounds<'_, T> {
    fn prune(&mut self, engine: &Engine, batch: &mut Batch<T>) -> Result<()> {
        batch.apply(engine, self.round, &self.resolution)?;
        if batch.select(engine, self.columns, point(PROVED))? > 0 {
            batch.fetch(engine, 0, &mut self.proved[0])?;
            batch.fetch(engine, self.columns - 1, &mut self.proved[1])?;
        }
        Ok(())
    }

    fn finish(&mut self, boxes: Boxes<T>) {
        self.unproved.append(boxes);
    }

    fn operations(&self) -> usize {
        self.round.operation_count()
    }
}

impl<T: Float> Family<'_, T> {
    /// Finds every root in `domain` for each row of `parameters`, which has a column for each input
    /// after the first. Where a parameter is not a point, a status holds for each of its values.
    ///
    /// # Errors
    /// If the columns are not one for each parameter, differ in length, or have more than
    /// [`MAX_EQUATIONS`] rows; if the domain is empty or unbounded, or the engine fails.
    pub fn roots(
        &mut self,
        domain: impl Into<Side<T>> + Copy,
        parameters: &[&[Interval<T>]],
    ) -> Result<FamilyRoots<T>> {
        let mut course = Course::new(&self.solver, Instant::now());
        let (unknown, names) = self.system.equations.inputs().split_at(1);
        let (domain, rows) = (domain::checked(unknown, &[domain])?, count_rows(names, parameters)?);
        course.most_finished = course.most_finished.saturating_add(16 * rows as u64);
        // A call that failed may have left boxes behind.
        self.search.drain(true)?;
        self.search.push_with(rows, |rows| {
            let mut inputs = vec![Input::from(domain[0].outer())];
            inputs.extend(parameters.iter().map(|column| Input::from(&column[rows.clone()])));
            let span = point::<T>(rows.start as f64).hull(point(rows.end as f64));
            inputs.extend(Grid::new(&[(span, rows.len() as u32)])?.inputs());
            Ok(inputs)
        })?;

        let columns = self.system.shape.columns;
        self.proved.iter_mut().for_each(Vec::clear);
        let mut rounds = Rounds {
            round: &self.round,
            columns,
            resolution: branch::resolution(self.tolerance),
            proved: &mut self.proved,
            unproved: Boxes::new(columns),
        };
        let outcome = self.search.run(&mut rounds, course)?;
        let mut pending = Boxes::new(columns);
        for row in self.search.drain(false)?.rows() {
            pending.push(&[&row[..columns - 1], &[row[columns - 1].lower_end()]].concat());
        }
        let Rounds { proved, unproved: mut doubtful, .. } = rounds;

        // A proof may have reached over the boundary, or into the box of the same root.
        let (inner, outer) = (domain[0].inner(), domain[0].outer());
        let suspect = |roots: &[FamilyRoot<T>]| {
            !roots.iter().all(|root| root.interval.subset(inner))
                || roots.windows(2).any(|pair| pair[0].interval.sup() >= pair[1].interval.inf())
        };
        let (mut answer, mut in_doubt) =
            FamilyRoots::new(self.solver.engine, outcome, rows, proved, suspect);
        in_doubt.extend(doubtful.rows().map(|row| row_of(row[columns - 1])));
        for &row in &in_doubt {
            for root in answer.of(row).iter().filter(|root| !root.interval.disjoint(outer)) {
                let mut columns = vec![root.interval.intersection(outer)];
                columns.extend(parameters.iter().map(|column| column[row]));
                columns.push(point(row as f64));
                doubtful.push(&columns);
            }
        }
        let (system, tolerance, cpu) = (&self.system, self.tolerance, self.solver.engine.on_cpu());
        let prover = Prover { system, domain: &domain, tolerance, cpu };
        let settled = prover.settle(&mut self.search, course, &doubtful, pending)?;
        let settled = settled.rows().map(|(status, row)| {
            (row_of(row[columns - 1]), FamilyRoot { status, interval: row[0] })
        });
        answer.amend(in_doubt, settled);
        Ok(answer)
    }
}

fn count_rows<T>(names: &[String], parameters: &[&[Interval<T>]]) -> Result<usize> {
    if parameters.len() != names.len() {
        let (expected, found) = (names.len(), parameters.len());
        return Err(Error::WrongCount { what: "columns of parameters", expected, found });
    }
    let expected = parameters[0].len();
    match names.iter().zip(parameters).find(|(_, column)| column.len() != expected) {
        Some((name, column)) => {
            let column_name = format!("parameter `{name}`");
            Err(Error::LengthMismatch { column: column_name, expected, found: column.len() })
        }
        None if expected > MAX_EQUATIONS => {
            Err(Error::TooLarge { what: "equations in a family", limit: MAX_EQUATIONS })
        }
        None => Ok(expected),
    }
}
