//! `interval eval`.

use crate::options::{Common, Subcommand, open_text};
use crate::print::{self, JsonRow};
use crate::table::{self, Job};
use anyhow::{Context, Result};
use interval_host::{Decorated, Engine, Float, Input, Interval, Options, Program};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Eval {
    #[command(flatten)]
    common: Common,
    /// Evaluate each row of a CSV file (- is standard input), where a variable is a column x or a
    /// pair x_lo, x_hi
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Also report whether the expression was defined and continuous: com, dac, def or trv
    #[arg(long)]
    decorated: bool,
    /// Read 1,234 in the file as a number between 1 and 2
    #[arg(long, requires = "input")]
    decimal_comma: bool,
}

impl Subcommand for Eval {
    fn common(&self) -> &Common {
        &self.common
    }

    fn run_in<T: Float>(&self) -> Result<()> {
        let program = self.common.program::<T>()?;
        match &self.input {
            Some(path) => self.each_row(program, path),
            None => self.once(&program),
        }
    }
}

impl Eval {
    fn once<T: Float>(&self, program: &Program<T>) -> Result<()> {
        let inputs: Vec<Input<T>> = if self.decorated {
            self.common.domain::<T, Decorated<T>>(program)?.into_iter().map(Input::from).collect()
        } else {
            self.common.domain::<T, Interval<T>>(program)?.into_iter().map(Input::from).collect()
        };
        let engine = self.common.engine()?;
        let results: Vec<Decorated<T>> = if self.decorated {
            engine.eval_decorated(program, &inputs)?.concat()
        } else {
            engine.eval(program, &inputs)?.iter().map(|column| column[0].into()).collect()
        };
        let notation = self.common.notation();
        if self.common.json {
            return print::json_line(&JsonRow::new(results.into_iter(), notation, self.decorated));
        }
        results.into_iter().try_for_each(|x| {
            print::line(if self.decorated {
                notation.literal(x)
            } else {
                notation.literal(x.interval())
            })
        })
    }

    fn each_row<T: Float>(&self, program: Program<T>, path: &Path) -> Result<()> {
        let parameters = if self.decorated {
            self.common.given(&program)?
        } else {
            let given = self.common.given::<T, Interval<T>>(&program)?;
            given.into_iter().map(|x| x.map(Decorated::new)).collect()
        };
        // Text takes the time, so the threads each take a part of the file, and evaluate it alone.
        let threads = match self.common.threads {
            Some(threads) => threads.into(),
            None => std::thread::available_parallelism()?.get(),
        };
        let job = Job {
            engine: Engine::new(Options { threads: 1, ..self.common.backend.into() })?,
            program,
            parameters,
            decorated: self.decorated,
            json: self.common.json,
            notation: self.common.notation(),
        };
        let source = open_text(path).with_context(|| format!("cannot read {}", path.display()))?;
        let name = if path == "-" { "standard input".into() } else { path.display().to_string() };
        table::stream(job, Box::new(source), self.decimal_comma, threads).context(name)
    }
}
