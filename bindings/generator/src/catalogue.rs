//! The functions and constants that both bindings offer, from the two tables.

use interval_core::{Float, Interval, Op};

/// The type of a parameter or a result. A width of `None` is each float type in turn.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Interval(Option<usize>),
    /// Two intervals.
    Pair,
    Float,
    Bool,
    /// The `i32` of a power or a root.
    Exponent,
    Signed,
    Unsigned,
}

impl Kind {
    fn of(rust_type: &str) -> Self {
        match rust_type.replace(' ', "").as_str() {
            "Interval<T>" => Self::Interval(None),
            "Interval<f32>" => Self::Interval(Some(32)),
            "Interval<f64>" => Self::Interval(Some(64)),
            "[Interval<T>;2]" => Self::Pair,
            "T" => Self::Float,
            "bool" => Self::Bool,
            "i64" => Self::Signed,
            "u64" => Self::Unsigned,
            other => panic!("the bindings have no type for `{other}`"),
        }
    }

    /// The registers that hold it, each as its constraint letter in inline PTX.
    pub fn registers(self, bits: usize) -> Vec<char> {
        let float = |bits| if bits == 32 { 'f' } else { 'd' };
        match self {
            Self::Interval(fixed) => vec![float(fixed.unwrap_or(bits)); 2],
            Self::Pair => vec![float(bits); 4],
            Self::Float => vec![float(bits)],
            Self::Bool | Self::Exponent => vec!['r'],
            Self::Signed | Self::Unsigned => vec!['l'],
        }
    }
}

pub struct Function {
    pub name: &'static str,
    /// The name in the PTX, after the float type.
    pub symbol: String,
    /// Empty for a step, which users do not call.
    pub doc: String,
    pub parameters: Vec<(&'static str, Kind)>,
    pub result: Kind,
}

impl Function {
    pub fn is_public(&self) -> bool {
        !self.doc.is_empty()
    }

    /// The widths of the float types that it has a version for.
    pub fn widths(&self) -> &'static [usize] {
        let generic = |(_, kind): &(_, Kind)| kind.registers(32) != kind.registers(64);
        if self.parameters.iter().any(generic) { &[32, 64] } else { &[64] }
    }

    /// The steps that are this function for one value of its integer.
    pub fn special_cases(&self, all: &[Self]) -> Vec<(i32, &'static str)> {
        let value = |step: &Self| {
            let suffix = step.name.strip_prefix(self.name)?.strip_prefix('_')?;
            Some((suffix.replace("minus_", "-").parse().ok()?, step.name))
        };
        all.iter().filter_map(value).collect()
    }
}

/// A row of the table of operations, with its documentation and the names of its operands.
fn operation(op: Op, doc: &str, operands: &[&'static str]) -> Function {
    let intervals = operands.iter().map(|&name| (name, Kind::Interval(None)));
    Function {
        name: op.name().unwrap_or(op.method()),
        symbol: op.method().into(),
        doc: doc.trim().replace("self", operands[0]),
        parameters: intervals.chain(op.takes_integer().then_some(("n", Kind::Exponent))).collect(),
        result: Kind::Interval(None),
    }
}

macro_rules! operations {
    (operators { $($operators:tt)* } functions { $($functions:tt)* } sets $sets:tt steps $steps:tt) => {
        operations!({ $($operators)* $($functions)* } $sets)
    };
    ({$(
        $(#[doc = $doc:literal])* $op:ident $method:ident $name:literal ($($x:ident),+ $(; $n:ident)?) -> $r:ident: $class:ident $body:tt
    )*} {$(
        $(#[doc = $set_doc:literal])* $set:ident $set_method:ident ($($set_x:ident),+ $(; $set_n:ident)?): $set_class:ident = $bounds:expr;
    )*}) => {
        [
            $(operation(Op::$op, concat!($($doc),*), &[$(stringify!($x)),+]),)*
            $(operation(Op::$set, concat!($($set_doc),*), &[$(stringify!($set_x)),+]),)*
        ]
    };
}

macro_rules! others {
    ($($section:ident {$(
        $(#[doc = $doc:literal])* $name:ident($($parameter:ident: $type:ty),*) -> $output:ty = $body:expr;
    )*})*) => {
        [$($(Function {
            name: stringify!($name),
            symbol: concat!("binding_", stringify!($name)).into(),
            doc: concat!($($doc),*).trim().into(),
            parameters: vec![$((stringify!($parameter), Kind::of(stringify!($type)))),*],
            result: Kind::of(stringify!($output)),
        },)*)*]
    };
}

/// Every function, the steps first.
pub fn functions() -> Vec<Function> {
    let mut all = Vec::from(interval_core::operation_table!(operations));
    all.extend(interval_kernels::binding_table!(others));
    all.sort_by_key(Function::is_public);
    all
}

/// The constants, by their names in Rust.
pub fn constants<T: Float>() -> Vec<(&'static str, Interval<T>)> {
    macro_rules! named {
        ($($name:ident)*) => { vec![$((stringify!($name), Interval::<T>::$name)),*] };
    }
    named!(
        EMPTY ENTIRE PI TAU E FRAC_PI_2 FRAC_PI_3 FRAC_PI_4 FRAC_PI_6 FRAC_PI_8 FRAC_1_PI FRAC_2_PI
        FRAC_2_SQRT_PI SQRT_2 FRAC_1_SQRT_2 LN_2 LN_10 LOG2_E LOG10_E LOG2_10 LOG10_2
    )
}
