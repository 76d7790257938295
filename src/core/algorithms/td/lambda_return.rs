//! TD(lambda) in its forward view (Sutton & Barto, 2018, Section 12.1). The target is the
//! lambda-return:
//!
//! ```text
//! G = r + gamma [(1 - lambda) V(s') + lambda G']
//! V(s) <- V(s) + alpha [G - V(s)]
//! ```
//!
//! For a small alpha this equals learning with eligibility traces. It needs no trace for each
//! weight, so its cost does not grow with the model's size.

use crate::models::{Differentiable, TdTargetTerms};

/// A step is applied once later steps have less than this weight in its target,
const TRUNCATION_WEIGHT: f32 = 0.01;
/// or after this many steps.
const MAX_DELAY: f32 = 1_000.0;

#[derive(Debug, Clone, Copy)]
pub(super) struct PendingStep<Features> {
    pub(super) features: Features,
    pub(super) reward: f32,
    /// 0 at a terminal state.
    pub(super) next_value: f32,
}

/// A buffer of the steps whose targets are incomplete.
#[derive(Debug)]
pub(super) struct LambdaReturns<Features> {
    alpha: f32,
    gamma: f32,
    lambda: f32,
    delay: usize,
    steps: Vec<PendingStep<Features>>,
}

impl<Features> LambdaReturns<Features> {
    pub(super) fn new(alpha: f32, gamma: f32, lambda: f32) -> Self {
        let delay = (libm::logf(TRUNCATION_WEIGHT) / libm::logf(gamma * lambda)).abs();
        Self {
            alpha,
            gamma,
            lambda,
            delay: delay.ceil().clamp(1.0, MAX_DELAY) as usize,
            steps: Vec::new(),
        }
    }

    #[inline(always)]
    pub(super) fn push(
        &mut self,
        step: PendingStep<Features>,
        model: &mut impl Differentiable<Features>,
    ) {
        self.steps.push(step);
        if self.steps.len() == 2 * self.delay {
            self.update_oldest(self.delay, model);
        }
    }

    /// Applies every buffered step, at a terminal state or a truncation.
    pub(super) fn flush(&mut self, model: &mut impl Differentiable<Features>) {
        self.update_oldest(self.steps.len(), model);
    }

    #[inline(never)]
    fn update_oldest(&mut self, count: usize, model: &mut dyn Differentiable<Features>) {
        let Self { alpha, gamma, lambda, .. } = *self;
        let mut target = self.steps.last().map_or(0.0, |last| last.next_value);
        for (index, step) in self.steps.iter().enumerate().rev() {
            let (PendingStep { reward, next_value, .. }, next_target) = (step, target);
            target = reward + gamma * ((1.0 - lambda) * next_value + lambda * next_target);
            if index < count {
                model.record_target_terms(TdTargetTerms {
                    reward: *reward,
                    next_value: *next_value,
                    next_target,
                });
                model.update(&step.features, target, alpha);
            }
        }
        self.steps.drain(..count);
    }
}
