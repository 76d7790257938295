//! The catalog of features.

use crate::error::{Result, find_by_name};

macro_rules! features {
    ($($feature:ident, $name:literal, $title:literal, $range_labels:expr, $description:literal;)*) => {
        /// A feature of a move, in the order of a controller's inputs. Files depend on the order,
        /// so new ones go last.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Feature {
            $(#[doc = $description] $feature,)*
        }

        impl Feature {
            /// Every feature, in order.
            pub const ALL: &[Self] = &[$(Self::$feature,)*];

            pub(super) const NAMES: &[&str] = &[$($name,)*];

            /// Returns the name in files and links.
            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            /// Returns the name for display.
            pub fn title(self) -> &'static str {
                [$($title,)*][self as usize]
            }

            /// Returns labels for the low and the high end of its range.
            pub fn range_labels(self) -> [&'static str; 2] {
                [$($range_labels,)*][self as usize]
            }

            /// Returns an explanation for users.
            pub fn description(self) -> &'static str {
                [$($description,)*][self as usize]
            }
        }
    };
}

features! {
    EscapeMargin, "escape_margin", "Escape margin", ["cut off", "safe"],
        "Her head start on the ghosts to the nearest way out, in quarter tiles; 160 when all are edible.";
    GhostDistance, "ghost_distance", "Distance to a ghost", ["ghost near", "ghost far"],
        "To the nearest ghost that can kill her, in quarter tiles, up to 160.";
    PillDistance, "pill_distance", "Distance to a pill", ["pill near", "pill far"],
        "To the nearest pill of either kind, in quarter tiles.";
    SafeJunctions, "safe_junctions", "Safe junctions", ["none", "many"],
        "How many junctions she reaches this way before any ghost can.";
    BestLead, "best_lead", "Best lead", ["no lead", "long lead"],
        "Her longest lead over the ghosts at any of those junctions.";
    Trapped, "trapped", "Trapped", ["free", "trapped"],
        "No junction and no power pill is safe this way.";
    Doom, "doom", "Doom", ["survives", "dies soon"],
        "With few safe junctions she imagines every route; this is how soon the best one kills her.";
    Threat, "threat", "Threat", ["clear", "ghost near"],
        "How close the nearest dangerous ghost is this way.";
    HeadOn, "head_on", "Head-on", ["clear", "ghost near"],
        "The same, for a ghost that is coming towards her.";
    PillAhead, "pill_ahead", "Pill ahead", ["pill far", "pill near"],
        "How close the nearest plain pill is this way, on a scale that spans the maze.";
    PillClose, "pill_close", "Pill close", ["pill far", "next tile"],
        "The same, on a scale that tells the nearest few tiles apart.";
    PowerPill, "power_pill", "Power pill", ["none", "near"],
        "How close a power pill is that she can safely reach, while no ghost is edible.";
    Lure, "lure", "Lure", ["no lure", "all lured"],
        "That closeness, times how closely the ghosts crowd around her.";
    EatsPower, "eats_power", "Eats a power pill", ["no", "yes"],
        "A power pill is within a tile this way.";
    WastesPower, "wastes_power", "Wastes one", ["no", "yes"],
        "The same, while some ghost is still edible.";
    Prey, "prey", "Prey", ["none", "near"],
        "How soon she would catch the nearest edible ghost, if she can in time.";
    Feast, "feast", "Feast", ["nothing", "all four"],
        "The points from ghosts in an imagined chase that begins with this move.";
    Catches, "catches", "Catches", ["none", "all four"],
        "How many of the ghosts now edible that chase catches, and how quickly.";
    GhostHome, "ghost_home", "Ghosts' start", ["far", "near"],
        "During a chase, how close she comes to where eaten ghosts return.";
    TurnsBack, "turns_back", "Turns back", ["onward", "back"],
        "The move goes back the way she came.";
}

/// The length of [`Feature::ALL`].
pub const FEATURE_COUNT: usize = Feature::ALL.len();

impl Feature {
    /// Looks a feature up by its name, in any letter case.
    pub fn from_name(name: &str) -> Result<Self> {
        find_by_name("feature", name, Self::ALL.iter().copied(), Self::name)
    }

    /// Whether it is in nodes, with a configurable range. The other features are from 0 to 1.
    pub fn is_distance(self) -> bool {
        self as usize <= Self::PillDistance as usize
    }
}
