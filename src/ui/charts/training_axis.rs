//! An axis of games or seconds that starts at 0 even on a log scale, so the untrained score shows.

use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint, Ranged};
use plotters::coord::types::RangedCoordf64;
use std::ops::Range;

#[derive(Debug, Clone, Copy)]
pub struct TrainingAxis {
    pub last: f64,
    /// The smallest amount that is worth a label.
    pub unit: f64,
    pub log_scale: bool,
}

impl Ranged for TrainingAxis {
    type FormatOption = DefaultFormatting;
    type ValueType = f64;

    fn map(&self, amount: &f64, (left, right): (i32, i32)) -> i32 {
        let scale = |x: f64| if self.log_scale { libm::log1p(2.0 * x / self.unit) } else { x };
        left + (f64::from(right - left) * scale(*amount) / scale(self.last)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        let units = self.last / self.unit;
        let points: Vec<_> = if self.log_scale {
            let is_crowded = libm::log10(units) >= hint.max_num_points() as f64;
            let factor = if is_crowded { 100.0 } else { 10.0 };
            let powers = std::iter::successors(Some(1.0), |power| Some(power * factor));
            [0.0].into_iter().chain(powers.take_while(|&power| power <= units)).collect()
        } else {
            RangedCoordf64::from(0.0..units).key_points(hint)
        };
        points.into_iter().filter(|units| units.fract() == 0.0).map(|n| n * self.unit).collect()
    }

    fn range(&self) -> Range<f64> {
        0.0..self.last
    }
}
