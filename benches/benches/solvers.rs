//! The solvers on standard problems: on one core, on the GPU if there is one, and beside IBEX if the
//! variable `IBEXSOLVE` names its program.

use interval_benches::{Bench, Workload, geometric_mean, one_thread};
use interval_solve::{Backend, Engine, Interval, Solver};
use std::process::Command;
use std::time::{Duration, Instant};

/// What IBEX, or a search along a continuum of minimisers, is given.
const PATIENCE: Duration = Duration::from_secs(10);

fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

fn sides(workload: &Workload) -> Vec<Interval> {
    workload.domains.iter().map(|side| side.1).collect()
}

/// The milliseconds that IBEX reports for its search, the least of a few runs; NaN unless it ends
/// with `count` boxes, all proved.
fn ibex(workload: &Workload, count: &str) -> Option<f64> {
    let program = std::env::var_os("IBEXSOLVE")?;
    let variables = workload.domains.iter().map(|(name, side)| format!("{name} in {side};\n"));
    let equations = workload.expression.split(';').map(|equation| format!("{equation} = 0;\n"));
    let [variables, equations] = [String::from_iter(variables), String::from_iter(equations)];
    let path = format!("{}/{}.mbx", env!("CARGO_TARGET_TMPDIR"), workload.name);
    std::fs::write(&path, format!("Variables\n{variables}Constraints\n{equations}end\n")).unwrap();
    let run = || {
        let options = ["-e", "1e-8", "-t", &PATIENCE.as_secs().to_string(), &path];
        let report =
            String::from_utf8(Command::new(&program).args(options).output().unwrap().stdout)
                .unwrap();
        let field = |name| report.split_once(name)?.1.split_whitespace().next();
        let solved =
            report.contains("solving successful") && field("number of solution boxes:")? == count;
        let seconds: f64 = field("cpu time used:")?.trim_end_matches('s').parse().ok()?;
        solved.then_some(seconds * 1e3)
    };
    (0..5).map_while(|_| run()).reduce(f64::min)
}

fn roots(bench: &mut Bench, engine: &Engine) {
    bench.table("Roots, one core", &["problem", "boxes", "ms", "IBEX, ms", "ratio"]);
    let mut ratios = Vec::new();
    for row in rows(include_str!("../roots.tsv")) {
        let (workload, mut boxes) = (Workload::new(row[0], row[2], row[3]), f64::NAN);
        let ours = bench.time("roots", row[0], 1, || {
            let answer = Solver::new(engine).roots(&workload.program(), &sides(&workload)).unwrap();
            assert_eq!(answer.roots.len().to_string(), row[1]);
            boxes = answer.examined as f64;
        }) / 1e6;
        let theirs =
            (!ours.is_nan()).then(|| ibex(&workload, row[1])).flatten().unwrap_or(f64::NAN);
        ratios.push(theirs / ours);
        bench.row(row[0], &[boxes, ours, theirs, theirs / ours]);
    }
    bench.note(format!("\nGeometric mean of the ratios: {:.1}", geometric_mean(ratios)));
}

fn minima(bench: &mut Bench, engine: &Engine) {
    bench.table("Minima, one core", &["problem", "boxes", "ms"]);
    for row in rows(include_str!("../minimize.tsv")).filter(|row| row[0] != "sine_envelope6") {
        let (workload, mut boxes) = (Workload::new(row[0], row[3], row[4]), f64::NAN);
        let time = bench.time("minimize", row[0], 1, || {
            let answer =
                Solver::new(engine).minimize(&workload.program(), &sides(&workload)).unwrap();
            assert!(answer.outcome.is_complete());
            boxes = answer.examined as f64;
        });
        bench.row(row[0], &[boxes, time / 1e6]);
    }
}

/// One run of each long problem, compiling included.
fn long_minima(bench: &mut Bench, engine: &Engine) {
    bench.table("Minima, GPU", &["problem", "boxes", "s", "bracket / 1e-6"]);
    let long = ["michalewicz10", "eggholder5", "rana5", "sine_envelope6"];
    for row in rows(include_str!("../minimize.tsv")).filter(|row| long.contains(&row[0])) {
        let (workload, start) = (Workload::new(row[0], row[3], row[4]), Instant::now());
        let solver = Solver::new(engine).time_limit(PATIENCE);
        let answer = solver.minimize(&workload.program(), &sides(&workload)).unwrap();
        let seconds = start.elapsed().as_secs_f64();
        bench.row(row[0], &[answer.examined as f64, seconds, answer.minimum.width() / 1e-6]);
    }
}

fn main() {
    let (mut bench, core) = (Bench::new(200), one_thread(Backend::best_cpu()).unwrap());
    roots(&mut bench, &core);
    minima(&mut bench, &core);
    if let Ok(gpu) = Engine::new(Backend::Cuda) {
        long_minima(&mut bench, &gpu);
    }
    bench.finish();
}
