//! Formats the sources. `cargo fmt` misses the modules that a registry's macro declares.

use crate::setup;
use anyhow::Result;
use walkdir::WalkDir;
use xshell::{Shell, cmd};

const RUST_DIRECTORIES: [&str; 3] = ["src", "tests", "xtask"];

pub fn format_all(shell: &Shell) -> Result<()> {
    run_rustfmt(shell, &[])?;
    setup::install_npm_packages(shell)?;
    let npm = setup::find_npm()?;
    Ok(cmd!(shell, "{npm} run format").run()?)
}

/// Runs rustfmt with `flags` on every Rust file.
pub fn run_rustfmt(shell: &Shell, flags: &[&str]) -> Result<()> {
    let root = shell.current_dir();
    let mut paths = Vec::new();
    for entry in RUST_DIRECTORIES.iter().flat_map(|directory| WalkDir::new(root.join(directory))) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            paths.push(path.strip_prefix(&root)?.to_owned());
        }
    }
    Ok(cmd!(shell, "rustfmt --edition 2024 {flags...} {paths...}").quiet().run()?)
}
