//! Cube roots: a guess `y` so short that its cube is exact, times `(1 - g)^(-1/3)` for
//! `g = 1 - y³ / x`. The error is relative to that correction, so exact roots stay exact.

use super::bits::*;
use super::margin::CBRT;
use super::pair::Pair;
use crate::Float;
use crate::lanes::{Bounds, DOWN, Lanes, UP};

/// The fraction bits of the guess.
#[inline(always)]
pub fn guess_bits<L: Lanes>() -> i32 {
    precision::<L>() / 3 - 1
}

/// `∛x - guess`, from `g`.
#[inline(always)]
fn correction<L: Lanes>(guess: L, g: L) -> L {
    (guess * g) * polynomial(g, constants::<L>().cbrt_series)
}

#[inline(always)]
fn cbrt_bound<L: Lanes, const UP: bool>(x: L) -> L {
    // `|x| = 2^(3 q + j) m`, with `j` in 0..3 and `m` in [1, 2).
    let (size, origin) = normalize(x.abs(), -1);
    let exponent_less_one = to_float(size.bits_shr(fraction_bits::<L>()), origin);
    let origin = shifter(L::Float::MAX_EXPONENT);
    let q = exponent_less_one.mul_add(L::constant(1.0 / 3.0), origin);
    let j = (q - origin).mul_add(L::constant(-3.0), exponent_less_one) + shifter(1);
    let m = size.and(L::from_bits((1 << fraction_bits::<L>()) - 1)).or(one());
    let reduced = m.bits_add(j.bits_shl(fraction_bits::<L>()));

    let grid = shifter::<L>(0) * two_to(-guess_bits::<L>());
    let root_of_power = j.lookup(&constants::<L>().cbrt_table.0[0]);
    let guess = polynomial(m, constants::<L>().cbrt_guess).mul_add(root_of_power, grid) - grid;
    let g = (-(guess * guess)).mul_add(guess, reduced) * (one::<L>() / reduced);
    let guess = guess.flip_sign(x);
    let root = Pair { hi: guess, lo: correction(guess, g) };
    let bound = root.widen::<UP>(root.lo.abs() * CBRT.get()) * q.bits_shl(fraction_bits::<L>());
    L::select(x.abs().gt(L::zero()) & x.abs().lt(L::infinity()), bound, x)
}

#[inline(always)]
pub fn cbrt<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    Bounds::new(cbrt_bound::<L, DOWN>(x.lo), cbrt_bound::<L, UP>(x.hi))
}
