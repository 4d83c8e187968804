//! Every operation and twenty more expressions, at every size and on every kind of input, to find
//! the worst gap. There are thousands of cells, so each is a few runs rather than a criterion case.
//!
//! An argument such as `op_,planck` keeps the workloads whose names contain a part of it. `WIDE_ROWS` lists the sizes.

use interval_benches::{Bench, Workload, fresh_workloads, inputs, model, operations};
use interval_host::{
    Backend, Buffer, Decoration, Engine, Float, Input, Interval, Output, Program, View,
};
use std::time::{Duration, Instant};

const MEMORY_BYTES: usize = 8 << 30;
/// The most operations, over all rows, in one cell.
const WORK: usize = 2_000_000_000;
const DRAWN_ROWS: usize = 1 << 16;

/// The nanoseconds of the fastest of some runs, after one that may compile.
fn fastest(engine: &Engine, mut work: impl FnMut()) -> f64 {
    let (mut best, mut repeats, mut runs, mut spent) = (f64::MAX, 1, 0, Duration::ZERO);
    work();
    while runs < 3 || spent < Duration::from_millis(4) {
        let start = Instant::now();
        (0..repeats).for_each(|_| work());
        engine.synchronize().unwrap();
        let elapsed = start.elapsed();
        (best, runs, spent) =
            (best.min(elapsed.as_nanos() as f64 / f64::from(repeats)), runs + 1, spent + elapsed);
        repeats *= if elapsed < Duration::from_micros(100) { 4 } else { 1 };
    }
    best
}

/// Makes one row in a hundred, at random, empty, unbounded or huge in one of its inputs.
fn spoil<T: Float>(columns: &mut [Vec<Interval<T>>]) {
    let half_line = Interval::new(T::ZERO, T::INFINITY).unwrap();
    let kinds =
        [Interval::EMPTY, Interval::ENTIRE, half_line, Interval::point(T::MAX / T::nearest(1e5))];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..columns[0].len() / 100 {
        let column = &mut columns[random.usize(..columns.len())];
        let row = random.usize(..column.len());
        column[row] = kinds[random.usize(..kinds.len())];
    }
}

fn repeated<T: Copy>(columns: &[Vec<T>], rows: usize) -> Vec<Vec<T>> {
    columns.iter().map(|column| column.iter().copied().cycle().take(rows).collect()).collect()
}

fn time<T: Float>(
    engine: &Engine,
    program: &Program<T>,
    inputs: &[Input<T>],
    output: Output<T>,
) -> f64 {
    let outputs = &mut [output];
    fastest(engine, || engine.eval_into(program, inputs, outputs).unwrap())
}

/// In the engine's own memory: the time, and those with special rows and with decorations over it.
fn resident<T: Float>(
    engine: &Engine,
    program: &Program<T>,
    data: [&[Vec<Interval<T>>]; 2],
) -> [f64; 3] {
    let rows = data[0][0].len();
    let upload = |columns: &[Vec<Interval<T>>]| {
        columns.iter().map(|column| engine.upload(column).unwrap()).collect::<Vec<Buffer<_>>>()
    };
    let (mut results, mut decorations) =
        (engine.buffer::<Interval<T>>(rows).unwrap(), engine.buffer(rows).unwrap());
    let special = time(engine, program, &inputs(&upload(data[1])), (&mut results).into());
    let (columns, given) = (upload(data[0]), engine.upload(&vec![Decoration::Com; rows]).unwrap());
    let bare = time(engine, program, &inputs(&columns), (&mut results).into());
    let decorated: Vec<_> =
        inputs(&columns).iter().map(|input| input.with_decorations(View::from(&given))).collect();
    let decorated = time(
        engine,
        program,
        &decorated,
        Output::from(&mut results).with_decorations(&mut decorations),
    );
    [bare, special / bare, decorated / bare]
}

fn measure<T: Float>(
    bench: &mut Bench,
    [cpu, auto]: [&Engine; 2],
    gpu: Option<&Engine>,
    workload: &Workload,
    sizes: &[usize],
) {
    let (program, ordinary) = (workload.program::<T>(), workload.columns::<T>(DRAWN_ROWS));
    let mut special = ordinary.clone();
    spoil(&mut special);
    for &rows in sizes {
        if rows * size_of::<Interval<T>>() * (ordinary.len() + 1) > MEMORY_BYTES / 2
            || rows * program.operation_count() > WORK
        {
            continue;
        }
        let (ordinary, special, mut results) =
            (repeated(&ordinary, rows), repeated(&special, rows), vec![Interval::<T>::ZERO; rows]);
        let [on_cpu, on_gpu] = [Some(cpu), gpu].map(|engine| {
            engine.map_or([f64::NAN; 3], |engine| resident(engine, &program, [&ordinary, &special]))
        });
        let slices = [Some(cpu), gpu, Some(auto)].map(|engine| {
            engine.map_or(f64::NAN, |engine| {
                time(engine, &program, &inputs(&ordinary), (&mut results).into())
            })
        });
        let per_row = |time: f64| time / rows as f64;
        let values = [
            per_row(on_cpu[0]),
            on_cpu[1],
            on_cpu[2],
            per_row(on_gpu[0]),
            on_gpu[1],
            on_gpu[2],
            per_row(slices[1]),
            slices[2] / slices[0].min(slices[1]),
        ];
        bench.row(&format!("{} | {} | {rows}", workload.name, std::any::type_name::<T>()), &values);
    }
}

fn main() {
    let filter =
        std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let sizes = std::env::var("WIDE_ROWS").unwrap_or("1,100,10000,1000000,100000000".into());
    let sizes: Vec<usize> = sizes.split(',').map(|size| size.parse().unwrap()).collect();
    let (cpu, auto, gpu) = (
        Engine::new(Backend::best_cpu()).unwrap(),
        Engine::auto(),
        Engine::new(Backend::Cuda).ok(),
    );
    let mut bench = Bench::new(1);
    let header = [
        "workload",
        "type",
        "rows",
        "CPU",
        "special",
        "decorated",
        "GPU",
        "special",
        "decorated",
        "GPU, host slices",
        "auto / best",
    ];
    bench.table("Nanoseconds for a row on all cores, and ratios of times", &header);
    let models = [
        model("inputs100", 100, 500),
        model("operations5000", 8, 5000),
        model("operations50000", 8, 50_000),
    ];
    for workload in
        operations().map(|(_, workload)| workload).chain(fresh_workloads()).chain(models)
    {
        if filter.split(',').any(|part| workload.name.contains(part)) {
            measure::<f64>(&mut bench, [&cpu, &auto], gpu.as_ref(), &workload, &sizes);
            measure::<f32>(&mut bench, [&cpu, &auto], gpu.as_ref(), &workload, &sizes);
            bench.flush();
        }
    }
}
