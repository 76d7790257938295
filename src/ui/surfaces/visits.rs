//! Which parts of the feature plane a controller meets in play. Elsewhere its values are guesses.

use super::plane::{Glimpse, MOST_CELLS, Plane};
use crate::board::policy::{get_features, is_repeating_action};
use paclab_core::environments::mountain_car::{Car, THROTTLES};
use paclab_core::environments::ms_pacman;
use paclab_core::environments::ms_pacman::Game;
use paclab_core::environments::ms_pacman::features::{FeatureEvaluator, FeatureSet, FeatureVector};
use paclab_core::maze::Direction;
use paclab_core::{Controller, EnvironmentConfig, EvaluationSet};

#[derive(Debug, Clone, PartialEq)]
pub struct Visits {
    cells: Vec<bool>,
    /// The mean of the moves weighed, and their number.
    pub typical: FeatureVector,
    moves: f32,
}

impl Default for Visits {
    fn default() -> Self {
        let cells = vec![false; MOST_CELLS[0] * MOST_CELLS[1]];
        Self { cells, typical: FeatureVector::default(), moves: 0.0 }
    }
}

impl Visits {
    pub fn everywhere(typical: FeatureVector) -> Self {
        Self { cells: vec![true; MOST_CELLS[0] * MOST_CELLS[1]], typical, moves: 0.0 }
    }

    /// Adds every move that `controller` weighs in the first `ticks` of `games`.
    pub fn survey(
        &mut self,
        controller: &Controller,
        plane: &Plane,
        games: &EvaluationSet,
        ticks: u32,
    ) {
        let senses = &controller.config;
        let wanted =
            plane.pair.into_iter().flatten().fold(get_features(senses), |set, f| set.with(f));
        let mut seeds = (0..).map(|index| games.get_seed(index));
        let mut played = 0;
        while played < ticks
            && let Some(seed) = seeds.next()
        {
            played += match games.environment {
                EnvironmentConfig::MsPacman(ms_pacman::Config { maze, rules }) => {
                    let tables = maze.load_tables();
                    let mut game = Game::with_rules(&tables, rules, seed);
                    while !game.is_over() && played + game.tick < ticks {
                        let is_deciding = !is_repeating_action(controller, &game);
                        game.step(if is_deciding {
                            self.weigh(controller, plane, wanted, &game)
                        } else {
                            game.heading
                        });
                    }
                    game.tick
                }
                EnvironmentConfig::OneGhost(_) => unreachable!("the one-ghost game has no plane"),
                EnvironmentConfig::MountainCar(rules) => {
                    let mut car = Car::new(rules, seed);
                    while !car.is_over() {
                        THROTTLES
                            .into_iter()
                            .for_each(|t| self.note(plane, Glimpse::Hill(car.extract_features(t))));
                        car.step(controller.mountain_car().select_action(&car));
                    }
                    car.step_count.max(1)
                }
            };
        }
    }

    /// Notes each move, and returns the best, which spares the controller reading them all again.
    fn weigh(
        &mut self,
        controller: &Controller,
        plane: &Plane,
        wanted: FeatureSet,
        game: &Game,
    ) -> Direction {
        let reader = FeatureEvaluator::new(game, wanted, controller.ms_pacman().config.lookahead);
        let mut best = (game.heading, f32::NEG_INFINITY);
        for direction in game.maze.exits(game.pacman) {
            let reading = reader.evaluate(game, direction);
            self.moves += 1.0;
            for feature in get_features(&controller.config) {
                self.typical[feature] += (reading[feature] - self.typical[feature]) / self.moves;
            }
            self.note(plane, Glimpse::Maze(reading));
            let preference = controller.ms_pacman().predict(&reading);
            if preference > best.1 {
                best = (direction, preference);
            }
        }
        best.0
    }

    #[inline(always)]
    fn note(&mut self, plane: &Plane, glimpse: Glimpse) {
        if let Some(place) = plane.locate(&glimpse) {
            self.cells[plane.cell(plane.shares(place))] = true;
        }
    }

    #[inline]
    pub fn contains(&self, cell: usize) -> bool {
        self.cells[cell]
    }
}
