//! Rigorous interval arithmetic in `f32` and `f64`, following IEEE 1788, with no `std`, no
//! allocation and no change to the floating-point environment.
//!
//! Start at [`Interval`]. [`Decorated`] also tracks whether a computation was defined and
//! continuous, and [`Real`] lets one function serve both, and be traced into a batch program.

#![no_std]
#![cfg_attr(target_arch = "nvptx64", feature(link_llvm_intrinsics), allow(internal_features))]

mod arithmetic;
mod decorated;
mod domain;
mod float;
mod interval;
mod lanes;
mod numeric;
mod operation;
mod real;
mod slopes;
mod table;

// Elementary functions.

// The rest of the standard, and other crates' traits.
#[cfg(feature = "proptest")]
extern crate std;
mod cancel;
mod decorated_queries;
mod ecosystem;
mod integers;
mod interchange;
mod relations;
#[cfg(feature = "proptest")]
pub mod testing;
mod text;

pub use decorated::{Decorated, Decoration};
pub use float::Float;
pub use interchange::DecodeError;
pub use interval::{BoundsError, Interval};
pub use operation::Op;
pub use real::{Operators, Real};
pub use relations::Overlap;
#[doc(hidden)]
pub use text::constant;
pub use text::{BoundText, MAX_LITERAL_LEN, ParseError};

/// What the batch engines are built from. It is no part of the stable interface.
#[doc(hidden)]
pub mod engine;
