//! Writing a few cards for a cell of a table.

use arrayvec::ArrayString;

use super::card::Card;

const MOST_CARDS: usize = 7;

type Spelling = ArrayString<{ 3 * MOST_CARDS }>;

/// Up to seven cards in the order given: two run together, and any more apart.
pub(crate) fn spelled(cards: &[Card]) -> Spelling {
    spell(cards, cards.len() > 2)
}

/// Up to seven cards in the order given, as one word.
pub(crate) fn run_together(cards: &[Card]) -> Spelling {
    spell(cards, false)
}

#[inline]
fn spell(cards: &[Card], are_apart: bool) -> Spelling {
    let mut text = Spelling::new();
    for card in cards.iter().take(MOST_CARDS) {
        if are_apart && !text.is_empty() {
            text.push(' ');
        }
        text.push(card.rank().letter());
        text.push(card.suit().letter());
    }
    text
}
