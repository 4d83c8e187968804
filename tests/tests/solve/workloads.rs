//! The standard problems that the benchmarks time.

use crate::{exact, problem};
use interval_solve::{Backend, Engine, Interval, Solver, Status};
use std::time::Duration;

/// Those that take a second or more, at least without AVX-512.
const SLOW: [&str; 3] = ["katsura6", "eggholder5", "rana5"];
const ENDLESS: &str = "sine_envelope6";

fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

fn check_roots(engine: &Engine, wanted: impl Fn(&str) -> bool) {
    for row in rows(include_str!("../../../benches/roots.tsv")).filter(|row| wanted(row[0])) {
        let (name, (equations, domain)) = (row[0], problem::<f64>(row[3], row[2]));
        let answer = Solver::new(engine).roots(&equations, &domain).unwrap();
        assert!(answer.outcome.is_complete(), "{name}");
        assert_eq!(answer.roots.len().to_string(), row[1], "{name}: {answer:?}");
        let status = if name == "cuda_sample_thread0" { Status::Unknown } else { Status::Unique };
        for root in &answer.roots {
            assert_eq!(root.status, status, "{name}");
            assert!(root.sides.iter().all(|side| side.width() < 1e-7), "{name}: {root:?}");
            let inputs: Vec<_> = root.sides.iter().map(|&side| side.into()).collect();
            let values = engine.on_cpu().eval(&equations, &inputs).unwrap();
            assert!(values.iter().all(|value| value[0].contains(0.0)), "{name}: {root:?}");
        }
    }
}

fn check_minima(engine: &Engine, wanted: impl Fn(&str) -> bool) {
    for row in rows(include_str!("../../../benches/minimize.tsv")).filter(|row| wanted(row[0])) {
        let (name, (function, domain)) = (row[0], problem::<f64>(row[4], row[3]));
        let limit = Duration::from_millis(if name == ENDLESS { 300 } else { 600_000 });
        let answer = Solver::new(engine).time_limit(limit).minimize(&function, &domain).unwrap();
        let minimum: Interval = exact(row[1]);
        assert!(minimum.subset(answer.minimum), "{name}: {answer:?}");
        assert!(!answer.minimizers.is_empty(), "{name}");
        if name != ENDLESS {
            assert!(answer.outcome.is_complete() && answer.minimum.width() <= 1e-6, "{name}");
        }
        if let Ok(count) = row[2].parse::<usize>() {
            assert_eq!(answer.minimizers.len(), count, "{name}: {answer:?}");
            assert!(answer.minimizers.iter().flatten().all(|side| side.width() < 0.1), "{name}");
        }
    }
}

#[test]
fn quick_roots() {
    check_roots(&Engine::auto(), |name| !SLOW.contains(&name));
}

#[test]
fn quick_minima() {
    check_minima(&Engine::auto(), |name| !SLOW.contains(&name));
}

#[test]
#[ignore = "takes a few seconds"]
fn slow_rows() {
    check_roots(&Engine::auto(), |name| SLOW.contains(&name));
    check_minima(&Engine::auto(), |name| SLOW.contains(&name));
}

#[test]
#[ignore = "needs a GPU and the `cuda` feature"]
fn cuda_roots() {
    let names = ["wilkinson10_expanded", "tan_poles", "caprasse", "combustion5"];
    check_roots(&Engine::new(Backend::Cuda).unwrap(), |name| names.contains(&name));
}

#[test]
#[ignore = "needs a GPU and the `cuda` feature"]
fn cuda_minima() {
    let names = ["six_hump_camel", "goldstein_price", "eggholder5", "sine_envelope2"];
    check_minima(&Engine::new(Backend::Cuda).unwrap(), |name| names.contains(&name));
}
