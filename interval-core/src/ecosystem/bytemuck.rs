//! Zero-copy casts. Any interval is two floats, but only some pairs of floats are intervals.

use crate::{Float, Interval};
use bytemuck::{CheckedBitPattern, NoUninit, Pod, Zeroable};

// SAFETY: two zeros bound the interval that holds only zero.
unsafe impl<T: Float + Pod> Zeroable for Interval<T> {}

// SAFETY: the type is `repr(C)` and `Copy`, and its two fields of one plain type leave no padding.
unsafe impl<T: Float + Pod> NoUninit for Interval<T> {}

/// Accepts ordered bounds, and two quiet NaNs as the empty set.
///
/// ```
/// use bytemuck::checked::try_cast_slice;
/// use interval_core::Interval;
///
/// let intervals: &[Interval] = try_cast_slice(&[1.0, 2.0, f64::NAN, f64::NAN]).unwrap();
/// assert_eq!(intervals, [Interval::new(1.0, 2.0).unwrap(), Interval::EMPTY]);
/// assert!(try_cast_slice::<f64, Interval>(&[2.0, 1.0]).is_err());
/// ```
// SAFETY: `[T; 2]` has the layout of the type, and the pairs accepted are those of its invariant.
unsafe impl<T: Float + Pod> CheckedBitPattern for Interval<T> {
    type Bits = [T; 2];

    #[inline]
    fn is_valid_bit_pattern(&[lo, hi]: &[T; 2]) -> bool {
        let is_quiet_nan = |x: T| x.is_nan() && x.encoding() >> (T::PRECISION - 2) & 1 == 1;
        Self::new(lo, hi).is_ok() || (is_quiet_nan(lo) && is_quiet_nan(hi))
    }
}
