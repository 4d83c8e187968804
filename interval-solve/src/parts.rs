//! Bounds for a sum whose parts have few variables each.
//!
//! A search in all variables has to learn again, in every box, that a part never falls below its own
//! minimum. Searching each part alone first is cheap, and tells contraction so once.

use crate::terms::{self, number};
use crate::{Float, Interval, Program, Real, Result};
use interval_host::Expr;
use std::cmp::Reverse;

/// The most variables of a part that is searched alone.
const FEW: usize = 6;
/// More parts than this overlap so much that their minima say little.
const PARTS_PER_VARIABLE: usize = 4;

/// Some of the summands.
#[derive(Debug)]
pub struct Part {
    summands: Vec<usize>,
    /// In increasing order.
    pub variables: Vec<usize>,
    /// Whether no other summand has any of them. Every minimiser of the sum then minimises the part.
    pub independent: bool,
}

/// A function as a sum of parts, and of summands in many variables.
#[derive(Debug)]
pub struct Parts<T> {
    summands: Program<T>,
    pub parts: Vec<Part>,
    rest: Vec<usize>,
}

impl<T: Float> Parts<T> {
    /// A summand joins the first part that has all its variables, the largest going first.
    pub fn new(function: &Program<T>) -> Result<Self> {
        let count = function.inputs().len();
        let (summands, supports) = function.summands(FEW.min(count - 1))?;
        let mut order: Vec<_> = supports.into_iter().enumerate().collect();
        order.sort_by_key(|(_, support)| Reverse(support.as_ref().map(Vec::len)));

        let (mut parts, mut rest, mut coupled) = (Vec::<Part>::new(), Vec::new(), false);
        let mut parts_with = vec![Vec::<usize>::new(); count];
        for (summand, support) in order {
            coupled |= support.is_none();
            let Some(variables) = support.filter(|variables| !variables.is_empty()) else {
                rest.push(summand);
                continue;
            };
            let covers = |part: &Part| variables.iter().all(|x| part.variables.contains(x));
            match parts_with[variables[0]].iter().find(|&&part| covers(&parts[part])) {
                Some(&part) => parts[part].summands.push(summand),
                None if parts.len() >= PARTS_PER_VARIABLE * count => {
                    coupled = true;
                    rest.push(summand);
                }
                None => {
                    variables.iter().for_each(|&variable| parts_with[variable].push(parts.len()));
                    parts.push(Part { summands: vec![summand], variables, independent: false });
                }
            }
        }
        for part in &mut parts {
            part.independent = !coupled && part.variables.iter().all(|&x| parts_with[x].len() == 1);
        }
        Ok(Self { summands, parts, rest })
    }

    /// `part` as a function of its own variables.
    pub fn function(&self, part: &Part) -> Result<Program<T>> {
        terms::trace(part.variables.len(), |own| {
            let mut inputs = vec![number(0.0); self.summands.inputs().len()];
            part.variables.iter().zip(own).for_each(|(&variable, &x)| inputs[variable] = x);
            Ok(vec![sum(&self.summands.call(&inputs)?, &part.summands)])
        })
    }

    /// The whole function, written so that it shows each part to be no less than its lower bound.
    pub fn with_floors(&self, lower_bounds: &[T]) -> Result<Program<T>> {
        terms::trace(self.summands.inputs().len(), |inputs| {
            let summands = self.summands.call(inputs)?;
            let parts = self.parts.iter().zip(lower_bounds).map(|(part, &lower)| {
                let part = sum(&summands, &part.summands);
                if lower.is_finite() { part.max(Interval::point(lower).into()) } else { part }
            });
            Ok(vec![parts.fold(sum(&summands, &self.rest), |sum, part| sum + part)])
        })
    }
}

fn sum<'t, T: Float>(summands: &[Expr<'t, T>], chosen: &[usize]) -> Expr<'t, T> {
    chosen.iter().fold(number(0.0), |sum, &summand| sum + summands[summand])
}
