//! 512-bit packs, with the rounding direction embedded in each instruction.

use super::FAST_DIVIDER;
use super::scalar::{Embedded32, Embedded64};
use crate::lanes::refine::{quick_quotient, quick_upper_root};
use crate::lanes::{Bounds, DOWN, Lanes, Mask, UP};
use core::arch::x86_64::*;
use core::mem::transmute;
use core::sync::atomic::Ordering::Relaxed;
use pastey::paste;

const TO_UP: i32 = _MM_FROUND_TO_POS_INF | _MM_FROUND_NO_EXC;
const TO_DOWN: i32 = _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC;

macro_rules! directed {
    ($up:ident, $intrinsic:ident($($argument:expr),*)) => {
        Self(if $up { $intrinsic::<TO_UP>($($argument.0),*) } else { $intrinsic::<TO_DOWN>($($argument.0),*) })
    };
}

macro_rules! avx512 {
    ($name:ident($vector:ident): [$float:ident; $width:literal], $bits:ident, $mask:ident, $single:ident, $p:ident, $i:literal) => { paste! {
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        pub struct $name($vector);

        impl Mask for $mask {
            methods! { bits(self) -> u32 = self.into(); }
        }

        vector_operators!($name: Add add [<_mm512_add_ $p>], Sub sub [<_mm512_sub_ $p>], Mul mul [<_mm512_mul_ $p>], Div div [<_mm512_div_ $p>]);
        operators! { $name: Neg neg |a| a.xor(Self::constant(-0.0)); }

        impl $name {
            intrinsics! {
                int(self) -> __m512i = [<_mm512_cast $p _si512>](self.0);
                of(bits: __m512i) -> Self = Self([<_mm512_castsi512_ $p>](bits));
                guess_reciprocal(self) -> Self = {
                    let rough = Self([<_mm512_rcp14_ $p>](self.0));
                    rough.mul_add((-self).mul_add(rough, Self::constant(1.0)), rough)
                };
                guess_inverse_root(self) -> Self = Self([<_mm512_rsqrt14_ $p>](self.0));
                permute(self, next: Self, indices: [$bits; $width]) -> Self =
                    Self([<_mm512_permutex2var_ $p>](self.0, transmute::<[$bits; $width], __m512i>(indices), next.0));
            }

            /// Lane `k` takes lane `first + k / 2 * pair_step + k % 2 * odd_step` of two packs.
            const fn pattern(first: $bits, pair_step: $bits, odd_step: $bits) -> [$bits; $width] {
                let (mut indices, mut k) = ([0; $width], 0);
                while k < $width {
                    indices[k as usize] = first + k / 2 * pair_step + k % 2 * odd_step;
                    k += 1;
                }
                indices
            }
        }

        impl Lanes for $name {
            type Float = $float;
            type Mask = $mask;
            type Single = $single;
            const WIDTH: usize = $width;

            vectorize!("avx512f,avx512dq,avx512vl");
            vector_basics!($float, $width, _mm512_, $p, $i);

            #[inline(always)]
            fn lookup<const N: usize>(self, table: &'static [$float; N]) -> Self {
                let index = self.and(Self::from_bits(N as u64 - 1)).int();
                // SAFETY: AVX-512 is present, and the indices are below `N`.
                Self(unsafe {
                    if N <= 2 * $width {
                        let mut padded = [0.0; 2 * $width];
                        padded[..N].copy_from_slice(table);
                        [<_mm512_permutex2var_ $p>](Self::load(&padded).0, index, Self::load(&padded[$width..]).0)
                    } else if N == 4 * $width {
                        let (low, high) = table.split_at(2 * $width);
                        let low = [<_mm512_permutex2var_ $p>](Self::load(low).0, self.int(), Self::load(&low[$width..]).0);
                        let high = [<_mm512_permutex2var_ $p>](Self::load(high).0, self.int(), Self::load(&high[$width..]).0);
                        let in_high = [<_mm512_test_epi $i _mask>](self.int(), Self::from_bits(2 * $width).int());
                        [<_mm512_mask_blend_ $p>](in_high, low, high)
                    } else {
                        [<_mm512_i $i gather_ $p>]::<{ size_of::<$float>() as i32 }>(index, table.as_ptr())
                    }
                })
            }
            // The divider takes the lower bounds while the multipliers take the upper ones.
            methods! {
                div_outward(x: Bounds<Self>, y: Bounds<Self>) -> Bounds<Self> = {
                    if FAST_DIVIDER.load(Relaxed) {
                        return Bounds::new(x.lo.div_rounded::<DOWN>(y.lo), x.hi.div_rounded::<UP>(y.hi));
                    }
                    let (hi, valid) = quick_quotient::<Self, UP>(x.hi, y.hi, y.hi.guess_reciprocal());
                    let hi = if (!valid).any() { core::hint::cold_path(); x.hi.div_rounded::<UP>(y.hi) } else { hi };
                    Bounds::new(x.lo.div_rounded::<DOWN>(y.lo), hi)
                };
                sqrt_outward(x: Bounds<Self>) -> Bounds<Self> = {
                    let (hi, valid) = quick_upper_root(x.hi, x.hi.guess_inverse_root());
                    let hi = if (!valid).any() { core::hint::cold_path(); x.hi.sqrt_rounded::<UP>() } else { hi };
                    Bounds::new(x.lo.sqrt_rounded::<DOWN>(), hi)
                };
            }
            methods! {
                deinterleave(self, next: Self) -> (Self, Self) = (
                    self.permute(next, const { Self::pattern(0, 4, 2) }),
                    self.permute(next, const { Self::pattern(1, 4, 2) }),
                );
                interleave(self, odd: Self) -> (Self, Self) = (
                    self.permute(odd, const { Self::pattern(0, 1, $width) }),
                    self.permute(odd, const { Self::pattern($width / 2, 1, $width) }),
                );
            }
            intrinsics! {
                mul_add(self, b: Self, c: Self) -> Self = Self([<_mm512_fmadd_ $p>](self.0, b.0, c.0));
                floor(self) -> Self = Self([<_mm512_roundscale_ $p>]::<_MM_FROUND_TO_NEG_INF>(self.0));
                ceil(self) -> Self = Self([<_mm512_roundscale_ $p>]::<_MM_FROUND_TO_POS_INF>(self.0));
                trunc(self) -> Self = Self([<_mm512_roundscale_ $p>]::<_MM_FROUND_TO_ZERO>(self.0));
                round_ties_even(self) -> Self = Self([<_mm512_roundscale_ $p>]::<_MM_FROUND_TO_NEAREST_INT>(self.0));
                lt(self, b: Self) -> $mask = [<_mm512_cmp_ $p _mask>]::<_CMP_LT_OQ>(self.0, b.0);
                le(self, b: Self) -> $mask = [<_mm512_cmp_ $p _mask>]::<_CMP_LE_OQ>(self.0, b.0);
                eq(self, b: Self) -> $mask = [<_mm512_cmp_ $p _mask>]::<_CMP_EQ_OQ>(self.0, b.0);
                unordered(self, b: Self) -> $mask = [<_mm512_cmp_ $p _mask>]::<_CMP_UNORD_Q>(self.0, b.0);
                sign_bit(self) -> $mask = [<_mm512_movepi $i _mask>](self.int());
                select(mask: $mask, yes: Self, no: Self) -> Self = Self([<_mm512_mask_blend_ $p>](mask, no.0, yes.0));
                add_rounded<UP>(self, b: Self) -> Self = directed!(UP, [<_mm512_add_round_ $p>](self, b));
                sub_rounded<UP>(self, b: Self) -> Self = directed!(UP, [<_mm512_sub_round_ $p>](self, b));
                mul_rounded<UP>(self, b: Self) -> Self = directed!(UP, [<_mm512_mul_round_ $p>](self, b));
                div_rounded<UP>(self, b: Self) -> Self = directed!(UP, [<_mm512_div_round_ $p>](self, b));
                sqrt_rounded<UP>(self) -> Self = directed!(UP, [<_mm512_sqrt_round_ $p>](self));
                mul_add_rounded<UP>(self, b: Self, c: Self) -> Self = directed!(UP, [<_mm512_fmadd_round_ $p>](self, b, c));
            }
        }
    }};
}

avx512!(F32x16(__m512): [f32; 16], u32, u16, Embedded32, ps, 32);
avx512!(F64x8(__m512d): [f64; 8], u64, u8, Embedded64, pd, 64);
