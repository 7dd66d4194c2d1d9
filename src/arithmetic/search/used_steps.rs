//! How a hand's solutions begin and end.

use super::operation::Operation;
use crate::arithmetic::operator::Operator;

/// The steps on two cards that occur in some solution, and whether any solution ends in a product.
#[derive(Clone, Copy, Default)]
pub(crate) struct UsedSteps {
    /// A [`bit`] for each.
    on_two_cards: [u64; 2],
    pub(crate) ends_in_multiply: bool,
}

impl UsedSteps {
    /// `operation` takes the lower card first.
    #[inline]
    pub(crate) fn insert(&mut self, low: usize, high: usize, operation: Operation) {
        let is_high_on_left = operation.swapped | (low == high);
        let counts = (operation.operator != Operator::Divide) | is_high_on_left;
        let bit = bit(low, high, operation.operator);
        self.on_two_cards[bit / 64] |= u64::from(counts) << (bit % 64);
    }

    /// Whether a solution applies `operator` to the cards at two places. Of equal cards, name the
    /// first. A division counts only if the higher card is divided by the lower.
    #[inline]
    pub(crate) fn contains(&self, low: usize, high: usize, operator: Operator) -> bool {
        let bit = bit(low, high, operator);
        self.on_two_cards[bit / 64] & (1 << (bit % 64)) != 0
    }
}

/// Seven cards have 28 pairs of places, counting a place with itself.
#[inline]
fn bit(low: usize, high: usize, operator: Operator) -> usize {
    (high * (high + 1) / 2 + low) * Operator::ALL.len() + operator as usize
}
