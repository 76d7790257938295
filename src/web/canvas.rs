//! Canvases that are drawn on in CSS pixels, and stay sharp at any size and pixel ratio.

use paclab_ui::charts::Area;
use plotters::prelude::IntoDrawingArea;
use plotters_canvas::CanvasBackend;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

pub type Context = CanvasRenderingContext2d;
pub type Painted = Result<(), JsValue>;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Size {
    pub width: f64,
    pub height: f64,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
}

pub struct Canvas {
    pub element: HtmlCanvasElement,
    pub context: Context,
    pub size: Size,
}

impl Canvas {
    /// Fits a canvas on the page to its box. None if it has no room to show anything.
    pub fn on_page(element: HtmlCanvasElement) -> Result<Option<Self>, JsValue> {
        // The projector's large type is a zoom, which the element's own sizes leave out.
        let zoom =
            js_sys::Reflect::get(&element, &"currentCSSZoom".into())?.as_f64().unwrap_or(1.0);
        let size = Size {
            width: element.client_width().into(),
            height: element.client_height().into(),
            // Plotters clips to the canvas's own pixels, so there must be enough of them.
            ratio: web_sys::window().ok_or("no window")?.device_pixel_ratio().max(1.0) * zoom,
        };
        (size.width.min(size.height) >= 60.0).then(|| Self::fit(element, size)).transpose()
    }

    /// Takes over `old` if there is one, since the 3D view would otherwise make a canvas a frame.
    pub fn off_page(size: Size, old: Option<Self>) -> Result<Self, JsValue> {
        if let Some(old) = old {
            return Self::fit(old.element, size);
        }
        let document =
            web_sys::window().and_then(|window| window.document()).ok_or("no document")?;
        Self::fit(document.create_element("canvas")?.dyn_into()?, size)
    }

    fn fit(element: HtmlCanvasElement, size: Size) -> Result<Self, JsValue> {
        let [width, height] =
            [size.width, size.height].map(|side| (side * size.ratio).round() as u32);
        if (element.width(), element.height()) != (width, height) {
            element.set_width(width);
            element.set_height(height);
        }
        let context: Context = element.get_context("2d")?.ok_or("no 2D canvas")?.dyn_into()?;
        let (across, down) = (f64::from(width) / size.width, f64::from(height) / size.height);
        context.set_transform(across, 0.0, 0.0, down, 0.0, 0.0)?;
        context.set_line_join("round");
        Ok(Self { element, context, size })
    }

    pub fn clear(&self) {
        self.context.clear_rect(0.0, 0.0, self.size.width, self.size.height);
    }

    /// Clears it, for plotters to draw on.
    pub fn blank_area(&self) -> Result<Area<CanvasBackend>, JsValue> {
        let backend =
            CanvasBackend::with_canvas_object(self.element.clone()).ok_or("no 2D canvas")?;
        let Size { width, height, .. } = self.size;
        self.clear();
        Ok(backend.into_drawing_area().shrink((0, 0), (width as u32, height as u32)))
    }

    /// Replaces the picture with that of `other`.
    pub fn copy(&self, other: &Self) -> Painted {
        self.clear();
        self.draw(other, 0.0, 0.0, self.size.width, self.size.height)
    }

    pub fn draw(&self, other: &Self, x: f64, y: f64, width: f64, height: f64) -> Painted {
        let source = &other.element;
        self.context.draw_image_with_html_canvas_element_and_dw_and_dh(source, x, y, width, height)
    }
}

/// A drawing that is made again only when what it shows has changed.
pub struct Cached<Key, T>(Option<(Key, T)>);

impl<Key, T> Default for Cached<Key, T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Key: PartialEq, T> Cached<Key, T> {
    pub fn get(
        &mut self,
        key: Key,
        make: impl FnOnce(Option<T>) -> Result<T, JsValue>,
    ) -> Result<&T, JsValue> {
        let kept = match self.0.take() {
            Some(kept) if kept.0 == key => kept,
            old => (key, make(old.map(|(_, drawing)| drawing))?),
        };
        Ok(&self.0.insert(kept).1)
    }
}

/// Starts a new path that is one circle.
pub fn circle(context: &Context, (x, y): (f64, f64), radius: f64) -> Painted {
    context.begin_path();
    context.arc(x, y, radius, 0.0, std::f64::consts::TAU)
}

pub fn disc(context: &Context, centre: (f64, f64), radius: f64, colour: &str) -> Painted {
    circle(context, centre, radius)?;
    fill(context, colour);
    Ok(())
}

pub fn fill(context: &Context, colour: &str) {
    context.set_fill_style_str(colour);
    context.fill();
}

pub fn stroke(context: &Context, colour: &str, width: f64) {
    context.set_stroke_style_str(colour);
    context.set_line_width(width);
    context.stroke();
}
