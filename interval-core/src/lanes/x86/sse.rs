//! 128-bit packs with FMA, in which a single lane without AVX-512 does its directed rounding.
//!
//! Here the emulation needs no branch and no integer register, and takes both bounds at once. Only
//! FMA is beyond every x86-64, and it is assembly, so these inline into code built with no flags.

use super::scalar::{Fused32, Fused64};
use crate::lanes::{Lanes, Mask};
use core::arch::x86_64::*;
use pastey::paste;

macro_rules! sse {
    ($name:ident($vector:ident): [$float:ident; $width:literal], $mask:ident, $single:ident, $p:ident, $i:literal, $even:literal, $odd:literal, $signs:literal) => { paste! {
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        pub struct $name($vector);

        vector_mask!($name($vector), $mask, _mm_, $p);

        impl $name {
            intrinsics! {
                int(self) -> __m128i = [<_mm_cast $p _si128>](self.0);
                of(bits: __m128i) -> Self = Self([<_mm_castsi128_ $p>](bits));
            }
        }

        impl Lanes for $name {
            type Float = $float;
            type Mask = $mask;
            type Single = $single;
            const WIDTH: usize = $width;

            vectorize!("avx2,fma");
            vector_basics!($float, $width, _mm_, $p, $i);

            methods! {
                floor(self) -> Self = self.map(Lanes::floor);
                ceil(self) -> Self = self.map(Lanes::ceil);
                trunc(self) -> Self = self.map(Lanes::trunc);
                round_ties_even(self) -> Self = self.map(Lanes::round_ties_even);
            }
            intrinsics! {
                deinterleave(self, next: Self) -> (Self, Self) =
                    (Self([<_mm_shuffle_ $p>]::<$even>(self.0, next.0)), Self([<_mm_shuffle_ $p>]::<$odd>(self.0, next.0)));
                interleave(self, odd: Self) -> (Self, Self) =
                    (Self([<_mm_unpacklo_ $p>](self.0, odd.0)), Self([<_mm_unpackhi_ $p>](self.0, odd.0)));
                mul_add(self, b: Self, c: Self) -> Self = cfg_select! {
                    target_feature = "fma" => Self([<_mm_fmadd_ $p>](self.0, b.0, c.0)),
                    // Not marked pure, so that it cannot be hoisted above the feature test.
                    _ => {{
                        let mut result = c.0;
                        core::arch::asm!(
                            concat!("vfmadd231", stringify!($p), " {}, {}, {}"),
                            inlateout(xmm_reg) result, in(xmm_reg) self.0, in(xmm_reg) b.0,
                            options(nomem, nostack, preserves_flags),
                        );
                        Self(result)
                    }}
                };
                lt(self, b: Self) -> $mask = $mask([<_mm_cmplt_ $p>](self.0, b.0));
                le(self, b: Self) -> $mask = $mask([<_mm_cmple_ $p>](self.0, b.0));
                eq(self, b: Self) -> $mask = $mask([<_mm_cmpeq_ $p>](self.0, b.0));
                unordered(self, b: Self) -> $mask = $mask([<_mm_cmpunord_ $p>](self.0, b.0));
                sign_bit(self) -> $mask = $mask(Self::of(_mm_shuffle_epi32::<$signs>(_mm_srai_epi32::<31>(self.int()))).0);
                select(mask: $mask, yes: Self, no: Self) -> Self =
                    Self([<_mm_or_ $p>]([<_mm_and_ $p>](mask.0, yes.0), [<_mm_andnot_ $p>](mask.0, no.0)));
            }
        }
    }};
}

sse!(F32x4(__m128): [f32; 4], Mask32x4, Fused32, ps, 32, 0b10_00_10_00, 0b11_01_11_01, 0b11_10_01_00);
sse!(F64x2(__m128d): [f64; 2], Mask64x2, Fused64, pd, 64, 0b00, 0b11, 0b11_11_01_01);
