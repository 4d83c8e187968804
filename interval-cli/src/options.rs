//! The arguments that every subcommand takes.

use crate::print::Notation;
use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use encoding_rs_io::DecodeReaderBytesBuilder;
use interval_core::ParseError;
use interval_host::{Backend, Engine, Error, Float, MAX_TEXT_BYTES, Options, Program};
use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read};
use std::str::FromStr;

/// A subcommand, written once for both types of bound.
pub trait Subcommand {
    fn common(&self) -> &Common;

    fn run_in<T: Float>(&self) -> Result<()>;

    /// Runs in the type that `--type` names.
    fn run(&self) -> Result<()> {
        match self.common().float {
            FloatType::F64 => self.run_in::<f64>(),
            FloatType::F32 => self.run_in::<f32>(),
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FloatType {
    F64,
    F32,
}

#[derive(clap::Args)]
pub struct Common {
    /// An expression such as 'x^2 - sin(y)', or @FILE; `;` separates outputs
    #[arg(value_name = "EXPR", allow_hyphen_values = true)]
    expression: String,
    /// The variables' intervals, such as x=[1,2], y=0.1 or z=3.56?1
    #[arg(value_name = "NAME=INTERVAL", value_parser = assignment, value_delimiter = ';')]
    pub assignments: Vec<(String, String)>,
    /// The type of the bounds
    #[arg(long = "type", value_name = "TYPE", default_value = "f64")]
    float: FloatType,
    /// Where to evaluate; all give the same bounds
    #[arg(long, default_value = "auto", value_parser = backend())]
    pub backend: Backend,
    /// CPU threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Print bounds exactly, in hexadecimal
    #[arg(long)]
    hex: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

fn backend() -> impl TypedValueParser<Value = Backend> {
    PossibleValuesParser::new(Backend::ALL.map(Backend::name))
        .try_map(|name| name.parse::<Backend>())
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=INTERVAL, such as 'x=[1, 2]'")?;
    Ok((name.trim().into(), value.into()))
}

/// Opens a file, or standard input for `-`, as UTF-8 without a byte-order mark.
pub fn open_text(path: &std::path::Path) -> io::Result<impl Read + Send + use<>> {
    let bytes: Box<dyn Read + Send> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    Ok(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes))
}

impl Common {
    pub fn program<T: Float>(&self) -> Result<Program<T>> {
        let Some(path) = self.expression.strip_prefix('@') else {
            return Ok(Program::parse(&self.expression)?);
        };
        // One byte past the limit is enough for the parser to refuse the text.
        let text = open_text(path.as_ref())
            .and_then(|file| io::read_to_string(file.take(MAX_TEXT_BYTES as u64 + 1)))
            .with_context(|| format!("cannot read {path}"))?;
        Ok(Program::parse(&text)?)
    }

    pub fn engine(&self) -> Result<Engine> {
        let threads = self.threads.map_or(0, usize::from);
        Ok(Engine::new(Options { threads, ..self.backend.into() })?)
    }

    pub fn notation(&self) -> Notation {
        if self.hex { Notation::Hexadecimal } else { Notation::Decimal }
    }

    /// For each input of `program`, the interval or decorated interval that an argument gives it.
    pub fn given<T: Float, X>(&self, program: &Program<T>) -> Result<Vec<Option<X>>>
    where
        X: FromStr<Err = ParseError> + Clone,
    {
        let positions: HashMap<_, _> = program.inputs().iter().zip(0..).collect();
        let mut values = vec![None; positions.len()];
        for (name, text) in &self.assignments {
            let &position: &usize =
                positions.get(name).ok_or_else(|| Error::UnknownInput { name: name.clone() })?;
            let value = text.parse().with_context(|| {
                format!("bad interval {} for `{name}`", crate::print::quoted(text))
            })?;
            if values[position].replace(value).is_some() {
                return Err(Error::DuplicateInput { name: name.clone() }.into());
            }
        }
        Ok(values)
    }

    /// Like [`Self::given`], where every input needs an argument.
    pub fn domain<T: Float, X>(&self, program: &Program<T>) -> Result<Vec<X>>
    where
        X: FromStr<Err = ParseError> + Clone,
    {
        let require = |(value, name): (Option<X>, &String)| {
            value.with_context(|| {
                format!("no value for the variable `{name}`: add '{name}=[LO, HI]'")
            })
        };
        self.given(program)?.into_iter().zip(program.inputs()).map(require).collect()
    }
}
