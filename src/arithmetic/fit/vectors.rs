//! Arithmetic on lists of numbers.

#[inline]
pub(super) fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

/// Adds `scale` times `addend` to `sum`.
#[inline]
pub(super) fn add_scaled(sum: &mut [f64], scale: f64, addend: &[f64]) {
    for (sum, addend) in sum.iter_mut().zip(addend) {
        *sum += scale * addend;
    }
}
