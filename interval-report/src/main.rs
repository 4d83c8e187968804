//! Prints the accuracy, speed and energy of every function as a Markdown table. The GPU's columns
//! need the `cuda` feature.

#[cfg(feature = "cuda")]
mod gpu;
mod measure;
mod plot;

use anyhow::{Context, Result};
use clap::Parser;
use interval_host::{Backend, Engine, Op, Options};
use measure::{Figures, Subject, figures, subject};
use std::path::PathBuf;

/// Prints the accuracy, speed and energy of every function
#[derive(Parser)]
struct Arguments {
    /// Only these functions, by their names in expressions
    #[arg(value_parser = function)]
    functions: Vec<Op>,
    /// Also draw the figures in this SVG file
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

fn function(name: &str) -> Result<Op> {
    Op::from_name(name).context("no function has this name")
}

/// A function, and its figures in `f64` and `f32`.
type Row = (Subject, [Figures; 2]);

fn main() -> Result<()> {
    let Arguments { mut functions, plot } = Arguments::parse();
    if functions.is_empty() {
        functions.extend(Op::ALL.iter().filter(|op| op.name().is_some()));
    }
    let backend = Backend::best_cpu();
    let cpu = Engine::new(Options { backend, threads: 1, device: 0 })?;
    let row = |op| {
        let subject = subject(&cpu, op)?;
        Ok((subject, [figures::<f64>(&cpu, subject)?, figures::<f32>(&cpu, subject)?]))
    };
    let rows = functions.into_iter().map(row).collect::<Result<Vec<Row>>>()?;
    println!("CPU: one thread, {backend}.");
    #[cfg(feature = "cuda")]
    let rows = {
        let gpu = gpu::Gpu::new()?;
        println!("GPU: {}.", gpu.name()?);
        gpu.complete(rows)?
    };
    println!("Each cell is `f64` / `f32`.\n");
    print_table(&rows);
    plot.map_or(Ok(()), |path| plot::draw(&rows, &path))
}

fn print_table(rows: &[Row]) {
    let titles =
        "Function | Domain | Widest (floats) | Tightest, % | CPU 10⁶/s | GPU 10⁹/s | GPU nJ";
    println!("| {titles} |\n|---|---|{}", "--:|".repeat(5));
    for (subject, figures) in rows {
        let cell = |decimals: usize, figure: fn(&Figures) -> Option<f64>| {
            let text =
                |value: Option<f64>| value.map_or("–".into(), |v| format!("{v:.decimals$}"));
            figures.each_ref().map(figure).map(text).join(" / ")
        };
        let cells = [
            cell(0, |figures| Some(figures.widest as f64)),
            cell(1, |figures| Some(figures.tightest)),
            cell(0, Figures::cpu_millions),
            cell(0, Figures::gpu_billions),
            cell(1, Figures::nanojoules),
        ];
        let (lo, hi) = subject.domain;
        println!("| `{}` | {lo} to {hi} | {} |", subject.label(), cells.join(" | "));
    }
}
