//! The numbers that the elementary functions use. `proofs/coefficients.sollya` defines each.

#[allow(clippy::approx_constant, clippy::excessive_precision)]
mod double;
#[allow(clippy::approx_constant, clippy::excessive_precision)]
mod single;
pub mod words;

use crate::{Float, Interval};

/// Rows that share an index, aligned so that a row spans as few cache lines as it can.
#[repr(align(128))]
pub struct Table<T, const N: usize, const ROWS: usize>(pub [[T; N]; ROWS]);

/// Gives a float its constants.
pub trait HasConstants: Sized + 'static {
    #[doc(hidden)]
    const CONSTANTS: &'static Constants<Self>;
}

impl HasConstants for f32 {
    const CONSTANTS: &'static Constants<Self> = &single::CONSTANTS;
}

impl HasConstants for f64 {
    const CONSTANTS: &'static Constants<Self> = &double::CONSTANTS;
}

macro_rules! constants {
    ($($name:ident $field:ident $value:literal,)*) => {
        /// A `series` lists coefficients from the lowest up, and `parts` sum to their constant.
        pub struct Constants<T: 'static> {
            $($field: [T; 2],)*
            pub pi_parts: [T; 3],
            pub ln_2_parts: [T; 2],
            pub ln_10_parts: [T; 2],
            pub log2_e_parts: [T; 2],
            pub log10_e_parts: [T; 2],
            /// `(e^r - 1 - r) / r²`.
            pub exp_series: &'static [T],
            /// A float `t` near `2^(j/16)` and `ln(2^(j/16) / t)`; then the same for `-j`.
            pub exp_table: &'static Table<T, 16, 4>,
            /// `10^j` where that is a float, else zero.
            pub powers_of_ten: &'static Table<T, 32, 1>,
            /// `(ln(1 + r) - r) / r²`.
            pub log_series: &'static [T],
            /// `(ln(1 + r) - r + r²/2) / r³`.
            pub precise_log_series: &'static [T],
            /// Parts of `ln 2`, the first on the grid of `log_table`.
            pub ln_2_on_grid: [T; 2],
            /// `c / 2` for a six-bit `c` near `1 / (1 + j/32)`, and the parts of `-ln c`.
            pub log_table: &'static Table<T, 32, 3>,
            /// `(sin r - r) / r³`, in `r²`.
            pub sin_series: &'static [T],
            /// `(cos r - 1) / r²`, in `r²`.
            pub cos_series: &'static [T],
            /// The parts of `sin(jπ/16)`, then those of `cos(jπ/16)`.
            pub sin_table: &'static Table<T, 16, 4>,
            /// `(atan t - t) / t³`, in `t²`.
            pub atan_series: &'static [T],
            /// A slope, and the parts of its angle in the octant `j / 4`.
            pub atan_table: &'static Table<T, 16, 3>,
            /// `(asin s - s) / s³`, in `s²`.
            pub asin_series: &'static [T],
            /// `∛m` on `[1, 2]`, roughly.
            pub cbrt_guess: &'static [T],
            /// `∛(2^j)`.
            pub cbrt_table: &'static Table<T, 4, 1>,
            /// `(1 / ∛(1 - g) - 1) / g`.
            pub cbrt_series: &'static [T],
        }

        impl<T: Float> Interval<T> {$(
            #[doc = concat!("The two floats around ", $value, ".")]
            pub const $name: Self = Self { lo: T::CONSTANTS.$field[0], hi: T::CONSTANTS.$field[1] };
        )*}
    };
}

constants! {
    PI pi "π",
    TAU tau "2π",
    FRAC_PI_2 frac_pi_2 "π/2",
    FRAC_PI_3 frac_pi_3 "π/3",
    FRAC_PI_4 frac_pi_4 "π/4",
    FRAC_PI_6 frac_pi_6 "π/6",
    FRAC_PI_8 frac_pi_8 "π/8",
    FRAC_1_PI frac_1_pi "1/π",
    FRAC_2_PI frac_2_pi "2/π",
    FRAC_2_SQRT_PI frac_2_sqrt_pi "2/√π",
    SQRT_2 sqrt_2 "√2",
    FRAC_1_SQRT_2 frac_1_sqrt_2 "1/√2",
    E e "e",
    LN_2 ln_2 "ln 2",
    LN_10 ln_10 "ln 10",
    LOG2_E log2_e "log₂ e",
    LOG10_E log10_e "log₁₀ e",
    LOG2_10 log2_10 "log₂ 10",
    LOG10_2 log10_2 "log₁₀ 2",
}
