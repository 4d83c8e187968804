//! One lane on any processor, with `libm` for the correctly rounded operations that `core` lacks.

use super::{DOWN, Lanes, UP};

macro_rules! portable {
    ($name:ident($float:ident, $bits:ident), $fma:path) => {
        one_lane!($name($float, $bits) {
            #[inline(always)]
            fn vectorize<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            methods! {
                mul_add(self, factor: Self, addend: Self) -> Self = Self($fma(self.0, factor.0, addend.0));
                sqrt(self) -> Self = Self(libm::Libm::<$float>::sqrt(self.0));
                floor(self) -> Self = Self(libm::Libm::<$float>::floor(self.0));
                ceil(self) -> Self = Self(libm::Libm::<$float>::ceil(self.0));
                trunc(self) -> Self = Self(libm::Libm::<$float>::trunc(self.0));
                round_ties_even(self) -> Self = Self(libm::Libm::<$float>::roundeven(self.0));
            }
        });
    };
}
portable!(Portable32(f32, u32), fma_f32);
portable!(Portable64(f64, u64), fma_f64);

/// The product is exact in `f64`, and rounding the sum to odd makes the second rounding harmless.
#[inline]
fn fma_f32(a: f32, b: f32, c: f32) -> f32 {
    let (product, c) = (Portable64(f64::from(a) * f64::from(b)), Portable64(c.into()));
    let (down, up) = (product.add_rounded::<DOWN>(c), product.add_rounded::<UP>(c));
    (if down.bits() & 1 == 1 { down } else { up }).0 as f32
}

/// A product that underflows keeps its sign when a zero is added, as it does in hardware.
#[inline]
fn fma_f64(a: f64, b: f64, c: f64) -> f64 {
    if c == 0.0 && a != 0.0 && b != 0.0 { a * b } else { libm::fma(a, b, c) }
}
