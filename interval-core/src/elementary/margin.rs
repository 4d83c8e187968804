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

macro_rules! margins {
    ($($(#[$doc:meta])* $name:ident = $value:literal;)*) => {
        $($(#[$doc])* pub const $name: Margin = Margin($value);)*

        /// Each margin with its name in `proofs/budgets.sollya`.
        pub const ALL: &[(&str, Margin)] = &[$((stringify!($name), $name)),*];
    };
}

margins! {
    EXP = 0.042;
    EXP_M1 = 0.062;
    SINH = 0.051;
    COSH = 0.0037;
    TANH = 0.15;
    LN = 0.062;
    /// For `log2`, `log10` and `ln_1p`.
    FROM_LN = 0.102;
    INVERSE_HYPERBOLIC = 0.15;
    /// What a power adds to [`EXP`] for each unit of `|y ln x|`, times the number of positive exponents.
    POW = 0.27;
    SIN = 0.092;
    TAN = 0.295;
    ATAN = 0.125;
    ASIN = 0.443;
    /// Relative to the last correction, so that an exact root stays exact.
    CBRT = 7.0;
    /// Relative to the sizes of the residuals.
    RSQRT = 10.0;
}

/// The margin of `hypot`, as a share of the sizes of its residuals.
pub const HYPOT_SHARE: f64 = 0.016;
