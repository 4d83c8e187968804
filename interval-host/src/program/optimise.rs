//! Replaces operations by cheaper ones that return the same bounds.
//!
//! Each node has a range, which contains its interval in every row. A range is the operation
//! applied to its operands' ranges, starting from the real line for an input; that is valid because
//! tightest operations are monotone under inclusion. Decorations are not kept, so they must have
//! been made explicit first.

use super::graph::{Builder, Function, Graph, Id, Node, padded};
use crate::{Interval, Op, cpu};
use interval_core::engine::{Class, MAX_SQUARED_EXPONENT, by_squaring};

struct Optimiser {
    builder: Builder,
    ranges: Vec<Interval>,
}

pub fn optimise(graph: &Graph) -> Graph {
    let mut optimiser = Optimiser { builder: Builder::new(graph.precision), ranges: Vec::new() };
    let mut ids: Vec<Id> = Vec::with_capacity(graph.nodes.len());
    for &node in &graph.nodes {
        ids.push(match node {
            Node::Input(_) => optimiser.builder.push(node),
            Node::Constant(value, _) => optimiser.builder.constant(value),
            Node::Apply(function, operands) => {
                optimiser.rewrite(function, operands.map(|id| ids[id]))
            }
        });
    }
    let outputs: Vec<_> = graph.outputs.iter().map(|&id| ids[id]).collect();
    optimiser.builder.finish(graph.inputs, &outputs)
}

impl Optimiser {
    fn range(&mut self, id: Id) -> Interval {
        while self.ranges.len() <= id {
            self.ranges.push(self.range_of(self.builder.nodes[self.ranges.len()]));
        }
        self.ranges[id]
    }

    fn range_of(&self, node: Node) -> Interval {
        let apply =
            |function, operands| cpu::apply_once(self.builder.precision, function, operands);
        match node {
            Node::Input(_) => Interval::ENTIRE,
            Node::Constant(value, _) => value,
            Node::Apply(function, _) if function.domain => Interval::ENTIRE,
            // Not monotone to the last float, but never outside the range of the function.
            Node::Apply(function, _) if function.op.class() == Class::Elementary => {
                apply(function, [Interval::ENTIRE; 3])
            }
            Node::Apply(function, operands) => match function.op {
                Op::Midpoint | Op::LowerEnd | Op::UpperEnd => self.ranges[operands[0]],
                Op::IfPositive | Op::IfEmpty => {
                    self.ranges[operands[1]].hull(self.ranges[operands[2]])
                }
                Op::MeetDecorations | Op::LimitDecoration | Op::StepSlope => Interval::ENTIRE,
                _ => apply(function, operands.map(|id| self.ranges[id])),
            },
        }
    }

    fn non_negative(&mut self, id: Id) -> bool {
        self.range(id).inf() >= 0.0
    }

    fn positive_and_bounded(&mut self, id: Id) -> bool {
        let range = self.range(id);
        range.inf() > 0.0 && range.is_common()
    }

    fn constant(&self, id: Id) -> Option<Interval> {
        self.builder.as_constant(id).map(|constant| constant.interval())
    }

    fn is(&self, id: Id, value: f64) -> bool {
        self.constant(id) == Some(Interval::point(value))
    }

    /// `x`, if the node is `-x` and `x` is the better operand.
    fn negated(&mut self, id: Id) -> Option<Id> {
        match self.builder.nodes[id] {
            Node::Apply(function, [x, ..]) if function.op == Op::Neg => Some(x),
            Node::Constant(value, _) if value.sup() < 0.0 && !value.is_empty() => {
                Some(self.builder.constant(-value))
            }
            _ => None,
        }
    }

    fn apply(&mut self, op: Op, operands: &[Id]) -> Id {
        self.rewrite(op.into(), padded(operands))
    }

    fn rewrite(&mut self, function: Function, [x, y, z]: [Id; 3]) -> Id {
        if function.domain {
            return self.builder.apply(function, &[x, y, z]);
        }
        // Negation is exact, so it moves outward until a sum absorbs it.
        match (function.op, self.negated(x), self.negated(y)) {
            (Op::Neg, Some(x), _) => x,
            (Op::Abs | Op::Sqr, Some(x), _) => self.apply(function.op, &[x]),
            (Op::Add, _, Some(y)) => self.apply(Op::Sub, &[x, y]),
            (Op::Add, Some(x), _) => self.apply(Op::Sub, &[y, x]),
            (Op::Sub, _, Some(y)) => self.apply(Op::Add, &[x, y]),
            (Op::Mul | Op::Div, Some(x), Some(y)) => self.apply(function.op, &[x, y]),
            (Op::Mul | Op::Div, minus_x, minus_y) if minus_x.or(minus_y).is_some() => {
                let positive =
                    self.apply(function.op, &[minus_x.unwrap_or(x), minus_y.unwrap_or(y)]);
                self.apply(Op::Neg, &[positive])
            }
            (Op::Add | Op::Sub, ..) if self.is(y, 0.0) => x,
            (Op::Add, ..) if self.is(x, 0.0) => y,
            (Op::Mul, ..) => self.product(x, y),
            (Op::Div, ..) => self.quotient(x, y),
            (Op::Recip, ..) => {
                let one = self.builder.constant(Interval::point(1.0));
                self.apply(Op::Div, &[one, x])
            }
            (Op::Abs, ..) if self.range(x).inf() >= 0.0 => x,
            (Op::Sqr, ..) if self.range(x).inf() >= 0.0 => {
                self.builder.apply(Op::PowerStep, &[x, x])
            }
            (Op::Sqrt, ..) if self.range(x).inf() >= 0.0 => {
                self.builder.apply(Op::SqrtNonNegative, &[x])
            }
            (Op::Powi, ..) if (1..=MAX_SQUARED_EXPONENT as i32).contains(&function.n) => {
                self.power(x, function.n as u32)
            }
            _ => self.builder.apply(function, &[x, y, z]),
        }
    }

    fn product(&mut self, x: Id, y: Id) -> Id {
        for (x, y) in [(x, y), (y, x)] {
            if self.is(y, 1.0) {
                return x;
            } else if self.positive_and_bounded(y) {
                let by_bounds = self.range(y).is_singleton() || self.non_negative(x);
                return self
                    .builder
                    .apply(if by_bounds { Op::MulBounds } else { Op::Scale }, &[x, y]);
            }
        }
        match (self.non_negative(x), self.non_negative(y)) {
            (true, _) if x == y => self.builder.apply(Op::PowerStep, &[x, x]),
            _ if x == y => self.builder.apply(Op::MulSelf, &[x]),
            (true, true) => self.builder.apply(Op::MulNonNegatives, &[x.min(y), x.max(y)]),
            (true, false) => self.builder.apply(Op::MulByNonNegative, &[y, x]),
            (false, true) => self.builder.apply(Op::MulByNonNegative, &[x, y]),
            (false, false) => self.builder.apply(Op::Mul, &[x, y]),
        }
    }

    fn quotient(&mut self, x: Id, y: Id) -> Id {
        let divisor = self.range(y);
        if divisor.inf() <= 0.0 {
            return self.builder.apply(Op::Div, &[x, y]);
        } else if !divisor.is_singleton() || self.constant(y).is_none() {
            return self.builder.apply(Op::DivByPositive, &[x, y]);
        }
        let reciprocal = self.builder.apply(Op::Recip, &[y]);
        if self.range(reciprocal).is_singleton() {
            self.product(x, reciprocal)
        } else {
            self.builder.apply(Op::DivBounds, &[x, y])
        }
    }

    /// The chain of `powi`, whose steps other powers of `x` can share.
    fn power(&mut self, x: Id, n: u32) -> Id {
        let base = if n.is_multiple_of(2) { self.apply(Op::Abs, &[x]) } else { x };
        by_squaring(base, n, |a, b| match self.builder.nodes[a] {
            Node::Apply(function, [x, ..]) if function.op == Op::Abs && a == b => {
                self.builder.apply(Op::Sqr, &[x])
            }
            _ => self.builder.apply(Op::PowerStep, &[a, b]),
        })
    }
}
