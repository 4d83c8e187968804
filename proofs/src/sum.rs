//! Sums of products of named quantities, in a syntax that Gappa and Sollya both read.

use std::collections::BTreeMap;
use std::fmt;

/// The exact value of a float.
pub fn literal(value: f64) -> String {
    if value == 0.0 {
        return "0".into();
    }
    let (bits, sign) = (value.abs().to_bits(), if value < 0.0 { "-" } else { "" });
    let significand = bits & ((1 << 52) - 1) | u64::from(value.is_normal()) << 52;
    let zeros = significand.trailing_zeros();
    format!("{sign}{}b{}", significand >> zeros, (bits >> 52).max(1) as i32 - 1075 + zeros as i32)
}

/// Whether `value` is zero or plus or minus a power of two, so that multiplying by it is exact.
pub fn scales_exactly(value: f64) -> bool {
    value.to_bits() << 12 == 0
}

/// Sorted factors, each with its coefficient. Like terms cancel.
#[derive(Clone, Default)]
pub struct Sum(BTreeMap<Vec<String>, f64>);

impl Sum {
    pub fn named(name: &str) -> Self {
        Self([(vec![name.to_owned()], 1.0)].into())
    }

    pub fn constant(value: f64) -> Self {
        if scales_exactly(value) {
            Self([(Vec::new(), 1.0)].into()).scaled(value)
        } else {
            Self::named(&literal(value.abs())).scaled(value.signum())
        }
    }

    pub fn terms(&self) -> usize {
        self.0.len()
    }

    pub fn scaled(&self, factor: f64) -> Self {
        let terms = self.0.iter().map(|(names, coefficient)| (names.clone(), coefficient * factor));
        Self(terms.filter(|&(_, coefficient)| coefficient != 0.0).collect())
    }

    /// The sum that multiplies `name`, and the terms without it.
    pub fn split(&self, name: &str) -> (Self, Self) {
        let (mut coefficient, mut rest) = (Self::default(), Self::default());
        for (mut names, value) in self.0.clone() {
            match names.iter().position(|factor| factor == name) {
                Some(index) => {
                    names.remove(index);
                    coefficient.0.insert(names, value)
                }
                None => rest.0.insert(names, value),
            };
        }
        (coefficient, rest)
    }

    /// The terms of one factor, and the others.
    pub fn split_simple(self) -> (Self, Self) {
        let (simple, others) = self.0.into_iter().partition(|(names, _)| names.len() == 1);
        (Self(simple), Self(others))
    }

    pub fn plus(&self, other: &Self) -> Self {
        let mut sum = self.clone();
        for (names, coefficient) in &other.0 {
            *sum.0.entry(names.clone()).or_default() += coefficient;
        }
        sum.scaled(1.0)
    }

    pub fn times(&self, other: &Self) -> Self {
        let mut product = Self::default();
        for (left, a) in &self.0 {
            for (right, b) in &other.0 {
                let mut names = [&left[..], right].concat();
                names.sort();
                *product.0.entry(names).or_default() += a * b;
            }
        }
        product.scaled(1.0)
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let term = |(names, &coefficient): (&Vec<String>, &f64)| match names.join(" * ") {
            factors if factors.is_empty() => format!("({})", literal(coefficient)),
            factors if coefficient == 1.0 => factors,
            factors => format!("({}) * ({factors})", literal(coefficient)),
        };
        let terms: Vec<_> = self.0.iter().map(term).collect();
        write!(f, "({})", if terms.is_empty() { "0".into() } else { terms.join(" + ") })
    }
}
