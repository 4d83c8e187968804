//! 256-bit packs with FMA; directed rounding is emulated.

use super::scalar::{Fused32, Fused64};
use crate::lanes::{Lanes, Mask};
use core::arch::x86_64::*;
use pastey::paste;

/// Swaps the middle two of four 64-bit parts.
const SWAP_MIDDLE: i32 = 0b11_01_10_00;

macro_rules! avx2 {
    ($name:ident($vector:ident): [$float:ident; $width:literal], $mask:ident, $single:ident, $p:ident, $i:literal, $even:literal, $odd:literal) => { paste! {
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        pub struct $name($vector);

        vector_mask!($name($vector), $mask, _mm256_, $p);

        impl $name {
            intrinsics! {
                int(self) -> __m256i = [<_mm256_cast $p _si256>](self.0);
                of(bits: __m256i) -> Self = Self([<_mm256_castsi256_ $p>](bits));
                swap_middle(self) -> Self = Self::of(_mm256_permute4x64_epi64::<SWAP_MIDDLE>(self.int()));
            }
        }

        impl Lanes for $name {
            type Float = $float;
            type Mask = $mask;
            type Single = $single;
            const WIDTH: usize = $width;

            vectorize!("avx2,fma");
            vector_basics!($float, $width, _mm256_, $p, $i);

            intrinsics! {
                deinterleave(self, next: Self) -> (Self, Self) = (
                    Self([<_mm256_shuffle_ $p>]::<$even>(self.0, next.0)).swap_middle(),
                    Self([<_mm256_shuffle_ $p>]::<$odd>(self.0, next.0)).swap_middle(),
                );
                interleave(self, odd: Self) -> (Self, Self) = {
                    let (even, odd) = (self.swap_middle().0, odd.swap_middle().0);
                    (Self([<_mm256_unpacklo_ $p>](even, odd)), Self([<_mm256_unpackhi_ $p>](even, odd)))
                };
                mul_add(self, b: Self, c: Self) -> Self = Self([<_mm256_fmadd_ $p>](self.0, b.0, c.0));
                floor(self) -> Self = Self([<_mm256_round_ $p>]::<_MM_FROUND_TO_NEG_INF>(self.0));
                ceil(self) -> Self = Self([<_mm256_round_ $p>]::<_MM_FROUND_TO_POS_INF>(self.0));
                trunc(self) -> Self = Self([<_mm256_round_ $p>]::<_MM_FROUND_TO_ZERO>(self.0));
                round_ties_even(self) -> Self = Self([<_mm256_round_ $p>]::<_MM_FROUND_TO_NEAREST_INT>(self.0));
                lt(self, b: Self) -> $mask = $mask([<_mm256_cmp_ $p>]::<_CMP_LT_OQ>(self.0, b.0));
                le(self, b: Self) -> $mask = $mask([<_mm256_cmp_ $p>]::<_CMP_LE_OQ>(self.0, b.0));
                eq(self, b: Self) -> $mask = $mask([<_mm256_cmp_ $p>]::<_CMP_EQ_OQ>(self.0, b.0));
                unordered(self, b: Self) -> $mask = $mask([<_mm256_cmp_ $p>]::<_CMP_UNORD_Q>(self.0, b.0));
                sign_bit(self) -> $mask = $mask(Self::of([<_mm256_cmpgt_epi $i>](_mm256_setzero_si256(), self.int())).0);
                select(mask: $mask, yes: Self, no: Self) -> Self = Self([<_mm256_blendv_ $p>](no.0, yes.0, mask.0));
            }
        }
    }};
}

avx2!(F32x8(__m256): [f32; 8], Mask32x8, Fused32, ps, 32, 0b10_00_10_00, 0b11_01_11_01);
avx2!(F64x4(__m256d): [f64; 4], Mask64x4, Fused64, pd, 64, 0b0000, 0b1111);
