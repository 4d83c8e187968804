//! Every operation on single intervals.

use crate::functions;
use crate::itl::{Value, Vector, decoration};
use interval_core::{Decorated, Interval, Overlap};

fn word(value: impl ToString) -> Vec<Value> {
    vec![Value::Word(value.to_string())]
}

fn numbers(values: &[f64]) -> Vec<Value> {
    values.iter().copied().map(Value::Number).collect()
}

fn state(overlap: Overlap) -> Vec<Value> {
    let mut name = format!("{overlap:?}");
    name[..1].make_ascii_lowercase();
    word(name)
}

/// The operations that bare and decorated intervals share by name, though by no trait.
macro_rules! shared {
    ($vector:ident, $operands:expr, $value:path) => {{
        let operands = $operands;
        let (x, y) = (operands[0], operands[operands.len() - 1]);
        match $vector.name.as_str() {
            "inf" => numbers(&[x.inf()]),
            "sup" => numbers(&[x.sup()]),
            "mid" => numbers(&[x.mid()]),
            "rad" => numbers(&[x.rad()]),
            "midRad" => numbers(&[x.mid(), x.rad()]),
            "wid" => numbers(&[x.width()]),
            "mag" => numbers(&[x.mag()]),
            "mig" => numbers(&[x.mig()]),
            "isEmpty" => word(x.is_empty()),
            "isEntire" => word(x.is_entire()),
            "isCommonInterval" => word(x.is_common()),
            "isSingleton" => word(x.is_singleton()),
            "isMember" => word(x.contains($vector.number()?)),
            "subset" => word(x.subset(y)),
            "interior" => word(x.interior(y)),
            "disjoint" => word(x.disjoint(y)),
            "less" => word(x.bounds_le(y)),
            "strictLess" => word(x.bounds_lt(y)),
            "precedes" => word(x.certainly_le(y)),
            "strictPrecedes" => word(x.certainly_lt(y)),
            "overlap" => state(Option::from(x.overlap(y))?),
            "cancelMinus" => vec![$value(x.cancel_minus(y))],
            "cancelPlus" => vec![$value(x.cancel_plus(y))],
            "mulRevToPair" => <[_; 2]>::from(y.div_to_pair(x)).map($value).into(),
            name => vec![$value(functions::apply(name, &operands, $vector.integer())?)],
        }
    }};
}

/// What a constructor made, or `fallback` if it failed; and nothing if it should have done the other.
fn constructed<E>(vector: &Vector, result: Result<Value, E>, fallback: Value) -> Vec<Value> {
    if result.is_err() == vector.undefined { vec![result.unwrap_or(fallback)] } else { vec![] }
}

/// Our results, if we offer the operation.
pub fn evaluate(vector: &Vector) -> Option<Vec<Value>> {
    use Value::{Bare, Number, Word};
    let (empty, nai) = (Bare(Interval::EMPTY), Value::Decorated(Decorated::NAI));
    Some(match (vector.name.as_str(), &vector.operands[..]) {
        ("b-textToInterval", [Word(text)]) => constructed(vector, text.parse().map(Bare), empty),
        ("d-textToInterval", [Word(text)]) => {
            constructed(vector, text.parse().map(Value::Decorated), nai)
        }
        ("b-numsToInterval", &[Number(lo), Number(hi)]) => {
            constructed(vector, Interval::new(lo, hi).map(Bare), empty)
        }
        ("d-numsToInterval", &[Number(lo), Number(hi)]) => {
            vec![Value::Decorated(Decorated::from_bounds(lo, hi))]
        }
        ("newDec", [Bare(x)]) => vec![Value::Decorated(Decorated::new(*x))],
        ("setDec", [Bare(x), Word(name)]) => {
            vec![Value::Decorated(Decorated::with_decoration(*x, decoration(name)?))]
        }
        ("intervalPart", [Value::Decorated(x)]) => vec![Bare(x.interval())],
        ("decorationPart", [Value::Decorated(x)]) => word(x.decoration()),
        ("isNaI", [Value::Decorated(x)]) => word(x.is_nai()),
        ("equal", [Bare(x), Bare(y)]) => word(x == y),
        ("equal", [Value::Decorated(x), Value::Decorated(y)]) => word(x.same_set(*y)),
        _ if vector.intervals().is_empty() => return None,
        _ if vector.is_decorated() => shared!(vector, vector.intervals(), Value::Decorated),
        _ => shared!(vector, vector.bare_intervals(), Bare),
    })
}
