//! The rules by which a claim holds or fails. They are the same for every figure, and none of them
//! is passed more easily by noisier data, except the one whose claim is "no significant
//! difference".

use super::factorial::compute_effect_size;
use super::measure::{EVALUATION_SCORE, FITNESS, LATE, START, compute_window_mean};
use crate::experiments::{RunRecord, Study, compute_differences, get_final_score};
use crate::figures::{Check, InputGroup, Measure, Trend};
use paclab_core::formatting::{
    format_count, format_fixed, format_game_count, format_integer, format_percent,
    format_with_interval,
};
use paclab_core::math::{Summary, compute_mean};

/// The paper's values are read from its text, which says "about".
const TOLERANCE: f64 = 0.15;
/// A smaller relative loss counts as neither a decline nor a shortfall.
const MAX_RELATIVE_LOSS: f64 = 0.05;
/// A run has collapsed if it once scored over the first, and ends under the second.
const COLLAPSE_THRESHOLDS: [f64; 2] = [2_000.0, 500.0];
/// The fraction of runs that a claim about "runs" needs.
const MIN_RUN_FRACTION: f64 = 0.1;
/// A run avoids walls if a smaller fraction of its moves hit one.
const MAX_WALL_FRACTION: f64 = 0.01;

fn get_tolerance_range(paper: f64, measure: Measure) -> [f64; 2] {
    let tolerance = (paper * TOLERANCE).max(measure.min_tolerance());
    [(paper - tolerance).max(0.0), paper + tolerance]
}

fn is_near(value: f64, paper: f64, measure: Measure) -> bool {
    let [low, high] = get_tolerance_range(paper, measure);
    (low..=high).contains(&value)
}

fn format_summary(summary: Summary) -> String {
    format_with_interval(summary.mean, summary.ci95)
}

impl Check {
    /// Describes the criterion and its thresholds in one sentence, for users.
    pub(crate) fn describe_rule(self) -> String {
        let format_range =
            |paper, measure| get_tolerance_range(paper, measure).map(format_integer).join(" to ");
        let change = "change from early (5–25% of training) to late (the last quarter)";
        match self {
            Self::MeanNear(_, measure, paper) => {
                format!("The mean {} is {}.", measure.name(), format_range(paper, measure))
            }
            Self::BestRun(_, paper) => {
                format!("The best run's final score is {}.", format_range(paper, Measure::Final))
            }
            Self::GreaterThan(.., measure) => {
                format!("The interval of the difference in {} lies above 0.", measure.name())
            }
            Self::WithinTolerance(_) => {
                format!(
                    "The lowest mean final score is within {}% of the highest.",
                    TOLERANCE * 100.0
                )
            }
            Self::NoDifference(..) => {
                "The interval of the difference in final score includes 0.".into()
            }
            Self::Trend(_, Trend::Falls) => format!("The interval of the {change} lies below 0."),
            Self::Trend(_, Trend::Rises) => format!("The interval of the {change} lies above 0."),
            Self::Trend(_, Trend::Holds) => {
                format!(
                    "The mean {change} is a loss of under {}%, or none.",
                    MAX_RELATIVE_LOSS * 100.0
                )
            }
            Self::Collapses(_) => format!(
                "At least {}% of runs pass {}, yet average under {} in the last quarter.",
                MIN_RUN_FRACTION * 100.0,
                format_integer(COLLAPSE_THRESHOLDS[0]),
                format_integer(COLLAPSE_THRESHOLDS[1])
            ),
            Self::ReachesFitness(_, paper) => format!(
                "Best of population averages over {} in most runs in the last quarter, and in \
                 fewer in the first tenth.",
                format_integer(get_tolerance_range(paper, Measure::Fitness)[0])
            ),
            Self::MoreReliable(.., min_score) => {
                format!(
                    "Every run of the first ends over {}, but not of the second.",
                    format_integer(min_score)
                )
            }
            Self::GreaterAfter(_, episode_count, _) => format!(
                "The interval of the first's score after {}, less the second's final score, lies \
                 above 0.",
                format_game_count(episode_count)
            ),
            Self::AvoidsWalls(_) => {
                format!(
                    "In most runs, under {}% of moves are into a wall.",
                    MAX_WALL_FRACTION * 100.0
                )
            }
            Self::PositiveEffect(_) => {
                "The interval of the mean final score with the change, less that without, lies \
                 above 0."
                    .into()
            }
            Self::NotInferior(..) => format!(
                "The interval of the difference in final score rules out a shortfall of {}%.",
                MAX_RELATIVE_LOSS * 100.0
            ),
            Self::LargerWeights(.., inputs) => {
                let [larger, smaller] = inputs.names();
                format!("The interval of {larger} mean weight size, less {smaller}, lies above 0.")
            }
        }
    }

    /// Returns the measured value as text, and whether the claim holds; `None` until enough runs
    /// have ended.
    pub fn evaluate(self, study: &Study) -> Option<(String, bool)> {
        let collect_values = |condition, measure: &dyn Fn(&RunRecord) -> Option<f64>| -> Vec<f64> {
            study.get_condition_records(condition).iter().filter_map(measure).collect()
        };
        let summarize =
            |condition, m: Measure| Summary::try_new(&collect_values(condition, &|r| m.compute(r)));
        let list_by_run = |(condition, m): (usize, Measure)| {
            study.get_condition_records(condition).iter().map(move |r| m.compute(r))
        };
        let summarize_difference =
            |a, b| Summary::try_new(&compute_differences(list_by_run(a), list_by_run(b)));
        let check_lead = |a, b| {
            summarize_difference(a, b).map(|difference| {
                (format!("a lead of {}", format_summary(difference)), difference.ci95[0] > 0.0)
            })
        };
        // Counts the ended runs that pass `test`, and all ended runs. A diverged run passes none.
        let count_passing = |condition, test: &dyn Fn(&RunRecord) -> Option<bool>| {
            let ended =
                study.get_condition_records(condition).iter().filter(|record| record.is_over());
            let (run_count, passed) =
                (ended.clone().count(), ended.filter(|r| test(r) == Some(true)));
            (run_count >= 2).then(|| [passed.count() as f64, run_count as f64])
        };
        let format_run_fraction = |[passing_count, run_count]: [f64; 2]| {
            format!("{passing_count} of {}", format_count(run_count, "run"))
        };

        Some(match self {
            Self::MeanNear(condition, measure, paper) => {
                let level = summarize(condition, measure)?;
                (format_summary(level), is_near(level.mean, paper, measure))
            }
            Self::BestRun(condition, paper) => {
                let best = study.records()[study.find_best_run(condition)?].score()?;
                (best.to_string(), is_near(best.mean, paper, Measure::Final))
            }
            Self::GreaterThan(a, b, measure) => check_lead((a, measure), (b, measure))?,
            Self::GreaterAfter(a, episode_count, b) => {
                check_lead((a, Measure::After(episode_count)), (b, Measure::Final))?
            }
            Self::NoDifference(a, b) => {
                let difference = summarize_difference((a, Measure::Final), (b, Measure::Final))?;
                (
                    format!("a difference of {}", format_summary(difference)),
                    difference.ci95[0] * difference.ci95[1] <= 0.0,
                )
            }
            Self::WithinTolerance(conditions) => {
                let levels = conditions.iter().map(|&c| summarize(c, Measure::Final));
                let levels: Vec<_> = levels.collect::<Option<_>>()?;
                let find_extreme = |select| levels.iter().map(|level| level.mean).reduce(select);
                let (low, high) =
                    (find_extreme(f64::min as fn(_, _) -> _)?, find_extreme(f64::max)?);
                let summaries: Vec<_> = levels.into_iter().map(format_summary).collect();
                (summaries.join("; "), high - low <= TOLERANCE * high.abs())
            }
            Self::Trend(condition, trend) => {
                let early = |record: &RunRecord| Measure::Early.compute(record);
                let changes = collect_values(condition, &|r| {
                    Some(compute_window_mean(r, LATE, EVALUATION_SCORE)? - early(r)?)
                });
                let (change, early) =
                    (Summary::try_new(&changes)?, compute_mean(collect_values(condition, &early))?);
                let holds = match trend {
                    Trend::Falls => change.ci95[1] < 0.0,
                    Trend::Rises => change.ci95[0] > 0.0,
                    Trend::Holds => change.mean > -MAX_RELATIVE_LOSS * early.abs(),
                };
                (
                    format!(
                        "a change of {} from {}",
                        format_summary(change),
                        format_integer(early)
                    ),
                    holds,
                )
            }
            Self::Collapses(condition) => {
                let [collapsed_count, run_count] = count_passing(condition, &|record| {
                    let was_above =
                        record.points.iter().any(|p| p.evaluation.mean > COLLAPSE_THRESHOLDS[0]);
                    Some(
                        was_above
                            && compute_window_mean(record, LATE, EVALUATION_SCORE)?
                                < COLLAPSE_THRESHOLDS[1],
                    )
                })?;
                (
                    format_run_fraction([collapsed_count, run_count]),
                    collapsed_count >= MIN_RUN_FRACTION * run_count,
                )
            }
            Self::ReachesFitness(condition, paper) => {
                let count_above = |window| {
                    count_passing(condition, &|r| {
                        Some(
                            compute_window_mean(r, window, FITNESS)?
                                > get_tolerance_range(paper, Measure::Fitness)[0],
                        )
                    })
                };
                let ([early, _], [late, run_count]) = (count_above(START)?, count_above(LATE)?);
                let measured =
                    format!("{}, from {early} at first", format_run_fraction([late, run_count]));
                (measured, late > early && late > run_count / 2.0)
            }
            Self::MoreReliable(a, b, min_score) => {
                let count_reliable = |condition| {
                    count_passing(condition, &|r| Some(get_final_score(r)? > min_score))
                };
                let (a, b) = (count_reliable(a)?, count_reliable(b)?);
                (
                    format!("{}, against {}", format_run_fraction(a), format_run_fraction(b)),
                    a[0] == a[1] && b[0] < b[1],
                )
            }
            Self::AvoidsWalls(condition) => {
                let get_wall_fraction = |record: &RunRecord| record.score()?.wall_share;
                let [passing_count, run_count] = count_passing(condition, &|record| {
                    Some(get_wall_fraction(record)? < MAX_WALL_FRACTION)
                })?;
                let mean =
                    format_percent(compute_mean(collect_values(condition, &get_wall_fraction))?);
                (
                    format!(
                        "{}; a mean of {mean} of moves",
                        format_run_fraction([passing_count, run_count])
                    ),
                    passing_count > run_count / 2.0,
                )
            }
            Self::PositiveEffect(factor) => {
                let effect = compute_effect_size(study, &[factor])?;
                (format!("an effect of {}", format_summary(effect)), effect.ci95[0] > 0.0)
            }
            Self::NotInferior(a, b) => {
                let difference = summarize_difference((a, Measure::Final), (b, Measure::Final))?;
                let max_shortfall = MAX_RELATIVE_LOSS * summarize(b, Measure::Final)?.mean.abs();
                (
                    format!("a lead of {}", format_summary(difference)),
                    difference.ci95[0] > -max_shortfall,
                )
            }
            Self::LargerWeights(condition, networks, inputs) => {
                compare_input_weights(study, condition, networks, inputs)?
            }
        })
    }
}

fn compare_input_weights(
    study: &Study,
    condition: usize,
    networks: &[usize],
    inputs: InputGroup,
) -> Option<(String, bool)> {
    let compute_group_means = |run| {
        let model = study.get_final_controller(run)?.model;
        let magnitudes = networks
            .iter()
            .map(|&n| inputs.compute_mean_magnitudes(&model.as_ensemble()?.networks[n], n));
        let magnitudes: Vec<_> = magnitudes.collect::<Option<_>>()?;
        Some([
            compute_mean(magnitudes.iter().map(|means| means[0]))?,
            compute_mean(magnitudes.iter().map(|means| means[1]))?,
        ])
    };
    let runs: Vec<_> =
        study.experiment().get_run_indices(condition).filter_map(compute_group_means).collect();
    let leads: Vec<_> = runs.iter().map(|[larger, smaller]| larger - smaller).collect();
    let (lead, smaller) =
        (Summary::try_new(&leads)?, compute_mean(runs.iter().map(|means| means[1]))?);
    let [larger, smaller, lead_size, margin] =
        [smaller + lead.mean, smaller, lead.mean, lead.ci95[1] - lead.mean]
            .map(|n| format_fixed(n as f32, 2));
    let positive_count = leads.iter().filter(|&&lead| lead > 0.0).count();
    let measured = format!(
        "{larger} against {smaller}: a lead of {lead_size} ± {margin}, in {positive_count} of {}",
        format_count(leads.len() as f64, "run")
    );
    Some((measured, lead.ci95[0] > 0.0))
}
