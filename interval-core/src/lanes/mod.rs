//! A pack of floats with directed rounding: the only code that knows an instruction set.
//!
//! Algorithms are generic over [`Lanes`] and marked `#[inline(always)]`, as are their closures, so
//! that they compile with the features of the [`Lanes::vectorize`] call above them. Every
//! implementation returns the same values, but for the sign of a zero and the bits of a NaN; no
//! algorithm may let those change a bound.

#[macro_use]
mod one_lane;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[macro_use]
mod x86;

mod dispatch;
mod emulated;
mod portable;
#[cfg(target_arch = "nvptx64")]
pub(crate) mod ptx;
#[cfg(any(all(target_arch = "x86_64", target_feature = "sse2"), target_arch = "nvptx64"))]
mod refine;

pub use dispatch::{InstructionSet, Visitor};
pub(crate) use dispatch::{ScalarWork, Target};

use crate::Float;
use core::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Not, Sub};

/// The most lanes that any implementation has.
pub const MAX_WIDTH: usize = 16;
/// Rounding toward negative infinity, as the `UP` argument of a rounded operation.
pub const DOWN: bool = false;
/// Rounding toward positive infinity.
pub const UP: bool = true;

/// One truth value for each lane.
pub trait Mask:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// Bit `i` is lane `i`.
    fn bits(self) -> u32;

    /// Whether some lane is true.
    #[inline(always)]
    fn any(self) -> bool {
        self.bits() != 0
    }
}

impl Mask for bool {
    #[inline(always)]
    fn bits(self) -> u32 {
        self.into()
    }
}

/// A pack of floats. The operators round to nearest, and are never fused.
pub trait Lanes:
    Copy
    + 'static
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
    /// The type of one lane.
    type Float: Float;
    /// The result of a comparison.
    type Mask: Mask;
    /// One lane on the same hardware, for work that is done lane by lane.
    type Single: Lanes<Float = Self::Float, Mask = bool, Single = Self::Single>;
    /// The number of lanes. A pack is laid out as `[Self::Float; Self::WIDTH]`.
    const WIDTH: usize;

    /// Runs `work` compiled for this instruction set.
    fn vectorize<R>(work: impl FnOnce() -> R) -> R;

    /// `value` in every lane.
    fn splat(value: Self::Float) -> Self;
    /// The first [`Self::WIDTH`] values.
    fn load(values: &[Self::Float]) -> Self;
    /// Overwrites the first [`Self::WIDTH`] values.
    fn store(self, values: &mut [Self::Float]);
    /// The even and the odd lanes of `self` followed by `next`.
    fn deinterleave(self, next: Self) -> (Self, Self);
    /// The inverse of [`Self::deinterleave`].
    fn interleave(self, odd: Self) -> (Self, Self);
    /// `table[i % N]`, where `i` is the encoding of the lane and `N` is a power of two.
    #[inline(always)]
    fn lookup<const N: usize>(self, table: &'static [Self::Float; N]) -> Self {
        self.map(
            #[inline(always)]
            |index| Lanes::splat(table[index.lane(0).encoding() as usize % N]),
        )
    }

    /// `self * factor + addend`, rounded once to nearest.
    fn mul_add(self, factor: Self, addend: Self) -> Self;
    /// The square root, rounded to nearest.
    fn sqrt(self) -> Self;
    /// The greatest integer not above `self`.
    fn floor(self) -> Self;
    /// The least integer not below `self`.
    fn ceil(self) -> Self;
    /// The integer part.
    fn trunc(self) -> Self;
    /// The nearest integer, the even one at a tie.
    fn round_ties_even(self) -> Self;

    /// `self < other`; false for a NaN, like every comparison.
    fn lt(self, other: Self) -> Self::Mask;
    /// `self <= other`.
    fn le(self, other: Self) -> Self::Mask;
    /// `self == other`.
    fn eq(self, other: Self) -> Self::Mask;
    /// Whether either is a NaN.
    fn unordered(self, other: Self) -> Self::Mask;
    /// Whether the sign bit is set.
    fn sign_bit(self) -> Self::Mask;
    /// `yes` where `mask` is true, else `no`.
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self;

    /// Bitwise and of the encodings.
    fn and(self, other: Self) -> Self;
    /// Bitwise or of the encodings.
    fn or(self, other: Self) -> Self;
    /// Bitwise exclusive or of the encodings.
    fn xor(self, other: Self) -> Self;
    /// Wrapping sum of the encodings.
    fn bits_add(self, other: Self) -> Self;
    /// Wrapping difference of the encodings.
    fn bits_sub(self, other: Self) -> Self;
    /// The encoding shifted left.
    fn bits_shl(self, count: u32) -> Self;
    /// The encoding shifted right, with zeros shifted in.
    fn bits_shr(self, count: u32) -> Self;

    /// `self + other`, rounded up or down.
    #[inline(always)]
    fn add_rounded<const UP: bool>(self, other: Self) -> Self {
        emulated::add::<Self, UP>(self, other)
    }
    /// `self * other`, rounded up or down.
    #[inline(always)]
    fn mul_rounded<const UP: bool>(self, other: Self) -> Self {
        emulated::mul::<Self, UP>(self, other)
    }
    /// `self / other`, rounded up or down.
    #[inline(always)]
    fn div_rounded<const UP: bool>(self, other: Self) -> Self {
        emulated::div::<Self, UP>(self, other)
    }
    /// The square root, rounded up or down.
    #[inline(always)]
    fn sqrt_rounded<const UP: bool>(self) -> Self {
        emulated::sqrt::<Self, UP>(self)
    }
    /// `self * factor + addend`, rounded once, up or down. Thirty instructions where emulated.
    #[inline(always)]
    fn mul_add_rounded<const UP: bool>(self, factor: Self, addend: Self) -> Self {
        emulated::mul_add::<Self, UP>(self, factor, addend)
    }
    /// `x.lo + y.lo` rounded down and `x.hi + y.hi` rounded up, which can share their instructions.
    #[inline(always)]
    fn add_outward(x: Bounds<Self>, y: Bounds<Self>) -> Bounds<Self> {
        Bounds::new(x.lo.add_rounded::<DOWN>(y.lo), x.hi.add_rounded::<UP>(y.hi))
    }
    /// The same for differences.
    #[inline(always)]
    fn sub_outward(x: Bounds<Self>, y: Bounds<Self>) -> Bounds<Self> {
        Bounds::new(x.lo.sub_rounded::<DOWN>(y.lo), x.hi.sub_rounded::<UP>(y.hi))
    }
    /// The same for products.
    #[inline(always)]
    fn mul_outward(x: Bounds<Self>, y: Bounds<Self>) -> Bounds<Self> {
        Bounds::new(x.lo.mul_rounded::<DOWN>(y.lo), x.hi.mul_rounded::<UP>(y.hi))
    }
    /// The same for quotients.
    #[inline(always)]
    fn div_outward(x: Bounds<Self>, y: Bounds<Self>) -> Bounds<Self> {
        Bounds::new(x.lo.div_rounded::<DOWN>(y.lo), x.hi.div_rounded::<UP>(y.hi))
    }
    /// The same for square roots.
    #[inline(always)]
    fn sqrt_outward(x: Bounds<Self>) -> Bounds<Self> {
        Bounds::new(x.lo.sqrt_rounded::<DOWN>(), x.hi.sqrt_rounded::<UP>())
    }
    /// `self - other`, rounded up or down.
    #[inline(always)]
    fn sub_rounded<const UP: bool>(self, other: Self) -> Self {
        self.add_rounded::<UP>(-other)
    }

    /// `yes` where `self <= other`, else `no`. For one x86 lane, a comparison that two selections share
    /// would compile to a branch, which signs make unpredictable.
    #[inline(always)]
    fn select_le(self, other: Self, yes: Bounds<Self>, no: Bounds<Self>) -> Bounds<Self> {
        Bounds::select(self.le(other), yes, no)
    }

    /// The smaller value; `self` if either is a NaN.
    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self::select(other.lt(self), other, self)
    }
    /// The larger value; `self` if either is a NaN.
    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self::select(self.lt(other), other, self)
    }
    /// The smaller value; either operand if one is a NaN. Shorter than [`Self::min`] on a GPU.
    #[inline(always)]
    fn min_either(self, other: Self) -> Self {
        self.min(other)
    }
    /// The larger value; either operand if one is a NaN.
    #[inline(always)]
    fn max_either(self, other: Self) -> Self {
        self.max(other)
    }

    /// The float nearest to `value`, in every lane.
    #[inline(always)]
    fn constant(value: f64) -> Self {
        Self::splat(Float::nearest(value))
    }
    /// The encoding `bits` in every lane.
    #[inline(always)]
    fn from_bits(bits: u64) -> Self {
        Self::splat(Float::from_encoding(bits))
    }
    /// Zero in every lane.
    #[inline(always)]
    fn zero() -> Self {
        Self::constant(0.0)
    }
    /// Positive infinity in every lane.
    #[inline(always)]
    fn infinity() -> Self {
        Self::constant(f64::INFINITY)
    }
    /// `self > other`.
    #[inline(always)]
    fn gt(self, other: Self) -> Self::Mask {
        other.lt(self)
    }
    /// `self >= other`.
    #[inline(always)]
    fn ge(self, other: Self) -> Self::Mask {
        other.le(self)
    }
    /// Whether `self` is a NaN.
    #[inline(always)]
    fn is_nan(self) -> Self::Mask {
        self.unordered(self)
    }
    /// The absolute value.
    #[inline(always)]
    fn abs(self) -> Self {
        self.and(Self::from_bits(u64::MAX >> (65 - Self::Float::BITS)))
    }
    /// `self`, negated where the sign bit of `sign` is set.
    #[inline(always)]
    fn flip_sign(self, sign: Self) -> Self {
        self.xor(sign.and(Self::constant(-0.0)))
    }

    /// The value of lane `index`.
    #[inline(always)]
    fn lane(self, index: usize) -> Self::Float {
        let mut values = [Self::Float::ZERO; MAX_WIDTH];
        self.store(&mut values);
        values[index]
    }
    /// `function` of each lane in turn.
    #[inline(always)]
    fn map(self, function: impl Fn(Self::Single) -> Self::Single) -> Self {
        let mut values = [Self::Float::ZERO; MAX_WIDTH];
        self.store(&mut values);
        for value in &mut values[..Self::WIDTH] {
            *value = function(Lanes::splat(*value)).lane(0);
        }
        Self::load(&values)
    }
    /// `self`, with `replacement(i)` in each lane `i` of `mask`: the way into a cold path.
    #[inline(always)]
    fn patch(self, mask: Self::Mask, mut replacement: impl FnMut(usize) -> Self::Float) -> Self {
        if !mask.any() {
            return self;
        }
        core::hint::cold_path();
        if Self::WIDTH == 1 {
            return Self::splat(replacement(0));
        }
        let mut values = [Self::Float::ZERO; MAX_WIDTH];
        self.store(&mut values);
        let mut pending = mask.bits();
        while pending != 0 {
            let index = pending.trailing_zeros() as usize;
            values[index] = replacement(index);
            pending &= pending - 1;
        }
        Self::load(&values)
    }
}

/// One interval in each lane, both bounds NaN where it is empty.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Bounds<L> {
    /// The lower bounds, never `+∞`.
    pub lo: L,
    /// The upper bounds, never `-∞`.
    pub hi: L,
}

impl<L: Lanes> Bounds<L> {
    /// The intervals from `lo` to `hi`.
    #[inline(always)]
    pub fn new(lo: L, hi: L) -> Self {
        Self { lo, hi }
    }
    /// The intervals that hold only `value`.
    #[inline(always)]
    pub fn point(value: L) -> Self {
        Self::new(value, value)
    }
    /// `interval` in every lane.
    #[inline(always)]
    pub fn splat(interval: crate::Interval<L::Float>) -> Self {
        Self::new(L::splat(interval.lo), L::splat(interval.hi))
    }
    /// The empty set in every lane.
    #[inline(always)]
    pub fn empty() -> Self {
        Self::point(L::splat(Float::NAN))
    }
    /// The real line in every lane.
    #[inline(always)]
    pub fn entire() -> Self {
        Self::new(-L::infinity(), L::infinity())
    }
    /// Which lanes are empty.
    #[inline(always)]
    pub fn is_empty(self) -> L::Mask {
        self.lo.is_nan()
    }
    /// Which lanes contain `value`.
    #[inline(always)]
    pub fn contains(self, value: L) -> L::Mask {
        self.lo.le(value) & self.hi.ge(value)
    }
    /// `yes` where `mask` is true, else `no`.
    #[inline(always)]
    pub fn select(mask: L::Mask, yes: Self, no: Self) -> Self {
        Self::new(L::select(mask, yes.lo, no.lo), L::select(mask, yes.hi, no.hi))
    }
    /// `self`, emptied where `mask` is true.
    #[inline(always)]
    pub fn empty_where(self, mask: L::Mask) -> Self {
        Self::select(mask, Self::empty(), self)
    }
}
