//! How a hand's solutions begin and end.

use crate::arithmetic::hand::MOST_CARDS;
use crate::arithmetic::operator::Operator;

/// The steps on two cards that occur in some solution, and whether any solution ends in a product.
#[derive(Clone, Copy, Default)]
pub(crate) struct UsedSteps {
    /// By the place of the lower card, that of the higher, and the operator.
    on_two_cards: [[[bool; Operator::ALL.len()]; MOST_CARDS]; MOST_CARDS],
    pub(crate) ends_in_multiply: bool,
}

impl UsedSteps {
    #[inline]
    pub(super) fn insert(&mut self, low: usize, high: usize, operator: Operator) {
        self.on_two_cards[low][high][operator as usize] = true;
    }

    /// Whether a solution applies `operator` to the cards at two places. Of equal cards, name the
    /// first. A division counts only if the higher card is divided by the lower.
    #[inline]
    pub(crate) fn contains(&self, low: usize, high: usize, operator: Operator) -> bool {
        self.on_two_cards[low][high][operator as usize]
    }
}
