//! Complete training runs: scores, budgets and divergence.

use super::Run;
use crate::environments::ms_pacman::Heuristic;
use crate::environments::{AnyPolicy, EnvironmentConfig};
use crate::evaluation::EvaluationSet;
use crate::test_support::*;

/// Uses one seed per preset; `cargo xtask scores` uses several.
#[test]
fn paper_presets_reach_minimum_evaluation_scores() {
    for (preset, episode_count, min_score) in
        [("td-table", 1_000, 1_900.), ("td-mlp", 1_000, 2_300.), ("es-mlp", 15_000, 3_500.)]
    {
        let run = train_to_completion(&format!("preset={preset}&games={episode_count}"));
        let policy = AnyPolicy::Controller(run.controller().clone());
        let score = EvaluationSet::standard(EnvironmentConfig::default()).evaluate(&policy);
        assert!(score.mean >= min_score, "{preset}: {score}");
    }
}

#[test]
fn evolution_budget_rounds_down_to_whole_generations() {
    assert_eq!(
        summarize_run(&train_to_completion("preset=es-mlp&games=449")),
        summarize_run(&train_to_completion("preset=es-mlp&games=300"))
    );
}

#[test]
fn champion_reaches_15_000_within_300_episodes() {
    let policy = AnyPolicy::Controller(
        train_to_completion("preset=champion&games=300").controller().clone(),
    );
    let score = EvaluationSet::new(EnvironmentConfig::default(), 1, 100).evaluate(&policy);
    assert!(score.mean >= 15_000.0, "{score}");
}

#[test]
fn excessive_learning_rate_reports_divergence() {
    for query in ["preset=td-mlp&alpha=10&output=linear", "preset=td-table&alpha=100"] {
        let run = Run::new(parse_config(query)).train_to_completion();
        assert_error_contains(run.clone(), "diverged in game 1");
        assert_error_contains(run, "try a smaller alpha");
    }
}

#[test]
fn tuned_table_outperforms_greedy_on_every_maze() {
    for maze in 1..=4 {
        let run = train_to_completion(&format!("preset=td-table-tuned&maze=ms-pacman-{maze}"));
        let evaluation_set = EvaluationSet::standard(run.config().environment_config());
        let policies = [
            AnyPolicy::Controller(run.controller().clone()),
            AnyPolicy::Baseline(Heuristic::Greedy.baseline()),
        ];
        let [tuned, greedy] = policies.map(|policy| evaluation_set.evaluate(&policy));
        assert!(tuned.ci95[0] > greedy.ci95[1], "maze {maze}: {tuned} against {greedy}");
    }
}
