//! The arithmetic algorithms, on packs of intervals. All but `powi` are tightest.

mod basic;
mod divide;
mod integer;
mod multiply;
mod power;
mod sets;

pub use power::{MAX_SQUARED_EXPONENT, by_squaring};
pub(crate) use power::{falling_from_pole, power_step, powi};
pub(crate) use {basic::*, divide::*, integer::*, multiply::*, sets::*};
