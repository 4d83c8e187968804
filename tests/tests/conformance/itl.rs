//! Reading the `.itl` files of ITF1788, which hold one vector to a line.

use interval_core::{Decorated, Decoration, Interval};
use std::{env, fs};

/// An operand or a result.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Bare(Interval),
    Decorated(Decorated),
    Number(f64),
    /// Text in quotes, a truth value, a decoration or an overlap state.
    Word(String),
}

/// `name operands = expected;`
#[derive(Debug)]
pub struct Vector {
    /// The file, the line number and the line.
    pub source: String,
    pub name: String,
    pub operands: Vec<Value>,
    pub expected: Vec<Value>,
    /// Whether the standard signals `UndefinedOperation`, where we return an error.
    pub undefined: bool,
}

impl Vector {
    pub fn is_decorated(&self) -> bool {
        self.operands.iter().any(|operand| matches!(operand, Value::Decorated(_)))
    }

    /// The interval operands, bare ones with their best decoration.
    pub fn intervals(&self) -> Vec<Decorated> {
        let interval = |operand: &Value| match *operand {
            Value::Bare(x) => Some(x.into()),
            Value::Decorated(x) => Some(x),
            _ => None,
        };
        self.operands.iter().filter_map(interval).collect()
    }

    pub fn bare_intervals(&self) -> Vec<Interval> {
        self.intervals().into_iter().map(Decorated::interval).collect()
    }

    /// The first operand that is a number.
    pub fn number(&self) -> Option<f64> {
        self.operands.iter().find_map(|operand| match *operand {
            Value::Number(number) => Some(number),
            _ => None,
        })
    }

    /// The integer of a power or a root; zero for other functions.
    pub fn integer(&self) -> i32 {
        self.number().map_or(0, |n| n as i32)
    }
}

/// Slips in the files: what is written, and what is read in its place. docs/conformance.md gives
/// the reasons.
const ERRATA: &[(&str, &str)] = &[
    ("midRad [nai] [nai] =", "midRad [nai] ="),
    ("wid [0.0, 0.0] = -0;", "wid [0.0, 0.0] = 0;"),
    ("0x1.588cea3f093bcp+153", "0x1.588cea3f093bdp+153"),
    (
        "powRev2 [0.25, 0.5] [2.0, infinity] [entire] = [entire]",
        "powRev2 [0.25, 0.5] [2.0, infinity] [entire] = [-infinity, -0.5]",
    ),
    (
        "powRev2 [0.25, 1.0] [2.0, infinity] [entire] = [-infinity, 0.0]",
        "powRev2 [0.25, 1.0] [2.0, infinity] [entire] = [-infinity, -0.5]",
    ),
];

/// Every vector in the folder that `ITF1788_DIR` names.
pub fn read_vectors() -> Vec<Vector> {
    let folder = env::var("ITF1788_DIR").expect("ITF1788_DIR must name the folder of .itl files");
    let entries = fs::read_dir(&folder).unwrap_or_else(|error| panic!("{folder}: {error}"));
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "itl"));
    paths.sort();
    let mut vectors = Vec::new();
    for path in paths {
        let mut in_comment = false;
        for (index, line) in fs::read_to_string(&path).unwrap().lines().enumerate() {
            let skip = in_comment || line.trim_start().starts_with("/*");
            in_comment = skip && !line.contains("*/");
            let code = line.split("//").next().unwrap().trim();
            if !(skip || code.is_empty() || code == "}" || code.starts_with("testcase")) {
                let source =
                    format!("{}:{}: {code}", path.file_name().unwrap().display(), index + 1);
                let code =
                    ERRATA.iter().fold(code.to_owned(), |code, (from, to)| code.replace(from, to));
                vectors
                    .push(vector(&code, &source).unwrap_or_else(|| panic!("cannot read {source}")));
            }
        }
    }
    vectors
}

fn vector(code: &str, source: &str) -> Option<Vector> {
    let (name, rest) = code.strip_suffix(';')?.split_once(' ')?;
    let (operands, results) = rest.split_once('=')?;
    let (expected, signal) = results.split_once("signal").unwrap_or((results, ""));
    Some(Vector {
        source: source.to_owned(),
        name: name.to_owned(),
        operands: values(operands)?,
        expected: values(expected)?,
        undefined: signal.trim() == "UndefinedOperation",
    })
}

fn values(mut text: &str) -> Option<Vec<Value>> {
    let mut values = Vec::new();
    while let Some(first) = text.trim_start().chars().next() {
        text = text.trim_start();
        let closed = match first {
            '[' => text.find(']')?,
            '{' => text.find('}')?,
            '"' => 1 + text[1..].find('"')?,
            _ => 0,
        };
        let end = text[closed..].find(' ').map_or(text.len(), |length| closed + length);
        let token;
        (token, text) = text.split_at(end);
        values.push(match first {
            '[' => interval(token)?,
            _ => number(token)
                .map_or_else(|| Value::Word(token.trim_matches('"').into()), Value::Number),
        });
    }
    Some(values)
}

/// A decimal or hexadecimal number to nearest, without the parser under test.
fn number(text: &str) -> Option<f64> {
    let text = text.trim().to_ascii_lowercase();
    let Some((sign, rest)) = text.split_once("0x") else { return text.parse().ok() };
    let (digits, exponent) = rest.split_once('p')?;
    let places = digits.split_once('.').map_or(0, |(_, after)| after.len() as i32);
    let exponent = exponent.parse::<i32>().ok()? - 4 * places;
    let integer = u128::from_str_radix(&digits.replace('.', ""), 16).ok()? as f64;
    let unit: f64 = format!("{sign}1").parse().ok()?;
    Some(unit * integer * 2f64.powi(exponent / 2) * 2f64.powi(exponent - exponent / 2))
}

fn interval(text: &str) -> Option<Value> {
    let (bounds, suffix) = text[1..].split_once(']')?;
    let bare = match bounds.trim() {
        "nai" => return Some(Value::Decorated(Decorated::NAI)),
        "empty" => Interval::EMPTY,
        "entire" => Interval::ENTIRE,
        _ => {
            let (lo, hi) = bounds.split_once(',').unwrap_or((bounds, bounds));
            Interval::new(number(lo)?, number(hi)?).ok()?
        }
    };
    Some(match suffix.strip_prefix('_') {
        Some(name) => Value::Decorated(Decorated::with_decoration(bare, decoration(name)?)),
        None => Value::Bare(bare),
    })
}

pub fn decoration(name: &str) -> Option<Decoration> {
    use Decoration::{Com, Dac, Def, Ill, Trv};
    [Com, Dac, Def, Trv, Ill].into_iter().find(|decoration| decoration.name() == name)
}
