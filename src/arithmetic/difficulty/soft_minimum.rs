//! One cost for a hand from the costs of all its solutions.

use super::decay::decay;

/// -ln Σ exp(-cost): a little under the least cost, and lower for each other that comes close.
#[derive(Clone)]
pub(crate) struct SoftMinimum {
    least: f64,
    /// Σ exp(least - cost). Measuring from the least cost keeps it from overflowing.
    total: f64,
}

impl SoftMinimum {
    pub(crate) fn new() -> Self {
        Self { least: f64::INFINITY, total: 0.0 }
    }

    /// The least cost so far.
    #[inline]
    pub(crate) fn least(&self) -> f64 {
        self.least
    }

    #[inline]
    pub(crate) fn add(&mut self, cost: f64) {
        let ratio = decay((cost - self.least).abs());
        if cost < self.least {
            self.total = self.total * ratio + 1.0;
            self.least = cost;
        } else {
            self.total += ratio;
        }
    }

    pub(crate) fn value(&self) -> f64 {
        self.least - libm::log(self.total)
    }
}
