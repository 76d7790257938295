//! A factorial figure has a condition for every combination of its factors, in which bit `n` of the
//! index is set if factor `n` is enabled.

use crate::experiments::{Study, get_final_score};
use crate::figures::ChartType;
use paclab_core::math::Summary;

/// A main effect or a two-factor interaction, in points of final score.
#[derive(Debug, Clone, PartialEq)]
pub struct Effect {
    /// The factor's name, or both names joined by `×`.
    pub name: String,
    /// Whether it is the interaction of two factors.
    pub is_interaction: bool,
    /// `None` until two seeds have ended in every condition.
    pub size: Option<Summary>,
}

impl Effect {
    /// Returns each factor's effect, and then each pair's. Empty unless the study is a factorial
    /// figure.
    pub fn compute_all(study: &Study) -> Vec<Self> {
        let ChartType::Effects(names) = study.experiment().chart_type() else { return Vec::new() };
        let count = names.len();
        let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| vec![a, b]));
        let create_effect = |factors: Vec<usize>| Self {
            name: factors.iter().map(|&factor| names[factor]).collect::<Vec<_>>().join(" × "),
            is_interaction: factors.len() > 1,
            size: compute_effect_size(study, &factors),
        };
        (0..count).map(|factor| vec![factor]).chain(pairs).map(create_effect).collect()
    }
}

/// For one factor, the mean final score with it minus that without. For two, how much more the one
/// adds when the other is on. Each seed gives one such value.
pub(super) fn compute_effect_size(study: &Study, factors: &[usize]) -> Option<Summary> {
    let (experiment, condition_count) = (study.experiment(), study.experiment().conditions().len());
    let compute_for_seed = |index: usize| {
        let get_signed_score = |condition: usize| {
            let disabled_count =
                factors.iter().filter(|&&factor| condition >> factor & 1 == 0).count();
            let score = get_final_score(&study.get_condition_records(condition)[index])?;
            Some(if disabled_count % 2 == 0 { score } else { -score })
        };
        let sum: f64 = (0..condition_count).map(get_signed_score).sum::<Option<_>>()?;
        Some(sum / (condition_count >> factors.len()) as f64)
    };
    Summary::try_new(
        &(0..experiment.runs_per_condition() as usize)
            .filter_map(compute_for_seed)
            .collect::<Vec<_>>(),
    )
}
