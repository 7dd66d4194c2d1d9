//! How the poker commands read deals and write cards.

use arrayvec::ArrayString;
use cardsweep::cards::{Card, CardError, CardSet, parse_cards};

use crate::input::Field;
use crate::output::for_terminal;

pub static PLAYERS: Field = Field {
    numbered: &["hand", "range", "player"],
    joiner: "|",
    ..Field::required(&["hands", "ranges", "players", "hand", "range", "cards"])
};
pub static BOARD: Field = Field {
    numbered: &["board"],
    pieces: &["flop", "flop1", "flop2", "flop3", "turn", "river"],
    ..Field::optional(&["board", "community", "communitycards"])
};

/// Each player's part of a cell. Bars separate players; spaces do so only between cards that are run together.
pub fn players(cell: &str) -> Vec<&str> {
    let by_bars = Vec::from_iter(cell.split(['|', '｜']).map(str::trim));
    let words = Vec::from_iter(cell.split_whitespace());
    let is_run = |word: &&str| match parse_cards(word) {
        Ok(cards) => cards.len() >= 2,
        Err(error) => matches!(error, CardError::Repeated(_)),
    };
    if by_bars.len() == 1 && words.len() > 1 && words.iter().all(is_run) { words } else { by_bars }
}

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
