//! The order of hands that percentages follow.

use std::sync::LazyLock;

use super::class::HandClass;
use crate::poker::holding::Holding;

/// Every holding of the deck, best starting hand first.
pub(super) fn best_first() -> &'static [Holding] {
    static BEST_FIRST: LazyLock<Vec<Holding>> = LazyLock::new(|| {
        let names = include_str!("order.csv").lines().skip(1).filter_map(|line| line.split(',').next());
        names.flat_map(HandClass::parse).flat_map(HandClass::holdings).collect()
    });
    &BEST_FIRST
}

/// The holdings that are among the best `to` percent, but not among the best `from` percent.
pub(super) fn between(from: f64, to: f64) -> &'static [Holding] {
    &best_first()[count_of_best(from)..count_of_best(to)]
}

/// Whole starting hands, as near to `percentage` of all holdings as they come; at least one, unless it is 0.
fn count_of_best(percentage: f64) -> usize {
    if percentage == 0.0 {
        return 0;
    }
    let wanted = percentage / 100.0 * best_first().len() as f64;
    let mut taken = 0;
    for hand in best_first().chunk_by(|a, b| a.starting_hand() == b.starting_hand()) {
        if taken > 0 && taken as f64 + hand.len() as f64 / 2.0 > wanted {
            break;
        }
        taken += hand.len();
    }
    taken
}
