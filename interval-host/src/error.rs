//! Everything that can go wrong. An engine stays usable after any of it but a failed device.

use crate::Backend;
use std::fmt;

/// The result of building or evaluating a program.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a program could not be built or evaluated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)] // The messages explain the fields.
pub enum Error {
    /// The text is not an expression.
    #[error("{message} {place}")]
    Syntax { message: String, place: Place },
    /// The text uses a function or a variable that does not exist.
    #[error("unknown name `{name}` {place}")]
    UnknownName { name: String, place: Place },
    /// A value was bound to a name that the program does not have.
    #[error("`{name}` is not a variable of the expression")]
    UnknownInput { name: String },
    /// A variable was given no value.
    #[error("no value for the variable `{name}`")]
    MissingInput { name: String },
    /// A variable was named twice.
    #[error("the variable `{name}` is given twice")]
    DuplicateInput { name: String },
    /// The number of inputs or outputs is not the program's.
    #[error("expected {expected} {what}, but got {found}")]
    WrongCount { what: &'static str, expected: usize, found: usize },
    /// The columns of one batch differ in length.
    #[error("{column} has {found} rows, but {expected} are needed")]
    LengthMismatch { column: String, expected: usize, found: usize },
    /// An argument cannot be used, for the reason given.
    #[error("{0}")]
    InvalidArgument(String),
    /// A stated limit was passed.
    #[error("too many {what}: the limit is {limit}")]
    TooLarge { what: &'static str, limit: usize },
    /// The processor, the build or the machine lacks a backend.
    #[error("the {backend} backend is unavailable: {reason}")]
    Unavailable { backend: Backend, reason: String },
    /// A column is in memory that this engine cannot reach.
    #[error("the buffer is on another device or context than this engine")]
    ForeignBuffer,
    /// An allocation failed.
    #[error("out of {memory} memory: {bytes} more bytes are needed")]
    OutOfMemory { memory: &'static str, bytes: u128 },
    /// Other code left this thread rounding in one direction, or flushing subnormal numbers.
    #[error("the floating-point environment is not the default: this thread {0}")]
    FloatEnvironment(&'static str),
    /// The CUDA driver reported a failure.
    #[error("CUDA: {0}")]
    Cuda(String),
}

/// A position in the text of an expression. It prints with an excerpt and a pointer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    excerpt: String,
}

impl Place {
    /// The characters shown on each side.
    const CONTEXT: usize = 36;

    pub(crate) fn new(text: &str, offset: usize) -> Self {
        let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
        let before = text[start..offset].chars().count();
        let line = text[start..].lines().next().unwrap_or("").chars();
        let shown = line.skip(before.saturating_sub(Self::CONTEXT)).take(2 * Self::CONTEXT);
        Self {
            line: text[..start].matches('\n').count() + 1,
            column: before + 1,
            excerpt: shown.map(|c| if c.is_control() { ' ' } else { c }).collect(),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { line, column, excerpt }, pointer) = (self, self.column.min(Self::CONTEXT + 1));
        write!(f, "at line {line}, column {column}\n  {excerpt}\n  {:>pointer$}", "^")
    }
}
