//! Runs `budgets.sollya` on the code's constants and margins, and on the claims of the kernels.

use crate::kernels::{FAR_GAP, Kernel, Reductions};
use crate::sum::literal;
use crate::tools::sollya;
use crate::trace::Symbol;
use anyhow::{Result, ensure};
use interval_core::Float;
use interval_core::elementary::bits::constants;
use interval_core::elementary::data::words::{PI_BITS, TURN_BITS};
use interval_core::elementary::{cbrt, exp, inverse_hyperbolic, margin, trig};

/// Names with their values in Sollya's syntax. A later value replaces an earlier one.
pub type Definitions = Vec<(String, String)>;

fn list(values: impl Iterator<Item = String>) -> String {
    format!("[|{}|]", values.collect::<Vec<_>>().join(", "))
}

pub fn definitions<T: Float>(kernels: &[Kernel]) -> Definitions {
    let (data, reductions) = (constants::<Symbol<T>>(), Reductions::of::<T>());
    let numbers = [
        ("P", T::PRECISION.into()),
        ("max_exponent", T::MAX_EXPONENT.into()),
        ("binary_limit", exp::binary_limit::<Symbol<T>>()),
        ("exp_head", reductions.exp_head),
        ("exp_low", reductions.exp_low),
        ("angle", reductions.angle),
        ("angle_low", reductions.angle_low),
        ("angle_gap", reductions.angle_gap),
        ("far_gap", FAR_GAP),
        ("guess_bits", cbrt::guess_bits::<Symbol<T>>().into()),
        ("HYPOT_SHARE", margin::HYPOT_SHARE),
    ];
    let symbols: [(_, Symbol<T>); 3] = [
        ("near_limit", trig::near_limit()),
        ("small", inverse_hyperbolic::small()),
        ("large", inverse_hyperbolic::large()),
    ];
    let floats: [(_, &[T]); 14] = [
        ("pi_parts", &data.pi_parts),
        ("ln_2_parts", &data.ln_2_parts),
        ("ln_10_parts", &data.ln_10_parts),
        ("log2_e_parts", &data.log2_e_parts),
        ("log10_e_parts", &data.log10_e_parts),
        ("ln_2_on_grid", &data.ln_2_on_grid),
        ("powers_of_ten", &data.powers_of_ten.0[0]),
        ("half_inverses", &data.log_table.0[0]),
        ("log_heads", &data.log_table.0[1]),
        ("sin_table", data.sin_table.0.as_flattened()),
        ("atan_slopes", &data.atan_table.0[0]),
        ("cbrt_guess", data.cbrt_guess),
        ("cbrt_table", &data.cbrt_table.0[0]),
        ("cbrt_series", data.cbrt_series),
    ];
    let words: [(_, &[u64]); 2] = [("turn_bits", &TURN_BITS), ("pi_bits", &PI_BITS)];

    let margins = margin::ALL.iter().map(|&(name, margin)| (name, T::nearest(margin.0).widen()));
    let named = (numbers.into_iter().chain(margins).map(|(name, value)| (name, literal(value))))
        .chain(symbols.map(|(name, symbol)| (name, symbol.quantity().text)))
        .chain(floats.map(|(name, row)| (name, list(row.iter().map(|x| literal(x.widen()))))))
        .chain(words.map(|(name, row)| (name, list(row.iter().map(u64::to_string)))));
    let claims = kernels.iter().flat_map(|Kernel { name, claim, .. }| {
        [("error", claim.error), ("share", claim.low)]
            .map(|(part, value)| (format!("{name}_{part}"), literal(value)))
    });
    named.map(|(name, value)| (name.to_owned(), value)).chain(claims).collect()
}

/// Fails unless every requirement of the script is reached and holds.
pub fn check(definitions: &Definitions) -> Result<()> {
    const SCRIPT: &str = include_str!("../budgets.sollya");
    let values: String =
        definitions.iter().map(|(name, value)| format!("{name} = {value};\n")).collect();
    let printed = sollya(&format!("prec = 2400!;\n{values}{SCRIPT}"))?;
    let failed: Vec<_> = printed.lines().filter(|line| !line.starts_with("holds ")).collect();
    ensure!(failed.is_empty(), "{}", failed.join("; "));
    // Sollya skips a statement that it cannot read.
    let stated =
        SCRIPT.lines().filter(|line| line.starts_with("require(") || line.starts_with("covers("));
    ensure!(printed.lines().count() == stated.count(), "a requirement was not reached");
    Ok(())
}
