//! Intervals that also record whether their computation was defined and continuous.

use crate::operation::{self, DomainOf, Operation};
use crate::{Float, Interval, Real};
use core::fmt::{self, Debug, Formatter};
use core::hash::{Hash, Hasher};

/// What is known about the function that produced an interval, from worst to best. The values are
/// those of the IEEE 1788 interchange encoding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Decoration {
    /// Ill-formed: not an interval.
    #[default]
    Ill = 0,
    /// Trivial: nothing is known.
    Trv = 4,
    /// Defined on the whole input.
    Def = 8,
    /// Defined and continuous on the input.
    Dac = 12,
    /// Common: continuous at every point of the input, and everything was bounded.
    Com = 16,
}

impl Decoration {
    /// The best decoration whose value is at most `level`.
    #[doc(hidden)]
    #[inline(always)]
    pub fn from_level(level: u8) -> Self {
        match level / 4 {
            0 => Self::Ill,
            1 => Self::Trv,
            2 => Self::Def,
            3 => Self::Dac,
            _ => Self::Com,
        }
    }
}

/// An interval with a [`Decoration`]. `==` compares both; [`Self::same_set`] only the intervals.
///
/// ```
/// use interval_core::{Decorated, Decoration, Interval};
///
/// let x = Decorated::new(Interval::new(-1.0, 4.0)?);
/// assert_eq!(x.sqr().decoration(), Decoration::Com);
/// assert_eq!(x.sqrt().decoration(), Decoration::Trv);
/// # Ok::<(), interval_core::BoundsError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Decorated<T = f64> {
    pub(crate) interval: Interval<T>,
    pub(crate) decoration: Decoration,
}

impl<T: Float> Decorated<T> {
    /// Not an interval: the result of an invalid construction, and of everything computed from it.
    pub const NAI: Self = Self { interval: Interval::EMPTY, decoration: Decoration::Ill };
    /// The empty set, decorated `trv`.
    pub const EMPTY: Self = Self { interval: Interval::EMPTY, decoration: Decoration::Trv };
    /// The real line, decorated `dac`.
    pub const ENTIRE: Self = Self { interval: Interval::ENTIRE, decoration: Decoration::Dac };
    /// The interval that holds only zero, decorated `com`.
    pub const ZERO: Self = Self { interval: Interval::ZERO, decoration: Decoration::Com };

    /// `interval` with the best decoration that it can carry.
    #[inline]
    pub fn new(interval: Interval<T>) -> Self {
        Self::with_decoration(interval, Decoration::Com)
    }

    /// The numbers from `lo` to `hi`, or [`Self::NAI`] where [`Interval::new`] fails.
    #[inline]
    pub fn from_bounds(lo: T, hi: T) -> Self {
        Interval::new(lo, hi).map_or(Self::NAI, Self::new)
    }

    /// `interval` with `decoration`, lowered to `dac` if it is unbounded and to `trv` if it is
    /// empty. `ill` gives [`Self::NAI`].
    #[inline]
    pub fn with_decoration(interval: Interval<T>, decoration: Decoration) -> Self {
        let best = match (interval.is_common(), interval.is_empty()) {
            (true, _) => Decoration::Com,
            (_, false) => Decoration::Dac,
            (_, true) => Decoration::Trv,
        };
        match decoration {
            Decoration::Ill => Self::NAI,
            _ => Self { interval, decoration: decoration.min(best) },
        }
    }

    /// The bare interval; empty for [`Self::NAI`].
    #[inline]
    pub fn interval(self) -> Interval<T> {
        self.interval
    }

    /// The decoration.
    #[inline]
    pub fn decoration(self) -> Decoration {
        self.decoration
    }

    /// Whether this is [`Self::NAI`].
    #[inline]
    pub fn is_nai(self) -> bool {
        self.decoration == Decoration::Ill
    }
}

impl<T: Float> From<Interval<T>> for Decorated<T> {
    #[inline]
    fn from(interval: Interval<T>) -> Self {
        Self::new(interval)
    }
}

impl<T: Float> PartialEq for Decorated<T> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.interval == other.interval && self.decoration == other.decoration
    }
}

impl<T: Float> Eq for Decorated<T> {}

impl<T: Float> Hash for Decorated<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.interval, self.decoration).hash(state);
    }
}

impl<T: Debug> Debug for Decorated<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{:?}_{}", self.interval, self.decoration)
    }
}

/// Zero.
impl<T: Float> Default for Decorated<T> {
    fn default() -> Self {
        Self::ZERO
    }
}

impl<T: Float> Real<T> for Decorated<T> {
    #[inline(always)]
    fn apply<O: Operation>([x, y, z]: [Self; 3], n: i32) -> Self {
        let result = operation::scalar::<O, T>([x.interval, y.interval, z.interval], n);
        let earned = if O::OP.is_total() {
            Decoration::Com
        } else {
            let level = operation::scalar::<DomainOf<O>, T>([x.interval, y.interval, result], n);
            Decoration::from_level(level.lo.widen() as u8)
        };
        Self::with_decoration(result, earned.min(x.decoration).min(y.decoration).min(z.decoration))
    }
}
