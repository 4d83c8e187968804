//! A program as a sum of terms in few variables, which can be bounded one at a time.

use super::graph::{Graph, Node};
use super::{Expr, Program};
use crate::{Float, Interval, Op, Result};
use std::collections::BTreeMap;

/// The inputs that a value depends on, in order, unless they are too many.
type Support = Option<Vec<usize>>;

impl<T: Float> Program<T> {
    /// The program whose outputs add up to this one's first, wherever that is defined; and for each
    /// of them, its inputs if they are at most `few`. Sums are split through constant factors.
    #[doc(hidden)]
    pub fn summands(&self, few: usize) -> Result<(Self, Vec<Support>)> {
        let graph = &self.source.graph;
        let (supports, mut found) = (supports(graph, few), Vec::new());
        let summands = Self::trace_slice(self.inputs(), |inputs| {
            let mut values = Vec::with_capacity(graph.nodes.len());
            for &node in &graph.nodes {
                values.push(Expr::of_node(node, inputs, &values));
            }
            let is_factor = |id: usize| values[id].as_constant().is_some_and(|x| x.mig() > T::ZERO);
            let one = Expr::from(Interval::enclosing(1.0));
            let mut weights = BTreeMap::from_iter(graph.outputs.first().map(|&id| (id, one)));
            let mut summands = Vec::new();
            while let Some((id, weight)) = weights.pop_last() {
                let parts = match graph.nodes[id] {
                    Node::Apply(function, [x, y, _]) => match function.op {
                        Op::Add => vec![(x, weight), (y, weight)],
                        Op::Sub => vec![(x, weight), (y, -weight)],
                        Op::Neg => vec![(x, -weight)],
                        Op::Mul if is_factor(x) => vec![(y, weight * values[x])],
                        Op::Mul if is_factor(y) => vec![(x, weight * values[y])],
                        Op::Div if is_factor(y) => vec![(x, weight / values[y])],
                        _ => vec![],
                    },
                    _ => vec![],
                };
                if parts.is_empty() {
                    summands.push(values[id] * weight);
                    found.push(supports[id].clone());
                }
                for (part, weight) in parts {
                    weights.entry(part).and_modify(|sum| *sum += weight).or_insert(weight);
                }
            }
            summands
        })?;
        Ok((summands, found))
    }
}

fn supports(graph: &Graph, few: usize) -> Vec<Support> {
    let mut supports: Vec<Support> = Vec::with_capacity(graph.nodes.len());
    for node in &graph.nodes {
        let own = if let Node::Input(index) = *node { vec![index] } else { vec![] };
        let all = node.operands().iter().try_fold(own, |mut all, &operand| {
            all.extend(supports[operand].as_ref()?);
            all.sort_unstable();
            all.dedup();
            Some(all)
        });
        supports.push(all.filter(|all| all.len() <= few));
    }
    supports
}
