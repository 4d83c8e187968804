//! Powers and roots as `e^t`, with `t = y ln x` as a pair.

use super::bits::*;
use super::pair::Pair;
use super::{exp, log, margin};
use crate::Float;
use crate::arithmetic::{self, by_squaring, falling_from_pole};
use crate::lanes::{Bounds, DOWN, Lanes, Mask, UP};

#[inline(always)]
fn precise_ln<L: Lanes>(x: L) -> Pair<L> {
    log::Reduced::new(x).precise_ln()
}

/// A bound on `e^t` with the sign of `sign`, for a finite `t` that came from [`precise_ln`].
#[inline(always)]
fn exp_bound<L: Lanes, const UP: bool>(t: Pair<L>, sign: L) -> L {
    let limit = exp::limit::<L>();
    let t = Pair::select(t.hi.abs().gt(limit), Pair::exact(limit.flip_sign(t.hi)), t);
    let per_unit = margin::Margin(margin::POW.0 / f64::from(L::Float::MAX_EXPONENT + 1));
    let error = t.hi.abs().mul_add(per_unit.get(), margin::EXP.get()).min_either(t.hi.abs());
    exp::Reduced::new(t).bound::<UP>(error, sign)
}

/// `x` without the low half of its significand.
#[inline(always)]
fn shorten<L: Lanes>(x: L) -> L {
    x.and(L::from_bits(u64::MAX << (precision::<L>() / 2)))
}

/// Whether `x` has so few bits that a power of it may be a float.
#[inline(always)]
fn is_short<L: Lanes>(x: L) -> L::Mask {
    shorten(x).eq(x)
}

/// `x^y` if exact square roots and products reach it, else a NaN; for `x > 0` and a finite `y ≠ 0`.
#[cold]
#[inline(never)]
fn exact_power<S: Lanes<Mask = bool>>(x: S::Float, y: S::Float) -> S::Float {
    S::vectorize(
        #[inline(always)]
        || {
            let (mut base, mut count) = (Bounds::point(S::splat(x)), S::splat(y).abs());
            while count.trunc().lt(count) && base.lo.eq(base.hi) {
                (base, count) = (arithmetic::sqrt_non_negative(base), count + count);
            }
            if y < Float::ZERO {
                base = arithmetic::div_by_positive(Bounds::point(one()), base);
            }
            if !base.lo.eq(base.hi) || count.gt(S::constant(exp::binary_limit::<S>())) {
                return Float::NAN;
            }
            let power = by_squaring(
                base,
                (count.lane(0).widen() as u32).max(1),
                #[inline(always)]
                |a, b| arithmetic::mul_bounds(a, b),
            );
            if power.lo.eq(power.hi) { power.lo.lane(0) } else { Float::NAN }
        },
    )
}

/// [`exact_power`] in the lanes of `wanted`, and a NaN in the others.
#[inline(always)]
fn exact_powers<L: Lanes>(wanted: L::Mask, x: L, y: L) -> L {
    L::splat(Float::NAN).patch(
        wanted,
        #[inline(always)]
        |i| exact_power::<L::Single>(x.lane(i), y.lane(i)),
    )
}

/// Whether `e^t` is neither 1 nor out of range, which also means that its operands are ordinary.
#[inline(always)]
fn is_moderate<L: Lanes>(t: Pair<L>) -> L::Mask {
    t.hi.abs().gt(L::constant(unit::<L>())) & t.hi.abs().lt(exp::limit())
}

/// `y` between sizes at which every power is already next to 1, or out of range. Zero stays.
#[inline(always)]
fn tame_exponent<L: Lanes>(y: L) -> L {
    let reach = precision::<L>() + 16;
    let size = y.abs().max_either(two_to(-reach)).min_either(two_to(reach));
    L::select(y.abs().gt(L::zero()), size.flip_sign(y), y)
}

/// `log`, the logarithm of a positive finite `x`; for other `x`, a number so large that every tame
/// power is out of range.
#[inline(always)]
fn tame_log<L: Lanes>(x: L, log: Pair<L>) -> Pair<L> {
    let huge = two_to::<L>(precision::<L>() + 32);
    let log = Pair::select(x.lt(L::infinity()), log, Pair::exact(huge));
    Pair::select(x.gt(L::zero()), log, Pair::exact(-huge))
}

/// One bound of `pow`, from the better of the two corners that can give it.
#[inline(always)]
fn pow_bound<L: Lanes, const UP: bool>(x: Bounds<L>, logs: (Pair<L>, Pair<L>), y: Bounds<L>) -> L {
    let (if_large, if_small) = if UP { (y.hi, y.lo) } else { (y.lo, y.hi) };
    let left_y = L::select(x.lo.lt(one()), if_small, if_large);
    let right_y = L::select(x.hi.lt(one()), if_small, if_large);
    let (left, right) = (logs.0.scaled(left_y), logs.1.scaled(right_y));
    let gap = (left.hi - right.hi) + (left.lo - right.lo);
    let is_left = if UP { gap.gt(L::zero()) } else { gap.lt(L::zero()) };
    let t = Pair::select(is_left, left, right);
    let bound = exp_bound::<L, UP>(t, L::zero());

    let (base, exponent) = (L::select(is_left, x.lo, x.hi), L::select(is_left, left_y, right_y));
    let plain = is_short(base) | exponent.eq(one());
    if !plain.any() {
        return bound;
    }
    // An exact value is a bound only if the other corner is surely no further out.
    let decided = gap.abs().gt(L::constant(unit::<L>())) | x.lo.eq(x.hi);
    let wanted = plain & is_short(exponent) & decided & is_moderate(t);
    let first_power = exponent.eq(one());
    let exact = L::select(first_power, base, exact_powers(wanted & !first_power, base, exponent));
    L::select(wanted & !exact.is_nan(), exact, bound)
}

#[inline(always)]
pub fn pow<L: Lanes>(x: Bounds<L>, y: Bounds<L>) -> Bounds<L> {
    let (zero, reach) = (L::zero(), precision::<L>() + 16);
    let (mut logs, mut tame) = ((precise_ln(x.lo), precise_ln(x.hi)), y);
    let (least, most) = (y.lo.abs().min_either(y.hi.abs()), y.hi.max_either(-y.lo));
    let ordinary =
        x.lo.gt(zero) & x.hi.lt(L::infinity()) & least.ge(two_to(-reach)) & most.le(two_to(reach));
    let special = (!ordinary).any();
    if special {
        core::hint::cold_path();
        logs = (tame_log(x.lo, logs.0), tame_log(x.hi, logs.1));
        tame = Bounds::new(tame_exponent(y.lo), tame_exponent(y.hi));
    }
    let result =
        Bounds::new(pow_bound::<L, DOWN>(x, logs, tame), pow_bound::<L, UP>(x, logs, tame));
    if !special {
        return result;
    }
    let defined = (x.hi.gt(zero) & !y.is_empty()) | (x.hi.eq(zero) & y.hi.gt(zero));
    Bounds::select(x.hi.eq(zero), Bounds::point(zero), result).empty_where(!defined)
}

/// A bound on `sign(x) |x|^n`, or on `sign(x) |x|^(1/n)` if `ROOT`. For `n < 0`, zero stands for the
/// side of the pole that this bound faces.
#[inline(always)]
fn odd_bound<L: Lanes, const ROOT: bool, const UP: bool>(x: L, n: i32) -> L {
    let head = L::Float::nearest(n.into());
    let parts = [head, Float::nearest(f64::from(n) - head.widen())];
    let (size, n_hi, n_lo) = (x.abs(), L::splat(parts[0]), L::splat(parts[1]));
    let log = precise_ln(size);
    let t = if ROOT { log.over(Pair { hi: n_hi, lo: n_lo }) } else { log.times(parts) };
    let bound = exp_bound::<L, UP>(t, x);

    let ordinary = size.gt(L::zero()) & size.lt(L::infinity());
    let (exact, is_exact) = if ROOT {
        // An exact root is short, and at most two floats from the bound.
        let root = shorten(bound.abs().bits_add(L::from_bits(2)));
        let near = root.ge(bound.abs().bits_sub(L::from_bits(2)));
        (root, exact_powers(ordinary & near & is_moderate(t), root, n_hi).eq(size))
    } else {
        let power = exact_powers(ordinary & is_short(size) & is_moderate(t), size, n_hi);
        (power, !power.is_nan())
    };
    let pole = if UP { L::infinity() } else { -L::infinity() };
    let limit = if n > 0 { x } else { L::select(size.eq(L::zero()), pole, one::<L>() / x) };
    L::select(ordinary, L::select(is_exact, exact.flip_sign(x), bound), limit)
}

#[inline(always)]
fn odd_power<L: Lanes, const ROOT: bool>(x: Bounds<L>, n: i32) -> Bounds<L> {
    let (least, most) = if n > 0 { (x.lo, x.hi) } else { (x.hi, x.lo) };
    let ends = Bounds::new(odd_bound::<L, ROOT, DOWN>(least, n), odd_bound::<L, ROOT, UP>(most, n));
    if n > 0 { ends } else { falling_from_pole(x, ends) }
}

/// The range of `sign(t) |t|^n` over `x`, for `n ≠ 0`.
#[inline(always)]
pub fn large_powi<L: Lanes>(x: Bounds<L>, n: i32) -> Bounds<L> {
    odd_power::<L, false>(x, n)
}

#[inline(always)]
pub fn rootn<L: Lanes>(x: Bounds<L>, n: i32) -> Bounds<L> {
    match n {
        0 => Bounds::empty(),
        1 => x,
        -1 => arithmetic::recip(x),
        2 => arithmetic::sqrt(x),
        _ => {
            let part = Bounds::new(x.lo.max(L::zero()), x.hi).empty_where(x.hi.lt(L::zero()));
            odd_power::<L, true>(if n % 2 == 0 { part } else { x }, n)
        }
    }
}
