//! How the poker commands read deals and write cards.

use arrayvec::ArrayString;
use cardsweep::cards::{Card, CardSet};

use crate::output::for_terminal;

/// Up to seven cards in the order given: a holding run together, and any more apart.
pub fn written(cards: &[Card]) -> ArrayString<{ 3 * 7 }> {
    let mut text = ArrayString::new();
    for card in cards.iter().take(7) {
        if cards.len() > 2 && !text.is_empty() {
            text.push(' ');
        }
        text.push(card.rank().letter());
        text.push(card.suit().letter());
    }
    text
}

/// Some known cards in a remark to a reader, as in ", without As"; nothing if there are none.
pub fn clause(word: &str, cards: CardSet) -> String {
    if cards.is_empty() { String::new() } else { format!(", {word} {}", for_terminal(cards)) }
}
