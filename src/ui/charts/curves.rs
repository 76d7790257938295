//! Learning curves: score against training, with the baselines as level lines.

use super::plot::{Level, Plot, Series, Spot};
use super::{Area, Drawn, draw_marker, label_style, mesh};
use crate::theme::{Hue, Theme};
use paclab_core::EnvironmentId;
use paclab_core::formatting::format_integer;
use plotters::coord::CoordTranslate;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

const LEVEL_LABEL_WIDTH: u32 = 62;
const MARKER_GAP: i32 = 130;
const LINE_HEIGHT: i32 = 13;

/// Finds the pixel of a spot on the chart.
pub type Finder = Box<dyn Fn(Spot) -> (i32, i32)>;

pub fn draw<B: DrawingBackend>(area: &Area<B>, plot: &Plot, theme: Theme) -> Drawn<Finder, B> {
    let is_car = plot.task == EnvironmentId::MountainCar;
    let mut chart = ChartBuilder::on(area)
        .margin_top(8)
        .margin_bottom(2)
        .margin_right(if is_car { 24 } else { LEVEL_LABEL_WIDTH })
        .x_label_area_size(37)
        .y_label_area_size(if plot.scores.end < 10_000.0 { 58 } else { 66 })
        .build_cartesian_2d(plot.training, plot.scores.clone())?;
    mesh(&mut chart, theme)
        .x_labels((area.dim_in_pixel().0 as usize / 100).max(4))
        .y_labels(8)
        .x_label_formatter(&|&along| plot.axes.tick(along))
        .y_label_formatter(&|&score| format_integer(score))
        .x_desc(plot.axes.title())
        .y_desc(if is_car { "Mean score (−1 a step)" } else { "Mean score" })
        .draw()?;

    let (span, (left, top)) = (chart.x_range(), area.get_base_pixel());
    let mut free_above = i32::MAX;
    for &Level { name, score, hue } in &plot.levels {
        let (line, colour) = ([(span.start, score), (span.end, score)], theme.colour(hue));
        chart.draw_series(DashedLineSeries::new(line, 2, 4, colour.into()))?;
        let (x, y) = chart.backend_coord(&line[1]);
        let y = y.min(free_above);
        free_above = y - LINE_HEIGHT;
        let style = label_style(theme).color(&colour).pos(Pos::new(HPos::Left, VPos::Center));
        area.draw_text(name, &style, (x - left + 7, y - top))?;
    }
    if plot.has_many_runs {
        // Fainter as they grow in number, so that they never bury the means.
        let grey = theme.text().mix((1.6 / (plot.runs.len() as f64).sqrt()).clamp(0.1, 0.4));
        chart.draw_series(plot.runs.iter().map(|run| PathElement::new(&run[..], grey)))?;
    }
    let opacity = if plot.series.len() > 4 { 0.1 } else { 0.2 };
    let within = |&(along, score): &Spot| (along, score.clamp(plot.scores.start, plot.scores.end));
    for Series { band, hue, .. } in &plot.series {
        let band: Vec<_> = band.iter().map(within).collect();
        chart.draw_series([Polygon::new(band, theme.colour(*hue).mix(opacity))])?;
    }
    for (index, Series { mean, lucky, hue, .. }) in plot.series.iter().enumerate() {
        let (colour, width) = (theme.colour(*hue), 2 + u32::from(plot.has_many_runs));
        chart.draw_series(lucky.iter().map(|&spot| Circle::new(spot, 2, colour.mix(0.8))))?;
        chart.draw_series([PathElement::new(&lucky[..], colour.mix(0.45))])?;
        let style = colour.stroke_width(width);
        if hue.is_dashed() {
            chart.draw_series(DashedLineSeries::new(mean.iter().copied(), 6, 5, style))?;
        } else {
            chart.draw_series([PathElement::new(&mean[..], style)])?;
        }
        // Each curve's markers start a little further along, so that they seldom hide each other.
        let mut next = left + MARKER_GAP * (1 + index as i32 % 4) / 4;
        for (place, spot) in mean.iter().enumerate() {
            let (x, y) = chart.backend_coord(spot);
            if x >= next || place + 1 == mean.len() {
                draw_marker(area, (x - left, y - top), *hue, theme)?;
                next = x + MARKER_GAP;
            }
        }
    }
    let ink = theme.colour(Hue::Person);
    chart.draw_series([PathElement::new(&plot.attempts[..], ink.mix(0.7))])?;
    chart.draw_series(plot.attempts.iter().map(|&spot| Circle::new(spot, 3, ink.filled())))?;
    let coordinates = chart.as_coord_spec().clone();
    Ok(Box::new(move |spot| coordinates.translate(&spot)))
}
