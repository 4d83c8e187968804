//! Rows for timing.

use crate::{Error, Float, Interval, Result, buffer};

/// `rows` intervals placed uniformly in `domain`, with widths uniform up to 1% of it. The same
/// `seed` gives the same rows.
///
/// # Errors
/// If `domain` is empty or unbounded, or the rows do not fit in memory.
pub fn sample_rows<T: Float>(
    domain: Interval<T>,
    rows: usize,
    seed: u64,
) -> Result<Vec<Interval<T>>> {
    if !domain.is_common() {
        return Err(Error::InvalidArgument(
            "rows are drawn from a bounded, non-empty domain".into(),
        ));
    }
    let (lo, hi) = (domain.inf().widen(), domain.sup().widen());
    let at = |share: f64| T::nearest((lo * (1.0 - share) + hi * share).clamp(lo, hi));
    let mut random = fastrand::Rng::with_seed(seed);
    let mut sample = buffer::reserved(rows)?;
    sample.extend((0..rows).map(|_| {
        let width = 0.01 * random.f64();
        let start = (1.0 - width) * random.f64();
        Interval::point(at(start)).hull(Interval::point(at(start + width)))
    }));
    Ok(sample)
}
