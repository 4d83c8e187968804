//! Programs from Rust functions, by running them on values that record what is done to them.

use super::graph::{Builder, Function, Graph, Id, Node, Precision, fold};
use super::{MAX_OPERATIONS, Program, Source, decorate, positions};
use crate::{Decorated, Error, Float, Interval, Real, Result, cpu};
use interval_core::engine::Operation;
use std::cell::RefCell;
use std::marker::PhantomData;

/// A value in a function that is being traced: see [`Program::trace`]. Its operations are those of
/// [`Real`].
#[derive(Clone, Copy, Debug)]
pub struct Expr<'t, T = f64> {
    value: Value<'t>,
    /// Invariant in `'t`, so that values of two traces cannot meet.
    brand: PhantomData<fn(&'t T) -> &'t T>,
}

#[derive(Clone, Copy, Debug)]
enum Value<'t> {
    Constant(Decorated),
    Node(&'t RefCell<Builder>, Id),
}

impl<'t> Value<'t> {
    fn builder(self) -> Option<&'t RefCell<Builder>> {
        match self {
            Self::Constant(_) => None,
            Self::Node(builder, _) => Some(builder),
        }
    }

    fn id(self, builder: &mut Builder) -> Id {
        match self {
            Self::Constant(value) => builder.constant(value),
            Self::Node(_, id) => id,
        }
    }

    fn apply(precision: Precision, function: Function, operands: [Self; 3]) -> Self {
        match (operands, operands.iter().find_map(|operand| operand.builder())) {
            ([Self::Constant(x), Self::Constant(y), Self::Constant(z)], _) => {
                Self::Constant(fold(precision, function, [x, y, z]))
            }
            (_, None) => unreachable!("an operand that is not constant has a builder"),
            // Tracing will fail, so a runaway function need not fill the memory first.
            (_, Some(cell)) if cell.borrow().nodes.len() > MAX_OPERATIONS => Self::Node(cell, 0),
            (_, Some(cell)) => {
                let builder = &mut cell.borrow_mut();
                let ids = operands.map(|operand| operand.id(builder));
                Self::Node(cell, builder.apply(function, &ids))
            }
        }
    }

    /// The outputs of `graph` for these inputs.
    fn call(graph: &Graph, inputs: &[Self]) -> Vec<Self> {
        let mut values: Vec<Self> = Vec::with_capacity(graph.nodes.len());
        for &node in &graph.nodes {
            values.push(match node {
                Node::Input(index) => inputs[index],
                Node::Constant(interval, decoration) => {
                    Self::Constant(Decorated::with_decoration(interval, decoration))
                }
                Node::Apply(function, operands) => {
                    Self::apply(graph.precision, function, operands.map(|id| values[id]))
                }
            });
        }
        graph.outputs.iter().map(|&id| values[id]).collect()
    }
}

impl<'t, T> Expr<'t, T> {
    fn new(value: Value<'t>) -> Self {
        Self { value, brand: PhantomData }
    }
}

impl<T: Float> Expr<'_, T> {
    /// The value, if it depends on no input.
    pub fn as_constant(self) -> Option<Interval<T>> {
        match self.value {
            Value::Constant(value) => Some(value.interval().cast()),
            Value::Node(..) => None,
        }
    }

    /// The value of a node of another graph, given its inputs and the values of earlier nodes.
    pub(super) fn of_node(node: Node, inputs: &[Self], values: &[Self]) -> Self {
        match node {
            Node::Input(index) => inputs[index],
            Node::Constant(interval, decoration) => {
                Self::new(Value::Constant(Decorated::with_decoration(interval, decoration)))
            }
            Node::Apply(function, operands) => {
                let operands = operands.map(|id| values[id].value);
                Self::new(Value::apply(Precision::of::<T>(), function, operands))
            }
        }
    }
}

impl<T: Float> From<Interval<T>> for Expr<'_, T> {
    fn from(constant: Interval<T>) -> Self {
        Self::new(Value::Constant(constant.cast().into()))
    }
}

impl<T: Float> Real<T> for Expr<'_, T> {
    fn apply<O: Operation>(operands: [Self; 3], n: i32) -> Self {
        let operands = operands.map(|operand| operand.value);
        Self::new(Value::apply(Precision::of::<T>(), Function::new(O::OP, n), operands))
    }
}

interval_core::real_operators!(Expr<'t>);

impl<T: Float> Program<T> {
    /// Records a function of the named inputs. It is called once, on [`Expr`] values.
    ///
    /// ```
    /// use interval_host::{Engine, Interval, Program, Real};
    ///
    /// fn norm<R: Real>(x: R, y: R) -> R {
    ///     (x.sqr() + y.sqr()).sqrt()
    /// }
    /// let program = Program::trace(["x", "y"], |[x, y]| vec![norm(x, y)])?;
    /// let (x, y) = (Interval::new(3.0, 5.0)?, Interval::new(4.0, 12.0)?);
    /// assert_eq!(Engine::auto().eval(&program, &[x.into(), y.into()])?, [[norm(x, y)]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a name is repeated, or there are more than [`MAX_OPERATIONS`].
    pub fn trace<const N: usize>(
        inputs: [&str; N],
        function: impl for<'t> FnOnce([Expr<'t, T>; N]) -> Vec<Expr<'t, T>>,
    ) -> Result<Self> {
        Self::trace_slice(&inputs, |inputs| function(std::array::from_fn(|i| inputs[i])))
    }

    /// Like [`Self::trace`], for a number of inputs that is known only at run time.
    pub fn trace_slice(
        inputs: &[impl AsRef<str>],
        function: impl for<'t> FnOnce(&[Expr<'t, T>]) -> Vec<Expr<'t, T>>,
    ) -> Result<Self> {
        cpu::check_environment()?;
        positions(inputs.iter().map(AsRef::as_ref))?;
        let cell = RefCell::new(Builder::new(Precision::of::<T>()));
        let input =
            |index| Expr::new(Value::Node(&cell, cell.borrow_mut().push(Node::Input(index))));
        let outputs = function(&(0..inputs.len()).map(input).collect::<Vec<_>>());
        let outputs: Vec<_> =
            outputs.iter().map(|output| output.value.id(&mut cell.borrow_mut())).collect();
        let names = inputs.iter().map(|name| name.as_ref().to_owned()).collect();
        Source::new(names, cell.into_inner(), &outputs).map(Self::from_source)
    }

    /// Uses this program inside a function that is being traced, and returns its outputs.
    ///
    /// # Errors
    /// If the number of inputs is not the program's.
    pub fn call<'t>(&self, inputs: &[Expr<'t, T>]) -> Result<Vec<Expr<'t, T>>> {
        call(&self.source.graph, inputs)
    }

    /// Like [`Self::call`], and pairs each output with its decoration as a point, whose value is
    /// `decoration as u8`.
    pub fn call_decorated<'t>(
        &self,
        inputs: &[Expr<'t, T>],
    ) -> Result<Vec<(Expr<'t, T>, Expr<'t, T>)>> {
        let outputs = call(&decorate::decorate(&self.source.graph, false), inputs)?;
        let (values, decorations) = outputs.split_at(self.output_count());
        Ok(values.iter().copied().zip(decorations.iter().copied()).collect())
    }
}

fn call<'t, T>(graph: &Graph, inputs: &[Expr<'t, T>]) -> Result<Vec<Expr<'t, T>>> {
    if inputs.len() != graph.inputs {
        return Err(Error::WrongCount {
            what: "inputs",
            expected: graph.inputs,
            found: inputs.len(),
        });
    }
    let inputs: Vec<_> = inputs.iter().map(|input| input.value).collect();
    Ok(Value::call(graph, &inputs).into_iter().map(Expr::new).collect())
}
