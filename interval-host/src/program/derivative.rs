//! Derivatives as a transformation of a program, by reverse accumulation.

use super::graph::{Graph, Id, Node};
use super::{Expr, MAX_OPERATIONS, Program};
use crate::{Error, Float, Interval, Result};
use std::collections::BTreeMap;

impl<T: Float> Program<T> {
    /// The program with the same inputs whose output `i * inputs + j` encloses the derivative of
    /// output `i` by input `j`. For a single output that is the gradient.
    ///
    /// At a kink of `abs`, `min` or `max` it holds the slopes of both sides, and at a vertical
    /// tangent it is unbounded. So wherever the function is defined and continuous on a box,
    /// `f(x) - f(y)` lies in `J * (x - y)` for all of its points.
    ///
    /// ```
    /// use interval_host::{Engine, Interval, Program};
    ///
    /// let gradient = Program::<f64>::parse("abs(x) + y^2")?.jacobian()?;
    /// let (x, y) = (Interval::new(0.0, 1.0)?, Interval::point(3.0));
    /// let slopes = Engine::auto().eval(&gradient, &[x.into(), y.into()])?;
    /// assert_eq!(slopes, [[Interval::new(-1.0, 1.0)?], [Interval::point(6.0)]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the program uses an operation on sets, such as `hull`, or the result would have more than
    /// [`MAX_OPERATIONS`] operations or outputs.
    pub fn jacobian(&self) -> Result<Self> {
        let graph = &self.source.graph;
        require_function(graph, "differentiated")?;
        let too_large = Error::TooLarge { what: "terms in the Jacobian", limit: MAX_OPERATIONS };
        if graph.outputs.len().saturating_mul(graph.inputs) > MAX_OPERATIONS {
            return Err(too_large);
        }
        let mut terms = 0;
        let jacobian = Self::trace_slice(self.inputs(), |inputs| {
            let mut values = Vec::with_capacity(graph.nodes.len());
            for &node in &graph.nodes {
                values.push(Expr::of_node(node, inputs, &values));
            }
            let gradients = graph.outputs.iter().map_while(|&output| {
                (terms <= MAX_OPERATIONS).then(|| gradient(graph, &values, output, &mut terms))
            });
            gradients.flatten().collect()
        })?;
        if terms > MAX_OPERATIONS { Err(too_large) } else { Ok(jacobian) }
    }
}

/// Fails unless every operation is a function of real numbers.
pub(super) fn require_function(graph: &Graph, purpose: &str) -> Result<()> {
    graph.nodes.iter().try_for_each(|node| match node {
        Node::Apply(function, _) if function.domain || function.op.name().is_none() => {
            Err(Error::InvalidArgument(format!(
                "a program that uses `{}` cannot be {purpose}: it is no function of real numbers",
                function.op.method()
            )))
        }
        _ => Ok(()),
    })
}

/// The derivatives of `output` by each input. `terms` counts the uses of the chain rule.
fn gradient<'t, T: Float>(
    graph: &Graph,
    values: &[Expr<'t, T>],
    output: Id,
    terms: &mut usize,
) -> Vec<Expr<'t, T>> {
    let one = Interval::enclosing(1.0);
    let mut gradient = vec![Interval::ZERO.into(); graph.inputs];
    // The last node has heard from all its users.
    let mut adjoints = BTreeMap::from([(output, Expr::from(one))]);
    while let Some((id, adjoint)) = adjoints.pop_last() {
        let node = graph.nodes[id];
        let Node::Apply(function, operands) = node else {
            if let Node::Input(index) = node {
                gradient[index] = adjoint;
            }
            continue;
        };
        for (position, &operand) in node.operands().iter().enumerate() {
            if values[operand].as_constant().is_some() {
                continue;
            }
            let slope = (function.op)
                .slope(position, operands.map(|id| values[id]), values[id], function.n)
                .expect("every function has slopes");
            let term = match (adjoint.as_constant(), slope.as_constant()) {
                (_, Some(factor)) if factor == one => adjoint,
                (Some(factor), _) if factor == one => slope,
                _ => adjoint * slope,
            };
            adjoints.entry(operand).and_modify(|sum| *sum += term).or_insert(term);
            *terms += 1;
        }
    }
    gradient
}
