//! Collection of submitted files.

use crate::formats::controller_file::ControllerFile;
use crate::formats::submissions::SubmissionCollector;
use crate::test_support::*;
use rand::RngExt;
use std::collections::BTreeSet;

fn train_controller(seed: u32) -> ControllerFile {
    ControllerFile::from_run(&train_to_completion(&format!("preset=td-mlp&games=20&seed={seed}")))
}

#[test]
fn every_controller_in_random_tree_has_exactly_one_row() {
    const NAMES: [&str; 7] = [
        "a",
        "b.json",
        "b.txt",
        "README.md",
        "x_101_202_c.csv",
        "Y_3_assignsubmission_file",
        "d.zip",
    ];
    let (controller, mut rng) = (train_controller(1).write(), create_rng());
    for _ in 0..300 {
        let (mut collector, mut paths, mut expected) =
            (SubmissionCollector::default(), BTreeSet::new(), Vec::new());
        collector.add_directory(vec!["class".into()]).unwrap();
        for _ in 0..rng.random_range(0..6) {
            let names =
                (0..rng.random_range(1..5)).map(|_| NAMES[rng.random_range(0..NAMES.len())]);
            let path: Vec<String> = ["class"].into_iter().chain(names).map(String::from).collect();
            if paths.insert(path.clone()) {
                let is_controller: bool = rng.random();
                expected.extend(is_controller.then(|| path.join("/")));
                collector.add_file(path, Ok(Vec::new())).unwrap();
                collector.set_text(if is_controller { &controller } else { "?" });
            }
        }
        let rows = collector.finish().into_iter().filter(|row| row.controller.is_ok());
        let mut actual: Vec<_> = rows.map(|row| row.full_path).collect();
        actual.sort();
        expected.sort();
        assert_eq!(actual, expected);
    }
}
