//! Checks all 2³² `f32` arguments of every function of one argument against the `f64` enclosure.
//!
//! Both the results and the verdicts are computed by programs, so on a GPU only counts come back.

use anyhow::{Context, Result, ensure};
use clap::Parser;
use interval_host::{Backend, Buffer, Engine, Expr, Input, Interval, Op, Program, Real};
use rayon::prelude::*;

const CHUNK: u32 = 1 << 24;

/// Checks every f32 argument of each function against the f64 enclosure
#[derive(Parser)]
struct Arguments {
    /// Only these functions, by their names in expressions
    #[arg(value_parser = function)]
    functions: Vec<Op>,
    /// auto, portable, avx2, avx512 or cuda
    #[arg(long, default_value = "auto")]
    backend: Backend,
}

fn takes_one_argument(op: &Op) -> bool {
    op.name().is_some() && op.arity() == 1 && !op.takes_integer()
}

fn function(name: &str) -> Result<Op> {
    Op::from_name(name).filter(takes_one_argument).context("no function of one argument")
}

/// `end` with the two floats after it in the direction of `step`. An infinite end already stands for
/// two floats.
fn with_two_more<'t>(end: Expr<'t, f32>, step: Interval<f32>) -> Expr<'t, f32> {
    let one_more = end + Expr::from(step);
    (1.0 - (end + -end).abs()).if_positive(one_more + Expr::from(step), one_more)
}

/// The result, and the stretches inward from its bounds that the true value must not pass: a bound
/// is within one float of the tightest exactly if the value comes before the second float.
fn with_allowances(result: Expr<'_, f32>) -> Vec<Expr<'_, f32>> {
    let step = Interval::ZERO.hull(Interval::point(f32::from_bits(1)));
    vec![result, with_two_more(result.lower_end(), step), with_two_more(result.upper_end(), -step)]
}

/// 1 or 0 for each of: the result is not empty; it may miss the value; it may be too wide.
fn verdicts<'t>(
    enclosure: Expr<'t>,
    [result, from_below, from_above]: [Expr<'t>; 3],
) -> Vec<Expr<'t>> {
    let [no, yes, huge] = [0.0, 1.0, 1e60].map(|value| Expr::from(Interval::point(value)));
    let outside = (result.lower_end() - enclosure.lower_end())
        .if_positive(yes, (enclosure.upper_end() - result.upper_end()).if_positive(yes, no));
    let missed = result.if_empty(enclosure.if_empty(no, yes), outside);
    let finite = enclosure.min(huge).max(-huge);
    let room = (from_below.upper_end() - finite).min(finite - from_above.lower_end());
    vec![result.if_empty(no, yes), missed, result.if_empty(no, room.if_positive(no, yes))]
}

/// The programs that check one function, and the sums of their verdicts so far.
struct Check {
    single: Program<f32>,
    double: Program<f64>,
    counts: [u64; 3],
}

impl Check {
    /// `alter` changes the `f32` result, to show that faults are found.
    fn new(op: Op, alter: impl for<'t> Fn(Expr<'t, f32>) -> Expr<'t, f32>) -> Result<Self> {
        const UNARY: &str = "it takes one argument";
        let single =
            Program::trace(["x"], |x| with_allowances(alter(op.apply(&x, 0).expect(UNARY))))?;
        let double = Program::trace(["x", "result", "below", "above"], |[x, notes @ ..]| {
            verdicts(op.apply(&[x], 0).expect(UNARY), notes)
        })?;
        Ok(Self { single, double, counts: [0; 3] })
    }

    fn run(&mut self, engine: &Engine, points: &Buffer<f32>, notes: &mut Notes) -> Result<()> {
        engine.eval_into(&self.single, &[points.into()], &mut notes.each_mut().map(Into::into))?;
        let inputs = [&[points.into()], &notes.each_ref().map(Input::from)[..]].concat();
        for (count, sum) in self.counts.iter_mut().zip(engine.sum(&self.double, &inputs)?) {
            ensure!(sum.is_singleton(), "a count is not exact: {sum}");
            *count += sum.sup() as u64;
        }
        Ok(())
    }
}

/// The outputs of the `f32` program.
type Notes = [Buffer<Interval<f32>>; 3];

fn notes(engine: &Engine, rows: usize) -> Result<Notes> {
    Ok([engine.buffer(rows)?, engine.buffer(rows)?, engine.buffer(rows)?])
}

fn main() -> Result<()> {
    let Arguments { mut functions, backend } = Arguments::parse();
    if functions.is_empty() {
        functions.extend(Op::ALL.iter().copied().filter(takes_one_argument));
    }
    let engine = Engine::new(backend)?;
    let mut checks: Vec<_> =
        functions.iter().map(|&op| Check::new(op, |x| x)).collect::<Result<_>>()?;
    let (mut points, mut notes) = (engine.buffer(CHUNK as usize)?, notes(&engine, CHUNK as usize)?);
    let mut floats = Vec::new();
    for first in (0..=u32::MAX).step_by(CHUNK as usize) {
        (0..CHUNK).into_par_iter().map(|k| f32::from_bits(first + k)).collect_into_vec(&mut floats);
        points.slice_mut(..).copy_from(&floats)?;
        checks.iter_mut().try_for_each(|check| check.run(&engine, &points, &mut notes))?;
    }
    println!("All 2³² arguments, on {}.\n", engine.backend());
    println!("| Function | Defined | Not enclosed | Over one float wider |\n|---|--:|--:|--:|");
    for (op, Check { counts: [defined, missed, wide], .. }) in functions.iter().zip(&checks) {
        println!("| {} | {defined} | {missed} | {wide} |", op.name().unwrap_or_default());
    }
    ensure!(
        checks.iter().all(|check| matches!(check.counts, [(1..), 0, 0])),
        "some results are wrong"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counts(points: &[f32], mut check: Check) -> [u64; 3] {
        let engine = Engine::new(Backend::best_cpu()).unwrap();
        let mut notes = notes(&engine, points.len()).unwrap();
        check.run(&engine, &engine.upload(points).unwrap(), &mut notes).unwrap();
        check.counts
    }

    #[test]
    fn a_sample_of_every_function_passes() {
        let points = Vec::from_iter((0..=u32::MAX).step_by(9973).map(f32::from_bits));
        for op in Op::ALL.iter().copied().filter(takes_one_argument) {
            let counts = counts(&points, Check::new(op, |x| x).unwrap());
            assert!(matches!(counts, [(100_000..), 0, 0]), "{op:?}: {counts:?}");
        }
    }

    #[test]
    fn planted_faults_are_counted() {
        fn widen(x: Expr<'_, f32>, [lo, hi]: [f32; 2]) -> Expr<'_, f32> {
            x + Expr::from(Interval::new(lo * f32::from_bits(1), hi * f32::from_bits(1)).unwrap())
        }
        // Square roots are tightest, and these three are inexact.
        let points = [-1.0, 2.0, 3.0, 1e-40];
        let with = |alter: for<'t> fn(Expr<'t, f32>) -> Expr<'t, f32>| {
            counts(&points, Check::new(Op::Sqrt, alter).unwrap())
        };
        assert_eq!(with(|x| widen(x, [-1.0, 1.0])), [3, 0, 0]);
        assert_eq!(with(|x| widen(widen(x, [-1.0, 0.0]), [-1.0, 0.0])), [3, 0, 3]);
        assert_eq!(with(|x| widen(widen(x, [0.0, 1.0]), [0.0, 1.0])), [3, 0, 3]);
        assert_eq!(with(|x| x.lower_end()), [3, 3, 0]);
        assert_eq!(with(|x| x.upper_end()), [3, 3, 0]);
        assert_eq!(with(|x| (-x).sqrt()), [0, 3, 0]);
        assert_eq!(with(|x| x.if_empty(Interval::ZERO.into(), x)), [4, 0, 1]);
    }
}
