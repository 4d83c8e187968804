//! What the derivatives in the table of operations are written with.

use crate::operation::ops;
use crate::{Float, Interval, Real};

/// A constant that both types hold exactly.
pub fn number<T: Float, R: Real<T>>(value: f64) -> R {
    Interval::point(T::nearest(value)).into()
}

/// The slopes of `max(x, 0)`.
pub fn kink<T: Float, R: Real<T>>(x: R) -> R {
    R::apply::<ops::RampSlope>([x; 3], 0)
}

/// The slopes of a step function that takes the values `steps`.
pub fn jump<T: Float, R: Real<T>>(steps: R) -> R {
    R::apply::<ops::StepSlope>([steps; 3], 0)
}

/// `slope`, or every number where that is empty though `value` is not.
pub fn or_any<T: Float, R: Real<T>>(slope: R, value: R) -> R {
    slope.if_empty(value + R::from(Interval::ENTIRE), slope)
}

/// `1 - x²`.
pub fn one_minus_square<T: Float, R: Real<T>>(x: R) -> R {
    number::<T, R>(1.0) - x.sqr()
}

/// The slopes of `length = hypot(x, _)` by `x`; `[-1, 1]` at the origin.
pub fn direction<T: Float, R: Real<T>>(x: R, length: R) -> R {
    or_any(x / length, length).min(number(1.0)).max(number(-1.0))
}

/// The slopes of the jump of `atan2`, which lies inside exactly if `angles` reach past both 3 and -3.
pub fn branch_cut<T: Float, R: Real<T>>(angles: R) -> R {
    let three = T::nearest(3.0);
    jump((angles - three).sign()).min(jump((angles + three).sign()))
}

/// `1 / x` for a vertical tangent at `x = 0`, where `recip` of `[0, 0]` would be empty.
pub fn steep<T: Float, R: Real<T>>(x: R) -> R {
    or_any(x.recip(), x)
}

/// The derivative of `power = x^n`.
pub fn power_slope<T: Float, R: Real<T>>(x: R, power: R, n: i32) -> R {
    let factor = R::from(Interval::enclosing(n.into()));
    match n {
        0 => factor,
        i32::MIN => factor * (power / x),
        _ => factor * x.powi(n - 1),
    }
}
