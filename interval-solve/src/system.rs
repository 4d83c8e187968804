//! A square system of equations, as the programs that search for its roots.

use crate::batch::Batch;
use crate::branch::{self, AGAIN, FINISH};
use crate::merge::{Boxes, touching};
use crate::newton::Linearised;
use crate::search::{Shape, Strategy};
use crate::solver::Tolerance;
use crate::terms::{self, largest, number, width};
use crate::{Engine, Float, Interval, Program, Real, Result};
use interval_host::Expr;

/// The absolute tolerance for `f32` and for `f64`.
pub const DEFAULT_TOLERANCES: [f64; 2] = [1e-4, 1e-8];

/// A box's columns are a side for each equation, the other inputs of the equations, and labels.
#[derive(Debug)]
pub struct System<T> {
    pub equations: Program<T>,
    pub jacobian: Program<T>,
    contractor: Program<T>,
    pub shape: Shape,
    /// Contracts a box.
    contraction: Program<T>,
    /// A Newton step, given the resolution. Its notes are the verdict, and the test that the box had
    /// exactly one root.
    pub newton: Program<T>,
}

impl<T: Float> System<T> {
    pub fn new(equations: &Program<T>, labels: usize) -> Result<Self> {
        let (sides, arity) = (equations.output_count(), equations.inputs().len());
        let shape = Shape { sides, columns: arity + labels, notes: 2 };
        let (jacobian, contractor) = (equations.jacobian()?, equations.contractor()?);
        let contraction =
            terms::trace(shape.columns, |columns| contract(&contractor, shape, columns))?;
        let newton = terms::trace(shape.columns + 2, |inputs| {
            let (columns, resolution) = inputs.split_at(shape.columns);
            let linearised = Linearised::new(equations, &jacobian, &columns[..arity])?;
            let (narrowed, unique) = linearised.narrow();
            let verdict = verdict(&linearised, &columns[..sides], &narrowed, resolution);
            Ok([&narrowed, &columns[sides..], &[verdict, unique]].concat())
        })?;
        Ok(Self { equations: equations.clone(), jacobian, contractor, shape, contraction, newton })
    }

    /// The columns of a box after contraction.
    pub fn contract<'t>(&self, columns: &[Expr<'t, T>]) -> Result<Vec<Expr<'t, T>>> {
        contract(&self.contractor, self.shape, columns)
    }
}

fn contract<'t, T: Float>(
    contractor: &Program<T>,
    shape: Shape,
    columns: &[Expr<'t, T>],
) -> Result<Vec<Expr<'t, T>>> {
    let mut inputs = columns[..contractor.output_count()].to_vec();
    inputs.resize(contractor.inputs().len(), number(0.0));
    Ok([&contractor.call(&inputs)?[..shape.sides], &columns[shape.sides..]].concat())
}

/// What to do with a box whose sides have gone from `before` to `after`.
pub fn verdict<'t, T: Float>(
    linearised: &Linearised<'t, T>,
    before: &[Expr<'t, T>],
    after: &[Expr<'t, T>],
    resolution: &[Expr<'t, T>],
) -> Expr<'t, T> {
    let halved = before.iter().zip(after).map(|(&before, &after)| {
        (width(before) - width(after) * number(2.0)).min(branch::excess(after, resolution))
    });
    let cut = branch::choose(after, &linearised.scores(after), resolution);
    let stalled = linearised.is_blurred().if_positive(number(FINISH), cut);
    branch::unless_empty(after, largest(halved).if_positive(number(AGAIN), stalled))
}

/// The strategy that narrows boxes around the roots, and proves nothing yet.
pub struct Isolation<'s, T> {
    system: &'s System<T>,
    resolution: [Interval<T>; 2],
    pub finished: Boxes<T>,
}

impl<'s, T: Float> Isolation<'s, T> {
    pub fn new(system: &'s System<T>, tolerance: Tolerance) -> Self {
        let resolution = branch::resolution(tolerance);
        Self { system, resolution, finished: Boxes::new(system.shape.columns) }
    }
}

impl<T: Float> Strategy<T> for Isolation<'_, T> {
    fn prune(&mut self, engine: &Engine, batch: &mut Batch<T>) -> Result<()> {
        /// A pass is cheap beside a Newton step, but gains less each time.
        const PASSES: usize = 3;
        for _ in 0..PASSES {
            batch.apply(engine, &self.system.contraction, &[])?;
            batch.select_non_empty(engine)?;
        }
        batch.apply(engine, &self.system.newton, &self.resolution)
    }

    fn finish(&mut self, boxes: Boxes<T>) {
        self.finished.append(boxes);
        self.finished.merge_if_many(|boxes| boxes.merged(touching));
    }

    fn operations(&self) -> usize {
        self.system.contraction.operation_count() + self.system.newton.operation_count()
    }
}
