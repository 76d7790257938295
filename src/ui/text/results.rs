//! The words and numbers of the results tables, and of a figure's verdict.

use crate::charts::plot::{Axes, caption};
use crate::charts::{effects, spread};
use crate::theme::{Hue, Theme, css};
use paclab_core::formatting::{format_count, format_integer};
use paclab_lab::experiments::{ConditionResult, PairedComparison, Results, Study};
use paclab_lab::figures::{ChartType, Figure};
use paclab_lab::verdicts::{ClaimResult, Verdict};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ResultsText {
    /// More than a race of a few learners, one run each.
    pub is_laboratory: bool,
    pub title: String,
    pub extent: String,
    pub caption: String,
    pub spread_caption: String,
    pub effects_caption: String,
    pub rows: Vec<RowText>,
    /// Each is the two names, the difference and the sentence.
    pub pairs: Vec<[String; 3]>,
    pub figure: Option<FigureText>,
    pub findings: Vec<ClaimResult>,
    /// None until every run has ended.
    pub verdict: Option<Verdict>,
    pub tally: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RowText {
    pub colour: String,
    /// The name, score, runs, range and best of population.
    pub cells: [String; 5],
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FigureText {
    pub id: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub task: &'static str,
    /// It carries out a paper's future work.
    pub is_sequel: bool,
    /// What it has learned matters more than its curves.
    pub shows_surfaces: bool,
    pub axes: Axes,
}

impl FigureText {
    pub fn of(figure: &Figure) -> Self {
        let Figure { id, title, summary, chart_type: picture, .. } = *figure;
        let shows_surfaces = matches!(picture, ChartType::BestSurfaces | ChartType::Weights);
        Self {
            id,
            title,
            summary,
            task: figure.environment_id().name(),
            is_sequel: figure.is_future_work(),
            shows_surfaces,
            axes: Axes::of(picture),
        }
    }
}

impl ResultsText {
    pub fn of(study: &Study, theme: Theme) -> Self {
        let (experiment, results) = (study.experiment(), Results::from_study(study));
        let findings =
            experiment.figure().map(|figure| figure.check_claims(study)).unwrap_or_default();
        let is_judged = !findings.is_empty() && study.count_unfinished_runs() == 0;
        let held = findings.iter().filter(|finding| finding.holds).count();
        let row = |(condition, row): (usize, &ConditionResult)| RowText {
            colour: css(theme.colour(Hue::of_condition(experiment, condition))),
            cells: row.format_cells(),
        };
        let pair = |pair: &PairedComparison| {
            [pair.format_name(), pair.format_difference(), pair.sentence.clone()]
        };
        let is_race = experiment.has_distinct_presets() && experiment.conditions().len() <= 3;
        Self {
            is_laboratory: experiment.runs_per_condition() > 1 || !is_race,
            title: experiment.title(),
            extent: experiment.format_run_summary(),
            caption: caption(study),
            spread_caption: spread::caption(),
            effects_caption: effects::CAPTION.join(" "),
            rows: results.conditions.iter().enumerate().map(row).collect(),
            pairs: results.pairs.iter().map(pair).collect(),
            figure: experiment.figure().map(FigureText::of),
            verdict: is_judged.then(|| Verdict::from_results(&findings)),
            tally: if is_judged {
                format!(
                    "{} of {}",
                    format_integer(held as f64),
                    format_count(findings.len() as f64, "claim")
                )
            } else {
                String::new()
            },
            findings,
        }
    }
}
