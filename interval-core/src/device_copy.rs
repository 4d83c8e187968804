//! Lets `cust` buffers hold our types.

use crate::{Decoration, Float, Interval};
use cust_core::DeviceCopy;

// SAFETY: two floats, with no pointer or reference.
unsafe impl<T: Float> DeviceCopy for Interval<T> {}
// SAFETY: one byte, with no pointer or reference.
unsafe impl DeviceCopy for Decoration {}
#[cfg(feature = "half")]
// SAFETY: a `Compact` is only ever made of two 16-bit floats.
unsafe impl<H: Copy> DeviceCopy for crate::Compact<H> {}
