//! The files that an experiment can be saved as, in the page and by the command.

use super::charts::plot::Plot;
use super::charts::poster;
use super::theme::Theme;
use paclab_core::EnvironmentId;
use paclab_lab::experiments::Study;
use paclab_lab::formats::{experiment_file, tables};
use plotters::prelude::{IntoDrawingArea, SVGBackend};
use serde::Deserialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Export {
    Curves,
    Means,
    Scores,
    Svg,
    Experiment,
    Trials,
    Weights,
}

impl Export {
    pub const ALL: [Self; 7] = [
        Self::Curves,
        Self::Means,
        Self::Scores,
        Self::Svg,
        Self::Experiment,
        Self::Trials,
        Self::Weights,
    ];

    /// Those that an experiment in this game has.
    pub fn of(task: EnvironmentId) -> Vec<Self> {
        let is_one_ghost_only = |export: &Self| matches!(export, Self::Trials | Self::Weights);
        Self::ALL
            .into_iter()
            .filter(|export| task == EnvironmentId::OneGhost || !is_one_ghost_only(export))
            .collect()
    }

    /// How its file's name ends.
    pub fn ending(self) -> &'static str {
        [".csv", "-means.csv", "-scores.csv", ".svg", ".json", "-games.csv", "-weights.csv"]
            [self as usize]
    }

    pub fn write(self, study: &Study, plot: &Plot) -> Vec<u8> {
        match self {
            Self::Curves => tables::write_curves(study, plot.axes.seconds),
            Self::Means => tables::write_means(study, plot.axes.seconds),
            Self::Scores => tables::write_scores(study),
            Self::Experiment => experiment_file::write(study.experiment()).into(),
            Self::Trials => tables::write_histogram_scores(study),
            Self::Weights => tables::write_input_weights(study),
            Self::Svg => {
                let mut svg = String::new();
                let area = SVGBackend::with_string(&mut svg, poster::size(study, plot.axes))
                    .into_drawing_area();
                poster::draw(&area, study, plot, Theme::SVG)
                    .expect("drawing to memory cannot fail");
                drop(area);
                svg.into()
            }
        }
    }
}
