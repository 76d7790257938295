//! The samples of every episode so far. Those with equal inputs are aggregated, so that memory and
//! the cost of an epoch are bounded by the number of distinct observations.

use super::sampling::Sample;
use crate::environments::one_ghost::{LOCAL_INPUT_COUNT, LocalView, MOVES, get_move_index};
use crate::error::Result;
use crate::math::map_in_parallel;
use crate::models::{Ensemble, FitHistory, LevenbergMarquardt, WeightedSample};
use crate::training::{StateDict, StateError};
use std::collections::BTreeMap;

/// For each observation: the count, sum and sum of squares of its samples' targets.
type Moments = BTreeMap<LocalView, [f64; 3]>;

/// By action: the training set and the validation set.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct AggregatedDataset([[Moments; 2]; MOVES.len()]);

impl AggregatedDataset {
    /// Adds `samples` to the sets of their actions.
    pub(super) fn add(&mut self, samples: &[Sample]) {
        for sample in samples {
            let set =
                &mut self.0[get_move_index(sample.direction)][usize::from(sample.is_validation)];
            let [count, sum, squares] = set.entry(sample.view).or_default();
            let target = f64::from(Ensemble::scale_target(sample.score));
            (*count, *sum, *squares) = (*count + 1.0, *sum + target, *squares + target * target);
        }
    }

    /// Fits each network of `start` to the samples of its own action.
    pub(super) fn fit(
        &self,
        optimizer: LevenbergMarquardt,
        start: &Ensemble,
    ) -> (Ensemble, Vec<FitHistory>) {
        let fitted = map_in_parallel(0..MOVES.len(), |action| {
            let [training, validation] = self.0[action].each_ref().map(list_weighted_samples);
            optimizer.fit(&start.networks[action], &training, &validation)
        });
        let (networks, histories) = fitted.into_iter().unzip();
        (Ensemble { networks }, histories)
    }

    pub(super) fn save_state(&self) -> StateDict {
        let mut saved = StateDict::default();
        for (index, set) in self.0.as_flattened().iter().enumerate() {
            saved.insert(&format!("views.{index}"), set.keys().flat_map(|view| view.0).collect());
            saved.insert(&format!("moments.{index}"), set.values().flatten().copied().collect());
        }
        saved
    }

    /// Each of the run's `tick_count` ticks has given one sample.
    pub(super) fn load_state(&mut self, saved: &mut StateDict, tick_count: u64) -> Result<()> {
        let (mut sample_count, mut is_valid) = (0.0, true);
        for (index, set) in self.0.as_flattened_mut().iter_mut().enumerate() {
            let views = saved.take::<i8>(&format!("views.{index}"))?;
            let views = views.as_chunks().0;
            let moments = saved.take_exact::<f64>(&format!("moments.{index}"), 3 * views.len())?;
            for (&view, &[count, sum, squares]) in views.iter().zip(moments.as_chunks().0) {
                set.insert(LocalView(view), [count, sum, squares]);
                sample_count += count;
                is_valid &= count >= 1.0 && (sum + squares).is_finite();
            }
        }
        if !is_valid || sample_count > tick_count as f64 {
            return Err(StateError::Inconsistent("moments").into());
        }
        Ok(())
    }
}

fn list_weighted_samples(set: &Moments) -> Vec<WeightedSample<LOCAL_INPUT_COUNT>> {
    let create_sample = |(view, &[count, sum, squares]): (&LocalView, &[f64; 3])| WeightedSample {
        inputs: view.normalize(),
        count: count as f32,
        mean: (sum / count) as f32,
        scatter: (squares - sum * sum / count).max(0.0) as f32,
    };
    set.iter().map(create_sample).collect()
}
