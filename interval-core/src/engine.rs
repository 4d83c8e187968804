pub use crate::arithmetic::{MAX_SQUARED_EXPONENT, by_squaring};
pub use crate::lanes::{Bounds, DOWN, InstructionSet, Lanes, MAX_WIDTH, Mask, UP, Visitor};
pub use crate::operation::{Class, DomainOf, Operation, OperationVisitor, ops};
