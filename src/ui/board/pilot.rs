//! Who makes the moves on a board.

use super::steering::Steering;
use paclab_core::AnyPolicy;
use paclab_core::algorithms::rationality::SampledEpisode;
use std::rc::Rc;

#[derive(Debug, Clone)]
#[expect(clippy::large_enum_variant, reason = "there are only ever a few")]
pub enum Pilot {
    Machine(AnyPolicy),
    Person(Steering),
    /// The rationality agent's training games, one after another and then again, with the place of
    /// the one on show.
    Replay(Rc<[SampledEpisode]>, usize),
}

impl Pilot {
    pub fn steering(&self) -> Option<&Steering> {
        if let Self::Person(steering) = self { Some(steering) } else { None }
    }
}
