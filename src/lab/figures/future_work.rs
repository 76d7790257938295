//! The future work that Burrow & Lucas ask for in their conclusions. `docs/open-question.md` has
//! the answers.

use super::burrow::EVOLUTION_EPISODES;
use super::claim::Check::{GreaterThan, NoDifference, NotInferior, PositiveEffect};
use super::claim::Claim;
use super::claim::Measure::Final;
use super::{ChartType, ConditionSpec, Figure};
use paclab_core::algorithms::td::IMPROVED_TD_OVERRIDES;
use paclab_core::parameters::TextOverrides;

/// Resets the four factors of `td-improved` to the paper's values, but not `epsilon` or `alpha`.
const AS_IN_PAPER: TextOverrides = &[
    ("lookahead", "stale"),
    ("reward_pill", "1"),
    ("reward_death", "-1"),
    ("gamma", "1"),
    ("ghost_range", "-100,100"),
];
const LOOKAHEAD: TextOverrides = &[("lookahead", "simulated")];
/// The escape margin is discontinuous where the nearest escape node changes; this distance is not.
const SMOOTH: TextOverrides = &[("features", "ghost_distance,pill_distance")];
const REWARDS: TextOverrides = &[("reward_pill", "0.5"), ("reward_death", "-3")];
const DISCOUNT: TextOverrides = &[("gamma", "0.5")];

const GREEDY: TextOverrides = &[("epsilon", "0")];
const PAPER_LEARNING_RATE: TextOverrides = &[("alpha", "0.2"), ("alpha_halved", "0")];
/// The best known TD config for the paper's own lookahead.
const STALE_TABLE: TextOverrides = &[
    ("stride", "tile"),
    ("layers", "16,9,5,3"),
    ("pill_range", "0,50"),
    ("alpha", "0.005"),
    ("alpha_halved", "10"),
    ("epsilon", "0.1"),
    ("reward_pill", "0.5"),
    ("reward_death", "0"),
];
/// An individual learns for only five episodes, so its learning rate need not decay.
const CONSTANT_LEARNING_RATE: TextOverrides = &[("alpha_halved", "0")];
const EVOLVED_WITH_LOOKAHEAD: ConditionSpec = ("Evolution, true lookahead", "es-mlp", &[LOOKAHEAD]);

#[rustfmt::skip]
pub(super) static FIGURES: &[Figure] = &[
    Figure {
        id: "open-question",
        title: "Open question: why does TD fall short?",
        summary: "The cause may be the stale lookahead, the jumpy feature, the rewards, or some mix of them.",
        episode_limit: 2_000,
        conditions: &[
            ("No change", "td-improved", &[AS_IN_PAPER]),
            ("Lookahead", "td-improved", &[AS_IN_PAPER, LOOKAHEAD]),
            ("Smooth", "td-improved", &[AS_IN_PAPER, SMOOTH]),
            ("Lookahead + smooth", "td-improved", &[AS_IN_PAPER, LOOKAHEAD, SMOOTH]),
            ("Rewards", "td-improved", &[AS_IN_PAPER, REWARDS]),
            ("Lookahead + rewards", "td-improved", &[AS_IN_PAPER, LOOKAHEAD, REWARDS]),
            ("Smooth + rewards", "td-improved", &[AS_IN_PAPER, SMOOTH, REWARDS]),
            ("Lookahead + smooth + rewards", "td-improved", &[AS_IN_PAPER, LOOKAHEAD, SMOOTH, REWARDS]),
            ("Discount", "td-improved", &[AS_IN_PAPER, DISCOUNT]),
            ("Lookahead + discount", "td-improved", &[AS_IN_PAPER, LOOKAHEAD, DISCOUNT]),
            ("Smooth + discount", "td-improved", &[AS_IN_PAPER, SMOOTH, DISCOUNT]),
            ("Lookahead + smooth + discount", "td-improved", &[AS_IN_PAPER, LOOKAHEAD, SMOOTH, DISCOUNT]),
            ("Rewards + discount", "td-improved", &[AS_IN_PAPER, REWARDS, DISCOUNT]),
            ("Lookahead + rewards + discount", "td-improved", &[AS_IN_PAPER, LOOKAHEAD, REWARDS, DISCOUNT]),
            ("Smooth + rewards + discount", "td-improved", &[AS_IN_PAPER, SMOOTH, REWARDS, DISCOUNT]),
            ("Lookahead + smooth + rewards + discount", "td-improved", &[AS_IN_PAPER, LOOKAHEAD, SMOOTH, REWARDS, DISCOUNT]),
        ],
        claims: &[
            Claim::new("True lookahead helps: the ghosts move too", "a suspect", PositiveEffect(0)),
            Claim::new("A smooth feature helps: the ghost's distance for the escape margin", "a suspect", PositiveEffect(1)),
            Claim::new("Other rewards help: a death costs six pills, not one", "a suspect", PositiveEffect(2)),
            Claim::new("Discounting helps: γ is 0.5, not 1", "not considered", PositiveEffect(3)),
        ],
        chart_type: ChartType::Effects(&["Lookahead", "Smooth", "Rewards", "Discount"]),
    },
    Figure {
        id: "improved-td",
        title: "Improved TD: can it catch evolution?",
        summary: "Evolution outperforms TD for now, but an improved TD might come close.",
        episode_limit: EVOLUTION_EPISODES,
        conditions: &[
            ("Improved TD", "td-improved", &[]),
            ("Evolution", "es-mlp", &[]),
            EVOLVED_WITH_LOOKAHEAD,
            ("Best TD with stale lookahead", "td-table", &[STALE_TABLE]),
            ("Improved TD, not exploring", "td-improved", &[GREEDY]),
            ("Improved TD, the paper's α", "td-improved", &[PAPER_LEARNING_RATE]),
        ],
        claims: &[
            Claim::new("Improved TD matches the paper's evolution", "future work", NotInferior(0, 1)),
            Claim::new("With true lookahead for both, TD matches evolution", "future work", NotInferior(0, 2)),
            Claim::new("With stale lookahead for both, TD matches evolution", "future work", NotInferior(3, 1)),
            Claim::new("Exploration helps", "not considered", GreaterThan(0, 4, Final)),
            Claim::new("A small, falling step size helps", "not considered", GreaterThan(0, 5, Final)),
        ],
        chart_type: ChartType::LogCurves,
    },
    Figure {
        id: "improved-hybrids",
        title: "Hybrids: Darwin against Lamarck again",
        summary: "Inheritance made no difference, perhaps only because TD was so weak.",
        episode_limit: EVOLUTION_EPISODES,
        conditions: &[
            ("Darwinian", "darwinian", &[IMPROVED_TD_OVERRIDES, CONSTANT_LEARNING_RATE]),
            ("Lamarckian", "lamarckian", &[IMPROVED_TD_OVERRIDES, CONSTANT_LEARNING_RATE]),
            ("Darwinian, not exploring", "darwinian", &[IMPROVED_TD_OVERRIDES, CONSTANT_LEARNING_RATE, GREEDY]),
            ("Lamarckian, not exploring", "lamarckian", &[IMPROVED_TD_OVERRIDES, CONSTANT_LEARNING_RATE, GREEDY]),
            EVOLVED_WITH_LOOKAHEAD,
        ],
        claims: &[
            Claim::new("With improved TD the two still score the same", "future work", NoDifference(0, 1)),
            Claim::new("They do so without exploration too", "future work", NoDifference(2, 3)),
            Claim::new("Darwinian learning adds to evolution", "not shown", GreaterThan(0, 4, Final)),
            Claim::new("Lamarckian learning adds to evolution", "not shown", GreaterThan(1, 4, Final)),
        ],
        chart_type: ChartType::Curves,
    },
];
