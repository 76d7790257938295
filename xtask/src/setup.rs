//! Installs missing development dependencies.

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

const CHROMIUM_CANDIDATES: [&str; 6] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

const FIREFOX_CANDIDATES: [&str; 4] = [
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    r"C:\Program Files\Mozilla Firefox\firefox.exe",
];

/// Pairs of an environment variable that the scripts read and the program path to set it to.
pub type ProgramPaths = Vec<(&'static str, PathBuf)>;

pub fn install_benchmark_dependencies(shell: &Shell) -> Result<ProgramPaths> {
    install_npm_packages(shell)?;
    Ok(vec![resolve_program(shell, "CHROMIUM", &CHROMIUM_CANDIDATES)?])
}

pub fn install_test_dependencies(shell: &Shell) -> Result<ProgramPaths> {
    let mut programs = install_benchmark_dependencies(shell)?;
    programs.push(resolve_program(shell, "FIREFOX", &FIREFOX_CANDIDATES)?);
    programs.push(resolve_program(shell, "PYTHON", &["python3", "python"])?);
    install_wasm_target(shell).map(|()| programs)
}

pub fn get_target_directory(shell: &Shell) -> PathBuf {
    shell.current_dir().join(shell.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

pub fn install_wasm_target(shell: &Shell) -> Result<()> {
    let library_directory =
        cmd!(shell, "rustc --print target-libdir --target {WASM_TARGET}").quiet().read()?;
    if !Path::new(&library_directory).exists() {
        cmd!(shell, "rustup target add {WASM_TARGET}").run()?;
    }
    Ok(())
}

/// Installed on demand: as a Cargo dependency, every test run would build it.
pub fn install_wasm_bindgen(shell: &Shell) -> Result<PathBuf> {
    let root = get_target_directory(shell).join("tools");
    // The CLI version must equal the version of the wasm-bindgen library.
    let package_id = cmd!(shell, "cargo pkgid wasm-bindgen").quiet().read()?;
    let (_, version) = package_id
        .rsplit_once('@')
        .with_context(|| format!("package ID {package_id} has no version"))?;
    let package = format!("wasm-bindgen-cli@{version}");
    cmd!(shell, "cargo install {package} --bin wasm-bindgen --locked --debug --root {root}")
        .run()?;
    Ok(root.join("bin/wasm-bindgen"))
}

pub fn find_npm() -> Result<PathBuf> {
    which::which("npm").context("npm is missing; install Node.js 26 or later")
}

pub fn install_npm_packages(shell: &Shell) -> Result<()> {
    const INSTALLED_LOCKFILE: &str = "node_modules/.installed-lock.json";
    let lockfile = shell.read_file("package-lock.json")?;
    if shell.read_file(INSTALLED_LOCKFILE).ok().as_ref() != Some(&lockfile) {
        let npm = find_npm()?;
        cmd!(shell, "{npm} ci --no-audit --no-fund").run()?;
        shell.write_file(INSTALLED_LOCKFILE, lockfile)?;
    }
    Ok(())
}

/// Returns the path in the environment `variable`, or else finds or installs one of `names`.
fn resolve_program(
    shell: &Shell,
    variable: &'static str,
    names: &[&str],
) -> Result<(&'static str, PathBuf)> {
    Ok((
        variable,
        shell
            .var_os(variable)
            .map_or_else(|| find_or_install_program(shell, names), |path| Ok(path.into()))?,
    ))
}

/// Returns the first of `names` that is installed, or else installs the Debian package `names[0]`.
fn find_or_install_program(shell: &Shell, names: &[&str]) -> Result<PathBuf> {
    let find_installed = || names.iter().find_map(|name| which::which(name).ok());
    if let Some(path) = find_installed() {
        return Ok(path);
    }
    let package = names[0];
    let format_hint = || format!("{package} is missing; install it, and run this again");
    let apt = which::which("apt-get").with_context(format_hint)?;
    let root_prefix = if cmd!(shell, "id -u").quiet().read()? == "0" { "env" } else { "sudo" };
    cmd!(shell, "{root_prefix} {apt} update").run()?;
    cmd!(shell, "{root_prefix} DEBIAN_FRONTEND=noninteractive {apt} install -y {package}").run()?;
    find_installed().with_context(format_hint)
}
