pub use crate::arithmetic::{MAX_SQUARED_EXPONENT, by_squaring};
pub use crate::lanes::{Bounds, DOWN, InstructionSet, Lanes, MAX_WIDTH, Mask, UP, Visitor};
pub use crate::operation::scalar;
pub use crate::operation::{Class, DomainOf, Operation, OperationVisitor, ops};
pub use crate::storage::{Format, Halves, Load, Store, grid_cell};

/// The interval with these bounds, which the caller got from [`bounds`] or from an operation.
#[inline(always)]
pub fn interval<T>(lo: T, hi: T) -> crate::Interval<T> {
    crate::Interval { lo, hi }
}

/// The bounds as they are stored: NaN for the empty set, and zeros of either sign.
#[inline(always)]
pub fn bounds<T>(interval: crate::Interval<T>) -> (T, T) {
    (interval.lo, interval.hi)
}
