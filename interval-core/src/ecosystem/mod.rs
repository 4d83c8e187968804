//! The traits and types of other crates, each behind the feature of its name.

#[cfg(feature = "bytemuck")]
mod bytemuck;
#[cfg(feature = "inari")]
mod inari;
mod num_traits;
#[cfg(feature = "serde")]
mod serde;
