//! One generation of evolution in four stages: scored, ranked, culled and bred.

use super::updates::Updates;
use crate::surfaces::plane::Plane;
use crate::surfaces::surface::Surface;
use crate::theme::Theme;
use paclab_core::algorithms::hybrid::HybridConfig;
use paclab_core::math::sort_by_score;
use paclab_core::models::AnyModel;
use paclab_core::training::{Evolution, Generation, ThreadExecutor};
use paclab_core::{Controller, RunConfig};
use std::rc::Rc;

pub(super) const SCORED: usize = 0;
pub(super) const RANKED: usize = 1;
pub(super) const CULLED: usize = 2;
pub(super) const BRED: usize = 3;

/// Individuals go by their place in this generation. The next one's are numbered on from those.
#[derive(Debug)]
pub struct Brood {
    pub(super) learner: RunConfig,
    pub generation: Generation,
    /// None until all have played.
    pub next: Option<Generation>,
    pub(super) stage: usize,
    pub(super) selected: usize,
}

impl Brood {
    pub fn new(learner: RunConfig, generation: Generation) -> Self {
        Self { learner, generation, next: None, stage: SCORED, selected: 0 }
    }

    /// Scores one more individual, and breeds once all have played.
    pub fn work(&mut self) {
        if self.next.is_none() {
            self.generation.evaluate(1, &mut ThreadExecutor);
            if self.generation.evaluations.len() == self.size() {
                let mut next = self.generation.clone();
                next.advance();
                self.next = Some(next);
            }
        }
    }

    /// Past the last stage lies the next generation.
    pub fn go_to(&mut self, stage: usize) {
        let Some(next) = &self.next else { return };
        if stage > BRED {
            *self = Self::new(self.learner.clone(), next.clone());
        } else {
            self.stage = stage;
            let first =
                if stage == BRED { self.size() + self.survivors() } else { self.order()[0] };
            self.selected = if stage == SCORED { 0 } else { first };
        }
    }

    pub fn select(&mut self, individual: usize) {
        if self.values(individual).is_some() {
            self.selected = individual;
        }
    }

    pub(super) fn size(&self) -> usize {
        self.generation.population.len()
    }

    /// How many live on.
    pub(super) fn survivors(&self) -> usize {
        self.generation.algorithm().describe_generation().survivor_count
    }

    /// Those that have played, best first.
    pub(super) fn order(&self) -> Vec<usize> {
        let fitness: Vec<_> =
            self.generation.evaluations.iter().map(|trial| trial.fitness).collect();
        sort_by_score((0..fitness.len()).collect(), &fitness).collect()
    }

    /// As it was born.
    pub(super) fn values(&self, individual: usize) -> Option<&AnyModel> {
        let later = self.next.iter().flat_map(|next| &next.population);
        self.generation.population.iter().chain(later).nth(individual)
    }

    /// As it ended its games.
    fn latest(&self, individual: usize) -> Option<Controller> {
        let learned =
            self.generation.evaluations.get(individual).and_then(|trial| trial.learned.as_ref());
        Some(self.learner.create_controller(learned.or(self.values(individual))?.clone()))
    }

    pub fn controller(&self) -> Controller {
        self.latest(self.selected).expect("the selected one exists")
    }

    /// Its generation and its place there, from 0.
    fn birth(&self) -> (u32, usize) {
        (self.generation.index + (self.selected / self.size()) as u32, self.selected % self.size())
    }

    pub fn title(&self) -> String {
        let (generation, place) = self.birth();
        let trial = self.generation.evaluations.get(self.selected);
        let learned = if trial.is_some_and(|trial| trial.learned.is_some()) {
            ", after learning"
        } else {
            ""
        };
        format!(
            "{}: no. {} of generation {}{learned}",
            self.learner.preset.title,
            place + 1,
            generation + 1
        )
    }

    /// The games in which the selected one learns, if it is a hybrid.
    pub fn updates(&self) -> Option<Updates> {
        let (learner, (generation, place)) = (&self.learner, self.birth());
        let hybrid = learner.algorithm.downcast_ref::<HybridConfig>()?;
        let (values, task, td) = (
            self.values(self.selected)?,
            learner.create_task(),
            hybrid.create_update_rule(generation),
        );
        let episode_count = hybrid.population_shape().episodes_per_individual;
        let games = move |game| {
            (game < episode_count)
                .then(|| (Generation::get_episode_seed(&task, generation, place as u32, game), td))
        };
        Some(Updates::new(&self.learner, Rc::new(games), 0, values.clone()))
    }

    /// An individual's value surface as RGBA pixels, where it has one.
    pub fn thumbnail(&self, individual: usize, [width, height]: [usize; 2]) -> Option<Vec<u8>> {
        let controller = self.latest(individual)?;
        let plane = Plane::of(self.learner.preset.environment, &controller.config, None)?;
        Some(Surface::whole(&controller, plane, Default::default()).image(
            width,
            height,
            Theme::LIGHT,
        ))
    }
}
