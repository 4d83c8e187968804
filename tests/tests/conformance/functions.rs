//! The operations from intervals to one interval, which run in scalar code and in programs.

use interval_core::engine::Class;
use interval_core::{Interval, Op, Real, Reverse};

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
        "absRev" => x.abs_rev(y),
        "sqrRev" => x.sqr_rev(y),
        "pownRev" => x.powi_rev(y, n),
        "sinRev" => x.sin_rev(y),
        "cosRev" => x.cos_rev(y),
        "tanRev" => x.tan_rev(y),
        "coshRev" => x.cosh_rev(y),
        "powRev1" => x.pow_rev_base(y, z),
        "powRev2" => x.pow_rev_exponent(y, z),
        _ => table_row(name)?.apply(operands, n).expect("the standard's arity"),
    })
}

/// How many floats a bound may lie beyond the expected one: at most what the manual states.
pub fn allowed_floats(name: &str, n: i32) -> u64 {
    match name.trim_end_matches("Bin") {
        "pown" => 2 * u64::from(n.unsigned_abs()),
        "pownRev" | "coshRev" => 1,
        "sinRev" | "cosRev" | "tanRev" => 8,
        "powRev1" | "powRev2" => 2,
        _ => table_row(name).is_some_and(|op| op.class() == Class::Elementary).into(),
    }
}
