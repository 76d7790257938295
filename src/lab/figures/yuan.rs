//! The experiments of Yuan, Li & Chen (2010), and the comparison that they left unmeasured.

use super::claim::Check::{AvoidsWalls, GreaterAfter, GreaterThan, LargerWeights, MeanNear};
use super::claim::Claim;
use super::claim::InputGroup::{FoodAhead, Ghost, WallAhead};
use super::claim::Measure::{After, Final, HistogramMax, HistogramMean, RandomScore, RandomSteps};
use super::{ChartType, ConditionSpec, Figure};
use paclab_core::parameters::TextOverrides;

const PAPER_EPISODES: u32 = 10;
const AGENT: ConditionSpec = ("Rationality", "rationality", &[]);

const UP: &[usize] = &[0];
const OTHERS: &[usize] = &[1, 2, 3];

const ROUNDS: TextOverrides = &[("round_games", "10")];
const CREDIT_ASSIGNMENT: TextOverrides =
    &[("blame", "3"), ("score_death", "-1.5"), ("score_wall", "-0.5")];
/// With many episodes, the validation error keeps decreasing long after the score has converged.
const FEW_EPOCHS: TextOverrides = &[("epochs", "15")];
const PRETRAINED: TextOverrides = &[("handover", "10"), ("sigma", "0.03")];

#[rustfmt::skip]
pub(super) static FIGURES: &[Figure] = &[
    Figure {
        id: "yuan-4",
        title: "Yuan 4: scores after ten games",
        summary: "After ten random games the agent scores five times as much, and avoids walls.",
        episode_limit: PAPER_EPISODES,
        conditions: &[AGENT],
        claims: &[
            Claim::new("Random play's score", "103", MeanNear(0, RandomScore, 103.0)),
            Claim::new("Random play's steps", "54.9", MeanNear(0, RandomSteps, 54.9)),
            Claim::new("The trained agent's mean", "558.9", MeanNear(0, HistogramMean, 558.9)),
            Claim::new("Its top score", "1,680", MeanNear(0, HistogramMax, 1_680.0)),
            Claim::new("It no longer walks into walls", "it has learned not to", AvoidsWalls(0)),
        ],
        chart_type: ChartType::Histogram,
    },
    Figure {
        id: "yuan-5",
        title: "Yuan 5: which weights matter",
        summary: "The network for “up” heeds the wall and the food above, and hardly the ghost.",
        episode_limit: PAPER_EPISODES,
        conditions: &[AGENT],
        claims: &[
            Claim::new("“Up” favours the wall above", "relatively large weights", LargerWeights(0, UP, WallAhead)),
            Claim::new("“Up” favours the food above", "larger than the other three", LargerWeights(0, UP, FoodAhead)),
            Claim::new("“Up” gives the ghost little weight", "relatively small weights", LargerWeights(0, UP, Ghost)),
            Claim::new("The other three favour the wall ahead", "implied, not shown", LargerWeights(0, OTHERS, WallAhead)),
            Claim::new("The other three favour the food ahead", "implied, not shown", LargerWeights(0, OTHERS, FoodAhead)),
            Claim::new("The other three give the ghost little weight", "implied, not shown", LargerWeights(0, OTHERS, Ghost)),
        ],
        chart_type: ChartType::Weights,
    },
    Figure {
        id: "yuan-games",
        title: "Fewer games: the claim, measured",
        summary: "Rationality needs a handful of games where evolution needs thousands.",
        episode_limit: 1_000,
        conditions: &[
            ("Rationality", "rationality", &[FEW_EPOCHS]),
            ("With rounds", "rationality", &[FEW_EPOCHS, ROUNDS]),
            ("With blame", "rationality", &[FEW_EPOCHS, CREDIT_ASSIGNMENT]),
            ("Improved", "rationality-improved", &[]),
            ("Evolution from the networks", "one-ghost-es", &[PRETRAINED]),
            ("Evolution from scratch", "one-ghost-es", &[]),
            ("TD from scratch", "one-ghost-td", &[]),
        ],
        claims: &[
            Claim::new("Ten games of rationality beat 1,000 of evolution", "far fewer trials; not measured", GreaterAfter(0, PAPER_EPISODES, 5)),
            Claim::new("After ten games each, rationality beats TD", "not compared", GreaterThan(0, 6, After(PAPER_EPISODES))),
            Claim::new("Evolution gains by starting from the networks", "future work", GreaterThan(4, 5, Final)),
        ],
        chart_type: ChartType::LogCurves,
    },
];
