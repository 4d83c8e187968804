//! The GPU: workloads in device memory, storage formats, reductions, transfers and latencies.

use interval_benches::{Bench, Workload, geometric_mean, inputs, workloads};
use interval_host::{
    Backend, Buffer, Compact, Decoration, Engine, Float, Grid, Input, Interval, Op, Output,
    OutputElement, Program, sample_rows,
};
use rayon::prelude::*;
use std::time::Instant;

const ROWS: usize = 1 << 25;

struct Gpu<'a, T> {
    bench: &'a mut Bench,
    engine: &'a Engine,
    /// Columns drawn from `[0, 1]`, which are mapped onto each domain on the device.
    unit: Vec<Buffer<Interval<T>>>,
    /// Of a copy on the device, counting reads and writes, in GB/s.
    bandwidth: f64,
}

fn unit_interval() -> Interval {
    Interval::new(0.0, 1.0).unwrap()
}

impl<'a, T: Float> Gpu<'a, T> {
    fn new(bench: &'a mut Bench, engine: &'a Engine, bandwidth: f64) -> Self {
        let draw = |seed| {
            engine.upload(&sample_rows(unit_interval().cast(), ROWS, seed).unwrap()).unwrap()
        };
        Self { bench, engine, unit: (0..10).into_par_iter().map(draw).collect(), bandwidth }
    }

    fn columns(&self, workload: &Workload) -> Vec<Buffer<Interval<T>>> {
        let stretch = Program::<T>::parse("lo + u * (hi - lo)").unwrap();
        let column = |((_, domain), unit): (&(String, Interval), &Buffer<Interval<T>>)| {
            let (domain, mut column) =
                (domain.cast::<T>(), self.engine.buffer::<Interval<T>>(ROWS).unwrap());
            let inputs = [domain.lower_end().into(), unit.into(), domain.upper_end().into()];
            self.engine.eval_into(&stretch, &inputs, &mut [(&mut column).into()]).unwrap();
            column
        };
        workload.domains.iter().zip(&self.unit).map(column).collect()
    }

    /// 10⁹ rows a second.
    fn rate(
        &mut self,
        (group, case): (&str, &str),
        rows: usize,
        program: &Program<T>,
        inputs: &[Input<T>],
        output: Output<T>,
    ) -> f64 {
        let outputs = &mut [output];
        1.0 / self.bench.time_repeats(group, case, rows, |repeats| {
            (0..repeats).for_each(|_| self.engine.eval_into(program, inputs, outputs).unwrap());
            self.engine.synchronize().unwrap();
        })
    }

    fn expressions(&mut self) {
        let float = std::any::type_name::<T>();
        let header = [
            "expression",
            "ours",
            "cuinterval",
            "memory limit",
            "% of target",
            "decorated, % of bare",
            "compile, ms",
        ];
        self.bench.table(&format!("10⁹ rows a second, {float}"), &header);
        let (mut results, mut decorations) = (
            self.engine.buffer::<Interval<T>>(ROWS).unwrap(),
            self.engine.buffer::<Decoration>(ROWS).unwrap(),
        );
        let (given, mut ratios) =
            (self.engine.upload(&vec![Decoration::Com; ROWS]).unwrap(), Vec::new());
        for (workload, peer) in workloads() {
            let (columns, program, group) = (
                self.columns(&workload),
                workload.program::<T>(),
                format!("{}/{float}", workload.name),
            );
            let (inputs, start) = (inputs(&columns), Instant::now());
            self.engine.eval_into(&program, &inputs, &mut [(&mut results).into()]).unwrap();
            let compile = start.elapsed().as_secs_f64() * 1e3;
            let ours = self.rate((&group, "bare"), ROWS, &program, &inputs, (&mut results).into());
            let inputs: Vec<_> =
                inputs.iter().map(|input| input.with_decorations(&given)).collect();
            let decorated = self.rate(
                (&group, "decorated"),
                ROWS,
                &program,
                &inputs,
                Output::from(&mut results).with_decorations(&mut decorations),
            );
            let (peer, limit) = (
                peer[usize::from(T::BITS == 32)],
                self.bandwidth / (size_of::<Interval<T>>() * (columns.len() + 1)) as f64,
            );
            self.bench.row(
                &workload.name,
                &[
                    ours,
                    peer,
                    limit,
                    100.0 * ours / (2.0 * peer).min(0.95 * limit),
                    100.0 * decorated / ours,
                    compile,
                ],
            );
            ratios.extend((!workload.is_single()).then_some(ours / peer));
        }
        self.bench.note(format!("\nGeometric mean over cuinterval: {:.2}", geometric_mean(ratios)));
    }

    fn reductions(&mut self) {
        self.bench.table("Reductions, % of the memory limit", &["input", "hull", "sum", "find"]);
        let (float, rows) = (std::any::type_name::<T>(), 8 * ROWS);
        let (source, mut xs) = (
            self.columns(&Workload::new("", "x=[-2,2]", "")),
            self.engine.buffer::<Interval<T>>(rows).unwrap(),
        );
        (0..rows)
            .step_by(ROWS)
            .for_each(|first| xs.slice_mut(first..first + ROWS).copy_from(&source[0]).unwrap());
        let (engine, program, mut indices) = (
            &self.engine,
            Program::<T>::parse("x").unwrap(),
            self.engine.buffer::<u64>(rows / 100).unwrap(),
        );
        for rows in [ROWS, rows] {
            let (inputs, group) =
                ([Input::from(xs.slice(..rows))], format!("reduce/{float}/{rows}"));
            let times = [
                self.bench
                    .time(&group, "hull", rows, || drop(engine.hull(&program, &inputs).unwrap())),
                self.bench
                    .time(&group, "sum", rows, || drop(engine.sum(&program, &inputs).unwrap())),
                self.bench.time(&group, "find", rows, || {
                    _ = engine.find_into(&program, &inputs, Interval::ZERO, &mut indices).unwrap()
                }),
            ];
            let limit = size_of::<Interval<T>>() as f64 / self.bandwidth;
            self.bench.row(
                &format!("{float}, 2^{} rows", rows.ilog2()),
                &times.map(|time| 100.0 * limit / time),
            );
        }
    }
}

impl Gpu<'_, f32> {
    fn stored_as<E: OutputElement<f32>>(&mut self, name: &str) {
        let unit = self.columns(&Workload::new("", "x=[-2,2];y=[-2,2]", ""));
        let rows = 4 * ROWS;
        let [mut xs, mut ys, mut results] =
            [0, 1, 2].map(|_| self.engine.buffer::<E>(rows).unwrap());
        for (column, source) in [&mut xs, &mut ys].into_iter().zip(&unit) {
            for first in (0..rows).step_by(ROWS) {
                self.engine
                    .apply::<f32>(
                        Op::Neg,
                        0,
                        &[source.into()],
                        column.slice_mut(first..first + ROWS),
                    )
                    .unwrap();
            }
        }
        let rates = ["x + y", "x * y", "x^2", "abs(x) - 1"].map(|text| {
            let program = Program::<f32>::parse(text).unwrap();
            let inputs = &[(&xs).into(), (&ys).into()][..program.inputs().len()];
            self.rate(
                (&format!("storage/{name}"), text),
                rows,
                &program,
                inputs,
                (&mut results).into(),
            )
        });
        self.bench.row(name, &rates);
    }
}

impl Gpu<'_, f64> {
    fn transfers_and_latencies(&mut self) {
        self.bench.table("Others", &["case", "value"]);
        let (engine, bench) = (self.engine, &mut *self.bench);
        let columns: Vec<_> =
            self.unit[..3].iter().map(|column| column.to_vec().unwrap()).collect();
        let mut results = columns[0].clone();
        for text in ["-x", "x + y", "x * y + z"] {
            let program = Program::<f64>::parse(text).unwrap();
            let inputs = inputs(&columns[..program.inputs().len()]);
            let time = bench.time("host", text, ROWS, || {
                engine.eval_into(&program, &inputs, &mut [(&mut results).into()]).unwrap()
            });
            bench.row(
                &format!("`{text}` on host slices, GB/s taken in"),
                &[16.0 * inputs.len() as f64 / time],
            );
        }

        let (program, mut small) =
            (Program::<f64>::parse("x * y + z").unwrap(), engine.buffer::<Interval>(100).unwrap());
        let inputs: Vec<Input> =
            self.unit[..3].iter().map(|column| column.slice(..100).into()).collect();
        let mut launch =
            || engine.eval_into(&program, &inputs, &mut [(&mut small).into()]).unwrap();
        let queued = bench.time_repeats("launch", "queued", 1, |repeats| {
            (0..repeats).for_each(|_| launch());
            engine.synchronize().unwrap();
        });
        let awaited =
            bench.time("launch", "awaited", 1, || (launch(), engine.synchronize().unwrap()).0);
        bench.row("cached launch, µs", &[queued / 1e3]);
        bench.row("cached launch and wait, µs", &[awaited / 1e3]);

        let grid = Grid::new(&[(unit_interval(), 1024); 3]).unwrap();
        let time = bench.time("grid", "hull", grid.rows(), || {
            drop(engine.hull(&program, &grid.inputs()).unwrap())
        });
        bench.row("hull of `x * y + z` over a grid, 10⁹ cells a second", &[1.0 / time]);

        if time.is_nan() {
            return;
        }
        for (operations, function) in
            [(100, "abs"), (100, "sin"), (1000, "abs"), (5000, "abs"), (5000, "sin")]
        {
            // A new constant each run keeps the driver's own cache out of it.
            let salt = std::process::id();
            let terms = (0..operations / 5)
                .map(|k| format!("let r = {function}(r * x - {salt}.{k}1) / (y + r); "));
            let text = format!("let r = z; {} r", terms.collect::<String>());
            let start = Instant::now();
            engine
                .eval_into(&Program::parse(&text).unwrap(), &inputs, &mut [(&mut small).into()])
                .unwrap();
            bench.row(
                &format!("compiling {operations} operations, a fifth of them `{function}`, ms"),
                &[start.elapsed().as_secs_f64() * 1e3],
            );
        }
    }
}

fn main() {
    let (mut bench, engine) = (Bench::new(30), Engine::new(Backend::Cuda).unwrap());
    let [source, mut target] = [0, 1].map(|_| engine.buffer::<u64>(1 << 29).unwrap());
    let bandwidth = 1.0
        / bench
            .time("memory", "copy", 16 << 29, || target.slice_mut(..).copy_from(&source).unwrap());
    bench.note(format!("Copy bandwidth: {bandwidth:.0} GB/s"));

    let mut gpu = Gpu::<f64>::new(&mut bench, &engine, bandwidth);
    gpu.expressions();
    gpu.reductions();
    gpu.transfers_and_latencies();
    let mut gpu = Gpu::<f32>::new(&mut bench, &engine, bandwidth);
    gpu.expressions();
    gpu.reductions();
    gpu.bench.table(
        "10⁹ rows a second by storage, 2^27 rows",
        &["storage", "x + y", "x * y", "x^2", "abs(x) - 1"],
    );
    gpu.stored_as::<Interval<f32>>("f32");
    gpu.stored_as::<Compact<half::f16>>("f16");
    gpu.stored_as::<Compact<half::bf16>>("bf16");
    bench.finish();
}
