//! One step of the interval Newton method in the form of Hansen and Sengupta, as terms of a program.
//!
//! If `f` is defined and continuous on `X`, with its Jacobian in `J`, then each root `c + d` in `X`
//! solves `Y J d = -Y f(c)`, whatever the point `c` in `X` and the matrix `Y`. A Gauss-Seidel sweep
//! bounds `d`; if the result is interior to `X`, then `X` holds exactly one root.

use crate::terms::{all, at_least, dot, epsilon, is_zero, magnitude, mul_add, number, tiny, width};
use crate::{Float, Interval, Program, Real, Result};
use interval_host::{Decoration, Expr};

type Matrix<'t, T> = Vec<Vec<Expr<'t, T>>>;

/// The equations of a system, linearised over a box.
pub struct Linearised<'t, T> {
    sides: Vec<Expr<'t, T>>,
    centre: Vec<Expr<'t, T>>,
    /// The sides less the centre.
    offsets: Vec<Expr<'t, T>>,
    /// The value at the centre; the real line for an equation that may be undefined or jump.
    residuals: Vec<Expr<'t, T>>,
    jacobian: Matrix<'t, T>,
}

impl<'t, T: Float> Linearised<'t, T> {
    /// `inputs` are a side for each equation, and then the parameters.
    pub fn new(system: &Program<T>, jacobian: &Program<T>, inputs: &[Expr<'t, T>]) -> Result<Self> {
        let (sides, parameters) = inputs.split_at(system.output_count());
        let centre: Vec<_> = sides.iter().map(|side| side.midpoint()).collect();
        let at_centre = system.call(&[&centre, parameters].concat())?;
        let entire = Expr::from(Interval::ENTIRE);
        let residual = |(value, (_, decoration))| {
            at_least(decoration, Decoration::Dac).if_positive(value, entire)
        };
        let slopes = jacobian.call(inputs)?;
        Ok(Self {
            offsets: sides.iter().zip(&centre).map(|(&side, &centre)| side - centre).collect(),
            residuals: at_centre
                .into_iter()
                .zip(system.call_decorated(inputs)?)
                .map(residual)
                .collect(),
            // An empty slope must not empty the other equations.
            jacobian: (slopes.chunks(inputs.len()))
                .map(|row| row[..sides.len()].iter().map(|x| x.if_empty(entire, *x)).collect())
                .collect(),
            sides: sides.to_vec(),
            centre,
        })
    }

    /// The narrowed sides, of which some is empty if the box has no root; and the test that it has
    /// exactly one.
    pub fn narrow(&self) -> (Vec<Expr<'t, T>>, Expr<'t, T>) {
        let (mut offsets, mut narrowed, mut margins) = (self.offsets.clone(), vec![], vec![]);
        for (own, weights) in self.preconditioner().iter().enumerate() {
            let slope = |unknown: usize| {
                dot(weights.iter().copied(), self.jacobian.iter().map(|row| row[unknown]))
            };
            let residual = dot(weights.iter().copied(), self.residuals.iter().copied());
            let rest = (0..offsets.len())
                .filter(|&other| other != own)
                .fold(residual, |sum, other| mul_add(slope(other), offsets[other], sum));
            offsets[own] = slope(own).mul_rev(-rest, offsets[own]);
            let (side, image) = (self.sides[own], self.centre[own] + offsets[own]);
            narrowed.push(side.intersection(image));
            margins.extend([image - side.lower_end(), side.upper_end() - image]);
        }
        (narrowed, all(margins))
    }

    /// Row `j` combines the equations so that the bound on unknown `j` is narrowest, in the sense of
    /// least squares. With `A` the midpoint of the Jacobian scaled by the radii of the box, and `R`
    /// the diagonal of each equation's error about that, it is `Aᵀ (A Aᵀ + R²)⁻¹`. On small boxes this
    /// tends to the midpoint inverse; on large ones it leans on the equations that are nearly linear.
    /// It needs no pivoting, and exists for a singular Jacobian too.
    fn preconditioner(&self) -> Matrix<'t, T> {
        let (size, zero) = (self.sides.len(), number::<T>(0.0));
        if size == 1 {
            return vec![vec![number(1.0)]];
        }
        let radii: Vec<_> = self.offsets.iter().map(|&offset| magnitude(offset)).collect();
        // The rows of `[A R]`, made orthogonal by Gram-Schmidt, and their squared lengths' reciprocals.
        let mut basis: Vec<(Vec<Expr<'t, T>>, Expr<'t, T>)> = Vec::new();
        let mut unscale = Vec::new();
        for (slopes, &residual) in self.jacobian.iter().zip(&self.residuals) {
            let deviations = slopes.iter().map(|&slope| slope - slope.midpoint());
            let error =
                dot(deviations, self.offsets.iter().copied()) + (residual - residual.midpoint());
            let spread =
                magnitude(dot(slopes.iter().copied(), self.offsets.iter().copied()) + error);
            // An equation without bounds gets no weight.
            let bounded = number(T::MAX.widen() / 4.0) - spread;
            let scale =
                bounded.if_positive((spread + number(tiny::<T>())).recip().midpoint(), zero);
            let error = bounded.if_positive(magnitude(error) * scale, number(1.0));
            let error = error.max(number(epsilon::<T>())).midpoint();
            unscale.push(scale / error);

            let entry = |(&slope, &radius): (&Expr<'t, T>, &Expr<'t, T>)| match is_zero(slope) {
                true => zero,
                false => slope.midpoint() * (radius * scale),
            };
            let mut row: Vec<_> = slopes.iter().zip(&radii).map(entry).collect();
            row.resize(size + basis.len(), zero);
            row.push(error);
            for (other, reciprocal) in &basis {
                let overlap = dot(row.iter().copied(), other.iter().copied());
                let share =
                    if is_zero(overlap) { zero } else { -(overlap * *reciprocal).midpoint() };
                row.iter_mut()
                    .zip(other)
                    .for_each(|(own, &other)| *own = mul_add(share, other, *own));
            }
            row.iter_mut().for_each(|entry| *entry = entry.midpoint());
            let reciprocal = dot(row.iter().copied(), row.iter().copied()).recip().midpoint();
            basis.push((row, reciprocal));
        }
        // The second part of each row records how it combines the equations.
        let weights = |unknown: usize| {
            let shares: Vec<_> = basis
                .iter()
                .map(|(row, reciprocal)| mul_add(row[unknown], *reciprocal, zero))
                .collect();
            let weight = |(equation, &unscale)| {
                let parts = basis[equation..].iter().map(|(row, _)| row[size + equation]);
                let weight = mul_add(dot(shares[equation..].iter().copied(), parts), unscale, zero);
                weight.if_empty(zero, weight.midpoint())
            };
            unscale.iter().enumerate().map(weight).collect()
        };
        (0..size).map(weights).collect()
    }

    /// The test that rounding errors, or uncertain constants, hide how every equation varies over
    /// the box. Cutting it would then tell nothing.
    pub fn is_blurred(&self) -> Expr<'t, T> {
        all(self.jacobian.iter().zip(&self.residuals).map(|(slopes, &residual)| {
            let variation = magnitude(dot(slopes.iter().copied(), self.offsets.iter().copied()));
            let blur = width(residual);
            let bounded = number(T::MAX.widen()) - blur;
            bounded.min((variation - blur).if_positive(number(0.0), number(1.0)))
        }))
    }

    /// For each of `sides`, its share in the variation of each equation, summed over the equations.
    pub fn scores(&self, sides: &[Expr<'t, T>]) -> Vec<Expr<'t, T>> {
        let (zero, steepest) = (number::<T>(0.0), number(1.0 / tiny::<T>()));
        let mut scores = vec![zero; sides.len()];
        for slopes in &self.jacobian {
            let part = |(&slope, &side)| mul_add(magnitude(slope).min(steepest), width(side), zero);
            let parts: Vec<_> = slopes.iter().zip(sides).map(part).collect();
            let whole = parts.iter().fold(number(tiny::<T>()), |sum, &part| sum + part).recip();
            scores.iter_mut().zip(parts).for_each(|(sum, part)| *sum = mul_add(part, whole, *sum));
        }
        scores
    }
}
