//! TD learning on scripted episodes.

use super::TdConfig;
use super::update_rule::{GoalValue, Td};
use crate::episode::{
    Environment, EpisodeResult, FeatureExtractor, GreedyPolicy, OnlineLearner, Policy, StepEvents,
    Transition,
};
use crate::test_support::*;
use rand::RngExt;

/// Four states, one at each corner of a 2 x 2 table, so that each state's value is one weight.
const CORNERS: [[f32; 2]; 4] = [[-1., -1.], [1., -1.], [-1., 1.], [1., 1.]];

const TD: Td =
    Td { alpha: 0.5, gamma: 0.9, lambda: 0.0, epsilon: 0.0, goal_value: GoalValue::Zero };

/// An episode whose `steps` each list the available afterstates and whether the transition is
/// terminal.
struct ScriptedEpisode {
    steps: Vec<(&'static [usize], bool)>,
    step_index: usize,
}

impl Environment for ScriptedEpisode {
    type Action = usize;

    fn legal_actions(&self) -> impl Iterator<Item = usize> {
        self.steps[self.step_index].0.iter().copied()
    }

    fn step(&mut self, _: usize) -> Transition {
        self.step_index += 1;
        Transition {
            reward: 1.0,
            is_terminal: self.steps[self.step_index - 1].1,
            events: StepEvents::default(),
        }
    }

    fn is_over(&self) -> bool {
        self.step_index == self.steps.len() - 1
    }

    fn get_result(&self) -> EpisodeResult {
        unreachable!("the tests read the model")
    }

    fn get_action_name(&self, _: usize) -> &'static str {
        unreachable!("the tests use indices")
    }
}

/// Gives each action the corner with its index.
struct CornerExtractor;

impl FeatureExtractor<ScriptedEpisode> for CornerExtractor {
    type Observation = ();
    type Features = [f32; 2];

    fn observe(&self, _: &ScriptedEpisode) {}

    fn extract_features(&self, _: &ScriptedEpisode, (): &(), state: usize) -> [f32; 2] {
        CORNERS[state]
    }
}

fn train_on_steps(td: Td, steps: Vec<(&'static [usize], bool)>) -> Vec<f32> {
    let mut table = create_corner_table([10., 20., 30., 40.]);
    td.run_episode(
        &mut ScriptedEpisode { steps, step_index: 0 },
        &CornerExtractor,
        &mut table,
        &mut create_rng(),
    );
    table.weights().into_iter().map(|value| (value * 100.0).round() / 100.0).collect()
}

#[test]
fn bootstraps_from_next_selected_state_on_truncation() {
    let weights = train_on_steps(TD, vec![(&[0], false), (&[1], false), (&[2, 3], false)]);
    // 10 + 0.5 (1 + 0.9 x 20 - 10), then 20 + 0.5 (1 + 0.9 x 40 - 20).
    assert_eq!(weights, [14.5, 28.5, 30., 40.]);
}

#[test]
fn terminal_state_has_zero_value_and_episode_continues() {
    let weights = train_on_steps(TD, vec![(&[0], true), (&[1], true), (&[3], false)]);
    assert_eq!(weights, [5.5, 10.5, 30., 40.]);
}

#[test]
fn lambda_return_stops_at_terminal_state() {
    let steps = vec![(&[0][..], false), (&[1], true), (&[2], false), (&[3], false)];
    // 10 + 0.5 (1 + 0.9 (0.5 x 20 + 0.5 x 1) - 10), then 20 + 0.5 (1 - 20), and so on.
    assert_eq!(train_on_steps(Td { lambda: 0.5, ..TD }, steps), [10.22, 10.5, 33.5, 40.]);
}

#[test]
fn lambda_return_matches_eligibility_traces() {
    const STATES: [&[usize]; 4] = [&[0], &[1], &[2], &[3]];
    let mut rng = create_rng();
    let mut sample_step = |_| (STATES[rng.random_range(0..4)], rng.random_ratio(1, 200));
    let steps: Vec<_> = (0..3_000).map(&mut sample_step).collect();
    let (start, alpha) = ([1., 2., 3., 4.], 1e-5);
    for lambda in [0.3, 0.9, 1.0] {
        let (mut traces, mut deltas) = ([0.0; 4], [0.0; 4]);
        for [current, following] in steps.array_windows() {
            let ((state, is_terminal), next) = ((current.0[0], current.1), following.0[0]);
            let error = 1.0 + if is_terminal { 0.0 } else { TD.gamma * start[next] } - start[state];
            traces[state] += 1.0;
            for (trace, delta) in traces.iter_mut().zip(&mut deltas) {
                *delta += alpha * error * *trace;
                *trace *= if is_terminal { 0.0 } else { TD.gamma * lambda };
            }
        }
        let (mut table, mut episode) =
            (create_corner_table(start), ScriptedEpisode { steps: steps.clone(), step_index: 0 });
        Td { alpha, lambda, ..TD }.run_episode(
            &mut episode,
            &CornerExtractor,
            &mut table,
            &mut rng,
        );
        for ((after, before), delta) in table.weights().into_iter().zip(start).zip(deltas) {
            assert!(((after - before) / delta - 1.0).abs() < 0.03, "{lambda}: {after}, {delta}");
        }
    }
}

#[test]
fn epsilon_sets_fraction_of_random_actions() {
    // Each terminal step moves the selected state's value towards 1, so the value encodes the
    // selection count.
    let count_suboptimal_actions = |epsilon| {
        let td = Td { alpha: 5e-5, epsilon, ..TD };
        let value = train_on_steps(td, vec![(&[2, 3], true); 4_001])[2];
        libm::logf((value - 1.0) / 29.0) / -td.alpha
    };
    let [greedy_count, mixed_count, random_count] = [0.0, 0.2, 1.0].map(count_suboptimal_actions);
    assert!(
        greedy_count == 0.0
            && (340.0..460.0).contains(&mixed_count)
            && (1_900.0..2_100.0).contains(&random_count)
    );
}

#[test]
fn ties_select_first_action() {
    let episode = ScriptedEpisode { steps: vec![(&[2, 0, 1], false)], step_index: 0 };
    let select_action = |values| {
        GreedyPolicy { extractor: CornerExtractor, model: &create_corner_table(values) }
            .select_action(&episode)
    };
    assert_eq!(select_action([0.; 4]), 2);
    assert_eq!(select_action([0., 1., 0., 0.]), 1);
}

#[test]
fn learning_rate_follows_decay_schedule() {
    let get_learning_rates = |query| {
        [0, 50, 100].map(|episode_count| {
            parse_algorithm::<TdConfig>(query).create_update_rule(episode_count).alpha
        })
    };
    assert_eq!(get_learning_rates("preset=td-mlp&alpha=0.6&alpha_halved=50"), [0.6, 0.3, 0.2]);
    assert_eq!(get_learning_rates("preset=td-mlp&alpha=0.6"), [0.6; 3]);
}
