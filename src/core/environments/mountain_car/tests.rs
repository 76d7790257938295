//! The mountain car environment.

use super::Config;
use super::car::{Car, GoalVelocity};
use crate::algorithms::td::{GoalValue, Td};
use crate::episode::OnlineLearner;
use crate::models::{AnyModel, Interpolation, LayerUpdate, Table};
use crate::test_support::*;

const CLAMPED: Config = Config { goal_velocity: GoalVelocity::Clamped, step_cap: 500 };

const FREE: Config = Config { goal_velocity: GoalVelocity::Free, ..CLAMPED };

#[test]
fn step_matches_textbook_dynamics_and_clamps_to_bounds() {
    // At position 0 the gravity term has its maximum magnitude, 0.0025.
    let [position, velocity] = Car::from_state(CLAMPED, [0.0, 0.02]).predict_state(1);
    assert!((velocity - 0.0185).abs() < 1e-12 && (position - 0.0185).abs() < 1e-12);
    assert_eq!(Car::from_state(CLAMPED, [-1.0, 0.07]).predict_state(1)[1], 0.07);
    assert_eq!(Car::from_state(FREE, [-1.19, -0.05]).predict_state(-1), [-1.2, 0.0]);
    assert_eq!(Car::from_state(CLAMPED, [0.49, 0.05]).predict_state(0), [0.5, 0.0]);
    assert!(Car::from_state(FREE, [0.49, 0.05]).predict_state(0)[1] > 0.049);
}

#[test]
fn goal_requires_momentum() {
    let run_episode = |policy: fn(&Car) -> i8| {
        let mut car = Car::from_state(CLAMPED, [-0.5, 0.0]);
        while !car.is_over() {
            car.step(policy(&car));
        }
        (car.has_arrived(), car.score())
    };
    assert_eq!(run_episode(|_| 1), (false, -500));
    std::assert_matches!(
        run_episode(|car| if car.velocity < 0.0 { -1 } else { 1 }),
        (true, -130..-100)
    );
}

#[test]
fn terminal_target_is_zero_or_estimated() {
    let run_td_episode = |end_value| {
        let table = Table::zeroed(&[2], LayerUpdate::Own, Interpolation::None);
        let mut model = AnyModel::Table(table).map_weights(|_| -10.0);
        let mut car = Car::from_state(FREE, [0.4, 0.06]);
        let td = Td { alpha: 1.0, gamma: 1.0, lambda: 0.0, epsilon: 0.0, goal_value: end_value };
        td.run_episode(
            &mut car,
            &super::ControllerConfig::default(),
            &mut model,
            &mut create_rng(),
        );
        (car.step_count, model.weights()[3])
    };
    assert_eq!(
        [GoalValue::Zero, GoalValue::Estimated].map(run_td_episode),
        [(2, -1.0), (2, -11.0)]
    );
}
