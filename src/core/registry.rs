//! The presets of every registered algorithm.

use crate::algorithms::PRESET_GROUPS;
use crate::error::{Result, find_by_name};
use crate::math::sort_by_score;
use crate::training::Preset;
use std::sync::LazyLock;

static PRESETS: LazyLock<Vec<&Preset>> = LazyLock::new(|| {
    let presets: Vec<_> = PRESET_GROUPS.iter().copied().flatten().collect();
    let scores: Vec<_> = presets.iter().map(|preset| -f64::from(preset.ordinal)).collect();
    sort_by_score(presets, &scores).collect()
});

/// Lists every preset, in the order of their ordinals.
pub fn list_presets() -> impl ExactSizeIterator<Item = &'static Preset> + Clone {
    PRESETS.iter().copied()
}

/// Looks a preset up by its name, in any letter case.
pub fn find_preset(name: &str) -> Result<&'static Preset> {
    find_by_name("preset", name, list_presets(), |preset| preset.name)
}
