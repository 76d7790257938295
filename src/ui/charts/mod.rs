//! Charts, for any plotters backend.

pub mod curves;
pub mod effects;
pub mod errors;
pub mod heat_map;
pub mod hover;
pub mod plot;
pub mod poster;
pub mod relief;
pub mod spread;
mod training_axis;
pub mod weights;

use super::theme::{FONT, Hue, Theme};
use plotters::chart::{ChartContext, MeshStyle};
use plotters::coord::Shift;
use plotters::coord::cartesian::Cartesian2d;
use plotters::coord::ranged1d::{Ranged, ValueFormatter};
use plotters::coord::types::RangedCoordf64;
use plotters::drawing::{DrawingArea, DrawingAreaErrorKind};
use plotters::prelude::{
    DrawingBackend, FontDesc, FontFamily, FontStyle, Polygon, TRANSPARENT, TextStyle,
};

pub type Area<B> = DrawingArea<B, Shift>;
pub type Drawn<T, B> = Result<T, DrawingAreaErrorKind<<B as DrawingBackend>::ErrorType>>;

/// Finds the pixel of a place on the feature plane that has a given value.
pub type Locator = Box<dyn Fn([f32; 2], f32) -> (i32, i32)>;

/// Four panels stand in a row if each then has this many pixels across.
const LEAST_PANEL_WIDTH: u32 = 150;

/// A panel for each of the four networks.
fn quarters<B: DrawingBackend>(area: &Area<B>) -> Vec<Area<B>> {
    let (width, height) = area.dim_in_pixel();
    let is_row = width >= 4 * LEAST_PANEL_WIDTH && width > 2 * height;
    area.split_evenly(if is_row { (1, 4) } else { (2, 2) })
}

/// The grid and labels that every chart with two axes has.
fn mesh<'a, 'b, B: DrawingBackend, X: Ranged<ValueType = f64> + ValueFormatter<f64>>(
    chart: &'b mut ChartContext<'a, B, Cartesian2d<X, RangedCoordf64>>,
    theme: Theme,
) -> MeshStyle<'a, 'b, X, RangedCoordf64, B> {
    let mut mesh = chart.configure_mesh();
    mesh.max_light_lines(0)
        .light_line_style(TRANSPARENT)
        .bold_line_style(theme.grid())
        .axis_style(theme.grid())
        .label_style(label_style(theme));
    mesh
}

fn draw_marker<B: DrawingBackend>(
    area: &Area<B>,
    (x, y): (i32, i32),
    hue: Hue,
    theme: Theme,
) -> Drawn<(), B> {
    let corners: Vec<_> = hue.marker().map(|(right, down)| (x + right, y + down)).collect();
    area.draw(&Polygon::new(corners, theme.colour(hue)))
}

fn label_style(theme: Theme) -> TextStyle<'static> {
    text_style(theme, 12.0)
}

fn text_style(theme: Theme, pixels: f64) -> TextStyle<'static> {
    FontDesc::new(FontFamily::Name(FONT), pixels * theme.type_scale, FontStyle::Normal)
        .color(&theme.text())
}
