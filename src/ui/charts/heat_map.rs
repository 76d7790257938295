//! A value surface seen from above. Plotters paints bitmaps a pixel at a time, so the page has
//! only the axes drawn here, and lays `Surface::image` into their frame.

use super::{Area, Drawn, Locator, label_style};
use crate::surfaces::plane::Plane;
use crate::surfaces::surface::Surface;
use crate::theme::Theme;
use paclab_core::formatting::format_fixed;
use plotters::coord::CoordTranslate;
use plotters::prelude::*;
use std::ops::Range;

/// The pixels that the image is to cover, across and down.
pub type Frame = (Range<i32>, Range<i32>);

pub fn draw_axes<B: DrawingBackend>(
    area: &Area<B>,
    plane: &Plane,
    theme: Theme,
) -> Drawn<(Frame, Locator), B> {
    let [across, up] = plane.axes;
    let mut chart = ChartBuilder::on(area)
        .margin_top(4 + 4 * up.decimals as u32)
        .margin_bottom(2)
        .margin_right(2 + 9 * across.decimals as u32)
        .x_label_area_size(34)
        .y_label_area_size(46 + 5 * up.decimals as u32 + 5 * up.decimals.saturating_sub(2) as u32)
        .build_cartesian_2d(across.range(), up.range())?;
    let ([low, high], name) = (across.extremes, across.name);
    let is_wide = area.dim_in_pixel().0 > 290;
    let tick = |axis: usize, value: f32| format_fixed(value, plane.axes[axis].decimals);
    chart
        .configure_mesh()
        .disable_mesh()
        .x_labels(5)
        .y_labels(4)
        .axis_style(theme.grid())
        .label_style(label_style(theme))
        .x_label_formatter(&|&value| tick(0, value))
        .y_label_formatter(&|&value| tick(1, value))
        .x_desc(if is_wide { format!("← {low} · {name} · {high} →") } else { name.into() })
        .y_desc(up.name)
        .draw()?;
    let coordinates = chart.as_coord_spec().clone();
    let locator = move |[x, y]: [f32; 2], _| coordinates.translate(&(x, y));
    Ok((chart.plotting_area().get_pixel_range(), Box::new(locator)))
}

/// The whole map in rectangles, for a figure that may be a vector image.
pub fn draw_cells<B: DrawingBackend>(
    area: &Area<B>,
    surface: &Surface,
    theme: Theme,
) -> Drawn<(), B> {
    let (_, locate) = draw_axes(area, &surface.plane, theme)?;
    let (left, top) = area.get_base_pixel();
    let cells = surface.plane.axes.map(|axis| axis.cells);
    for (column, row) in
        (0..cells[0]).flat_map(|column| (0..cells[1]).map(move |row| (column, row)))
    {
        let shares = |offset: f32| {
            [(column, 0), (row, 1)].map(|(n, i)| (n as f32 + offset) / cells[i] as f32)
        };
        let [(x0, y0), (x1, y1)] = [0.0, 1.0].map(|o| locate(surface.plane.place(shares(o)), 0.0));
        let colour = surface.colour(shares(0.5), surface.value(shares(0.5)), theme);
        // A pixel of overlap hides the seams.
        let corners = [(x0 - left, y1 - top - 1), (x1 - left + 1, y0 - top)];
        area.draw(&Rectangle::new(corners, colour.filled()))?;
    }
    Ok(())
}
