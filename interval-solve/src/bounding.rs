//! The programs that bound a function on a box, and drop what cannot hold its minimum.
//!
//! A box's columns are its sides and then an enclosure of the function on it.

use crate::branch::{self, AGAIN, FINISH};
use crate::search::Shape;
use crate::solver::Tolerance;
use crate::terms::{
    self, all, at_least, epsilon, largest, magnitude, non_negative, number, tiny, width,
};
use crate::{Float, Interval, Program, Real, Result, Side};
use interval_host::{Decoration, Expr};

#[derive(Debug)]
pub struct Bounding<T> {
    pub shape: Shape,
    /// Its parameters are `[-∞, cutoff]` and the tolerance. Its notes are the verdict, and then what
    /// `sampling` returns for a point of the box.
    pub step: Program<T>,
    /// From a point: an upper bound on the minimum as a point, or the empty set if the function may be
    /// undefined there; and then the point, moved into the domain.
    pub sampling: Program<T>,
}

impl<T: Float> Bounding<T> {
    /// `function` has one output. With `locate`, boxes are cut until they also show where the
    /// minimisers are.
    pub fn new(function: &Program<T>, domain: &[Side<T>], locate: bool) -> Result<Self> {
        let (sides, gradient) = (domain.len(), function.jacobian()?);
        let sampling =
            terms::trace(sides, |point| Ok(Sample::new(function, domain, point)?.notes()))?;
        let step =
            terms::trace(sides + 3, |inputs| step(function, &gradient, domain, locate, inputs))?;
        Ok(Self { shape: Shape { sides, columns: sides + 1, notes: sides + 2 }, step, sampling })
    }
}

/// The program that keeps the points at which `function` lies in its one parameter, `[-∞, cutoff]`.
pub fn contraction<T: Float>(function: &Program<T>) -> Result<Program<T>> {
    let (count, contractor) = (function.inputs().len(), function.contractor()?);
    terms::trace(count + 2, |inputs| {
        let (sides, known, wanted) = (&inputs[..count], inputs[count], inputs[count + 1]);
        let mut columns = contractor.call(&[sides, &[known.intersection(wanted)]].concat())?;
        columns.push(known);
        Ok(columns)
    })
}

/// The function at a point of the domain.
struct Sample<'t, T> {
    /// It holds a point of the domain, wherever in their enclosures the ends of that are.
    point: Vec<Expr<'t, T>>,
    /// Empty unless the function is defined on all of `point`.
    value: Expr<'t, T>,
}

impl<'t, T: Float> Sample<'t, T> {
    fn new(function: &Program<T>, domain: &[Side<T>], near: &[Expr<'t, T>]) -> Result<Self> {
        let clamp =
            |(x, side): (&Expr<'t, T>, &Side<T>)| x.min(side.upper.into()).max(side.lower.into());
        let point: Vec<_> = near.iter().zip(domain).map(clamp).collect();
        let (value, decoration) = function.call_decorated(&point)?[0];
        let value =
            at_least(decoration, Decoration::Def).if_positive(value, Interval::EMPTY.into());
        Ok(Self { point, value })
    }

    fn notes(&self) -> Vec<Expr<'t, T>> {
        // `[MAX, ∞]` bounds nothing.
        let upper = self.value.upper_end();
        let bound = (number(T::MAX.widen()) - upper).if_positive(upper, Interval::EMPTY.into());
        [&[bound], &self.point[..]].concat()
    }
}

/// The centre at which the mean-value form has its best lower bound, after Baumann.
fn best_centre<'t, T: Float>(side: Expr<'t, T>, slope: Expr<'t, T>) -> Expr<'t, T> {
    let (zero, one) = (number(0.0), number(1.0));
    let (rise, fall) = (slope.max(zero).upper_end(), (-slope).max(zero).upper_end());
    let share = fall / (rise + fall);
    let share = share.if_empty(number(0.5), share.min(one).midpoint());
    let centre = side.lower_end() * (one - share) + side.upper_end() * share;
    centre.intersection(side).midpoint()
}

fn step<'t, T: Float>(
    function: &Program<T>,
    gradient: &Program<T>,
    domain: &[Side<T>],
    locate: bool,
    inputs: &[Expr<'t, T>],
) -> Result<Vec<Expr<'t, T>>> {
    let (sides, &[known, wanted, tolerance]) =
        inputs.split_last_chunk().expect("three more inputs");
    let (entire, least) = (Expr::from(Interval::ENTIRE), terms::point::<T>(tiny::<T>()));
    // Slopes speak of a minimiser on a face of the box only if they also hold just beyond it.
    let widen = |(&x, side): (&Expr<'t, T>, &Side<T>)| {
        let wider = (x + Expr::from(least.hull(-least))).intersection(side.outer().into());
        let exact = side.lower.is_singleton() && side.upper.is_singleton();
        if exact { wider } else { wider.hull(x.min(side.upper.into()).max(side.lower.into())) }
    };
    let around: Vec<_> = sides.iter().zip(domain).map(widen).collect();
    let (natural, decoration) = function.call_decorated(&around)?[0];
    let continuous = at_least(decoration, Decoration::Dac);
    let slopes: Vec<_> = gradient
        .call(&around)?
        .iter()
        .map(|&slope| continuous.if_positive(slope.if_empty(entire, slope), entire))
        .collect();

    // Where the function rises or falls throughout, a minimiser lies at an end of the domain.
    let at_ends = |((&x, &slope), side): ((&Expr<'t, T>, &Expr<'t, T>), &Side<T>)| {
        x.intersection(
            slope.if_positive(side.lower.into(), (-slope).if_positive(side.upper.into(), entire)),
        )
    };
    let mut narrowed: Vec<_> = sides.iter().zip(&slopes).zip(domain).map(at_ends).collect();

    // A box that has just been emptied is still worth a sample.
    let centre = |((&x, &side), &slope): ((&Expr<'t, T>, &Expr<'t, T>), _)| {
        best_centre(x.if_empty(side, x), slope)
    };
    let centre: Vec<_> = narrowed.iter().zip(sides).zip(&slopes).map(centre).collect();
    let sample = Sample::new(function, domain, &centre)?;
    let terms: Vec<_> =
        (0..sides.len()).map(|j| slopes[j] * (narrowed[j] - sample.point[j])).collect();
    let at_centre = continuous.if_positive(sample.value, entire);
    let mean_value = terms.iter().fold(at_centre, |sum, &term| sum + term);
    let values = known.intersection(natural).intersection(mean_value);
    // Each term has to stay below what the least of the others leave it.
    let slack = (wanted - mean_value).upper_end() - Expr::from(non_negative());
    for (j, side) in narrowed.iter_mut().enumerate() {
        let offset = slopes[j].mul_rev(slack + terms[j].lower_end(), *side - sample.point[j]);
        *side = side.intersection(sample.point[j] + offset);
    }

    let resolution = branch::resolution(Tolerance::default()).map(Expr::from);
    let relative = |(&x, side): (&Expr<'t, T>, &Side<T>)| {
        width(x) * number(1.0 / side.outer().width().widen().max(tiny::<T>()))
    };
    let relative: Vec<_> = narrowed.iter().zip(domain).map(relative).collect();
    let widest = largest(relative.iter().copied()) + number(tiny::<T>());
    let spread = width(values);
    // An unbounded slope says little, and no side accounts for more than the whole spread.
    let most = width(natural).min(number(1.0 / tiny::<T>())) / widest;
    let score = |j: usize| {
        let part = (magnitude(slopes[j]) * width(narrowed[j])).min(most * relative[j]);
        continuous.if_positive(part, relative[j])
    };
    let cut =
        branch::choose(&narrowed, &(0..sides.len()).map(score).collect::<Vec<_>>(), &resolution);
    let shrunk = sides.iter().zip(&narrowed).map(|(&old, &new)| {
        (width(old) - width(new) * number(4.0)).min(branch::excess(old, &resolution))
    });
    let onward = largest(shrunk).if_positive(number(AGAIN), cut);

    // Rounding errors at one point bound what cutting can gain.
    let blur = width(sample.value) + magnitude(sample.value) * number(epsilon::<T>());
    let mut enough = blur * number(3.0);
    if locate {
        enough = enough.max(tolerance);
    }
    let mut done = (enough - spread).if_positive(number(1.0), number(0.0));
    if locate {
        // Along a jump or a kink the spread falls slowly or never, so a small box is enough there.
        let bracketed = tolerance - (wanted.upper_end() - values.lower_end());
        let small = narrowed.iter().zip(domain).map(|(&x, side)| {
            tolerance.sqrt() * number(side.outer().width().widen().min(1.0) / 4.0 + tiny::<T>())
                - width(x)
        });
        done = bracketed.min(all(small)).if_positive(number(1.0), done);
    }
    let verdict = done.if_positive(number(FINISH), onward);
    let verdict = branch::unless_empty(
        &narrowed,
        branch::unless_empty(&[values.intersection(wanted)], verdict),
    );
    Ok([&narrowed[..], &[values, verdict], &sample.notes()].concat())
}
