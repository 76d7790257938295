//! Min-max scaling of features.

/// Maps the range of each of up to `N` inputs onto -1 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Scaling<const N: usize> {
    count: usize,
    ranges: [[f64; 2]; N],
    centres: [f32; N],
    factors: [f32; N],
}

impl<const N: usize> Scaling<N> {
    /// Each range is `[low, high]`, with `low < high`.
    pub fn new(ranges: impl IntoIterator<Item = [f64; 2]>) -> Self {
        let mut scaling =
            Self { count: 0, ranges: [[0.0; 2]; N], centres: [0.0; N], factors: [0.0; N] };
        for (index, range) in ranges.into_iter().enumerate() {
            let [low, high] = range.map(|end| end as f32);
            scaling.ranges[index] = range;
            scaling.centres[index] = (low + high) / 2.0;
            scaling.factors[index] = 2.0 / (high - low);
            scaling.count += 1;
        }
        scaling
    }

    /// Returns each input's range.
    pub fn ranges(&self) -> &[[f64; 2]] {
        &self.ranges[..self.count]
    }

    #[inline(always)]
    pub(crate) fn input_count(&self) -> usize {
        self.count
    }

    /// Scales the first two inputs.
    #[inline(always)]
    pub(crate) fn scale_pair(&self, features: [impl Into<f32> + Copy; 2]) -> [f32; 2] {
        std::array::from_fn(|index| self.scale(index, features[index].into()))
    }

    #[inline(always)]
    pub(crate) fn scale(&self, index: usize, value: f32) -> f32 {
        (value - self.centres[index]) * self.factors[index]
    }
}
