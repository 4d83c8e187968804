//! The best point so far, and a random local search from it. It only ever lowers a rigorous upper
//! bound, so it affects the speed of a search but not its validity.

use crate::terms::point;
use crate::{Engine, Float, Interval, Program, Result, Side};
use interval_host::Input;

/// The points that one attempt evaluates.
const TRIALS: usize = 128;

pub struct Descent<'s, T> {
    sampling: Program<T>,
    domain: &'s [Side<T>],
    cpu: Engine,
    random: fastrand::Rng,
    position: Vec<f64>,
    /// No less than the value at `position`; infinite while there is none.
    pub upper_bound: T,
    /// The attempts since the last that gained anything.
    failures: u32,
}

impl<'s, T: Float> Descent<'s, T> {
    /// `sampling` is that of [`Bounding`](crate::bounding::Bounding).
    pub fn new(sampling: Program<T>, domain: &'s [Side<T>], cpu: Engine) -> Self {
        let position = domain.iter().map(|side| side.outer().mid().widen()).collect();
        let random = fastrand::Rng::with_seed(0);
        Self { sampling, domain, cpu, random, position, upper_bound: T::INFINITY, failures: 0 }
    }

    /// Moves to `point`, whose value is at most `upper_bound`, which is lower than before.
    pub fn move_to(&mut self, upper_bound: T, point: impl Iterator<Item = Interval<T>>) {
        self.position = point.map(|x| x.mid().widen()).collect();
        (self.upper_bound, self.failures) = (upper_bound, 0);
    }

    /// Makes attempts until several in a row have gained less than `tolerance`.
    pub fn descend(&mut self, tolerance: f64) -> Result<()> {
        const PATIENCE: u32 = 4;
        const MOST_ATTEMPTS: usize = 64;
        for _ in 0..MOST_ATTEMPTS {
            if self.failures >= PATIENCE {
                break;
            }
            let (before, failures) = (self.upper_bound, self.failures);
            self.attempt()?;
            let gained = (before - self.upper_bound).widen() > tolerance / 16.0;
            self.failures = if gained { 0 } else { failures + 1 };
        }
        Ok(())
    }

    /// Tries steps of all scales, along one side, two, or all.
    fn attempt(&mut self) -> Result<()> {
        let sides = self.domain.len();
        let mut columns: Vec<_> =
            self.position.iter().map(|&x| vec![point::<T>(x); TRIALS]).collect();
        for trial in 0..TRIALS {
            let scale = (-24.0 * self.random.f64().powi(2)).exp2();
            let first = self.random.usize(..sides);
            for side in (first..first + [1, 1, 2, sides][trial % 4]).map(|side| side % sides) {
                let reach = self.domain[side].outer().rad().widen() * scale;
                columns[side][trial] =
                    point(self.position[side] + reach * (4.0 * self.random.f64() - 2.0));
            }
        }
        let inputs: Vec<_> = columns.iter().map(Input::from).collect();
        let notes = self.cpu.eval(&self.sampling, &inputs)?;
        for (trial, bound) in notes[0].iter().enumerate() {
            if !bound.is_empty() && bound.sup() < self.upper_bound {
                self.move_to(bound.sup(), notes[1..].iter().map(|column| column[trial]));
            }
        }
        Ok(())
    }
}
