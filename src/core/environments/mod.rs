//! The games, one module each, and the types that hold any of them. `docs/rules.md` states the
//! rules.

mod controller;
mod definition;
mod dispatch;
mod rules;

dispatch::register_environments! {
    MsPacman: ms_pacman,
    OneGhost: one_ghost,
    MountainCar: mountain_car,
}

pub use controller::{AnyPolicy, Controller};
pub use definition::{Baseline, ControllerInputs, EnvironmentSpec, GameRules};
