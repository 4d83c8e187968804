//! What the benchmarks share: the workloads, and criterion with a summary at the end.

use criterion::{Criterion, SamplingMode, Throughput};
use interval_core::engine::Class;
use interval_host::{Backend, Engine, Float, Input, Interval, Op, Options, Program, sample_rows};
use std::time::{Duration, Instant};

/// The rows of a CPU batch, which fit the L2 cache.
pub const ROWS: usize = 16_384;

/// The integer of a power or a root in [`operations`].
pub const INTEGER: i32 = 5;

/// An expression, and the domains that its rows are drawn from.
pub struct Workload {
    /// Single operations are named `op_*`.
    pub name: String,
    /// The variables and their domains.
    pub domains: Vec<(String, Interval)>,
    /// The text.
    pub expression: String,
}

impl Workload {
    /// From domains such as `x=[0,1];y=[2,3]`.
    pub fn new(name: &str, domains: &str, expression: &str) -> Self {
        let sides = domains.split(';').filter_map(|side| side.split_once('='));
        let domains = sides.map(|(name, domain)| (name.into(), domain.parse().unwrap())).collect();
        Self { name: name.into(), domains, expression: expression.into() }
    }

    /// The program, with the variables in the order of the domains.
    pub fn program<T: Float>(&self) -> Program<T> {
        Program::parse_with_inputs(
            &self.expression,
            &self.domains.iter().map(|side| &side.0).collect::<Vec<_>>(),
        )
        .unwrap()
    }

    /// A column for each variable.
    pub fn columns<T: Float>(&self, rows: usize) -> Vec<Vec<Interval<T>>> {
        (0..)
            .zip(&self.domains)
            .map(|(seed, side)| sample_rows(side.1.cast(), rows, seed).unwrap())
            .collect()
    }

    /// Whether it is one operation, which stays out of geometric means.
    pub fn is_single(&self) -> bool {
        self.name.starts_with("op_")
    }

    /// Whether it calls an elementary function.
    pub fn is_transcendental(&self) -> bool {
        let mut functions =
            self.expression.split(|c: char| !c.is_alphanumeric()).filter_map(Op::from_name);
        functions.any(|op| op.class() == Class::Elementary)
    }
}

/// The standard workloads, each with cuinterval's 10⁹ rows a second on an H100 in `f64` and `f32`.
pub fn workloads() -> impl Iterator<Item = (Workload, [f64; 2])> {
    include_str!("../expressions.tsv").lines().skip(1).map(|line| {
        let cells: Vec<_> = line.split('\t').collect();
        (
            Workload::new(cells[0], cells[3], cells[4]),
            [1, 2].map(|cell| cells[cell].parse().unwrap()),
        )
    })
}

/// More expressions, written after the library was tuned on the standard ones.
pub fn fresh_workloads() -> impl Iterator<Item = Workload> {
    include_str!("../fresh.tsv").lines().skip(1).map(|line| {
        let cells: Vec<_> = line.split('\t').collect();
        Workload::new(cells[0], cells[1], cells[2])
    })
}

/// A model of `operations` operations, which mixes `inputs` variables into a few running terms.
pub fn model(name: &str, inputs: usize, operations: usize) -> Workload {
    let domains: Vec<_> = (0..inputs).map(|index| format!("x{index}=[-1,1]")).collect();
    let step = |k: usize| {
        let (term, other, x) = (k % 4, (k + 1) % 4, k % inputs);
        let squash = if k % 16 == 7 { "sin" } else { "abs" };
        format!("let t{term} = {squash}(t{other} * x{x} - 0.{k}1) / 3 + x{x}; ")
    };
    let steps: String = (0..operations / 5).map(step).collect();
    let start = "let t0 = x0; let t1 = x0; let t2 = x0; let t3 = x0;";
    Workload::new(name, &domains.join(";"), &format!("{start} {steps} t0 + t1 + t2 + t3"))
}

/// Each function of the table, on a domain where it is defined and varies.
pub fn operations() -> impl Iterator<Item = (Op, Workload)> {
    Op::ALL.iter().filter_map(|&op| {
        let domain = match op {
            Op::Asin | Op::Acos | Op::Atanh => "[-0.99,0.99]",
            Op::Sqrt | Op::Rsqrt | Op::Ln | Op::Log2 | Op::Log10 | Op::Log1p | Op::Acosh => {
                "[1,100]"
            }
            Op::Pow => "[0.1,4]",
            _ => "[-10,10]",
        };
        let (name, variables) = (op.name()?, &["x", "y", "z"][..op.arity()]);
        let domains: Vec<_> =
            variables.iter().map(|variable| format!("{variable}={domain}")).collect();
        let integer = if op.takes_integer() { format!(", {INTEGER}") } else { String::new() };
        let expression = format!("{name}({}{integer})", variables.join(", "));
        Some((op, Workload::new(&format!("op_{name}"), &domains.join(";"), &expression)))
    })
}

/// An engine on one thread, if this machine has the backend.
pub fn one_thread(backend: Backend) -> Option<Engine> {
    Engine::new(Options { backend, threads: 1, device: 0 }).ok()
}

/// Each column as an input.
pub fn inputs<'a, T: Float, C>(columns: &'a [C]) -> Vec<Input<'a, T>>
where
    &'a C: Into<Input<'a, T>>,
{
    columns.iter().map(Into::into).collect()
}

/// The geometric mean of the values that were measured.
pub fn geometric_mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let logarithms: Vec<f64> =
        values.into_iter().filter(|value| !value.is_nan()).map(f64::ln).collect();
    (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp()
}

/// Runs criterion benchmarks, and keeps a summary to print after them.
pub struct Bench {
    criterion: Criterion,
    summary: Vec<String>,
}

impl Bench {
    /// Gives each case about this long, unless the command line says otherwise.
    pub fn new(milliseconds: u64) -> Self {
        let time = Duration::from_millis(milliseconds);
        let criterion = Criterion::default()
            .sample_size(10)
            .nresamples(1001)
            .warm_up_time(time / 4)
            .measurement_time(time);
        Self { criterion: criterion.configure_from_args(), summary: Vec::new() }
    }

    /// The nanoseconds for a row in the fastest sample; NaN if the case was filtered out.
    pub fn time(&mut self, group: &str, case: &str, rows: usize, mut work: impl FnMut()) -> f64 {
        self.time_repeats(group, case, rows, |repeats| (0..repeats).for_each(|_| work()))
    }

    /// Like [`Self::time`], for work that repeats itself and then waits once.
    pub fn time_repeats(
        &mut self,
        group: &str,
        case: &str,
        rows: usize,
        mut work: impl FnMut(u64),
    ) -> f64 {
        let mut best = f64::NAN;
        let mut group = self.criterion.benchmark_group(group);
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(rows as u64));
        let mut warm = false;
        group.bench_function(case, |bencher| {
            // The first call may compile, or fault pages in.
            if !std::mem::replace(&mut warm, true) {
                work(1);
            }
            bencher.iter_custom(|repeats| {
                let start = Instant::now();
                work(repeats);
                let elapsed = start.elapsed();
                best = best.min(elapsed.as_nanos() as f64 / (repeats as f64 * rows as f64));
                elapsed
            });
        });
        best
    }

    /// Adds a line to the summary.
    pub fn note(&mut self, line: impl Into<String>) {
        self.summary.push(line.into());
    }

    /// Starts a table in the summary.
    pub fn table(&mut self, title: &str, columns: &[&str]) {
        self.note(format!(
            "\n{title}\n\n| {} |\n|{}",
            columns.join(" | "),
            "---|".repeat(columns.len())
        ));
    }

    /// Adds a row to the table, to three digits, unless none of it was measured.
    pub fn row(&mut self, name: &str, values: &[f64]) {
        let cell = |&value: &f64| {
            format!("{value:.*}", (2.0 - value.log10().floor()).clamp(0.0, 4.0) as usize)
        };
        if values.iter().any(|value| !value.is_nan()) {
            self.note(format!(
                "| {name} | {} |",
                values.iter().map(cell).collect::<Vec<_>>().join(" | ")
            ));
        }
    }

    /// Prints the summary so far.
    pub fn flush(&mut self) {
        self.summary.drain(..).for_each(|line| println!("{line}"));
    }

    /// Prints the summary, apart from criterion's lines.
    pub fn finish(mut self) {
        println!("\n# Summary");
        self.flush();
    }
}
