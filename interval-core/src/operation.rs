//! Operations as values and as types, generated from the table.

use crate::lanes::{Bounds, Lanes, ScalarWork};
use crate::slopes::*;
use crate::{Decoration, Float, Interval, Real, arithmetic, domain, elementary};
use core::marker::PhantomData;

/// How tight and how costly an operation is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Tightest, and so short that scalar code inlines it.
    Short,
    /// Tightest.
    Tightest,
    /// Within a stated number of floats of the tightest.
    Elementary,
}

/// One row of the table as a type, so that code generic over it compiles once for each operation.
pub trait Operation: 'static {
    /// The row as a value.
    const OP: Op;

    /// The result for the first [`Op::arity`] operands and, for a power or a root, the integer `n`.
    fn bounds<L: Lanes>(operands: [Bounds<L>; 3], n: i32) -> Bounds<L>;

    /// The decoration earned on the first two operands, given the result as the third.
    #[inline(always)]
    fn domain<L: Lanes>(_operands_and_result: [Bounds<L>; 3], _n: i32) -> L {
        domain::level(Decoration::Trv)
    }
}

/// Work that is generic over the operation.
pub trait OperationVisitor {
    /// What the work returns.
    type Output;
    /// Does the work for `O`.
    fn visit<O: Operation>(self) -> Self::Output;
}

/// An operation that returns the decoration of `O` as a point.
pub struct DomainOf<O>(PhantomData<O>);

impl<O: Operation> Operation for DomainOf<O> {
    const OP: Op = O::OP;

    #[inline(always)]
    fn bounds<L: Lanes>(operands: [Bounds<L>; 3], n: i32) -> Bounds<L> {
        Bounds::point(O::domain(operands, n))
    }
}

impl<O: Operation, T: Float> ScalarWork<T> for O {
    type Output = Interval<T>;
    const SHORT: bool = matches!(O::OP.class(), Class::Short);

    #[inline(always)]
    fn run<L: Lanes<Float = T>>(operands: [Bounds<L>; 3], n: i32) -> Interval<T> {
        Interval::from_lane(O::bounds(operands, n))
    }
}

/// Applies `O` to single intervals.
#[inline(always)]
pub fn scalar<O: Operation, T: Float>(operands: [Interval<T>; 3], n: i32) -> Interval<T> {
    T::run_scalar::<O>(operands, n)
}

struct Apply<R, T>([R; 3], i32, PhantomData<T>);

impl<T: Float, R: Real<T>> OperationVisitor for Apply<R, T> {
    type Output = R;

    fn visit<O: Operation>(self) -> R {
        R::apply::<O>(self.0, self.1)
    }
}

impl Op {
    /// The operation that text calls `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|op| op.name() == Some(name))
    }

    /// Applies the operation to intervals, decorated intervals or traced values. `n` is the integer
    /// of a power or a root. Returns `None` if the number of operands is not the arity.
    pub fn apply<T: Float, R: Real<T>>(self, operands: &[R], n: i32) -> Option<R> {
        (self.is_public() && operands.len() == self.arity()).then(|| {
            let padded = core::array::from_fn(|i| *operands.get(i).unwrap_or(&operands[0]));
            self.visit(Apply(padded, n, PhantomData))
        })
    }
}

macro_rules! present {
    () => {
        false
    };
    ($($anything:tt)+) => {
        true
    };
}

macro_rules! define_operations {
    (
        operators { $($operators:tt)* }
        functions { $($functions:tt)* }
        sets { $($sets:tt)* }
        steps { $($steps:tt)* }
    ) => {
        define_operations!(@ { $($operators)* $($functions)* } { $($sets)* } { $($steps)* });
    };
    (@ {$(
        $(#[$doc:meta])*
        $point:ident $method:ident $name:literal ($($x:ident),+ $(; $n:ident)?) -> $r:ident: $class:ident {
            bounds: $bounds:expr,
            $(domain: $domain:expr,)?
            slopes: [$($slope:expr),+],
        }
    )*} {$(
        $(#[$set_doc:meta])* $set:ident $set_method:ident ($($set_x:ident),+): $set_class:ident = $set_bounds:expr;
    )*} {$(
        $step:ident $step_method:ident ($($step_x:ident),+): $step_class:ident = $step_bounds:expr;
    )*}) => {
        /// An operation on intervals.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Op {
            $($(#[$doc])* $point,)*
            $($(#[$set_doc])* $set,)*
            $(#[doc(hidden)] $step,)*
        }

        /// The operations as types.
        pub mod ops {
            $($(#[$doc])* pub struct $point;)*
            $($(#[$set_doc])* pub struct $set;)*
            $(#[doc(hidden)] pub struct $step;)*
        }

        $(impl Operation for ops::$point {
            const OP: Op = Op::$point;

            #[inline(always)]
            fn bounds<L: Lanes>([$($x,)+ ..]: [Bounds<L>; 3], _n: i32) -> Bounds<L> {
                $(let $n = _n;)?
                $bounds
            }

            #[inline(always)]
            #[allow(unused_variables)]
            fn domain<L: Lanes>(values: [Bounds<L>; 3], _n: i32) -> L {
                let ([$($x,)+ ..], $r) = (values, values[2]);
                $(let $n = _n;)?
                let level: L = domain::level(Decoration::Com);
                $(let level = $domain;)?
                level
            }
        })*
        $(define_operations!(@plain $set ($($set_x),+) $set_bounds);)*
        $(define_operations!(@plain $step ($($step_x),+) $step_bounds);)*

        impl Op {
            /// Every operation, in the order of their discriminants.
            pub const ALL: &[Self] = &[$(Self::$point,)* $(Self::$set,)* $(Self::$step,)*];

            /// The name in an expression, if this is a function of real numbers.
            pub const fn name(self) -> Option<&'static str> {
                match self {
                    $(Self::$point => Some($name),)*
                    _ => None,
                }
            }

            /// The name of the method.
            pub const fn method(self) -> &'static str {
                [$(stringify!($method),)* $(stringify!($set_method),)* $(stringify!($step_method),)*][self as usize]
            }

            /// The number of interval operands.
            pub const fn arity(self) -> usize {
                const ARITIES: &[usize] = &[
                    $([$(stringify!($x)),+].len(),)*
                    $([$(stringify!($set_x)),+].len(),)*
                    $([$(stringify!($step_x)),+].len(),)*
                ];
                ARITIES[self as usize]
            }

            /// Whether an integer follows the interval operands.
            pub const fn takes_integer(self) -> bool {
                match self {
                    $(Self::$point => present!($($n)?),)*
                    _ => false,
                }
            }

            /// Whether users may apply it, rather than only the optimiser.
            pub const fn is_public(self) -> bool {
                !matches!(self, $(Self::$step)|*)
            }

            /// Whether this is a function that is defined and continuous everywhere.
            pub const fn is_total(self) -> bool {
                match self {
                    $(Self::$point => !present!($($domain)?),)*
                    _ => false,
                }
            }

            /// How tight and how costly it is.
            #[doc(hidden)]
            pub const fn class(self) -> Class {
                [$(Class::$class,)* $(Class::$set_class,)* $(Class::$step_class,)*][self as usize]
            }

            /// Visits the operation as a type.
            #[doc(hidden)]
            pub fn visit<V: OperationVisitor>(self, visitor: V) -> V::Output {
                match self {
                    $(Self::$point => visitor.visit::<ops::$point>(),)*
                    $(Self::$set => visitor.visit::<ops::$set>(),)*
                    $(Self::$step => visitor.visit::<ops::$step>(),)*
                }
            }

            /// Encloses the derivative by operand `index`, given the operands and the result. At a
            /// kink it holds the slopes of both sides. `None` for an operation on sets.
            #[doc(hidden)]
            #[allow(unused_variables, unused_assignments)]
            pub fn slope<T: Float, R: Real<T>>(self, index: usize, operands: [R; 3], result: R, _n: i32) -> Option<R> {
                let mut position = 0;
                match self {
                    $(Self::$point => {
                        let ([$($x,)+ ..], $r) = (operands, result);
                        $(let $n = _n;)?
                        $(
                            if position == index {
                                return Some($slope);
                            }
                            position += 1;
                        )+
                    })*
                    _ => {}
                }
                None
            }
        }
    };
    (@plain $op:ident ($($x:ident),+) $bounds:expr) => {
        impl Operation for ops::$op {
            const OP: Op = Op::$op;

            #[inline(always)]
            fn bounds<L: Lanes>([$($x,)+ ..]: [Bounds<L>; 3], _n: i32) -> Bounds<L> {
                $bounds
            }
        }
    };
}
crate::operation_table!(define_operations);
