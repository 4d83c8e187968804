//! From the boxes that a search has left to roots, each reported once. This runs on the CPU.

use crate::merge::{Boxes, touching};
use crate::search::{Course, Search};
use crate::solver::Tolerance;
use crate::system::{Isolation, System};
use crate::terms::{epsilon, point, tiny};
use crate::{Engine, Float, Interval, Program, Result, Side, Status, branch};
use interval_host::Input;

/// Boxes that together hold every root.
pub struct Settled<T> {
    /// Each lies in the domain, and holds exactly one root.
    pub unique: Boxes<T>,
    pub unknown: Boxes<T>,
}

impl<T: Float> Settled<T> {
    fn new(columns: usize) -> Self {
        Self { unique: Boxes::new(columns), unknown: Boxes::new(columns) }
    }

    fn append(&mut self, other: Self) {
        self.unique.append(other.unique);
        self.unknown.append(other.unknown);
    }

    pub fn rows(&self) -> impl Iterator<Item = (Status, &[Interval<T>])> {
        let unique = self.unique.rows().map(|row| (Status::Unique, row));
        unique.chain(self.unknown.rows().map(|row| (Status::Unknown, row)))
    }

    /// Removes the boxes that touch another, as they may share a root, and returns their hulls.
    fn take_crowded(&mut self, columns: usize) -> Boxes<T> {
        let Self { unique: mut all, unknown } = std::mem::replace(self, Self::new(columns));
        let (unique_count, mut crowded) = (all.len(), Boxes::new(columns));
        all.append(unknown);
        all.for_each_group(touching, |hull, rows| match *rows {
            [row] if row < unique_count => self.unique.push(hull),
            [_] => self.unknown.push(hull),
            _ => crowded.push(hull),
        });
        crowded
    }
}

pub struct Prover<'s, T> {
    pub system: &'s System<T>,
    pub domain: &'s [Side<T>],
    pub tolerance: Tolerance,
    pub cpu: Engine,
}

impl<T: Float> Prover<'_, T> {
    /// Accounts for all roots, given the boxes that finished and those that a limit left pending.
    pub fn settle(
        &self,
        search: &mut Search<'_, T>,
        course: Course,
        finished: &Boxes<T>,
        pending: Boxes<T>,
    ) -> Result<Settled<T>> {
        let columns = self.system.shape.columns;
        let mut settled = self.prove(&finished.merged(touching))?;
        if pending.is_empty() && !settled.unknown.is_empty() {
            self.look_closer(search, course, &mut settled)?;
        }
        settled.unknown = self.merge_near(&settled.unknown);
        let crowded = settled.take_crowded(columns);
        if !crowded.is_empty() {
            settled.append(self.prove(&crowded)?);
            let crowded = settled.take_crowded(columns);
            settled.unknown.append(crowded);
        }
        settled.unknown.append(pending);
        settled.unknown = settled.unknown.merged(touching);
        Ok(settled)
    }

    /// Gives the unknown boxes a short search at a finer tolerance. That parts close roots, and clears
    /// boxes that only a coarse tolerance has kept.
    fn look_closer(
        &self,
        search: &mut Search<'_, T>,
        course: Course,
        settled: &mut Settled<T>,
    ) -> Result<()> {
        const FINER: f64 = 1e-6;
        let Tolerance { absolute, relative } = self.tolerance;
        let finer = Tolerance { absolute: absolute * FINER, relative: relative * FINER };
        let mut isolation = Isolation::new(self.system, finer);
        search.push(&settled.unknown)?;
        let most_examined = (1 << 16) + 256 * settled.unknown.len() as u64;
        search.run(&mut isolation, Course { most_examined, ..course })?;
        isolation.finished.append(search.drain(false)?);
        settled.unknown = Boxes::new(self.system.shape.columns);
        settled.append(self.prove(&isolation.finished.merged(touching))?);
        Ok(())
    }

    /// Also merges across the gaps that contraction leaves around a multiple root.
    fn merge_near(&self, boxes: &Boxes<T>) -> Boxes<T> {
        boxes.merged(|column, side| match self.tolerance.at(side.mag().widen()) {
            _ if column >= self.domain.len() => 0.0,
            tolerance => tolerance + side.width().widen().min(tolerance.sqrt()),
        })
    }

    /// Tries to prove that each of `clusters` holds one root, or none.
    fn prove(&self, clusters: &Boxes<T>) -> Result<Settled<T>> {
        /// How much wider each pair of attempts makes its boxes, in floats.
        const MARGINS: [f64; 4] = [8.0, 512.0, 32768.0, 16777216.0];
        let (sides, columns) = (self.domain.len(), self.system.shape.columns);
        let (mut open, mut settled) = (clusters.clone(), Settled::new(columns));
        let attempts = MARGINS.into_iter().flat_map(|margin| [(margin, true), (margin, false)]);
        for (margin, uniform) in attempts {
            if open.is_empty() {
                break;
            }
            let mut inflated = Boxes::new(columns);
            open.rows().for_each(|row| inflated.push(&inflate(row, sides, margin, uniform)));
            let images = self.newton(&inflated)?;
            let (mut unproved, mut proved, mut owners) =
                (Boxes::new(columns), Boxes::new(columns), vec![]);
            for (cluster, image) in open.rows().zip(images.rows()) {
                match common(cluster, image) {
                    None => {}
                    Some(narrowed) if image[columns + 1].inf() > T::ZERO => {
                        proved.push(&image[..columns]);
                        owners.push(narrowed);
                    }
                    Some(narrowed) => unproved.push(&narrowed),
                }
            }
            for (root, owner) in self.tighten(proved)?.rows().zip(owners) {
                // A root outside its cluster is outside the domain, or has a cluster of its own.
                let Some(narrowed) = common(&owner, root) else { continue };
                if self.is_inside(root) {
                    settled.unique.push(root);
                } else if let Some(point) = self.exact_root(root)? {
                    settled.unique.push(&point);
                } else {
                    settled.unknown.push(&narrowed);
                }
            }
            open = unproved;
        }
        settled.unknown.append(open);
        Ok(settled)
    }

    pub fn is_inside(&self, row: &[Interval<T>]) -> bool {
        self.domain.iter().zip(row).all(|(side, value)| value.subset(side.inner()))
    }

    /// Each box after a Newton step, with its notes.
    fn newton(&self, boxes: &Boxes<T>) -> Result<Boxes<T>> {
        self.evaluate(&self.system.newton, &boxes.to_columns(), &branch::resolution(self.tolerance))
    }

    fn evaluate(
        &self,
        program: &Program<T>,
        columns: &[Vec<Interval<T>>],
        parameters: &[Interval<T>],
    ) -> Result<Boxes<T>> {
        let mut inputs: Vec<Input<'_, T>> = columns.iter().map(Input::from).collect();
        inputs.extend(parameters.iter().map(|&parameter| Input::from(parameter)));
        Ok(Boxes::from_columns(&self.cpu.eval(program, &inputs)?))
    }

    /// Repeats the Newton step on boxes with one root each, while that halves some side.
    fn tighten(&self, mut roots: Boxes<T>) -> Result<Boxes<T>> {
        /// Enough for quadratic convergence, which at a root of zero would go on to underflow.
        const MOST_STEPS: usize = 8;
        let (columns, mut halved) = (self.system.shape.columns, !roots.is_empty());
        for _ in 0..MOST_STEPS {
            if !std::mem::take(&mut halved) {
                break;
            }
            let mut next = Boxes::new(columns);
            for (root, image) in roots.rows().zip(self.newton(&roots)?.rows()) {
                halved |= root.iter().zip(image).any(|(old, new)| {
                    old.width().widen() > 2.0 * new.width().widen() + epsilon::<T>().powi(2)
                });
                next.push(&image[..columns]);
            }
            roots = next;
        }
        Ok(roots)
    }

    /// A point of `root` and of the domain at which the equations are exactly zero, if an obvious
    /// guess is one. Nothing else can show that a root on the boundary belongs to the domain.
    fn exact_root(&self, root: &[Interval<T>]) -> Result<Option<Vec<Interval<T>>>> {
        let mut guess = root.to_vec();
        for (value, side) in guess.iter_mut().zip(self.domain) {
            let (inner, rounded) = (side.inner(), (value.mid().widen() * 1024.0).round() / 1024.0);
            let inside = value.intersection(inner);
            let mut obvious = [inner.inf(), inner.sup(), T::nearest(rounded)].into_iter();
            *value =
                obvious.find(|&x| inside.contains(x)).map_or(inside.midpoint(), Interval::point);
        }
        let equations = &self.system.equations;
        let inputs: Vec<_> = guess[..equations.inputs().len()].iter().map(|&x| x.into()).collect();
        let is_root = self.cpu.eval(equations, &inputs)?.iter().all(|x| x[0] == Interval::ZERO);
        Ok((is_root && !guess.iter().any(|value| value.is_empty())).then_some(guess))
    }
}

/// What the columns of `row` share with those of `other`, unless that is nothing.
fn common<T: Float>(row: &[Interval<T>], other: &[Interval<T>]) -> Option<Vec<Interval<T>>> {
    let shared = row.iter().zip(other).map(|(x, &y)| x.intersection(y));
    shared.map(|x| (!x.is_empty()).then_some(x)).collect()
}

/// `row`, with its first `sides` columns wider by their width and `margin` floats: each by its own
/// or, if `uniform`, all by the largest.
fn inflate<T: Float>(
    row: &[Interval<T>],
    sides: usize,
    margin: f64,
    uniform: bool,
) -> Vec<Interval<T>> {
    let extra = |side: &Interval<T>| {
        let own = side.width().widen() + margin * epsilon::<T>() * side.mag().widen();
        // A side at zero has no scale of its own, but the equations still have rounding errors.
        own + if uniform { margin * epsilon::<T>() } else { tiny::<T>() }
    };
    let most = row[..sides].iter().map(extra).fold(0.0, f64::max);
    let mut row = row.to_vec();
    for side in &mut row[..sides] {
        let extra = point::<T>(if uniform { most } else { extra(side) });
        let wider = *side + extra.hull(-extra);
        *side = if wider.is_common() { wider } else { *side };
    }
    row
}
