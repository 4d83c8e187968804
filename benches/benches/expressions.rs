//! The workloads on one CPU thread, beside a compiled inari loop.

use interval_benches::{
    Bench, ROWS, fresh_workloads, geometric_mean, inputs, one_thread, workloads,
};
use interval_host::{Backend, Interval};
use std::hint::black_box;

type Loop<I> = fn() -> Box<dyn Fn(&[Vec<I>], &mut [I])>;

/// inari has no cube root.
fn cube_root(x: inari::Interval) -> inari::Interval {
    let third = inari::const_interval!(3.0, 3.0).recip();
    x.pow(third).convex_hull(-(-x).pow(third))
}

#[allow(unused_variables, clippy::all)]
const LOOPS: &[(Loop<Interval>, Loop<inari::Interval>)] =
    &include!(concat!(env!("OUT_DIR"), "/loops.rs"));

fn main() {
    let mut bench = Bench::new(60);
    let engines = [Backend::Avx2, Backend::Avx512].map(one_thread);
    let mut ratios = [const { Vec::new() }; 4];
    bench
        .table("Nanoseconds for a row, f64", &["expression", "inari", "scalar", "AVX2", "AVX-512"]);
    let all = workloads()
        .map(|(workload, _)| (workload, 0))
        .chain(fresh_workloads().map(|workload| (workload, 2)));
    for ((workload, set), (ours, theirs)) in all.zip(LOOPS) {
        let (name, transcendental) = (&workload.name, workload.is_transcendental());
        let (columns, program) = (workload.columns::<f64>(ROWS), workload.program::<f64>());
        let mut results = vec![Interval::EMPTY; ROWS];

        // Through MPFR, fewer rows take long enough.
        let mut reference =
            vec![inari::Interval::EMPTY; if transcendental { ROWS / 64 } else { ROWS }];
        let converted: Vec<Vec<inari::Interval>> =
            columns.iter().map(|column| column.iter().map(|&x| x.into()).collect()).collect();
        let (ours, theirs) = (ours(), theirs());
        theirs(&converted, &mut reference);
        ours(&columns, &mut results);
        let agree =
            |(&x, &y): (&Interval, &inari::Interval)| x == y.into() || !x.disjoint(y.into());
        assert!(results.iter().zip(&reference).all(agree), "the loops of {name} differ");

        let inari = bench
            .time(name, "inari", reference.len(), || theirs(black_box(&converted), &mut reference));
        let scalar = bench.time(name, "scalar", ROWS, || ours(black_box(&columns), &mut results));
        let inputs = inputs(&columns);
        let [avx2, avx512] = engines.each_ref().map(|engine| {
            let Some(engine) = engine else { return f64::NAN };
            let work =
                || engine.eval_into(&program, &inputs, &mut [(&mut results).into()]).unwrap();
            bench.time(name, engine.backend().name(), ROWS, work)
        });
        bench.row(name, &[inari, scalar, avx2, avx512]);
        if !workload.is_single() {
            ratios[set + usize::from(transcendental)]
                .push([scalar, avx2, avx512].map(|time| inari / time));
        }
    }
    bench.table(
        "Times as fast as inari, geometric mean",
        &["expressions", "scalar", "AVX2", "AVX-512"],
    );
    for (kind, ratios) in
        ["arithmetic", "transcendental", "fresh arithmetic", "fresh transcendental"]
            .into_iter()
            .zip(ratios)
    {
        bench
            .row(kind, &[0, 1, 2].map(|index| geometric_mean(ratios.iter().map(|row| row[index]))));
    }
    bench.finish();
}
