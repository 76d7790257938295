//! Whether a figure's claims hold in a study of it.

mod check;
mod factorial;
mod inputs;
mod measure;

#[cfg(test)]
mod tests;

use crate::experiments::Study;
use crate::figures::{Claim, Figure};
pub use factorial::Effect;
use serde::Serialize;

/// The overall result of a figure's claims.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Every claim holds.
    Reproduced,
    /// Some claims hold, but not all.
    Partly,
    /// No claim holds.
    Differs,
}

/// The outcome of one claim's check.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ClaimResult {
    /// The claim's statement.
    pub claim: &'static str,
    /// The paper's own value or wording.
    pub paper: &'static str,
    /// The measured value, as text; empty until two runs have ended.
    pub ours: String,
    /// The criterion, as one sentence.
    pub rule: String,
    /// Whether the criterion is met; false until enough runs have ended.
    pub holds: bool,
}

impl Figure {
    /// Checks each claim in order, against a `study` of this figure.
    pub fn check_claims(&self, study: &Study) -> Vec<ClaimResult> {
        let check_claim = |claim: &Claim| {
            let (ours, holds) = claim.check.evaluate(study).unwrap_or_default();
            ClaimResult {
                claim: claim.statement,
                paper: claim.paper,
                ours,
                rule: claim.check.describe_rule(),
                holds,
            }
        };
        self.claims.iter().map(check_claim).collect()
    }
}

impl Verdict {
    /// Aggregates the claims' `results`. With none, returns `Differs`.
    pub fn from_results(results: &[ClaimResult]) -> Self {
        match results.iter().filter(|result| result.holds).count() {
            0 => Self::Differs,
            held if held == results.len() => Self::Reproduced,
            _ => Self::Partly,
        }
    }

    /// Returns the name in reports and JSON output.
    pub fn name(self) -> &'static str {
        ["reproduced", "partly", "differs"][self as usize]
    }
}
