//! Directed quotients and roots from a rough guess, for hardware whose own are slow. Each says in which
//! lanes it has succeeded.

use super::Lanes;
use crate::Float;

/// `a / b` rounded up or down, and whether that holds. Nothing is assumed of `guess`, as its error
/// is measured. With `p` the precision:
///
/// - `r` is `1 / b` within a factor `1 ± ε`: `ε < 2^-17` in `f32`, and `2^-35` in `f64`.
/// - Before it is rounded, `near` is `a / b` within `1 ± 2ε²`, which is under `2^-(p+8)`. So `a / b`
///   is less than 0.51 of the way from `near` to the next float.
/// - `a` is large enough that no remainder underflows, so the last one is zero only if `near` is
///   exact. Times `r`, it points toward `a / b` and stops short of that next float.
/// - An overflow makes the result a NaN.
#[inline(always)]
pub fn quick_quotient<L: Lanes, const UP: bool>(a: L, b: L, guess: L) -> (L, L::Mask) {
    let error = (-b).mul_add(guess, L::constant(1.0));
    let r = if L::Float::BITS == 64 { guess.mul_add(error, guess) } else { guess };
    let rough = a * r;
    let near = (-b).mul_add(rough, a).mul_add(r, rough);
    let quotient = (-b).mul_add(near, a).mul_add_rounded::<UP>(r, near);
    let smallest = L::Float::power_of_two(L::Float::PRECISION as i32 + 4 - L::Float::MAX_EXPONENT);
    let in_range = a.abs().ge(L::splat(smallest)) & !quotient.is_nan();
    (quotient, error.abs().lt(L::splat(Float::power_of_two(-18))) & in_range)
}

/// `√a` rounded up, from a `guess` at `1 / √a` that should have 14 bits. The result is checked by the
/// signs of two exact residuals, so nothing rests on the steps that lead to it.
#[cfg(not(target_arch = "nvptx64"))]
#[inline(always)]
pub fn quick_upper_root<L: Lanes>(a: L, guess: L) -> (L, L::Mask) {
    use super::{DOWN, UP};
    let half = L::constant(0.5);
    let (mut root, mut slope) = (a * guess, half * guess);
    let error = (-root).mul_add(slope, half);
    (root, slope) = (root.mul_add(error, root), slope.mul_add(error, slope));
    let near = (-root).mul_add(root, a).mul_add(slope, root);
    let upper = (-near).mul_add(near, a).mul_add_rounded::<UP>(slope, near);
    let below = upper.bits_sub(L::from_bits(1));
    let is_enough = upper.mul_add_rounded::<DOWN>(upper, -a).ge(L::zero());
    (upper, is_enough & below.mul_add_rounded::<UP>(below, -a).lt(L::zero()))
}

#[cfg(test)]
mod tests {
    use super::super::UP;
    use super::super::portable::{Portable32, Portable64};
    use super::*;

    /// Whatever the guess, a result that is called valid is right; and good guesses succeed.
    fn valid_results_are_right<L: Lanes<Mask = bool>>() {
        let mut state = 1u64;
        let mut draw = |spread: u32| {
            state = state.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
            L::constant(1.0).bits_add(L::from_bits(state >> (64 - spread)))
        };
        let (fraction, mut successes) = (L::Float::PRECISION - 1, [0; 2]);
        for round in 0..40_000 {
            let ordinary = round % 2 == 0;
            let spread = if ordinary { fraction + 5 } else { L::Float::BITS - 1 };
            let (mut a, b) = (draw(spread).abs(), draw(spread));
            if round % 8 == 0 {
                a = a.and(L::from_bits(u64::MAX << (fraction / 2 + 1)));
                a = a * a;
            }
            let mut blur = |bits| draw(fraction - if ordinary { bits } else { round % 23 });
            let (quotient, valid) = quick_quotient::<L, UP>(a, b, blur(19) / b);
            assert!(!valid || quotient.eq(a.div_rounded::<UP>(b)));
            successes[0] += u32::from(valid && ordinary);
            let (root, valid) = quick_upper_root(a, blur(14) / a.sqrt());
            assert!(!valid || root.eq(a.sqrt_rounded::<UP>()));
            successes[1] += u32::from(valid && ordinary);
        }
        assert!(successes.iter().all(|&count| count > 19_900), "{successes:?}");
    }

    #[test]
    fn in_both_types() {
        valid_results_are_right::<Portable32>();
        valid_results_are_right::<Portable64>();
    }
}
