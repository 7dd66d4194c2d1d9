//! Writing a few cards for a cell of a table.

use std::ops::Deref;

use super::card::Card;

const MOST_CARDS: usize = 7;

/// Some cards as text, with no allocation.
pub(crate) struct Spelling {
    letters: [u8; 3 * MOST_CARDS],
    length: usize,
}

impl Deref for Spelling {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        std::str::from_utf8(&self.letters[..self.length]).unwrap_or_default()
    }
}

/// Up to seven cards in the order given: two run together, and any more apart.
#[inline]
pub(crate) fn spelled(cards: &[Card]) -> Spelling {
    if cards.len() > 2 { spell::<3>(cards) } else { run_together(cards) }
}

/// Up to seven cards in the order given, as one word.
#[inline]
pub(crate) fn run_together(cards: &[Card]) -> Spelling {
    spell::<2>(cards)
}

/// Each card starts `STRIDE` letters after the one before.
#[inline]
fn spell<const STRIDE: usize>(cards: &[Card]) -> Spelling {
    let mut text = Spelling { letters: [b' '; 3 * MOST_CARDS], length: 0 };
    for (place, card) in cards.iter().take(MOST_CARDS).enumerate() {
        text.letters[STRIDE * place] = card.rank().letter() as u8;
        text.letters[STRIDE * place + 1] = card.suit().letter() as u8;
        text.length = STRIDE * place + 2;
    }
    text
}
