//! Medians and rank correlation.

use std::collections::BTreeMap;

use super::vectors::dot;
use crate::arithmetic::difficulty::level::Difficulty;

/// How often each time was measured, so that memory does not grow with the rows of a file.
#[derive(Default)]
pub(super) struct TimeCounts(BTreeMap<Difficulty, u64>);

impl TimeCounts {
    pub(super) fn add(&mut self, seconds: f64) {
        *self.0.entry(Difficulty::from_seconds(seconds)).or_default() += 1;
    }

    /// There must be at least one time.
    pub(super) fn median(&self) -> f64 {
        let count: u64 = self.0.values().sum();
        (self.nth((count - 1) / 2) + self.nth(count / 2)) / 2.0
    }

    /// The time at `index`, from the shortest up.
    fn nth(&self, index: u64) -> f64 {
        let mut passed = 0;
        for (time, copies) in &self.0 {
            passed += copies;
            if index < passed {
                return time.seconds();
            }
        }
        unreachable!("the index is below the number of times")
    }
}

/// Pearson's correlation of the ranks. It is 0 if either list has only one value.
pub(super) fn spearman(left: &[f64], right: &[f64]) -> f64 {
    let (left, right) = (centred_ranks(left), centred_ranks(right));
    let spread = (dot(&left, &left) * dot(&right, &right)).sqrt();
    if spread == 0.0 { 0.0 } else { dot(&left, &right) / spread }
}

/// Each value's rank less the mean rank. Equal values share the mean of theirs.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let mut ranks = Vec::with_capacity(values.len());
    for value in values {
        let below = sorted.partition_point(|other| other < value);
        let above = values.len() - sorted.partition_point(|other| other <= value);
        ranks.push((below as f64 - above as f64) / 2.0);
    }
    ranks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_share_their_ranks() {
        assert!((spearman(&[1.0, 2.0, 2.0, 4.0], &[1.0, 3.0, 2.0, 9.0]) - 0.9f64.sqrt()).abs() < 1e-12);
        assert_eq!(spearman(&[1.0, 2.0, 3.0], &[9.0, 5.0, 4.0]), -1.0);
    }

    #[test]
    fn the_median_counts_repeated_times() {
        let mut times = TimeCounts::default();
        for seconds in [9.0, 2.0, 2.0] {
            times.add(seconds);
        }
        assert_eq!(times.median(), 2.0);
        times.add(5.0);
        assert_eq!(times.median(), 3.5);
    }
}
