//! The progress of a search that ends when it has found enough, or else has tried all its hands.

use crate::sweep::Progress;

const UNITS: u64 = 1 << 20;

/// Moves a counter by whichever end is nearer.
pub(super) struct SearchProgress<'a> {
    progress: &'a Progress,
    /// Counts the hands that are tried, and is cancelled with `progress`.
    pub(super) hands: Progress,
}

impl<'a> SearchProgress<'a> {
    pub(super) fn start(progress: &'a Progress, most_hands: u64) -> Self {
        progress.start(UNITS);
        let hands = progress.part(0);
        hands.start(most_hands);
        Self { progress, hands }
    }

    /// `found` is the share of what is wanted that has been found so far.
    pub(super) fn report(&self, found: f64) {
        let tried = self.hands.done() as f64 / self.hands.total().max(1) as f64;
        let units = (found.max(tried).min(1.0) * UNITS as f64) as u64;
        self.progress.advance(units.saturating_sub(self.progress.done()));
    }
}
