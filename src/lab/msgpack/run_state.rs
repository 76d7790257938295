//! The released layout of a run's state. Version 1 has its own fields for the state of a
//! generation, of CMA-ES and of rationality's dataset. Every other tensor is stored by name.

use paclab_core::environments::one_ghost::LocalView;
use paclab_core::training::{Counters, StateDict, Tensor};
use paclab_core::{Result, RunState};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A [`RunState`] that serialises in the released layout.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(from = "Version1", into = "Version1")]
pub struct StoredRunState(pub RunState);

#[derive(Serialize, Deserialize)]
struct Version1 {
    weights: Vec<f32>,
    generation: Option<StoredGeneration>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    experience: Option<StoredDataset>,
    counts: Counters,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tensors: Vec<(String, Tensor)>,
}

#[derive(Serialize, Deserialize)]
struct StoredGeneration {
    number: u32,
    population: Vec<Vec<f32>>,
    trials: Vec<StoredEvaluation>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cma: Option<StoredCma>,
}

#[derive(Serialize, Deserialize)]
struct StoredEvaluation {
    fitness: f64,
    learned: Option<Vec<f32>>,
}

#[derive(Serialize, Deserialize)]
struct StoredCma {
    mean: Vec<f64>,
    sigma: f64,
    factor: Vec<f64>,
    path: Vec<f64>,
    round_path: Vec<f64>,
    generations: u32,
}

#[derive(Default, Serialize, Deserialize)]
struct StoredDataset([[BTreeMap<LocalView, [f64; 3]>; 2]; 4]);

impl From<StoredRunState> for Version1 {
    fn from(StoredRunState(RunState { weights, mut learner, counters }): StoredRunState) -> Self {
        let generation = StoredGeneration::take(&mut learner, weights.len()).ok();
        let experience = StoredDataset::take(&mut learner).ok();
        Self { weights, generation, experience, counts: counters, tensors: learner.0 }
    }
}

impl From<Version1> for StoredRunState {
    fn from(Version1 { weights, generation, experience, counts, tensors }: Version1) -> Self {
        let mut learner = StateDict::default();
        generation.into_iter().for_each(|generation| generation.insert_into(&mut learner));
        experience.into_iter().for_each(|dataset| dataset.insert_into(&mut learner));
        learner.0.extend(tensors);
        Self(RunState { weights, learner, counters: counts })
    }
}

impl StoredGeneration {
    fn take(state: &mut StateDict, weight_count: usize) -> Result<Self> {
        let number = state.take_scalar("generation")? as u32;
        let (population, learned) = (state.take("population")?, state.take("learned")?);
        let mut learned = learned.chunks(weight_count.max(1)).map(Vec::from);
        let fitness = state.take("fitness")?.into_iter();
        Ok(Self {
            number,
            population: population.chunks(weight_count.max(1)).map(Vec::from).collect(),
            trials: fitness
                .map(|fitness| StoredEvaluation { fitness, learned: learned.next() })
                .collect(),
            cma: StoredCma::take(state).ok(),
        })
    }

    fn insert_into(self, state: &mut StateDict) {
        state.insert("generation", vec![f64::from(self.number)]);
        state.insert("population", self.population.concat());
        state.insert("fitness", self.trials.iter().map(|evaluation| evaluation.fitness).collect());
        let learned: Vec<_> =
            self.trials.into_iter().filter_map(|evaluation| evaluation.learned).collect();
        state.insert("learned", learned.concat());
        self.cma.into_iter().for_each(|cma| cma.insert_into(state));
    }
}

impl StoredCma {
    fn take(state: &mut StateDict) -> Result<Self> {
        Ok(Self {
            mean: state.take("cma.mean")?,
            sigma: state.take_scalar("cma.sigma")?,
            factor: state.take("cma.cholesky_factor")?,
            path: state.take("cma.covariance_path")?,
            round_path: state.take("cma.step_size_path")?,
            generations: state.take_scalar("cma.generation_count")? as u32,
        })
    }

    fn insert_into(self, state: &mut StateDict) {
        state.insert("cma.mean", self.mean);
        state.insert("cma.sigma", vec![self.sigma]);
        state.insert("cma.cholesky_factor", self.factor);
        state.insert("cma.covariance_path", self.path);
        state.insert("cma.step_size_path", self.round_path);
        state.insert("cma.generation_count", vec![f64::from(self.generations)]);
    }
}

impl StoredDataset {
    fn take(state: &mut StateDict) -> Result<Self> {
        let mut dataset = Self::default();
        for (index, set) in dataset.0.as_flattened_mut().iter_mut().enumerate() {
            let (views, moments) =
                (state.take(&format!("views.{index}"))?, state.take(&format!("moments.{index}"))?);
            for (&view, &moments) in views.as_chunks().0.iter().zip(moments.as_chunks().0) {
                set.insert(LocalView(view), moments);
            }
        }
        Ok(dataset)
    }

    fn insert_into(self, state: &mut StateDict) {
        for (index, set) in self.0.as_flattened().iter().enumerate() {
            let (mut views, mut moments) = (Vec::new(), Vec::new());
            for (view, view_moments) in set {
                views.extend_from_slice(&view.0);
                moments.extend_from_slice(view_moments);
            }
            state.insert(&format!("views.{index}"), views);
            state.insert(&format!("moments.{index}"), moments);
        }
    }
}
