//! Coverage-guided fuzzing of every parser, seeded with the test fixtures.

use crate::setup;
use anyhow::{Result, bail, ensure};
use xshell::{Shell, cmd};

const PARSERS: [&str; 6] = ["controller", "experiment", "link", "maze", "games", "progress"];
const SECONDS_PER_PARSER: &str = "600";

/// Fuzzes `parsers`, or all parsers if it is empty.
pub fn fuzz_parsers(shell: &Shell, parsers: &[String]) -> Result<()> {
    let is_known = |name: &String| PARSERS.contains(&name.as_str());
    if let Some(name) = parsers.iter().find(|name| !is_known(name)) {
        bail!("unknown parser {name:?}; choose from {}", PARSERS.join(", "));
    }
    if which::which("cargo-fuzz").is_err() {
        cmd!(shell, "cargo install --locked cargo-fuzz").run()?;
    }
    let fuzz_directory = setup::get_target_directory(shell).join("fuzz");
    shell.set_var("CARGO_TARGET_DIR", &fuzz_directory);
    let artifact_directory = shell.create_dir(fuzz_directory.join("findings"))?;
    for parser in
        PARSERS.into_iter().filter(|name| parsers.is_empty() || parsers.contains(&name.to_string()))
    {
        let corpus = shell.create_dir(fuzz_directory.join("corpus").join(parser))?;
        // The code has nothing unsafe for a sanitizer to find, and so needs no nightly compiler.
        cmd!(shell, "cargo fuzz run --fuzz-dir tests/fuzz --sanitizer none parsers {corpus} tests/fixtures --")
            .args(["-fork=1", "-ignore_crashes=1", "-timeout=10", "-rss_limit_mb=1024"])
            .args(["-max_len=20000", "-dict=tests/fuzz/words.dict"])
            .arg(format!("-max_total_time={SECONDS_PER_PARSER}"))
            .arg(format!("-artifact_prefix={}/{parser}-", artifact_directory.display()))
            .envs([("PARSER", parser), ("RAYON_NUM_THREADS", "1")])
            .run()?;
    }
    let failure_count = shell.read_dir(&artifact_directory)?.len();
    ensure!(
        failure_count == 0,
        "{failure_count} inputs failed; they are in {}",
        artifact_directory.display()
    );
    Ok(())
}
