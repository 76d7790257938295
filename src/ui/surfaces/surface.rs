//! A controller's values over the feature plane (Burrow & Lucas, Figure 7).

use super::plane::{MOST_CELLS, Plane, level};
use super::visits::Visits;
use crate::theme::Theme;
use paclab_core::environments::ms_pacman::features::FeatureVector;
use paclab_core::{Controller, EvaluationSet};
use plotters::style::RGBColor;
use std::sync::LazyLock;

const CONTOURS: f32 = 12.0;
/// How much of its colour an unvisited place keeps.
const DIMMED: f32 = 0.3;

static COLOURS: LazyLock<[RGBColor; 256]> = LazyLock::new(|| {
    std::array::from_fn(|level| {
        let colorous::Color { r, g, b } = colorous::VIRIDIS.eval_rational(level, 256);
        RGBColor(r, g, b)
    })
});

#[derive(Debug, Clone)]
pub struct Surface {
    controller: Controller,
    pub plane: Plane,
    pub visits: Visits,
    /// The values that the colours span: those of visited places, once there are any.
    pub coloured: [f32; 2],
    /// The lowest and highest values anywhere.
    pub extent: [f32; 2],
}

impl Surface {
    /// Adds so many `ticks` of `games` to the `visits`.
    pub fn surveyed(
        controller: &Controller,
        plane: Plane,
        mut visits: Visits,
        games: &EvaluationSet,
        ticks: u32,
    ) -> Self {
        visits.survey(controller, &plane, games, ticks);
        Self::new(controller, plane, visits)
    }

    /// With no part faded, and any other features as in `rest`.
    pub fn whole(controller: &Controller, plane: Plane, rest: FeatureVector) -> Self {
        Self::new(controller, plane, Visits::everywhere(rest))
    }

    fn new(controller: &Controller, plane: Plane, visits: Visits) -> Self {
        let (controller, nothing) = (controller.clone(), [f32::INFINITY, f32::NEG_INFINITY]);
        let surface = Self { controller, plane, visits, coloured: nothing, extent: nothing };
        let lattice = surface.lattice(MOST_CELLS.map(|cells| 2 * cells), 0.0);
        let (mut visited, mut extent) = (nothing, nothing);
        for (&value, &is_visited) in lattice.values.iter().zip(&lattice.visited) {
            let widen = |[low, high]: [f32; 2]| [low.min(value), high.max(value)];
            extent = widen(extent);
            if is_visited {
                visited = widen(visited);
            }
        }
        let coloured = if visited == nothing { extent } else { visited };
        Self { coloured, extent, ..surface }
    }

    /// `shares` are along the plane's axes. Any other features are held at their typical values.
    pub fn value(&self, shares: [f32; 2]) -> f32 {
        let [across, up] = self.plane.place(shares);
        self.values([&[across], &[up]])[0]
    }

    fn values(&self, places: [&[f32]; 2]) -> Vec<f32> {
        match self.plane.pair {
            Some(pair) => {
                self.controller.ms_pacman().predict_grid(pair, places, &self.visits.typical)
            }
            None => self.controller.mountain_car().predict_grid(places),
        }
    }

    /// So many points across and up, each this `offset` of a step into its step.
    fn lattice(&self, counts: [usize; 2], offset: f32) -> Lattice {
        let [(columns, across), (rows, up)] = [0, 1].map(|axis| -> (Vec<_>, Vec<_>) {
            let point = |step| {
                let mut shares = [0.0; 2];
                shares[axis] = (step as f32 + offset) / counts[axis] as f32;
                (self.plane.place(shares)[axis], self.plane.cell(shares))
            };
            (0..counts[axis]).map(point).unzip()
        });
        let mut visited = Vec::with_capacity(across.len() * up.len());
        for row_start in up {
            visited.extend(across.iter().map(|cell| self.visits.contains(row_start + cell)));
        }
        Lattice { values: self.values([&columns, &rows]), visited }
    }

    pub fn colour(&self, shares: [f32; 2], value: f32, theme: Theme) -> RGBColor {
        let is_visited = self.visits.contains(self.plane.cell(shares));
        dimmed(scale_colour(value, self.coloured), is_visited, theme)
    }

    /// RGBA pixels, top row first, with contour lines to show which way the values rise.
    pub fn image(&self, width: usize, height: usize, theme: Theme) -> Vec<u8> {
        let Lattice { values, visited } = self.lattice([width, height], 0.5);
        let ([low, high], background) = (self.coloured, theme.background());
        let bands_per_value = if high > low { CONTOURS / (high - low) } else { 0.0 };
        let palettes =
            [false, true].map(|is_visited| COLOURS.map(|c| dimmed(c, is_visited, theme)));
        let (mut above, mut pixels) = (vec![f32::NAN; width], vec![[0; 4]; width * height]);
        for row in 0..height {
            let (first, mut left) = ((height - 1 - row) * width, f32::NAN);
            for (column, above) in above.iter_mut().enumerate() {
                let (value, is_visited) = (values[first + column], visited[first + column]);
                let band = (value - low) * bands_per_value;
                let line = contour_strength(band, band - left, band - *above);
                (left, *above) = (band, band);
                let colour = palettes[usize::from(is_visited)][shade(value, self.coloured)];
                let RGBColor(r, g, b) =
                    if line > 0.0 { blend(colour, background, line) } else { colour };
                pixels[row * width + column] = [r, g, b, u8::MAX];
            }
        }
        pixels.into_flattened()
    }
}

/// Row by row, from the bottom.
struct Lattice {
    values: Vec<f32>,
    visited: Vec<bool>,
}

fn dimmed(colour: RGBColor, is_visited: bool, theme: Theme) -> RGBColor {
    if is_visited { colour } else { blend(theme.background(), colour, DIMMED) }
}

/// Fades with the distance, in pixels, from the nearest whole band, which smooths the line.
#[inline(always)]
fn contour_strength(band: f32, rise_across: f32, rise_down: f32) -> f32 {
    let slope = (rise_across * rise_across + rise_down * rise_down).sqrt();
    let distance = (band - (band + 0.5).floor()).abs() / slope;
    if distance < 1.0 && slope < 0.3 { 0.35 * (1.0 - distance) } else { 0.0 }
}

fn blend(from: RGBColor, to: RGBColor, share: f32) -> RGBColor {
    let mix = |from: u8, to: u8| (f32::from(from) * (1.0 - share) + f32::from(to) * share) as u8;
    RGBColor(mix(from.0, to.0), mix(from.1, to.1), mix(from.2, to.2))
}

/// The colour of a `value`, on a scale with these `ends`.
pub fn scale_colour(value: f32, ends: [f32; 2]) -> RGBColor {
    COLOURS[shade(value, ends)]
}

#[inline(always)]
fn shade(value: f32, ends: [f32; 2]) -> usize {
    (level(value, ends) * 255.0) as usize
}

/// The colour scale, as a CSS gradient.
pub fn css_gradient() -> String {
    let stops: Vec<_> = COLOURS.iter().step_by(51).map(|&stop| crate::theme::css(stop)).collect();
    format!("linear-gradient(to right, {})", stops.join(", "))
}
