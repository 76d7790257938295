//! The experiments of Burrow & Lucas (2009). `docs/reproduction.md` says how the values below
//! were found.

use super::claim::Check::{
    BestRun, Collapses, GreaterThan, MeanNear, MoreReliable, NoDifference, ReachesFitness, Trend,
    WithinTolerance,
};
use super::claim::Claim;
use super::claim::Measure::{Early, Final, Fitness, Start};
use super::claim::Trend::{Falls, Holds, Rises};
use super::{ChartType, ConditionSpec, Figure};
use paclab_core::parameters::TextOverrides;

/// The values that every figure uses for parameters that the paper does not specify.
const NETWORK: TextOverrides = &[("pill_range", "-4,4"), ("initial_sd", "0.002")];
const EVOLUTION: TextOverrides = &[("games_each", "2")];

const TD_EPISODES: u32 = 2_000;
pub(super) const EVOLUTION_EPISODES: u32 = 15_000;

const PILL_ONLY: TextOverrides =
    &[("reward_tick", "0"), ("reward_pill", "1"), ("reward_death", "0")];
const CONSTANT: TextOverrides =
    &[("reward_tick", "1"), ("reward_pill", "0"), ("reward_death", "0")];
const SCORE: TextOverrides =
    &[("reward_tick", "0"), ("reward_pill", "0"), ("reward_death", "0"), ("reward_score", "0.1")];
const K_TENTH: TextOverrides = &[("reward_death", "-0.1")];
const K_1: TextOverrides = &[("reward_death", "-1")];
const K_10: TextOverrides = &[("reward_death", "-10")];
const K_100: TextOverrides = &[("reward_death", "-100")];

const ONE_LAYER: TextOverrides = &[("layers", "32")];
const FREE: TextOverrides = &[("goal_velocity", "free")];
const ESTIMATED: TextOverrides = &[("end_value", "estimated")];

const TD_NETWORK: ConditionSpec = ("TD network", "td-mlp", &[NETWORK, PILL_ONLY, K_1]);
const EVOLVED: ConditionSpec = ("Evolution", "es-mlp", &[NETWORK, EVOLUTION]);

#[rustfmt::skip]
pub(super) static FIGURES: &[Figure] = &[
    Figure {
        id: "burrow-3",
        title: "Figure 3: table against network",
        summary: "Under TD the table holds its level, while the network slowly declines.",
        episode_limit: TD_EPISODES,
        conditions: &[("TD table", "td-table", &[]), TD_NETWORK],
        claims: &[
            Claim::new("The table's level", "about 2,500", MeanNear(0, Final, 2_500.0)),
            Claim::new("The table holds steady", "almost constant", Trend(0, Holds)),
            Claim::new("The network declines", "a slow decline", Trend(1, Falls)),
            Claim::new("Table and network score alike", "fairly similar", WithinTolerance(&[0, 1])),
            Claim::new("The table ends ahead", "slightly better", GreaterThan(0, 1, Final)),
        ],
        chart_type: ChartType::Curves,
    },
    Figure {
        id: "burrow-4",
        title: "Figure 4: single TD runs",
        summary: "The network's smooth decline is really one run after another dropping to zero.",
        episode_limit: TD_EPISODES,
        conditions: &[TD_NETWORK],
        claims: &[
            Claim::new("The level before any drop", "about 2,500", MeanNear(0, Early, 2_500.0)),
            Claim::new("Runs drop to zero and stay there", "more and more of them", Collapses(0)),
            Claim::new("The mean declines", "gradually", Trend(0, Falls)),
        ],
        chart_type: ChartType::Curves,
    },
    Figure {
        id: "burrow-5",
        title: "Figure 5: evolution against TD",
        summary: "On the same network, evolution keeps improving and TD does not.",
        episode_limit: EVOLUTION_EPISODES,
        conditions: &[EVOLVED, TD_NETWORK],
        claims: &[
            Claim::new("Evolution ends ahead", "significantly better", GreaterThan(0, 1, Final)),
            Claim::new("Evolution keeps improving", "a steady increase", Trend(0, Rises)),
            Claim::new("TD declines", "a slight decline", Trend(1, Falls)),
        ],
        chart_type: ChartType::Curves,
    },
    Figure {
        id: "burrow-6",
        title: "Figure 6: single evolution runs",
        summary: "Evolution's smooth rise is really one run after another jumping to about 5,000.",
        episode_limit: EVOLUTION_EPISODES,
        conditions: &[EVOLVED],
        claims: &[
            Claim::new("Runs jump to a high fitness", "more and more of them", ReachesFitness(0, 5_000.0)),
            Claim::new("The best of the population", "about 5,000", MeanNear(0, Fitness, 5_000.0)),
            Claim::new("The same controllers on fresh games", "about 5,000 is implied", MeanNear(0, Final, 5_000.0)),
        ],
        chart_type: ChartType::Curves,
    },
    Figure {
        id: "burrow-7",
        title: "Figure 7: the best value surfaces",
        summary: "The best evolved controller scores about 5,500, and the best from TD about 2,500.",
        episode_limit: EVOLUTION_EPISODES,
        conditions: &[EVOLVED, TD_NETWORK],
        claims: &[
            Claim::new("The best evolved controller", "about 5,500", BestRun(0, 5_500.0)),
            Claim::new("The best TD controller", "about 2,500", BestRun(1, 2_500.0)),
        ],
        chart_type: ChartType::BestSurfaces,
    },
    Figure {
        id: "burrow-8",
        title: "Figure 8: Darwin against Lamarck",
        summary: "It makes no difference whether what an individual learns is inherited.",
        episode_limit: EVOLUTION_EPISODES,
        conditions: &[
            ("Darwinian", "darwinian", &[NETWORK, EVOLUTION, PILL_ONLY, K_1]),
            ("Lamarckian", "lamarckian", &[NETWORK, EVOLUTION, PILL_ONLY, K_1]),
        ],
        claims: &[Claim::new("The two score the same", "no significant difference", NoDifference(0, 1))],
        chart_type: ChartType::Curves,
    },
    Figure {
        id: "burrow-9",
        title: "Figure 9: the cost of a death",
        summary: "With +1 for a pill, the penalty K for a death hardly matters until −100 ruins play.",
        episode_limit: TD_EPISODES,
        conditions: &[
            ("Network, K = −0.1", "td-mlp", &[NETWORK, PILL_ONLY, K_TENTH]),
            ("Network, K = −1", "td-mlp", &[NETWORK, PILL_ONLY, K_1]),
            ("Network, K = −10", "td-mlp", &[NETWORK, PILL_ONLY, K_10]),
            ("Network, K = −100", "td-mlp", &[NETWORK, PILL_ONLY, K_100]),
            ("Table, K = −0.1", "td-table", &[K_TENTH]),
            ("Table, K = −1", "td-table", &[K_1]),
            ("Table, K = −10", "td-table", &[K_10]),
            ("Table, K = −100", "td-table", &[K_100]),
        ],
        claims: &[
            Claim::new("Networks score alike at K = −0.1, −1 and −10", "the same", WithinTolerance(&[0, 1, 2])),
            Claim::new("The network is better at −1 than at −100", "much better", GreaterThan(1, 3, Final)),
            Claim::new("The network at −100", "about 500", MeanNear(3, Final, 500.0)),
            Claim::new("Tables score alike at K = −0.1, −1 and −10", "the same", WithinTolerance(&[4, 5, 6])),
            Claim::new("The table at −100", "about 100", MeanNear(7, Final, 100.0)),
        ],
        chart_type: ChartType::Curves,
    },
    Figure {
        id: "burrow-10",
        title: "Figure 10: simple rewards",
        summary: "A constant +1 for every tick spares the network the decline of the other rewards.",
        episode_limit: TD_EPISODES,
        conditions: &[
            ("Network, pills", "td-mlp", &[NETWORK, PILL_ONLY]),
            ("Network, constant", "td-mlp", &[NETWORK, CONSTANT]),
            ("Network, score", "td-mlp", &[NETWORK, SCORE]),
            ("Table, pills", "td-table", &[PILL_ONLY]),
            ("Table, constant", "td-table", &[CONSTANT]),
            ("Table, score", "td-table", &[SCORE]),
            ("Network, constant, centred input", "td-mlp", &[]),
        ],
        claims: &[
            Claim::new("With a constant reward the network holds steady", "no decline", Trend(1, Holds)),
            Claim::new("Its level", "that of the table, about 2,500", MeanNear(1, Final, 2_500.0)),
            Claim::new("Its level with the pill distance centred, which is another reading", "the same", MeanNear(6, Final, 2_500.0)),
            Claim::new("Rewarded for pills, it declines", "a slow decline", Trend(0, Falls)),
            Claim::new("Rewarded by the score, it declines", "a slow decline", Trend(2, Falls)),
        ],
        chart_type: ChartType::Curves,
    },
    Figure {
        id: "burrow-tables",
        title: "Tables: the simpler kinds",
        summary: "Single-layer tables and plain tables do worse than the layered one.",
        episode_limit: TD_EPISODES,
        conditions: &[
            ("Four layers", "td-table", &[]),
            ("One layer", "td-table", &[ONE_LAYER]),
            ("Plain", "td-table", &[ONE_LAYER, &[("interpolation", "none")]]),
        ],
        claims: &[
            Claim::new("Four layers beat one", "significantly", GreaterThan(0, 1, Final)),
            Claim::new("Interpolation beats a plain table", "easily shown", GreaterThan(1, 2, Final)),
        ],
        chart_type: ChartType::Curves,
    },
    Figure {
        id: "burrow-evolved-table",
        title: "Evolved table: why it was left out",
        summary: "Mutation alone does poorly on a table.",
        episode_limit: EVOLUTION_EPISODES,
        conditions: &[("Network", "es-mlp", &[NETWORK, EVOLUTION]), ("Table", "es-table", &[EVOLUTION])],
        claims: &[Claim::new("The evolved network beats the evolved table", "the table does poorly", GreaterThan(0, 1, Final))],
        chart_type: ChartType::Curves,
    },
    Figure {
        id: "mountain-car",
        title: "Mountain Car: a simpler trial",
        summary: "The table learns faster and more surely; a zero end value and a velocity clamp both help.",
        episode_limit: TD_EPISODES,
        conditions: &[
            ("Table", "car-table", &[]),
            ("Table, no clamp", "car-table", &[FREE]),
            ("Table, no zero", "car-table", &[ESTIMATED]),
            ("Table, neither", "car-table", &[FREE, ESTIMATED]),
            ("Network", "car-mlp", &[]),
            ("Network, no clamp", "car-mlp", &[FREE]),
            ("Network, no zero", "car-mlp", &[ESTIMATED]),
            ("Network, neither", "car-mlp", &[FREE, ESTIMATED]),
        ],
        claims: &[
            Claim::new("The table learns faster than the network", "more quickly", GreaterThan(0, 4, Start)),
            Claim::new("With no zero end value, only the table always learns", "100% of the time", MoreReliable(2, 6, -100.0)),
            Claim::new("The zero end value helps the network", "a better chance", GreaterThan(4, 6, Final)),
            Claim::new("The clamp helps the table", "an improvement", GreaterThan(0, 1, Start)),
            Claim::new("The clamp helps the network", "an improvement", GreaterThan(4, 5, Start)),
        ],
        chart_type: ChartType::Curves,
    },
];
