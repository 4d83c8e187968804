//! What becomes of a box after a round, and how it is cut in two.

use crate::solver::Tolerance;
use crate::terms::{self, epsilon, magnitude, number, point, width};
use crate::{Float, Interval, Program, Real, Result};
use interval_host::Expr;

/// The verdicts. Each is a point in a column of its own.
pub const DISCARD: f64 = 0.0;
/// The box goes into the answer.
pub const FINISH: f64 = 1.0;
/// The box has shrunk so much that it goes round again whole.
pub const AGAIN: f64 = 2.0;
/// The box is cut across its first side; `CUT + 1` is the second side, and so on.
pub const CUT: f64 = 3.0;

/// The two parameters that [`excess`] takes. They leave room to cut a side that exceeds them.
pub fn resolution<T: Float>(tolerance: Tolerance) -> [Interval<T>; 2] {
    let least = 16.0 * T::min_positive_value().widen();
    [point(tolerance.absolute.max(least)), point(tolerance.relative.max(4.0 * epsilon::<T>()))]
}

/// The test that `side` is wider than a [`resolution`].
pub fn excess<'t, T: Float>(side: Expr<'t, T>, resolution: &[Expr<'t, T>]) -> Expr<'t, T> {
    width(side) - resolution[0].max(resolution[1] * magnitude(side))
}

/// The verdict to cut the side with the best score among those that exceed the resolution, or to
/// finish if none does. Scores are not negative.
pub fn choose<'t, T: Float>(
    sides: &[Expr<'t, T>],
    scores: &[Expr<'t, T>],
    resolution: &[Expr<'t, T>],
) -> Expr<'t, T> {
    let (mut verdict, mut best) = (number(FINISH), number(-1.0));
    for (index, (&side, &score)) in sides.iter().zip(scores).enumerate() {
        let score = score.if_empty(number(0.0), score.midpoint());
        let better = excess(side, resolution).min(score - best);
        verdict = better.if_positive(number(CUT + index as f64), verdict);
        best = better.if_positive(score, best);
    }
    verdict
}

/// `verdict`, or [`DISCARD`] if one of `values` is empty.
pub fn unless_empty<'t, T: Float>(values: &[Expr<'t, T>], verdict: Expr<'t, T>) -> Expr<'t, T> {
    values.iter().fold(verdict, |verdict, value| value.if_empty(number(DISCARD), verdict))
}

/// Where to cut `side`.
fn cut<T: Float>(side: Expr<'_, T>) -> Expr<'_, T> {
    // Off the middle, where a solution would often lie and then be in both halves.
    const LOWER_SHARE: f64 = 67.0 / 128.0;
    let (lo, hi) = (side.lower_end(), side.upper_end());
    let linear = lo * number(LOWER_SHARE) + hi * number(1.0 - LOWER_SHARE);
    // A side that spans many orders of magnitude is cut in the middle of those.
    let (near, far) = (side.abs().lower_end() + number(1.0), magnitude(side));
    let geometric = near.sqrt() * far.sqrt();
    let geometric = (lo + hi).if_positive(geometric, -geometric);
    (far - near * number(64.0)).if_positive(geometric, linear).midpoint()
}

/// The program that makes one half of a box. Its inputs are the `columns` of the box, of which the
/// first `sides` may be cut, the verdict, and `[-∞, 0]` for the lower half or `[0, ∞]` for the upper.
pub fn halving<T: Float>(sides: usize, columns: usize) -> Result<Program<T>> {
    terms::trace(columns + 2, |inputs| {
        let (verdict, direction) = (inputs[columns], inputs[columns + 1]);
        let is_cut = |index: usize| verdict.intersection(number(CUT + index as f64));
        let chosen =
            (1..sides).fold(inputs[0], |side, index| is_cut(index).if_empty(side, inputs[index]));
        let half = chosen.intersection(cut(chosen) + direction);
        let mut outputs = inputs[..columns].to_vec();
        for (index, side) in outputs[..sides].iter_mut().enumerate() {
            *side = is_cut(index).if_empty(*side, half);
        }
        Ok(outputs)
    })
}
