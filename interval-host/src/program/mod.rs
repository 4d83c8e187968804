//! Programs: what users build, and the plans that engines run.

mod contract;
mod decorate;
mod derivative;
pub(crate) mod graph;
mod lex;
mod optimise;
mod parse;
mod summands;
mod trace;

pub use parse::MAX_TEXT_BYTES;
pub use trace::Expr;

use crate::{Error, Float, Input, Op, Result, cpu};
use graph::{Builder, Graph, Node, Precision};
use rustc_hash::FxHashMap;
use std::marker::PhantomData;
use std::sync::{Arc, OnceLock};

/// The most distinct operations, constants and variables in a program.
pub const MAX_OPERATIONS: usize = 1 << 20;

/// A function from intervals to intervals, which an [`Engine`](crate::Engine) evaluates row by row.
///
/// It keeps its compiled forms, so build it once and reuse it; clones share them. Equal terms are
/// computed once and constants are folded, but no bound or decoration differs from what the
/// operations return one by one.
#[derive(Clone, Debug)]
pub struct Program<T = f64> {
    pub(crate) source: Arc<Source>,
    float: PhantomData<T>,
}

/// A program as it was written, and the plans made from it so far.
#[derive(Debug)]
pub(crate) struct Source {
    pub names: Vec<String>,
    pub graph: Graph,
    plans: [OnceLock<Plan>; 4],
}

/// What a plan computes from its source.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Variant {
    Bare,
    /// The outputs, then their decorations.
    Decorated,
    /// The same, from the inputs and then their decorations.
    DecoratedInputs,
    /// One flag: whether every output meets an extra, last input.
    Meets,
}

/// An optimised graph, and what the backends have compiled it to.
#[derive(Debug)]
pub(crate) struct Plan {
    pub graph: Graph,
    pub schedules: cpu::Schedules,
    #[cfg(feature = "cuda")]
    pub kernels: crate::cuda::Kernels,
    #[cfg(feature = "cuda")]
    pub history: crate::cuda::History,
}

impl Source {
    fn new(names: Vec<String>, builder: Builder, outputs: &[graph::Id]) -> Result<Self> {
        if builder.nodes.len() > MAX_OPERATIONS {
            return Err(Error::TooLarge {
                what: "operations in the program",
                limit: MAX_OPERATIONS,
            });
        }
        let graph = builder.finish(names.len(), outputs);
        Ok(Self { names, graph, plans: Default::default() })
    }

    /// The caller has checked the floating-point environment, as this may fold constants.
    pub fn plan(&self, variant: Variant) -> &Plan {
        self.plans[variant as usize].get_or_init(|| Plan {
            graph: match variant {
                Variant::Bare => optimise::optimise(&self.graph),
                Variant::Decorated => optimise::optimise(&decorate::decorate(&self.graph, false)),
                Variant::DecoratedInputs => {
                    optimise::optimise(&decorate::decorate(&self.graph, true))
                }
                Variant::Meets => optimise::optimise(&crate::reduce::meets(&self.graph)),
            },
            schedules: Default::default(),
            #[cfg(feature = "cuda")]
            kernels: Default::default(),
            #[cfg(feature = "cuda")]
            history: Default::default(),
        })
    }

    /// The program that applies `op` to its inputs; with `None`, the one that copies its input.
    pub fn single(precision: Precision, op: Option<Op>, n: i32) -> Self {
        let mut builder = Builder::new(precision);
        let names = &["x", "y", "z"][..op.map_or(1, Op::arity)];
        let inputs: Vec<_> =
            (0..names.len()).map(|index| builder.push(Node::Input(index))).collect();
        let output = op.map_or(inputs[0], |op| builder.apply(graph::Function::new(op, n), &inputs));
        let graph = builder.finish(names.len(), &[output]);
        Self {
            names: names.iter().map(|&name| name.into()).collect(),
            graph,
            plans: Default::default(),
        }
    }
}

/// Each name's position.
fn positions<'a>(names: impl IntoIterator<Item = &'a str>) -> Result<FxHashMap<&'a str, usize>> {
    let mut positions = FxHashMap::default();
    for (index, name) in names.into_iter().enumerate() {
        if positions.insert(name, index).is_some() {
            return Err(Error::DuplicateInput { name: name.into() });
        }
    }
    Ok(positions)
}

impl<T: Float> Program<T> {
    pub(crate) fn from_source(source: impl Into<Arc<Source>>) -> Self {
        Self { source: source.into(), float: PhantomData }
    }

    /// Reads an expression. Its variables become the inputs, in order of first appearance.
    ///
    /// The syntax is infix with `+ - * / ^`, `pi`, interval literals such as `[1, 2]`, and functions
    /// under their C names. `;` separates outputs, `let r = …;` names a term, and `#` starts a
    /// comment. A number means its exact value, so `0.1` is the two floats around it. `-x^2` is
    /// `-(x^2)`, and `^` with a constant integer exponent is defined for negative bases.
    ///
    /// # Errors
    /// [`Error::Syntax`] and [`Error::UnknownName`] point at the place. [`Error::TooLarge`] is for
    /// more than [`MAX_TEXT_BYTES`] or [`MAX_OPERATIONS`]; the latter also limits nesting.
    pub fn parse(text: &str) -> Result<Self> {
        parse::parse(Precision::of::<T>(), text, None).map(Self::from_source)
    }

    /// Like [`Self::parse`], with exactly `inputs` as the inputs, in that order.
    pub fn parse_with_inputs(text: &str, inputs: &[impl AsRef<str>]) -> Result<Self> {
        let inputs: Vec<_> = inputs.iter().map(AsRef::as_ref).collect();
        parse::parse(Precision::of::<T>(), text, Some(&inputs)).map(Self::from_source)
    }

    /// The names of the inputs, in the order in which an engine takes them.
    pub fn inputs(&self) -> &[String] {
        &self.source.names
    }

    /// The number of outputs.
    pub fn output_count(&self) -> usize {
        self.source.graph.outputs.len()
    }

    /// The number of distinct operations, after constants are folded.
    pub fn operation_count(&self) -> usize {
        self.source.graph.nodes.iter().filter(|node| matches!(node, Node::Apply(..))).count()
    }

    /// Puts named inputs into the program's order.
    ///
    /// # Errors
    /// If a name is unknown, missing or given twice.
    pub fn bind<'a>(
        &self,
        named: impl IntoIterator<Item = (impl AsRef<str>, Input<'a, T>)>,
    ) -> Result<Vec<Input<'a, T>>> {
        let positions = positions(self.inputs().iter().map(String::as_str))?;
        let mut bound = vec![None; positions.len()];
        for (name, input) in named {
            let name = name.as_ref();
            let &position =
                positions.get(name).ok_or_else(|| Error::UnknownInput { name: name.into() })?;
            if bound[position].replace(input).is_some() {
                return Err(Error::DuplicateInput { name: name.into() });
            }
        }
        let missing = |name: &String| Error::MissingInput { name: name.clone() };
        bound
            .into_iter()
            .zip(self.inputs())
            .map(|(input, name)| input.ok_or_else(|| missing(name)))
            .collect()
    }
}
