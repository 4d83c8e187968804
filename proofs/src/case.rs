//! One kernel on one table entry: Sollya bounds the error of its ideal, and Gappa that of rounding.

use crate::sum::literal;
use crate::tools::{gappa, sollya};
use crate::trace::{self, Quantity, Script, Symbol};
use anyhow::{Context, Result, ensure};
use interval_core::Float;
use interval_core::elementary::pair::Pair;

/// `X` lies within this factor of the range of `x`, extended to zero.
const OVERHANG: f64 = 1.002;

/// What is proved of a kernel's result `hi + lo`, relative to the true value.
#[derive(Clone, Copy)]
pub struct Claim {
    /// The error, in units of `u`.
    pub error: f64,
    /// The size of `lo`.
    pub low: f64,
}

pub struct Case {
    script: Script,
    result: Quantity,
    low: String,
    /// The true value as a function of `X`, in Sollya's syntax.
    function: String,
    /// Intervals that cover the float `x`.
    pieces: Vec<[f64; 2]>,
    precision: u32,
    least_exponent: i32,
}

impl Case {
    /// Ends a trace whose `result` already holds its margin.
    pub fn new<T: Float>(result: Pair<Symbol<T>>, function: String, pieces: Vec<[f64; 2]>) -> Self {
        let low = result.lo.quantity();
        let result = trace::exact_sum(&result.hi.quantity(), &low);
        let (precision, least_exponent) = (T::PRECISION, 2 - T::MAX_EXPONENT - T::PRECISION as i32);
        Self {
            script: trace::take(),
            result,
            low: low.text,
            function,
            pieces,
            precision,
            least_exponent,
        }
    }

    /// Ends a trace, with the addition by which `Pair::widen` applies a margin.
    pub fn widened<T: Float>(
        result: Pair<Symbol<T>>,
        function: String,
        pieces: Vec<[f64; 2]>,
    ) -> Self {
        Self::new(Pair { lo: result.lo + result.hi.any_margin(), ..result }, function, pieces)
    }

    fn ideals(&self) -> String {
        format!("{}ideal = {};\n", definitions(&self.script.ideals), self.result.ideal)
    }

    /// A bound on the relative error of the ideal, in units of `u`.
    fn approximation_error(&self) -> Result<f64> {
        let ends = self.pieces.concat();
        let least = ends.iter().fold(0.0f64, |least, &end| least.min(end * OVERHANG));
        let most = ends.iter().fold(0.0f64, |most, &end| most.max(end * OVERHANG));
        let parameters = self.script.parameters.iter();
        let parameters: String =
            parameters.map(|(name, value)| format!("{name} = {};\n", literal(*value))).collect();
        let printed = sollya(&format!(
            "prec = 300!; X = x;\n{parameters}{}\
             norm = supnorm(horner(ideal), {}, [{}; {}], relative, 1b-5);\n\
             print(round(sup(norm) * 1b{}, 20, RU));",
            self.ideals(),
            self.function,
            literal(least),
            literal(most),
            self.precision
        ))?;
        printed.trim().parse().with_context(|| format!("Sollya printed `{printed}`"))
    }

    fn gappa_script(&self, [least, most]: [f64; 2], claim: Claim) -> String {
        let Self { script, result, precision, least_exponent, low, .. } = self;
        let allowed = claim.error / f64::power_of_two(*precision as i32);
        // The ideals need `X` and the margin, whose definitions come with the computed values.
        format!(
            "@nearest = float<{precision}, {least_exponent}, ne>;\n{}\n{}{}\
             error = ({} - ideal) / ideal;\nshare = {low} / ideal;\n\
             {{ x in [{}, {}] /\\ {}\n  -> |error| <= {} /\\ |share| <= {} }}\n\
             {}\n{} - ideal -> {};\n|error|, |share| $ x;\n",
            script.computed.join("\n"),
            self.ideals(),
            definitions(&script.errors),
            result.text,
            literal(least),
            literal(most),
            script.hypotheses.join(" /\\ "),
            literal(allowed),
            literal(claim.low),
            script.hints.join("\n"),
            result.text,
            result.factored_error(),
        )
    }

    pub fn prove(&self, claim: Claim) -> Result<()> {
        let approximation = self.approximation_error().with_context(|| self.function.clone())?;
        // The last factor covers the product of the two errors, and this subtraction.
        let error = (claim.error - approximation) * 0.9999;
        ensure!(error > 0.0, "the ideal of {} errs by {approximation} u", self.function);
        self.pieces.iter().try_for_each(|&piece| {
            gappa(&self.gappa_script(piece, Claim { error, low: claim.low * 0.9999 }))
                .with_context(|| format!("{} for X in {piece:?}", self.function))
        })
    }
}

fn definitions(list: &[(String, String)]) -> String {
    list.iter().map(|(name, value)| format!("{name} = {value};\n")).collect()
}
