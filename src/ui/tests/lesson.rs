//! Grading of lesson answers.

use super::support::*;
use crate::classroom::lesson;
use crate::classroom::microscope::{Jump, Slide};

#[test]
fn manual_td_update_is_graded_by_error_type() {
    let mut inspector = create_inspector(
        "preset=td-table&games=20&layers=8&interpolation=none&gamma=0.9&alpha=0.5&pill_range=0,40",
    );
    inspector.show(Slide::Update);
    inspector.jump(Jump::Pill).unwrap();
    let updates = inspector.updates.as_ref().unwrap();
    let (value, next) = (updates.sums().unwrap().value, updates.update().unwrap().terms.next_value);
    let target = 1.0 + 0.9 * next;
    for (answer, estimate) in [
        ("right", value + 0.5 * (target - value)),
        ("target", target),
        ("change", 0.5 * (target - value)),
        ("no-gamma", value + 0.5 * (1.0 + next - value)),
        ("no-old", value + 0.5 * target),
        ("wrong", 1234.0),
    ] {
        let input = format!(" {estimate:.2} ").replace('.', ",");
        assert_eq!(lesson::by_hand(updates, &input).unwrap().answer, answer);
    }
    assert_error_contains(lesson::by_hand(updates, "two"), "type a number");
}
