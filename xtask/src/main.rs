//! The project's development tasks, run as `cargo xtask <task>`.

mod format;
mod fuzz;
mod generate;
mod setup;
mod wasm;

use anyhow::{Result, bail};
use std::path::Path;
use xshell::{Shell, cmd};

const USAGE: &str = "usage: cargo xtask <task>
  test      install what is missing, then run every check and test
  format    format all Rust and JavaScript
  generate  remake the schemas, the gallery and pkg/, after a change to the registry
  wasm      rebuild pkg/ from the sources
  fuzz      feed each parser made-up input for ten minutes; name parsers to run only those
  installs  install the command from a git URL and from its archive, and try each
  bench     time the page, the library and the command line; name parts to run only those
  scores    train presets on several seeds, and score each on fresh games
  champions time both champions in the page, and score them after 5 s and at the end
  ablation  train the champion without each of its features";

fn main() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.split_first().map(|(task, rest)| (task.as_str(), rest)) {
        Some(("test", [])) => run_tests(&shell),
        Some(("format", [])) => format::format_all(&shell),
        Some(("generate", [])) => generate::generate_all(&shell),
        Some(("wasm", [])) => wasm::build_package(&shell),
        Some(("fuzz", parsers)) => fuzz::fuzz_parsers(&shell, parsers),
        Some(("installs", [])) => {
            prepare_scripts(&shell, "debug", &["build"], setup::install_benchmark_dependencies)?;
            Ok(cmd!(shell, "node --test tests/e2e/cargo-install.js").run()?)
        }
        Some((script @ ("bench" | "scores" | "champions" | "ablation"), rest)) => {
            prepare_scripts(
                &shell,
                "release",
                &["build", "--release"],
                setup::install_benchmark_dependencies,
            )?;
            let script = format!("bench/{}.js", if script == "bench" { "speed" } else { script });
            Ok(cmd!(shell, "node {script} {rest...}").run()?)
        }
        _ => bail!(USAGE),
    }
}

fn run_tests(shell: &Shell) -> Result<()> {
    prepare_scripts(shell, "debug", &["test", "--no-run"], setup::install_test_dependencies)?;
    let target = setup::WASM_TARGET;
    format::run_rustfmt(shell, &["--check"])?;
    cmd!(
        shell,
        "cargo clippy --locked --workspace --exclude paclab-web --all-targets -- -D warnings"
    )
    .run()?;
    cmd!(shell, "cargo clippy --locked -p paclab-web --target {target} -- -D warnings").run()?;
    cmd!(shell, "cargo doc --locked --no-deps -p paclab-core -p paclab-lab")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;
    let npm = setup::find_npm()?;
    cmd!(shell, "{npm} run check").run()?;
    cmd!(shell, "cargo test --locked").run()?;
    Ok(cmd!(shell, "{npm} test").run()?)
}

/// Checks that `pkg/` is up to date, runs `install_dependencies`, and builds the `paclab` binary
/// into `profile_directory` with `cargo_arguments`. Installation is I/O-bound, so it runs
/// concurrently with the build.
fn prepare_scripts(
    shell: &Shell,
    profile_directory: &str,
    cargo_arguments: &[&str],
    install_dependencies: fn(&Shell) -> Result<setup::ProgramPaths>,
) -> Result<()> {
    wasm::check_is_current(shell)?;
    let install_shell = shell.clone();
    let install_thread = std::thread::spawn(move || install_dependencies(&install_shell));
    let build_result = cmd!(shell, "cargo {cargo_arguments...} --locked").run();
    for (variable, program) in install_thread.join().expect("the install thread does not panic")? {
        shell.set_var(variable, program);
    }
    shell.set_var(
        "PACLAB",
        setup::get_target_directory(shell).join(profile_directory).join("paclab"),
    );
    Ok(build_result?)
}
