//! The problem of NVIDIA's interval Newton sample: all roots of `(x - 1)² - (t / 65536) x` on
//! `[0.01, 4]` for `t = 0..65535`, to a relative width of 1e-6.
//!
//! `cargo run --release -p interval-solve --example newton [--features cuda] -- [BACKEND]`

use anyhow::{Result, ensure};
use clap::Parser;
use interval_solve::{Backend, Engine, Interval, Program, Side, Solver, Status};
use std::time::Instant;

const EQUATIONS: u32 = 65536;
const RELATIVE_WIDTH: f64 = 1e-6;
const RUNS: usize = 21;

/// Solves 65536 quadratic equations, checks the roots, and times it.
#[derive(Parser)]
struct Arguments {
    /// auto, portable, avx2, avx512 or cuda
    #[arg(default_value = "auto")]
    backend: Backend,
}

fn main() -> Result<()> {
    // Many runs follow, so start on the GPU if there is one.
    let engine = Engine::new(Engine::new(Arguments::parse().backend)?.backend())?;
    let equation = Program::<f64>::parse_with_inputs("sqr(x - 1) - a*x", &["x", "a"])?;
    let domain = Side::between("0.01".parse()?, "4".parse()?);
    let slopes: Vec<_> =
        (0..EQUATIONS).map(|t| Interval::point(f64::from(t) / f64::from(EQUATIONS))).collect();

    let solver = Solver::new(&engine).tolerance(0.0).relative_tolerance(RELATIVE_WIDTH);
    let mut family = solver.family(&equation)?;
    let answer = family.roots(domain, &[&slopes])?;

    ensure!(answer.outcome.is_complete(), "{}", answer.outcome);
    for (t, (roots, &a)) in answer.iter().zip(&slopes).enumerate() {
        // The roots are `1 + a/2 ± sqrt(a + a²/4)`, so there is one double root at first.
        let (centre, reach) = (1.0 + a / 2.0, (a + a.sqr() / 4.0).sqrt());
        let (exact, status) = match t {
            0 => (vec![centre], Status::Unknown),
            _ => (vec![centre - reach, centre + reach], Status::Unique),
        };
        let agree = roots.iter().zip(&exact).all(|(root, &exact)| {
            let x = root.interval;
            root.status == status && !x.disjoint(exact) && x.width() <= RELATIVE_WIDTH * x.mag()
        });
        ensure!(agree && roots.len() == exact.len(), "t = {t} gave {roots:?}");
    }
    for t in [0, 1, 32768] {
        for root in answer.of(t) {
            println!("t = {t:5}: {:7} {}", root.status, root.interval);
        }
    }

    let mut seconds = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        family.roots(domain, &[&slopes])?;
        seconds.push(start.elapsed().as_secs_f64());
    }
    seconds.sort_by(f64::total_cmp);
    let each = seconds[RUNS / 2] / f64::from(EQUATIONS);
    println!("{:.4} µs per equation on {}, from host to host", each * 1e6, engine.backend());
    Ok(())
}
