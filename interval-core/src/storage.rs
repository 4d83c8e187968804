//! The forms in which a batch keeps its rows, and the intervals that they stand for.

use crate::{Decoration, Float, Interval};

/// How one row of a column is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Format {
    Interval64,
    Interval32,
    Point64,
    Point32,
    F16,
    Bf16,
    Decoration,
}

impl Format {
    /// The bytes in one row.
    pub const fn size(self) -> usize {
        match self {
            Self::Interval64 => 16,
            Self::Interval32 | Self::Point64 => 8,
            Self::Point32 | Self::F16 | Self::Bf16 => 4,
            Self::Decoration => 1,
        }
    }
}

/// A row that can be read as an interval.
pub trait Load: Copy {
    /// The tightest interval that contains it.
    fn load<T: Float>(self) -> Interval<T>;
}

/// A row that an interval can be written to.
pub trait Store: Load {
    /// The tightest row that contains `interval`.
    fn store<T: Float>(interval: Interval<T>) -> Self;
}

impl<U: Float> Load for Interval<U> {
    #[inline(always)]
    fn load<T: Float>(self) -> Interval<T> {
        if T::BITS < U::BITS {
            return self.cast();
        }
        Interval { lo: T::nearest(self.lo.widen()), hi: T::nearest(self.hi.widen()) }
    }
}

impl<U: Float> Store for Interval<U> {
    #[inline(always)]
    fn store<T: Float>(interval: Interval<T>) -> Self {
        interval.load()
    }
}

impl<U: Float> Load for U {
    #[inline(always)]
    fn load<T: Float>(self) -> Interval<T> {
        Interval::point(self).load()
    }
}

/// In a program, a decoration is the point at its value.
impl Load for Decoration {
    #[inline(always)]
    fn load<T: Float>(self) -> Interval<T> {
        let level = T::nearest(f64::from(self as u8));
        Interval { lo: level, hi: level }
    }
}

impl Store for Decoration {
    #[inline(always)]
    fn store<T: Float>(level: Interval<T>) -> Self {
        // The sum is exact and has the level in its last bits. Unlike a cast, it vectorises.
        let shifted = level.lo + T::power_of_two(T::PRECISION as i32 - 1);
        Self::from_level(shifted.encoding() as u8)
    }
}

/// Two 16-bit bounds, the lower one first. `BRAIN` selects bfloat16 over IEEE binary16.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(4))]
pub struct Halves<const BRAIN: bool>(pub [u16; 2]);

impl<const BRAIN: bool> Load for Halves<BRAIN> {
    #[inline(always)]
    fn load<T: Float>(self) -> Interval<T> {
        let [lo, hi] = self.0;
        let widen = |bits| if BRAIN { widen_bf16(bits) } else { widen_f16(bits) };
        Interval { lo: widen(lo), hi: widen(hi) }.load()
    }
}

impl<const BRAIN: bool> Store for Halves<BRAIN> {
    #[inline(always)]
    fn store<T: Float>(interval: Interval<T>) -> Self {
        let Interval { lo, hi } = interval.load::<f32>();
        Self(if BRAIN {
            [narrow_bf16::<false>(lo), narrow_bf16::<true>(hi)]
        } else {
            [narrow_f16::<false>(lo), narrow_f16::<true>(hi)]
        })
    }
}

#[inline(always)]
fn widen_bf16(bits: u16) -> f32 {
    f32::from_bits(u32::from(bits) << 16)
}

/// Truncates the magnitude, or carries it to the next value where that is the way to round.
#[inline(always)]
fn narrow_bf16<const UP: bool>(value: f32) -> u16 {
    let bits = if value.is_nan() { f32::NAN } else { value }.to_bits();
    let carry = if value.is_sign_negative() != UP { 0xffff } else { 0 };
    ((bits + carry) >> 16) as u16
}

cfg_select! {
    target_arch = "nvptx64" => {
        use crate::lanes::ptx::{narrow_f16, widen_f16};
    }
    _ => {
        const SIGN: u32 = 1 << 31;
        /// The difference of the exponent biases, in the place of an `f32` exponent.
        const REBIAS: u32 = (127 - 15) << 23;
        const F16_MIN_NORMAL: f32 = 1.0 / 16384.0;
        const F16_MIN_SUBNORMAL: f32 = F16_MIN_NORMAL / 1024.0;
        const F16_INFINITY: u32 = 0x7c00;

        #[inline(always)]
        fn widen_f16(bits: u16) -> f32 {
            let (sign, magnitude) = (u32::from(bits) << 16 & SIGN, u32::from(bits) & 0x7fff);
            let widened = match magnitude {
                ..0x400 => (magnitude as f32 * F16_MIN_SUBNORMAL).to_bits(),
                0x400..F16_INFINITY => (magnitude << 13) + REBIAS,
                _ => (magnitude << 13) + 2 * REBIAS,
            };
            f32::from_bits(sign | widened)
        }

        #[inline(always)]
        fn narrow_f16<const UP: bool>(value: f32) -> u16 {
            let (size, away) = (value.abs(), value.is_sign_negative() != UP);
            let magnitude = if size < F16_MIN_NORMAL {
                // Adding one half rounds to a multiple of 2^-24, the subnormal step, and counts it.
                let rounded = size + 0.5;
                let nearest = rounded.to_bits() - 0.5f32.to_bits();
                nearest + u32::from(away & (rounded - 0.5 < size)) - u32::from(!away & (rounded - 0.5 > size))
            } else if size.is_nan() {
                F16_INFINITY | 0x200
            } else {
                // A bound is infinite only on the side where it rounds away from zero.
                let carried = size.to_bits() - REBIAS + if away { 0x1fff } else { 0 };
                (carried >> 13).min(F16_INFINITY - u32::from(!away))
            };
            ((value.to_bits() & SIGN) >> 16 | magnitude) as u16
        }
    }
}

/// Cell `index` of `count` that cover the bounded interval `whole`, each about `step >= 0` wide.
/// Neighbours compute their common edge alike, and edges never fall, so there is no gap.
#[inline(always)]
pub fn grid_cell<T: Float>(whole: Interval<T>, step: T, index: u32, count: u32) -> Interval<T> {
    let edge = |index: u32| {
        let edge = whole.lo + T::nearest(index.into()) * step;
        if index < count && edge < whole.hi { edge } else { whole.hi }
    };
    Interval { lo: edge(index), hi: edge(index + 1) }
}
