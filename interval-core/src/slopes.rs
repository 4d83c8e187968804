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

/// `1 / x` for a vertical tangent at `x = 0`, where `recip` of `[0, 0]` would be empty.
pub fn steep<T: Float, R: Real<T>>(x: R) -> R {
    let slope = x.recip();
    slope.if_empty(x + R::from(Interval::ENTIRE), slope)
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
