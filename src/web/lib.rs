//! The wasm exports: the JavaScript library, a worker's entry, and the page's canvases.

mod board;
mod board_painter;
mod canvas;
mod classroom;
mod curves_painter;
mod errors_painter;
mod hill;
mod library;
mod overlays;
mod page;
mod sight;
mod sprites;
mod surface_painter;
mod walls;
mod worker;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
