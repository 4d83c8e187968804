//! The x86-64 implementations.
//!
//! Their types cannot be named outside `lanes`, and `dispatch` hands one out only after
//! [`level`] has found its instructions. That is what makes every `unsafe` block here sound.

/// Like `methods!`, for bodies that use the instruction set.
macro_rules! intrinsics {
    ($($method:ident $(<$up:ident>)? ($($argument:tt)*) -> $output:ty = $body:expr;)*) => {
        methods! {$(
            // SAFETY: the instructions are present (see the module's comment), and a body that
            // touches memory slices it to the accessed length first.
            $method$(<$up>)?($($argument)*) -> $output = unsafe { $body };
        )*}
    };
}

/// Defines `Lanes::vectorize` for a list of target features.
macro_rules! vectorize {
    ($features:literal) => {
        #[inline(always)]
        fn vectorize<R>(work: impl FnOnce() -> R) -> R {
            #[target_feature(enable = $features)]
            fn enabled<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: the features are present; see the module's comment.
            unsafe { enabled(work) }
        }
    };
}

/// Defines the arithmetic operators of a vector from its intrinsics.
macro_rules! vector_operators {
    ($name:ident: $($trait:ident $method:ident $intrinsic:ident),*) => {
        $(impl core::ops::$trait for $name {
            type Output = Self;
            intrinsics! { $method(self, other: Self) -> Self = Self($intrinsic(self.0, other.0)); }
        })*
    };
}

pub mod avx2;
pub mod avx512;
pub mod scalar;

use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// The best instruction set of this processor.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Level {
    Baseline = 1,
    Avx2,
    Avx512,
}

static LEVEL: AtomicU8 = AtomicU8::new(0);

/// Whether AVX-512 has already been found: one load, cheap enough for a scalar addition.
#[inline(always)]
pub fn known_avx512() -> bool {
    cfg!(all(target_feature = "avx512dq", target_feature = "avx512vl", not(miri)))
        || LEVEL.load(Relaxed) == Level::Avx512 as u8
}

#[inline]
pub fn level() -> Level {
    match LEVEL.load(Relaxed) {
        0 => detect(),
        1 => Level::Baseline,
        2 => Level::Avx2,
        _ => Level::Avx512,
    }
}

#[cold]
fn detect() -> Level {
    cpufeatures::new!(has_avx2, "avx2", "fma");
    cpufeatures::new!(has_avx512, "avx512f", "avx512dq", "avx512vl");
    let level = match (has_avx2::get(), has_avx512::get()) {
        (true, true) => Level::Avx512,
        (true, false) => Level::Avx2,
        (false, _) => Level::Baseline,
    };
    LEVEL.store(level as u8, Relaxed);
    level
}
