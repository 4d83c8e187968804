//! Inverse tangents: `atan(n / d) = atan c + atan((n - c d) / (d + c n))` for `0 <= n <= d`.
//!
//! The slope `c` is 1, 1/2, 1/4 or 0, so the new numerator is exact and the new ratio is at most 0.2.

use super::bits::*;
use super::margin::ATAN;
use super::pair::Pair;
use crate::lanes::{Bounds, DOWN, Lanes, Mask, UP};
use crate::{Float, Interval};

/// `base + atan t`, for `|t| <= 0.2`.
#[inline(always)]
pub fn add_atan<L: Lanes>(base: Pair<L>, t: Pair<L>) -> Pair<L> {
    let (square, sum) = (t.hi * t.hi, Pair::ordered_sum(base.hi, t.hi));
    // The derivative `1 - t²` carries the correction.
    let cubic = t.hi.mul_add(polynomial(square, constants::<L>().atan_series), -t.lo);
    Pair { hi: sum.hi, lo: square.mul_add(cubic, (sum.lo + base.lo) + t.lo) }
}

/// The angle of a point above the axis whose coordinates have the sizes `n <= d`. It is `steep` if
/// `d` is its height, and `behind`, if given, where it lies left of the origin.
#[inline(always)]
fn angle<L: Lanes>(n: L, d: L, steep: L::Mask, behind: Option<L::Mask>) -> Pair<L> {
    let [slopes, heads, rests] = &constants::<L>().atan_table.0;
    // The difference of the encodings is the logarithm of the ratio within 0.09. Adding 16 to its
    // integer part keeps it a normal number.
    let gap = d.bits_sub(n).bits_add(L::from_bits(33 << (fraction_bits::<L>() - 1)));
    let index = gap.min_either(exponent_field(16 + 3)).bits_shr(fraction_bits::<L>());
    let (mut index, mut mirrored) = (L::select(steep, index.or(L::from_bits(4)), index), steep);
    if let Some(behind) = behind {
        (index, mirrored) = (L::select(behind, index.or(L::from_bits(8)), index), steep ^ behind);
    }
    let slope = index.lookup(slopes);
    let across = (-slope).mul_add(d, n);
    let t = Pair::exact(L::select(mirrored, -across, across)).over(Pair::mul_add(slope, n, d));
    add_atan(Pair { hi: index.lookup(heads), lo: index.lookup(rests) }, t)
}

/// A ratio below `2^-negligible()` moves an angle of π/2 by less than `u / 1024`.
#[inline(always)]
fn negligible<L: Lanes>() -> i32 {
    precision::<L>() + 10
}

#[inline(always)]
fn atan_bound<L: Lanes, const UP: bool>(x: L) -> L {
    let (size, one) = (x.abs(), one::<L>());
    let steep = size.gt(one);
    let d = size.max_either(one).min_either(two_to(negligible::<L>()));
    angle(L::select(steep, one, size), d, steep, None).flip_sign(x).bound::<UP>(ATAN)
}

#[inline(always)]
pub fn atan<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    Bounds::new(atan_bound::<L, DOWN>(x.lo), atan_bound::<L, UP>(x.hi))
}

/// A bound on the angle of `(x, y)`, at most one of them infinite. The origin stands for the half of
/// the axis that makes this bound the least extreme.
#[inline(always)]
fn corner_bound<L: Lanes, const UP: bool>(y: L, x: L) -> L {
    // The angle on the negative axis is π whatever the sign of the zero.
    let (zero, y) = (L::zero(), y + L::zero());
    let (steep, mut behind) = (y.abs().gt(x.abs()), x.lt(zero));
    let (mut n, mut d) = (L::select(steep, x, y).abs(), L::select(steep, y, x).abs());
    let range = L::Float::MAX_EXPONENT / 3;
    let extreme = n.lt(two_to(-range)) | d.gt(two_to(range));
    let mut flat = extreme;
    if extreme.any() {
        core::hint::cold_path();
        let origin = d.eq(zero);
        behind = if UP { behind } else { behind | origin };
        let factor = L::select(d.gt(one()), two_to(-2 * range), two_to(2 * range));
        (n, d) = (L::select(extreme, n * factor, n), L::select(extreme, d * factor, d));
        let on_axis = extreme & (n * two_to(negligible::<L>())).le(d);
        (n, d) = (L::select(on_axis, zero, n), L::select(on_axis, one(), d));
        flat = on_axis & !steep & !behind & !origin;
    }
    let bound = angle(n, d, steep, Some(behind)).flip_sign(y).normal_bound::<UP>(ATAN);
    if !flat.any() {
        return bound;
    }
    // The angle is nearer to zero than the ratio, by less than one float.
    let ratio = y.div_rounded::<UP>(x);
    let inward = if UP { y.lt(zero) } else { y.gt(zero) };
    let shrunk = ratio.mul_rounded::<UP>(L::constant(1.0 - unit::<L>()));
    L::select(flat, L::select(inward, shrunk, ratio), bound)
}

#[inline(always)]
pub fn atan2<L: Lanes>(y: Bounds<L>, x: Bounds<L>) -> Bounds<L> {
    let zero = L::zero();
    let (above, left, right) = (y.lo.ge(zero), x.lo.lt(zero), x.hi.gt(zero));
    let reaches_above = above | y.hi.gt(zero);
    let lo = corner_bound::<L, DOWN>(
        L::select((above & right) | !(above | left), y.lo, y.hi),
        L::select(above, x.hi, x.lo),
    );
    let hi = corner_bound::<L, UP>(
        L::select((reaches_above & left) | !(reaches_above | right), y.lo, y.hi),
        L::select(reaches_above, x.lo, x.hi),
    );
    let pi = L::splat(Interval::<L::Float>::PI.hi);
    let cut = !above & y.hi.ge(zero) & left;
    let only_origin = above & y.hi.le(zero) & !left & !right;
    Bounds::select(cut, Bounds::new(-pi, pi), Bounds::new(lo, hi))
        .empty_where(only_origin | x.lo.unordered(y.lo))
}
