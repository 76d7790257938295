//! Ambiguous numbers and non-canonical links.

use crate::formats::address::Address;
use crate::formats::document::read_config;
use crate::formats::link;
use crate::test_support::*;

#[test]
fn ambiguous_number_is_rejected() {
    for parameters in [
        "games=2.000",
        "games=1.500",
        "runs=1.000",
        "seed=1.000.000",
        "reward_death=-1.000",
        "pill_range=-1,000",
        "sweep.alpha=0,05",
        "sweep.alpha=0,5",
        "sweep.alpha=0,1;0,2",
        "sweep.alpha=0,1, 0,2",
        "sweep.alpha=0,25,0,5",
        "sweep.alpha_halved=100,1,000",
        "sweep.alpha_halved=100,1,500",
        "sweep.alpha_halved=100;1,500",
        "sweep.alpha_halved=500,1.000",
    ] {
        assert_error_contains(link::read(&format!("preset=td-mlp&{parameters}")), "is ambiguous");
    }
    assert_error_contains(link::read("alpha=0,05"), "with a point for decimals");
    assert_error_contains(
        read_config(r#"{"preset": "td-mlp", "games": 2.000}"#),
        "games: \"2.000\" is ambiguous",
    );
}

#[test]
fn unambiguous_number_is_accepted() {
    for (parameters, condition_count) in [
        ("games=2000.0&alpha=1.000&gamma=0.900&reward_death=-1.125&pill_range=-100,100", 1),
        ("sweep.alpha_halved=100,200,300", 3),
        ("sweep.alpha_halved=1,100,500", 3),
        ("sweep.gamma=0,1", 2),
        ("sweep.gamma=0,0.5,1", 3),
        ("sweep.alpha=0;5", 2),
        ("sweep.reward_death=0,-1,-10,-100", 4),
        ("sweep.reward_pill=0,10", 2),
        ("sweep.hidden=0,6,12,3", 4),
    ] {
        let experiment = link::read(&format!("preset=td-mlp&{parameters}")).unwrap();
        assert_eq!(experiment.conditions().len(), condition_count, "{parameters}");
    }
}

#[test]
fn malformed_link_is_normalized() {
    let canonical = link::read("#preset=td-mlp&seed=7").unwrap();
    for text in [
        "?preset=td-mlp&seed=7",
        "https://example.org/lab/?embed&preset=td-mlp#seed=7",
        "#preset=td-mlp&seed=7)",
        "#preset=td-mlp&seed=7).",
        "<https://example.org/#preset=td-mlp&seed=7>",
        "#preset=td-mlp&seed=7%3E",
        "#preset=td-mlp&amp;seed=7",
        "#preset=td-mlp&seed=7&utm_source=mail&fbclid=x",
        "#preset=td-mlp&seed=7?utm_source=mail",
        "https://example.org/?course=12#preset=td-mlp&seed=7",
    ] {
        assert_eq!(link::read(text).as_ref(), Ok(&canonical), "{text}");
    }
    let Address { query, fragment } = Address::parse("?embed&amp;seed=7&utm_medium=x");
    assert_eq!((&*query, &*fragment), ("embed", "seed=7"));
    for (text, expected) in [
        ("name=Why? (a)", "Why? (a)"),
        ("name=a%3E", "a>"),
        ("name=Fast.", "Fast."),
        ("name=Mine)", "Mine"),
    ] {
        assert_eq!(link::read(text).unwrap().title(), expected);
    }
}

#[test]
fn link_ignores_case_whitespace_and_number_format() {
    let canonical = link::read("preset=td-mlp,es-mlp&seed=7&games=3000").unwrap();
    for link in [
        "#Games=3000&SEED=7&Preset=TD-MLP,ES-MLP",
        "preset=td-mlp%2C%20es-mlp&&seed=%207&games=3e3& ",
    ] {
        assert_eq!(link::read(link).unwrap(), canonical);
    }
}
