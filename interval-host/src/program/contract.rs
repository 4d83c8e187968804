//! Forward-backward contraction as a transformation of a program.
//!
//! The outputs take turns, so each works on what those before it have narrowed. A term that several
//! share is evaluated for the first of them and reversed after the last.

use super::derivative::require_function;
use super::graph::{Function, Graph, Id, Node};
use super::{Expr, Program};
use crate::{Float, Interval, Op, Real, Result};
use interval_core::Reverse;

impl<T: Float> Program<T> {
    /// The program that narrows a box, and keeps every point at which all outputs are defined and
    /// lie in their targets.
    ///
    /// Its inputs are this program's and then one target for each output, named `#0`, `#1` and so
    /// on. Its outputs are the narrowed inputs, which are either all empty or all not.
    ///
    /// ```
    /// use interval_host::{Engine, Interval, Program};
    ///
    /// let contractor = Program::<f64>::parse("x^2 + y")?.contractor()?;
    /// let (x, y) = (Interval::new(0.0, 9.0)?, Interval::new(-4.0, -1.0)?);
    /// let sides = Engine::auto().eval(&contractor, &[x.into(), y.into(), Interval::ZERO.into()])?;
    /// assert_eq!(sides, [[Interval::new(1.0, 2.0)?], [y]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the program uses an operation on sets, such as `hull`, or the result would have more than
    /// [`MAX_OPERATIONS`](super::MAX_OPERATIONS).
    pub fn contractor(&self) -> Result<Self> {
        let graph = &self.source.graph;
        require_function(graph, "contracted")?;
        let mut names = self.inputs().to_vec();
        names.extend((0..graph.outputs.len()).map(|output| format!("#{output}")));
        Self::trace_slice(&names, |inputs| {
            let (sides, targets) = inputs.split_at(graph.inputs);
            contract(graph, sides, targets)
        })
    }
}

/// For each output, the nodes that it is the first to need, and those that it is the last to need.
fn turns(graph: &Graph) -> Vec<[Vec<Id>; 2]> {
    let mut spans = vec![(usize::MAX, 0); graph.nodes.len()];
    let join = |(first, last): (usize, usize), other: (usize, usize)| {
        (first.min(other.0), last.max(other.1))
    };
    for (turn, &output) in graph.outputs.iter().enumerate() {
        spans[output] = join(spans[output], (turn, turn));
    }
    for (id, node) in graph.nodes.iter().enumerate().rev() {
        for &operand in node.operands() {
            spans[operand] = join(spans[operand], spans[id]);
        }
    }
    let mut turns = vec![[Vec::new(), Vec::new()]; graph.outputs.len()];
    for (id, (first, last)) in spans.into_iter().enumerate() {
        turns[first][0].push(id);
        turns[last][1].push(id);
    }
    turns
}

/// `node`, with the square for `x * x`.
fn as_square(node: Node) -> Node {
    match node {
        Node::Apply(function, [x, y, _]) if function.op == Op::Mul && x == y => {
            Node::Apply(Op::Sqr.into(), [x; 3])
        }
        _ => node,
    }
}

fn contract<'t, T: Float>(
    graph: &Graph,
    sides: &[Expr<'t, T>],
    targets: &[Expr<'t, T>],
) -> Vec<Expr<'t, T>> {
    let empty = Expr::from(Interval::EMPTY);
    let (mut values, mut narrowed) = (vec![empty; graph.nodes.len()], sides.to_vec());
    // The box has no solution if one of these is empty.
    let mut witnesses = Vec::new();
    for (([forward, backward], &output), &target) in
        turns(graph).into_iter().zip(&graph.outputs).zip(targets)
    {
        for id in forward {
            values[id] = Expr::of_node(as_square(graph.nodes[id]), sides, &values);
        }
        values[output] = values[output].intersection(target);
        witnesses.push(values[output]);
        for id in backward.into_iter().rev() {
            let node = as_square(graph.nodes[id]);
            match node {
                Node::Input(index) => narrowed[index] = values[id],
                Node::Constant(..) => {}
                Node::Apply(function, operands) => {
                    for (position, &operand) in node.operands().iter().enumerate() {
                        if !matches!(graph.nodes[operand], Node::Constant(..)) {
                            let current = operands.map(|id| values[id]);
                            values[operand] = reverse(function, position, current, values[id]);
                        }
                    }
                }
            }
        }
    }
    witnesses.extend(&narrowed);
    let any = witnesses.into_iter().reduce(|so_far, next| next.if_empty(next, so_far));
    narrowed.into_iter().map(|side| any.map_or(side, |any| any.if_empty(empty, side))).collect()
}

/// The operand at `position`, narrowed to the points that can give a value in `result`.
fn reverse<'t, T: Float>(
    function: Function,
    position: usize,
    operands: [Expr<'t, T>; 3],
    result: Expr<'t, T>,
) -> Expr<'t, T> {
    let (own, [x, y, z]) = (operands[position], operands);
    let other = if position == 0 { y } else { x };
    let [above, unit, pi] =
        [Interval::ENTIRE.abs(), Interval::enclosing(1.0).hull(Interval::ZERO), Interval::PI]
            .map(Expr::from);
    let possible = match (function.op, position) {
        (Op::Add, _) => result - other,
        (Op::Sub, 0) => result + y,
        (Op::Sub, _) => x - result,
        (Op::Neg, _) => -result,
        (Op::Mul, _) if other.as_constant().is_some_and(|factor| factor.mig() > T::ZERO) => {
            result / other
        }
        (Op::Mul, _) => return other.mul_rev(result, own),
        (Op::Div, 0) => result * y,
        (Op::Div, _) => return result.mul_rev(x, y),
        (Op::Recip, _) => return result.mul_rev(Interval::enclosing(1.0).into(), x),
        (Op::MulAdd, 2) => result - x * y,
        (Op::MulAdd, _) => return other.mul_rev(result - z, own),
        (Op::Sqrt, _) => result.sqr(),
        // Where the other operand cannot be the extreme, this one is.
        (Op::Min, _) => (other - result).if_positive(result, result + above),
        (Op::Max, _) => (result - other).if_positive(result, result - above),
        (Op::Abs, _) => return result.abs_rev(x),
        (Op::Sqr, _) => return result.sqr_rev(x),
        // Square roots are several times faster than others.
        (Op::Powi, _) if function.n == 2 => return result.sqr_rev(x),
        (Op::Powi, _) if function.n == 4 => return result.sqrt().sqr_rev(x),
        (Op::Powi, _) => return result.powi_rev(x, function.n),
        (Op::Pow, 0) => return y.pow_rev_base(result, x),
        (Op::Pow, _) => return x.pow_rev_exponent(result, y),
        (Op::Rsqrt, _) => result.powi(-2),
        (Op::Cbrt, _) => result.powi(3),
        (Op::Rootn, _) => result.powi(function.n),
        (Op::Hypot, _) => return (result.sqr() - other.sqr()).sqr_rev(own),
        (Op::Floor, _) => result + unit,
        (Op::Ceil, _) => result - unit,
        (Op::Trunc | Op::Round | Op::RoundTiesEven, _) => result + unit - unit,
        (Op::Exp, _) => result.ln(),
        (Op::Exp2, _) => result.log2(),
        (Op::Exp10, _) => result.log10(),
        (Op::Expm1, _) => result.ln_1p(),
        (Op::Ln, _) => result.exp(),
        (Op::Log2, _) => result.exp2(),
        (Op::Log10, _) => result.exp10(),
        (Op::Log1p, _) => result.exp_m1(),
        (Op::Sin, _) => return result.sin_rev(x),
        (Op::Cos, _) => return result.cos_rev(x),
        (Op::Tan, _) => return result.tan_rev(x),
        (Op::SinPi, _) => result.sin_rev(x * pi) / pi,
        (Op::CosPi, _) => result.cos_rev(x * pi) / pi,
        (Op::Asin, _) => result.sin(),
        (Op::Acos, _) => result.cos(),
        (Op::Atan, _) => result.tan(),
        (Op::Sinh, _) => result.asinh(),
        (Op::Cosh, _) => return result.cosh_rev(x),
        (Op::Tanh, _) => result.atanh(),
        (Op::Asinh, _) => result.sinh(),
        (Op::Acosh, _) => result.cosh(),
        (Op::Atanh, _) => result.tanh(),
        _ => return result.if_empty(result, own),
    };
    own.intersection(possible)
}
