//! What every implementation with a single lane has in common.

/// Implements `std::ops` traits for a newtype, each from an expression in its operands.
macro_rules! operators {
    ($name:ident: $($trait:ident $method:ident |$a:ident $(, $b:ident)?| $body:expr;)*) => {$(
        impl core::ops::$trait for $name {
            type Output = Self;
            #[inline(always)]
            fn $method(self $(, $b: Self)?) -> Self {
                let $a = self;
                $body
            }
        }
    )*};
}

/// Defines `Lanes` methods, each from one expression.
macro_rules! methods {
    ($(
        $method:ident $(<$up:ident>)? ($($argument:tt)*) -> $output:ty = $body:expr;
    )*) => {$(
        #[inline(always)]
        fn $method$(<const $up: bool>)?($($argument)*) -> $output {
            $body
        }
    )*};
}

/// Defines a one-lane pack; the items in braces are those that depend on the hardware.
macro_rules! one_lane {
    ($name:ident($float:ident, $bits:ident) { $($hardware:tt)* }) => {
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        pub struct $name($float);

        operators! { $name:
            Add add |a, b| Self(a.0 + b.0);
            Sub sub |a, b| Self(a.0 - b.0);
            Mul mul |a, b| Self(a.0 * b.0);
            Div div |a, b| Self(a.0 / b.0);
            Neg neg |a| Self(-a.0);
        }

        impl $name {
            methods! {
                bits(self) -> $bits = self.0.to_bits();
                of(bits: $bits) -> Self = Self($float::from_bits(bits));
            }
        }

        impl $crate::lanes::Lanes for $name {
            type Float = $float;
            type Mask = bool;
            type Single = Self;
            const WIDTH: usize = 1;

            #[inline(always)]
            fn lookup<const N: usize>(self, table: &'static [$float; N]) -> Self {
                Self(table[self.bits() as usize % N])
            }
            methods! {
                splat(value: $float) -> Self = Self(value);
                load(values: &[$float]) -> Self = Self(values[0]);
                store(self, values: &mut [$float]) -> () = values[0] = self.0;
                lane(self, _index: usize) -> $float = self.0;
                deinterleave(self, next: Self) -> (Self, Self) = (self, next);
                interleave(self, odd: Self) -> (Self, Self) = (self, odd);
                lt(self, other: Self) -> bool = self.0 < other.0;
                le(self, other: Self) -> bool = self.0 <= other.0;
                eq(self, other: Self) -> bool = self.0 == other.0;
                unordered(self, other: Self) -> bool = self.0.is_nan() | other.0.is_nan();
                sign_bit(self) -> bool = self.0.is_sign_negative();
                select(mask: bool, yes: Self, no: Self) -> Self =
                    Self(core::hint::select_unpredictable(mask, yes.0, no.0));
                abs(self) -> Self = Self(self.0.abs());
                and(self, other: Self) -> Self = Self::of(self.bits() & other.bits());
                or(self, other: Self) -> Self = Self::of(self.bits() | other.bits());
                xor(self, other: Self) -> Self = Self::of(self.bits() ^ other.bits());
                bits_add(self, other: Self) -> Self = Self::of(self.bits().wrapping_add(other.bits()));
                bits_sub(self, other: Self) -> Self = Self::of(self.bits().wrapping_sub(other.bits()));
                bits_shl(self, count: u32) -> Self = Self::of(self.bits() << count);
                bits_shr(self, count: u32) -> Self = Self::of(self.bits() >> count);
            }
            $($hardware)*
        }
    };
}
