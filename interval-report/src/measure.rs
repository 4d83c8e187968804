//! What is measured, and how on the CPU.

use anyhow::{Result, bail};
use interval_core::testing::floats_between;
use interval_host::{Engine, Float, Input, Interval, Op, sample_rows};
use std::time::{Duration, Instant};

/// A function is measured on the first of these where it is defined.
const DOMAINS: [(f64, f64); 4] = [(-10.0, 10.0), (0.1, 4.0), (-1.0, 1.0), (1.0, 100.0)];
/// The integer of a power or a root.
pub const INTEGER: i32 = 5;
const POINTS: usize = 1 << 20;
/// The rows of a CPU batch, which fit the L2 cache.
const CPU_ROWS: usize = 16_384;
const CPU_TIME: Duration = Duration::from_millis(30);

/// A function, and the domain of each of its operands.
#[derive(Clone, Copy)]
pub struct Subject {
    pub op: Op,
    pub domain: (f64, f64),
}

impl Subject {
    pub fn label(self) -> String {
        let name = self.op.name().unwrap_or(self.op.method());
        if self.op.takes_integer() { format!("{name}(x, {INTEGER})") } else { name.into() }
    }

    /// The rows of one operand.
    pub fn column<T: Float>(self, operand: usize, rows: usize) -> Result<Vec<Interval<T>>> {
        let domain = Interval::new(T::nearest(self.domain.0), T::nearest(self.domain.1))?;
        Ok(sample_rows(domain, rows, operand as u64)?)
    }

    fn columns<T: Float>(self, rows: usize) -> Result<Vec<Vec<Interval<T>>>> {
        (0..self.op.arity()).map(|operand| self.column(operand, rows)).collect()
    }
}

/// A GPU under a steady load.
#[cfg_attr(not(feature = "cuda"), allow(dead_code))]
pub struct Load {
    pub rows_per_second: f64,
    pub watts: f64,
}

/// One function in one type.
pub struct Figures {
    /// The most floats from the lower bound to the upper, for operands that are points.
    pub widest: u64,
    /// The percentage of those results that are at most one float wide, and so tightest.
    pub tightest: f64,
    cpu_rows_per_second: f64,
    pub gpu: Option<Load>,
}

impl Figures {
    pub fn cpu_millions(&self) -> Option<f64> {
        Some(self.cpu_rows_per_second / 1e6)
    }

    pub fn gpu_billions(&self) -> Option<f64> {
        self.gpu.as_ref().map(|load| load.rows_per_second / 1e9)
    }

    pub fn nanojoules(&self) -> Option<f64> {
        self.gpu.as_ref().map(|load| load.watts / load.rows_per_second * 1e9)
    }
}

/// The function on the first domain that suits it.
pub fn subject(cpu: &Engine, op: Op) -> Result<Subject> {
    for subject in DOMAINS.map(|domain| Subject { op, domain }) {
        if !at_points::<f64>(cpu, subject, CPU_ROWS)?.into_iter().any(Interval::is_empty) {
            return Ok(subject);
        }
    }
    bail!("{op:?} is defined on none of the domains {DOMAINS:?}")
}

fn at_points<T: Float>(cpu: &Engine, subject: Subject, rows: usize) -> Result<Vec<Interval<T>>> {
    let mut columns = subject.columns::<T>(rows)?;
    columns.iter_mut().flatten().for_each(|x| *x = x.lower_end());
    let mut results = vec![Interval::<T>::EMPTY; rows];
    cpu.apply(subject.op, INTEGER, &inputs(&columns), &mut results)?;
    Ok(results)
}

/// The rate of the fastest of many batches.
fn rows_per_second<T: Float>(cpu: &Engine, subject: Subject) -> Result<f64> {
    let columns = subject.columns::<T>(CPU_ROWS)?;
    let (inputs, mut results) = (inputs(&columns), vec![Interval::<T>::EMPTY; CPU_ROWS]);
    let (start, mut fastest) = (Instant::now(), Duration::MAX);
    while start.elapsed() < CPU_TIME {
        let batch = Instant::now();
        cpu.apply(subject.op, INTEGER, &inputs, &mut results)?;
        fastest = fastest.min(batch.elapsed());
    }
    Ok(CPU_ROWS as f64 / fastest.as_secs_f64())
}

/// The figures that need no GPU.
pub fn figures<T: Float>(cpu: &Engine, subject: Subject) -> Result<Figures> {
    let results = at_points::<T>(cpu, subject, POINTS)?;
    // A point can land on an edge of the domain where the function is not defined.
    let defined = results.iter().filter(|result| !result.is_empty());
    let widths: Vec<_> = defined.map(|x| floats_between(x.inf(), x.sup())).collect();
    Ok(Figures {
        widest: widths.iter().copied().max().unwrap_or(0),
        tightest: 100.0 * widths.iter().filter(|&&width| width <= 1).count() as f64
            / widths.len() as f64,
        cpu_rows_per_second: rows_per_second::<T>(cpu, subject)?,
        gpu: None,
    })
}

fn inputs<T: Float>(columns: &[Vec<Interval<T>>]) -> Vec<Input<'_, T>> {
    columns.iter().map(Into::into).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use interval_host::Backend;

    #[test]
    fn a_function_is_measured_where_it_is_defined() -> Result<()> {
        let cpu = Engine::new(Backend::Portable)?;
        let domains = [Op::Exp, Op::Sqrt, Op::Asin, Op::Acosh].map(|op| subject(&cpu, op));
        assert_eq!(domains.map(|subject| subject.unwrap().domain), DOMAINS);
        Ok(())
    }

    #[test]
    fn widths_count_floats() -> Result<()> {
        let cpu = Engine::new(Backend::Portable)?;
        let widest = |op| figures::<f32>(&cpu, subject(&cpu, op)?).map(|figures| figures.widest);
        assert_eq!([widest(Op::Neg)?, widest(Op::Sqrt)?], [0, 1]);
        Ok(())
    }
}
