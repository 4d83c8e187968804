//! Exact serialisation.
//!
//! A format for people gets the hexadecimal literal, as JSON has no infinities and its readers may
//! round a decimal number either way; any literal is read. A binary format gets the two bounds.

use crate::{Decorated, Float, Interval, ParseError};
use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;
use serde::de::{self, Deserialize, Deserializer, Visitor};
use serde::ser::{Serialize, Serializer};

struct Literal<X>(PhantomData<X>);

impl<X: FromStr<Err = ParseError>> Visitor<'_> for Literal<X> {
    type Value = X;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an interval literal in a string, such as \"[1, 2]\"")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<X, E> {
        text.parse().map_err(E::custom)
    }
}

/// The exact hexadecimal literal in formats for people, and the two bounds in binary ones.
impl<T: Float + Serialize> Serialize for Interval<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(&format_args!("{self:x}"))
        } else {
            (self.inf(), self.sup()).serialize(serializer)
        }
    }
}

impl<'de, T: Float + Deserialize<'de>> Deserialize<'de> for Interval<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return deserializer.deserialize_str(Literal(PhantomData));
        }
        let (inf, sup) = Deserialize::deserialize(deserializer)?;
        Self::from_inf_sup(inf, sup).map_err(de::Error::custom)
    }
}

/// As [`Interval`], followed by the decoration.
impl<T: Float + Serialize> Serialize for Decorated<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(&format_args!("{self:x}"))
        } else {
            (self.interval, self.decoration as u8).serialize(serializer)
        }
    }
}

impl<'de, T: Float + Deserialize<'de>> Deserialize<'de> for Decorated<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return deserializer.deserialize_str(Literal(PhantomData));
        }
        let (interval, level) = Deserialize::deserialize(deserializer)?;
        Self::from_parts(interval, level).map_err(de::Error::custom)
    }
}
