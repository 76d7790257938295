//! A policy on a board: one move at a time, with the value of each candidate.

use paclab_core::environments::ControllerConfig;
use paclab_core::environments::ms_pacman::features::{
    FeatureEvaluator, FeatureSet, FeatureVector, Lookahead,
};
use paclab_core::environments::ms_pacman::{Game, Heuristic, SharedGame};
use paclab_core::environments::one_ghost::{OneGhostGame, sample_random_action};
use paclab_core::episode::create_policy_rng;
use paclab_core::math::{Rng, Seed};
use paclab_core::maze::Direction;
use paclab_core::{AnyPolicy, Controller};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Candidate {
    pub direction: Direction,
    pub reading: FeatureVector,
    /// The number by which the policy ranks it.
    pub preference: f32,
}

/// A game, and the policy's own generator.
#[derive(Debug, Clone)]
pub struct RolloutState<G> {
    pub game: G,
    policy_rng: Rng,
}

impl<G> RolloutState<G> {
    pub fn new(game: G, seed: Seed) -> Self {
        Self { game, policy_rng: create_policy_rng(seed) }
    }
}

impl RolloutState<SharedGame> {
    pub fn select_action(&mut self, policy: &AnyPolicy) -> Direction {
        let game = self.game.to_borrowed();
        match policy {
            AnyPolicy::Baseline(baseline) => {
                Heuristic::from_baseline(*baseline).select_action(&game, &mut self.policy_rng)
            }
            AnyPolicy::Controller(controller) => controller.ms_pacman().select_action(&game),
        }
    }
}

impl RolloutState<OneGhostGame> {
    pub fn select_action(&mut self, policy: &AnyPolicy) -> Direction {
        match policy {
            AnyPolicy::Baseline(_) => sample_random_action(&mut self.policy_rng),
            AnyPolicy::Controller(controller) => controller.one_ghost().select_action(&self.game),
        }
    }
}

/// Returns the features to show for a controller: its own in Ms. Pac-Man, and otherwise the paper's.
pub fn get_features(config: &ControllerConfig) -> FeatureSet {
    config.ms_pacman().map_or(FeatureSet::PAPER, |config| config.features)
}

/// Whether `controller` has more features than one surface can show.
pub fn has_many_features(controller: &Controller) -> bool {
    get_features(&controller.config).count() > 2
}

/// Whether a Ms. Pac-Man `controller` is still repeating its last action.
pub fn is_repeating_action(controller: &Controller, game: &Game) -> bool {
    controller.ms_pacman().config.decision_interval.is_repeating(game)
}

/// Returns each legal move with every feature, and the policy's score for it.
pub fn evaluate_actions(policy: &AnyPolicy, game: &Game) -> Vec<Candidate> {
    let lookahead = match policy {
        AnyPolicy::Baseline(_) => Lookahead::default(),
        AnyPolicy::Controller(controller) => controller.ms_pacman().config.lookahead,
    };
    let evaluator = FeatureEvaluator::new(game, FeatureSet::ALL, lookahead);
    let evaluate = |(direction, node)| {
        let reading = evaluator.evaluate(game, direction);
        let preference = match policy {
            AnyPolicy::Baseline(baseline) => {
                Heuristic::from_baseline(*baseline).score_action(game, direction, node) as f32
            }
            AnyPolicy::Controller(controller) => controller.ms_pacman().predict(&reading),
        };
        Candidate { direction, reading, preference }
    };
    game.list_legal_moves().map(evaluate).collect()
}
