//! The `interval` command.

mod bench;
mod eval;
mod options;
mod print;
mod solve;
mod table;

use clap::Parser;
use options::Subcommand;
use std::io::{self, Write};
use std::process::ExitCode;

/// Guaranteed bounds for real expressions, on the CPU and the GPU.
#[derive(Parser)]
#[command(name = "interval", version)]
enum Command {
    /// Enclose an expression's values, for one set of intervals or for each row of a CSV file
    Eval(eval::Eval),
    /// Time the evaluation of random rows that are already in the backend's memory
    Bench(bench::Bench),
    /// Enclose an expression's range over a box, to a tolerance
    Range(solve::Range),
    /// Find all solutions in a box of as many equations (EXPR = 0) as unknowns
    Roots(solve::Roots),
    /// Bracket an expression's global minimum over a box, and find all its minimizers
    Minimize(solve::Minimize),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Eval(command) => command.run(),
        Command::Bench(command) => command.run(),
        Command::Range(command) => command.run(),
        Command::Roots(command) => command.run(),
        Command::Minimize(command) => command.run(),
    };
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match result {
        Err(error) if !error.downcast_ref().is_some_and(is_closed_pipe) => {
            // If standard error is closed too, the status is all that can be reported.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
