//! Numbers held as the sum of two floats, and the way from one to a bound.

use super::bits::exponent_field;
use super::margin::Margin;
use crate::Float;
use crate::lanes::Lanes;

/// `hi + lo`, where `lo` is at most a few percent of `hi`.
#[derive(Clone, Copy)]
pub struct Pair<L> {
    /// The leading part.
    pub hi: L,
    /// The correction.
    pub lo: L,
}

impl<L: Lanes> Pair<L> {
    /// `value` itself. Adding `-0` changes nothing, so the compiler drops it.
    #[inline(always)]
    pub fn exact(value: L) -> Self {
        Self { hi: value, lo: L::constant(-0.0) }
    }

    /// `a + b` exactly.
    #[inline(always)]
    pub fn sum(a: L, b: L) -> Self {
        let hi = a + b;
        let from_b = hi - a;
        Self { hi, lo: (a - (hi - from_b)) + (b - from_b) }
    }

    /// `a + b` exactly, if `a` is a multiple of the last place of `b`, as when `|a| >= |b|`.
    #[inline(always)]
    pub fn ordered_sum(a: L, b: L) -> Self {
        let hi = a + b;
        Self { hi, lo: (a - hi) + b }
    }

    /// `a * b` exactly, unless it underflows.
    #[inline(always)]
    pub fn product(a: L, b: L) -> Self {
        let hi = a * b;
        Self { hi, lo: a.mul_add(b, -hi) }
    }

    /// `a * b + c` within `u²`, if `c - hi` is exact: when `c` is zero, or within a factor of two of
    /// the result.
    #[inline(always)]
    pub fn mul_add(a: L, b: L, c: L) -> Self {
        let hi = a.mul_add(b, c);
        Self { hi, lo: a.mul_add(b, c - hi) }
    }

    /// `self` times a float.
    #[inline(always)]
    pub fn scaled(self, factor: L) -> Self {
        let product = Self::product(self.hi, factor);
        Self { hi: product.hi, lo: self.lo.mul_add(factor, product.lo) }
    }

    /// `self` times the sum of two `parts`, the second within a rounding error of the first.
    #[inline(always)]
    pub fn times(self, parts: [L::Float; 2]) -> Self {
        let (factor, product) = (L::splat(parts[0]), Self::product(self.hi, L::splat(parts[0])));
        let small = self.hi.mul_add(L::splat(parts[1]), product.lo);
        Self { hi: product.hi, lo: self.lo.mul_add(factor, small) }
    }

    /// `x` times the sum of two `parts`.
    #[inline(always)]
    pub fn multiple(x: L, parts: [L::Float; 2]) -> Self {
        Self { hi: L::splat(parts[0]), lo: L::splat(parts[1]) }.scaled(x)
    }

    /// `self / divisor`. Only the correction feels the roundings, six of them.
    #[inline(always)]
    pub fn over(self, divisor: Self) -> Self {
        let inverse = L::constant(1.0) / (divisor.hi + divisor.lo);
        let hi = self.hi * inverse;
        let rest = (-hi).mul_add(divisor.lo, (-hi).mul_add(divisor.hi, self.hi) + self.lo);
        Self { hi, lo: rest * inverse }
    }

    /// The square root, whose correction is at most `1.5 u` and is found within 1/64 of itself.
    #[inline(always)]
    pub fn sqrt(self) -> Self {
        let hi = (self.hi + self.lo).sqrt();
        let rest = (-hi).mul_add(hi, self.hi) + self.lo;
        Self { hi, lo: rest * half_inverse(hi) }
    }

    /// `self`, negated where the sign bit of `sign` is set.
    #[inline(always)]
    pub fn flip_sign(self, sign: L) -> Self {
        Self { hi: self.hi.flip_sign(sign), lo: self.lo.flip_sign(sign) }
    }

    /// `yes` where `mask` is true, else `no`.
    #[inline(always)]
    pub fn select(mask: L::Mask, yes: Self, no: Self) -> Self {
        Self { hi: L::select(mask, yes.hi, no.hi), lo: L::select(mask, yes.lo, no.lo) }
    }

    /// The error that `margin` allows. It is rounded up, so that it also covers a correction that
    /// was lost to underflow.
    #[inline(always)]
    pub fn error(self, margin: Margin) -> L {
        self.hi.abs().mul_rounded::<true>(margin.get())
    }

    /// A bound on every number within `error` of `self`.
    #[inline(always)]
    pub fn widen<const UP: bool>(self, error: L) -> L {
        self.hi.add_rounded::<UP>(if UP { self.lo + error } else { self.lo - error })
    }

    /// A bound on every number within `margin` of `self`.
    #[inline(always)]
    pub fn bound<const UP: bool>(self, margin: Margin) -> L {
        self.widen::<UP>(self.error(margin))
    }

    /// [`Self::bound`] for a number that is zero or far from underflow.
    #[inline(always)]
    pub fn normal_bound<const UP: bool>(self, margin: Margin) -> L {
        let margin: L = Margin(if UP { margin.0 } else { -margin.0 }).get();
        self.hi.add_rounded::<UP>(self.hi.abs().mul_add(margin, self.lo))
    }
}

/// `1 / 2x` within 1/64, and finite for zero. Negating the encoding of `x = 2^e (1 + f)` errs by
/// `f (1 - f) / 2`, and one Newton step squares that.
#[inline(always)]
pub fn half_inverse<L: Lanes>(x: L) -> L {
    let rough = exponent_field::<L>(2 * L::Float::MAX_EXPONENT - 1).bits_sub(x);
    rough * (-(x + x)).mul_add(rough, L::constant(2.0))
}
