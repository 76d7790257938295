//! Figure definitions.

use crate::formats::link;

#[test]
fn open_question_conditions_form_full_factorial_in_bit_order() {
    let experiment = link::read("figure=open-question").unwrap();
    let configs: Vec<_> = experiment.conditions().iter().map(|c| c.config.to_json()).collect();
    assert_eq!(configs.len(), 16);
    for (key, first) in &configs[0] {
        let factor = [1, 2, 4, 8].into_iter().find(|&bit| configs[bit][key] != *first).unwrap_or(0);
        for (index, condition) in configs.iter().enumerate() {
            assert_eq!(condition[key], configs[index & factor][key], "{key} in {index}");
        }
    }
    for (bit, key) in [(1, "lookahead"), (2, "features"), (4, "reward_death"), (8, "gamma")] {
        assert_ne!(configs[bit][key], configs[0][key]);
    }
}

#[test]
fn changed_setting_detaches_figure() {
    let has_figure =
        |change| link::read(&format!("figure=burrow-3&{change}")).unwrap().figure().is_some();
    assert_eq!(
        ["seed=9&runs=5", "alpha=0.1", "games=500", "runs=1"].map(has_figure),
        [true, false, false, false]
    );
}
