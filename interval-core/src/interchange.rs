//! The interchange encoding of IEEE 1788: the bytes of `inf` and `sup`, then the decoration's.

use crate::{BoundsError, Decorated, Decoration, Float, Interval};

/// Why bytes do not encode an interval.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    /// The two floats do not bound an interval.
    #[error(transparent)]
    Bounds(#[from] BoundsError),
    /// The last byte is no decoration, or one that the interval cannot carry.
    #[error("{0} is not a decoration that this interval can carry")]
    Decoration(u8),
}

impl<T: Float> Interval<T> {
    /// The inverse of `(inf, sup)`.
    pub(crate) fn from_inf_sup(inf: T, sup: T) -> Result<Self, BoundsError> {
        if (inf, sup) == (T::INFINITY, T::NEG_INFINITY) {
            Ok(Self::EMPTY)
        } else {
            Self::new(inf, sup)
        }
    }
}

impl<T: Float> Decorated<T> {
    /// The inverse of `(interval, decoration as u8)`.
    pub(crate) fn from_parts(interval: Interval<T>, level: u8) -> Result<Self, DecodeError> {
        let x = Self::with_decoration(interval, Decoration::from_level(level));
        let unchanged = x.decoration as u8 == level && x.interval == interval;
        if unchanged { Ok(x) } else { Err(DecodeError::Decoration(level)) }
    }

    fn from_triple(inf: T, sup: T, level: u8) -> Result<Self, DecodeError> {
        if inf.is_nan() && sup.is_nan() && level == Decoration::Ill as u8 {
            return Ok(Self::NAI);
        }
        let x = Self::from_parts(Interval::from_inf_sup(inf, sup)?, level)?;
        if x.is_nai() { Err(DecodeError::Decoration(level)) } else { Ok(x) }
    }
}

/// Two arrays one after the other, then `last` if there is room.
fn joined<const HALF: usize, const N: usize>(halves: [[u8; HALF]; 2], last: u8) -> [u8; N] {
    core::array::from_fn(|i| halves.as_flattened().get(i).copied().unwrap_or(last))
}

fn halves<const HALF: usize>(bytes: &[u8]) -> [[u8; HALF]; 2] {
    [bytes.as_chunks().0[0], bytes.as_chunks().0[1]]
}

macro_rules! encoding {
    ($float:ident $size:literal: $($order:literal $to:ident $from:ident),*) => {
        impl Interval<$float> {$(
            #[doc = concat!("The IEEE 1788 interchange encoding, ", $order, "-endian: `inf`, then `sup`.")]
            pub fn $to(self) -> [u8; $size] {
                joined([self.inf().$to(), self.sup().$to()], 0)
            }

            #[doc = concat!("The inverse of [`Self::", stringify!($to), "`].")]
            ///
            /// # Errors
            /// If the bytes encode no interval.
            pub fn $from(bytes: [u8; $size]) -> Result<Self, DecodeError> {
                let [inf, sup] = halves(&bytes).map($float::$from);
                Ok(Self::from_inf_sup(inf, sup)?)
            }
        )*}

        impl Decorated<$float> {$(
            #[doc = concat!("The IEEE 1788 interchange encoding, ", $order, "-endian: `inf`, `sup`, then the decoration.")]
            pub fn $to(self) -> [u8; $size + 1] {
                joined([self.inf().$to(), self.sup().$to()], self.decoration as u8)
            }

            #[doc = concat!("The inverse of [`Self::", stringify!($to), "`].")]
            ///
            /// # Errors
            /// If the bytes encode no decorated interval.
            pub fn $from(bytes: [u8; $size + 1]) -> Result<Self, DecodeError> {
                let [inf, sup] = halves(&bytes).map($float::$from);
                Self::from_triple(inf, sup, bytes[$size])
            }
        )*}
    };
}
encoding!(f32 8: "big" to_be_bytes from_be_bytes, "little" to_le_bytes from_le_bytes, "native" to_ne_bytes from_ne_bytes);
encoding!(f64 16: "big" to_be_bytes from_be_bytes, "little" to_le_bytes from_le_bytes, "native" to_ne_bytes from_ne_bytes);
