//! Resolves `paclab eval`'s arguments to policies.

use crate::embedded;
use crate::files::{decode_text, read_bytes};
use anyhow::Context;
use paclab_core::environments::Baseline;
use paclab_core::training::Preset;
use paclab_core::{
    AnyPolicy, Cause, EnvironmentConfig, EnvironmentId, Error, Result, find_preset, list_presets,
};
use paclab_lab::formats::archive::MAX_ARCHIVE_BYTES;
use paclab_lab::formats::controller_file::ControllerFile;
use paclab_lab::formats::json::MAX_FILE_BYTES;
use paclab_lab::formats::submissions::{
    SubmissionCollector, SubmittedFile, check_readable, is_skipped,
};
use paclab_lab::leaderboard::GalleryIndex;
use paclab_lab::pretrained;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

#[derive(Debug, thiserror::Error)]
enum PolicyError {
    #[error("no such file")]
    NoSuchFile,
    #[error("no such file, and {0}")]
    NoSuchFileOrBaseline(#[source] Error),
    #[error("the path is not a regular file")]
    NotRegularFile,
    #[error(transparent)]
    Walk(walkdir::Error),
    #[error("preset {0} is not in the embedded gallery")]
    NotInGallery(&'static str),
}

impl Cause for PolicyError {}

pub struct ResolvedPolicy {
    /// The argument, or the path of a file inside that directory or archive.
    pub source: String,
    /// The label of its leaderboard row.
    pub label: String,
    /// The policy's name, the environment config it was trained in, and the policy.
    pub loaded: Result<(String, EnvironmentConfig, AnyPolicy)>,
}

fn convert_file(file: ControllerFile) -> (String, EnvironmentConfig, AnyPolicy) {
    (file.name, file.environment, AnyPolicy::Controller(file.controller))
}

/// Returns the policies in the order of `arguments`, without duplicate paths.
pub fn resolve_policies(
    arguments: &[String],
    environment_id: Option<EnvironmentId>,
) -> anyhow::Result<Vec<ResolvedPolicy>> {
    let (roots, built_ins): (Vec<_>, Vec<_>) =
        arguments.iter().enumerate().partition(|(_, argument)| is_path(argument));
    let mut collector = SubmissionCollector::default();
    roots.iter().try_for_each(|(_, argument)| add_root(&mut collector, argument))?;

    // Pairs of argument index and policy.
    let mut policies = Vec::new();
    for (index, argument) in built_ins {
        let (source, label) = (argument.clone(), argument.clone());
        policies.push((
            index,
            ResolvedPolicy { source, label, loaded: find_built_in(argument, environment_id) },
        ));
    }
    let mut seen_paths = BTreeSet::new();
    for SubmittedFile { root_index, full_path: source, path: label, controller } in
        collector.finish()
    {
        let path = PathBuf::from(&source);
        if seen_paths.insert(path.canonicalize().unwrap_or(path)) {
            let loaded = controller.map(convert_file);
            policies.push((roots[root_index].0, ResolvedPolicy { source, label, loaded }));
        }
    }
    anyhow::ensure!(!policies.is_empty(), "{}: no controller file was found", arguments.join(", "));
    policies.sort_by_key(|&(index, _)| index);
    Ok(policies.into_iter().map(|(_, policy)| policy).collect())
}

/// A built-in name takes precedence over a file of that name.
fn is_path(argument: &str) -> bool {
    find_baseline(argument, None).is_err()
        && pretrained::parse_preset_name(argument).is_none()
        && Path::new(argument).exists()
}

/// A symlink inside a student's directory is not followed, since it could point to any of the
/// teacher's files.
fn add_root(collector: &mut SubmissionCollector, argument: &str) -> anyhow::Result<()> {
    let root = Path::new(argument);
    if !root.is_dir() {
        return Ok(add_file(collector, vec![argument.into()], read_submission(root))?);
    }
    let should_visit = |entry: &DirEntry| {
        let is_nested_symlink = entry.depth() > 1 && entry.path_is_symlink();
        entry.depth() == 0
            || !(is_nested_symlink || is_skipped(&entry.file_name().to_string_lossy()))
    };
    for entry in WalkDir::new(root)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(should_visit)
    {
        let path =
            entry.as_ref().map_or_else(|error| error.path().unwrap_or(root), |entry| entry.path());
        let names = path.strip_prefix(root)?.iter().map(|name| name.to_string_lossy().into());
        let components =
            [argument.trim_end_matches(['/', '\\']).into()].into_iter().chain(names).collect();
        match &entry {
            Err(error) if error.depth() == 0 => {
                Err(entry.unwrap_err()).context(format!("cannot read {argument}"))?
            }
            Err(_) => {
                add_file(collector, components, Err(PolicyError::Walk(entry.unwrap_err()).into()))?
            }
            Ok(_) if path.is_dir() => collector.add_directory(components)?,
            Ok(_) if path.is_file() => add_file(collector, components, read_submission(path))?,
            Ok(_) => add_file(collector, components, Err(PolicyError::NotRegularFile.into()))?,
        }
    }
    Ok(())
}

fn add_file(
    collector: &mut SubmissionCollector,
    path: Vec<String>,
    bytes: Result<Vec<u8>>,
) -> Result<()> {
    collector.add_file(path, bytes)?;
    while let Some(text) = collector.peek_undecoded().map(decode_text) {
        collector.set_text(&text);
    }
    Ok(())
}

fn read_submission(path: &Path) -> Result<Vec<u8>> {
    let metadata = path.metadata()?;
    check_readable(&path.to_string_lossy(), metadata.len())?;
    // A pipe has no size to check beforehand.
    let max_bytes = if metadata.is_file() { MAX_ARCHIVE_BYTES } else { MAX_FILE_BYTES as u64 };
    Ok(read_bytes(path, max_bytes)?)
}

fn find_built_in(
    argument: &str,
    environment_id: Option<EnvironmentId>,
) -> Result<(String, EnvironmentConfig, AnyPolicy)> {
    if let Some(preset) = pretrained::parse_preset_name(argument) {
        return read_pretrained(find_preset(preset)?).map(convert_file);
    }
    let (id, baseline) =
        find_baseline(argument, environment_id).map_err(|source| {
            match argument.contains(['.', '/', '\\']) {
                true => PolicyError::NoSuchFile,
                false => PolicyError::NoSuchFileOrBaseline(source),
            }
        })?;
    let config = EnvironmentConfig::new(id, &[])?;
    Ok((baseline.name.to_owned(), config, AnyPolicy::Baseline(baseline)))
}

/// Returns the baseline of the `requested` game if that has it, and otherwise of the first that does.
fn find_baseline(
    name: &str,
    requested: Option<EnvironmentId>,
) -> Result<(EnvironmentId, Baseline)> {
    let find_in = |id: EnvironmentId| Ok((id, id.find_baseline(name)?));
    let mut results = requested.iter().chain(EnvironmentId::ALL).map(|&id| find_in(id));
    results.find(Result::is_ok).unwrap_or_else(|| find_in(EnvironmentId::default()))
}

fn read_pretrained(preset: &Preset) -> Result<ControllerFile> {
    let bytes = embedded::get_file(&pretrained::format_path(preset));
    ControllerFile::read(&String::from_utf8_lossy(
        bytes.ok_or(PolicyError::NotInGallery(preset.name))?,
    ))
}

pub fn index_gallery() -> GalleryIndex {
    let mut gallery = GalleryIndex::default();
    for preset in list_presets() {
        read_pretrained(preset)
            .iter()
            .for_each(|file| gallery.insert(preset.name, &file.controller));
    }
    gallery
}
