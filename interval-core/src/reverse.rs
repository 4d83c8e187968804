//! The reverse operations, as compositions of the table's, so that they can also be traced.

use crate::{Float, Interval, Real};

/// The reverse operations of IEEE 1788, from which contractors are built: given the values that a
/// function may take, each narrows a range `x` to the hull of the arguments that give such values.
/// Pass [`Interval::ENTIRE`] to search everywhere. Multiplication's is [`Real::mul_rev`].
///
/// No solution is ever lost, and the result lies inside `x`. Each method says how many floats a
/// bound may lie beyond a solution; a solution that close outside `x` may count as inside. Decorated
/// results are `trv`.
///
/// ```
/// use interval_core::{Interval, Reverse, interval};
///
/// let square = interval!(4, 9);
/// assert_eq!(square.sqr_rev(interval!(-1, 10)), interval!(2, 3));
/// assert_eq!(square.sqr_rev(Interval::ENTIRE), interval!(-3, 3));
/// assert!(interval!(0).sin_rev(interval!(1, 3)).is_empty());
/// ```
pub trait Reverse<T: Float = f64>: Real<T> {
    /// The points of `x` whose absolute value is in `self`. Tightest.
    #[inline]
    #[must_use]
    fn abs_rev(self, x: Self) -> Self {
        with_either_sign(self.intersection(non_negative()), x)
    }

    /// The points of `x` whose square is in `self`, to 1 float.
    #[inline]
    #[must_use]
    fn sqr_rev(self, x: Self) -> Self {
        with_either_sign(self.sqrt(), x)
    }

    /// The points of `x` whose `n`th power is in `self`, to 2 floats.
    #[must_use]
    fn powi_rev(self, x: Self, n: i32) -> Self {
        match n {
            0 => self.intersection(constant(1.0)).if_empty(Interval::EMPTY.into(), x),
            1.. if n % 2 == 0 => with_either_sign(self.rootn(n), x),
            1.. => self.rootn(n).intersection(x),
            _ => {
                let root = |power: Self| power.intersection(non_negative()).rootn(n);
                let above = root(self);
                let below = if n % 2 == 0 { -above } else { -root(-self) };
                unless_zero(above.intersection(x)).hull(unless_zero(below.intersection(x)))
            }
        }
    }

    /// The points of `x` whose hyperbolic cosine is in `self`, to 2 floats.
    #[must_use]
    fn cosh_rev(self, x: Self) -> Self {
        with_either_sign(self.acosh(), x)
    }

    /// The points of `x` whose sine is in `self`, to 8 floats.
    #[must_use]
    fn sin_rev(self, x: Self) -> Self {
        let angle = self.asin();
        -SINE.raise_lower_bound(-angle, -SINE.raise_lower_bound(angle, x))
    }

    /// The points of `x` whose cosine is in `self`, to 8 floats.
    #[must_use]
    fn cos_rev(self, x: Self) -> Self {
        let angle = self.acos();
        -COSINE.raise_lower_bound(angle, -COSINE.raise_lower_bound(angle, x))
    }

    /// The points of `x` whose tangent is in `self`, to 8 floats.
    #[must_use]
    fn tan_rev(self, x: Self) -> Self {
        let angle = self.atan();
        -TANGENT.raise_lower_bound(-angle, -TANGENT.raise_lower_bound(angle, x))
    }

    /// The points `t` of `base` for which `t^self` meets `power`, to `2 + 12 |log2 t|` floats.
    #[must_use]
    fn pow_rev_base(self, power: Self, base: Self) -> Self {
        let positive = solve_product(self, power.log2(), base.log2()).exp2().intersection(base);
        let zero = common_zero(base, power);
        positive.hull(self.upper_end().if_positive(zero, Interval::EMPTY.into()))
    }

    /// The points `t` of `exponent` for which `self^t` meets `power`, to 12 floats.
    #[must_use]
    fn pow_rev_exponent(self, power: Self, exponent: Self) -> Self {
        // Zero to any positive power is zero; adding a common zero keeps those only if there is one.
        let of_zero = unless_zero(exponent.intersection(non_negative())) + common_zero(self, power);
        solve_product(self.log2(), power.log2(), exponent).hull(of_zero)
    }
}

impl<T: Float, R: Real<T>> Reverse<T> for R {}

#[inline(always)]
fn constant<T: Float, R: Real<T>>(value: f64) -> R {
    Interval::enclosing(value).into()
}

#[inline(always)]
fn non_negative<T: Float, R: Real<T>>() -> R {
    Interval { lo: T::ZERO, hi: T::INFINITY }.into()
}

#[inline(always)]
fn with_either_sign<T: Float, R: Real<T>>(magnitude: R, x: R) -> R {
    magnitude.intersection(x).hull((-magnitude).intersection(x))
}

/// Zero if both hold it, else the empty set.
fn common_zero<T: Float, R: Real<T>>(x: R, y: R) -> R {
    x.intersection(y).intersection(constant(0.0))
}

/// `x`, or the empty set if it holds only zero: what is left of a set that is open at zero.
fn unless_zero<T: Float, R: Real<T>>(x: R) -> R {
    x.abs().upper_end().if_positive(x, Interval::EMPTY.into())
}

/// `mul_rev`, without a zero that is only the limit of solutions as the factor grows.
fn solve_product<T: Float, R: Real<T>>(factor: R, product: R, x: R) -> R {
    let for_sign = |sign: R| unless_zero(factor.intersection(sign).mul_rev(product, x));
    let zero = product.intersection(x).intersection(factor * T::ZERO);
    for_sign(non_negative()).hull(for_sign(-non_negative::<T, R>())).hull(zero)
}

/// Where a periodic function repeats the value that it has at a principal angle `a`, in half turns.
struct Periodic {
    period: f64,
    /// The least principal angle.
    start: f64,
    /// The value is also taken at `mirror * π - a`, later in the same period.
    mirror: Option<f64>,
}

const SINE: Periodic = Periodic { period: 2.0, start: -0.5, mirror: Some(1.0) };
const COSINE: Periodic = Periodic { period: 2.0, start: 0.0, mirror: Some(2.0) };
const TANGENT: Periodic = Periodic { period: 1.0, start: -0.5, mirror: None };

impl Periodic {
    /// Cuts from `x` what lies below its first solution. Each solution is in the period where `x`
    /// starts, or at or above the first of the next; rounding can only choose an earlier period.
    fn raise_lower_bound<T: Float, R: Real<T>>(&self, angle: R, x: R) -> R {
        let (pi, period) = (Interval::<T>::PI, T::nearest(self.period));
        let periods = x.mul_add((pi * period).recip().into(), constant(-self.start / self.period));
        let first = periods.floor().lower_end() * period;
        let solutions =
            |half_turns: R, offset: R| half_turns.mul_add(pi.into(), offset).intersection(x);
        let found =
            solutions(first, angle).hull(solutions(first + period, angle + non_negative::<T, R>()));
        self.mirror
            .map_or(found, |mirror| found.hull(solutions(first + T::nearest(mirror), -angle)))
    }
}
