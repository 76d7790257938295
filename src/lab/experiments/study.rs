//! An experiment in progress: each run's record, and the scheduling of jobs.

use super::experiment::Experiment;
use super::record::{RunRecord, Snapshot};
use super::shard::Shard;
use crate::training::{
    JobReport, MAX_BATCH_EPISODES, RunProgress, TrainingJob, get_parallel_item_count,
};
use paclab_core::{Controller, EvaluationSet, RunConfig};

/// This many runs of each condition finish first, so that mean curves appear early. Each later
/// wave is twice the size.
pub(super) const FIRST_WAVE_RUN_COUNT: u32 = 3;
/// The weights of all snapshots together: 32 MB.
const MAX_SNAPSHOT_WEIGHTS: usize = 8_000_000;
/// A job's duration starts at the first value, so that the first points come at once. To reduce
/// overhead it grows quickly to the second, and slowly to the third.
const JOB_SECONDS: [f64; 3] = [0.02, 0.15, 0.5];
/// A worker's share of a batch must outweigh the cost of its messages.
const MIN_SHARE_SECONDS: f64 = 0.001;
/// The weights sent to a whole group, which bounds the page's time to send them.
const MAX_GROUP_WEIGHTS: usize = 400_000;

/// An experiment with the record of each run. It issues jobs, and collects their reports.
#[derive(Debug, Clone)]
pub struct Study {
    experiment: Experiment,
    /// The subset of the runs that it trains.
    pub shard: Shard,
    records: Vec<RunRecord>,
    /// By run: whether a job for it is outstanding.
    is_busy: Vec<bool>,
    /// By condition.
    plans: Vec<ConditionPlan>,
}

#[derive(Debug, Clone)]
struct ConditionPlan {
    checkpoints: Vec<u32>,
    checkpoint_episode_count: u32,
    budget: u32,
    weight_memory: usize,
    max_snapshots: usize,
}

impl Study {
    /// Creates a study of every shard, with no run started.
    pub fn new(experiment: Experiment) -> Self {
        let count = experiment.run_count();
        let plans = experiment.conditions().iter().map(|condition| {
            let weight_count = condition.config.create_zeroed_model().weight_count();
            ConditionPlan {
                checkpoints: experiment.schedule().list_checkpoints(&condition.config),
                checkpoint_episode_count: experiment
                    .schedule()
                    .get_episode_count(&condition.config),
                budget: condition.config.budget(),
                max_snapshots: (MAX_SNAPSHOT_WEIGHTS / count / weight_count).max(2),
                weight_memory: condition.config.estimate_weight_memory() as usize,
            }
        });
        let (records, is_busy) = (vec![RunRecord::default(); count], vec![false; count]);
        Self { plans: plans.collect(), records, is_busy, experiment, shard: Shard::ALL }
    }

    /// Returns its definition.
    pub fn experiment(&self) -> &Experiment {
        &self.experiment
    }

    /// Renames the experiment, which affects no run.
    pub fn set_name(&mut self, name: Option<String>) {
        self.experiment.name = name;
    }

    /// Returns every record, by run index.
    pub fn records(&self) -> &[RunRecord] {
        &self.records
    }

    /// Returns the records of one condition's runs, in the order of their seeds.
    pub fn get_condition_records(&self, condition: usize) -> &[RunRecord] {
        &self.records[self.experiment.get_run_indices(condition)]
    }

    /// Returns the controller of `run` with the weights of `snapshot`.
    pub fn get_controller(&self, run: usize, snapshot: &Snapshot) -> Controller {
        let config = self.get_condition_config(run);
        config
            .create_controller(config.create_zeroed_model().with_weights(snapshot.weights.clone()))
    }

    /// Returns `None` until the run has a final score.
    pub fn get_final_controller(&self, run: usize) -> Option<Controller> {
        let record = &self.records[run];
        Some(self.get_controller(run, record.score().and(record.snapshots.last())?))
    }

    /// Returns the hash of the final weights; `None` until the run has a final score.
    pub fn compute_fingerprint(&self, run: usize) -> Option<String> {
        Some(self.get_final_controller(run)?.model.compute_fingerprint())
    }

    /// Returns the condition's run with the highest final score.
    pub fn find_best_run(&self, condition: usize) -> Option<usize> {
        let scored =
            self.experiment.get_run_indices(condition).zip(self.get_condition_records(condition));
        let scored = scored.filter_map(|(run, record)| Some((run, record.score()?.mean)));
        scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(run, _)| run)
    }

    /// Returns the config of the first run of this run's condition.
    fn get_condition_config(&self, run: usize) -> &RunConfig {
        &self.experiment.conditions()[self.experiment.locate_run(run).0].config
    }

    fn get_plan(&self, run: usize) -> &ConditionPlan {
        &self.plans[self.experiment.locate_run(run).0]
    }

    /// Restores a stored `record`, if it is compatible with this run. Otherwise the run is trained
    /// again.
    pub fn restore(&mut self, run: usize, mut record: RunRecord) {
        if run < self.records.len()
            && record
                .is_compatible_with(self.get_condition_config(run), &self.get_plan(run).checkpoints)
        {
            record.prune_snapshots(self.get_plan(run).max_snapshots);
            self.records[run] = record;
        }
    }

    /// Takes the records of `other` for the runs that both have, where they are further advanced.
    pub fn merge_matching_runs(&mut self, other: &Self) {
        let (experiment, other_experiment) = (self.experiment.clone(), &other.experiment);
        if experiment.schedule() != other_experiment.schedule() {
            return;
        }
        for (index, condition) in experiment.conditions().iter().enumerate() {
            let other_index =
                other_experiment.conditions().iter().position(|c| c.config == condition.config);
            let records = other_index
                .into_iter()
                .flat_map(|other_index| other.get_condition_records(other_index));
            for (run, record) in experiment.get_run_indices(index).zip(records) {
                if record.progress_rank() > self.records[run].progress_rank() {
                    self.restore(run, record.clone());
                }
            }
        }
    }

    /// Returns a job for the least advanced run, which is then busy until `finish_job` or `release_job`.
    pub fn issue_next_job(&mut self, max_episodes: u32) -> Option<(usize, TrainingJob)> {
        let run =
            self.list_unfinished_runs().filter(|&run| !self.is_busy[run]).min_by_key(|&run| {
                let index = self.experiment.locate_run(run).1;
                (
                    (index / FIRST_WAVE_RUN_COUNT + 1).ilog2(),
                    self.records[run].progress.episode_count,
                    index,
                )
            })?;
        self.is_busy[run] = true;
        let RunRecord { progress, points, .. } = &self.records[run];
        let [first, typical, longest] = JOB_SECONDS;
        let job = TrainingJob {
            config: self.experiment.get_run_config(run),
            schedule: self.experiment.schedule(),
            evaluation_seed: self.experiment.get_evaluation_seed(run),
            progress: progress.clone(),
            point_count: points.len(),
            max_episodes,
            max_seconds: (3.0 * progress.seconds)
                .clamp(first, typical)
                .max((progress.seconds / 10.0).min(longest)),
        };
        Some((run, job))
    }

    /// Returns how many of `worker_count` workers a run gets. Each run has one before any has two,
    /// and a group grows only while each share is long enough.
    pub fn get_group_size(&self, run: usize, worker_count: usize) -> usize {
        let idle_count = worker_count.saturating_sub(self.count_unfinished_runs());
        if idle_count == 0 {
            return 1;
        }
        let parallel_run_count =
            self.list_unfinished_runs().filter(|&run| self.get_max_group_size(run) > 1).count();
        self.get_max_group_size(run).min(1 + idle_count / parallel_run_count.max(1))
    }

    fn get_max_group_size(&self, run: usize) -> usize {
        let config = self.get_condition_config(run);
        let RunProgress { episode_count, seconds, .. } = self.records[run].progress;
        let batch_episodes = config.get_iteration_size(episode_count).min(MAX_BATCH_EPISODES);
        let batch_episodes =
            if episode_count < config.budget() { batch_episodes } else { MAX_BATCH_EPISODES };
        let batch_seconds = seconds * f64::from(batch_episodes) / f64::from(episode_count.max(1));
        let weight_memory = self.get_plan(run).weight_memory;
        let max_size = (get_parallel_item_count(config, episode_count) as usize)
            .min(MAX_GROUP_WEIGHTS / weight_memory);
        ((batch_seconds / MIN_SHARE_SECONDS) as usize).min(max_size).max(1)
    }

    /// Records the `report` of the run's outstanding job, after which the run is no longer busy.
    pub fn finish_job(&mut self, run: usize, report: JobReport) {
        let max_snapshots = self.get_plan(run).max_snapshots;
        self.records[run].extend(report, max_snapshots);
        self.release_job(run);
    }

    /// Abandons the run's outstanding job, which will be issued again.
    pub fn release_job(&mut self, run: usize) {
        self.is_busy[run] = false;
    }

    /// Lists the unfinished runs of its shard, including busy ones.
    pub(crate) fn list_unfinished_runs(&self) -> impl Iterator<Item = usize> {
        (0..self.records.len())
            .filter(|&run| self.shard.contains(run) && !self.records[run].is_over())
    }

    /// Returns the number of unfinished runs in its shard.
    pub fn count_unfinished_runs(&self) -> usize {
        self.list_unfinished_runs().count()
    }

    /// Returns the training episodes so far, over all runs.
    pub fn episode_count(&self) -> u64 {
        self.records.iter().map(|record| u64::from(record.progress.episode_count)).sum()
    }

    /// Returns the total training episodes of all runs, in every shard.
    pub fn budget(&self) -> u64 {
        (0..self.records.len()).map(|run| u64::from(self.get_plan(run).budget)).sum()
    }

    /// Counts the remaining training and evaluation episodes, for an estimate of time.
    pub fn count_remaining_episodes(&self) -> u64 {
        let remaining = self.list_unfinished_runs().map(|run| {
            let (plan, record) = (self.get_plan(run), &self.records[run]);
            let point_count = (plan.checkpoints.len() - record.points.len()) as u32;
            let evaluation_episodes =
                EvaluationSet::DEFAULT_COUNT - record.progress.evaluation_episodes.len() as u32;
            let evaluation = point_count * plan.checkpoint_episode_count + evaluation_episodes;
            u64::from(plan.budget - record.progress.episode_count + evaluation)
        });
        remaining.sum()
    }
}
