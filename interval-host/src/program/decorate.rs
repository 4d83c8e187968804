//! Decorations as a transformation of a program, so that a bare program pays nothing for them.
//!
//! An output's decoration is the least, over all that it depends on, of what each operation earns
//! and of what each value can carry. Nodes are grouped so that each is counted once: a node joins
//! the group of its users if they share one, and otherwise heads its own.

use super::graph::{Builder, Function, Graph, Id, Node};
use crate::{Decoration, Interval, Op};

/// What a group has still to take the least of.
#[derive(Default)]
struct Tally {
    /// Decorations; at most two between calls.
    levels: Vec<Id>,
    /// A value whose boundedness waits to be checked with the next.
    value: Option<Id>,
}

fn level(builder: &mut Builder, decoration: Decoration) -> Id {
    builder.constant(Interval::point(f64::from(decoration as u8)))
}

impl Tally {
    fn add_level(&mut self, builder: &mut Builder, level: Id) {
        if !self.levels.contains(&level) {
            self.levels.push(level);
        }
        if self.levels.len() == 3 {
            self.levels = vec![builder.apply(Op::MeetDecorations, &self.levels)];
        }
    }

    fn add_value(&mut self, builder: &mut Builder, value: Id) {
        let Some(other) = self.value.take() else {
            self.value = Some(value);
            return;
        };
        let so_far = self.levels.pop().unwrap_or_else(|| level(builder, Decoration::Com));
        self.levels.push(builder.apply(Op::LimitDecoration, &[so_far, other, value]));
    }

    fn finish(mut self, builder: &mut Builder) -> Id {
        if let Some(value) = self.value {
            self.add_value(builder, value);
        }
        match self.levels[..] {
            [] => level(builder, Decoration::Com),
            [level] => level,
            _ => builder.apply(Op::MeetDecorations, &self.levels),
        }
    }
}

/// Whether an unbounded operand at `position` always gives a result that is unbounded or `trv`. Its
/// boundedness then needs no check of its own.
fn shows_unbounded(graph: &Graph, function: Function, operands: [Id; 3], position: usize) -> bool {
    match function.op {
        Op::Add | Op::Sub | Op::Neg | Op::Sqr | Op::Abs | Op::Sqrt => true,
        Op::Powi => function.n > 0,
        Op::Div => position == 0,
        Op::Mul => match graph.nodes[operands[1 - position]] {
            Node::Constant(factor, _) => factor != Interval::ZERO,
            _ => operands[0] == operands[1],
        },
        _ => false,
    }
}

/// The nodes in order, but with each input just before its first use. Checking it any earlier would
/// hold it in a register until then.
fn with_late_inputs(graph: &Graph) -> impl Iterator<Item = Id> {
    let mut seen = vec![false; graph.nodes.len()];
    let steps = graph.nodes.iter().enumerate().filter(|(_, node)| !matches!(node, Node::Input(_)));
    let uses = steps.flat_map(|(id, node)| node.operands().iter().copied().chain([id]));
    uses.chain(graph.outputs.iter().copied())
        .filter(move |&id| !std::mem::replace(&mut seen[id], true))
}

/// The graph whose outputs are those of `graph` and then their decorations. With `given`, the
/// decorations of the inputs follow the inputs.
pub fn decorate(graph: &Graph, given: bool) -> Graph {
    let count = graph.nodes.len();
    let (mut heads, mut shown) = (vec![None; count], vec![false; count]);
    graph.outputs.iter().for_each(|&id| heads[id] = Some(id));
    for (id, node) in graph.nodes.iter().enumerate().rev() {
        let Node::Apply(function, operands) = *node else { continue };
        for (position, &operand) in node.operands().iter().enumerate() {
            let shared = heads[operand].is_some() && heads[operand] != heads[id];
            heads[operand] = if shared { Some(operand) } else { heads[id] };
            shown[operand] |= shows_unbounded(graph, function, operands, position);
        }
    }

    let mut builder = Builder::new(graph.precision);
    let mut tallies: Vec<Tally> = (0..count).map(|_| Tally::default()).collect();
    let (mut values, mut levels) = (vec![0; count], vec![None; count]);
    let com = level(&mut builder, Decoration::Com);
    for id in with_late_inputs(graph) {
        let (node, head) = (graph.nodes[id], heads[id].expect("every node is needed by an output"));
        let (value, earned) = match node {
            Node::Input(index) if given => {
                (builder.push(node), builder.push(Node::Input(graph.inputs + index)))
            }
            Node::Input(_) => (builder.push(node), com),
            Node::Constant(_, decoration) => (builder.push(node), level(&mut builder, decoration)),
            Node::Apply(function, operands) => {
                let [x, y, z] = operands.map(|operand| values[operand]);
                let value = builder.apply(function, &[x, y, z]);
                let earned = match function.op.name() {
                    None => level(&mut builder, Decoration::Trv),
                    _ if function.op.is_total() || function.op == Op::Powi && function.n >= 0 => {
                        com
                    }
                    _ if function.op == Op::Div
                        && builder.as_constant(y).is_some_and(|y| y.interval().mig() > 0.0) =>
                    {
                        com
                    }
                    _ => builder.apply(Function { domain: true, ..function }, &[x, y, value]),
                };
                (value, earned)
            }
        };
        values[id] = value;
        let inherited = node.operands().iter().filter_map(|&operand| levels[operand]);
        for level in inherited.chain([earned]).filter(|&level| level != com) {
            tallies[head].add_level(&mut builder, level);
        }
        if !matches!(node, Node::Constant(..)) && (head == id || !shown[id]) {
            tallies[head].add_value(&mut builder, value);
        }
        if head == id {
            levels[id] = Some(std::mem::take(&mut tallies[id]).finish(&mut builder));
        }
    }

    let decorations: Vec<_> = graph.outputs.iter().filter_map(|&id| levels[id]).collect();
    let mut outputs: Vec<_> = graph.outputs.iter().map(|&id| values[id]).collect();
    if given {
        // Not an interval has no bounds, whatever was stored beside its decoration.
        let empty = builder.constant(Interval::EMPTY);
        for (output, &decoration) in outputs.iter_mut().zip(&decorations) {
            *output = builder.apply(Op::IfPositive, &[decoration, *output, empty]);
        }
    }
    outputs.extend(decorations);
    builder.finish(graph.inputs * (1 + usize::from(given)), &outputs)
}
