//! Comparisons, cancellation, encodings, conversions and reverse operations.

#[cfg(feature = "oracles")]
mod against_inari;
mod conversions;
mod kit;
mod relations;
mod reverse;
