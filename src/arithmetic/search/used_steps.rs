//! How a hand's solutions begin and end.

use super::operation::Operation;
use crate::arithmetic::hand::MOST_CARDS;
use crate::arithmetic::operator::Operator;

/// The steps on two cards that occur in some solution, and whether any solution ends in a product.
#[derive(Clone, Copy, Default)]
pub(crate) struct UsedSteps {
    /// By the place of the lower card and that of the higher, with a bit for each operator.
    on_two_cards: [[u8; MOST_CARDS]; MOST_CARDS],
    pub(crate) ends_in_multiply: bool,
}

impl UsedSteps {
    /// `operation` takes the lower card first.
    #[inline]
    pub(crate) fn insert(&mut self, low: usize, high: usize, operation: Operation) {
        let is_high_on_left = operation.swapped | (low == high);
        let counts = (operation.operator != Operator::Divide) | is_high_on_left;
        self.on_two_cards[low][high] |= u8::from(counts) << operation.operator as u8;
    }

    /// Whether a solution applies `operator` to the cards at two places. Of equal cards, name the
    /// first. A division counts only if the higher card is divided by the lower.
    #[inline]
    pub(crate) fn contains(&self, low: usize, high: usize, operator: Operator) -> bool {
        self.on_two_cards[low][high] & (1 << operator as u8) != 0
    }
}
