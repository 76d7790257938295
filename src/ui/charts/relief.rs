//! A value surface in 3D, where higher ground is better.

use super::{Area, Drawn, Locator, label_style};
use crate::surfaces::plane::level;
use crate::surfaces::surface::Surface;
use crate::theme::Theme;
use paclab_core::math::sort_by_score;
use plotters::coord::CoordTranslate;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

/// Along each axis.
const FACETS: [u16; 2] = [26, 18];
/// As a share of a facet. Without it the background shows through the seams.
const OVERLAP: f32 = 0.25;
const PITCH: f64 = 0.62;

pub fn draw<B: DrawingBackend>(
    area: &Area<B>,
    surface: &Surface,
    yaw: f64,
    theme: Theme,
) -> Drawn<Locator, B> {
    let (width, height) = area.dim_in_pixel();
    let size = f64::from(width).min(f64::from(height) * 1.6);
    let mut chart =
        ChartBuilder::on(area).build_cartesian_3d(0.0f32..1.0, 0.0f32..1.0, 0.0f32..1.0)?;
    chart.set_3d_pixel_range(((size * 0.62) as i32, (size * 0.22) as i32, (size * 0.46) as i32));
    chart.with_projection(|mut projection| {
        (projection.yaw, projection.pitch, projection.scale) = (yaw, PITCH, 1.0);
        projection.into_matrix()
    });
    let coordinates = chart.as_coord_spec().clone();
    let (extent, plane) = (surface.extent, surface.plane);
    // Plotters' depth axis points at the viewer; turned round, the plane lies as in the heat map.
    let at = |[across, up]: [f32; 2], height| (across, height, 1.0 - up);
    let depth = |place| {
        let (x, y, z) = at(place, 0.0);
        coordinates.projected_depth(&x, &y, &z)
    };
    let raised = |place| at(place, level(surface.value(place), extent));

    let corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
    chart.draw_series([Polygon::new(corners.map(|corner| at(corner, 0.0)), theme.grid())])?;
    let post = |corner| PathElement::new([at(corner, 0.0), raised(corner)], theme.text().mix(0.4));
    chart.draw_series(corners.map(post))?;

    let sides = FACETS.map(|count| 1.0 / f32::from(count));
    let steps = |axis: usize| (0..FACETS[axis]).map(move |step| f32::from(step) * sides[axis]);
    let facets: Vec<_> = steps(0).flat_map(|x| steps(1).map(move |y| [x, y])).collect();
    // Plotters does no depth sorting. Ground positions order a height field at every angle.
    let depths: Vec<_> = facets.iter().map(|&place| f64::from(depth(place))).collect();
    chart.draw_series(sort_by_score(facets, &depths).map(|[x, y]| {
        let onward =
            |share: f32| [(x + share * sides[0]).min(1.0), (y + share * sides[1]).min(1.0)];
        let (centre, [right, back]) = (onward(0.5), onward(1.0 + OVERLAP));
        let outline = [[x, y], [right, y], [right, back], [x, back]];
        Polygon::new(outline.map(raised), surface.colour(centre, surface.value(centre), theme))
    }))?;

    let style = label_style(theme).pos(Pos::new(HPos::Center, VPos::Center));
    let (middle, [[left, right], [near, far]]) = ([0.5, 0.5], plane.axes.map(|axis| axis.extremes));
    let labels =
        [(left, [-0.16, 0.5]), (right, [1.14, 0.5]), (near, [0.5, -0.17]), (far, [0.5, 1.17])];
    for (text, place) in labels.into_iter().filter(|&(_, place)| depth(place) < depth(middle) + 20)
    {
        area.draw_text(text, &style, coordinates.translate(&at(place, 0.0)))?;
    }
    Ok(Box::new(move |place, value| {
        coordinates.translate(&at(plane.shares(place), level(value, extent)))
    }))
}
