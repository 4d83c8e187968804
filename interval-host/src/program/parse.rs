//! Text to graph, by operator precedence on explicit stacks, so that nesting cannot overflow.

use super::graph::{Builder, Function, Id, Node, Precision, fold, padded};
use super::lex::{Lexer, Token};
use super::{MAX_OPERATIONS, Source};
use crate::{Decorated, Error, Interval, Op, Place, Result, cpu};
use rustc_hash::FxHashMap;

/// The longest text of a program.
pub const MAX_TEXT_BYTES: usize = 16 << 20;

#[derive(Clone, Copy)]
struct Term {
    id: Id,
    /// A constant's value in `f64`, so that both types agree on which exponents are integers.
    constant: Option<Decorated>,
}

/// What waits for its operands, and where it stands in the text.
#[derive(Clone, Copy)]
enum Pending {
    Operator(Op, usize),
    /// An open parenthesis, its function if it has one, and the number of terms before it.
    Open(Option<Op>, usize, usize),
}

struct Parser<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    builder: Builder,
    scope: FxHashMap<&'a str, Term>,
    inputs: Vec<String>,
    inputs_are_fixed: bool,
    terms: Vec<Term>,
    pending: Vec<Pending>,
}

fn precedence(op: Op) -> u8 {
    match op {
        Op::Add | Op::Sub => 1,
        Op::Mul | Op::Div => 2,
        Op::Neg => 3,
        _ => 4,
    }
}

fn function_named(name: &str) -> Option<Op> {
    let name = match name {
        "fabs" | "fmin" | "fmax" => &name[1..],
        _ => name,
    };
    Op::ALL
        .iter()
        .copied()
        .find(|op| op.name().is_some_and(|known| known == name || op.method() == name))
}

pub fn parse<'a>(
    precision: Precision,
    text: &'a str,
    inputs: Option<&[&'a str]>,
) -> Result<Source> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Error::TooLarge { what: "bytes in the expression", limit: MAX_TEXT_BYTES });
    }
    cpu::check_environment()?;
    let mut parser = Parser {
        text,
        lexer: Lexer::new(text),
        builder: Builder::new(precision),
        scope: FxHashMap::default(),
        inputs: Vec::new(),
        inputs_are_fixed: inputs.is_some(),
        terms: Vec::new(),
        pending: Vec::new(),
    };
    for &name in inputs.unwrap_or_default() {
        if name == "pi" {
            return Err(Error::InvalidArgument(
                "`pi` is a constant, and cannot be a variable".into(),
            ));
        } else if parser.scope.contains_key(name) {
            return Err(Error::DuplicateInput { name: name.into() });
        }
        parser.add_input(name);
    }
    let mut outputs = Vec::new();
    while outputs.is_empty() || parser.lexer.peek() != Token::End {
        if parser.lexer.take(Token::Name("let")) {
            parser.definition()?;
        } else {
            outputs.push(parser.expression()?.id);
        }
    }
    Source::new(parser.inputs, parser.builder, &outputs)
}

impl<'a> Parser<'a> {
    fn error(&self, offset: usize, message: impl Into<String>) -> Error {
        Error::Syntax { message: message.into(), place: Place::new(self.text, offset) }
    }

    fn unknown(&self, offset: usize, name: &str) -> Error {
        Error::UnknownName {
            name: name.chars().take(64).collect(),
            place: Place::new(self.text, offset),
        }
    }

    fn add_input(&mut self, name: &'a str) -> Term {
        let term = Term { id: self.builder.push(Node::Input(self.inputs.len())), constant: None };
        self.inputs.push(name.into());
        self.scope.insert(name, term);
        term
    }

    fn definition(&mut self) -> Result<()> {
        let name = match self.lexer.next() {
            (Token::Name("pi" | "let"), at) => return Err(self.error(at, "this name is reserved")),
            (Token::Name(name), _) => name,
            (_, at) => return Err(self.error(at, "expected a name after `let`")),
        };
        match self.lexer.next() {
            (Token::Symbol('='), _) => {}
            (_, at) => return Err(self.error(at, "expected `=`")),
        }
        let term = self.expression()?;
        self.scope.insert(name, term);
        Ok(())
    }

    /// Reads up to and including a `;` or the end.
    fn expression(&mut self) -> Result<Term> {
        loop {
            self.operand()?;
            if self.builder.nodes.len().max(self.terms.len()) > MAX_OPERATIONS {
                return Err(Error::TooLarge {
                    what: "operations in the program",
                    limit: MAX_OPERATIONS,
                });
            }
            let (mut token, mut at) = self.lexer.next();
            while token == Token::Symbol(')') {
                self.close(at)?;
                (token, at) = self.lexer.next();
            }
            let op = match token {
                Token::Symbol('+') => Op::Add,
                Token::Symbol('-') => Op::Sub,
                Token::Symbol('*') => Op::Mul,
                Token::Symbol('/') => Op::Div,
                Token::Symbol('^') => Op::Powi,
                Token::Symbol(',') => match self.reduce(0)? {
                    Some(Pending::Open(Some(_), ..)) => continue,
                    _ => return Err(self.error(at, "`,` outside a function call")),
                },
                Token::Symbol(';') | Token::End => {
                    return match self.reduce(0)? {
                        Some(Pending::Open(_, at, _)) => Err(self.error(at, "unclosed `(`")),
                        _ => Ok(self.terms.remove(0)),
                    };
                }
                _ => return Err(self.error(at, "expected an operator")),
            };
            // `^` groups from the right, the others from the left.
            self.reduce(precedence(op) + u8::from(op == Op::Powi))?;
            self.pending.push(Pending::Operator(op, at));
        }
    }

    /// Reads signs and open parentheses, up to and including a literal or a variable.
    fn operand(&mut self) -> Result<()> {
        let term = loop {
            let waiting = match self.lexer.next() {
                (Token::Symbol('+'), _) => continue,
                (Token::Symbol('-'), at) => Pending::Operator(Op::Neg, at),
                (Token::Symbol('('), at) => Pending::Open(None, at, self.terms.len()),
                (Token::Name(name), at) if self.lexer.take(Token::Symbol('(')) => {
                    let op = function_named(name).ok_or_else(|| self.unknown(at, name))?;
                    Pending::Open(Some(op), at, self.terms.len())
                }
                (Token::Name(name), at) => break self.variable(name, at)?,
                (Token::Literal(text), at) => {
                    let value = text
                        .parse()
                        .map_err(|cause| self.error(at, format!("bad number ({cause})")))?;
                    break self.constant(value);
                }
                (_, at) => return Err(self.error(at, "expected a number, a name or `(`")),
            };
            if self.pending.len() >= MAX_OPERATIONS {
                return Err(Error::TooLarge { what: "levels of nesting", limit: MAX_OPERATIONS });
            }
            self.pending.push(waiting);
        };
        self.terms.push(term);
        Ok(())
    }

    /// Rounding outward to `f64` and then to `f32` gives the tightest `f32` enclosure.
    fn constant(&mut self, value: Interval) -> Term {
        let rounded = match self.builder.precision {
            Precision::F32 => value.cast::<f32>().cast(),
            Precision::F64 => value,
        };
        Term { id: self.builder.constant(rounded), constant: Some(value.into()) }
    }

    fn variable(&mut self, name: &'a str, at: usize) -> Result<Term> {
        match (name, self.scope.get(name)) {
            (_, Some(&term)) => Ok(term),
            ("pi", _) => Ok(self.constant(Interval::PI)),
            ("let", _) => Err(self.error(at, "`let` must start a statement")),
            _ if self.inputs_are_fixed => Err(self.unknown(at, name)),
            _ => Ok(self.add_input(name)),
        }
    }

    /// Applies the waiting operators of at least this precedence, and returns what waits next.
    fn reduce(&mut self, least: u8) -> Result<Option<Pending>> {
        while let Some(&Pending::Operator(op, at)) = self.pending.last()
            && precedence(op) >= least
        {
            self.pending.pop();
            let is_integer = |term: &Term| integer_value(term).is_some();
            let real_power = op == Op::Powi && !self.terms.last().is_some_and(is_integer);
            self.apply(if real_power { Op::Pow } else { op }, at)?;
        }
        Ok(self.pending.last().copied())
    }

    fn close(&mut self, at: usize) -> Result<()> {
        let Some(Pending::Open(function, start, before)) = self.reduce(0)? else {
            return Err(self.error(at, "unmatched `)`"));
        };
        self.pending.pop();
        let Some(op) = function else { return Ok(()) };
        let (expected, found) =
            (op.arity() + usize::from(op.takes_integer()), self.terms.len() - before);
        if expected != found {
            return Err(
                self.error(start, format!("{found} arguments for a function of {expected}"))
            );
        }
        self.apply(op, start)
    }

    /// Replaces the last terms by `op` of them.
    fn apply(&mut self, op: Op, at: usize) -> Result<()> {
        let mut n = 0;
        if op.takes_integer() {
            let value = self.terms.pop().as_ref().and_then(integer_value);
            n = value.and_then(|value| i32::try_from(value as i64).ok()).ok_or_else(|| {
                self.error(at, "the exponent must be a constant integer that fits 32 bits")
            })?;
        }
        let (function, first) = (Function::new(op, n), self.terms.len() - op.arity());
        let operands = padded(&self.terms[first..]);
        self.terms.truncate(first);
        let constant = match operands.map(|term| term.constant) {
            [Some(x), Some(y), Some(z)] => Some(fold(Precision::F64, function, [x, y, z])),
            _ => None,
        };
        self.terms.push(Term {
            id: self.builder.apply(function, &operands.map(|term| term.id)),
            constant,
        });
        Ok(())
    }
}

/// The term's value, if it is a constant integer, or so large that no float near it has a fraction.
fn integer_value(term: &Term) -> Option<f64> {
    let value =
        term.constant.filter(|value| value.decoration() > crate::Decoration::Trv)?.interval();
    let huge = value.mig() >= 2f64.powi(53);
    (huge || value.is_singleton() && value.sup().fract() == 0.0).then(|| value.sup())
}
