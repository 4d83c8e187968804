//! One lane with FMA, and one with AVX-512's embedded rounding.

use super::sse::{F32x4, F64x2};
use crate::lanes::{Bounds, Lanes, UP};
use core::arch::{asm, x86_64::*};

/// One instruction with embedded rounding. Assembly, unlike an intrinsic, inlines into code that
/// was compiled without AVX-512. There it is not marked pure, so that it cannot be hoisted above
/// the feature test.
macro_rules! embedded {
    ($up:ident, $template:expr, $($operands:tt)*) => {
        if $up {
            embedded!(@ concat!($template, ", {{ru-sae}}"), $($operands)*)
        } else {
            embedded!(@ concat!($template, ", {{rd-sae}}"), $($operands)*)
        }
    };
    (@ $template:expr, $($operands:tt)*) => {{
        #[cfg(target_feature = "avx512f")]
        asm!($template, $($operands)*, options(pure, nomem, nostack, preserves_flags));
        #[cfg(not(target_feature = "avx512f"))]
        asm!($template, $($operands)*, options(nomem, nostack, preserves_flags));
    }};
}

macro_rules! embedded_binary {
    ($up:ident, $mnemonic:expr, $a:expr, $b:expr) => {{
        let result;
        embedded!($up, concat!($mnemonic, " {}, {}, {}"), lateout(xmm_reg) result, in(xmm_reg) $a, in(xmm_reg) $b);
        Self(result)
    }};
}

macro_rules! scalars {
    ($float:ident, $bits:ident, $fused:ident in $pack:ident, $embedded:ident, $suffix:literal, $($intrinsics:ident),*) => {
        one_lane!($fused($float, $bits) {
            vectorize!("avx2,fma");
            scalars!(@nearest $($intrinsics),*);
            scalars!(@select $pack);
            methods! {
                sqrt_rounded<UP>(self) -> Self = Self(self.pack().sqrt_rounded::<UP>().lane(0));
                mul_add_rounded<UP>(self, b: Self, c: Self) -> Self =
                    Self(self.pack().mul_add_rounded::<UP>(b.pack(), c.pack()).lane(0));
                add_outward(x: Bounds<Self>, y: Bounds<Self>) -> Bounds<Self> =
                    Self::unmirror(Self::mirror(x).add_rounded::<UP>(Self::mirror(y)));
                sub_outward(x: Bounds<Self>, y: Bounds<Self>) -> Bounds<Self> =
                    Self::unmirror(Self::mirror(x).sub_rounded::<UP>(Self::mirror(y)));
                mul_outward(x: Bounds<Self>, y: Bounds<Self>) -> Bounds<Self> =
                    Self::unmirror(Self::mirror(x).mul_rounded::<UP>(Self::pair(y)));
                div_outward(x: Bounds<Self>, y: Bounds<Self>) -> Bounds<Self> =
                    Self::unmirror(Self::mirror(x).div_rounded::<UP>(Self::pair(y)));
            }
        });
        scalars!(@packing $pack: $fused, $embedded);
        // With the lower bound negated both round up, so one pack does both.
        impl $fused {
            methods! {
                mirror(x: Bounds<Self>) -> $pack = Self::pair(x).xor(Self::pair(Bounds::new(Self(-0.0), Self(0.0))));
                unmirror(pack: $pack) -> Bounds<Self> = Bounds::new(Self(-pack.lane(0)), Self(pack.lane(1)));
            }
        }
        one_lane!($embedded($float, $bits) {
            vectorize!("avx512f,avx512dq,avx512vl");
            scalars!(@nearest $($intrinsics),*);
            scalars!(@select $pack);
            intrinsics! {
                add_rounded<UP>(self, b: Self) -> Self = embedded_binary!(UP, concat!("vadd", $suffix), self.0, b.0);
                sub_rounded<UP>(self, b: Self) -> Self = embedded_binary!(UP, concat!("vsub", $suffix), self.0, b.0);
                mul_rounded<UP>(self, b: Self) -> Self = embedded_binary!(UP, concat!("vmul", $suffix), self.0, b.0);
                div_rounded<UP>(self, b: Self) -> Self = embedded_binary!(UP, concat!("vdiv", $suffix), self.0, b.0);
                sqrt_rounded<UP>(self) -> Self = embedded_binary!(UP, concat!("vsqrt", $suffix), self.0, self.0);
                mul_add_rounded<UP>(self, b: Self, c: Self) -> Self = {
                    let mut result = self.0;
                    embedded!(
                        UP, concat!("vfmadd213", $suffix, " {}, {}, {}"),
                        inlateout(xmm_reg) result, in(xmm_reg) b.0, in(xmm_reg) c.0
                    );
                    Self(result)
                };
            }
        });
    };
    (@packing $pack:ident: $($name:ident),*) => {$(
        impl $name {
            methods! {
                pack(self) -> $pack = $pack::splat(self.0);
                pair(x: Bounds<Self>) -> $pack = x.lo.pack().interleave(x.hi.pack()).0;
            }
        }
    )*};
    (@select $pack:ident) => {
        methods! {
            select_le(self, b: Self, yes: Bounds<Self>, no: Bounds<Self>) -> Bounds<Self> = {
                let pair = $pack::select(self.pack().le(b.pack()), Self::pair(yes), Self::pair(no));
                Bounds::new(Self(pair.lane(0)), Self(pair.lane(1)))
            };
        }
    };
    (@nearest $set:ident, $get:ident, $fma:ident, $sqrt:ident, $round:ident) => {
        intrinsics! {
            mul_add(self, b: Self, c: Self) -> Self = Self($get($fma($set(self.0), $set(b.0), $set(c.0))));
            sqrt(self) -> Self = Self($get($sqrt($set(self.0))));
            floor(self) -> Self = Self($get($round::<_MM_FROUND_TO_NEG_INF>($set(self.0))));
            ceil(self) -> Self = Self($get($round::<_MM_FROUND_TO_POS_INF>($set(self.0))));
            trunc(self) -> Self = Self($get($round::<_MM_FROUND_TO_ZERO>($set(self.0))));
            round_ties_even(self) -> Self = Self($get($round::<_MM_FROUND_TO_NEAREST_INT>($set(self.0))));
        }
    };
}

scalars!(
    f32,
    u32,
    Fused32 in F32x4,
    Embedded32,
    "ss",
    _mm_set1_ps,
    _mm_cvtss_f32,
    _mm_fmadd_ss,
    _mm_sqrt_ps,
    _mm_round_ps
);
scalars!(
    f64,
    u64,
    Fused64 in F64x2,
    Embedded64,
    "sd",
    _mm_set1_pd,
    _mm_cvtsd_f64,
    _mm_fmadd_sd,
    _mm_sqrt_pd,
    _mm_round_pd
);
