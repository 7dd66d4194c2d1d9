//! Every hand that some cards can make, one at a time.

use crate::cards::CardSet;

/// Each choice of `size` cards, highest cards first.
pub(super) struct AllHands {
    /// Highest first.
    cards: Vec<CardSet>,
    /// The next hand, as ascending places in `cards`; empty after the last.
    chosen: Vec<usize>,
}

impl AllHands {
    pub(super) fn new(cards: CardSet, size: usize) -> Self {
        let chosen = if size <= cards.len() { (0..size).collect() } else { Vec::new() };
        Self { cards: cards.iter().map(CardSet::from).collect(), chosen }
    }

    /// Moves on the last card that can move, and puts the later ones right behind it.
    fn advance(&mut self) {
        let size = self.chosen.len();
        let spare = self.cards.len() - size;
        let Some(moving) = (0..size).rfind(|&index| self.chosen[index] < spare + index) else {
            return self.chosen.clear();
        };
        self.chosen[moving] += 1;
        for index in moving + 1..size {
            self.chosen[index] = self.chosen[index - 1] + 1;
        }
    }
}

impl Iterator for AllHands {
    type Item = CardSet;

    fn next(&mut self) -> Option<CardSet> {
        if self.chosen.is_empty() {
            return None;
        }
        let hand = self.chosen.iter().fold(CardSet::EMPTY, |hand, &place| hand | self.cards[place]);
        self.advance();
        Some(hand)
    }
}
