//! The operators and functions of every interval-like type, generated from the table.

use crate::arithmetic::{MAX_SQUARED_EXPONENT, by_squaring};
use crate::operation::{self, Operation, ops};
use crate::{Decorated, Float, Interval, Op};
use core::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

/// The operators of a [`Real`] with a right-hand side of type `Rhs`.
pub trait Operators<Rhs>:
    Sized
    + Add<Rhs, Output = Self>
    + Sub<Rhs, Output = Self>
    + Mul<Rhs, Output = Self>
    + Div<Rhs, Output = Self>
    + AddAssign<Rhs>
    + SubAssign<Rhs>
    + MulAssign<Rhs>
    + DivAssign<Rhs>
{
}

impl<R, Rhs> Operators<Rhs> for R where
    R: Add<Rhs, Output = Self>
        + Sub<Rhs, Output = Self>
        + Mul<Rhs, Output = Self>
        + Div<Rhs, Output = Self>
        + AddAssign<Rhs>
        + SubAssign<Rhs>
        + MulAssign<Rhs>
        + DivAssign<Rhs>
{
}

/// Three operands from up to three: the unused places repeat the first.
macro_rules! padded {
    ($x:expr) => {
        [$x; 3]
    };
    ($x:expr, $y:expr) => {
        [$x, $y, $x]
    };
    ($x:expr, $y:expr, $z:expr) => {
        [$x, $y, $z]
    };
}

macro_rules! define_methods {
    (
        operators $operators:tt
        functions {$(
            $(#[$doc:meta])* $op:ident $method:ident $name:literal ($x:ident $(, $y:ident)* $(; $n:ident)?) -> $r:ident: $class:ident $body:tt
        )*}
        sets {$(
            $(#[$set_doc:meta])* $set:ident $set_method:ident ($set_x:ident $(, $set_y:ident)*): $set_class:ident = $bounds:expr;
        )*}
        steps $steps:tt
    ) => {
        define_methods!(@all {
            $($(#[$doc])* $op $method ($($y),* $(; $n)?))*
            $($(#[$set_doc])* $set $set_method ($($set_y),*))*
        });
    };
    (@all $rows:tt) => {
        /// A stand-in for a real number: an [`Interval`], a [`Decorated`] interval, or a value being
        /// traced into a program. A function that is generic over it runs on all three.
        ///
        /// ```
        /// use interval_core::{Interval, Real};
        ///
        /// fn norm<R: Real>(x: R, y: R) -> R {
        ///     (x.sqr() + y.sqr()).sqrt() * 2.0
        /// }
        /// assert_eq!(norm(Interval::point(3.0), Interval::point(4.0)), Interval::point(10.0));
        /// ```
        pub trait Real<T: Float = f64>:
            Copy + From<Interval<T>> + Neg<Output = Self> + Operators<Self> + Operators<T>
        {
            #[doc(hidden)]
            fn apply<O: Operation>(operands: [Self; 3], n: i32) -> Self;

            /// `self op float`, or `float op self` if `reversed`.
            #[doc(hidden)]
            #[inline(always)]
            fn with_float<O: Operation>(self, float: T, reversed: bool) -> Self {
                operate_in_order::<O, T, Self>(self, Interval::point(float).into(), reversed)
            }

            /// The sine and the cosine.
            fn sin_cos(self) -> (Self, Self) {
                (self.sin(), self.cos())
            }

            define_methods!(@methods [] $rows);
        }

        impl<T: Float> Interval<T> {
            define_methods!(@methods [pub] $rows);
        }

        impl<T: Float> Decorated<T> {
            define_methods!(@methods [pub] $rows);
        }
    };
    (@methods $visibility:tt {$($(#[$doc:meta])* $op:ident $method:ident $arguments:tt)*}) => {
        $(define_methods!(@method $visibility $(#[$doc])* $op $method $arguments);)*
    };
    (@method [$($visibility:tt)?] $(#[$doc:meta])* $op:ident $method:ident ($($y:ident),* $(; $n:ident)?)) => {
        $(#[$doc])*
        #[inline(always)]
        #[must_use]
        $($visibility)? fn $method(self $(, $y: Self)* $(, $n: i32)?) -> Self {
            <Self as Real<T>>::apply::<ops::$op>(padded!(self $(, $y)*), 0 $(| $n)?)
        }
    };
}
crate::operation_table!(define_methods);

impl<T: Float> Real<T> for Interval<T> {
    #[inline(always)]
    fn apply<O: Operation>(operands: [Self; 3], n: i32) -> Self {
        // The exponent is usually a literal, and then only its products are left.
        if O::OP == Op::Powi && (1..=MAX_SQUARED_EXPONENT as i32).contains(&n) {
            let base = if n % 2 == 0 { operands[0].abs() } else { operands[0] };
            return by_squaring(
                base,
                n as u32,
                #[inline(always)]
                |x, y| operation::scalar::<ops::PowerStep, T>([x, y, x], 0),
            );
        }
        operation::scalar::<O, T>(operands, n)
    }

    #[inline(always)]
    fn with_float<O: Operation>(self, float: T, reversed: bool) -> Self {
        // The float is usually a literal, and then these tests cost nothing.
        let point = Self::point(float);
        let operands = [self, point, self];
        match O::OP {
            Op::Mul if float > T::ZERO => operation::scalar::<ops::MulBounds, T>(operands, 0),
            Op::Mul if float < T::ZERO => {
                -operation::scalar::<ops::MulBounds, T>([self, -point, self], 0)
            }
            Op::Div if float > T::ZERO && !reversed => {
                operation::scalar::<ops::DivBounds, T>(operands, 0)
            }
            _ => operate_in_order::<O, T, Self>(self, point, reversed),
        }
    }
}

#[inline(always)]
fn operate_in_order<O: Operation, T: Float, R: Real<T>>(x: R, y: R, reversed: bool) -> R {
    R::apply::<O>(if reversed { [y, x, y] } else { [x, y, x] }, 0)
}

/// Implements the operators of a [`Real`] type, with itself and with plain floats on either side.
#[doc(hidden)]
#[macro_export]
macro_rules! real_operators {
    ($type:ident $(<$life:lifetime>)?) => {
        impl<$($life,)? T: $crate::Float> core::ops::Neg for $type<$($life,)? T> {
            type Output = Self;
            #[inline(always)]
            fn neg(self) -> Self {
                <Self as $crate::Real<T>>::apply::<$crate::engine::ops::Neg>([self; 3], 0)
            }
        }
        $crate::real_operators!(@binary $type [$($life)?] Add add AddAssign add_assign);
        $crate::real_operators!(@binary $type [$($life)?] Sub sub SubAssign sub_assign);
        $crate::real_operators!(@binary $type [$($life)?] Mul mul MulAssign mul_assign);
        $crate::real_operators!(@binary $type [$($life)?] Div div DivAssign div_assign);
    };
    (@binary $type:ident [$($life:lifetime)?] $op:ident $method:ident $assign:ident $assign_method:ident) => {
        impl<$($life,)? T: $crate::Float> core::ops::$op for $type<$($life,)? T> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                <Self as $crate::Real<T>>::apply::<$crate::engine::ops::$op>([self, other, self], 0)
            }
        }
        impl<$($life,)? T: $crate::Float> core::ops::$op<T> for $type<$($life,)? T> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: T) -> Self {
                <Self as $crate::Real<T>>::with_float::<$crate::engine::ops::$op>(self, other, false)
            }
        }
        impl<$($life,)? T: $crate::Float, Rhs> core::ops::$assign<Rhs> for $type<$($life,)? T>
        where
            Self: core::ops::$op<Rhs, Output = Self>,
        {
            #[inline(always)]
            fn $assign_method(&mut self, other: Rhs) {
                *self = core::ops::$op::$method(*self, other);
            }
        }
        $crate::real_operators!(@left $type [$($life)?] $op $method f32);
        $crate::real_operators!(@left $type [$($life)?] $op $method f64);
    };
    (@left $type:ident [$($life:lifetime)?] $op:ident $method:ident $float:ident) => {
        impl<$($life)?> core::ops::$op<$type<$($life,)? $float>> for $float {
            type Output = $type<$($life,)? $float>;
            #[inline(always)]
            fn $method(self, other: Self::Output) -> Self::Output {
                $crate::Real::<$float>::with_float::<$crate::engine::ops::$op>(other, self, true)
            }
        }
    };
}
real_operators!(Interval);
real_operators!(Decorated);
