//! How far each function moves its result outward, relative to the result and in units of
//! `u = 2^-PRECISION`. Each covers the rounding of that move too.

use super::bits::unit;
use crate::lanes::Lanes;

/// A relative error bound in units of `u`.
#[derive(Clone, Copy)]
pub struct Margin(pub f64);

impl Margin {
    /// The bound in every lane.
    #[inline(always)]
    pub fn get<L: Lanes>(self) -> L {
        L::constant(self.0 * unit::<L>())
    }
}

pub const EXP: Margin = Margin(1.0 / 16.0);
pub const EXP_M1: Margin = Margin(1.0 / 8.0);
pub const SINH: Margin = Margin(3.0 / 16.0);
pub const COSH: Margin = Margin(1.0 / 16.0);
pub const TANH: Margin = Margin(1.0 / 4.0);
pub const LN: Margin = Margin(1.0 / 8.0);
/// For the functions that are a logarithm with a few more steps.
pub const FROM_LN: Margin = Margin(3.0 / 16.0);
/// What a power adds to [`EXP`] for each unit of `|y ln x|`, times the largest exponent.
pub const POW: Margin = Margin(3.0 / 8.0);
pub const SIN: Margin = Margin(1.0 / 8.0);
pub const TAN: Margin = Margin(5.0 / 16.0);
pub const ATAN: Margin = Margin(1.0 / 8.0);
pub const ASIN: Margin = Margin(13.0 / 32.0);
/// Relative to the last correction, so that an exact root stays exact.
pub const CBRT: Margin = Margin(8.0);
/// Relative to the sizes of the residuals.
pub const RSQRT: Margin = Margin(16.0);
