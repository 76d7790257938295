//! Released presets, and released files in `tests/fixtures` and `www/gallery`.

mod attempts;
mod champion_features;
mod controller_file;
mod fingerprints;
mod gallery;
mod library_file;
mod link;
mod progress_file;
