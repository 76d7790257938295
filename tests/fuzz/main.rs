//! The fuzzer's properties, on seeded mutations of every fixture and on its saved findings.

mod properties;

use paclab_core::math::{Purpose, Rng, Seed};
use rand::RngExt;
use std::path::Path;

fn read_directory(directory: &str) -> Vec<(String, Vec<u8>)> {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR")).join(directory).read_dir().unwrap();
    let mut files: Vec<_> = entries
        .map(|entry| entry.unwrap())
        .map(|entry| {
            (entry.file_name().into_string().unwrap(), std::fs::read(entry.path()).unwrap())
        })
        .collect();
    files.sort();
    files
}

fn mutate_sample(sample: &[u8], rng: &mut Rng) -> Vec<u8> {
    const SPECIAL_BYTES: &[u8] = b"0129-e.,\"[}&=#%_ \r\n\0\xff";
    let mut sample_index = || rng.random_range(0..sample.len() as u32) as usize;
    let (target_index, source_index, kind) = (sample_index(), sample_index(), sample_index());
    let patch = match kind % 4 {
        0 => &[],
        1 => &sample[source_index..sample.len().min(source_index + 9)],
        _ => &SPECIAL_BYTES[source_index % SPECIAL_BYTES.len()..][..1],
    };
    [&sample[..target_index], patch, &sample[target_index + 1..]].concat()
}

#[test]
fn mutated_input_is_rejected_or_round_trips() {
    let (samples, mut rng) =
        (read_directory("tests/fixtures"), Seed::new(0, Purpose::Evaluation).create_rng());
    for (parser, property) in properties::ALL {
        let valid_samples: Vec<_> = samples.iter().filter(|(_, sample)| property(sample)).collect();
        let attempt_count = if parser == "progress" { 150 } else { 1_000 };
        let inputs = valid_samples
            .iter()
            .cycle()
            .take(attempt_count)
            .map(|(_, sample)| mutate_sample(sample, &mut rng));
        let accepted_count = inputs.filter(|input| property(input)).count();
        assert!(
            (attempt_count / 50..attempt_count).contains(&accepted_count),
            "{parser}: {accepted_count}"
        );
    }
}

/// Each file name starts with the name of its parser.
#[test]
fn fuzzer_findings_do_not_regress() {
    for (name, input) in read_directory("tests/fuzz/findings") {
        let (_, property) = properties::ALL.iter().find(|(p, _)| name.starts_with(p)).unwrap();
        assert!(property(&input), "{name} is rejected before it reaches the code under test");
    }
}
