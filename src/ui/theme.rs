//! The canvases' font and the charts' colours. Each condition keeps its own wherever it appears.

use paclab_core::list_presets;
use paclab_lab::experiments::Experiment;
use plotters::style::RGBColor;

pub const FONT: &str = "Inter, system-ui, sans-serif";

/// Light and dark. The first few go with each game's presets, in their order.
const PALETTE: [[u32; 2]; 9] = [
    [0x0b7f5c, 0x3fd6a0],
    [0x1667d9, 0x5db2ff],
    [0xc9460b, 0xff9a52],
    [0xc02a80, 0xff85c8],
    [0x8a6d00, 0xe8cf45],
    [0x00808f, 0x4fdbe8],
    [0x4c7d12, 0xa8dd55],
    [0x4338a8, 0x9a95ff],
    [0x8c3b2e, 0xe0a396],
];

/// The corners of the shape that goes with each of those colours, in pixels from its middle.
const MARKERS: [&[(i8, i8)]; PALETTE.len()] = [
    &[(-4, -4), (4, -4), (4, 4), (-4, 4)],
    &[(0, -6), (6, 0), (0, 6), (-6, 0)],
    &[(0, -6), (6, 5), (-6, 5)],
    &[(-6, -5), (6, -5), (0, 6)],
    &[
        (-2, -6),
        (2, -6),
        (2, -2),
        (6, -2),
        (6, 2),
        (2, 2),
        (2, 6),
        (-2, 6),
        (-2, 2),
        (-6, 2),
        (-6, -2),
        (-2, -2),
    ],
    &[(-5, -6), (6, 0), (-5, 6)],
    &[(-5, -6), (5, -6), (-5, 6), (5, 6)],
    &[(-6, -6), (0, -2), (6, -6), (2, 0), (6, 6), (0, 2), (-6, 6), (-2, 0)],
    &[(5, -6), (5, 6), (-6, 0)],
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hue {
    Condition { colour: usize, is_dashed: bool },
    Opened,
    Person,
    Plain,
}

impl Hue {
    /// A learner has its own colour in every experiment in which it appears once. Where two
    /// learners go through the same variants, each variant has a colour and the second is dashed.
    pub fn of_condition(experiment: &Experiment, condition: usize) -> Self {
        let presets: Vec<_> =
            experiment.conditions().iter().map(|c| c.config.preset.name).collect();
        let own = presets[condition];
        let learners = list_presets().filter(|preset| presets.contains(&preset.name)).count();
        let is_grid = learners == 2 && presets.len() > 4;
        let game_presets =
            || list_presets().filter(|p| p.environment == experiment.environment_id());
        let colour = match game_presets().position(|p| p.name == own) {
            Some(place) if learners == presets.len() => place,
            _ if is_grid => presets[..condition].iter().filter(|&&other| other == own).count(),
            _ => condition,
        };
        // A preset past the palette's end is dashed only beside the one whose colour it repeats.
        let is_repeated = |earlier: usize| {
            learners < presets.len()
                || game_presets().nth(earlier).is_some_and(|p| presets.contains(&p.name))
        };
        let is_dashed = (is_grid && own != presets[0])
            || colour.checked_sub(PALETTE.len()).is_some_and(is_repeated);
        Self::Condition { colour: colour % PALETTE.len(), is_dashed }
    }

    /// So that no curve is known by its colour alone.
    pub fn marker(self) -> impl Iterator<Item = (i32, i32)> {
        let corners = if let Self::Condition { colour, .. } = self { MARKERS[colour] } else { &[] };
        corners.iter().map(|&(x, y)| (x.into(), y.into()))
    }

    pub fn is_dashed(self) -> bool {
        matches!(self, Self::Condition { is_dashed: true, .. })
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Theme {
    pub is_dark: bool,
    /// What a font's size is multiplied by to get that many pixels.
    pub type_scale: f64,
}

impl Theme {
    pub const LIGHT: Self = Self { is_dark: false, type_scale: 1.0 };
    /// Plotters divides sizes by this in SVG.
    pub const SVG: Self = Self { is_dark: false, type_scale: 1.24 };

    fn pick(self, [light, dark]: [u32; 2]) -> RGBColor {
        let [_, red, green, blue] = if self.is_dark { dark } else { light }.to_be_bytes();
        RGBColor(red, green, blue)
    }

    /// The same as `--card` in the style sheet.
    pub fn background(self) -> RGBColor {
        self.pick([0xffffff, 0x161b2e])
    }

    pub fn text(self) -> RGBColor {
        self.pick([0x565f78, 0xa3accb])
    }

    pub fn heading(self) -> RGBColor {
        self.pick([0x171c30, 0xedf0fc])
    }

    pub fn grid(self) -> RGBColor {
        self.pick([0xe9ecf4, 0x252c47])
    }

    pub fn colour(self, hue: Hue) -> RGBColor {
        match hue {
            Hue::Condition { colour, .. } => self.pick(PALETTE[colour]),
            Hue::Opened => self.pick([0x8640d6, 0xc79bff]),
            Hue::Person => self.heading(),
            Hue::Plain => self.text(),
        }
    }
}

pub fn css(RGBColor(red, green, blue): RGBColor) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
