//! Verified answers by interval branch and prune, on the CPU and on CUDA GPUs: all roots of a
//! system, the global minimum of a function, and its range.
//!
//! Start at [`Solver`]. No answer ever loses a root or a minimiser, even if a limit cuts it short.
//!
//! ```
//! use interval_solve::{Engine, Interval, Program, Solver, Status};
//!
//! let circle_and_line = Program::<f64>::parse("x^2 + y^2 - 1; x - y")?;
//! let side = Interval::new(-2.0, 2.0)?;
//! let answer = Solver::new(&Engine::auto()).roots(&circle_and_line, &[side, side])?;
//!
//! assert!(answer.outcome.is_complete());
//! assert_eq!(answer.roots.len(), 2);
//! assert!(answer.roots.iter().all(|root| root.status == Status::Unique));
//! assert!(answer.roots[1].sides[0].contains(0.5f64.sqrt()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod bounding;
mod branch;
mod descent;
mod domain;
mod family;
mod family_roots;
mod lowering;
mod merge;
mod minimize;
mod newton;
mod parts;
mod proof;
mod queue;
mod roots;
mod search;
mod solver;
mod system;
mod terms;

pub use domain::Side;
pub use family::{Family, MAX_EQUATIONS};
pub use family_roots::{FamilyRoot, FamilyRoots};
pub use minimize::{MAX_VARIABLES, Minimum, Ranges};
pub use roots::{MAX_UNKNOWNS, Root, Roots, Status};
pub use solver::{Outcome, Progress, Solver};

pub use interval_host::{Backend, Engine, Error, Float, Interval, Program, Real, Result};
