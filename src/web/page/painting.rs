//! The canvases.

use super::{Page, to_js};
use crate::canvas::Painted;
use crate::overlays::Overlays;
use paclab_ui::charts::hover::Reading;
use paclab_ui::charts::plot::Axes;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen]
impl Page {
    #[wasm_bindgen(js_name = paintErrors)]
    pub fn paint_errors(&mut self, canvas: HtmlCanvasElement) -> Painted {
        self.errors.paint(canvas, &self.app, self.theme)
    }

    #[wasm_bindgen(js_name = paintBoards)]
    pub fn paint_boards(
        &mut self,
        canvases: Vec<HtmlCanvasElement>,
        overlays: Ts<Overlays>,
    ) -> Painted {
        let (stage, overlays) = (&self.app.stage, overlays.to_rust().map_err(JsError::from)?);
        let watches = [&stage.watch].into_iter().chain(stage.beside.iter().map(|b| &b.watch));
        let mut boards = self.boards.iter_mut().zip(canvases).zip(watches);
        boards.try_for_each(|((painter, canvas), watch)| painter.paint(canvas, watch, overlays))
    }

    /// Returns what is at the pointer, if there is one.
    #[wasm_bindgen(js_name = paintCurves)]
    pub fn paint_curves(
        &mut self,
        canvas: HtmlCanvasElement,
        axes: Ts<Axes>,
        x: Option<f64>,
        y: Option<f64>,
    ) -> Result<Option<Ts<Reading>>, JsValue> {
        let axes = axes.to_rust().map_err(JsError::from)?;
        Ok(to_js(self.curves.paint(canvas, &self.app, axes, x.zip(y), self.theme)?)?.pop())
    }

    /// A heat map, or with a `yaw` the 3D view.
    #[wasm_bindgen(js_name = paintSurface)]
    pub fn paint_surface(
        &mut self,
        canvas: HtmlCanvasElement,
        key: String,
        yaw: Option<f64>,
    ) -> Painted {
        let stage = &self.app.stage;
        let Some(lane) = stage.lane(&key) else { return Ok(()) };
        self.surfaces.entry(key).or_default().paint(
            canvas,
            lane,
            stage.watch_for(lane),
            yaw,
            self.theme,
        )
    }
}
