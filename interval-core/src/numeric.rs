//! Numbers that describe an interval, and ways to cut one in two.

use crate::lanes::{Bounds, Lanes, ScalarWork};
use crate::{Float, Interval, arithmetic};

impl<T: Float> Interval<T> {
    /// The midpoint, rounded to nearest: zero for the real line, the largest finite value for a
    /// half-line, and NaN for the empty set.
    #[inline]
    pub fn mid(self) -> T {
        self.midpoint().hi + T::ZERO
    }

    /// The least `r` for which `[mid - r, mid + r]` contains the interval; NaN if it is empty.
    #[inline]
    pub fn rad(self) -> T {
        (self - self.midpoint()).mag()
    }

    /// The width, rounded up; NaN for the empty set.
    #[inline]
    pub fn width(self) -> T {
        (self.upper_end() - self.lower_end()).hi + T::ZERO
    }

    /// The largest absolute value; NaN for the empty set.
    #[inline]
    pub fn mag(self) -> T {
        self.abs().hi + T::ZERO
    }

    /// The smallest absolute value; NaN for the empty set.
    #[inline]
    pub fn mig(self) -> T {
        self.abs().lo + T::ZERO
    }

    /// The halves below and above the midpoint. Both are smaller than the whole whenever a float
    /// lies strictly between its bounds.
    #[inline]
    pub fn bisect(self) -> (Self, Self) {
        let mid = self.mid();
        (Self { lo: self.lo, hi: mid }, Self { lo: mid, hi: self.hi })
    }

    /// Division into two pieces: every `t` for which `t * divisor` meets `self`, in increasing
    /// order. The second piece is empty unless the quotient has a gap.
    ///
    /// ```
    /// use interval_core::Interval;
    ///
    /// let (below, above) = Interval::point(1.0).div_to_pair(Interval::new(-2.0, 4.0)?);
    /// assert_eq!((below.sup(), above.inf()), (-0.5, 0.25));
    /// # Ok::<(), interval_core::BoundsError>(())
    /// ```
    #[inline]
    pub fn div_to_pair(self, divisor: Self) -> (Self, Self) {
        T::run_scalar::<DivToPair>([self, divisor, self], 0)
    }
}

struct DivToPair;

impl<T: Float> ScalarWork<T> for DivToPair {
    type Output = (Interval<T>, Interval<T>);

    #[inline(always)]
    fn run<L: Lanes<Float = T>>([x, y, _]: [Bounds<L>; 3], _: i32) -> Self::Output {
        let (first, second) = arithmetic::div_to_pair::<L>(x, y);
        (Interval::from_lane(first), Interval::from_lane(second))
    }
}
