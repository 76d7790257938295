//! Puts the four networks' error curves on a canvas.

use super::canvas::{Cached, Canvas, Painted, Size};
use paclab_core::models::FitHistory;
use paclab_ui::app::App;
use paclab_ui::board::tour::Tour;
use paclab_ui::charts::errors;
use paclab_ui::theme::Theme;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// The curves grow in so many steps, since most frames would add no epoch.
const REVEAL_STEPS: f64 = 40.0;

#[derive(Default)]
pub struct ErrorsPainter(Cached<(Size, Vec<FitHistory>, f64, Theme), ()>);

impl ErrorsPainter {
    pub fn paint(&mut self, element: HtmlCanvasElement, app: &App, theme: Theme) -> Painted {
        let Some(canvas) = Canvas::on_page(element)? else { return Ok(()) };
        let fits = app
            .training()
            .map_or(vec![FitHistory::default(); 4], |training| training.histories.clone());
        let revealed = app.stage.tour.as_ref().map_or(1.0, Tour::revealed);
        let revealed = (revealed * REVEAL_STEPS).ceil() / REVEAL_STEPS;
        let draw = |_| {
            Ok(errors::draw(&canvas.blank_area()?, &fits, revealed, theme)
                .map_err(JsError::from)?)
        };
        self.0.get((canvas.size, fits.clone(), revealed, theme), draw).copied()
    }
}
