//! How the poker commands read deals and write cards.

use std::fmt;

use cardsweep::cards::{Card, CardError, parse_cards};

use crate::input::Field;

pub const PLAYERS: Field = Field {
    numbered: &["hand", "range", "player"],
    joiner: "|",
    ..Field::required(&["hands", "ranges", "players", "hand", "range", "cards"])
};
pub const BOARD: Field = Field { numbered: &["board"], ..Field::optional(&["board"]) };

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
pub struct Written<'a>(pub &'a [Card]);

impl fmt::Display for Written<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Put together first, since one write is much quicker than twenty.
        let (mut text, stride) = ([b' '; 3 * 7], if self.0.len() > 2 { 3 } else { 2 });
        for (card, place) in self.0.iter().zip(text.chunks_exact_mut(stride)) {
            place[..2].copy_from_slice(&[card.rank().letter() as u8, card.suit().letter() as u8]);
        }
        f.write_str(std::str::from_utf8(text.trim_ascii_end()).map_err(|_| fmt::Error)?)
    }
}
