//! The noisy cross-entropy method (Szita & Lőrincz, "Learning Tetris Using the Noisy Cross-Entropy
//! Method", 2006), with an independent normal distribution for each weight.

use super::evolution_strategy::RELATIVE_SIGMA;
use crate::environments::ms_pacman::CHAMPION_OVERRIDES;
use crate::error::Result;
use crate::math::{Rng, sample_normal, sort_by_score};
use crate::models::AnyModel;
use crate::parameters::ParameterType::Float;
use crate::parameters::{Override, parameters};
use crate::training::{
    Evolution, GenerationDescription, Individual, Optimizer, PopulationConfig, PopulationShape,
    Preset, Pretraining, StateDict, TrainingTask, WarmStart,
};
use std::iter::zip;

/// Selection needs a choice.
const MIN_OFFSPRING: u32 = 2;

parameters! {
    /// The hyperparameters of the cross-entropy method. The paper's n is `offspring`.
    pub struct CrossEntropyConfig {
        ..population: PopulationConfig = PopulationConfig::with_defaults();
        elite_fraction: f64 = 0.1, "elite_fraction", Float(0.0, 1.0),
            "Elite fraction", "The best share of a generation, to which the next one's distribution is fitted; at least one individual.";
        relative_noise: f64 = 0.04, "extra_variance", Float(0.0, 1.0),
            "Extra variance", "Added to each weight's variance in every generation, as a share of σ², so that the search does not stop early.";
    }
}

impl CrossEntropyConfig {
    /// Returns the paper's ρn.
    fn count_elites(&self) -> usize {
        let count = self.elite_fraction * f64::from(self.population.offspring_count);
        (count.round() as usize).max(1)
    }
}

#[derive(Debug, Clone)]
struct CrossEntropyOptimizer {
    /// The paper's μ.
    means: Vec<f64>,
    /// The paper's σ².
    variances: Vec<f64>,
    /// The paper's Z, which is constant.
    noise: f64,
    population_size: usize,
    elite_count: usize,
}

impl CrossEntropyOptimizer {
    fn new(config: &CrossEntropyConfig, means: Vec<f64>) -> Self {
        let variance = config.population.sigma * config.population.sigma;
        Self {
            variances: vec![variance; means.len()],
            means,
            noise: config.relative_noise * variance,
            population_size: config.population.offspring_count as usize,
            elite_count: config.count_elites(),
        }
    }

    fn sample_weights(&self, rng: &mut Rng) -> Vec<f64> {
        zip(&self.means, &self.variances)
            .map(|(mean, variance)| mean + variance.sqrt() * f64::from(sample_normal(rng, 1.0)))
            .collect()
    }

    /// Fits the distribution to the `samples` of highest `fitness`, and adds the noise.
    fn fit_elites(&mut self, samples: Vec<Vec<f32>>, fitness: &[f64]) {
        let elites: Vec<_> = sort_by_score(samples, fitness).take(self.elite_count).collect();
        let count = elites.len() as f64;
        for (index, (mean, variance)) in zip(&mut self.means, &mut self.variances).enumerate() {
            let weights = elites.iter().map(|elite| f64::from(elite[index]));
            *mean = weights.clone().sum::<f64>() / count;
            let squared_deviations = weights.map(|weight| (weight - *mean) * (weight - *mean));
            *variance = squared_deviations.sum::<f64>() / count + self.noise;
        }
    }
}

impl Optimizer for CrossEntropyOptimizer {
    fn ask(&mut self, task: &TrainingTask, generation: u32) -> Vec<AnyModel> {
        let mut rng = task.create_mutation_rng(generation);
        (0..self.population_size)
            .map(|_| task.create_model(&self.sample_weights(&mut rng)))
            .collect()
    }

    /// Returns the new mean.
    fn tell(&mut self, task: &TrainingTask, _: u32, individuals: Vec<Individual>) -> AnyModel {
        let (samples, fitness): (_, Vec<_>) = individuals
            .iter()
            .map(|individual| (individual.genotype.weights(), individual.fitness))
            .unzip();
        self.fit_elites(samples, &fitness);
        task.create_model(&self.means)
    }

    fn save_state(&self, saved: &mut StateDict) {
        saved.insert("cross_entropy.means", self.means.clone());
        saved.insert("cross_entropy.variances", self.variances.clone());
    }

    fn load_state(&mut self, saved: &mut StateDict) -> Result<()> {
        self.means = saved.take_exact("cross_entropy.means", self.means.len())?;
        self.variances = saved.take_exact("cross_entropy.variances", self.means.len())?;
        Ok(())
    }
}

impl Evolution for CrossEntropyConfig {
    fn population_shape(&self) -> PopulationShape {
        self.population.create_shape(0)
    }

    fn create_optimizer(&self, _: &TrainingTask, model: &AnyModel) -> Box<dyn Optimizer> {
        let means = model.weights().into_iter().map(f64::from).collect();
        Box::new(CrossEntropyOptimizer::new(self, means))
    }

    fn describe_generation(&self) -> GenerationDescription {
        let (size, selected_count) = (self.population.offspring_count, self.count_elites());
        GenerationDescription {
            selected_count,
            survivor_count: 0,
            selection: format!(
                "The best {selected_count} of {size} are the elite, and count equally."
            ),
            reproduction: format!(
                "Each weight takes the elite's mean and variance, with a little extra variance, and all {size} are drawn anew."
            ),
        }
    }

    fn reduce_step_sizes(&self, start: &WarmStart) -> Vec<Override> {
        vec![self.population.reduce_sigma(start, RELATIVE_SIGMA)]
    }

    fn validate(&self, _: &TrainingTask) -> Result<()> {
        self.population.check_min_offspring(MIN_OFFSPRING, "the cross-entropy method")
    }

    fn estimate_optimizer_memory(&self, weight_count: u64) -> u64 {
        4 * weight_count
    }
}

pub(crate) static PRESETS: &[Preset] = &[Preset {
    ordinal: 17,
    name: "cross-entropy",
    title: "Cross-entropy",
    description: "The noisy cross-entropy method on a weighted sum of the champion's 17 features.",
    pretraining: Pretraining::Preset("td-champion"),
    overrides: &[CHAMPION_OVERRIDES, &[("offspring", "100"), ("games_each", "1"), ("sigma", "1")]],
    ..Preset::from_algorithm(|| Box::new(CrossEntropyConfig::with_defaults()))
}];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::*;
    use crate::{AnyPolicy, EvaluationSet};

    fn create_optimizer(overrides: &str, means: Vec<f64>) -> CrossEntropyOptimizer {
        let config = parse_algorithm(&format!("preset=cross-entropy&{overrides}"));
        CrossEntropyOptimizer::new(&config, means)
    }

    #[test]
    fn update_fits_elites_and_adds_noise() {
        let overrides = "offspring=4&elite_fraction=0.5&sigma=2&extra_variance=0.25";
        let mut optimizer = create_optimizer(overrides, vec![0.0; 2]);
        let samples = vec![vec![9.0, 9.0], vec![1.0, 5.0], vec![-9.0, 0.0], vec![5.0, 5.0]];
        optimizer.fit_elites(samples, &[1.0, 3.0, 2.0, 4.0]);
        assert_eq!((optimizer.means, optimizer.variances), (vec![3.0, 5.0], vec![5.0, 1.0]));
    }

    #[test]
    fn elite_is_never_empty() {
        assert_eq!(create_optimizer("elite_fraction=0", vec![0.0]).elite_count, 1);
    }

    #[test]
    fn noise_prevents_premature_convergence() {
        // The optimum is 20 initial standard deviations from the start.
        let find_optimum = |extra_variance| {
            let overrides = format!("extra_variance={extra_variance}");
            let (mut optimizer, mut rng) = (create_optimizer(&overrides, vec![0.0]), create_rng());
            for _ in 0..100 {
                let samples: Vec<_> =
                    (0..100).map(|_| vec![optimizer.sample_weights(&mut rng)[0] as f32]).collect();
                let fitness: Vec<_> =
                    samples.iter().map(|x| -f64::from(x[0] - 20.0).abs()).collect();
                optimizer.fit_elites(samples, &fitness);
            }
            optimizer.means[0]
        };
        assert!(find_optimum(0.0) < 5.0);
        assert!((find_optimum(0.04) - 20.0).abs() < 0.1);
    }

    #[test]
    fn default_preset_reaches_30_000() {
        let run = train_to_completion("preset=cross-entropy");
        let summary = EvaluationSet::new(run.config().environment_config(), 1, 50)
            .evaluate(&AnyPolicy::Controller(run.controller().clone()));
        assert!(summary.ci95[0] > 30_000.0, "{summary}");
    }
}
