//! The presets of TD learning.

use super::TdConfig;
use crate::environments::EnvironmentId;
use crate::environments::ms_pacman::CHAMPION_OVERRIDES;
use crate::environments::one_ghost::NETWORK_OVERRIDES;
use crate::models::ModelKind;
use crate::parameters::TextOverrides;
use crate::training::{Preset, Pretraining};

const BASE: Preset = Preset::from_algorithm(|| Box::new(TdConfig::with_defaults()));

/// The settings of `td-improved`, which figures also give to the hybrids.
pub const IMPROVED_TD_OVERRIDES: TextOverrides = &[
    ("games", "15000"),
    ("lookahead", "simulated"),
    ("margin_range", "-100,100"),
    ("pill_range", "0,100"),
    ("alpha", "0.005"),
    ("alpha_halved", "300"),
    ("gamma", "0.5"),
    ("epsilon", "0.5"),
    ("reward_pill", "0.5"),
    ("reward_death", "-3"),
    ("reward_tick", "0"),
];

pub(crate) static PRESETS: &[Preset] = &[
    Preset {
        ordinal: 0,
        name: "td-table",
        title: "TD table",
        description: "The paper's settings: TD(0) on a four-layer interpolated table, +1 for a pill and -1 for a death. It is unsteady.",
        model: ModelKind::Table,
        pretraining: Pretraining::Preset("es-table"),
        is_from_paper: true,
        overrides: &[&[("reward_pill", "1"), ("reward_death", "-1"), ("pill_range", "0,400")]],
        ..BASE
    },
    Preset {
        ordinal: 1,
        name: "td-mlp",
        title: "TD network",
        description: "The paper's settings: TD(0) on a 2-6-1 network, +1 for every tick.",
        pretraining: Pretraining::Preset("es-mlp"),
        is_from_paper: true,
        overrides: &[&[("reward_tick", "1"), ("initial_sd", "0.02")]],
        ..BASE
    },
    Preset {
        ordinal: 7,
        name: "td-champion",
        title: "TD champion",
        description: "TD(λ) on the champion's weighted sum: rewarded by the score, and punished for a death.",
        pretraining: Pretraining::Preset("champion"),
        is_featured: true,
        overrides: &[
            CHAMPION_OVERRIDES,
            &[
                ("games", "1000"),
                ("alpha", "0.001"),
                ("alpha_halved", "100"),
                ("gamma", "0.95"),
                ("lambda", "0.5"),
                ("epsilon", "0.01"),
                ("reward_score", "0.001"),
                ("reward_pill", "0.03"),
                ("reward_death", "-2"),
            ],
        ],
        ..BASE
    },
    Preset {
        ordinal: 8,
        name: "td-improved",
        title: "Improved TD",
        description: "The paper's network and two features, with true lookahead, discounting and exploration.",
        pretraining: Pretraining::Preset("es-mlp"),
        overrides: &[IMPROVED_TD_OVERRIDES],
        ..BASE
    },
    Preset {
        ordinal: 12,
        name: "one-ghost-td",
        title: "One-ghost TD",
        description: "TD(0) on the same four networks, rewarded for food and punished for walls and death.",
        environment: EnvironmentId::OneGhost,
        model: ModelKind::Ensemble,
        pretraining: Pretraining::Preset("one-ghost-es"),
        overrides: &[
            NETWORK_OVERRIDES,
            &[
                ("alpha", "0.001"),
                ("gamma", "0.6"),
                ("reward_pill", "0.5"),
                ("reward_tick", "0.1"),
                ("reward_wall", "-1"),
                ("reward_death", "-40"),
            ],
        ],
        ..BASE
    },
    Preset {
        ordinal: 13,
        name: "car-table",
        title: "Car table",
        description: "Mountain Car by TD(0) on the four-layer interpolated table.",
        environment: EnvironmentId::MountainCar,
        model: ModelKind::Table,
        overrides: &[&[("layer_update", "shared")]],
        ..BASE
    },
    Preset {
        ordinal: 14,
        name: "car-mlp",
        title: "Car network",
        description: "Mountain Car by TD(0) on a 2-6-1 network with a linear output.",
        environment: EnvironmentId::MountainCar,
        pretraining: Pretraining::Preset("car-es"),
        overrides: &[&[("output", "linear"), ("alpha", "0.0002")]],
        ..BASE
    },
    Preset {
        ordinal: 16,
        name: "td-table-tuned",
        title: "Tuned TD table",
        description: "The paper's table and two features, with discounting, exploration and a shrinking step, so that it learns on every maze.",
        model: ModelKind::Table,
        pretraining: Pretraining::Preset("es-table"),
        overrides: &[&[
            ("reward_pill", "1"),
            ("reward_death", "-1"),
            ("pill_range", "0,400"),
            ("alpha", "0.05"),
            ("alpha_halved", "2000"),
            ("gamma", "0.85"),
            ("epsilon", "0.3"),
        ]],
        ..BASE
    },
];
