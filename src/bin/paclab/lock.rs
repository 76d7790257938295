//! Prevents two commands from writing the same output.

use crate::destination::Destination;
use anyhow::{Context, Result, bail};
use std::ffi::OsString;
use std::fs::{File, TryLockError};
use std::path::PathBuf;

/// An advisory lock on the hidden file `.NAME.lock`. The OS releases it if the process is killed.
pub struct OutputLock(Option<(PathBuf, File)>);

impl OutputLock {
    pub fn acquire(output: &Destination) -> Result<Self> {
        Self::acquire_with(output, File::try_lock)
    }

    /// Blocks until the lock is free. For short updates of a file that several commands share.
    pub fn acquire_blocking(output: &Destination) -> Result<Self> {
        Self::acquire_with(output, |file| file.lock().map_err(TryLockError::Error))
    }

    fn acquire_with(
        output: &Destination,
        lock_file: fn(&File) -> Result<(), TryLockError>,
    ) -> Result<Self> {
        let Some(name) = output.path().file_name().filter(|_| !output.is_device()) else {
            return Ok(Self(None));
        };
        let path = output.path().with_file_name(OsString::from_iter([
            ".".as_ref(),
            name,
            ".lock".as_ref(),
        ]));
        let format_context = || format!("cannot write {}", output.path().display());
        loop {
            let file = File::options()
                .append(true)
                .create(true)
                .open(&path)
                .with_context(format_context)?;
            // Some clusters' file systems have no locks, and shards must still run there.
            if let Err(TryLockError::WouldBlock) = lock_file(&file) {
                bail!(
                    "{}: another paclab command is writing it; wait, or choose another path",
                    format_context()
                );
            }
            // The previous holder may have removed this file after it was opened.
            let handle = same_file::Handle::from_file(file.try_clone()?)?;
            if same_file::Handle::from_path(&path).is_ok_and(|current| current == handle) {
                return Ok(Self(Some((path, file))));
            }
        }
    }
}

impl Drop for OutputLock {
    fn drop(&mut self) {
        if let Some((path, _)) = &self.0 {
            // A stale lock file is harmless.
            let _ = std::fs::remove_file(path);
        }
    }
}
