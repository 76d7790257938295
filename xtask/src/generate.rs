//! Remakes the committed files that are derived from the registry.

use crate::wasm;
use anyhow::Result;
use xshell::{Shell, cmd};

pub fn generate_all(shell: &Shell) -> Result<()> {
    for name in ["controller", "experiment", "settings"] {
        let schema = cmd!(shell, "cargo run --quiet --release -- schema {name}").read()?;
        shell.write_file(format!("www/schemas/{name}.json"), schema + "\n")?;
    }
    cmd!(shell, "cargo run --quiet --release -- gallery --out www/gallery").run()?;
    wasm::build_package(shell)
}
