//! The strategy that closes in on a minimum from both sides.

use crate::batch::Batch;
use crate::bounding::{self, Bounding};
use crate::descent::Descent;
use crate::merge::Boxes;
use crate::search::{Course, Search, Shape, Strategy};
use crate::solver::Tolerance;
use crate::terms::{non_negative, point};
use crate::{Engine, Float, Interval, Minimum, Outcome, Program, Result, Side};

pub struct Lowering<'s, T> {
    bounding: Bounding<T>,
    /// From the start of a search on.
    contraction: Option<Program<T>>,
    cpu: Engine,
    descent: Descent<'s, T>,
    domain: &'s [Side<T>],
    tolerance: Tolerance,
    /// The share of the tolerance at which a box is finished. It is at most half, so that neither
    /// rounding nor a later change of the upper bound matters.
    fineness: f64,
    /// Whether the minimisers are wanted, and not only the minimum.
    locate: bool,
    finished: Boxes<T>,
    /// A lower bound on the minimum that owes nothing to the search.
    known: T,
    /// The least lower bound of a finished box.
    floor: T,
    /// Points with a greater value are of no interest. It never rises.
    cutoff: T,
}

impl<'s, T: Float> Lowering<'s, T> {
    pub fn new(
        engine: &Engine,
        function: &Program<T>,
        domain: &'s [Side<T>],
        tolerance: Tolerance,
        locate: bool,
    ) -> Result<Self> {
        let bounding = Bounding::new(function, domain, locate)?;
        Ok(Self {
            descent: Descent::new(bounding.sampling.clone(), domain, engine.on_cpu()),
            finished: Boxes::new(bounding.shape.columns),
            bounding,
            contraction: None,
            cpu: engine.on_cpu(),
            domain,
            tolerance,
            fineness: 0.5,
            locate,
            known: T::NEG_INFINITY,
            floor: T::INFINITY,
            cutoff: T::INFINITY,
        })
    }

    pub fn shape(&self) -> Shape {
        self.bounding.shape
    }

    /// Starts afresh from a box that holds every minimiser, and keeps only the best point so far.
    /// `form` is the function, in the form that contraction is to use.
    pub fn start(
        &mut self,
        search: &mut Search<'_, T>,
        form: &Program<T>,
        sides: &[Interval<T>],
    ) -> Result<()> {
        let inputs: Vec<_> = sides.iter().map(|&side| side.into()).collect();
        let values = self.cpu.eval(form, &inputs)?[0][0];
        self.contraction = Some(bounding::contraction(form)?);
        (self.known, self.floor) = (self.known.max(values.inf()), T::INFINITY);
        self.finished = Boxes::new(self.shape().columns);
        search.drain(true)?;
        search.push(&Boxes::single([sides, &[values]].concat()))
    }

    /// Boxes near a minimiser are finished before they can be ruled out, and some of them lie apart
    /// from it. So a complete search that leaves several groups cuts them finer, if that is cheap.
    pub fn sift(&mut self, search: &mut Search<'_, T>, course: Course) -> Result<()> {
        let budget = (1 << 17) + search.examined / 16;
        if self.finished.len() as u64 > budget || self.merged(&self.finished).len() < 2 {
            return Ok(());
        }
        search.push(&self.finished)?;
        let coarse = std::mem::replace(&mut self.finished, Boxes::new(self.bounding.shape.columns));
        self.fineness /= 256.0;
        let course = Course { most_examined: budget, ..course };
        if !search.run(self, course)?.is_complete() {
            search.drain(true)?;
            self.finished = coarse;
        }
        Ok(())
    }

    /// The answer, once `search` has ended with `outcome`.
    pub fn conclude(mut self, search: &mut Search<'_, T>, outcome: Outcome) -> Result<Minimum<T>> {
        self.finish(search.drain(true)?);
        let upper = self.descent.upper_bound;
        let lower = self.floor.min(self.cutoff).min(upper).max(self.known);
        let minimum = Interval::new(lower, upper).unwrap_or(Interval::EMPTY);
        let resolved = minimum.is_empty() || minimum.width().widen() <= self.allowed_width();
        let minimizers = self.merged(&self.finished);
        Ok(Minimum {
            outcome: if outcome.is_complete() && !resolved { Outcome::Unresolved } else { outcome },
            minimum,
            minimizers: minimizers.rows().map(|row| row[..self.domain.len()].to_vec()).collect(),
            examined: search.examined,
        })
    }

    /// How wide the bracket on the minimum may be.
    pub fn allowed_width(&self) -> f64 {
        let upper = self.descent.upper_bound;
        self.tolerance.at(if upper.is_finite() { upper.abs().widen() } else { 0.0 })
    }

    /// The boxes that can still hold a minimiser, merged across the gaps that contraction leaves.
    fn merged(&self, boxes: &Boxes<T>) -> Boxes<T> {
        let (sides, reach) = (self.domain.len(), self.allowed_width().sqrt());
        let alive = boxes.filtered(|row| row[sides].inf() <= self.descent.upper_bound);
        alive.merged(|column, _| match self.domain.get(column) {
            Some(side) => reach * side.outer().width().widen().min(1.0),
            None => f64::INFINITY,
        })
    }
}

impl<T: Float> Strategy<T> for Lowering<'_, T> {
    fn prune(&mut self, engine: &Engine, batch: &mut Batch<T>) -> Result<()> {
        self.descent.descend(self.allowed_width())?;
        let upper = self.descent.upper_bound;
        self.cutoff = self.cutoff.min(match self.locate {
            true => upper,
            // Nothing can raise the lower bound above the floor, and it need not reach the upper.
            false => T::nearest(upper.widen() - self.allowed_width() / 2.0).min(self.floor),
        });
        let wanted = Interval::new(T::NEG_INFINITY, self.cutoff).unwrap_or(Interval::EMPTY);
        if let Some(contraction) = &self.contraction {
            batch.apply(engine, contraction, &[wanted])?;
            batch.select_non_empty(engine)?;
        }
        let tolerance = point(self.allowed_width() * self.fineness);
        batch.apply(engine, &self.bounding.step, &[wanted, tolerance])?;

        let Shape { sides, columns, .. } = self.bounding.shape;
        let better = Interval::point(upper.next_down()) - non_negative::<T>();
        if batch.select(engine, columns + 1, better)? > 0 {
            let best = batch.hull(engine, columns + 1)?.lower_end();
            batch.select(engine, columns + 1, best)?;
            let mut point = vec![Interval::ZERO; sides];
            for (side, value) in point.chunks_mut(1).enumerate() {
                batch.fetch_first(engine, columns + 2 + side, value)?;
            }
            self.descent.move_to(best.sup(), point.into_iter());
        }
        Ok(())
    }

    fn finish(&mut self, boxes: Boxes<T>) {
        let lower_bounds = boxes.rows().map(|row| row[self.domain.len()].inf());
        self.floor = lower_bounds.fold(self.floor, T::min);
        if self.locate {
            let mut finished = std::mem::replace(&mut self.finished, Boxes::new(1));
            finished.append(boxes);
            finished.merge_if_many(|boxes| self.merged(boxes));
            self.finished = finished;
        }
    }

    fn operations(&self) -> usize {
        self.contraction.as_ref().map_or(0, Program::operation_count)
            + self.bounding.step.operation_count()
    }
}
