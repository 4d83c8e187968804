//! The box that is searched.

use crate::{Error, Float, Interval, Program, Result};

/// One side of a domain, whose ends need not be floats. An [`Interval`] converts to the side with
/// exactly its bounds.
///
/// A solver searches all of [`Self::outer`], but claims a root or a value only at points that lie
/// in the side wherever its ends are.
///
/// ```
/// use interval_solve::{Engine, Program, Side, Solver};
///
/// let side = Side::between("0.1".parse()?, "1".parse()?);
/// let answer = Solver::new(&Engine::auto()).minimize(&Program::<f64>::parse("x")?, &[side])?;
/// assert_eq!(answer.minimum, "0.1".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Side<T = f64> {
    pub(crate) lower: Interval<T>,
    pub(crate) upper: Interval<T>,
}

impl<T: Float> Side<T> {
    /// The side from some number in `lower` to some number in `upper` that is not below it.
    pub fn between(lower: Interval<T>, upper: Interval<T>) -> Self {
        Self { lower, upper }
    }

    /// The smallest interval that surely holds the side.
    pub fn outer(self) -> Interval<T> {
        Interval::new(self.lower.inf(), self.upper.sup()).unwrap_or(Interval::EMPTY)
    }

    /// The largest interval that surely lies in the side.
    pub(crate) fn inner(self) -> Interval<T> {
        Interval::new(self.lower.sup(), self.upper.inf()).unwrap_or(Interval::EMPTY)
    }
}

impl<T: Float> From<Interval<T>> for Side<T> {
    fn from(side: Interval<T>) -> Self {
        Self::between(side.lower_end(), side.upper_end())
    }
}

/// The sides, if there is a bounded one for each of `names`.
pub fn checked<T: Float>(
    names: &[String],
    domain: &[impl Into<Side<T>> + Copy],
) -> Result<Vec<Side<T>>> {
    if domain.len() != names.len() {
        let (expected, found) = (names.len(), domain.len());
        return Err(Error::WrongCount { what: "sides of the domain", expected, found });
    }
    let check = |(name, &side): (&String, _)| match Into::<Side<T>>::into(side) {
        side if side.lower.is_common() && side.upper.is_common() && side.outer().is_common() => {
            Ok(side)
        }
        _ => Err(Error::InvalidArgument(format!(
            "the domain of `{name}` must be bounded and not empty"
        ))),
    };
    names.iter().zip(domain).map(check).collect()
}

/// Fails unless `program` has at most `limit` inputs.
pub fn check_variables<T: Float>(program: &Program<T>, limit: usize) -> Result<()> {
    if program.inputs().len() > limit {
        return Err(Error::TooLarge { what: "variables", limit });
    }
    Ok(())
}
