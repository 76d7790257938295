//! A factorial figure's effects on the final score, each as a bar with its interval.

use super::{Area, Drawn, label_style, mesh};
use crate::theme::{Hue, Theme};
use paclab_core::formatting::{format_integer, format_with_interval};
use paclab_core::math::Summary;
use paclab_lab::experiments::Study;
use paclab_lab::verdicts::Effect;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

pub const CAPTION: [&str; 2] = [
    "Bars: the mean final score with a change, less that without. Lines: 95% intervals over seeds.",
    "A × B: how much more A adds when B is made too. Grey: the interval includes 0.",
];

const NAMES_WIDTH: u32 = 152;
const SIZES_WIDTH: u32 = 94;
const GAP: i32 = 8;
/// Points either side of 0 that the axis always shows.
const LEAST_REACH: f64 = 200.0;
const GAIN: Hue = Hue::Condition { colour: 0, is_dashed: false };
const LOSS: Hue = Hue::Condition { colour: 2, is_dashed: false };

pub fn draw<B: DrawingBackend>(area: &Area<B>, study: &Study, theme: Theme) -> Drawn<(), B> {
    let effects = Effect::compute_all(study);
    // The intervals of the first few seeds can be huge, so until the end they set no scale.
    let spreads = f64::from(study.count_unfinished_runs() == 0);
    let reach = |side: f64| {
        let sizes = effects.iter().filter_map(|effect| effect.size);
        let ends = sizes.map(|size| side * size.mean + spreads * (size.ci95[1] - size.mean));
        ends.fold(0.0, f64::max) + LEAST_REACH
    };
    let (low, high, rows) = (-reach(-1.0), reach(1.0), effects.len() as f64);
    let mut chart = ChartBuilder::on(area)
        .margin_top(4)
        .margin_bottom(2)
        .margin_left(NAMES_WIDTH)
        .margin_right(SIZES_WIDTH)
        .x_label_area_size(37)
        .build_cartesian_2d(low..high, rows..0.0)?;
    mesh(&mut chart, theme)
        .disable_y_mesh()
        .x_labels((area.dim_in_pixel().0 as usize / 110).max(3))
        .x_label_formatter(&|&points| format_integer(points))
        .x_desc("Points gained")
        .draw()?;
    chart.draw_series([PathElement::new([(0.0, 0.0), (0.0, rows)], theme.text())])?;

    let ((_, top), width) = (area.get_base_pixel(), area.dim_in_pixel().0 as i32);
    for (row, effect) in effects.iter().enumerate() {
        let middle = row as f64 + 0.5;
        let ink = if effect.is_interaction { theme.text() } else { theme.heading() };
        let style = label_style(theme).color(&ink).pos(Pos::new(HPos::Right, VPos::Center));
        let y = chart.backend_coord(&(0.0, middle)).1 - top;
        area.draw_text(&effect.name, &style, (NAMES_WIDTH as i32 - GAP, y))?;
        let Some(Summary { mean, ci95, .. }) = effect.size else { continue };
        area.draw_text(&format_with_interval(mean, ci95), &style, (width - 2, y))?;

        let hue = match ci95 {
            [least, _] if least > 0.0 => GAIN,
            [_, most] if most < 0.0 => LOSS,
            _ => Hue::Plain,
        };
        let (half, opacity) = if effect.is_interaction { (0.22, 0.45) } else { (0.36, 0.85) };
        let corners = [(mean.min(0.0), middle - half), (mean.max(0.0), middle + half)];
        chart.draw_series([Rectangle::new(corners, theme.colour(hue).mix(opacity).filled())])?;
        let interval = ci95.map(|end| (end.clamp(low, high), middle));
        chart.draw_series([PathElement::new(interval, theme.heading().stroke_width(2))])?;
    }
    Ok(())
}
