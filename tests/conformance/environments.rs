//! Every environment satisfies the interface that algorithms rely on.

use super::support::*;
use paclab_core::episode::{AnyExtractor, Environment, GreedyPolicy, run_policy};
use paclab_core::models::ModelInput;
use paclab_core::{
    AnyPolicy, EnvironmentConfig, EnvironmentId, EvaluationSet, RunConfig, list_presets,
};

#[test]
fn erased_episode_matches_monomorphised_rollout() {
    for preset in list_presets() {
        let run = train(create_short_config(preset, 150));
        let (runner, model) = (run.config().create_runner(), &run.controller().model);
        let seed = EvaluationSet::standard(runner.environment).get_seed(0);
        let state = runner.environment.reset(seed);
        let erased =
            run_policy(runner.erase(&state), GreedyPolicy { extractor: AnyExtractor, model });
        assert_eq!(erased, runner.run_greedy_episode(seed, model), "{}", preset.name);
    }
}

#[test]
fn episode_ends_and_always_has_declared_actions_and_inputs() {
    for &id in EnvironmentId::ALL {
        let preset =
            list_presets().find(|preset| preset.environment == id).expect("a preset for each game");
        let runner = RunConfig::from_preset(preset).create_runner();
        let state =
            runner.environment.reset(EvaluationSet::standard(runner.environment).get_seed(0));
        let mut environment = runner.erase(&state);
        while !environment.is_over() {
            let action_count = environment.legal_actions().count();
            assert!((1..=id.spec().action_count).contains(&action_count), "{id:?}");
            let action = environment.transitions.len() / 9 % action_count;
            let features = environment.extract_features(action);
            assert_eq!(features.as_slice().len(), runner.controller.input_count());
            assert!(
                features.as_slice().iter().all(|value| value.is_finite())
                    && environment.step(action).reward.is_finite()
            );
        }
        assert_eq!(environment.get_result().ticks as usize, environment.transitions.len());
    }
}

#[test]
fn baselines_are_deterministic_and_ordered_weakest_first() {
    for &id in EnvironmentId::ALL {
        assert_eq!(EnvironmentId::from_name(id.name()).unwrap(), id);
        let set = EvaluationSet::new(EnvironmentConfig::new(id, &[]).unwrap(), 1, 200);
        let evaluate_all = || {
            Vec::from_iter(
                id.spec()
                    .baselines
                    .iter()
                    .map(|&baseline| set.evaluate(&AnyPolicy::Baseline(baseline)).mean),
            )
        };
        assert!(evaluate_all().is_sorted() && evaluate_all() == evaluate_all(), "{id:?}");
    }
}
