//! The pretrained controllers, compared with the output of `paclab gallery`.

use paclab_core::{AnyPolicy, EvaluationSet, Run, list_presets};
use paclab_lab::formats::controller_file::ControllerFile;
use paclab_lab::pretrained;
use paclab_test_support::*;

#[test]
fn every_preset_has_file_with_current_config() {
    for preset in list_presets() {
        let (file, config) = (load_pretrained(preset.name), pretrained::create_config(preset));
        assert!(file.name.starts_with(&format!("pretrained {},", preset.name)));
        assert_eq!(file.run_config, Some(config.truncate_at(config.episode_limit)));
    }
}

#[test]
fn fast_presets_retrain_to_same_weights() {
    for name in ["td-table", "td-champion", "rationality-improved", "car-mlp"] {
        let file = load_pretrained(name);
        let retrained = Run::new(file.run_config.clone().unwrap()).train_to_completion().unwrap();
        assert_eq!(ControllerFile::from_pretrained_run(&retrained), file);
    }
}

#[test]
fn champions_reach_minimum_evaluation_scores() {
    for (name, min_score) in [("champion", 40_000.0), ("td-champion", 11_000.0)] {
        let file = load_pretrained(name);
        let score = EvaluationSet::standard(file.environment)
            .evaluate(&AnyPolicy::Controller(file.controller));
        assert!(score.mean >= min_score, "{name}: {score}");
    }
}
