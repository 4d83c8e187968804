//! Comparisons. Intervals have no `<`: each method here says which question it answers.

use crate::{Float, Interval};
use core::cmp::Ordering::{Equal, Greater, Less};

/// How an interval `a` lies against an interval `b`: the sixteen states of IEEE 1788.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Overlap {
    /// Both are empty.
    BothEmpty,
    /// Only `a` is empty.
    FirstEmpty,
    /// Only `b` is empty.
    SecondEmpty,
    /// `a.sup < b.inf`.
    Before,
    /// `a.inf < a.sup = b.inf < b.sup`.
    Meets,
    /// `a.inf < b.inf < a.sup < b.sup`.
    Overlaps,
    /// `a.inf = b.inf` and `a.sup < b.sup`.
    Starts,
    /// `b.inf < a.inf` and `a.sup < b.sup`.
    ContainedBy,
    /// `b.inf < a.inf` and `a.sup = b.sup`.
    Finishes,
    /// `a.inf = b.inf` and `a.sup = b.sup`.
    Equals,
    /// `a.inf < b.inf` and `a.sup = b.sup`.
    FinishedBy,
    /// `a.inf < b.inf` and `b.sup < a.sup`.
    Contains,
    /// `a.inf = b.inf` and `b.sup < a.sup`.
    StartedBy,
    /// `b.inf < a.inf < b.sup < a.sup`.
    OverlappedBy,
    /// `b.inf < b.sup = a.inf < a.sup`.
    MetBy,
    /// `b.sup < a.inf`.
    After,
}

/// `a < b`, where an infinity is also below itself.
#[inline]
fn below<T: Float>(a: T, b: T) -> bool {
    a < b || (a == b && a.is_infinite())
}

/// Comparisons of the unknown numbers that two intervals stand for. *Certainly* is about every pair
/// of their points, so it holds if either is empty; *possibly* is about some pair, so it does not.
///
/// ```
/// use interval_core::interval;
///
/// let (a, b) = (interval!(1, 3), interval!(2, 4));
/// assert!(a.possibly_lt(b) && a.possibly_gt(b) && !a.certainly_lt(b));
/// assert!(a.certainly_lt(b + 2.0));
/// ```
///
/// ```compile_fail,E0369
/// let undecided = interval_core::interval!(1, 3) < interval_core::interval!(2, 4);
/// ```
impl<T: Float> Interval<T> {
    /// Whether some point of `self` is below some point of `other`.
    #[inline]
    pub fn possibly_lt(self, other: Self) -> bool {
        self.lo < other.hi
    }

    /// Whether some point of `self` is at or below some point of `other`.
    #[inline]
    pub fn possibly_le(self, other: Self) -> bool {
        self.lo <= other.hi
    }

    /// Whether some point of `self` is above some point of `other`.
    #[inline]
    pub fn possibly_gt(self, other: Self) -> bool {
        other.possibly_lt(self)
    }

    /// Whether some point of `self` is at or above some point of `other`.
    #[inline]
    pub fn possibly_ge(self, other: Self) -> bool {
        other.possibly_le(self)
    }

    /// Whether they share a point.
    #[inline]
    pub fn possibly_eq(self, other: Self) -> bool {
        self.possibly_le(other) && self.possibly_ge(other)
    }

    /// Whether every point of `self` is below every point of `other`.
    #[inline]
    pub fn certainly_lt(self, other: Self) -> bool {
        !self.possibly_ge(other)
    }

    /// Whether every point of `self` is at or below every point of `other`.
    #[inline]
    pub fn certainly_le(self, other: Self) -> bool {
        !self.possibly_gt(other)
    }

    /// Whether every point of `self` is above every point of `other`.
    #[inline]
    pub fn certainly_gt(self, other: Self) -> bool {
        !self.possibly_le(other)
    }

    /// Whether every point of `self` is at or above every point of `other`.
    #[inline]
    pub fn certainly_ge(self, other: Self) -> bool {
        !self.possibly_lt(other)
    }

    /// Whether every point of `self` equals every point of `other`.
    #[inline]
    pub fn certainly_eq(self, other: Self) -> bool {
        self.certainly_le(other) && self.certainly_ge(other)
    }
}

/// Comparisons of intervals as sets.
impl<T: Float> Interval<T> {
    /// Whether they share no point.
    #[inline]
    pub fn disjoint(self, other: Self) -> bool {
        !self.possibly_eq(other)
    }

    /// Whether every point of `self` is in the interior of `other`.
    #[inline]
    pub fn interior(self, other: Self) -> bool {
        self.is_empty() || (below(other.lo, self.lo) && below(self.hi, other.hi))
    }

    /// Whether each bound is at or below the same bound of `other`, or both are empty. This says
    /// nothing about the order of two points of theirs.
    #[inline]
    pub fn bounds_le(self, other: Self) -> bool {
        (self.lo <= other.lo && self.hi <= other.hi) || (self.is_empty() && other.is_empty())
    }

    /// Whether each bound is below the same bound of `other`, or the same infinity, or both are
    /// empty.
    #[inline]
    pub fn bounds_lt(self, other: Self) -> bool {
        (below(self.lo, other.lo) && below(self.hi, other.hi))
            || (self.is_empty() && other.is_empty())
    }

    /// How `self` lies against `other`.
    pub fn overlap(self, other: Self) -> Overlap {
        let Some(order) = self.lo.partial_cmp(&other.lo).zip(self.hi.partial_cmp(&other.hi)) else {
            return match (self.is_empty(), other.is_empty()) {
                (true, true) => Overlap::BothEmpty,
                (true, false) => Overlap::FirstEmpty,
                (false, _) => Overlap::SecondEmpty,
            };
        };
        match order {
            (Less, Less) if self.hi < other.lo => Overlap::Before,
            (Less, Less) if self.hi == other.lo => Overlap::Meets,
            (Less, Less) => Overlap::Overlaps,
            (Equal, Less) => Overlap::Starts,
            (Greater, Less) => Overlap::ContainedBy,
            (Greater, Equal) => Overlap::Finishes,
            (Equal, Equal) => Overlap::Equals,
            (Less, Equal) => Overlap::FinishedBy,
            (Less, Greater) => Overlap::Contains,
            (Equal, Greater) => Overlap::StartedBy,
            (Greater, Greater) if self.lo > other.hi => Overlap::After,
            (Greater, Greater) if self.lo == other.hi => Overlap::MetBy,
            (Greater, Greater) => Overlap::OverlappedBy,
        }
    }
}
