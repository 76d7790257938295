//! The plane of two of a controller's features, as the surfaces show it.

use crate::board::policy::get_features;
use paclab_core::EnvironmentId;
use paclab_core::environments::ControllerConfig;
use paclab_core::environments::mountain_car::{POSITION_RANGE, VELOCITY_RANGE};
use paclab_core::environments::ms_pacman::features::{Feature, FeatureSet, FeatureVector};
use std::ops::Range;

/// Across and up.
pub const MOST_CELLS: [usize; 2] = [52, 36];

/// The values of a pair of features.
pub type Place = [f32; 2];
/// The features across and up.
pub type Pair = [Feature; 2];

/// What a player saw of one move.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Glimpse {
    Maze(FeatureVector),
    Hill(Place),
}

#[derive(Debug, Clone, Copy)]
pub struct Plane {
    /// None for the car.
    pub pair: Option<Pair>,
    pub axes: [Axis; 2],
}

#[derive(Debug, Clone, Copy)]
pub struct Axis {
    /// Places beyond count as on the edge.
    ends: [f32; 2],
    /// Visits are noted by cell.
    pub cells: usize,
    pub name: &'static str,
    /// Words for the low and the high end.
    pub extremes: [&'static str; 2],
    pub decimals: usize,
}

/// Where `value` lies in `[low, high]`, from 0 to 1; the middle if all is flat.
#[inline(always)]
pub fn level(value: f32, [low, high]: [f32; 2]) -> f32 {
    if high > low { ((value - low) / (high - low)).clamp(0.0, 1.0) } else { 0.5 }
}

/// The `wanted` pair if these `features` have it, and otherwise their first against a pill's.
pub fn pair_of(mut features: FeatureSet, wanted: Option<Pair>) -> Pair {
    if let Some(pair) = wanted.filter(|pair| pair.iter().all(|&f| features.contains(f))) {
        return pair;
    }
    let across = features.next().unwrap_or(Feature::EscapeMargin);
    let pills =
        [Feature::PillDistance, Feature::PillAhead].into_iter().filter(|&f| features.contains(f));
    // A lone feature is drawn against one that its controller is blind to.
    let up = pills.chain(features).chain(FeatureSet::PAPER).find(|&other| other != across);
    [across, up.expect("the paper has two")]
}

impl Axis {
    fn of(feature: Feature, senses: &ControllerConfig, most_cells: usize) -> Self {
        // Features in nodes are whole numbers, so their cells are whole nodes too.
        let in_nodes = |low: f32, span: usize| {
            let nodes = span.div_ceil(most_cells);
            ([low, low + (span / nodes * nodes) as f32], span / nodes)
        };
        let (ends, cells) = match feature {
            Feature::EscapeMargin => in_nodes(-40.0, 208),
            Feature::GhostDistance => in_nodes(0.0, 168),
            Feature::PillDistance => {
                // A controller with a narrow range of distances is flat far beyond it.
                let high = senses
                    .ms_pacman()
                    .and_then(|config| config.get_range(feature))
                    .map_or(f64::INFINITY, |[_, high]| high);
                in_nodes(0.0, (4.0 * high).clamp(16.0, 144.0) as usize)
            }
            _ => ([0.0, 1.0], 10),
        };
        let decimals = usize::from(!feature.is_distance());
        Self { ends, cells, name: feature.title(), extremes: feature.range_labels(), decimals }
    }

    pub fn range(&self) -> Range<f32> {
        self.ends[0]..self.ends[1]
    }
}

impl Plane {
    /// None in the one-ghost game.
    pub fn of(
        task: EnvironmentId,
        senses: &ControllerConfig,
        wanted: Option<Pair>,
    ) -> Option<Self> {
        let of_car = |axis: usize, ends: [f64; 2], name, extremes| Axis {
            ends: ends.map(|end| end as f32),
            cells: MOST_CELLS[axis],
            name,
            extremes,
            decimals: 1 + axis,
        };
        Some(match task {
            EnvironmentId::OneGhost => return None,
            EnvironmentId::MsPacman => {
                let pair = pair_of(get_features(senses), wanted);
                let axes = [0, 1].map(|axis| Axis::of(pair[axis], senses, MOST_CELLS[axis]));
                Self { pair: Some(pair), axes }
            }
            EnvironmentId::MountainCar => Self {
                pair: None,
                axes: [
                    of_car(0, POSITION_RANGE, "Position", ["wall", "goal"]),
                    of_car(1, VELOCITY_RANGE, "Velocity", ["going left", "going right"]),
                ],
            },
        })
    }

    /// A small part of it, with these `places` well inside.
    pub fn around(mut self, places: &[Place]) -> Self {
        for (index, axis) in self.axes.iter_mut().enumerate() {
            let [low, high] =
                [f32::min, f32::max].map(|pick| places.iter().map(|p| p[index]).reduce(pick));
            let ([low, high], least) =
                ([low, high].map(|end| end.unwrap_or(0.0)), axis.ends[1] - axis.ends[0]);
            let margin =
                (0.4 * (high - low)).max(least / if self.pair.is_some() { 40.0 } else { 200.0 });
            axis.ends = [low - margin, high + margin];
            axis.decimals = (0.7 - libm::log10f(margin / 2.0)).max(0.0) as usize;
        }
        self
    }

    /// None for a move in another game.
    #[inline(always)]
    pub fn locate(&self, glimpse: &Glimpse) -> Option<Place> {
        match glimpse {
            Glimpse::Maze(reading) => Some([reading[self.pair?[0]], reading[self.pair?[1]]]),
            Glimpse::Hill(place) => self.pair.is_none().then_some(*place),
        }
    }

    /// The number of the cell that these shares of the way along the axes lie in.
    #[inline(always)]
    pub fn cell(&self, shares: [f32; 2]) -> usize {
        let cells = [self.axes[0].cells, self.axes[1].cells];
        // The nudge keeps a whole number of nodes from rounding down into the cell before.
        let along = |i: usize| ((shares[i] * cells[i] as f32 + 1e-3) as usize).min(cells[i] - 1);
        along(1) * cells[0] + along(0)
    }

    /// The place that lies these shares of the way along the axes.
    #[inline]
    pub fn place(&self, shares: [f32; 2]) -> Place {
        [0, 1].map(|i| {
            let [low, high] = self.axes[i].ends;
            low + shares[i] * (high - low)
        })
    }

    #[inline(always)]
    pub fn shares(&self, place: Place) -> [f32; 2] {
        [level(place[0], self.axes[0].ends), level(place[1], self.axes[1].ends)]
    }
}
