//! The reward function.

use crate::episode::{Rewards, StepEvents};

#[test]
fn reward_is_weighted_sum_of_events() {
    let rewards = Rewards { death: -100.0, pill: 2.0, tick: 1.0, score: 0.5, wall: -7.0 };
    assert_eq!(
        rewards.compute_reward(StepEvents { hit_wall: true, ..StepEvents::default() }),
        -6.0
    );
    assert_eq!(rewards.compute_reward(StepEvents::default()), 1.0);
    assert_eq!(rewards.compute_reward(StepEvents { points: 200, ..StepEvents::default() }), 101.0);
    assert_eq!(
        rewards.compute_reward(StepEvents {
            points: 10,
            ate_pill: true,
            died: true,
            ..StepEvents::default()
        }),
        -92.0
    );
}
