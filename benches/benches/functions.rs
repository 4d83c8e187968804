//! Each function on one CPU thread, beside two calls of the plain `std` function.

use interval_benches::{Bench, INTEGER, ROWS, inputs, one_thread, operations};
use interval_core::engine::{Operation, OperationVisitor};
use interval_host::{Backend, Interval, Op, Real};
use std::hint::black_box;

/// Compiles a loop of scalar calls for one operation.
struct ScalarLoop<'a, T>(&'a [Vec<Interval<T>>], &'a mut [Interval<T>]);

impl<T: interval_host::Float> OperationVisitor for ScalarLoop<'_, T> {
    type Output = ();

    fn visit<O: Operation>(self) {
        let [xs, ys, zs] = [0, 1, 2].map(|index| &self.0[index % self.0.len()]);
        for (((&x, &y), &z), result) in xs.iter().zip(ys).zip(zs).zip(self.1) {
            *result = Real::apply::<O>([x, y, z], INTEGER);
        }
    }
}

macro_rules! functions {
    ($name:ident, $float:ident) => {
        fn $name(bench: &mut Bench) {
            let plain = |op| -> Option<fn($float, $float) -> $float> {
                functions!(@unary op, $float: Exp exp, Exp2 exp2, Expm1 exp_m1, Ln ln, Log2 log2, Log10 log10, Log1p ln_1p,
                    Sin sin, Cos cos, Tan tan, Asin asin, Acos acos, Atan atan, Sinh sinh, Cosh cosh, Tanh tanh,
                    Asinh asinh, Acosh acosh, Atanh atanh, Cbrt cbrt)
            };
            let float = stringify!($float);
            bench.table(&format!("Nanoseconds for a row, {float}"), &["function", "std twice", "scalar", "portable", "AVX2", "AVX-512", "std / AVX-512"]);
            let engines = [Backend::Portable, Backend::Avx2, Backend::Avx512].map(one_thread);
            for (op, workload) in operations() {
                let (columns, group) = (workload.columns::<$float>(ROWS), format!("{}/{float}", workload.name));
                let (mut results, mut pairs) = (columns[0].clone(), vec![[0.0; 2]; ROWS]);
                let bounds: Vec<_> = columns[0].iter().zip(&columns[columns.len() - 1]).map(|(x, y)| [x.inf(), y.inf(), x.sup(), y.sup()]).collect();
                let std = plain(op).map_or(f64::NAN, |function| {
                    bench.time(&group, "std", ROWS, || {
                        for (pair, &[a, b, c, d]) in black_box(&mut pairs).iter_mut().zip(&bounds) {
                            *pair = [function(a, b), function(c, d)];
                        }
                    })
                });
                let scalar = bench.time(&group, "scalar", ROWS, || op.visit(ScalarLoop(black_box(&columns), &mut results)));
                let [portable, avx2, avx512] = engines.each_ref().map(|engine| {
                    let Some(engine) = engine else { return f64::NAN };
                    let inputs = inputs::<$float, _>(&columns);
                    bench.time(&group, engine.backend().name(), ROWS, || engine.apply(op, INTEGER, &inputs, &mut results).unwrap())
                });
                bench.row(&workload.name, &[std, scalar, portable, avx2, avx512, std / avx512]);
            }
        }
    };
    (@unary $op:ident, $float:ident: $($variant:ident $method:ident),*) => {
        match $op {
            $(Op::$variant => Some(|x, _| x.$method()),)*
            Op::Exp10 => Some(|x, _| $float::powf(10.0, x)),
            Op::Pow => Some($float::powf),
            Op::Atan2 => Some($float::atan2),
            Op::Hypot => Some($float::hypot),
            _ => None,
        }
    };
}
functions!(double, f64);
functions!(single, f32);

fn main() {
    let mut bench = Bench::new(20);
    double(&mut bench);
    single(&mut bench);
    bench.finish();
}
