//! An experiment's final evaluation scores, and the differences between its conditions.

use super::record::RunRecord;
use super::study::Study;
use paclab_core::formatting::{format_count, format_integer, format_with_interval};
use paclab_core::math::{Summary, adjust_holm, compute_mean, compute_p_value};
use serde::Serialize;

/// The statistics of a study's finished runs. Field names are those of the JSON output.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Results {
    /// In the experiment's order.
    pub conditions: Vec<ConditionResult>,
    /// One for each pair of conditions that both have a score on some seed.
    pub pairs: Vec<PairedComparison>,
}

/// The final scores of one condition's runs.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct ConditionResult {
    /// The condition's label.
    pub name: String,
    /// The number of runs with a score. A diverged run has none, and is in no mean.
    pub runs: u32,
    /// The number of runs that ended in an error.
    pub diverged: u32,
    /// The mean final score; `None` until a run has one.
    pub mean: Option<f64>,
    /// The 95% confidence interval over the runs or, for a single run, over its episodes.
    pub ci95: Option<[f64; 2]>,
    /// The lowest and highest final score.
    pub range: Option<[f64; 2]>,
    /// For a population, the mean over runs of the last generation's best fitness, which is biased
    /// upwards.
    pub best_of_population: Option<f64>,
}

/// A paired comparison: the first condition's score minus the second's.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct PairedComparison {
    /// The first condition's label.
    pub first: String,
    /// The second condition's label.
    pub second: String,
    /// The number of seeds on which both have a score.
    pub seeds: u32,
    /// The mean difference over those seeds.
    pub difference: f64,
    /// The 95% confidence interval of `difference`; `None` with only one seed.
    pub ci95: Option<[f64; 2]>,
    /// That of the two-sided paired t-test; `None` with only one seed.
    pub p_value: Option<f64>,
    /// `p_value` after Holm's adjustment over all the experiment's pairs.
    pub adjusted_p_value: Option<f64>,
    /// The conclusion, for users.
    pub sentence: String,
}

const SIGNIFICANCE_LEVEL: f64 = 0.05;

pub(crate) fn get_final_score(record: &RunRecord) -> Option<f64> {
    Some(record.score()?.mean)
}

/// Runs of one seed share their initial weights and evaluation episodes, so they are paired.
pub fn compute_differences(
    first: impl IntoIterator<Item = Option<f64>>,
    second: impl IntoIterator<Item = Option<f64>>,
) -> Vec<f64> {
    first.into_iter().zip(second).filter_map(|(a, b)| Some(a? - b?)).collect()
}

impl Results {
    /// Summarises the runs that have finished so far.
    pub fn from_study(study: &Study) -> Self {
        let count = study.experiment().conditions().len();
        let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b]));
        let mut pairs: Vec<_> =
            pairs.filter_map(|pair| PairedComparison::from_study(study, pair)).collect();
        let p_values: Vec<_> = pairs.iter().filter_map(|pair| pair.p_value).collect();
        let mut adjusted = adjust_holm(&p_values).into_iter();
        for pair in &mut pairs {
            pair.adjusted_p_value = pair.p_value.and_then(|_| adjusted.next());
            pair.sentence = pair.format_verdict(p_values.len());
        }
        Self {
            conditions: (0..count)
                .map(|condition| ConditionResult::from_study(study, condition))
                .collect(),
            pairs,
        }
    }
}

impl ConditionResult {
    fn from_study(study: &Study, condition: usize) -> Self {
        let (experiment, records) = (study.experiment(), study.get_condition_records(condition));
        let list_scored = || records.iter().filter(|record| record.score().is_some());
        let scores: Vec<_> = records.iter().filter_map(get_final_score).collect();
        let get_episode_interval = || Some(list_scored().next()?.score()?.ci95);
        let find_extreme = |select| scores.iter().copied().reduce(select);
        let config = &experiment.conditions()[condition].config;
        let fitness =
            compute_mean(list_scored().filter_map(|record| record.points.last()?.training_score));
        Self {
            name: experiment.labels()[condition].clone(),
            runs: scores.len() as u32,
            diverged: records.iter().filter(|record| record.failure().is_some()).count() as u32,
            mean: compute_mean(scores.iter().copied()),
            ci95: Summary::try_new(&scores)
                .map(|summary| summary.ci95)
                .or_else(get_episode_interval),
            range: find_extreme(f64::min as fn(f64, f64) -> f64)
                .zip(find_extreme(f64::max))
                .map(Into::into),
            best_of_population: fitness.filter(|_| config.is_evolving_at(config.budget() - 1)),
        }
    }

    /// The name, score, runs, range and best of population; each is empty if there is none.
    pub fn format_cells(&self) -> [String; 5] {
        let diverged = (self.diverged > 0).then(|| format!("; {} diverged", self.diverged));
        [
            Some(self.name.clone()),
            self.mean.zip(self.ci95).map(|(mean, ci95)| format_with_interval(mean, ci95)),
            Some(self.runs.to_string() + &diverged.unwrap_or_default()),
            self.range.map(|range| range.map(format_integer).join(" to ")),
            self.best_of_population.map(format_integer),
        ]
        .map(Option::unwrap_or_default)
    }
}

impl PairedComparison {
    fn from_study(study: &Study, [a, b]: [usize; 2]) -> Option<Self> {
        let scores = |condition| study.get_condition_records(condition).iter().map(get_final_score);
        let differences = compute_differences(scores(a), scores(b));
        let difference = compute_mean(differences.iter().copied())?;
        let ci95 = Summary::try_new(&differences).map(|summary| summary.ci95);
        let [first, second] = [a, b].map(|index| study.experiment().labels()[index].clone());
        let (seeds, p_value) = (differences.len() as u32, compute_p_value(&differences));
        let (adjusted_p_value, sentence) = (None, String::new());
        Some(Self { first, second, seeds, difference, ci95, p_value, adjusted_p_value, sentence })
    }

    fn format_verdict(&self, pair_count: usize) -> String {
        let Self { first, second, .. } = self;
        let is_significant = self.adjusted_p_value.is_some_and(|p| p < SIGNIFICANCE_LEVEL);
        match self.ci95 {
            None => "One run of each cannot say which is better, since runs vary. Try 20.".into(),
            Some([low, high]) if (low > 0.0 || high < 0.0) && !is_significant => format!(
                "No clear winner: “{}” leads, but among {} a lead like this may be chance.",
                if low > 0.0 { first } else { second },
                format_count(pair_count as f64, "pair")
            ),
            Some([low, high]) if low > 0.0 => format_win(first, second, [low, high]),
            Some([low, high]) if high < 0.0 => format_win(second, first, [-high, -low]),
            Some([0.0, 0.0]) => format!("“{first}” and “{second}” score the same on every seed."),
            Some([low, high]) => format!(
                "No clear winner: “{first}” may be up to {} better than “{second}”, or {} worse.",
                format_integer(high),
                format_integer(-low)
            ),
        }
    }

    /// Formats both labels, in the order of the subtraction.
    pub fn format_name(&self) -> String {
        format!("“{}” less “{}”", self.first, self.second)
    }

    /// Formats the mean difference, with half the width of its interval if it has one.
    pub fn format_difference(&self) -> String {
        self.ci95.map_or(format_integer(self.difference), |ci95| {
            format_with_interval(self.difference, ci95)
        })
    }
}

fn format_win(winner: &str, loser: &str, [low, high]: [f64; 2]) -> String {
    format!(
        "“{winner}” beats “{loser}”, most likely by {} to {}.",
        format_integer(low),
        format_integer(high)
    )
}
