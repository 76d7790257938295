//! Each network's weights from its inputs to its hidden units (Yuan, Li & Chen, Figure 5). Lighter
//! is larger, of either sign. Under each column, a bar shows the mean size of its weights.

use super::{Area, Drawn, label_style, quarters, text_style};
use crate::surfaces::surface::scale_colour;
use crate::theme::Theme;
use paclab_core::environments::one_ghost::{
    FOOD_INPUTS, GHOST_INPUTS, LOCAL_INPUT_COUNT, MOVES, WALL_INPUTS,
};
use paclab_core::formatting::format_fixed;
use paclab_core::math::compute_mean;
use paclab_core::models::{Ensemble, Mlp};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

const ARROWS: &str = "↖↑↗←→↙↓↘↕↔↑↓←→";
/// Keeps a phone from drawing an arrow as an emoji.
const AS_TEXT: char = '\u{fe0e}';
const TITLE_HEIGHT: i32 = 17;
const LABELS_HEIGHT: i32 = 31;
const GROUP_GAP: i32 = 3;

/// The size of a network's largest weight, which ends its colour scale.
fn largest(network: &Mlp) -> f32 {
    let places = (0..LOCAL_INPUT_COUNT)
        .flat_map(|input| (0..network.hidden_unit_count).map(move |u| (input, u)));
    places.map(|(input, unit)| network.get_input_weight(input, unit).abs()).fold(0.0, f32::max)
}

/// The matrices are those of the first of the `ensembles`, and the bars the mean of them all.
pub fn draw<B: DrawingBackend>(
    area: &Area<B>,
    ensembles: &[&Ensemble],
    theme: Theme,
) -> Drawn<(), B> {
    let Some(&first) = ensembles.first() else { return Ok(()) };
    let centred = Pos::new(HPos::Center, VPos::Top);
    for (index, panel) in quarters(area).iter().enumerate() {
        let ((width, height), network) = (panel.dim_in_pixel(), &first.networks[index]);
        let strengths: [f64; LOCAL_INPUT_COUNT] = std::array::from_fn(|input| {
            compute_mean(
                ensembles.iter().map(|e| e.networks[index].compute_mean_input_weight(input)),
            )
            .unwrap_or(0.0)
        });
        let (strongest, largest) = (strengths.into_iter().fold(0.0, f64::max), largest(network));
        let cell = (width as i32 - 8 - 2 * GROUP_GAP) / LOCAL_INPUT_COUNT as i32;
        let left = |input: usize| {
            let groups = [GHOST_INPUTS, FOOD_INPUTS].iter().filter(|g| input >= g.start).count();
            input as i32 * cell + groups as i32 * GROUP_GAP
        };
        let foot = height as i32 - LABELS_HEIGHT;
        let bar_height = (foot - TITLE_HEIGHT) / 5;
        let rows = foot - bar_height - 3 - TITLE_HEIGHT;
        let top =
            |unit: usize| TITLE_HEIGHT + unit as i32 * rows / network.hidden_unit_count as i32;
        let title = format!("{} (largest {})", MOVES[index].name(), format_fixed(largest, 1));
        panel.draw_text(&title, &label_style(theme).color(&theme.heading()), (0, 2))?;

        for (input, arrow) in ARROWS.chars().enumerate() {
            let (from, to) = (left(input), left(input) + cell);
            for unit in 0..network.hidden_unit_count {
                let colour =
                    scale_colour(network.get_input_weight(input, unit).abs(), [0.0, largest]);
                panel.draw(&Rectangle::new(
                    [(from, top(unit)), (to, top(unit + 1))],
                    colour.filled(),
                ))?;
            }
            let bar = (strengths[input] / strongest * f64::from(bar_height)) as i32;
            panel.draw(&Rectangle::new(
                [(from + 1, foot - bar), (to - 1, foot)],
                theme.text().filled(),
            ))?;
            let style = text_style(theme, f64::from(cell).min(13.0)).pos(centred);
            panel.draw_text(&format!("{arrow}{AS_TEXT}"), &style, (from + cell / 2, foot + 3))?;
        }
        for (name, inputs) in
            [("wall", WALL_INPUTS), ("ghost", GHOST_INPUTS), ("food", FOOD_INPUTS)]
        {
            let middle = left(inputs.start) + inputs.len() as i32 * cell / 2;
            panel.draw_text(name, &text_style(theme, 11.0).pos(centred), (middle, foot + 17))?;
        }
    }
    Ok(())
}
