//! How many holdings fall in each class.

use super::board::Hit;
use super::class::HandClass;

/// The holdings in each class, counted by their weights. There is at least one holding.
#[derive(Clone, Debug, PartialEq)]
pub struct ClassCounts {
    by_class: [f64; HandClass::COUNT],
    total: f64,
}

impl ClassCounts {
    pub(super) const ZERO: Self = Self { by_class: [0.0; HandClass::COUNT], total: 0.0 };

    /// The sum of the weights in `class`.
    pub fn combos(&self, class: HandClass) -> f64 {
        self.by_class[class as usize]
    }

    /// The sum of all weights, which is also that of the made hands.
    pub fn total(&self) -> f64 {
        self.total
    }

    /// The part of the total that is in `class`, from 0 to 1.
    pub fn share(&self, class: HandClass) -> f64 {
        self.combos(class) / self.total
    }

    /// The part of the total that is this made hand or a better one. For a draw, its own share.
    pub fn share_or_better(&self, class: HandClass) -> f64 {
        let combos: f64 = class.or_better().iter().map(|class| self.combos(class)).sum();
        // Weights that are added in another order may round to a little more than the total.
        (combos / self.total).min(1.0)
    }

    #[inline]
    pub(super) fn add(&mut self, hit: Hit, weight: f64) {
        self.total += weight;
        self.by_class[hit.made as usize] += weight;
        for draw in hit.draws.iter() {
            self.by_class[draw as usize] += weight;
        }
    }

    pub(super) fn add_times(&mut self, other: &Self, times: u32) {
        self.total += other.total * f64::from(times);
        for (sum, more) in self.by_class.iter_mut().zip(other.by_class) {
            *sum += more * f64::from(times);
        }
    }
}
