//! The microscope and its canvases.

use crate::board_painter::BoardPainter;
use crate::canvas::Canvas;
use crate::overlays::Overlays;
use crate::page::{Download, Page};
use crate::surface_painter::paint_heat_map;
use paclab_ui::classroom::lesson::{self, Outcome};
use paclab_ui::classroom::microscope::{self, Brood, Jump, MicroscopeText, Slide, layer_pixels};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen]
pub struct Microscope {
    scope: microscope::Microscope,
    board: BoardPainter,
}

#[wasm_bindgen]
impl Microscope {
    #[wasm_bindgen(constructor)]
    pub fn new(page: &Page) -> Self {
        Self { scope: microscope::Microscope::of(&page.app), board: BoardPainter::default() }
    }

    pub fn show(&mut self, slide: Ts<Slide>) -> Result<(), JsError> {
        self.scope.show(slide.to_rust()?);
        Ok(())
    }

    /// Throws a message, and then has changed nothing.
    pub fn jump(&mut self, jump: Ts<Jump>) -> Result<(), JsError> {
        Ok(self.scope.jump(jump.to_rust()?)?)
    }

    /// Returns whether that is a change.
    pub fn focus(&mut self, option: Option<usize>) -> bool {
        std::mem::replace(&mut self.scope.focus, option) != option
    }

    /// Scores one more of the generation. Returns whether any are left.
    pub fn work(&mut self) -> bool {
        self.scope.change_brood(Brood::work);
        self.scope.brood.as_ref().is_some_and(|brood| brood.next.is_none())
    }

    #[wasm_bindgen(js_name = goToStage)]
    pub fn go_to_stage(&mut self, stage: usize) {
        self.scope.change_brood(|brood| brood.go_to(stage));
    }

    pub fn select(&mut self, individual: usize) {
        self.scope.change_brood(|brood| brood.select(individual));
    }

    pub fn text(&self) -> Result<Ts<MicroscopeText>, JsError> {
        Ok(self.scope.text().into_ts()?)
    }

    pub fn download(&self) -> Result<Ts<Download>, JsError> {
        Ok(Download::of(&self.scope.file()).into_ts()?)
    }

    /// Marks a sum by hand. Throws if it is no number.
    #[wasm_bindgen(js_name = byHand)]
    pub fn by_hand(&self, typed: &str) -> Result<Option<Ts<Outcome>>, JsError> {
        let outcome = self.scope.updates.as_ref().map(|updates| lesson::by_hand(updates, typed));
        Ok(outcome.transpose()?.map(|outcome| outcome.into_ts()).transpose()?)
    }

    pub fn spread(&self) -> Result<Option<Ts<Outcome>>, JsError> {
        Ok(self.scope.updates.as_ref().and_then(lesson::spread).map(|o| o.into_ts()).transpose()?)
    }

    #[wasm_bindgen(js_name = layerPixels)]
    pub fn layer_pixels(&self, layer: usize) -> Option<Vec<u8>> {
        layer_pixels(&self.scope.controller().model, layer)
    }

    pub fn thumbnail(&self, individual: usize, width: usize, height: usize) -> Option<Vec<u8>> {
        self.scope.brood.as_ref()?.thumbnail(individual, [width, height])
    }

    /// Returns where each move's label is, as shares across and down the canvas.
    #[wasm_bindgen(js_name = paintBoard)]
    pub fn paint_board(&mut self, canvas: HtmlCanvasElement) -> Result<Vec<f64>, JsValue> {
        self.board.paint(canvas, self.scope.board(), Overlays::all(self.scope.focus))?;
        Ok(self.board.labels.concat())
    }

    /// Returns where each move is, in the same way; nothing if there is no surface.
    #[wasm_bindgen(js_name = paintSurface)]
    pub fn paint_surface(
        &self,
        page: &Page,
        element: HtmlCanvasElement,
    ) -> Result<Vec<f64>, JsValue> {
        let Some(canvas) = Canvas::on_page(element)? else { return Ok(Vec::new()) };
        canvas.clear();
        let Some((surface, places)) = self.scope.decision().close_up() else {
            return Ok(Vec::new());
        };
        let (locate, size) = (paint_heat_map(&canvas, &surface, page.theme)?, canvas.size);
        let pixels = places.into_iter().map(|place| locate(place, 0.0));
        Ok(pixels
            .flat_map(|(x, y)| [f64::from(x) / size.width, f64::from(y) / size.height])
            .collect())
    }
}
