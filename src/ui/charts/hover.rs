//! Reads the chart of learning curves at the pointer.

use super::curves::Finder;
use super::plot::{Plot, Spot};
use crate::theme::{Hue, Theme, css};
use paclab_core::formatting::{format_count, format_integer, format_with_interval};
use paclab_lab::experiments::Study;
use serde::Serialize;

/// A run this many pixels away, or nearer, is the one pointed at.
const REACH: f64 = 24.0;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Reading {
    /// Each line's colour, name and value.
    pub lines: Vec<[String; 3]>,
    /// The run that a click would choose.
    pub run: Option<usize>,
    /// The points of the means that were read.
    #[serde(skip)]
    pub spots: Vec<(usize, Spot)>,
}

impl Reading {
    /// None outside the chart, or if it is empty.
    pub fn at(
        study: &Study,
        plot: &Plot,
        find: &Finder,
        (x, y): (f64, f64),
        theme: Theme,
    ) -> Option<Self> {
        let pixel = |spot: Spot| (f64::from(find(spot).0), f64::from(find(spot).1));
        let (left, bottom) = pixel((0.0, plot.scores.start));
        let (right, top) = pixel((plot.training.last, plot.scores.end));
        if !(left - 8.0..right + 8.0).contains(&x) || !(top - 8.0..bottom + 8.0).contains(&y) {
            return None;
        }
        let nearest = |line: &[Spot]| least(line.iter().map(|&spot| (pixel(spot).0 - x).abs()));

        let mut reading = Self { lines: Vec::new(), run: None, spots: Vec::new() };
        for (condition, series) in plot.series.iter().enumerate() {
            let Some((index, _)) = nearest(&series.mean) else { continue };
            let point = series.points[index];
            let lucky = series.lucky.iter().find(|spot| spot.0 == series.mean[index].0);
            let mut value = format_with_interval(point.mean, point.ci95);
            value += &format!(" at {}", plot.axes.moment(point.episode_count, point.seconds));
            value.extend(
                plot.has_many_runs.then(|| format!(", {}", format_count(point.run_count, "run"))),
            );
            value.extend(
                lucky.map(|spot| format!("; best of population {}", format_integer(spot.1))),
            );
            reading.lines.push([css(theme.colour(series.hue)), series.label.clone(), value]);
            reading.spots.push((condition, series.mean[index]));
        }

        if let Some((index, _)) = nearest(&plot.attempts) {
            let value =
                format!("{} in attempt {}", format_integer(plot.attempts[index].1), index + 1);
            reading.lines.push([css(theme.colour(Hue::Person)), "You".into(), value]);
        }

        let distance = |line: &Vec<Spot>| {
            let segments =
                line.array_windows().map(|&[from, to]| to_segment((x, y), pixel(from), pixel(to)));
            segments.fold(f64::INFINITY, f64::min)
        };
        let run = least(plot.runs.iter().map(distance)).filter(|&(_, distance)| distance <= REACH);
        reading.run = run.map(|(run, _)| run);
        if let Some(run) = reading.run.filter(|_| plot.has_many_runs) {
            let (condition, place) = study.experiment().locate_run(run);
            let point = study.records()[run].points[nearest(&plot.runs[run])?.0];
            let moment = plot.axes.moment(point.episode_count, point.seconds);
            let value =
                format!("{} at {moment}; click to watch", format_integer(point.evaluation.mean));
            let name = format!("{}, run {}", plot.series[condition].label, place + 1);
            reading.lines.push([css(theme.heading()), name, value]);
        }
        (!reading.lines.is_empty()).then_some(reading)
    }
}

/// The place and value of the least.
fn least(values: impl Iterator<Item = f64>) -> Option<(usize, f64)> {
    values.enumerate().min_by(|a, b| a.1.total_cmp(&b.1))
}

fn to_segment((x, y): Spot, from: Spot, to: Spot) -> f64 {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let along =
        (((x - from.0) * dx + (y - from.1) * dy) / (dx * dx + dy * dy).max(1e-9)).clamp(0.0, 1.0);
    libm::hypot(from.0 + along * dx - x, from.1 + along * dy - y)
}
