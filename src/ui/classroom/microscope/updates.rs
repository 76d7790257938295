//! A learner's next training games, one TD update at a time.

use super::Jump;
use super::decision::Decision;
use crate::board::play::Play;
use crate::board::watch::Watch;
use crate::error::create_error;
use paclab_core::algorithms::td::{Td, TdConfig};
use paclab_core::episode::TransitionRecord;
use paclab_core::formatting::format_integer;
use paclab_core::math::Seed;
use paclab_core::models::AnyModel;
use paclab_core::{AnyPolicy, Controller, EnvironmentId, Result, RunConfig};
use paclab_lab::trace::{Trace, Update};
use std::rc::Rc;

/// A jump gives up after so many games.
const LONGEST_JUMP: usize = 20;

/// The training game with a number; none past the learner's last.
pub type Games = Rc<dyn Fn(u32) -> Option<(Seed, Td)>>;

#[derive(Clone)]
pub struct Updates {
    games: Games,
    game: u32,
    pub trace: Rc<Trace>,
    /// The place of the update on show.
    pub at: usize,
    /// Just after the move that the update is about, with the choice of the next.
    pub board: Watch,
}

impl std::fmt::Debug for Updates {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.moment())
    }
}

impl Updates {
    /// From the game that a run plays after so many `games`.
    pub fn of_run(learner: &RunConfig, td: TdConfig, games: u32, values: AnyModel) -> Self {
        let task = learner.create_task();
        Self::new(
            learner,
            Rc::new(move |game| Some(td.prepare_episode(&task, game))),
            games,
            values,
        )
    }

    /// There is a game with the number `game`.
    pub(super) fn new(learner: &RunConfig, games: Games, game: u32, values: AnyModel) -> Self {
        let trace = Trace::record(
            learner.create_runner(),
            games(game).expect("a first game"),
            values.clone(),
        );
        let board = Watch::new(
            AnyPolicy::Controller(learner.create_controller(values)),
            learner.environment_config(),
            0,
        );
        let mut updates = Self { games, game, trace: trace.into(), at: 0, board };
        // A car that starts beside the goal learns nothing in that game.
        if updates.update().is_none() {
            _ = updates.jump(Jump::Next);
        }
        updates.set_board();
        updates
    }

    /// None in a game too short to have any.
    pub fn update(&self) -> Option<&Update> {
        self.trace.updates.get(self.at)
    }

    /// The move that it is about.
    pub fn taken(&self) -> Option<TransitionRecord> {
        Some(self.trace.transitions[self.update()?.features.step_index])
    }

    pub fn controller(&self) -> Controller {
        self.controller_after(self.at)
    }

    fn controller_after(&self, updates: usize) -> Controller {
        Controller {
            config: self.trace.runner.controller,
            model: self.trace.get_model_after(updates),
        }
    }

    pub fn values_after(&self) -> AnyModel {
        self.trace.get_model_after((self.at + 1).min(self.trace.updates.len()))
    }

    pub fn explores_next(&self) -> bool {
        let choice = self
            .update()
            .and_then(|update| self.trace.selections.get(update.features.step_index + 1));
        // A dead end has one move to weigh too.
        choice.is_some_and(|choice| choice.evaluated_action_count == 1)
            && Decision::of(&self.board).options.len() > 1
    }

    pub fn can_go_back(&self) -> bool {
        self.at > 0
    }

    pub fn moment(&self) -> String {
        let (number, count) =
            (format_integer(self.at as u32 + 1), format_integer(self.trace.updates.len() as u32));
        format!("Training game {}, update {number} of {count}", format_integer(self.game + 1))
    }

    pub(super) fn file_name(&self) -> String {
        format!("before update {} of game {}", self.at + 1, self.game + 1)
    }

    pub fn jump(&mut self, jump: Jump) -> Result<()> {
        let mut ahead = self.clone();
        if jump == Jump::Back {
            ahead.at = self.at.saturating_sub(1);
        } else {
            ahead.find(jump)?;
        }
        *self = ahead;
        self.set_board();
        Ok(())
    }

    fn find(&mut self, jump: Jump) -> Result<()> {
        let mut from = self.at + 1;
        for _ in 0..LONGEST_JUMP {
            let Trace { runner: arena, transitions: moves, updates, .. } = &*self.trace;
            let is_wanted = |&at: &usize| match (jump, &moves[updates[at].features.step_index..]) {
                (Jump::Pill, [taken, ..]) => taken.events.ate_pill,
                // The move that reaches the goal has no update of its own.
                (Jump::Death, [_, next])
                    if arena.environment.id() == EnvironmentId::MountainCar =>
                {
                    next.is_terminal
                }
                (Jump::Death, [taken, ..]) => taken.is_terminal,
                _ => true,
            };
            if let Some(at) = (from..updates.len()).find(is_wanted) {
                self.at = at;
                return Ok(());
            }
            let next =
                (self.games)(self.game + 1).ok_or(create_error("it has played all its games"))?;
            let trace =
                Trace::record(self.trace.runner, next, self.trace.get_model_after(updates.len()));
            (self.game, self.trace, from) = (self.game + 1, trace.into(), 0);
        }
        Err(create_error(format!("none comes in the next {LONGEST_JUMP} games")))
    }

    fn set_board(&mut self) {
        let Some(turn) = self.update().map(|update| update.features.step_index) else { return };
        let (trace, taken) = (&self.trace, self.trace.transitions[turn]);
        // With a lambda, the next move was chosen long before this update.
        let updates = trace.selections.get(turn + 1).map_or(self.at, |choice| choice.update_count);
        let player = AnyPolicy::Controller(self.controller_after(updates));
        self.board.stand_at(player, |pilot| {
            let next = trace.transitions.get(turn + 1).filter(|_| !taken.is_terminal);
            Play::between(
                trace.runner.environment,
                trace.get_states_around(turn),
                taken.events.died,
                pilot,
                next.map(|next| next.action),
            )
        });
    }
}
