//! Products. The forms with a condition on their operands return what `mul` returns.

use crate::lanes::{Bounds, DOWN, Lanes, Mask, UP};

/// Whether a lane of `result` holds a NaN from `0 * ∞`.
#[inline(always)]
fn met_zero_times_infinity<L: Lanes>(result: Bounds<L>, empty: L::Mask) -> bool {
    let nan = result.lo.unordered(result.hi);
    if !nan.any() {
        return false;
    }
    core::hint::cold_path();
    // In a pack, one empty row need not make its neighbours replace their NaNs.
    L::WIDTH == 1 || (nan & !empty).any()
}

#[inline(always)]
fn replace_nan<L: Lanes>(x: Bounds<L>, replacement: Bounds<L>) -> Bounds<L> {
    Bounds::new(
        L::select(x.lo.is_nan(), replacement.lo, x.lo),
        L::select(x.hi.is_nan(), replacement.hi, x.hi),
    )
}

/// The hull of `term(x.lo, ..)` and `term(x.hi, ..)`, where `term(t, u, v)` bounds `t * u` below
/// and `t * v` above, and is `at_zero` for a zero product.
///
/// | bound of `x`               | least product | greatest product |
/// |----------------------------|---------------|------------------|
/// | `x.lo >= 0`, or `x.hi > 0` | with `y.lo`   | with `y.hi`      |
/// | otherwise                  | with `y.hi`   | with `y.lo`      |
///
/// With the zeros split this way, a product `0 * ∞` is never the only extreme unless the other is
/// a NaN too, so it does not matter whether `min_either` drops it.
#[inline(always)]
fn product<L: Lanes>(
    x: Bounds<L>,
    y: Bounds<L>,
    at_zero: Bounds<L>,
    empty: L::Mask,
    term: impl Fn(L, Bounds<L>) -> Bounds<L>,
) -> Bounds<L> {
    let swapped = Bounds::new(y.hi, y.lo);
    let p = term(x.lo, L::zero().select_le(x.lo, y, swapped));
    let q = term(x.hi, x.hi.select_le(L::zero(), swapped, y));
    let result = Bounds::new(p.lo.min_either(q.lo), p.hi.max_either(q.hi));
    if !met_zero_times_infinity(result, empty) {
        return result;
    }
    core::hint::cold_path();
    let (p, q) = (replace_nan(p, at_zero), replace_nan(q, at_zero));
    Bounds::new(p.lo.min_either(q.lo), p.hi.max_either(q.hi)).empty_where(empty)
}

#[inline(always)]
pub fn mul<L: Lanes>(x: Bounds<L>, y: Bounds<L>) -> Bounds<L> {
    product(
        x,
        y,
        Bounds::point(L::zero()),
        x.lo.unordered(y.lo),
        #[inline(always)]
        |t, y| mul_bounds(Bounds::point(t), y),
    )
}

#[inline(always)]
pub fn mul_add<L: Lanes>(x: Bounds<L>, y: Bounds<L>, z: Bounds<L>) -> Bounds<L> {
    // `∞ - ∞` arises only where the bound of `z` is infinite, and then that is the answer too.
    product(
        x,
        y,
        z,
        x.lo.unordered(y.lo) | z.is_empty(),
        #[inline(always)]
        |t, y| {
            Bounds::new(t.mul_add_rounded::<DOWN>(y.lo, z.lo), t.mul_add_rounded::<UP>(y.hi, z.hi))
        },
    )
}

/// Lower bound times lower, upper times upper: `mul` for a point `y > 0`, and for `x >= 0` with a
/// bounded `y > 0`.
#[inline(always)]
pub fn mul_bounds<L: Lanes>(x: Bounds<L>, y: Bounds<L>) -> Bounds<L> {
    L::mul_outward(x, y)
}

/// `mul` for a bounded `y > 0`.
#[inline(always)]
pub fn scale<L: Lanes>(x: Bounds<L>, y: Bounds<L>) -> Bounds<L> {
    let lo = L::select(x.lo.ge(L::zero()), y.lo, y.hi);
    let hi = L::select(x.hi.gt(L::zero()), y.hi, y.lo);
    mul_bounds(x, Bounds::new(lo, hi))
}

#[inline(always)]
fn zero_for_nan<L: Lanes>(result: Bounds<L>, empty: L::Mask) -> Bounds<L> {
    if !met_zero_times_infinity(result, empty) {
        return result;
    }
    core::hint::cold_path();
    replace_nan(result, Bounds::point(L::zero())).empty_where(empty)
}

/// `mul` for `y >= 0`.
#[inline(always)]
pub fn mul_by_non_negative<L: Lanes>(x: Bounds<L>, y: Bounds<L>) -> Bounds<L> {
    zero_for_nan(scale(x, y), x.lo.unordered(y.lo))
}

/// `mul` for `x >= 0` and `y >= 0`.
#[inline(always)]
pub fn mul_non_negatives<L: Lanes>(x: Bounds<L>, y: Bounds<L>) -> Bounds<L> {
    zero_for_nan(mul_bounds(x, y), x.lo.unordered(y.lo))
}

/// `mul(x, x)`, which is wider than `sqr(x)` around zero.
#[inline(always)]
pub fn mul_self<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    // `near` is negative around zero, where the least product is that of the two bounds.
    let (near, far) = (x.lo.max_either(-x.hi), x.hi.max_either(-x.lo));
    mul_bounds(Bounds::new(near, far), Bounds::new(L::select(near.ge(L::zero()), near, far), far))
}
