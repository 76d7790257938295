//! Builds `pkg/`, and checks whether it is up to date.

use crate::setup::{self, WASM_TARGET};
use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use walkdir::{DirEntry, WalkDir};
use xshell::{Shell, cmd};

const HASH_FILE: &str = "pkg/sources.sha256";
const SCRIPT_FILE: &str = "pkg/paclab.js";
const TYPES_FILE: &str = "pkg/paclab.d.ts";
const SETTINGS_SCHEMA: &str = "www/schemas/settings.json";
const SOURCES: [&str; 5] = ["src", ".cargo", "Cargo.toml", "Cargo.lock", SETTINGS_SCHEMA];
/// The stems of the files and directories in `SOURCES` that are not compiled into the wasm.
const NATIVE_ONLY: [&str; 3] = ["bin", "tests", "test_support"];

pub fn build_package(shell: &Shell) -> Result<()> {
    setup::install_wasm_target(shell)?;
    setup::install_npm_packages(shell)?;
    let crate_arguments = ["--package=paclab-web", "--example=link", "--profile=wasm"];
    let flags = format!("target.{WASM_TARGET}.rustflags={:?}", list_path_remaps(shell)?);
    cmd!(
        shell,
        "cargo rustc {crate_arguments...} --target {WASM_TARGET} --config {flags} -- -C opt-level=2"
    )
    .run()?;
    let bindgen = setup::install_wasm_bindgen(shell)?;
    let linked_wasm =
        setup::get_target_directory(shell).join(WASM_TARGET).join("wasm/examples/link.wasm");
    cmd!(shell, "{bindgen} {linked_wasm} --target web --out-dir pkg --out-name paclab").run()?;
    let wasm = "pkg/paclab_bg.wasm";
    // By default wasm-opt inlines every environment's loop into one function, which is 20% slower.
    let inline_flag = "--one-caller-inline-max-function-size=100";
    // Similar functions compress better when adjacent.
    let reorder_flag = "--reorder-functions-by-name";
    cmd!(
        shell,
        "node node_modules/binaryen/bin/wasm-opt -O2 {inline_flag} {reorder_flag} {wasm} -o {wasm}"
    )
    .run()?;
    add_node_loader(shell)?;
    // So that the types check in a project with any `lib`, a Node one included.
    let libs = ["dom", "esnext.disposable"].map(|lib| format!("/// <reference lib=\"{lib}\" />\n"));
    shell.write_file(
        TYPES_FILE,
        libs.concat() + &format_train_options(shell)? + &shell.read_file(TYPES_FILE)?,
    )?;
    shell.copy_file("LICENSE", "pkg")?;
    Ok(shell.write_file(HASH_FILE, hash_sources(shell)?)?)
}

/// Declares the options of the library's `train`: a preset, and each parameter of the schema.
fn format_train_options(shell: &Shell) -> Result<String> {
    let schema: serde_json::Value = serde_json::from_str(&shell.read_file(SETTINGS_SCHEMA)?)?;
    let mut declaration = String::from("export interface TrainOptions {\n  preset: string;\n");
    for (key, parameter) in schema["$defs"].as_object().context("the schema has no $defs")? {
        let help = parameter["description"].as_str().unwrap_or_default();
        declaration += &format!("  /** {help} */\n  {key}?: SettingValue;\n");
    }
    Ok(declaration + "}\n")
}

/// Node's `fetch` rejects `file:` URLs, so there `init()` must read the wasm from disk.
fn add_node_loader(shell: &Shell) -> Result<()> {
    const FETCH: &str = "module_or_path = fetch(module_or_path);";
    const READ_OR_FETCH: &str = "const fs = String(module_or_path).startsWith('file:') && globalThis.process?.getBuiltinModule?.('node:fs');
        module_or_path = fs ? fs.promises.readFile(new URL(module_or_path)) : fetch(module_or_path);";
    let script = shell.read_file(SCRIPT_FILE)?;
    ensure!(
        script.matches(FETCH).count() == 1,
        "{SCRIPT_FILE} must contain `{FETCH}` exactly once"
    );
    Ok(shell.write_file(SCRIPT_FILE, script.replace(FETCH, READ_OR_FETCH))?)
}

pub fn check_is_current(shell: &Shell) -> Result<()> {
    let is_current = shell.read_file(HASH_FILE)?.trim() == hash_sources(shell)?.trim();
    ensure!(is_current, "pkg/ is older than its sources; run `cargo xtask wasm`");
    Ok(())
}

/// Returns rustc flags that strip the build machine's directories from the wasm's panic messages.
fn list_path_remaps(shell: &Shell) -> Result<Vec<String>> {
    let mut directories = shell.read_dir(home::cargo_home()?.join("registry/src"))?;
    directories.push(cmd!(shell, "rustc --print sysroot").quiet().read()?.into());
    Ok(directories
        .iter()
        .map(|directory| format!("--remap-path-prefix={}=", directory.display()))
        .collect())
}

/// The wasm's bytes vary with the toolchain, so staleness is detected by hashing its sources.
fn hash_sources(shell: &Shell) -> Result<String> {
    let root = shell.current_dir();
    let is_source = |entry: &DirEntry| {
        let stem = entry.path().file_stem().unwrap_or_default().to_string_lossy();
        entry.depth() == 0 || !(stem.starts_with('.') || NATIVE_ONLY.contains(&&*stem))
    };
    let mut hash = Sha256::new();
    for source in SOURCES {
        for entry in
            WalkDir::new(root.join(source)).sort_by_file_name().into_iter().filter_entry(is_source)
        {
            let path = entry?.into_path();
            if path.is_file() {
                hash.update(shell.read_file(path)?.replace("\r\n", "\n"));
            }
        }
    }
    Ok(hex::encode(hash.finalize()) + "\n")
}
