//! The gallery's pretrained controllers, one for each preset.

use paclab_core::training::Preset;
use paclab_core::{RunConfig, list_presets};

/// Lists every preset, the featured ones first.
pub fn list_gallery_presets() -> impl Iterator<Item = &'static Preset> {
    list_presets()
        .filter(|preset| preset.is_featured)
        .chain(list_presets().filter(|preset| !preset.is_featured))
}

/// Returns the path of the controller's file, relative to the page.
pub fn format_path(preset: &Preset) -> String {
    format!("www/gallery/{}.json", preset.name)
}

/// Returns the config that trains it: the preset's, default seed included, with its gallery
/// overrides.
pub fn create_config(preset: &'static Preset) -> RunConfig {
    let overrides = preset.gallery_overrides.iter().map(|&(key, text)| (key, text.into()));
    RunConfig::from_preset(preset)
        .with_overrides(overrides)
        .expect("a preset's overrides are valid")
}

/// Returns `PRESET` from `pretrained:PRESET`.
pub fn parse_preset_name(source: &str) -> Option<&str> {
    let (prefix, preset) = source.split_once(':')?;
    prefix.eq_ignore_ascii_case("pretrained").then_some(preset)
}
