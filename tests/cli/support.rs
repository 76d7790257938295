//! Helpers for the tests in this directory.

pub use paclab_test_support::*;
use serde_json::Value;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

pub const PACLAB_BINARY: &str = env!("CARGO_BIN_EXE_paclab");

pub fn capture_output(command: &mut Command) -> (i32, String, String) {
    let (output, decode_utf8) =
        (command.output().unwrap(), |bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), decode_utf8(output.stdout), decode_utf8(output.stderr))
}

/// Runs the `paclab` binary in a temporary working directory.
pub struct CliFixture {
    pub directory: TempDir,
}

impl CliFixture {
    pub fn new() -> Self {
        Self { directory: TempDir::new().unwrap() }
    }

    /// Returns the exit status, stdout and stderr.
    pub fn run(&self, arguments: &str) -> (i32, String, String) {
        capture_output(&mut self.create_command(arguments))
    }

    /// Like `run`, but first executes the shell commands in `limits`.
    #[cfg(target_os = "linux")]
    pub fn run_with_limits(&self, limits: &str, arguments: &str) -> (i32, String, String) {
        let script = format!("{limits}; exec \"$0\" {arguments}");
        capture_output(
            Command::new("sh").args(["-c", &script, PACLAB_BINARY]).current_dir(&self.directory),
        )
    }

    pub fn create_command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PACLAB_BINARY);
        command.args(arguments.split(' ')).current_dir(&self.directory);
        command
    }

    pub fn get_path(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    pub fn run_json(&self, arguments: &str) -> Value {
        let (status, stdout, stderr) = self.run(&format!("{arguments} --json"));
        assert_eq!((status, &*stderr), (0, ""));
        serde_json::from_str(&stdout).unwrap()
    }

    pub fn read_file(&self, name: &str) -> String {
        std::fs::read_to_string(self.get_path(name)).unwrap()
    }

    /// Asserts a non-zero exit status, an empty stdout, and `expected` in stderr.
    #[track_caller]
    pub fn assert_fails(&self, arguments: &str, expected: &str) {
        let (status, stdout, stderr) = self.run(arguments);
        assert!(
            status > 0 && stdout.is_empty() && stderr.contains(expected),
            "{arguments}: {stderr}"
        );
    }

    /// Returns the file names in `directory`, sorted.
    pub fn list_file_names(&self, directory: &str) -> Vec<String> {
        let entries = self.get_path(directory).read_dir().unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn write_file(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.get_path(name).parent().unwrap()).unwrap();
        std::fs::write(self.get_path(name), contents).unwrap();
    }
}

pub fn run_leaderboard(cli: &CliFixture, arguments: &str) -> Vec<Value> {
    serde_json::from_str(&cli.run(&format!("eval {arguments} --leaderboard --games 20 --json")).1)
        .unwrap()
}
