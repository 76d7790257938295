//! The four networks' errors, epoch by epoch.

use super::training_axis::TrainingAxis;
use super::{Area, Drawn, label_style, mesh, quarters};
use crate::theme::{Hue, Theme};
use paclab_core::environments::one_ghost::MOVES;
use paclab_core::formatting::format_integer;
use paclab_core::models::FitHistory;
use plotters::prelude::*;

/// The powers of ten that the axis spans. Lower errors are drawn on its foot.
const DECADES: [f64; 2] = [-6.3, 0.3];
const DECADE_NAMES: [&str; 7] = ["1", "0.1", "0.01", "10⁻³", "10⁻⁴", "10⁻⁵", "10⁻⁶"];
/// Errors are of outputs, which span twice what scores do.
pub const TO_SCORES: f32 = 0.25;

/// Draws the first `revealed` share of the epochs.
pub fn draw<B: DrawingBackend>(
    area: &Area<B>,
    fits: &[FitHistory],
    revealed: f64,
    theme: Theme,
) -> Drawn<(), B> {
    let longest = fits.iter().map(|fit| fit.training_errors.len()).max().unwrap_or(0);
    let shown = (revealed * longest as f64).ceil() as usize;
    let spot = |(epoch, error): (usize, &f32)| {
        (epoch as f64, libm::log10((error * TO_SCORES).into()).clamp(DECADES[0], DECADES[1]))
    };
    for ((panel, fit), direction) in quarters(area).iter().zip(fits).zip(MOVES) {
        let [trained, held] = fit.sample_counts.map(|count| format_integer(count as f64));
        let title = format!("{}: {trained} + {held} samples", direction.name());
        panel.draw_text(&title, &label_style(theme).color(&theme.heading()), (8, 2))?;
        let last = fit.training_errors.len().max(2) as f64 - 1.0;
        let epochs = TrainingAxis { last, unit: 1.0, log_scale: false };
        let mut chart = ChartBuilder::on(panel)
            .margin_top(22)
            .margin_right(10)
            .x_label_area_size(34)
            .y_label_area_size(40)
            .build_cartesian_2d(epochs, DECADES[0]..DECADES[1])?;
        let decade = |&power: &f64| DECADE_NAMES[-power as usize].to_owned();
        mesh(&mut chart, theme)
            .x_labels(5)
            .y_labels(5)
            .x_label_formatter(&|&epoch| format_integer(epoch))
            .y_label_formatter(&decade)
            .x_desc("Epoch")
            .draw()?;

        let line =
            |errors: &[f32]| errors.iter().enumerate().take(shown).map(spot).collect::<Vec<_>>();
        let style =
            |colour| theme.colour(Hue::Condition { colour, is_dashed: false }).stroke_width(2);
        chart.draw_series([PathElement::new(line(&fit.training_errors), style(1))])?;
        chart.draw_series(DashedLineSeries::new(
            line(&fit.validation_errors).iter().copied(),
            5,
            3,
            style(2),
        ))?;
        let kept = fit.validation_errors.iter().enumerate().nth(fit.best_epoch);
        let kept = kept.filter(|_| shown >= fit.training_errors.len()).map(spot);
        chart.draw_series(kept.map(|at| Circle::new(at, 5, theme.heading().stroke_width(2))))?;
    }
    Ok(())
}
