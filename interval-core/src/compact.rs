//! Intervals stored in 16-bit floats.

use crate::Interval;
use crate::storage::{Halves, Load, Store};

/// An interval with [`half::f16`] or [`half::bf16`] bounds: half the memory traffic of
/// `Interval<f32>`. It is for storage; batches compute in `f32` and round outward when they store.
///
/// ```
/// use interval_core::{Compact, Interval};
///
/// let huge = Interval::point(1e6f32);
/// let stored = Interval::from(Compact::<half::f16>::from(huge));
/// assert_eq!((stored.inf(), stored.sup()), (65504.0, f32::INFINITY));
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(4))]
pub struct Compact<H> {
    lo: H,
    hi: H,
}

macro_rules! compact {
    ($half:ty, $brain:literal) => {
        /// Rounds outward.
        impl From<Interval<f32>> for Compact<$half> {
            #[inline]
            fn from(interval: Interval<f32>) -> Self {
                let [lo, hi] = Halves::<$brain>::store(interval).0.map(<$half>::from_bits);
                Self { lo, hi }
            }
        }

        /// Exact.
        impl From<Compact<$half>> for Interval<f32> {
            #[inline]
            fn from(compact: Compact<$half>) -> Self {
                Halves::<$brain>([compact.lo.to_bits(), compact.hi.to_bits()]).load()
            }
        }
    };
}
compact!(half::f16, false);
compact!(half::bf16, true);
