//! The numeric traits whose laws hold for intervals, from `core` and num-traits.
//!
//! `Num` is left out as it needs a remainder, `Signed` as an interval may have both signs, and
//! `Float` and `Bounded` as intervals have no order.

use crate::{Decorated, Float, Interval};
use core::iter::{Product, Sum};
use core::ops::{Add, Div, Mul, Neg, Sub};
use num_traits::{ConstZero, FromPrimitive, Inv, MulAdd, MulAddAssign, One, Pow, Zero};

macro_rules! numeric_traits {
    ($($type:ident),*) => {$(
        impl<T: Float> Zero for $type<T> {
            #[inline]
            fn zero() -> Self {
                Self::ZERO
            }
            #[inline]
            fn is_zero(&self) -> bool {
                *self == Self::ZERO
            }
        }

        impl<T: Float> ConstZero for $type<T> {
            const ZERO: Self = Self::ZERO;
        }

        impl<T: Float> One for $type<T> {
            #[inline]
            fn one() -> Self {
                Interval::point(T::one()).into()
            }
        }

        impl<T: Float> Inv for $type<T> {
            type Output = Self;
            #[inline]
            fn inv(self) -> Self {
                self.recip()
            }
        }

        impl<T: Float> MulAdd for $type<T> {
            type Output = Self;
            #[inline]
            fn mul_add(self, y: Self, z: Self) -> Self {
                self.mul_add(y, z)
            }
        }

        impl<T: Float> MulAddAssign for $type<T> {
            #[inline]
            fn mul_add_assign(&mut self, y: Self, z: Self) {
                *self = self.mul_add(y, z);
            }
        }

        impl<T: Float> Pow<i32> for $type<T> {
            type Output = Self;
            #[inline]
            fn pow(self, n: i32) -> Self {
                self.powi(n)
            }
        }

        /// Rounds outward. An infinity or a NaN gives `None`.
        impl<T: Float> FromPrimitive for $type<T> {
            fn from_i64(n: i64) -> Option<Self> {
                Some(Interval::from(n).into())
            }
            fn from_u64(n: u64) -> Option<Self> {
                Some(Interval::from(n).into())
            }
            fn from_i128(n: i128) -> Option<Self> {
                Some(Interval::from(n).into())
            }
            fn from_u128(n: u128) -> Option<Self> {
                Some(Interval::from(n).into())
            }
            fn from_f64(x: f64) -> Option<Self> {
                x.is_finite().then(|| Interval::enclosing(x).into())
            }
            fn from_f32(x: f32) -> Option<Self> {
                Self::from_f64(x.into())
            }
        }

        impl<T: Float> Neg for &$type<T> {
            type Output = $type<T>;
            #[inline]
            fn neg(self) -> $type<T> {
                -*self
            }
        }

        numeric_traits!(@fold $type Sum sum zero add);
        numeric_traits!(@fold $type Product product one mul);
        numeric_traits!(@references $type Add add, Sub sub, Mul mul, Div div);
    )*};
    (@fold $type:ident $trait:ident $method:ident $start:ident $step:ident) => {
        impl<T: Float> $trait for $type<T> {
            #[inline]
            fn $method<I: Iterator<Item = Self>>(items: I) -> Self {
                items.fold(Self::$start(), Self::$step)
            }
        }
        impl<'a, T: Float> $trait<&'a Self> for $type<T> {
            #[inline]
            fn $method<I: Iterator<Item = &'a Self>>(items: I) -> Self {
                items.copied().$method()
            }
        }
    };
    (@references $type:ident $($trait:ident $method:ident),*) => {$(
        impl<T: Float> $trait<&Self> for $type<T> {
            type Output = Self;
            #[inline]
            fn $method(self, other: &Self) -> Self {
                self.$method(*other)
            }
        }
        impl<T: Float, Rhs> $trait<Rhs> for &$type<T>
        where
            $type<T>: $trait<Rhs, Output = $type<T>>,
        {
            type Output = $type<T>;
            #[inline]
            fn $method(self, other: Rhs) -> $type<T> {
                (*self).$method(other)
            }
        }
    )*};
}
numeric_traits!(Interval, Decorated);
