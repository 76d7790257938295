//! Groups a class's files by student, and selects each student's rows.

use super::file_names::{parse_student_id, strip_extension};
use super::{Contents, Entry, Relevance, SubmissionError, SubmittedFile};
use crate::formats::controller_file::ControllerFile;
use paclab_core::Result;
use paclab_core::formatting::truncate_text;
use paclab_core::math::sort_by_score;
use std::collections::{BTreeMap, BTreeSet};

/// One student's entries, each with its root's index.
#[derive(Debug, Default)]
struct Student {
    /// Index of the path component that names the student.
    depth: usize,
    entries: Vec<(usize, Entry)>,
}

pub(super) fn select_rows(roots: Vec<Vec<Entry>>) -> Vec<SubmittedFile> {
    let is_only_root = roots.len() == 1;
    let (mut students, mut prefix_length) = (BTreeMap::<_, Student>::new(), 0);
    for (root_index, entries) in roots.into_iter().enumerate() {
        let (class_depth, is_class) = find_class_depth(&entries);
        prefix_length = if is_only_root && is_class { class_depth } else { 0 };
        // Among several roots, one that is not clearly a class is one student's.
        let class_depth = if is_only_root || is_class { class_depth } else { 0 };
        for entry in entries {
            let Some((depth, key)) = identify_student(&entry, class_depth) else { continue };
            let student = students.entry(key).or_default();
            student.depth = depth;
            student.entries.push((root_index, entry));
        }
    }
    let rows = students.into_values().flat_map(Student::select_rows);
    let rows: Vec<_> = rows
        .map(|(root_index, path, controller)| {
            let (full_path, path) =
                (path.join("/"), path[prefix_length.min(path.len() - 1)..].join("/"));
            SubmittedFile { root_index, full_path, path, controller }
        })
        .collect();
    let negated_indices: Vec<_> = rows.iter().map(|row| -(row.root_index as f64)).collect();
    sort_by_score(rows, &negated_indices).collect()
}

/// Descends through directories that only wrap another. Returns the depth at which the entries
/// branch, and whether the branches are clearly several students.
fn find_class_depth(entries: &[Entry]) -> (usize, bool) {
    for depth in 0.. {
        let collect_names = |is_counted: &dyn Fn(&Entry) -> bool| -> BTreeSet<_> {
            entries
                .iter()
                .filter(|entry| is_counted(entry))
                .filter_map(|entry| entry.path.get(depth))
                .collect()
        };
        let is_by_product =
            |entry: &Entry| matches!(entry.contents, Contents::Unreadable(Relevance::ByProduct, _));
        let names = collect_names(&|entry| entry.path.len() > depth + 1 || !is_by_product(entry));
        let has_student_ids = names.iter().any(|name| parse_student_id(name).is_some());
        if names.is_empty() {
            return (depth.saturating_sub(1), false);
        } else if names.len() > 1 || has_student_ids {
            let with_controllers =
                collect_names(&|entry| matches!(entry.contents, Contents::Controller(_)));
            return (depth, depth > 0 && (has_student_ids || with_controllers.len() > 1));
        }
    }
    unreachable!("paths are finite")
}

/// Returns the depth of the component that names the `entry`'s student, and a key for the student.
/// The class's own directories and by-products have none.
fn identify_student(entry: &Entry, class_depth: usize) -> Option<(usize, String)> {
    let Entry { path, contents } = entry;
    let course_site_id =
        path.iter().enumerate().find_map(|(depth, name)| Some((depth, parse_student_id(name)?)));
    let (depth, student) = match (course_site_id, contents, path.get(class_depth..)?) {
        (Some(id), ..) => id,
        (_, _, []) | (_, Contents::Unreadable(Relevance::ByProduct, _), [_]) => return None,
        // `ann.json` and `ann.pdf` are one student's.
        (_, Contents::Controller(_) | Contents::Unreadable(..), [name]) => {
            (class_depth, strip_extension(name).into())
        }
        (_, _, [name, ..]) => (class_depth, name.clone()),
    };
    Some((depth, [&path[..depth], &[student]].concat().join("/")))
}

/// The root's index, the path, and the controller or why there is none.
type Row = (usize, Vec<String>, Result<ControllerFile>);

impl Student {
    /// Every controller, broken ones included; failing those, one row that says what was found.
    fn select_rows(mut self) -> Vec<Row> {
        let (mut rows, mut others) = (BTreeMap::new(), Vec::new());
        let (first_root_index, first) = &self.entries[0];
        let (first_root_index, directory) =
            (*first_root_index, first.path[..=self.depth.min(first.path.len() - 1)].to_vec());
        for (root_index, Entry { path, contents }) in self.entries.drain(..) {
            let controller = match contents {
                Contents::Directory => continue,
                Contents::Controller(file) => Ok(*file),
                Contents::Unreadable(Relevance::BrokenController, error) => Err(error),
                Contents::Unreadable(relevance, error) => {
                    others.push((relevance, (root_index, path, Err(error))));
                    continue;
                }
            };
            rows.insert((path.join("/"), root_index), (root_index, path, controller));
        }
        if !rows.is_empty() {
            return rows.into_values().collect();
        }
        let names: BTreeSet<_> =
            others.iter().filter_map(|(_, row)| row.1.last().cloned()).collect();
        let most_relevant = others
            .into_iter()
            .min_by_key(|(relevance, row)| (std::cmp::Reverse(*relevance), row.1.clone()));
        match most_relevant {
            Some((relevance, row))
                if relevance >= Relevance::JsonOrZip || row.1.len() <= directory.len() =>
            {
                vec![row]
            }
            _ => {
                let found = if names.is_empty() {
                    "it is empty".into()
                } else {
                    format!("it has {}", truncate_text(&Vec::from_iter(names).join(", "), 200))
                };
                vec![(
                    first_root_index,
                    directory,
                    Err(SubmissionError::NoController(found).into()),
                )]
            }
        }
    }
}
