//! Scores that are wanted apart from the study. A slow player's games are handed out in slices, so
//! that workers share them, training is not held up, and a first estimate comes at once.

use paclab_core::environments::Baseline;
use paclab_core::episode::EpisodeResult;
use paclab_core::{EnvironmentConfig, EvaluationSet, EvaluationSummary};
use paclab_lab::formats::controller_file::ControllerFile;
use paclab_lab::formats::environment_text;
use paclab_lab::protocol::{Job, SerializedPolicy};
use std::collections::VecDeque;

const USUAL_SLICE_GAMES: u32 = 1_000;
const SLOW_SLICE_GAMES: u32 = 25;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outsider {
    Baseline(Baseline),
    Opened,
    /// One of the gallery's trials.
    Exhibit(usize),
    /// One of the homework's files.
    Submission(usize),
}

#[derive(Debug)]
pub struct Errand {
    subject: SerializedPolicy,
    games: EvaluationSet,
    seed: u32,
    slice_games: u32,
    /// Slices go by the number of their first game.
    waiting: VecDeque<u32>,
    /// By slice.
    played: Vec<Vec<EpisodeResult>>,
}

impl Errand {
    pub fn of_baseline(baseline: Baseline, world: EnvironmentConfig) -> Self {
        let subject =
            SerializedPolicy::Baseline(baseline.name.into(), environment_text::write(world));
        Self::new(
            subject,
            EvaluationSet::standard(world),
            EvaluationSet::DEFAULT_SEED,
            USUAL_SLICE_GAMES,
        )
    }

    /// On the standard games.
    pub fn of_file(file: &ControllerFile) -> Self {
        Self::of_file_on(file, EvaluationSet::DEFAULT_SEED, EvaluationSet::DEFAULT_COUNT)
    }

    pub fn of_file_on(file: &ControllerFile, seed: u32, count: u32) -> Self {
        let is_slow = file.controller.config.has_costly_features();
        let slice_games = if is_slow { SLOW_SLICE_GAMES } else { USUAL_SLICE_GAMES };
        let games = EvaluationSet::new(file.environment, seed, count);
        Self::new(SerializedPolicy::File(file.write()), games, seed, slice_games)
    }

    fn new(subject: SerializedPolicy, games: EvaluationSet, seed: u32, slice_games: u32) -> Self {
        let waiting = VecDeque::from_iter((0..games.count).step_by(slice_games as usize));
        Self { subject, games, seed, slice_games, played: vec![Vec::new(); waiting.len()], waiting }
    }
}

#[derive(Debug, Default)]
pub struct Errands(Vec<(Outsider, Errand)>);

impl Errands {
    /// In place of any earlier one for `who`.
    pub fn replace(&mut self, who: Outsider, errand: Option<Errand>) {
        self.0.retain(|(other, _)| *other != who);
        self.0.extend(errand.map(|errand| (who, errand)));
    }

    /// A slice of the errand that is furthest behind.
    pub fn next_slice(&mut self) -> Option<(Outsider, u32, Job)> {
        let open = self.0.iter_mut().filter(|(_, errand)| !errand.waiting.is_empty());
        let (who, errand) = open.min_by_key(|(_, errand)| errand.waiting.front().copied())?;
        let first = errand.waiting.pop_front()?;
        let end = errand.games.count.min(first + errand.slice_games);
        Some((*who, first, Job::Evaluate(errand.subject.clone(), errand.seed, first, end)))
    }

    /// For a slice that was lost.
    pub fn take_back(&mut self, who: Outsider, first: u32) {
        self.of(who).into_iter().for_each(|errand| errand.waiting.push_front(first));
    }

    /// Returns the score over all its games so far.
    pub fn finish(
        &mut self,
        who: Outsider,
        first: u32,
        games: Vec<EpisodeResult>,
    ) -> Option<EvaluationSummary> {
        let errand = self.of(who)?;
        errand.played[(first / errand.slice_games) as usize] = games;
        let all: Vec<_> = errand.played.iter().flatten().copied().collect();
        let score = (all.len() > 1).then(|| errand.games.summarize(&all))?;
        if score.games == errand.games.count {
            self.replace(who, None);
        }
        Some(score)
    }

    fn of(&mut self, who: Outsider) -> Option<&mut Errand> {
        self.0.iter_mut().find(|(other, _)| *other == who).map(|(_, errand)| errand)
    }
}
