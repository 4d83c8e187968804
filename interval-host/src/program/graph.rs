//! The form that every program has: operations in order, with equal terms shared.
//!
//! Nothing here is generic over the float, so the engines compile once. Constants are held as
//! `f64` intervals, which hold those of `f32` exactly.

use crate::{Decorated, Decoration, Float, Interval, Op, cpu};
use rustc_hash::FxHashMap;

/// The float that a program computes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Precision {
    F32,
    F64,
}

impl Precision {
    pub const fn of<T: Float>() -> Self {
        if T::BITS == 32 { Self::F32 } else { Self::F64 }
    }

    pub const fn bits(self) -> usize {
        match self {
            Self::F32 => 32,
            Self::F64 => 64,
        }
    }
}

/// What an instruction computes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Function {
    pub op: Op,
    /// Whether it is the decoration that `op` earns, rather than its bounds. The third operand is
    /// then the result of `op`.
    pub domain: bool,
    /// The integer of a power or a root.
    pub n: i32,
}

impl Function {
    pub fn new(op: Op, n: i32) -> Self {
        Self { op, domain: false, n: if op.takes_integer() { n } else { 0 } }
    }
}

impl From<Op> for Function {
    fn from(op: Op) -> Self {
        Self::new(op, 0)
    }
}

/// The position of a node. Operands come before their users.
pub type Id = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    Input(usize),
    Constant(Interval, Decoration),
    /// Unused operands repeat the first.
    Apply(Function, [Id; 3]),
}

impl Node {
    pub fn operands(&self) -> &[Id] {
        match self {
            Self::Apply(function, operands) if function.domain => operands,
            Self::Apply(function, operands) => &operands[..function.op.arity()],
            _ => &[],
        }
    }
}

/// Three operands from up to three.
pub fn padded<V: Copy>(operands: &[V]) -> [V; 3] {
    std::array::from_fn(|i| *operands.get(i).unwrap_or(&operands[0]))
}

/// `function` of constants, decorated as it would be at run time.
pub fn fold(precision: Precision, function: Function, operands: [Decorated; 3]) -> Decorated {
    let [x, y, z] = operands.map(Decorated::interval);
    let result = cpu::apply_once(precision, function, [x, y, z]);
    let earned = match function.op.name() {
        _ if function.op.is_total() || function.domain || !function.op.is_public() => {
            Decoration::Com
        }
        None => Decoration::Trv,
        Some(_) => {
            let level =
                cpu::apply_once(precision, Function { domain: true, ..function }, [x, y, result]);
            Decoration::from_level(level.sup() as u8)
        }
    };
    let inherited = operands.iter().map(|operand| operand.decoration());
    Decorated::with_decoration(result, inherited.fold(earned, Ord::min))
}

/// A finished program, in which every node is needed by an output.
#[derive(Debug)]
pub struct Graph {
    pub precision: Precision,
    pub inputs: usize,
    pub nodes: Vec<Node>,
    pub outputs: Vec<Id>,
}

impl Graph {
    /// For each node, the last node that uses it; past the end for an output.
    pub fn last_uses(&self) -> Vec<Id> {
        let mut last_uses = vec![0; self.nodes.len()];
        for (id, node) in self.nodes.iter().enumerate() {
            node.operands().iter().for_each(|&operand| last_uses[operand] = id);
        }
        self.outputs.iter().for_each(|&id| last_uses[id] = Id::MAX);
        last_uses
    }
}

/// Builds a graph, sharing equal terms and folding constants.
#[derive(Debug)]
pub struct Builder {
    pub precision: Precision,
    pub nodes: Vec<Node>,
    known: FxHashMap<Node, Id>,
}

impl Builder {
    pub fn new(precision: Precision) -> Self {
        Self { precision, nodes: Vec::new(), known: FxHashMap::default() }
    }

    /// Continues `graph`, whose nodes keep their positions.
    pub fn extending(graph: &Graph) -> Self {
        let known = graph.nodes.iter().copied().zip(0..).collect();
        Self { precision: graph.precision, nodes: graph.nodes.clone(), known }
    }

    pub fn push(&mut self, node: Node) -> Id {
        *self.known.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            self.nodes.len() - 1
        })
    }

    pub fn constant(&mut self, value: impl Into<Decorated>) -> Id {
        let value = value.into();
        self.push(Node::Constant(value.interval(), value.decoration()))
    }

    pub fn as_constant(&self, id: Id) -> Option<Decorated> {
        match self.nodes[id] {
            Node::Constant(interval, decoration) => {
                Some(Decorated::with_decoration(interval, decoration))
            }
            _ => None,
        }
    }

    pub fn apply(&mut self, function: impl Into<Function>, operands: &[Id]) -> Id {
        let (function, mut operands) = (function.into(), padded(operands));
        if let [Some(x), Some(y), Some(z)] = operands.map(|id| self.as_constant(id)) {
            return self.constant(fold(self.precision, function, [x, y, z]));
        }
        if matches!(function.op, Op::Add | Op::Mul | Op::Min | Op::Max) && operands[0] > operands[1]
        {
            operands = padded(&[operands[1], operands[0]]);
        }
        self.push(Node::Apply(function, operands))
    }

    /// Drops what no output needs.
    pub fn finish(self, inputs: usize, outputs: &[Id]) -> Graph {
        let mut needed = vec![false; self.nodes.len()];
        outputs.iter().for_each(|&id| needed[id] = true);
        for (id, node) in self.nodes.iter().enumerate().rev() {
            if needed[id] {
                node.operands().iter().for_each(|&operand| needed[operand] = true);
            }
        }
        let (mut nodes, mut moved) = (Vec::new(), vec![0; needed.len()]);
        for (id, node) in self.nodes.into_iter().enumerate().filter(|&(id, _)| needed[id]) {
            moved[id] = nodes.len();
            nodes.push(match node {
                Node::Apply(function, operands) => {
                    Node::Apply(function, operands.map(|id| moved[id]))
                }
                leaf => leaf,
            });
        }
        Graph {
            precision: self.precision,
            inputs,
            nodes,
            outputs: outputs.iter().map(|&id| moved[id]).collect(),
        }
    }
}
