//! Rigorous interval arithmetic in `f32` and `f64`, following IEEE 1788, with no `std`, no
//! allocation and no change to the floating-point environment.
//!
//! Start at [`Interval`]. [`Decorated`] also tracks whether a computation was defined and
//! continuous, and [`Real`] lets one function serve both, and be traced into a batch program.

#![no_std]
#![cfg_attr(
    target_arch = "nvptx64",
    feature(asm_experimental_arch, link_llvm_intrinsics),
    allow(internal_features)
)]

mod arithmetic;
#[cfg(feature = "half")]
mod compact;
mod decorated;
#[cfg(feature = "cust")]
mod device_copy;
mod domain;
mod float;
mod interval;
mod lanes;
mod numeric;
mod operation;
mod real;
mod slopes;
mod storage;
mod table;

// Elementary functions.
#[doc(hidden)]
pub mod elementary;

// The rest of the standard, and other crates' traits.
#[cfg(feature = "proptest")]
extern crate std;
mod cancel;
mod decorated_queries;
mod ecosystem;
mod integers;
mod interchange;
mod relations;
mod reverse;
#[cfg(feature = "proptest")]
pub mod testing;
mod text;

#[cfg(feature = "half")]
pub use compact::Compact;
pub use decorated::{Decorated, Decoration};
pub use float::Float;
pub use interchange::DecodeError;
pub use interval::{BoundsError, Interval};
pub use operation::Op;
pub use real::{Operators, Real};
pub use relations::Overlap;
pub use reverse::Reverse;
#[doc(hidden)]
pub use text::constant;
pub use text::{BoundText, MAX_LITERAL_LEN, ParseError};

/// What the batch engines are built from. It is no part of the stable interface.
#[doc(hidden)]
pub mod engine;
