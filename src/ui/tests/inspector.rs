//! The inspector's values, compared with those of training.

use super::support::*;
use crate::classroom::microscope::{Brood, Jump, Microscope, Slide};
use paclab_core::Run;
use paclab_core::algorithms::td::TdConfig;
use paclab_core::maze::MazeId;
use paclab_core::models::AnyModel;
use paclab_core::training::{Generation, Learner};
use paclab_lab::trace::Trace;

const TD_CONFIGS: [&str; 9] = [
    "td-table",
    "td-table&layer_update=own&layers=9,7,5,4,3&ghosts=2",
    "td-table&interpolation=none&lambda=0.5",
    "td-mlp",
    "td-improved&hidden=11",
    "td-champion&lives=1",
    "one-ghost-td",
    "car-table",
    "car-mlp",
];

fn parse_number(text: &str) -> f32 {
    text.replace('−', "-").parse().unwrap()
}

/// Returns an inspector of the next generation of a completed run, evaluated and at `stage`.
fn create_generation_inspector(link: &str, stage: usize) -> Microscope {
    let mut inspector = create_inspector(link);
    inspector.show(Slide::Generation);
    while inspector.text().brood.unwrap().is_scoring {
        inspector.change_brood(Brood::work);
    }
    inspector.change_brood(|generation| generation.go_to(stage));
    inspector
}

#[test]
fn traced_episode_matches_next_training_episode() {
    for preset in TD_CONFIGS {
        let [current, next] = [3, 4].map(|episode_count| {
            train_to_completion(&format!("preset={preset}&games={episode_count}"))
        });
        let (config, model) = (current.config(), current.controller().model.clone());
        let trace = Trace::record(
            config.create_runner(),
            config
                .algorithm
                .downcast_ref::<TdConfig>()
                .unwrap()
                .prepare_episode(&config.create_task(), 3),
            model,
        );
        assert_ne!(trace.get_model_after(0), next.controller().model);
        assert_eq!(trace.get_model_after(trace.updates.len()), next.controller().model, "{preset}");
    }
}

#[test]
fn update_terms_sum_to_weight_change() {
    for preset in TD_CONFIGS {
        let mut inspector = create_inspector(&format!("preset={preset}&games=2"));
        inspector.show(Slide::Update);
        for jump in [Jump::Next, Jump::Death, Jump::Back, Jump::Next, Jump::Next] {
            inspector.jump(jump).unwrap();
            let (text, updates) =
                (inspector.text().update.unwrap(), inspector.updates.as_ref().unwrap());
            let get_term =
                |name| parse_number(&text.terms.iter().find(|term| term.0 == name).unwrap().1);
            let blend = (1.0 - get_term("lambda")) * get_term("next")
                + get_term("lambda") * get_term("later");
            let is_close = |a: f32, b: f32, scale: f32| {
                (a - b).abs() <= 2e-3 * b.abs() + 2e-4 * scale.abs() + 1e-30
            };
            assert!(is_close(
                get_term("reward") + get_term("gamma") * blend,
                get_term("target"),
                1.0 + get_term("next")
            ));
            assert!(is_close(
                get_term("value") + get_term("alpha") * get_term("error"),
                get_term("asked"),
                get_term("value")
            ));

            let (before, after) =
                (updates.controller().model.weights(), updates.values_after().weights());
            let update = updates.update().unwrap();
            let mut expected = before.clone();
            let weight_updates = updates.controller().model.list_weight_updates(
                &update.features,
                update.target,
                update.learning_rate,
            );
            weight_updates.iter().for_each(|weight_update| {
                expected[weight_update.weight_index] +=
                    weight_update.learning_rate * weight_update.error * weight_update.gradient
            });
            assert!(
                expected.iter().zip(&after).all(|(a, b)| (a - b).abs() <= 1e-5 * b.abs() + 1e-8),
                "{preset}"
            );
            for row in &text.weights.rows {
                let [old, rate, error, gradient, change, new] =
                    std::array::from_fn(|i| parse_number(&row[i + 1]));
                assert!(
                    is_close(rate * error * gradient, change, old / 100.0)
                        && is_close(old + change, new, old),
                    "{row:?}"
                );
            }
        }
    }
}

#[test]
fn forced_reversal_is_not_labelled_exploration() {
    let maze = MazeId::from_name("#####\n##.##\n#P.G#\n##.##\n#####").unwrap().name();
    let reports_exploration = |epsilon: f32| {
        let mut inspector = create_inspector(&format!(
            "preset=td-table&games=2&ghosts=0&maze={maze}&epsilon={epsilon}"
        ));
        inspector.show(Slide::Update);
        let mut dead_end_count = 0;
        let mut has_reported = false;
        for _ in 0..200 {
            inspector.jump(Jump::Next).unwrap();
            let is_exploring = inspector.text().update.unwrap().story.contains("exploring");
            let is_dead_end = inspector.decision().options.len() == 1;
            assert!(!(is_exploring && is_dead_end));
            dead_end_count += u32::from(is_dead_end);
            has_reported |= is_exploring;
        }
        assert!(dead_end_count > 0);
        has_reported
    };
    assert_eq!([0.0, 0.5].map(reports_exploration), [false, true]);
}

#[test]
fn jumps_stop_at_pill_and_death() {
    let mut inspector = create_inspector("preset=td-table&games=5");
    inspector.jump(Jump::Junction).unwrap();
    assert!(inspector.decision().options.len() > 2);
    inspector.jump(Jump::Death).unwrap();
    let lives = inspector.text().board.lives;
    inspector.jump(Jump::Next).unwrap();
    assert_eq!(inspector.text().board.lives, lives - 1);
    inspector.jump(Jump::Back).unwrap();
    assert_eq!(inspector.text().board.lives, lives);

    inspector.show(Slide::Update);
    for (jump, reward) in [(Jump::Pill, 1.0), (Jump::Death, -1.0)].repeat(5) {
        inspector.jump(jump).unwrap();
        let target_terms = inspector.updates.as_ref().unwrap().update().unwrap().terms;
        assert!(
            target_terms.reward == reward
                && (target_terms.next_value == 0.0) == (jump == Jump::Death)
        );
    }
    assert!(
        !inspector.text().board.player.contains("game 6,"),
        "five deaths must span two episodes"
    );

    let mut ghostless = create_inspector("preset=td-mlp&games=1&ghosts=0&stride=tile");
    ghostless.show(Slide::Update);
    assert_error_contains(ghostless.jump(Jump::Death), "none comes");
    assert!(ghostless.text().board.player.starts_with("Training game 2, update 1 of"));
}

#[test]
fn selected_action_has_highest_value_and_matches_model_view() {
    for link in
        ["es-mlp&games=150", "td-table&games=9", "rationality&u_turn_margin=0", "car-table&games=9"]
    {
        let mut inspector = create_inspector(&format!("preset={link}"));
        for _ in 0..12 {
            let (decision, text) = (inspector.decision(), inspector.text());
            let (selected, model_view) = (decision.chosen().unwrap(), text.anatomy.unwrap());
            assert!(decision.options.iter().all(|other| other.preference <= selected.preference));
            assert!(text.decision.sentence.contains(&format!("“{}”", selected.name)));
            let sum = if model_view.layers.is_empty() {
                let outputs = model_view
                    .weights
                    .chunks_exact(model_view.inputs.len() + 2)
                    .map(|unit| unit[unit.len() - 1]);
                let sum = outputs.zip(&model_view.hidden).map(|(w, unit)| w * unit).sum::<f32>()
                    + model_view.weights.last().unwrap();
                if matches!(inspector.controller().model, AnyModel::Ensemble(_)) {
                    (sum + 1.0) / 2.0
                } else {
                    sum
                }
            } else {
                model_view.layers.iter().map(|layer| parse_number(&layer.value)).sum::<f32>() / 4.0
            };
            assert!((sum - selected.preference).abs() <= 1e-3 * sum.abs().max(0.01), "{link}");
            inspector.jump(Jump::Next).unwrap();
        }
    }
}

#[test]
fn inspected_generation_matches_next_training_generation() {
    for (preset, episode_count) in
        [("es-mlp", 150), ("darwinian", 150), ("champion&features=escape_margin,pill_distance", 25)]
    {
        let inspector =
            create_generation_inspector(&format!("preset={preset}&games={episode_count}"), 1);
        let mut run =
            Run::new(parse_config(&format!("preset={preset}&games={}", 2 * episode_count)))
                .train_to_completion()
                .unwrap();
        let describe = |next: &Generation| (next.index, next.population.clone(), next.save_state());
        assert_eq!(
            inspector.brood.as_ref().unwrap().next.as_ref().map(describe),
            run.clone_generation().as_ref().map(describe)
        );
        let cards = inspector.text().brood.unwrap().cards;
        let fitness: Vec<_> =
            cards.iter().map(|card| parse_number(&card.note.replace(',', ""))).collect();
        assert!(fitness.is_sorted_by(|a, b| a >= b));
        assert_eq!(f64::from(fitness[0]), run.take_training_score().unwrap().round());
    }
}

#[test]
fn hybrid_inheritance_matches_displayed_weights() {
    for (hybrid, inherited_column) in [("darwinian", 1), ("lamarckian", 2)] {
        let mut inspector = create_generation_inspector(&format!("preset={hybrid}&games=150"), 2);
        let (text, learned) = (inspector.text().brood.unwrap(), inspector.controller().model);
        assert_eq!(text.cards.iter().filter(|card| card.fate == "culled").count(), 15);
        assert_eq!(text.weights.columns, ["Weight", "Born with", "After learning", "Passed on"]);
        assert!(text.weights.rows.iter().all(|row| row[3] == row[inherited_column]));
        assert!(text.weights.rows.iter().any(|row| row[1] != row[2]));

        inspector.show(Slide::Update);
        while inspector.jump(Jump::Death).is_ok() {}
        assert_eq!(inspector.updates.as_ref().unwrap().values_after(), learned);

        inspector.show(Slide::Generation);
        inspector.change_brood(|generation| generation.go_to(3));
        let child = inspector.text().brood.unwrap();
        assert_eq!(child.cards[15].note, format!("from {}", text.cards[0].name));
        assert!(
            child
                .weights
                .rows
                .iter()
                .zip(&text.weights.rows)
                .all(|(child_row, parent_row)| child_row[1] == parent_row[3])
        );
        let noise: Vec<_> =
            child.weights.rows.iter().map(|row| parse_number(&row[2]).abs()).collect();
        assert!(noise.iter().all(|&size| size > 0.0 && size < 0.5));
    }
}
