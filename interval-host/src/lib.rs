//! Rigorous interval arithmetic over millions of rows, on the CPU and on CUDA GPUs.
//!
//! A [`Program`] comes from text or from a Rust function. An [`Engine`] evaluates it over columns.
//! Every backend returns the bounds that the same operations return on single intervals.
//!
//! ```
//! use interval_host::{Engine, Interval, Program};
//!
//! let program = Program::<f64>::parse("a * x^2 - 1")?;
//! let xs = vec![Interval::new(-1.0, 2.0)?; 1000];
//! let inputs = program.bind([("x", (&xs).into()), ("a", Interval::point(3.0).into())])?;
//! let outputs = Engine::auto().eval(&program, &inputs)?;
//! assert_eq!(outputs[0][999], Interval::new(-1.0, 11.0)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod backend;
mod batch;
mod buffer;
mod column;
mod cpu;
#[cfg(feature = "cuda")]
mod cuda;
mod engine;
mod error;
mod grid;
mod program;
#[doc(hidden)]
pub mod ptx;
mod reduce;
mod sample;

pub use backend::{Backend, Options};
pub use buffer::{Buffer, Plain, View, ViewMut};
pub use column::{Element, Input, Output, OutputElement};
pub use engine::Engine;
pub use error::{Error, Place, Result};
pub use grid::Grid;
pub use program::{Expr, MAX_OPERATIONS, MAX_TEXT_BYTES, Program};
pub use sample::sample_rows;

#[cfg(feature = "cuda")]
pub use cust;
#[cfg(feature = "half")]
pub use interval_core::Compact;
pub use interval_core::{Decorated, Decoration, Float, Interval, Op, Real, Reverse, interval};
