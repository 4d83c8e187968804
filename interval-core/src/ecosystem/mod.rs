//! The traits and types of other crates, each behind the feature of its name.

#[cfg(feature = "bytemuck")]
mod bytemuck;
#[cfg(feature = "inari")]
mod inari;
mod num_traits;
#[cfg(feature = "serde")]
mod serde;

/// Lets one interval be an operand beside an array. Arrays of intervals need no feature.
#[cfg(feature = "ndarray")]
impl<T: crate::Float> ndarray::ScalarOperand for crate::Interval<T> {}
#[cfg(feature = "ndarray")]
impl<T: crate::Float> ndarray::ScalarOperand for crate::Decorated<T> {}
