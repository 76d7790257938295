//! Reads a zip archive in memory, within limits that its headers are checked against first.

use paclab_core::formatting::format_integer;
use paclab_core::{Cause, Result};
use std::io::{Cursor, Read};
use zip::ZipArchive;
use zip::result::ZipError;
use zip::unstable::read::ZipIterable;

/// For the archive itself, and for the sum of its entries once unpacked.
pub const MAX_ARCHIVE_BYTES: u64 = 256 << 20;
/// For an archive and those nested in it together.
pub(crate) const MAX_ARCHIVE_ENTRIES: usize = 50_000;
const MAX_PATH_BYTES: usize = 1_000;
const ADVICE: &str = "unpack it, and give its directory instead";

/// Why a zip archive cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    /// The archive itself is past [`MAX_ARCHIVE_BYTES`].
    #[error("the zip is over {} MB; {ADVICE}", MAX_ARCHIVE_BYTES >> 20)]
    TooLarge,
    /// Its entries are past [`MAX_ARCHIVE_BYTES`].
    #[error("the zip unpacks to over {} MB; {ADVICE}", MAX_ARCHIVE_BYTES >> 20)]
    TooLargeUnpacked,
    /// It is past `MAX_ARCHIVE_ENTRIES`.
    #[error("the zip has over {} entries; {ADVICE}", format_integer(MAX_ARCHIVE_ENTRIES as f64))]
    TooManyEntries,
    /// An entry's path is too long.
    #[error("the zip has a path of over {} bytes", format_integer(MAX_PATH_BYTES as f64))]
    PathTooLong,
    /// The size that an entry's header declares, and its contents exceed.
    #[error("cannot unpack the zip: an entry is over its stated {0} bytes")]
    SizeMismatch(u64),
    /// The limit on the depth of nested archives.
    #[error("zips are nested over {0} deep")]
    TooDeep(usize),
    /// The library's error.
    #[error("cannot unpack the zip: {0}")]
    Invalid(#[from] ZipError),
}

impl Cause for ArchiveError {}

/// What an archive and those nested in it may still unpack.
#[derive(Debug)]
pub struct UnpackBudget {
    entry_count: usize,
    byte_count: u64,
}

impl Default for UnpackBudget {
    fn default() -> Self {
        Self { entry_count: MAX_ARCHIVE_ENTRIES, byte_count: MAX_ARCHIVE_BYTES }
    }
}

/// The metadata of a file or a directory in an archive.
#[derive(Debug)]
pub struct ArchiveEntry {
    /// Relative to the archive. It is only a label, and is never written to.
    pub path: Vec<String>,
    /// Unpacked; `None` for a directory.
    pub byte_count: Option<u64>,
}

/// An open zip archive, whose entries are unpacked on demand by index.
#[derive(Debug)]
pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

/// Whether `bytes` begin with the signature of a zip archive, including an empty one.
pub fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Fails if `byte_count` is above [`MAX_ARCHIVE_BYTES`].
pub(crate) fn check_archive_size(byte_count: u64) -> Result<()> {
    if byte_count > MAX_ARCHIVE_BYTES {
        return Err(ArchiveError::TooLarge.into());
    }
    Ok(())
}

impl<'a> Archive<'a> {
    /// Returns the archive with its entries, which are charged to `budget`.
    pub fn open(bytes: &'a [u8], budget: &mut UnpackBudget) -> Result<(Self, Vec<ArchiveEntry>)> {
        // `ZipArchive` would index every entry before it gave their count.
        let directory = ZipIterable::try_new(Cursor::new(bytes), Default::default());
        if directory.map_err(ArchiveError::Invalid)?.len() > budget.entry_count {
            return Err(ArchiveError::TooManyEntries.into());
        }
        let archive = Self(ZipArchive::new(Cursor::new(bytes)).map_err(ArchiveError::Invalid)?);
        let entries = (0..archive.0.len()).map(|index| archive.get_entry(index));
        let entries = entries.collect::<Result<Vec<_>>>()?;
        let byte_count =
            entries.iter().filter_map(|entry| entry.byte_count).fold(0, u64::saturating_add);
        if byte_count > budget.byte_count {
            return Err(ArchiveError::TooLargeUnpacked.into());
        }
        budget.entry_count = budget.entry_count.saturating_sub(entries.len());
        budget.byte_count -= byte_count;
        Ok((archive, entries))
    }

    fn get_entry(&self, index: usize) -> Result<ArchiveEntry> {
        let metadata = self.0.metadata();
        let entry = metadata.entry(index).map_err(ArchiveError::Invalid)?;
        // macOS writes UTF-8 names without the flag that says so, and Windows may write
        // backslashes.
        let name = str::from_utf8(entry.name_raw()).map(Into::into).or_else(|_| entry.name());
        let name = name.map_err(ArchiveError::Invalid)?;
        if name.len() > MAX_PATH_BYTES {
            return Err(ArchiveError::PathTooLong.into());
        }
        let components = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
        let byte_count = (!name.ends_with(['/', '\\'])).then(|| entry.size());
        Ok(ArchiveEntry { path: components.map(String::from).collect(), byte_count })
    }

    /// Reads no more than the entry's header declares.
    pub fn read(&mut self, index: usize) -> Result<Vec<u8>> {
        let file = self.0.by_index(index).map_err(ArchiveError::Invalid)?;
        let declared_size = file.size();
        let mut bytes = Vec::new();
        file.take(declared_size + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| ArchiveError::Invalid(error.into()))?;
        if bytes.len() as u64 > declared_size {
            return Err(ArchiveError::SizeMismatch(declared_size).into());
        }
        Ok(bytes)
    }
}
