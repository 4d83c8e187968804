//! Checks the error bounds of the elementary functions: `cargo xtask proofs`.
//!
//! The library's kernels run on symbols (`trace`), once for each table entry (`kernels`). Sollya
//! bounds the error of each in exact arithmetic, and Gappa the error of rounding (`case`). Then
//! `budgets.sollya` checks the reductions, and that each margin covers its sum of errors.

mod budgets;
mod case;
mod kernels;
mod sum;
mod tools;
mod trace;

use anyhow::{Context, Result};
use interval_core::Float;
use rayon::prelude::*;

/// Every kernel, or `only` those of these names.
fn prove<T: Float>(only: &[String]) -> Result<()> {
    let (kernels, bits) = (kernels::all::<T>(), T::BITS);
    budgets::check(&budgets::definitions::<T>(&kernels)).with_context(|| format!("f{bits}"))?;
    println!("f{bits}: every margin covers its budget");
    for kernels::Kernel { name, claim, cases } in &kernels {
        if !only.is_empty() && !only.iter().any(|wanted| wanted == name) {
            continue;
        }
        let proved = cases.par_iter().try_for_each(|case| case.prove(*claim));
        proved.with_context(|| format!("f{bits} {name}"))?;
        println!("f{bits}: {name} errs by at most {} u in {} cases", claim.error, cases.len());
    }
    Ok(())
}

fn main() -> Result<()> {
    let only: Vec<_> = std::env::args().skip(1).collect();
    prove::<f64>(&only)?;
    prove::<f32>(&only)
}

/// The checks must be able to fail.
#[cfg(test)]
mod tests {
    use crate::case::{Case, Claim};
    use crate::{budgets, kernels, trace::Symbol};
    use interval_core::elementary::{exp::Expansion, margin};
    use interval_core::engine::Lanes;

    #[test]
    #[ignore = "needs Sollya"]
    fn a_smaller_margin_fails() {
        let kernels = (kernels::all::<f32>(), kernels::all::<f64>());
        let both =
            [budgets::definitions::<f32>(&kernels.0), budgets::definitions::<f64>(&kernels.1)];
        assert!(both.iter().all(|definitions| budgets::check(definitions).is_ok()));
        for name in margin::ALL.iter().map(|&(name, _)| name).chain(["HYPOT_SHARE"]) {
            let shrunk = [(name.to_owned(), format!("{name} * 0.9"))];
            let fails = |definitions: &Vec<_>| {
                budgets::check(&[definitions, &shrunk[..]].concat()).is_err()
            };
            assert!(both.iter().any(fails), "{name} could shrink by a tenth");
        }
    }

    #[test]
    #[ignore = "needs Sollya and Gappa"]
    fn a_changed_constant_or_a_smaller_claim_fails() {
        let proves = |table: f64, error| {
            let r = Symbol::<f64>::argument([0.0; 2], [0.0; 2]);
            let value = Expansion::new(Symbol::splat(table), r.hi, r.lo).shifted(Symbol::zero());
            let case = Case::new(value, "exp(X)".into(), vec![[-0.02, 0.02]]);
            case.prove(Claim { error, low: 0.03 }).is_ok()
        };
        assert!(proves(1.0, 0.04));
        assert!(!proves(1f64.next_down(), 0.04));
        assert!(!proves(1.0, 0.01));
    }
}
