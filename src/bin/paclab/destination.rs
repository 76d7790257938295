//! Output files. Each is validated before any work starts, and replaced atomically, only by a file
//! of the same kind.

use crate::files::decode_text;
use anyhow::{Context, Result, bail};
use atomic_write_file::AtomicWriteFile;
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

/// Length of the prefix that identifies a file: it covers a JSON `format` field or a CSV header.
const SIGNATURE_BYTES: u64 = 1 << 10;

/// The content type of an output. An existing file is replaced only if it has the same type.
#[derive(Debug, Clone, PartialEq)]
pub enum OutputKind {
    /// Holds the value of the `format` field.
    Json(&'static str),
    /// Holds the header row, without the optional `seconds` column.
    Table(String),
    Svg,
    Verdicts,
    Shard,
}

impl OutputKind {
    pub const CONTROLLER: Self = Self::Json("paclab-controller");

    /// `table` is the CSV with any number of rows.
    pub fn from_table(table: &[u8]) -> Self {
        Self::Table(get_header_row(&String::from_utf8_lossy(table)).into())
    }

    fn matches_prefix(&self, prefix: &str) -> bool {
        match self {
            Self::Json(format) => {
                prefix.starts_with('{') && prefix.contains(&format!("\"{format}\""))
            }
            Self::Table(header) => get_header_row(prefix) == header,
            Self::Svg => prefix.starts_with("<svg"),
            Self::Verdicts => prefix.starts_with('[') && prefix.contains("\"figure\""),
            Self::Shard => prefix.starts_with("paclab-shard "),
        }
    }

    fn format_description(&self) -> String {
        match self {
            Self::Json(format) => format.replace("paclab-", "a PacLab "),
            Self::Table(_) => "a table with this output's columns".into(),
            Self::Svg => "an SVG figure".into(),
            Self::Verdicts => "a list of verdicts".into(),
            Self::Shard => "a PacLab shard".into(),
        }
    }

    /// Whether `path` is an empty file or one of this kind.
    pub fn matches_file(&self, path: &Path) -> std::io::Result<bool> {
        let mut bytes = Vec::new();
        File::open(path)?.take(SIGNATURE_BYTES).read_to_end(&mut bytes)?;
        Ok(bytes.is_empty() || self.matches_prefix(decode_text(&bytes).trim_start()))
    }
}

fn get_header_row(table: &str) -> &str {
    let header = table.trim_start_matches('\u{feff}').lines().next().unwrap_or_default();
    header.trim_end_matches(",seconds")
}

/// The files that a command reads.
#[derive(Debug, Default)]
pub struct InputPaths(pub Vec<PathBuf>);

impl InputPaths {
    pub fn check_excludes(&self, path: &Path) -> Result<()> {
        // Opening a pipe to compare it would block.
        let mut files = self.0.iter().filter(|input| input.is_file() && path.is_file());
        if files.any(|input| same_file::is_same_file(input, path).unwrap_or(false)) {
            bail!(
                "the file is an input of this command, and would be overwritten; choose another path"
            );
        }
        Ok(())
    }
}

#[derive(PartialEq)]
pub struct Destination(PathBuf);

impl Destination {
    pub fn from_checked_path(path: &Path, kind: &OutputKind, inputs: &InputPaths) -> Result<Self> {
        let check_path = || {
            if path.is_dir() {
                bail!("the path is a directory");
            }
            // Writing to a symlink's target preserves the symlink.
            let destination = Self(path.canonicalize().or_else(|_| std::path::absolute(path))?);
            if destination.is_device() {
                return Ok(destination);
            }
            inputs.check_excludes(path)?;
            if path.exists() && !kind.matches_file(path)? {
                bail!(
                    "the file exists and is not {}; choose another path, or delete it",
                    kind.format_description()
                );
            }
            AtomicWriteFile::open(&destination.0)?.discard()?;
            Ok(destination)
        };
        check_path().with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Returns a sibling path with `extension`. The caller validates its contents.
    pub fn with_extension(&self, extension: &str) -> Self {
        Self(self.0.with_extension(extension))
    }

    /// Appends `suffix` to the file name. Returns `None` for a device.
    pub fn with_suffix(&self, suffix: &str) -> Option<Self> {
        let mut path = self.0.clone();
        path.as_mut_os_string().push(suffix);
        (!self.is_device()).then_some(Self(path))
    }

    /// Whether this is a special file such as `/dev/null`, which is written in place.
    pub fn is_device(&self) -> bool {
        self.0.exists() && !self.0.is_file()
    }

    pub fn write_bytes(&self, bytes: &[u8]) -> Result<()> {
        let write_file = || {
            if self.is_device() {
                return std::fs::write(&self.0, bytes);
            }
            let mut file = AtomicWriteFile::open(&self.0)?;
            file.write_all(bytes)?;
            file.commit()
        };
        write_file().with_context(|| format!("cannot write {}", self.0.display()))
    }
}
