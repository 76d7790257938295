//! A figure's verdict in the commands' text and JSON output.

use paclab_lab::experiments::Study;
use paclab_lab::figures::Figure;
use paclab_lab::verdicts::{ClaimResult, Verdict};
use serde::Serialize;

#[derive(Serialize)]
pub struct VerdictReport {
    figure: &'static str,
    title: &'static str,
    claim: &'static str,
    #[serde(rename = "paper")]
    paper_result: String,
    #[serde(rename = "ours")]
    measured_result: String,
    pub verdict: Verdict,
    #[serde(rename = "runs")]
    run_count: u32,
    seed: u32,
    pub checks: Vec<ClaimResult>,
}

impl VerdictReport {
    pub fn new(figure: &Figure, study: &Study) -> Self {
        let checks = figure.check_claims(study);
        let join_checks = |get_field: fn(&ClaimResult) -> &str| {
            checks
                .iter()
                .map(|check| format!("{}: {}.", check.claim, get_field(check)))
                .collect::<Vec<_>>()
                .join(" ")
        };
        Self {
            figure: figure.id,
            title: figure.title,
            claim: figure.summary,
            paper_result: join_checks(|check| check.paper),
            measured_result: join_checks(|check| &check.ours),
            verdict: Verdict::from_results(&checks),
            run_count: study.experiment().runs_per_condition(),
            seed: study.experiment().first_config().seed,
            checks,
        }
    }

    pub fn format_text(&self) -> String {
        let format_line = |ClaimResult { claim, paper, ours, holds, .. }: &ClaimResult| {
            format!(
                "  {} {claim}. Paper: {paper}. Ours: {ours}.\n",
                if *holds { "holds" } else { "FAILS" }
            )
        };
        let lines: String = self.checks.iter().map(format_line).collect();
        format!("{} ({}): {}\n{lines}\n", self.title, self.figure, self.verdict.name())
    }
}
