//! The browser's whole library as one file, for a backup or another browser.

use super::library::{Entry, StoredRun};
use crate::error::create_error;
use paclab_core::Result;
use paclab_lab::formats::header::Header;
use paclab_lab::msgpack::{from_msgpack, to_msgpack};
use serde::{Deserialize, Serialize};

const HEADER: Header = Header { kind: "library", version: 1 };
const MAX_LIBRARY_BYTES: u64 = 512 << 20;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LibraryFile {
    pub entries: Vec<ExportedEntry>,
    /// The games played by hand, a line for each.
    pub attempts: String,
    /// The maze editor's draft, or empty.
    pub draft: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ExportedEntry {
    pub entry: Entry,
    /// In milliseconds since 1970.
    pub saved: f64,
    pub runs: Vec<StoredRun>,
}

impl LibraryFile {
    pub fn has_signature(bytes: &[u8]) -> bool {
        bytes.starts_with(HEADER.format().as_bytes())
    }

    pub fn check_size(byte_count: u64) -> Result<()> {
        if byte_count > MAX_LIBRARY_BYTES {
            return Err(create_error(format!(
                "a library file may be up to {} MB",
                MAX_LIBRARY_BYTES >> 20
            )));
        }
        Ok(())
    }

    /// Fails if the file would be too large to import.
    pub fn write(&self) -> Result<Vec<u8>> {
        let bytes = HEADER.write_binary(&[], &to_msgpack(self));
        Self::check_size(bytes.len() as u64).map(|()| bytes)
    }

    pub fn read(bytes: &[u8]) -> Result<Self> {
        from_msgpack(HEADER.read_binary(bytes)?.1)
    }
}
