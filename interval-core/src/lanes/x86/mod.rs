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

/// Defines a mask that is all ones in a true lane, and the operators of it and its vector.
macro_rules! vector_mask {
    ($name:ident($vector:ident), $mask:ident, $mm:ident, $p:ident) => { paste! {
        #[derive(Clone, Copy)]
        pub struct $mask($vector);

        vector_operators!($name: Add add [<$mm add_ $p>], Sub sub [<$mm sub_ $p>], Mul mul [<$mm mul_ $p>], Div div [<$mm div_ $p>]);
        vector_operators!($mask: BitAnd bitand [<$mm and_ $p>], BitOr bitor [<$mm or_ $p>], BitXor bitxor [<$mm xor_ $p>]);
        operators! { $name: Neg neg |a| a.xor(Self::constant(-0.0)); }
        operators! { $mask: Not not |a| a ^ Self($name::from_bits(u64::MAX).0); }

        impl Mask for $mask {
            intrinsics! { bits(self) -> u32 = [<$mm movemask_ $p>](self.0) as u32; }
        }
    }};
}

/// Defines the methods whose intrinsics differ between widths only in their prefix.
macro_rules! vector_basics {
    ($float:ident, $width:literal, $mm:ident, $p:ident, $i:literal) => { paste! {
        intrinsics! {
            splat(value: $float) -> Self = Self([<$mm set1_ $p>](value));
            load(values: &[$float]) -> Self = Self([<$mm loadu_ $p>](values[..$width].as_ptr()));
            store(self, values: &mut [$float]) -> () = [<$mm storeu_ $p>](values[..$width].as_mut_ptr(), self.0);
            sqrt(self) -> Self = Self([<$mm sqrt_ $p>](self.0));
            min(self, b: Self) -> Self = Self([<$mm min_ $p>](b.0, self.0));
            max(self, b: Self) -> Self = Self([<$mm max_ $p>](b.0, self.0));
            and(self, b: Self) -> Self = Self([<$mm and_ $p>](self.0, b.0));
            or(self, b: Self) -> Self = Self([<$mm or_ $p>](self.0, b.0));
            xor(self, b: Self) -> Self = Self([<$mm xor_ $p>](self.0, b.0));
            bits_add(self, b: Self) -> Self = Self::of([<$mm add_epi $i>](self.int(), b.int()));
            bits_sub(self, b: Self) -> Self = Self::of([<$mm sub_epi $i>](self.int(), b.int()));
            bits_shl(self, count: u32) -> Self = Self::of([<$mm sll_epi $i>](self.int(), _mm_cvtsi32_si128(count as i32)));
            bits_shr(self, count: u32) -> Self = Self::of([<$mm srl_epi $i>](self.int(), _mm_cvtsi32_si128(count as i32)));
        }
    }};
}

pub mod avx2;
pub mod avx512;
pub mod scalar;
pub mod sse;

use core::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

/// The best instruction set of this processor.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Level {
    Baseline = 1,
    Avx2,
    Avx512,
}

static LEVEL: AtomicU8 = AtomicU8::new(0);

/// Whether dividing a 512-bit pack is quicker than refining a reciprocal, as on AMD's processors.
static FAST_DIVIDER: AtomicBool = AtomicBool::new(false);

/// What is known without asking the processor: one load, cheap enough for a scalar addition.
#[inline(always)]
pub fn known_level() -> Level {
    if cfg!(all(target_feature = "avx512dq", target_feature = "avx512vl", not(miri))) {
        return Level::Avx512;
    }
    match LEVEL.load(Relaxed) {
        3 => Level::Avx512,
        2 => Level::Avx2,
        _ => Level::Baseline,
    }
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
    if level == Level::Avx512 {
        let vendor = core::arch::x86_64::__cpuid(0).ebx.to_le_bytes();
        FAST_DIVIDER.store(vendor == *b"Auth", Relaxed);
    }
    LEVEL.store(level as u8, Relaxed);
    level
}
