//! `interval bench`.

use crate::options::{Common, Subcommand};
use crate::print;
use anyhow::{Context, Result};
use interval_host::{Backend, Decoration, Float, Input, Interval, Output, sample_rows};
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Bench {
    #[command(flatten)]
    common: Common,
    /// Rows in the batch [default: 2^20 on a CPU and 2^25 on a GPU, or fewer if they are wide]
    #[arg(long, value_name = "N")]
    rows: Option<NonZeroUsize>,
    /// Also compute decorations
    #[arg(long)]
    decorated: bool,
}

#[derive(serde::Serialize)]
struct Report {
    backend: &'static str,
    rows_per_second: f64,
    r#type: &'static str,
    rows: usize,
    /// The median time of one batch.
    seconds: f64,
    operations: usize,
}

impl Subcommand for Bench {
    fn common(&self) -> &Common {
        &self.common
    }

    fn run_in<T: Float>(&self) -> Result<()> {
        let program = self.common.program::<T>()?;
        let domains: Vec<Interval<T>> = self.common.domain(&program)?;
        let engine = self.common.engine()?;
        let backend = engine.backend();
        let usual_rows = if backend == Backend::Cuda { 1 << 25 } else { 1 << 20 };
        let wide = (domains.len() + program.output_count()).div_ceil(16);
        let rows = self.rows.map_or(usize::div_ceil(usual_rows, wide), NonZeroUsize::get);

        let mut columns = Vec::new();
        for ((domain, name), seed) in domains.into_iter().zip(program.inputs()).zip(0..) {
            let sample = sample_rows(domain, rows, seed).with_context(|| format!("`{name}`"))?;
            columns.push(engine.upload(&sample)?);
        }
        let inputs: Vec<Input<T>> = columns.iter().map(Input::from).collect();
        let mut results = Vec::new();
        for _ in 0..program.output_count() {
            results.push((
                engine.buffer::<Interval<T>>(rows)?,
                self.decorated.then(|| engine.buffer::<Decoration>(rows)).transpose()?,
            ));
        }
        let mut outputs: Vec<Output<T>> = results
            .iter_mut()
            .map(|(bounds, decorations)| match decorations {
                Some(decorations) => Output::from(bounds).with_decorations(decorations),
                None => bounds.into(),
            })
            .collect();

        let seconds = median_seconds(|batches| {
            let start = Instant::now();
            (0..batches).try_for_each(|_| engine.eval_into(&program, &inputs, &mut outputs))?;
            engine.synchronize()?;
            Ok(start.elapsed())
        })?;
        print::json_line(&Report {
            backend: backend.name(),
            rows_per_second: (rows as f64 / seconds).round(),
            r#type: std::any::type_name::<T>(),
            rows,
            seconds,
            operations: program.operation_count(),
        })
    }
}

/// The median time of one batch, from `time`, which runs a number of them.
fn median_seconds(mut time: impl FnMut(u32) -> Result<Duration>) -> Result<f64> {
    // The first run compiles the program and touches the outputs.
    time(1)?;
    let mut batches = 1;
    while time(batches)? < Duration::from_millis(10) {
        batches *= 2;
    }
    let (start, mut samples) = (Instant::now(), Vec::new());
    while samples.len() < 3 || (samples.len() < 21 && start.elapsed() < Duration::from_secs(2)) {
        samples.push(time(batches)?);
    }
    samples.sort();
    Ok(samples[samples.len() / 2].as_secs_f64() / f64::from(batches))
}
