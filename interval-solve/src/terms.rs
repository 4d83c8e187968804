//! Small terms that the solvers' programs are written with. A test is a value that holds when it is
//! positive; the empty set never holds.

use crate::{Float, Interval, Program, Real, Result};
use interval_host::{Decoration, Expr};

/// Traces a function of `count` inputs that need no names.
pub fn trace<T: Float>(
    count: usize,
    function: impl for<'t> FnOnce(&[Expr<'t, T>]) -> Result<Vec<Expr<'t, T>>>,
) -> Result<Program<T>> {
    let names: Vec<_> = (0..count).map(|index| index.to_string()).collect();
    let mut called = Ok(());
    let program = Program::trace_slice(&names, |inputs| {
        function(inputs).map_err(|error| called = Err(error)).unwrap_or_default()
    });
    called.and(program)
}

/// The finite float nearest to `value`.
pub fn point<T: Float>(value: f64) -> Interval<T> {
    Interval::point(T::nearest(value).min(T::MAX).max(-T::MAX))
}

/// [`point`] as a constant of a program.
pub fn number<'t, T: Float>(value: f64) -> Expr<'t, T> {
    point(value).into()
}

/// The numbers from zero up.
pub fn non_negative<T: Float>() -> Interval<T> {
    Interval::ENTIRE.abs()
}

/// A number far below any that matters, whose square is still normal.
pub fn tiny<T: Float>() -> f64 {
    T::power_of_two(2 - T::MAX_EXPONENT / 2).widen()
}

/// The gap between 1 and the next float.
pub fn epsilon<T: Float>() -> f64 {
    T::epsilon().widen()
}

/// Whether a term is zero in every row.
pub fn is_zero<T: Float>(term: Expr<'_, T>) -> bool {
    term.as_constant() == Some(Interval::ZERO)
}

/// `x * y + z`, with no operation for a term that is always zero.
pub fn mul_add<'t, T: Float>(x: Expr<'t, T>, y: Expr<'t, T>, z: Expr<'t, T>) -> Expr<'t, T> {
    match () {
        () if is_zero(x) || is_zero(y) => z,
        () if is_zero(z) => x * y,
        () => x.mul_add(y, z),
    }
}

/// The sum of the products.
pub fn dot<'t, T: Float>(
    x: impl IntoIterator<Item = Expr<'t, T>>,
    y: impl IntoIterator<Item = Expr<'t, T>>,
) -> Expr<'t, T> {
    x.into_iter().zip(y).fold(number(0.0), |sum, (x, y)| mul_add(x, y, sum))
}

/// The width, about a point; `[MAX, ∞]` at worst.
pub fn width<T: Float>(x: Expr<'_, T>) -> Expr<'_, T> {
    x.upper_end() - x.lower_end()
}

/// The largest absolute value, as a point.
pub fn magnitude<T: Float>(x: Expr<'_, T>) -> Expr<'_, T> {
    x.abs().upper_end()
}

/// The test that a decoration from [`Program::call_decorated`] is `least` or better.
pub fn at_least<T: Float>(decoration: Expr<'_, T>, least: Decoration) -> Expr<'_, T> {
    decoration - number(f64::from(least as u8) - 1.0)
}

/// The test that all of `tests` hold.
pub fn all<'t, T: Float>(tests: impl IntoIterator<Item = Expr<'t, T>>) -> Expr<'t, T> {
    tests.into_iter().reduce(Real::min).unwrap_or(number(1.0))
}

/// The largest of `values`, or zero if there are none.
pub fn largest<'t, T: Float>(values: impl IntoIterator<Item = Expr<'t, T>>) -> Expr<'t, T> {
    values.into_iter().reduce(Real::max).unwrap_or(number(0.0))
}
