//! Random streams, each derived from its purpose and indices, so that no result depends on the
//! order of execution.

use rand::{RngExt, SeedableRng};

/// The portable random number generator.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// What a stream is used for. Seeds depend on the order of the variants.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Initial weights and mutations.
    Weights,
    /// Training episodes.
    Training,
    /// Evaluation episodes for a learning curve.
    Checkpoint,
    /// Evaluation episodes for a reported score.
    Evaluation,
    /// Episodes that a person plays, which may then be trained on.
    HumanPlay,
}

/// Identifies one random stream.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Seed(u64);

impl Seed {
    /// The top bits hold the purpose, so an evaluation episode is never a training episode.
    const PURPOSE_SHIFT: u32 = 60;
    const PURPOSE_BITS: u64 = u64::MAX << Self::PURPOSE_SHIFT;

    /// Creates the root stream of a user's `seed` for one `purpose`.
    pub fn new(seed: u32, purpose: Purpose) -> Self {
        Self((purpose as u64) << Self::PURPOSE_SHIFT).derive(seed)
    }

    /// Derives the stream of the generation, individual or episode with this `index`.
    pub fn derive(self, index: u32) -> Self {
        let mixed = self.create_rng().random::<u64>() ^ u64::from(index);
        let hash = Self(mixed).create_rng().random::<u64>();
        Self(self.0 & Self::PURPOSE_BITS | hash & !Self::PURPOSE_BITS)
    }

    /// Creates the generator at the start of this stream.
    pub fn create_rng(self) -> Rng {
        Rng::seed_from_u64(self.0)
    }
}

/// Samples N(0, `sd`²) by the Box-Muller transform. `rand_distr` would use the platform's
/// logarithm.
pub(crate) fn sample_normal(rng: &mut Rng, sd: f32) -> f32 {
    let radius = (-2.0 * libm::log(1.0 - rng.random::<f64>())).sqrt();
    let angle = std::f64::consts::TAU * rng.random::<f64>();
    sd * (radius * libm::cos(angle)) as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Summary;
    use std::collections::HashSet;

    #[test]
    fn streams_differ_by_seed_purpose_and_index() {
        let mut seen = HashSet::new();
        for purpose in [Purpose::Training, Purpose::Checkpoint, Purpose::Evaluation] {
            for (seed, index) in (0..100).flat_map(|seed| (0..100).map(move |i| (seed, i))) {
                let stream = Seed::new(seed, purpose).derive(index).derive(seed);
                assert_eq!(stream.0 >> Seed::PURPOSE_SHIFT, purpose as u64);
                assert!(seen.insert(stream));
            }
        }
    }

    #[test]
    fn normal_samples_have_requested_standard_deviation() {
        let mut rng = Seed::new(1, Purpose::Weights).create_rng();
        let samples: Vec<_> =
            (0..50_000).map(|_| f64::from(sample_normal(&mut rng, 0.1))).collect();
        let summary = Summary::new(&samples);
        assert!(summary.mean.abs() < 0.002 && (summary.sd - 0.1).abs() < 0.002);
        let within_one_sd = samples.iter().filter(|sample| sample.abs() < 0.1).count();
        assert!((33_600..34_700).contains(&within_one_sd));
    }
}
