//! Writing a few cards for a cell of a table.

use arrayvec::ArrayString;

use super::card::Card;

const MOST_CARDS: usize = 7;

/// Up to seven cards in the order given: two run together, and any more apart.
pub(crate) fn spelled(cards: &[Card]) -> ArrayString<{ 3 * MOST_CARDS }> {
    let mut text = ArrayString::new();
    for card in cards.iter().take(MOST_CARDS) {
        if cards.len() > 2 && !text.is_empty() {
            text.push(' ');
        }
        text.push(card.rank().letter());
        text.push(card.suit().letter());
    }
    text
}
