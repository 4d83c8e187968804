//! Sines, cosines and tangents, from `x = kπ/16 + r` and a table of `sin(kπ/16)`.
//!
//! `k` and the sign of `r` place each end of an interval exactly among the extrema and the poles.

use super::bits::*;
use super::pair::Pair;
use super::{far_angle, margin};
use crate::lanes::{Bounds, DOWN, Lanes, Mask, ScalarWork, UP};
use crate::{Decorated, Float, Interval};
use core::f64::consts::FRAC_1_PI;

/// Steps of π/16 by which the sine leads itself, and by which the cosine leads it.
const SINE: i32 = 0;
const COSINE: i32 = 8;

/// The largest angle that three parts of π reduce accurately.
#[inline(always)]
pub fn near_limit<L: Lanes>() -> L {
    two_to(if L::Float::BITS == 32 { 14 } else { 36 })
}

/// `kπ/16 + r`, with `|r| <= 0.0984`.
#[derive(Clone, Copy)]
pub struct Angle<L> {
    pub k: L,
    pub r: Pair<L>,
}

/// `sin r = r + sine` and `cos r = 1 + cosine`.
#[derive(Clone, Copy)]
pub struct Rotation<L> {
    r: L,
    sine: L,
    cosine: L,
}

impl<L: Lanes> Rotation<L> {
    #[inline(always)]
    pub fn new(r: Pair<L>) -> Self {
        let square = r.hi * r.hi;
        let sine = (square * r.hi).mul_add(polynomial(square, constants::<L>().sin_series), r.lo);
        Self { r: r.hi, sine, cosine: square * polynomial(square, constants::<L>().cos_series) }
    }

    /// `value cos r + slope sin r`.
    #[inline(always)]
    pub fn apply(self, value: Pair<L>, slope: Pair<L>) -> Pair<L> {
        let linear = Pair::mul_add(slope.hi, self.r, value.hi);
        let small = slope.hi.mul_add(self.sine, slope.lo.mul_add(self.r, linear.lo + value.lo));
        Pair { hi: linear.hi, lo: value.hi.mul_add(self.cosine, small) }
    }
}

/// The sine and the cosine of `jπ/16`, where `j` is the last four bits of `index`.
#[inline(always)]
pub fn tabled<L: Lanes>(index: L) -> (Pair<L>, Pair<L>) {
    let [sin_hi, sin_lo, cos_hi, cos_lo] = &constants::<L>().sin_table.0;
    (
        Pair { hi: index.lookup(sin_hi), lo: index.lookup(sin_lo) },
        Pair { hi: index.lookup(cos_hi), lo: index.lookup(cos_lo) },
    )
}

impl<L: Lanes> Angle<L> {
    /// For `|x| <= near_limit()`. The first product cancels exactly, and the second is split.
    #[inline(always)]
    pub fn near(x: L) -> Self {
        let [first, second, third] = constants::<L>().pi_parts;
        let k = x.mul_add(L::constant(16.0 * FRAC_1_PI), shifter(0)) - shifter(0);
        let rough = k.mul_add(L::constant(first.widen() / -16.0), x);
        let second = L::constant(second.widen() / -16.0);
        let hi = rough + k * second;
        let lo = k.mul_add(L::constant(third.widen() / -16.0), k.mul_add(second, rough - hi));
        Self { k, r: Pair { hi, lo } }
    }

    /// `self`, with the angle `x` up to whole turns in the lanes of `far`.
    #[inline(always)]
    fn patch(self, far: L::Mask, x: L) -> Self {
        let hi = self.r.hi.patch(
            far,
            #[inline(always)]
            |i| far_angle::reduce(x.lane(i)).0,
        );
        let lo = self.r.lo.patch(
            far,
            #[inline(always)]
            |i| far_angle::reduce(x.lane(i)).1,
        );
        let k = to_float(lo.and(L::from_bits(far_angle::STEP_BITS)), shifter(0));
        Self { k: L::select(far, k, self.k), r: Pair { hi, lo } }
    }

    /// `πx` up to whole turns.
    #[inline(always)]
    fn half_turns(x: L) -> Self {
        let x = (x * L::constant(0.5)).round_ties_even().mul_add(L::constant(-2.0), x);
        let k = x.mul_add(L::constant(16.0), shifter(0)) - shifter(0);
        let fraction = k.mul_add(L::constant(-1.0 / 16.0), x);
        // The correction is found on a larger scale, so that underflow rounds it only once.
        let [first, second, _] = constants::<L>().pi_parts;
        let (hi, lift) = (fraction * L::splat(first), two_to::<L>(precision::<L>()));
        let rest = (fraction * lift).mul_add(L::splat(first), hi * -lift);
        let lo = (fraction * lift).mul_add(L::splat(second), rest) * L::constant(unit::<L>());
        Self { k, r: Pair { hi, lo } }
    }

    /// The sine of the angle that is `phase` steps further.
    #[inline(always)]
    fn sin(self, phase: i32) -> Pair<L> {
        let index = self.k + shifter(phase);
        let (sin, cos) = tabled(index);
        Rotation::new(self.r).apply(sin, cos).flip_sign(index.bits_shl(L::Float::BITS - 5))
    }

    #[inline(always)]
    fn tan(self) -> Pair<L> {
        let ((sin, cos), rotation) = (tabled(self.k + shifter(0)), Rotation::new(self.r));
        rotation.apply(sin, cos).over(rotation.apply(cos, Pair { hi: -sin.hi, lo: -sin.lo }))
    }

    /// The number of the monotone stretch of that sine, under a [`shifter`]: even where it rises.
    #[inline(always)]
    fn stretch(self, phase: i32) -> L {
        let before = L::constant((f64::from(phase) - 0.5) / 16.0);
        let after = L::constant((f64::from(phase) + 0.5) / 16.0);
        let side = L::select(self.r.hi.lt(L::zero()), before, after);
        self.k.mul_add(L::constant(1.0 / 16.0), side) + shifter(0)
    }
}

/// The ends of an interval of angles, the right number of steps apart, or over a turn apart if the
/// interval is.
#[derive(Clone, Copy)]
struct Arc<L>(Angle<L>, Angle<L>);

/// More steps than a turn has.
const OVER_A_TURN: f64 = 40.0;

impl<L: Lanes> Arc<L> {
    /// Adds the whole turns that make the ends about `steps` apart.
    #[inline(always)]
    fn spanning(self, steps: L) -> Self {
        let Self(start, end) = self;
        let turns = ((start.k - end.k + steps) * L::constant(1.0 / 32.0)).round_ties_even();
        let arc = Self(start, Angle { k: turns.mul_add(L::constant(32.0), end.k), ..end });
        let (wide, zero) = (steps.ge(L::constant(OVER_A_TURN)), Pair::exact(L::zero()));
        Self(
            Angle { k: L::select(wide, L::zero(), arc.0.k), r: Pair::select(wide, zero, arc.0.r) },
            Angle {
                k: L::select(wide, L::constant(OVER_A_TURN), arc.1.k),
                r: Pair::select(wide, zero, arc.1.r),
            },
        )
    }

    #[inline(always)]
    fn radians(x: Bounds<L>) -> Self {
        let (start, end, limit) = (Angle::near(x.lo), Angle::near(x.hi), near_limit::<L>());
        if !(x.lo.lt(-limit) | x.hi.gt(limit)).any() {
            return Self(start, end);
        }
        core::hint::cold_path();
        let steps = (x.hi - x.lo) * L::constant(16.0 * FRAC_1_PI);
        let narrow = steps.lt(L::constant(OVER_A_TURN));
        let start = start.patch(narrow & x.lo.abs().gt(limit), x.lo);
        Self(start, end.patch(narrow & x.hi.abs().gt(limit), x.hi)).spanning(steps)
    }

    #[inline(always)]
    fn half_turns(x: Bounds<L>) -> Self {
        let steps = (x.hi - x.lo) * L::constant(16.0);
        Self(Angle::half_turns(x.lo), Angle::half_turns(x.hi)).spanning(steps)
    }

    /// The range of the sine that is `phase` steps further. `caps`, if given, also bound the error at
    /// each end, and vanish where the value is exact.
    #[inline(always)]
    fn sin(self, phase: i32, caps: Option<Bounds<L>>) -> Bounds<L> {
        let (start, end) = (self.0.sin(phase), self.1.sin(phase));
        let (mut first, mut last) = (start.error(margin::SIN), end.error(margin::SIN));
        if let Some(caps) = caps {
            (first, last) = (first.min_either(caps.lo), last.min_either(caps.hi));
        }
        let lo = start.widen::<DOWN>(first).min_either(end.widen::<DOWN>(last));
        let hi = start.widen::<UP>(first).max_either(end.widen::<UP>(last));

        let (one, stretch) = (one::<L>(), self.0.stretch(phase));
        let extrema = self.1.stretch(phase) - stretch;
        let falls = stretch.bits_shl(L::Float::BITS - 1).sign_bit();
        let (some, both) = (extrema.gt(L::zero()), extrema.gt(one));
        Bounds::new(
            L::select(both | (some & falls) | lo.lt(-one), -one, lo),
            L::select(both | (some & !falls) | hi.gt(one), one, hi),
        )
    }

    /// The range of the cosine over `x`. Where `|x|` is below the margin, the error is below `x²`.
    #[inline(always)]
    fn cos(self, x: Bounds<L>) -> Bounds<L> {
        self.sin(COSINE, Some(Bounds::new(x.lo.abs(), x.hi.abs())))
    }
}

#[inline(always)]
pub fn sin<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    Arc::radians(x).sin(SINE, None)
}

#[inline(always)]
pub fn cos<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    Arc::radians(x).cos(x)
}

#[inline(always)]
pub fn tan<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    let Arc(start, end) = Arc::radians(x);
    let (lo, hi) = (start.tan().bound::<DOWN>(margin::TAN), end.tan().bound::<UP>(margin::TAN));
    Bounds::select(start.stretch(SINE).lt(end.stretch(SINE)), Bounds::entire(), Bounds::new(lo, hi))
}

/// At least the smaller of 1/8 and the distance to an axis. That bounds the error of a sine or a
/// cosine where `r` is exact on the axes.
#[inline(always)]
fn off_axis<L: Lanes>(angle: Angle<L>) -> L {
    let eighths = angle.k * L::constant(1.0 / 8.0);
    (eighths - eighths.round_ties_even()).abs() + angle.r.hi.abs()
}

#[inline(always)]
fn sin_of_half_turns<L: Lanes>(x: Bounds<L>, phase: i32) -> Bounds<L> {
    let arc = Arc::half_turns(x);
    arc.sin(phase, Some(Bounds::new(off_axis(arc.0), off_axis(arc.1))))
}

#[inline(always)]
pub fn sinpi<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    sin_of_half_turns(x, SINE)
}

#[inline(always)]
pub fn cospi<L: Lanes>(x: Bounds<L>) -> Bounds<L> {
    sin_of_half_turns(x, COSINE)
}

struct SinCos;

impl<T: Float> ScalarWork<T> for SinCos {
    type Output = (Interval<T>, Interval<T>);

    #[inline(always)]
    fn run<L: Lanes<Float = T>>([x, ..]: [Bounds<L>; 3], _: i32) -> Self::Output {
        let arc = Arc::radians(x);
        (Interval::from_lane(arc.sin(SINE, None)), Interval::from_lane(arc.cos(x)))
    }
}

impl<T: Float> Interval<T> {
    /// [`Self::sin`] and [`Self::cos`], which share most of their work.
    ///
    /// ```
    /// use interval_core::Interval;
    ///
    /// let x = Interval::new(1.0, 2.0)?;
    /// assert_eq!(x.sin_cos(), (x.sin(), x.cos()));
    /// # Ok::<(), interval_core::BoundsError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn sin_cos(self) -> (Self, Self) {
        T::run_scalar::<SinCos>([self; 3], 0)
    }
}

impl<T: Float> Decorated<T> {
    /// [`Self::sin`] and [`Self::cos`], which share most of their work.
    #[inline]
    #[must_use]
    pub fn sin_cos(self) -> (Self, Self) {
        let (sin, cos) = self.interval.sin_cos();
        (Self::with_decoration(sin, self.decoration), Self::with_decoration(cos, self.decoration))
    }
}
