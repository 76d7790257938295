//! Puts what a controller has learned on a canvas: a value surface with the watched game marked on
//! it, or the weights of four networks.

use super::canvas::{Cached, Canvas, Painted, Size, circle, disc, stroke};
use paclab_ui::board::watch::Watch;
use paclab_ui::charts::{Locator, heat_map, relief, weights};
use paclab_ui::stage::lane::Lane;
use paclab_ui::surfaces::plane::Glimpse;
use paclab_ui::surfaces::surface::Surface;
use paclab_ui::theme::Theme;
use std::collections::VecDeque;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, ImageData};

/// Beyond this a heat map is scaled up, so that drawing it never takes long.
const MOST_HEAT_MAP_PIXELS: f64 = 120_000.0;

/// The chart is kept off the page, and copied under the marker as that moves.
#[derive(Default)]
pub struct SurfacePainter {
    chart: Cached<SurfaceKey, (Canvas, Option<Locator>)>,
    marked: Cached<(SurfaceKey, VecDeque<Glimpse>, Option<Glimpse>), ()>,
}

type SurfaceKey = (Size, u32, Option<f64>, Theme);

impl SurfacePainter {
    pub fn paint(
        &mut self,
        element: HtmlCanvasElement,
        lane: &Lane,
        watch: &Watch,
        yaw: Option<f64>,
        theme: Theme,
    ) -> Painted {
        let Some(canvas) = Canvas::on_page(element)? else { return Ok(()) };
        let yaw = yaw.filter(|_| lane.surface().is_some());
        let key = (canvas.size, lane.revision, yaw, theme);
        let (chart, locate) = self.chart.get(key, |old| {
            let chart = Canvas::off_page(canvas.size, old.map(|(chart, _)| chart))?;
            let locator = match (lane.surface(), yaw) {
                (Some(surface), Some(yaw)) => Some(
                    relief::draw(&chart.blank_area()?, surface, yaw, theme)
                        .map_err(JsError::from)?,
                ),
                (Some(surface), None) => Some(paint_heat_map(&chart, surface, theme)?),
                (None, _) => {
                    let ensemble = lane.controller().model.as_ensemble();
                    weights::draw(&chart.blank_area()?, ensemble.as_slice(), theme)
                        .map_err(JsError::from)?;
                    None
                }
            };
            Ok((chart, locator))
        })?;
        let mark = |_| {
            canvas.copy(chart)?;
            let surface = lane.surface().zip(locate.as_ref());
            surface.map_or(Ok(()), |(surface, locate)| paint_trail(&canvas, surface, locate, watch))
        };
        self.marked.get((key, watch.trail.clone(), watch.play.glimpse()), mark).copied()
    }
}

fn paint_trail(canvas: &Canvas, surface: &Surface, locate: &Locator, watch: &Watch) -> Painted {
    let pixel = |glimpse: &Glimpse| {
        let shares = surface.plane.shares(surface.plane.locate(glimpse)?);
        let (x, y) = locate(surface.plane.place(shares), surface.value(shares));
        Some((f64::from(x), f64::from(y)))
    };
    let (context, trail) = (&canvas.context, &watch.trail);
    for (age, pixel) in trail.iter().filter_map(pixel).enumerate() {
        context.set_global_alpha(0.9 * (age + 1) as f64 / trail.len() as f64);
        disc(context, pixel, 1.8, "#ff4f7e")?;
    }
    context.set_global_alpha(1.0);
    if let Some(pixel) = watch.play.glimpse().as_ref().and_then(pixel) {
        disc(context, pixel, 5.0, "#ff4f7e")?;
        circle(context, pixel, 5.0)?;
        stroke(context, "#fff", 2.0);
    }
    Ok(())
}

pub fn paint_heat_map(chart: &Canvas, surface: &Surface, theme: Theme) -> Result<Locator, JsValue> {
    let ((across, down), locator) =
        heat_map::draw_axes(&chart.blank_area()?, &surface.plane, theme).map_err(JsError::from)?;
    let [width, height] = [across.len() as f64, down.len() as f64];
    let ratio = chart.size.ratio.min((MOST_HEAT_MAP_PIXELS / (width * height)).sqrt());
    let image = Canvas::off_page(Size { width, height, ratio }, None)?;
    let (columns, rows) = (image.element.width(), image.element.height());
    let pixels = surface.image(columns as usize, rows as usize, theme);
    let data = ImageData::new_with_u8_clamped_array(Clamped(&pixels), columns)?;
    image.context.put_image_data(&data, 0.0, 0.0)?;
    chart.draw(&image, across.start.into(), down.start.into(), width, height)?;
    Ok(locator)
}
