//! One game on show, with the moves that its player is weighing.

use super::pilot::Pilot;
use super::policy::{Candidate, RolloutState, evaluate_actions, is_repeating_action};
use crate::surfaces::plane::Glimpse;
use paclab_core::environments::EnvironmentState;
use paclab_core::environments::mountain_car::{Car, THROTTLES};
use paclab_core::environments::ms_pacman::SharedGame;
use paclab_core::environments::one_ghost::{MOVES, OneGhostGame, get_move_index};
use paclab_core::episode::StepEvents;
use paclab_core::math::{Purpose, Seed};
use paclab_core::maze::{Direction, MazeId};
use paclab_core::{AnyPolicy, EnvironmentConfig};

#[derive(Debug, Clone)]
pub enum Play {
    Maze(Box<MazePlay>),
    Grid(Box<GridPlay>),
    Hill(HillPlay),
}

/// A game in a maze, and what its player makes of the next move.
#[derive(Debug, Clone)]
pub struct PacmanPlay<G, Thoughts> {
    pub maze: MazeId,
    seat: RolloutState<G>,
    /// The game one tick ago, what that tick brought, and its move.
    pub previous: G,
    pub events: StepEvents,
    pub last: Option<Direction>,
    /// The move that will be made; none at the end of the game.
    pub next: Option<Direction>,
    pub thoughts: Thoughts,
}

/// A person's candidates are not known.
pub type MazePlay = PacmanPlay<SharedGame, Vec<Candidate>>;
/// With a controller's four outputs, in the order of `MOVES`.
pub type GridPlay = PacmanPlay<OneGhostGame, Option<[f32; 4]>>;

#[derive(Debug, Clone)]
pub struct HillPlay {
    pub car: Car,
    pub previous: Car,
    /// In the order of `THROTTLES`.
    pub preferences: [f32; 3],
    pub chosen: Option<i8>,
}

impl<G: Clone, Thoughts: Default> PacmanPlay<G, Thoughts> {
    fn new(maze: MazeId, game: G, seed: Seed) -> Box<Self> {
        let (previous, events, thoughts) =
            (game.clone(), StepEvents::default(), Thoughts::default());
        let seat = RolloutState::new(game, seed);
        Box::new(Self { maze, seat, previous, events, last: None, next: None, thoughts })
    }

    pub fn game(&self) -> &G {
        &self.seat.game
    }

    fn tick(&mut self, step: fn(&mut G, Direction) -> StepEvents, pilot: &mut Pilot) {
        let Some(direction) = self.next else { return };
        (self.previous, self.last) = (self.game().clone(), self.next);
        self.events = step(&mut self.seat.game, direction);
        if let Pilot::Person(steering) = pilot {
            steering.note(direction, self.events.died);
        }
    }
}

impl MazePlay {
    pub fn chosen(&self) -> Option<Candidate> {
        self.thoughts.iter().copied().find(|candidate| Some(candidate.direction) == self.next)
    }

    fn decide(&mut self, pilot: &Pilot) {
        let is_on = !self.game().is_over();
        let Pilot::Machine(player) = pilot else {
            self.next =
                pilot.steering().filter(|_| is_on).map(|s| s.in_maze(&self.game().to_borrowed()));
            return;
        };
        self.next = is_on.then(|| self.seat.select_action(player));
        // In mid-stride, the thoughts that began it stay on show.
        let game = self.seat.game.to_borrowed();
        if !matches!(player, AnyPolicy::Controller(own) if is_repeating_action(own, &game)) {
            self.thoughts = evaluate_actions(player, &game);
        }
    }
}

impl GridPlay {
    fn decide(&mut self, pilot: &Pilot) {
        self.next = match pilot {
            _ if self.game().is_over() => None,
            Pilot::Machine(player) => Some(self.seat.select_action(player)),
            Pilot::Person(steering) => Some(steering.in_grid(self.game())),
            Pilot::Replay(games, place) => {
                games[*place].samples.get(self.game().step_count as usize).map(|s| s.direction)
            }
        };
        self.thoughts = match (pilot, self.next) {
            (Pilot::Machine(AnyPolicy::Controller(agent)), Some(_)) => {
                Some(agent.one_ghost().predict_action_values(self.game()))
            }
            _ => None,
        };
    }
}

impl HillPlay {
    fn decide(&mut self, pilot: &Pilot) {
        let Pilot::Machine(AnyPolicy::Controller(driver)) = pilot else {
            unreachable!("only controllers drive the car")
        };
        self.preferences =
            THROTTLES.map(|t| driver.mountain_car().predict(self.car.extract_features(t)));
        self.chosen = (!self.car.is_over()).then(|| driver.mountain_car().select_action(&self.car));
    }
}

impl Play {
    pub fn new(world: EnvironmentConfig, seed: Seed, pilot: &Pilot) -> Self {
        let mut play = Self::at(world, world.reset(seed), seed);
        play.decide(pilot);
        play
    }

    fn at(world: EnvironmentConfig, situation: EnvironmentState, seed: Seed) -> Self {
        let maze = world.maze().unwrap_or_default();
        match situation {
            EnvironmentState::MsPacman(game) => Self::Maze(MazePlay::new(maze, game, seed)),
            EnvironmentState::OneGhost(game) => Self::Grid(GridPlay::new(maze, game, seed)),
            EnvironmentState::MountainCar(car) => {
                Self::Hill(HillPlay { car, previous: car, preferences: [0.0; 3], chosen: None })
            }
        }
    }

    /// A moment of a game that a controller has already played: just after a move, with the number of
    /// the action that it took `next`.
    pub fn between(
        world: EnvironmentConfig,
        [before, after]: [EnvironmentState; 2],
        died: bool,
        pilot: &Pilot,
        next: Option<usize>,
    ) -> Self {
        let mut play = Self::at(world, after, Seed::new(0, Purpose::Training));
        play.decide(pilot);
        match (&mut play, before) {
            (Self::Maze(play), EnvironmentState::MsPacman(before)) => {
                (play.previous, play.events.died) = (before, died);
                play.next = next.map(|action| play.thoughts[action].direction);
            }
            (Self::Grid(play), _) => {
                (play.last, play.next) = (play.game().heading, next.map(|action| MOVES[action]))
            }
            (Self::Hill(play), _) => play.chosen = next.map(|action| THROTTLES[action]),
            _ => unreachable!("both are of one game"),
        }
        play
    }

    pub fn situation(&self) -> EnvironmentState {
        match self {
            Self::Maze(play) => EnvironmentState::MsPacman(play.game().clone()),
            Self::Grid(play) => EnvironmentState::OneGhost(play.game().clone()),
            Self::Hill(play) => EnvironmentState::MountainCar(play.car),
        }
    }

    /// The place of a machine's next move among those open to it.
    pub fn action(&self) -> Option<usize> {
        match self {
            Self::Maze(play) => play.thoughts.iter().position(|c| Some(c.direction) == play.next),
            Self::Grid(play) => play.next.map(get_move_index),
            Self::Hill(play) => {
                THROTTLES.iter().position(|&throttle| Some(throttle) == play.chosen)
            }
        }
    }

    pub fn is_at_junction(&self) -> bool {
        match self {
            Self::Maze(play) => play.game().list_legal_moves().count() > 2,
            Self::Grid(play) => {
                MOVES.into_iter().filter(|&way| play.game().is_open(way)).count() > 2
            }
            Self::Hill(_) => false,
        }
    }

    /// The features of the move that will be made, where it has any.
    pub fn glimpse(&self) -> Option<Glimpse> {
        match self {
            Self::Maze(play) => Some(Glimpse::Maze(play.chosen()?.reading)),
            Self::Grid(_) => None,
            Self::Hill(play) => Some(Glimpse::Hill(play.car.extract_features(play.chosen?))),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Maze(play) => play.next.is_none(),
            Self::Grid(play) => play.next.is_none(),
            Self::Hill(play) => play.chosen.is_none(),
        }
    }

    pub fn has_just_died(&self) -> bool {
        matches!(self, Self::Maze(play) if play.events.died)
    }

    /// Makes the chosen move, and chooses the next.
    pub fn tick(&mut self, pilot: &mut Pilot) {
        match self {
            Self::Maze(play) => play.tick(SharedGame::step, pilot),
            Self::Grid(play) => play.tick(OneGhostGame::step, pilot),
            Self::Hill(play) => {
                let Some(throttle) = play.chosen else { return };
                play.previous = play.car;
                play.car.step(throttle);
            }
        }
        self.decide(pilot);
    }

    pub fn decide(&mut self, pilot: &Pilot) {
        match self {
            Self::Maze(play) => play.decide(pilot),
            Self::Grid(play) => play.decide(pilot),
            Self::Hill(play) => play.decide(pilot),
        }
    }
}
