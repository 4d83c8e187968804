//! The device functions that programs and the bindings are spliced from. Each takes scalars, so that
//! its parameters can become registers.
//!
//! | Name                    | Parameters                                          |
//! |-------------------------|-----------------------------------------------------|
//! | `f64_<method>`          | the bounds of three operands, and the integer       |
//! | `f64_<method>_domain`   | the same, with the result as the third operand      |
//! | `f64_load_<format>`     | the words of a stored row                           |
//! | `f64_store_<format>`    | two bounds                                          |
//! | `f64_grid_cell`         | the bounds of the whole, the step, index and count  |
//! | `f64_binding_<name>`    | two for each parameter in the table of bindings     |

use core::arch::asm;
use interval_core::engine::{DomainOf, Halves, Load, Operation, Store};
use interval_core::engine::{bounds, grid_cell, interval, ops, scalar};
use interval_core::{Decoration, Float, Interval};

/// Exports a function under the name `<type>_<name>` for both types.
macro_rules! export {
    ($($name:expr => |$($parameter:ident: $type:ty),*| -> $output:ty $body:block)*) => {$(
        export!(@ f32, $name, ($($parameter: $type),*) -> $output $body);
        export!(@ f64, $name, ($($parameter: $type),*) -> $output $body);
    )*};
    (@ $float:ident, $name:expr, $parameters:tt -> $output:ty $body:block) => {
        const _: () = {
            #[allow(dead_code)]
            type T = $float;
            // An array of intervals is returned as a C struct of its floats would be.
            #[allow(improper_ctypes_definitions)]
            #[unsafe(export_name = concat!(stringify!($float), "_", $name))]
            extern "C" fn function $parameters -> $output $body
        };
    };
}

/// Takes the bounds through registers. Otherwise LLVM may select between the addresses of two
/// parameters, which splicing cannot turn into moves.
#[inline(always)]
fn operand<T: Float>(lo: T, hi: T) -> Interval<T> {
    let through_register = |bound: T| {
        let (mut wide, mut narrow) = (bound.encoding(), bound.encoding() as u32);
        // SAFETY: no instruction at all.
        unsafe {
            asm!("// {}", inout(reg64) wide, options(pure, nomem, nostack));
            asm!("// {}", inout(reg32) narrow, options(pure, nomem, nostack));
        }
        T::from_encoding(if T::BITS == 64 { wide } else { narrow.into() })
    };
    interval(through_register(lo), through_register(hi))
}

macro_rules! export_operation {
    ($name:expr, $operation:ty) => {
        export! {
            $name => |x_lo: T, x_hi: T, y_lo: T, y_hi: T, z_lo: T, z_hi: T, n: i32| -> Interval<T> {
                scalar::<$operation, T>([operand(x_lo, x_hi), operand(y_lo, y_hi), operand(z_lo, z_hi)], n)
            }
        }
    };
}

macro_rules! export_table {
    (operators { $($operators:tt)* } functions { $($functions:tt)* } sets { $($sets:tt)* } steps { $($steps:tt)* }) => {
        export_table!(@functions $($operators)* $($functions)*);
        export_table!(@plain $($sets)* $($steps)*);
    };
    (@functions $($(#[$doc:meta])* $op:ident $method:ident $name:literal $operands:tt -> $r:ident: $class:ident $body:tt)*) => {$(
        export_operation!(stringify!($method), ops::$op);
        export_table!(@domain $op $method $body);
    )*};
    (@domain $op:ident $method:ident { bounds: $bounds:expr, domain: $($rest:tt)* }) => {
        export_operation!(concat!(stringify!($method), "_domain"), DomainOf<ops::$op>);
    };
    (@domain $op:ident $method:ident $total:tt) => {};
    (@plain $($(#[$doc:meta])* $op:ident $method:ident $operands:tt: $class:ident = $bounds:expr;)*) => {
        $(export_operation!(stringify!($method), ops::$op);)*
    };
}
interval_core::operation_table!(export_table);

#[inline(always)]
fn unpack<const BRAIN: bool>(word: u32) -> Halves<BRAIN> {
    Halves([word as u16, (word >> 16) as u16])
}

#[inline(always)]
fn pack<const BRAIN: bool>(Halves([lo, hi]): Halves<BRAIN>) -> u32 {
    u32::from(lo) | u32::from(hi) << 16
}

export! {
    "load_interval64" => |lo: f64, hi: f64| -> Interval<T> { interval(lo, hi).load() }
    "load_interval32" => |lo: f32, hi: f32| -> Interval<T> { interval(lo, hi).load() }
    "load_point64" => |point: f64| -> Interval<T> { point.load() }
    "load_point32" => |point: f32| -> Interval<T> { point.load() }
    "load_f16" => |word: u32| -> Interval<T> { unpack::<false>(word).load() }
    "load_bf16" => |word: u32| -> Interval<T> { unpack::<true>(word).load() }
    "load_decoration" => |level: u32| -> Interval<T> {
        // SAFETY: the byte comes from a column of decorations.
        unsafe { core::mem::transmute::<u8, Decoration>(level as u8) }.load()
    }
    "store_interval64" => |lo: T, hi: T| -> Interval<f64> { Store::store(interval(lo, hi)) }
    "store_interval32" => |lo: T, hi: T| -> Interval<f32> { Store::store(interval(lo, hi)) }
    "store_f16" => |lo: T, hi: T| -> u32 { pack::<false>(Store::store(interval(lo, hi))) }
    "store_bf16" => |lo: T, hi: T| -> u32 { pack::<true>(Store::store(interval(lo, hi))) }
    "store_decoration" => |lo: T, hi: T| -> u32 { Decoration::store(interval(lo, hi)) as u32 }
    "grid_cell" => |lo: T, hi: T, step: T, index: u32, count: u32| -> Interval<T> {
        grid_cell(interval(lo, hi), step, index, count)
    }
}

/// A parameter of a binding, passed as two scalars: LLVM may take the address of a struct.
trait Parameter {
    type Half;
    fn join(first: Self::Half, second: Self::Half) -> Self;
}

impl<T: Float> Parameter for Interval<T> {
    type Half = T;
    fn join(lo: T, hi: T) -> Self {
        operand(lo, hi)
    }
}

macro_rules! scalar_parameters {
    ($($type:ty),*) => {$(
        impl Parameter for $type {
            type Half = Self;
            fn join(value: Self, _unused: Self) -> Self {
                value
            }
        }
    )*};
}
scalar_parameters!(f32, f64, i64, u64);

type Half<P> = <P as Parameter>::Half;

macro_rules! export_bindings {
    ($($section:ident {$(
        $(#[$doc:meta])* $name:ident($x:ident: $X:ty $(, $y:ident: $Y:ty)?) -> $output:ty = $body:expr;
    )*})*) => {
        export! {$($(
            concat!("binding_", stringify!($name)) => |a: Half<$X>, b: Half<$X> $(, c: Half<$Y>, d: Half<$Y>)?| -> $output {
                let $x = <$X>::join(a, b);
                $(let $y = <$Y>::join(c, d);)?
                $body
            }
        )*)*}
    };
}
crate::binding_table!(export_bindings);

/// `x * y`, or `x / y`, by the short form `O` wherever the sign of `y` allows. The enclosure of a
/// number has one sign, so for a literal only that form is left after constants are folded.
#[inline(always)]
fn by_number<O: Operation, T: Float>(
    x: Interval<T>,
    y: Interval<T>,
    general: impl FnOnce() -> Interval<T>,
) -> Interval<T> {
    let (lo, hi) = bounds(y);
    if lo > T::ZERO && hi < T::INFINITY {
        scalar::<O, T>([x, y, x], 0)
    } else if hi < T::ZERO && lo > T::NEG_INFINITY {
        scalar::<O, T>([-x, -y, x], 0)
    } else {
        general()
    }
}

/// The tightest interval around `high * 2^32 + low`. Both terms are exact, so it rounds once.
#[inline(always)]
fn from_halves(high: impl Into<f64>, low: u32) -> Interval<f64> {
    let (high, low) = (high.into() * f64::power_of_two(32), f64::from(low));
    interval(high, high) + interval(low, low)
}
