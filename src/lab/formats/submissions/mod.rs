//! Finds the controllers in a class's files, directories and zips, for the page and the command.

mod file_names;
mod grouping;

use super::archive::{Archive, ArchiveError, MAX_ARCHIVE_ENTRIES, UnpackBudget, is_archive};
use super::controller_file;
use super::controller_file::ControllerFile;
use super::document::Document;
use super::json::check_size;
use file_names::get_relevance;
pub use file_names::{check_readable, is_skipped};
use paclab_core::formatting::format_integer;
use paclab_core::{Cause, Error, Result};

/// A course site's zip may hold a zip from each student.
const MAX_ARCHIVE_DEPTH: usize = 2;

/// Why a file or a directory gives no controller.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SubmissionError {
    /// The file's extension.
    #[error("it is a .{0} file, not a PacLab controller")]
    OtherFileType(String),
    /// Describes what a student's directory has.
    #[error("no controller file was found: {0}")]
    NoController(String),
    /// A directory is past the limit on an archive's entries.
    #[error("has over {} files", format_integer(MAX_ARCHIVE_ENTRIES as f64))]
    TooManyFiles,
}

impl Cause for SubmissionError {}

/// One row of a leaderboard.
#[derive(Debug, Clone)]
pub struct SubmittedFile {
    /// Index of the file or directory that the user gave.
    pub root_index: usize,
    /// With `/` between components, from the root's name on.
    pub full_path: String,
    /// The same, relative to the class's directory or zip if that was the only root.
    pub path: String,
    /// Its contents, or why the student has no valid controller.
    pub controller: Result<ControllerFile>,
}

/// How likely an unreadable file is to be a student's attempt at a controller, least first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Relevance {
    ByProduct,
    Other,
    JsonOrZip,
    BrokenController,
}

#[derive(Debug)]
enum Contents {
    Directory,
    Controller(Box<ControllerFile>),
    Unreadable(Relevance, Error),
}

#[derive(Debug)]
struct Entry {
    /// Begins with the root's name.
    path: Vec<String>,
    contents: Contents,
}

/// Takes the roots one after another, each followed by what is inside it.
///
/// The caller decodes each file's text, between `peek_undecoded` and `set_text`: the browser has a
/// decoder, and a second one would add a fifth to the wasm.
#[derive(Debug, Default)]
pub struct SubmissionCollector {
    roots: Vec<Vec<Entry>>,
    /// Paths and contents, all in the last root.
    undecoded: Vec<(Vec<String>, Vec<u8>)>,
}

impl SubmissionCollector {
    /// Records a directory. A `path` of one component begins a new root.
    pub fn add_directory(&mut self, path: Vec<String>) -> Result<()> {
        self.begin_entry(&path)?;
        self.push_entry(path, Contents::Directory);
        Ok(())
    }

    /// `bytes` is an error if the file failed `check_readable`, or could not be read. The files
    /// that this leaves undecoded must be decoded before the next is added.
    pub fn add_file(&mut self, path: Vec<String>, bytes: Result<Vec<u8>>) -> Result<()> {
        self.begin_entry(&path)?;
        self.read_file(path, bytes, &mut UnpackBudget::default(), 0);
        Ok(())
    }

    /// Returns the bytes of the next file to decode; `None` once all are decoded.
    pub fn peek_undecoded(&self) -> Option<&[u8]> {
        self.undecoded.last().map(|(_, bytes)| &bytes[..])
    }

    /// `text` is that of the bytes from `peek_undecoded`.
    pub fn set_text(&mut self, text: &str) {
        if let Some((path, _)) = self.undecoded.pop() {
            let contents = parse_contents(text, get_relevance(&path));
            self.push_entry(path, contents);
        }
    }

    /// Returns a row for each controller, and one for each student who has none.
    pub fn finish(self) -> Vec<SubmittedFile> {
        grouping::select_rows(self.roots)
    }

    fn begin_entry(&mut self, path: &[String]) -> Result<()> {
        if path.len() == 1 || self.roots.is_empty() {
            self.roots.push(Vec::new());
        } else if self.roots.last().is_some_and(|entries| entries.len() > MAX_ARCHIVE_ENTRIES) {
            return Err(Error::from(SubmissionError::TooManyFiles).with_context(&path[0]));
        }
        Ok(())
    }

    fn push_entry(&mut self, path: Vec<String>, contents: Contents) {
        self.roots.last_mut().expect("an entry has been begun").push(Entry { path, contents });
    }

    fn read_file(
        &mut self,
        path: Vec<String>,
        bytes: Result<Vec<u8>>,
        budget: &mut UnpackBudget,
        depth: usize,
    ) {
        let contents = match bytes {
            Ok(bytes) if is_archive(&bytes) => {
                match self.read_archive(&path, &bytes, budget, depth) {
                    Ok(()) => Contents::Directory,
                    Err(error) => Contents::Unreadable(Relevance::JsonOrZip, error),
                }
            }
            bytes => match bytes.and_then(|bytes| check_size(bytes.len() as f64).map(|()| bytes)) {
                Ok(bytes) => return self.undecoded.push((path, bytes)),
                Err(error) => Contents::Unreadable(get_relevance(&path), error),
            },
        };
        self.push_entry(path, contents);
    }

    fn read_archive(
        &mut self,
        path: &[String],
        bytes: &[u8],
        budget: &mut UnpackBudget,
        depth: usize,
    ) -> Result<()> {
        if depth == MAX_ARCHIVE_DEPTH {
            return Err(ArchiveError::TooDeep(MAX_ARCHIVE_DEPTH).into());
        }
        let (mut archive, members) = Archive::open(bytes, budget)?;
        for (index, member) in members.into_iter().enumerate() {
            // A skipped file still shows that its student's directory exists.
            let skipped_from = member.path.iter().position(|name| is_skipped(name));
            let kept_path = &member.path[..skipped_from.unwrap_or(member.path.len())];
            let Some(name) = kept_path.last() else { continue };
            let path = [path, kept_path].concat();
            match member.byte_count.filter(|_| skipped_from.is_none()) {
                None => self.push_entry(path, Contents::Directory),
                Some(byte_count) => {
                    let bytes = check_readable(name, byte_count).and_then(|()| archive.read(index));
                    self.read_file(path, bytes, budget, depth + 1);
                }
            }
        }
        Ok(())
    }
}

fn parse_contents(text: &str, relevance: Relevance) -> Contents {
    let has_format = || text.contains(&format!("\"{}\"", controller_file::HEADER.format()));
    match Document::read(text).and_then(Document::into_controller) {
        Ok(file) => Contents::Controller(Box::new(file)),
        Err(error) if relevance == Relevance::JsonOrZip && has_format() => {
            Contents::Unreadable(Relevance::BrokenController, error)
        }
        Err(error) => Contents::Unreadable(relevance, error),
    }
}
