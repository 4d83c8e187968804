//! Choosing an implementation of [`Lanes`] that this processor can run.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
use super::x86::{self, Level};
use super::{Bounds, Lanes};
use crate::Interval;

/// Work that is generic over the pack of floats.
pub trait Visitor<T>: Sized {
    /// What the work returns.
    type Output;
    /// Does the work with `L`.
    fn visit<L: Lanes<Float = T>>(self) -> Self::Output;
}

/// Work on single intervals, which each fill a pack.
pub trait ScalarWork<T> {
    type Output;
    /// Whether the work is a few directed operations, which are worth inlining.
    const SHORT: bool = false;
    fn run<L: Lanes<Float = T>>(operands: [Bounds<L>; 3], n: i32) -> Self::Output;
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
    /// Does the work with the instructions that are fastest for one interval.
    #[doc(hidden)]
    fn run_scalar<W: ScalarWork<Self>>(operands: [Interval<Self>; 3], n: i32) -> W::Output;
}

/// Operands come one by one, so that a call passes them in registers.
#[inline(always)]
fn run<L: Lanes, W: ScalarWork<L::Float>>(
    x: Operand<L>,
    y: Operand<L>,
    z: Operand<L>,
    n: i32,
) -> W::Output {
    W::run::<L>([Bounds::splat(x), Bounds::splat(y), Bounds::splat(z)], n)
}

type Operand<L> = Interval<<L as Lanes>::Float>;

/// Defines a function that is [`run`] under some attributes.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
macro_rules! outlined {
    ($(#[$attribute:meta])* $name:ident $($first:block)?) => {
        $(#[$attribute])*
        fn $name<L: Lanes, W: ScalarWork<L::Float>>(x: Operand<L>, y: Operand<L>, z: Operand<L>, n: i32) -> W::Output {
            $($first;)?
            run::<L, W>(x, y, z, n)
        }
    };
}

cfg_select! {
    all(target_arch = "x86_64", target_feature = "sse2") => {
        outlined!(#[target_feature(enable = "avx512f,avx512dq,avx512vl")] run_avx512);
        outlined!(#[target_feature(enable = "avx2,fma")] run_avx2);
        // Every implementation agrees, so only later calls need to know the level.
        outlined!(#[cold] #[inline(never)] run_and_detect { x86::level() });
    }
    _ => {}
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
            fn run_scalar<W: ScalarWork<Self>>([x, y, z]: [Interval<Self>; 3], n: i32) -> W::Output {
                cfg_select! {
                    all(target_arch = "x86_64", target_feature = "sse2") => {
                        match x86::known_level() {
                            Level::Avx512 if W::SHORT => run::<x86::scalar::$embedded, W>(x, y, z, n),
                            Level::Avx2 if W::SHORT => run::<x86::scalar::$fused, W>(x, y, z, n),
                            // SAFETY: the processor has this level.
                            Level::Avx512 => unsafe { run_avx512::<x86::scalar::$embedded, W>(x, y, z, n) },
                            // SAFETY: the processor has this level.
                            Level::Avx2 => unsafe { run_avx2::<x86::scalar::$fused, W>(x, y, z, n) },
                            Level::Baseline => run_and_detect::<super::portable::$portable, W>(x, y, z, n),
                        }
                    }
                    target_arch = "nvptx64" => run::<super::ptx::$ptx, W>(x, y, z, n),
                    _ => run::<super::portable::$portable, W>(x, y, z, n),
                }
            }
        }
    };
}
target!(f32: Portable32, Ptx32, Fused32, Embedded32, F32x8, F32x16);
target!(f64: Portable64, Ptx64, Fused64, Embedded64, F64x4, F64x8);
