//! Intervals as literals, CSV fields and JSON.

use anyhow::{Context, Result};
use interval_core::BoundText;
use interval_host::{Decorated, Float, Interval};
use serde::ser::{Error, Serialize, Serializer};
use serde_json::value::RawValue;
use std::fmt::{Display, LowerHex, Write as _};
use std::io::{self, Write as _};

/// How bounds are written: rounded outward, or exactly.
#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    Decimal,
    Hexadecimal,
}

impl Notation {
    /// The text of an interval, a decorated interval or a bound.
    pub fn literal(self, value: impl Display + LowerHex) -> String {
        match self {
            Self::Decimal => value.to_string(),
            Self::Hexadecimal => format!("{value:x}"),
        }
    }

    /// Appends one bound to `text`.
    pub fn push_bound<T: Float>(self, text: &mut String, bound: BoundText<T>) {
        match self {
            Self::Decimal => bound.write_to(text),
            Self::Hexadecimal => write!(text, "{bound:x}"),
        }
        .expect("a string takes any text");
    }

    pub fn json<T: Float>(self, interval: Interval<T>) -> JsonInterval<T> {
        JsonInterval(interval, self)
    }
}

/// Serialises as `[lo, hi]`, or `null` for the empty set. A bound is a number, unless it is infinite
/// or hexadecimal, which JSON holds only as a string.
pub struct JsonInterval<T>(Interval<T>, Notation);

impl<T: Float> Serialize for JsonInterval<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(x, notation) = *self;
        if x.is_empty() {
            return serializer.serialize_none();
        }
        let raw = |bound, value: T| match notation.literal(bound) {
            text if value.is_finite() && notation == Notation::Decimal => {
                RawValue::from_string(text)
            }
            text => serde_json::value::to_raw_value(&text),
        };
        let (lo, hi) = (raw(x.lower_text(), x.inf()), raw(x.upper_text(), x.sup()));
        [lo.map_err(Error::custom)?, hi.map_err(Error::custom)?].serialize(serializer)
    }
}

/// The JSON of one evaluation.
#[derive(serde::Serialize)]
#[serde(bound = "")]
pub struct JsonRow<T: Float> {
    outputs: Vec<JsonInterval<T>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    decorations: Option<Vec<&'static str>>,
}

impl<T: Float> JsonRow<T> {
    pub fn new(
        results: impl Iterator<Item = Decorated<T>> + Clone,
        notation: Notation,
        decorated: bool,
    ) -> Self {
        Self {
            outputs: results.clone().map(|x| notation.json(x.interval())).collect(),
            decorations: decorated.then(|| results.map(|x| x.decoration().name()).collect()),
        }
    }
}

/// Prints `text`. Unlike `print!`, this does not panic on a closed pipe.
pub fn text(text: &str) -> Result<()> {
    io::stdout().write_all(text.as_bytes()).context("cannot write the output")
}

pub fn line(line: impl Display) -> Result<()> {
    text(&format!("{line}\n"))
}

pub fn json_line(value: &impl Serialize) -> Result<()> {
    line(serde_json::to_string(value)?)
}

/// The start of a user's text, safe to show in a message.
pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(60).collect();
    format!("{shown:?}{}", if shown.len() < text.len() { "..." } else { "" })
}
