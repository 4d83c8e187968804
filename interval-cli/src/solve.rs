//! `interval range`, `interval roots` and `interval minimize`.

use crate::options::{Common, Subcommand};
use crate::print::{self, JsonInterval};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use interval_solve::{Float, Interval, Outcome, Program, Progress, Side, Solver};
use serde::Serialize;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

#[derive(clap::Args)]
struct Search {
    #[command(flatten)]
    common: Common,
    /// The width of a root's box, or of the bracket on an extreme [default: 1e-8 for roots and 1e-6
    /// otherwise; in f32, 1e-4 and 1e-3]
    #[arg(long, value_name = "T", value_parser = non_negative, allow_negative_numbers = true)]
    tol: Option<f64>,
    /// Stop after this long, with an answer that is valid but incomplete; so does Ctrl-C
    #[arg(long, value_name = "SECONDS", value_parser = non_negative, allow_negative_numbers = true)]
    time_limit: Option<f64>,
    /// The memory that boxes may take [default: 2000]
    #[arg(long, value_name = "MEGABYTES", value_parser = non_negative, allow_negative_numbers = true)]
    memory_limit: Option<f64>,
}

fn non_negative(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|number| (0.0..f64::INFINITY).contains(number));
    number.ok_or("expected a finite number that is not negative")
}

/// The side that `text` means, given `outer`, the interval that it rounds outward to.
fn side<T: Float>(text: &str, outer: Interval<T>) -> Side<T> {
    if !outer.is_common() {
        return outer.into();
    }
    let bounds = || {
        let (lo, hi) = text.trim().strip_prefix('[')?.strip_suffix(']')?.split_once(',')?;
        let end = |text| Interval::parse_bounds(text, text).ok();
        Some(Side::between(end(lo.trim())?, end(hi.trim())?))
    };
    // In any other form, all that is known of an end is that it moved by less than a float.
    bounds().unwrap_or_else(|| {
        let end = |float: T, next: T| {
            Interval::point(float).hull(Interval::point(next)).intersection(outer)
        };
        Side::between(
            end(outer.inf(), outer.inf().next_up()),
            end(outer.sup(), outer.sup().next_down()),
        )
    })
}

/// The JSON of every answer.
#[derive(Serialize)]
struct Report<'a, A> {
    complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// The order of the sides of a box.
    variables: Vec<&'a str>,
    #[serde(flatten)]
    answer: A,
    boxes_examined: u64,
    seconds: f64,
}

impl Search {
    fn names(&self) -> Vec<&str> {
        self.common.assignments.iter().map(|(name, _)| name.as_str()).collect()
    }

    /// The program, with its inputs in the order of the arguments, and the domain.
    fn problem<T: Float>(&self) -> Result<(Program<T>, Vec<Side<T>>)> {
        let (parsed, names) = (self.common.program::<T>()?, self.names());
        self.common.domain::<T, Interval<T>>(&parsed)?;
        let position = |input| names.iter().position(|name| name == input).expect("it has a value");
        let order: Vec<_> = parsed.inputs().iter().map(position).collect();
        let program = Program::trace_slice(&names, |inputs| {
            let inputs: Vec<_> = order.iter().map(|&position| inputs[position]).collect();
            parsed.call(&inputs).expect("there is a value for each input")
        })?;
        let outer = self.common.domain(&program)?;
        let sides =
            self.common.assignments.iter().zip(outer).map(|((_, text), outer)| side(text, outer));
        Ok((program, sides.collect()))
    }

    /// The answer of `solve`, which gets the options and a progress bar, and the seconds that it took.
    fn solve<T: Float, A>(
        &self,
        solve: impl FnOnce(Solver<'_>, &Program<T>, &[Side<T>]) -> interval_solve::Result<A>,
    ) -> Result<(A, f64)> {
        /// Shorter runs show no bar.
        const QUIET: Duration = Duration::from_millis(500);
        static INTERRUPTED: AtomicBool = AtomicBool::new(false);
        let ((program, domain), engine) = (self.problem()?, self.common.engine()?);
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} boxes, {elapsed}")?;
        let (bar, start) = (ProgressBar::no_length().with_style(style), Instant::now());
        let show = |progress: Progress| {
            if start.elapsed() > QUIET {
                bar.update(|state| {
                    state.set_len(progress.examined + progress.pending);
                    state.set_pos(progress.examined);
                });
            }
        };

        let mut solver = Solver::new(&engine).interrupt(&INTERRUPTED).progress(&show);
        if let Some(tolerance) = self.tol {
            solver = solver.tolerance(tolerance);
        }
        if let Some(seconds) = self.time_limit {
            solver =
                solver.time_limit(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
        }
        if let Some(megabytes) = self.memory_limit {
            solver = solver.memory_limit((megabytes * 1e6) as usize);
        }
        let (answer, seconds) = (solve(solver, &program, &domain), start.elapsed().as_secs_f64());
        bar.finish_and_clear();
        Ok((answer?, seconds))
    }

    /// Whether boxes are printed as JSON: always, unless a person is reading.
    fn is_piped_or_json(&self) -> bool {
        self.common.json || !io::stdout().is_terminal()
    }

    fn print_json(
        &self,
        outcome: Outcome,
        boxes_examined: u64,
        seconds: f64,
        answer: impl Serialize,
    ) -> Result<()> {
        let complete = outcome.is_complete();
        let (reason, variables) = ((!complete).then(|| outcome.to_string()), self.names());
        print::json_line(&Report { complete, reason, variables, answer, boxes_examined, seconds })
    }

    fn json_box<T: Float>(&self, sides: &[Interval<T>]) -> Vec<JsonInterval<T>> {
        sides.iter().map(|&side| self.common.notation().json(side)).collect()
    }

    fn text_box<T: Float>(&self, sides: &[Interval<T>]) -> String {
        let side = |(name, side)| format!("{name}={}", self.common.notation().literal(side));
        self.names().into_iter().zip(sides.iter().copied()).map(side).collect::<Vec<_>>().join(" ")
    }
}

fn print_lines(outcome: Outcome, lines: impl IntoIterator<Item = String>) -> Result<()> {
    lines.into_iter().try_for_each(print::line)?;
    if !outcome.is_complete() {
        writeln!(io::stderr(), "incomplete, but still valid: {outcome}")?;
    }
    Ok(())
}

#[derive(clap::Args)]
pub struct Range {
    #[command(flatten)]
    search: Search,
}

impl Subcommand for Range {
    fn common(&self) -> &Common {
        &self.search.common
    }

    fn run_in<T: Float>(&self) -> Result<()> {
        #[derive(Serialize)]
        struct Answer<B> {
            outputs: B,
        }
        let (search, notation) = (&self.search, self.common().notation());
        let (answer, seconds) =
            search.solve::<T, _>(|solver, f, domain| solver.range(f, domain))?;
        if self.common().json {
            let outputs = search.json_box(&answer.ranges);
            return search.print_json(answer.outcome, answer.examined, seconds, Answer { outputs });
        }
        print_lines(answer.outcome, answer.ranges.iter().map(|&range| notation.literal(range)))
    }
}

#[derive(clap::Args)]
pub struct Roots {
    #[command(flatten)]
    search: Search,
}

impl Subcommand for Roots {
    fn common(&self) -> &Common {
        &self.search.common
    }

    fn run_in<T: Float>(&self) -> Result<()> {
        #[derive(Serialize)]
        struct Root<B> {
            status: String,
            r#box: B,
        }
        #[derive(Serialize)]
        struct Answer<B> {
            roots: Vec<Root<B>>,
        }
        let search = &self.search;
        let (answer, seconds) =
            search.solve::<T, _>(|solver, f, domain| solver.roots(f, domain))?;
        let roots = answer.roots.iter();
        if search.is_piped_or_json() {
            let roots = roots.map(|root| Root {
                status: root.status.to_string(),
                r#box: search.json_box(&root.sides),
            });
            let roots = Answer { roots: roots.collect() };
            return search.print_json(answer.outcome, answer.examined, seconds, roots);
        }
        let lines = roots.map(|root| format!("{:7} {}", root.status, search.text_box(&root.sides)));
        print_lines(answer.outcome, lines.chain(answer.roots.is_empty().then(|| "no roots".into())))
    }
}

#[derive(clap::Args)]
pub struct Minimize {
    #[command(flatten)]
    search: Search,
}

impl Subcommand for Minimize {
    fn common(&self) -> &Common {
        &self.search.common
    }

    fn run_in<T: Float>(&self) -> Result<()> {
        #[derive(Serialize)]
        struct Answer<X> {
            minimum: X,
            minimizers: Vec<Vec<X>>,
        }
        let (search, notation) = (&self.search, self.common().notation());
        let (answer, seconds) =
            search.solve::<T, _>(|solver, f, domain| solver.minimize(f, domain))?;
        let boxes = answer.minimizers.iter();
        if search.is_piped_or_json() {
            let minimizers = boxes.map(|sides| search.json_box(sides)).collect();
            let minimum = Answer { minimum: notation.json(answer.minimum), minimizers };
            return search.print_json(answer.outcome, answer.examined, seconds, minimum);
        }
        let minimum = format!("minimum {}", notation.literal(answer.minimum));
        let places = boxes.map(|sides| format!("at {}", search.text_box(sides)));
        print_lines(answer.outcome, [minimum].into_iter().chain(places))
    }
}
