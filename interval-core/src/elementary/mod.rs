//! The elementary functions, each bound within one float of the tightest.
//!
//! At each end of an interval a function is computed in nearest arithmetic as an unevaluated sum of
//! two floats, moved outward by a margin that covers its error, and rounded outward once. A margin
//! below `u / 2`, where `u = 2^-PRECISION`, costs at most one float. `docs/accuracy.md` says how
//! each margin is justified. The public items are those that the proofs run on symbols.

pub mod asin;
pub mod atan;
pub mod bits;
pub mod cbrt;
pub mod data;
pub mod exp;
mod far_angle;
pub mod hyperbolic;
mod hypot;
pub mod inverse_hyperbolic;
pub mod log;
pub mod margin;
pub mod pair;
mod pow;
mod rsqrt;
pub mod trig;

pub(crate) use data::HasConstants;
pub(crate) use {
    asin::{acos, asin},
    atan::{atan, atan2},
    cbrt::cbrt,
    exp::{exp, exp_m1, exp2, exp10},
    hyperbolic::{cosh, sinh, tanh},
    hypot::hypot,
    inverse_hyperbolic::{acosh, asinh, atanh},
    log::{ln, ln_1p, log2, log10},
    pow::{large_powi, pow, rootn},
    rsqrt::rsqrt,
    trig::{cos, cospi, sin, sinpi, tan},
};
