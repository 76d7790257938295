//! Reading users' files and directories.

use anyhow::{Context, Result, bail};
use paclab_core::Error;
use paclab_lab::formats::json::{MAX_FILE_BYTES, check_size};
use std::io::ErrorKind::{InvalidFilename, NotFound};
use std::io::Read;
use std::path::{Path, PathBuf};

/// Reads at most `max_bytes + 1` bytes, so that the caller can detect an oversized file.
pub fn read_bytes(path: &Path, max_bytes: u64) -> std::io::Result<Vec<u8>> {
    let file = std::fs::File::open(path)?;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(max_bytes) as usize + 1);
    file.take(max_bytes + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_text(path: &Path) -> std::io::Result<String> {
    let bytes = read_bytes(path, MAX_FILE_BYTES as u64)?;
    check_size(bytes.len() as f64).map_err(std::io::Error::other)?;
    Ok(decode_text(&bytes))
}

/// Decodes `bytes` in the encoding of their byte order mark, or as UTF-8 if there is none.
pub fn decode_text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Resolves `argument` as a built-in name, or else as the path of a file to `parse`.
pub fn resolve_name_or_file<T>(
    argument: &str,
    find_by_name: impl Fn(&str) -> Result<T, Error>,
    parse: impl Fn(&str) -> Result<T, Error>,
) -> Result<T> {
    find_by_name(argument).or_else(|name_error| match read_text(Path::new(argument)) {
        Ok(text) => Ok(parse(&text)?),
        Err(error) if !matches!(error.kind(), NotFound | InvalidFilename) => Err(error.into()),
        Err(_) if argument.contains(['.', '/', '\\']) => bail!("no such file"),
        Err(_) => bail!("no such file, and {name_error}"),
    })
}

/// Returns the sorted paths of the entries of `directory`, excluding hidden ones.
pub fn list_directory(directory: &Path) -> Result<Vec<PathBuf>> {
    let read_entries = || std::fs::read_dir(directory)?.map(|entry| Ok(entry?.path())).collect();
    let entries: std::io::Result<Vec<PathBuf>> = read_entries();
    let mut paths = entries.with_context(|| format!("cannot read {}", directory.display()))?;
    paths.retain(|path| !path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b"."));
    paths.sort();
    Ok(paths)
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|actual| actual.eq_ignore_ascii_case(extension))
}

pub fn create_directory(directory: &Path) -> Result<()> {
    std::fs::create_dir_all(directory)
        .with_context(|| format!("cannot write to {}", directory.display()))
}
