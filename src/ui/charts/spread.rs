//! How one controller's scores are spread over its games (Yuan, Li & Chen, Figure 4).

use super::plot::ONE_GHOST_TOP;
use super::training_axis::TrainingAxis;
use super::{Area, Drawn, label_style, mesh};
use crate::theme::{Hue, Theme};
use paclab_core::formatting::format_integer;
use paclab_core::math::compute_mean;
use paclab_lab::experiments::Study;
use paclab_lab::training::HISTOGRAM_EPISODE_COUNT;
use plotters::prelude::*;

pub const BIN_POINTS: f64 = 100.0;
const BINS: usize = (ONE_GHOST_TOP / BIN_POINTS) as usize;

pub fn caption() -> String {
    format!(
        "Bars: one run's final controller in {HISTOGRAM_EPISODE_COUNT} fresh games. Outline: the mean over that \
         condition's runs, if there are several."
    )
}

/// How many of the `scores` fall in each bin.
pub fn histogram(scores: &[i32]) -> [f64; BINS] {
    let mut counts = [0.0; BINS];
    for &score in scores {
        counts[((f64::from(score) / BIN_POINTS) as usize).min(BINS - 1)] += 1.0;
    }
    counts
}

pub fn draw<B: DrawingBackend>(
    area: &Area<B>,
    study: &Study,
    run: usize,
    theme: Theme,
) -> Drawn<(), B> {
    let (experiment, scores) =
        (study.experiment(), &study.records()[run].progress.histogram_scores);
    let (condition, place) = experiment.locate_run(run);
    let trials = study
        .get_condition_records(condition)
        .iter()
        .map(|record| &record.progress.histogram_scores);
    let all: Vec<_> = trials.filter(|trial| !trial.is_empty()).map(|t| histogram(t)).collect();
    let means = (0..BINS).filter_map(|bin| compute_mean(all.iter().map(|counts| counts[bin])));
    let (counts, means): (_, Vec<_>) = (histogram(scores), means.collect());
    let top = counts.iter().chain(&means).copied().fold(10.0, f64::max) * 1.2;

    let points = TrainingAxis { last: ONE_GHOST_TOP, unit: 1.0, log_scale: false };
    let mut chart = ChartBuilder::on(area)
        .margin_top(8)
        .margin_bottom(2)
        .margin_right(24)
        .x_label_area_size(37)
        .y_label_area_size(46)
        .build_cartesian_2d(points, 0.0..top)?;
    mesh(&mut chart, theme)
        .x_labels(6)
        .y_labels(6)
        .x_label_formatter(&|&score| format_integer(score))
        .y_label_formatter(&|&games| format_integer(games))
        .x_desc("Score")
        .y_desc("Games")
        .draw()?;

    let colour = theme.colour(Hue::of_condition(experiment, condition));
    let edge = |bin: usize| bin as f64 * BIN_POINTS;
    let bar = |(bin, &count): (usize, &f64)| {
        let mut bar = Rectangle::new([(edge(bin), count), (edge(bin + 1), 0.0)], colour.filled());
        bar.set_margin(0, 0, 1, 1);
        bar
    };
    chart.draw_series(counts.iter().enumerate().filter(|(_, count)| **count > 0.0).map(bar))?;
    if all.len() > 1 {
        let steps =
            means.iter().enumerate().flat_map(|(bin, &n)| [(edge(bin), n), (edge(bin + 1), n)]);
        let outline = PathElement::new(steps.collect::<Vec<_>>(), theme.heading().stroke_width(2));
        chart.draw_series([outline])?;
    }
    if let Some((mean, best)) =
        compute_mean(scores.iter().map(|&s| s.into())).zip(scores.iter().max())
    {
        let text = format!(
            "Run {}: mean {}, best {}",
            place + 1,
            format_integer(mean),
            format_integer(*best)
        );
        area.draw_text(&text, &label_style(theme).color(&colour), (56, 10))?;
    }
    Ok(())
}
