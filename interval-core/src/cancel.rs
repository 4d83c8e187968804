//! Cancellative subtraction and addition, which undo a sum of intervals.

use crate::{Float, Interval};

/// `a - b` as its nearest float and the exact rest. Such pairs compare as the differences do.
fn difference<T: Float>(a: T, b: T) -> (T, T) {
    let (large, small) = if a.abs() >= b.abs() { (a, -b) } else { (-b, a) };
    let nearest = large + small;
    (nearest, small - (nearest - large))
}

/// Whether `x` is exactly narrower than `y`, for bounded intervals.
fn narrower<T: Float>(x: Interval<T>, y: Interval<T>) -> bool {
    let widths = |scale| [x, y].map(|z| difference(z.hi * scale, z.lo * scale));
    let [mut of_x, mut of_y] = widths(T::one());
    if of_x.0.is_infinite() && of_y.0.is_infinite() {
        // A width overflows only between two large bounds, which halve exactly.
        [of_x, of_y] = widths(T::nearest(0.5));
    }
    of_x < of_y
}

impl<T: Float> Interval<T> {
    /// The tightest `z` for which `other + z` contains `self`, so that a term can be taken out of a
    /// sum without widening it. The real line if `other` is the wider, or either is unbounded.
    ///
    /// ```
    /// use interval_core::interval;
    ///
    /// let (a, b) = (interval!(1, 2), interval!(10, 20));
    /// assert_eq!((a + b).cancel_minus(b), a);
    /// assert_eq!((a + b) - b, interval!(-9, 12));
    /// ```
    #[must_use]
    pub fn cancel_minus(self, other: Self) -> Self {
        if self.is_empty() && (other.is_empty() || other.is_common()) {
            Self::EMPTY
        } else if !self.is_common() || !other.is_common() || narrower(self, other) {
            Self::ENTIRE
        } else {
            let (lower, upper) = (self.lower_end() - other.lo, self.upper_end() - other.hi);
            Self { lo: lower.lo, hi: upper.hi }
        }
    }

    /// `self.cancel_minus(-other)`, which takes a subtracted term back.
    #[must_use]
    pub fn cancel_plus(self, other: Self) -> Self {
        self.cancel_minus(-other)
    }
}
