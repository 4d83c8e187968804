//! The operations from intervals to one interval, which run in scalar code and in programs.

use interval_core::engine::Class;
use interval_core::{Interval, Op, Real};

fn table_row(name: &str) -> Option<Op> {
    match name {
        "convexHull" => Some(Op::Hull),
        "intersection" => Some(Op::Intersection),
        "roundTiesToAway" => Some(Op::Round),
        "roundTiesToEven" => Some(Op::RoundTiesEven),
        "logp1" => Op::from_name("log1p"),
        _ => Op::from_name(name),
    }
}

/// The operation that the standard calls `name`, if we offer it. `n` is its integer operand.
pub fn apply<R: Real>(name: &str, operands: &[R], n: i32) -> Option<R> {
    let operand = |index| operands.get(index).copied().unwrap_or(Interval::ENTIRE.into());
    let (x, y, z) = (operand(0), operand(1), operand(2));
    Some(match name.trim_end_matches("Bin") {
        "pos" => x,
        "mulRev" | "mulRevTen" => x.mul_rev(y, z),
        _ => table_row(name)?.apply(operands, n).expect("the standard's arity"),
    })
}

/// How many floats a bound may lie beyond `expected`, as the manual states.
pub fn allowed_floats(name: &str, n: i32, _expected: Interval) -> u64 {
    match name.trim_end_matches("Bin") {
        "pown" => 2 * u64::from(n.unsigned_abs()),
        _ => table_row(name).is_some_and(|op| op.class() == Class::Elementary).into(),
    }
}
