//! One GPU thread. PTX has a directed form of every operation, but the directed division and the
//! `f64` square root are long subroutines, so those are built from fused multiply-adds.

use super::refine::quick_quotient;
use super::{Bounds, DOWN, UP};
use core::arch::asm;

macro_rules! directed {
    ($up:ident, $down:path, $upward:path, $($operand:expr),*) => {
        Self(if $up { $upward($($operand.0),*) } else { $down($($operand.0),*) })
    };
}

macro_rules! ptx {
    ($name:ident($float:ident, $bits:ident, $register:ident), $module:ident, $nvvm:literal, { $($more:tt)* }) => {
        mod $module {
            ptx!(@declare $float, $nvvm:
                add_down "add.rm" (a, b), add_up "add.rp" (a, b),
                mul_down "mul.rm" (a, b), mul_up "mul.rp" (a, b),
                div_down "div.rm" (a, b), div_up "div.rp" (a, b),
                fma_down "fma.rm" (a, b, c), fma_up "fma.rp" (a, b, c), fma "fma.rn" (a, b, c),
                sqrt_down "sqrt.rm" (a), sqrt_up "sqrt.rp" (a), sqrt "sqrt.rn" (a),
                floor "floor" (a), ceil "ceil" (a), trunc "trunc" (a), round_ties_even "round" (a));
        }

        one_lane!($name($float, $bits) {
            #[inline(always)]
            fn vectorize<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            methods! {
                mul_add(self, b: Self, c: Self) -> Self = Self($module::fma(self.0, b.0, c.0));
                sqrt(self) -> Self = Self($module::sqrt(self.0));
                floor(self) -> Self = Self($module::floor(self.0));
                ceil(self) -> Self = Self($module::ceil(self.0));
                trunc(self) -> Self = Self($module::trunc(self.0));
                round_ties_even(self) -> Self = Self($module::round_ties_even(self.0));
                add_rounded<UP>(self, b: Self) -> Self = directed!(UP, $module::add_down, $module::add_up, self, b);
                mul_rounded<UP>(self, b: Self) -> Self = directed!(UP, $module::mul_down, $module::mul_up, self, b);
                mul_add_rounded<UP>(self, b: Self, c: Self) -> Self =
                    directed!(UP, $module::fma_down, $module::fma_up, self, b, c);
                div_rounded<UP>(self, b: Self) -> Self = {
                    let (quotient, valid) = quick_quotient::<Self, UP>(self, b, b.guess_reciprocal());
                    if valid {
                        return quotient;
                    }
                    core::hint::cold_path();
                    self.long_quotient::<UP>(b)
                };
                div_outward(x: Bounds<Self>, y: Bounds<Self>) -> Bounds<Self> = {
                    let (lo, lo_valid) = quick_quotient::<Self, DOWN>(x.lo, y.lo, y.lo.guess_reciprocal());
                    let (hi, hi_valid) = quick_quotient::<Self, UP>(x.hi, y.hi, y.hi.guess_reciprocal());
                    if lo_valid & hi_valid {
                        return Bounds::new(lo, hi);
                    }
                    core::hint::cold_path();
                    Bounds::new(x.lo.long_quotient::<DOWN>(y.lo), x.hi.long_quotient::<UP>(y.hi))
                };
                $($more)*
            }
        });

        impl $name {
            methods! {
                long_quotient<UP>(self, b: Self) -> Self = directed!(UP, $module::div_down, $module::div_up, self, b);
                guess_reciprocal(self) -> Self = {
                    let guess;
                    // SAFETY: arithmetic between registers, defined for every operand.
                    unsafe {
                        asm!(
                            concat!("rcp.approx.ftz.", stringify!($float), " {}, {};"),
                            out($register) guess, in($register) self.0, options(pure, nomem, nostack),
                        );
                    }
                    Self(guess)
                };
            }
        }
    };
    (@declare $float:ident, $nvvm:literal: $($function:ident $intrinsic:literal ($($argument:ident),*)),*) => {
        // SAFETY: these are LLVM's signatures, and the intrinsics are defined for all arguments.
        #[allow(dead_code)]
        unsafe extern "C" {$(
            #[link_name = concat!("llvm.nvvm.", $intrinsic, $nvvm)]
            pub safe fn $function($($argument: $float),*) -> $float;
        )*}
    };
}

ptx!(Ptx32(f32, u32, reg32), single, ".f", {
    sqrt_rounded<UP>(self) -> Self = directed!(UP, single::sqrt_down, single::sqrt_up, self);
    min_either(self, other: Self) -> Self = Self(self.0.min(other.0));
    max_either(self, other: Self) -> Self = Self(self.0.max(other.0));
});
ptx!(Ptx64(f64, u64, reg64), double, ".d", {});

/// The value of a binary16 encoding.
#[inline(always)]
pub fn widen_f16(bits: u16) -> f32 {
    let value;
    // SAFETY: a conversion between registers, defined for every operand.
    unsafe {
        asm!("cvt.f32.f16 {}, {};", out(reg32) value, in(reg16) bits, options(pure, nomem, nostack))
    };
    value
}

/// The binary16 encoding of `value`, rounded up or down.
#[inline(always)]
pub fn narrow_f16<const UP: bool>(value: f32) -> u16 {
    let bits;
    // SAFETY: conversions between registers, defined for every operand.
    unsafe {
        if UP {
            asm!("cvt.rp.f16.f32 {}, {};", out(reg16) bits, in(reg32) value, options(pure, nomem, nostack));
        } else {
            asm!("cvt.rm.f16.f32 {}, {};", out(reg16) bits, in(reg32) value, options(pure, nomem, nostack));
        }
    }
    bits
}
