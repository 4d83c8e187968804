//! The methods of [`Decorated`] that are not in the table of operations. Each is that of the bare
//! interval, with a rule for [`Decorated::NAI`] and for the decoration of a result.

use crate::{Decorated, Decoration, Float, Interval, Overlap};

macro_rules! forward {
    ($rule:literal -> $output:ty = $otherwise:expr; $($method:ident $arguments:tt)*) => {
        $(forward!(@ $rule $output, $otherwise, $method $arguments);)*
    };
    (@ $rule:literal $output:ty, $otherwise:expr, $method:ident ($($other:ident)?)) => {
        #[doc = concat!("As [`Interval::", stringify!($method), "`]; ", $rule, " for [`Self::NAI`].")]
        #[inline]
        pub fn $method(self $(, $other: Self)?) -> $output {
            if self.is_nai() $(|| $other.is_nai())? {
                return $otherwise;
            }
            self.interval.$method($($other.interval)?)
        }
    };
}

impl<T: Float> Decorated<T> {
    forward!("NaN" -> T = T::NAN; inf() sup() mid() rad() width() mag() mig());
    forward!("false" -> bool = false;
        is_empty() is_entire() is_common() is_singleton()
        subset(other) interior(other) disjoint(other) bounds_le(other) bounds_lt(other)
        possibly_lt(other) possibly_le(other) possibly_gt(other) possibly_ge(other) possibly_eq(other)
        certainly_lt(other) certainly_le(other) certainly_gt(other) certainly_ge(other) certainly_eq(other)
    );

    /// As [`Interval::contains`]; false for [`Self::NAI`].
    #[inline]
    pub fn contains(self, value: T) -> bool {
        self.interval.contains(value)
    }

    /// The standard's `equal`: whether both are the same set, whatever their decorations; false for
    /// [`Self::NAI`].
    #[inline]
    pub fn same_set(self, other: Self) -> bool {
        self.subset(other) && other.subset(self)
    }

    /// As [`Interval::overlap`]; `None` for [`Self::NAI`].
    pub fn overlap(self, other: Self) -> Option<Overlap> {
        (!self.is_nai() && !other.is_nai()).then(|| self.interval.overlap(other.interval))
    }

    /// As [`Interval::cast`]. A bound that overflows lowers `com` to `dac`.
    #[inline]
    pub fn cast<U: Float>(self) -> Decorated<U> {
        Decorated::with_decoration(self.interval.cast(), self.decoration)
    }

    /// As [`Interval::bisect`]. Both halves keep the decoration.
    #[inline]
    pub fn bisect(self) -> (Self, Self) {
        let (below, above) = self.interval.bisect();
        (Self { interval: below, ..self }, Self { interval: above, ..self })
    }

    /// As [`Interval::div_to_pair`]. The first piece is decorated as the quotient is.
    pub fn div_to_pair(self, divisor: Self) -> (Self, Self) {
        let (first, second) = self.interval.div_to_pair(divisor.interval);
        (Self::with_decoration(first, (self / divisor).decoration), self.trivial(divisor, second))
    }

    /// As [`Interval::cancel_minus`], decorated `trv`.
    #[must_use]
    pub fn cancel_minus(self, other: Self) -> Self {
        self.trivial(other, self.interval.cancel_minus(other.interval))
    }

    /// As [`Interval::cancel_plus`], decorated `trv`.
    #[must_use]
    pub fn cancel_plus(self, other: Self) -> Self {
        self.cancel_minus(-other)
    }

    fn trivial(self, other: Self, result: Interval<T>) -> Self {
        Self::with_decoration(result, Decoration::Trv.min(self.decoration).min(other.decoration))
    }
}
