//! The hyperbolic tangent: approximate for hidden units, and precise for the output.

use wide::f32x8;

/// The [7/6] Padé approximant in eight lanes, with an error below 0.0001.
#[inline(always)]
pub(crate) fn approximate_tanh(x: f32x8) -> f32x8 {
    // The approximant passes 1 just beyond this.
    let limit = f32x8::splat(4.97);
    let x = x.fast_max(-limit).fast_min(limit);
    let square = x * x;
    let numerator = ((square + 378.0) * square + 17_325.0) * square + 135_135.0;
    let denominator = ((square * 28.0 + 3_150.0) * square + 62_370.0) * square + 135_135.0;
    x * numerator / denominator
}

/// Returns `tanh(x)` and its derivative. 1 - tanh² would round to 0, and stop learning, once the
/// output nears 1, as it does under a constant reward.
#[inline]
pub(crate) fn compute_tanh_with_derivative(x: f32) -> (f32, f32) {
    let decay = libm::expf(-2.0 * x.abs());
    let inverse = 1.0 / (1.0 + decay);
    (((1.0 - decay) * inverse).copysign(x), 4.0 * decay * inverse * inverse)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_forms_match_libm() {
        for x in (-2000..2000).map(|i| i as f32 / 100.0) {
            let exact = libm::tanh(f64::from(x));
            let approximate = approximate_tanh(f32x8::splat(x)).to_array()[0];
            assert!((f64::from(approximate) - exact).abs() < 1e-4 && approximate.abs() <= 1.0);
            let (value, derivative) = compute_tanh_with_derivative(x);
            let cosh = libm::cosh(f64::from(x));
            assert!((f64::from(value) - exact).abs() < 1e-6);
            assert!((f64::from(derivative) * cosh * cosh - 1.0).abs() < 1e-5);
        }
    }
}
