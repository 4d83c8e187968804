//! PTX text under construction: registers, and the library's functions spliced in or called.

use super::library;
use super::signature::encode;
use crate::Interval;
use crate::program::graph::{Function, Graph, Id, Node, Precision};
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BTreeSet};

/// The two operands that stand for an interval.
pub type Value = [String; 2];

pub struct Code {
    pub precision: Precision,
    /// The body that is being written.
    pub text: String,
    /// Functions of our own, which that body calls.
    functions: String,
    names: usize,
    /// The library's functions that are called, to keep a large kernel quick to compile.
    called: BTreeSet<String>,
    spliced: BTreeSet<String>,
    /// The PTX that one row splices in.
    pub row_bytes: usize,
}

macro_rules! emit {
    ($code:expr, $($format:tt)*) => {{
        use std::fmt::Write;
        _ = writeln!($code.text, $($format)*);
    }};
}
pub(super) use emit;

fn symbol(precision: Precision, function: Function) -> String {
    format!(
        "f{}_{}{}",
        precision.bits(),
        function.op.method(),
        if function.domain { "_domain" } else { "" }
    )
}

/// The driver's time grows with the square of a function's length, so a long graph is cut up.
const SEGMENT: usize = 300;

fn is_input(graph: &Graph, id: Id) -> bool {
    matches!(graph.nodes[id], Node::Input(_))
}

/// Cuts `steps` into runs whose inputs are few enough to be passed in registers.
fn segments<'a>(graph: &Graph, mut steps: &'a [Id]) -> impl Iterator<Item = &'a [Id]> {
    const INPUTS: usize = 12;
    std::iter::from_fn(move || {
        let mut inputs = BTreeSet::<Id>::new();
        let fits = |&&id: &&Id| {
            inputs.extend(graph.nodes[id].operands().iter().filter(|&&id| is_input(graph, id)));
            inputs.len() <= INPUTS
        };
        let len = steps.iter().take(SEGMENT).take_while(fits).count();
        steps.split_off(..len).filter(|segment| !segment.is_empty())
    })
}

impl Code {
    /// Decides what to call: the longest functions that `graph` repeats, until the rest is short.
    pub fn new(graph: &Graph) -> Self {
        /// The driver compiles this much in about 80 ms.
        const SPLICED_BYTES: usize = 100 << 10;
        /// A call is no shorter than a function of this size.
        const CALL_BYTES: usize = 1000;
        let mut uses = BTreeMap::new();
        for node in &graph.nodes {
            if let Node::Apply(function, _) = *node {
                let name = symbol(graph.precision, function);
                *uses.entry((library().text(&name).len(), name)).or_insert(0) += 1;
            }
        }
        let mut row_bytes: usize = uses.iter().map(|((bytes, _), count)| bytes * count).sum();
        let mut called = BTreeSet::new();
        for ((bytes, name), count) in uses.into_iter().rev() {
            if row_bytes > SPLICED_BYTES && bytes > CALL_BYTES && count > 1 {
                row_bytes -= bytes * (count - 1);
                called.insert(name);
            }
        }
        let (text, functions, spliced) = Default::default();
        Self { precision: graph.precision, text, functions, names: 0, called, spliced, row_bytes }
    }

    /// All that the body needs before it in the module.
    pub fn definitions(&self) -> String {
        let [called, spliced] =
            [&self.called, &self.spliced].map(|names| names.iter().map(String::as_str));
        library().definitions(called, spliced) + &self.functions
    }

    pub fn is_segmented(&self) -> bool {
        !self.functions.is_empty()
    }

    pub fn new_name(&mut self) -> String {
        self.names += 1;
        format!("v{}", self.names)
    }

    /// Declares two registers of `width` bits.
    pub fn pair(&mut self, width: usize) -> Value {
        let name = self.new_name();
        emit!(self, ".reg .b{width} {name}_<2>;");
        [format!("{name}_0"), format!("{name}_1")]
    }

    pub fn new_value(&mut self) -> Value {
        self.pair(self.precision.bits())
    }

    pub fn literal(&self, value: Interval) -> Value {
        encode(self.precision, value).map(|bits| format!("{bits:#x}"))
    }

    pub fn assign(&mut self, target: &Value, value: &Value) {
        for (target, value) in target.iter().zip(value) {
            emit!(self, "mov.b{} {target}, {value};", self.precision.bits());
        }
    }

    /// Splices in `f32_<name>` or `f64_<name>`, whose results have `width` bits.
    pub fn splice(&mut self, name: &str, arguments: &[&str], width: usize) -> Value {
        self.splice_symbol(format!("f{}_{name}", self.precision.bits()), arguments, width)
    }

    fn splice_symbol(&mut self, symbol: String, arguments: &[&str], width: usize) -> Value {
        let result = self.pair(width);
        library().splice(&mut self.text, &symbol, arguments, &[&result[0], &result[1]], width);
        self.spliced.insert(symbol);
        result
    }

    pub fn apply(&mut self, function: Function, operands: [&Value; 3]) -> Value {
        let (symbol, n) = (symbol(self.precision, function), function.n.to_string());
        let arguments: Vec<&str> =
            operands.into_iter().flatten().chain([&n]).map(String::as_str).collect();
        if self.called.contains(&symbol) {
            self.call(&symbol, &arguments, &library().parameter_widths(&symbol), 1).remove(0)
        } else {
            self.splice_symbol(symbol, &arguments, self.precision.bits())
        }
    }

    /// Calls a function that returns `count` intervals.
    fn call(
        &mut self,
        symbol: &str,
        arguments: &[&str],
        widths: &[usize],
        count: usize,
    ) -> Vec<Value> {
        let (bits, results) =
            (self.precision.bits(), (0..count).map(|_| self.new_value()).collect::<Vec<_>>());
        emit!(self, "{{\n{};", self.result_parameter("result", count));
        for (index, (argument, width)) in arguments.iter().zip(widths).enumerate() {
            emit!(self, ".param .b{width} p{index};\nst.param.b{width} [p{index}], {argument};");
        }
        let names: Vec<_> = (0..arguments.len()).map(|index| format!("p{index}")).collect();
        emit!(self, "call.uni (result), {symbol}, ({});", names.join(", "));
        for (index, register) in results.iter().flatten().enumerate() {
            emit!(self, "ld.param.b{bits} {register}, [result+{}];", index * bits / 8);
        }
        emit!(self, "}}");
        results
    }

    fn result_parameter(&self, name: &str, count: usize) -> String {
        let bytes = self.precision.bits() / 8;
        format!(".param .align {bytes} .b8 {name}[{}]", 2 * count * bytes)
    }

    /// Evaluates `graph` for one row, and returns its outputs. `input` is asked for an input just
    /// before its first use in each function.
    pub fn evaluate(
        &mut self,
        graph: &Graph,
        mut input: impl FnMut(&mut Self, usize) -> Value,
    ) -> Vec<Value> {
        let mut values: FxHashMap<Id, Value> = FxHashMap::default();
        let mut value_of = |code: &mut Self, values: &mut FxHashMap<Id, Value>, id: Id| match graph
            .nodes[id]
        {
            Node::Constant(value, _) => code.literal(value),
            Node::Input(index) => values.entry(id).or_insert_with(|| input(code, index)).clone(),
            Node::Apply(..) => values[&id].clone(),
        };
        let steps: Vec<Id> = (0..graph.nodes.len())
            .filter(|&id| matches!(graph.nodes[id], Node::Apply(..)))
            .collect();
        if steps.len() <= 2 * SEGMENT {
            self.steps(graph, &steps, &mut values, &mut value_of);
        } else {
            let last_uses = graph.last_uses();
            for steps in segments(graph, &steps) {
                let is_outside = |&id: &Id| {
                    steps.binary_search(&id).is_err()
                        && !matches!(graph.nodes[id], Node::Constant(..))
                };
                let needed: BTreeSet<Id> = steps
                    .iter()
                    .flat_map(|&id| graph.nodes[id].operands())
                    .copied()
                    .filter(is_outside)
                    .collect();
                let kept: Vec<Id> = steps
                    .iter()
                    .copied()
                    .filter(|&id| last_uses[id] > steps[steps.len() - 1])
                    .collect();
                let name = self.segment(graph, steps, &needed, &kept, &mut value_of);
                let arguments: Vec<_> =
                    needed.iter().flat_map(|&id| value_of(self, &mut values, id)).collect();
                let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
                let results = self.call(
                    &name,
                    &arguments,
                    &vec![self.precision.bits(); arguments.len()],
                    kept.len(),
                );
                values.extend(kept.into_iter().zip(results));
                // Reading an input again costs less than spilling it.
                for id in needed.iter().filter(|&&id| is_input(graph, id)) {
                    values.remove(id);
                }
            }
        }
        graph.outputs.iter().map(|&id| value_of(self, &mut values, id)).collect()
    }

    fn steps(
        &mut self,
        graph: &Graph,
        steps: &[Id],
        values: &mut FxHashMap<Id, Value>,
        value_of: &mut impl ValueOf,
    ) {
        for &id in steps {
            let Node::Apply(function, operands) = graph.nodes[id] else { continue };
            let operands = operands.map(|id| value_of(self, values, id));
            values.insert(id, self.apply(function, operands.each_ref()));
        }
    }

    /// Defines a function from the `needed` nodes to the `kept` ones, and returns its name.
    fn segment(
        &mut self,
        graph: &Graph,
        steps: &[Id],
        needed: &BTreeSet<Id>,
        kept: &[Id],
        value_of: &mut impl ValueOf,
    ) -> String {
        let (bits, name) = (self.precision.bits(), self.new_name());
        let caller = std::mem::take(&mut self.text);
        let parameters: Vec<_> =
            (0..2 * needed.len()).map(|index| format!(".param .b{bits} given{index}")).collect();
        emit!(
            self,
            ".func ({}) {name}({})\n{{",
            self.result_parameter("kept", kept.len()),
            parameters.join(", ")
        );
        let mut values = FxHashMap::default();
        for (index, &id) in needed.iter().enumerate() {
            let [lo, hi] = values.entry(id).or_insert(self.new_value());
            emit!(
                self,
                "ld.param.b{bits} {lo}, [given{}];\nld.param.b{bits} {hi}, [given{}];",
                2 * index,
                2 * index + 1
            );
        }
        self.steps(graph, steps, &mut values, value_of);
        for (index, register) in kept.iter().flat_map(|id| &values[id]).enumerate() {
            emit!(self, "st.param.b{bits} [kept+{}], {register};", index * bits / 8);
        }
        emit!(self, "ret;\n}}");
        self.functions += &std::mem::replace(&mut self.text, caller);
        name
    }
}

/// Gives the value of a node, from those that are known.
trait ValueOf: FnMut(&mut Code, &mut FxHashMap<Id, Value>, Id) -> Value {}
impl<F: FnMut(&mut Code, &mut FxHashMap<Id, Value>, Id) -> Value> ValueOf for F {}
