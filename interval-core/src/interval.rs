//! The interval type: making one, and reading it back.

use crate::Float;
use crate::lanes::{Bounds, Lanes};
use core::fmt::{self, Debug, Formatter};
use core::hash::{Hash, Hasher};

/// A closed set of real numbers between two floats: possibly unbounded, possibly empty.
///
/// Every operation returns an interval that contains the exact result for every point of its
/// operands at which it is defined. The layout is two floats, lower bound first, both NaN for the
/// empty set.
///
/// ```
/// use interval_core::Interval;
///
/// let x = Interval::new(-2.0, 3.0)?;
/// assert_eq!(x.sqr() - 1.0, Interval::new(-1.0, 8.0)?);
/// let third = 1.0 / Interval::<f64>::point(3.0);
/// assert_eq!(third.inf().next_up(), third.sup());
/// # Ok::<(), interval_core::BoundsError>(())
/// ```
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Interval<T = f64> {
    pub(crate) lo: T,
    pub(crate) hi: T,
}

/// Why two floats do not bound an interval.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoundsError {
    /// A bound is a NaN.
    #[error("a bound is not a number")]
    Nan,
    /// The lower bound is above the upper one.
    #[error("the lower bound is above the upper bound")]
    Reversed,
    /// The lower bound is `+∞`, or the upper one is `-∞`.
    #[error("both bounds are the same infinity, which holds no real number")]
    Infinite,
}

impl<T: Float> Interval<T> {
    /// The empty set.
    pub const EMPTY: Self = Self { lo: T::NAN, hi: T::NAN };
    /// The real line.
    pub const ENTIRE: Self = Self { lo: T::NEG_INFINITY, hi: T::INFINITY };
    /// The interval that holds only zero.
    pub const ZERO: Self = Self { lo: T::ZERO, hi: T::ZERO };

    /// The numbers from `lo` to `hi`.
    ///
    /// # Errors
    /// If a bound is a NaN, `lo > hi`, or both are the same infinity.
    #[inline]
    pub fn new(lo: T, hi: T) -> Result<Self, BoundsError> {
        if lo <= hi && lo < T::INFINITY && hi > T::NEG_INFINITY {
            Ok(Self { lo, hi })
        } else if lo > hi {
            Err(BoundsError::Reversed)
        } else if lo == hi {
            Err(BoundsError::Infinite)
        } else {
            Err(BoundsError::Nan)
        }
    }

    /// The interval that holds only `value`. An infinity or a NaN is no real number, and gives the
    /// empty set; so does such a float as the operand of an operator.
    #[inline(always)]
    pub fn point(value: T) -> Self {
        if value.abs() <= T::MAX { Self { lo: value, hi: value } } else { Self::EMPTY }
    }

    /// The tightest interval that holds `value`, which `T` may be too narrow for.
    #[inline]
    pub fn enclosing(value: f64) -> Self {
        Interval::point(value).cast()
    }

    /// The tightest interval with bounds of type `U` that contains this one.
    #[inline]
    pub fn cast<U: Float>(self) -> Interval<U> {
        let (lo, hi) = (self.lo.widen(), self.hi.widen());
        let (near_lo, near_hi) = (U::nearest(lo), U::nearest(hi));
        Interval {
            lo: if near_lo.widen() > lo { near_lo.next_down() } else { near_lo },
            hi: if near_hi.widen() < hi { near_hi.next_up() } else { near_hi },
        }
    }

    #[inline(always)]
    pub(crate) fn from_lane<L: Lanes<Float = T>>(bounds: Bounds<L>) -> Self {
        Self { lo: bounds.lo.lane(0), hi: bounds.hi.lane(0) }
    }

    /// The greatest lower bound: `+∞` for the empty set, and `-0` for zero.
    #[inline]
    pub fn inf(self) -> T {
        if self.is_empty() { T::INFINITY } else { -(T::ZERO - self.lo) }
    }

    /// The least upper bound: `-∞` for the empty set, and `+0` for zero.
    #[inline]
    pub fn sup(self) -> T {
        if self.is_empty() { T::NEG_INFINITY } else { self.hi + T::ZERO }
    }

    /// Whether it holds no number.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.lo.is_nan()
    }

    /// Whether it is the real line.
    #[inline]
    pub fn is_entire(self) -> bool {
        self == Self::ENTIRE
    }

    /// Whether it is bounded and not empty.
    #[inline]
    pub fn is_common(self) -> bool {
        self.lo > T::NEG_INFINITY && self.hi < T::INFINITY
    }

    /// Whether it holds exactly one number.
    #[inline]
    pub fn is_singleton(self) -> bool {
        self.lo == self.hi
    }

    /// Whether it holds `value`. It never holds an infinity.
    #[inline]
    pub fn contains(self, value: T) -> bool {
        self.lo <= value && value <= self.hi && value.is_finite()
    }

    /// Whether every point of it is in `other`.
    #[inline]
    pub fn subset(self, other: Self) -> bool {
        self.is_empty() || (other.lo <= self.lo && self.hi <= other.hi)
    }
}

/// Equality of sets.
impl<T: Float> PartialEq for Interval<T> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (self.lo == other.lo && self.hi == other.hi) || (self.is_empty() && other.is_empty())
    }
}

impl<T: Float> Eq for Interval<T> {}

impl<T: Float> Hash for Interval<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.inf().encoding(), self.sup().encoding()).hash(state);
    }
}

/// The stored floats, each printed to nearest. `Display` rounds outward.
impl<T: Debug> Debug for Interval<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "[{:?}, {:?}]", self.lo, self.hi)
    }
}

/// As [`Interval::new`].
impl<T: Float> TryFrom<(T, T)> for Interval<T> {
    type Error = BoundsError;

    #[inline]
    fn try_from((lo, hi): (T, T)) -> Result<Self, BoundsError> {
        Self::new(lo, hi)
    }
}

/// Exact.
impl From<Interval<f32>> for Interval<f64> {
    #[inline]
    fn from(x: Interval<f32>) -> Self {
        x.cast()
    }
}

/// Zero.
impl<T: Float> Default for Interval<T> {
    fn default() -> Self {
        Self::ZERO
    }
}
