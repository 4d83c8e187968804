//! Choosing an implementation of [`Lanes`] that this processor can run.

use super::Lanes;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
use super::x86::{self, Level};

/// Work that is generic over the pack of floats.
pub trait Visitor<T>: Sized {
    /// What the work returns.
    type Output;
    /// Whether the work is a few directed operations, which are worth inlining into scalar code.
    const SHORT: bool = false;
    /// Does the work with `L`.
    fn visit<L: Lanes<Float = T>>(self) -> Self::Output;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Portable,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    Avx2,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    Avx512,
}

/// Proof that this processor has an instruction set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InstructionSet(Kind);

impl InstructionSet {
    /// One lane at a time, on any processor.
    pub const PORTABLE: Self = Self(Kind::Portable);

    /// AVX2 with FMA, if present.
    pub fn avx2() -> Option<Self> {
        cfg_select! {
            all(target_arch = "x86_64", target_feature = "sse2") => (x86::level() >= Level::Avx2).then_some(Self(Kind::Avx2)),
            _ => None,
        }
    }

    /// AVX-512 F, DQ and VL, if present.
    pub fn avx512() -> Option<Self> {
        cfg_select! {
            all(target_arch = "x86_64", target_feature = "sse2") => (x86::level() >= Level::Avx512).then_some(Self(Kind::Avx512)),
            _ => None,
        }
    }

    /// A number below 3 that tells the sets apart.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// Visits the widest pack of `T` in this set. The visitor calls [`Lanes::vectorize`] itself.
    pub fn visit<T: crate::Float, V: Visitor<T>>(self, visitor: V) -> V::Output {
        T::visit_packed(self, visitor)
    }
}

/// Links a float to its packs without naming them. Being private, it also seals `Float`.
pub trait Target: Sized {
    #[doc(hidden)]
    fn visit_packed<V: Visitor<Self>>(set: InstructionSet, visitor: V) -> V::Output;
    /// Visits the fastest single lane.
    #[doc(hidden)]
    fn visit_scalar<V: Visitor<Self>>(visitor: V) -> V::Output;
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[inline(always)]
fn vectorized<L: Lanes, V: Visitor<L::Float>>(visitor: V) -> V::Output {
    L::vectorize(
        #[inline(always)]
        || visitor.visit::<L>(),
    )
}

macro_rules! target {
    ($float:ident: $portable:ident, $ptx:ident, $fused:ident, $embedded:ident, $avx2:ident, $avx512:ident) => {
        impl Target for $float {
            #[inline(always)]
            fn visit_packed<V: Visitor<Self>>(set: InstructionSet, visitor: V) -> V::Output {
                match set.0 {
                    Kind::Portable => visitor.visit::<super::portable::$portable>(),
                    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
                    Kind::Avx2 => visitor.visit::<x86::avx2::$avx2>(),
                    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
                    Kind::Avx512 => visitor.visit::<x86::avx512::$avx512>(),
                }
            }

            #[inline(always)]
            fn visit_scalar<V: Visitor<Self>>(visitor: V) -> V::Output {
                cfg_select! {
                    all(target_arch = "x86_64", target_feature = "sse2") => {{
                        #[inline(never)]
                        fn detected<V: Visitor<$float>>(visitor: V) -> V::Output {
                            match x86::level() {
                                Level::Avx512 => vectorized::<x86::scalar::$embedded, V>(visitor),
                                Level::Avx2 => vectorized::<x86::scalar::$fused, V>(visitor),
                                Level::Baseline => visitor.visit::<super::portable::$portable>(),
                            }
                        }
                        if !x86::known_avx512() {
                            core::hint::cold_path();
                            detected(visitor)
                        } else if V::SHORT {
                            visitor.visit::<x86::scalar::$embedded>()
                        } else {
                            vectorized::<x86::scalar::$embedded, V>(visitor)
                        }
                    }}
                    target_arch = "nvptx64" => visitor.visit::<super::ptx::$ptx>(),
                    _ => visitor.visit::<super::portable::$portable>(),
                }
            }
        }
    };
}
target!(f32: Portable32, Ptx32, Fused32, Embedded32, F32x8, F32x16);
target!(f64: Portable64, Ptx64, Fused64, Embedded64, F64x4, F64x8);
