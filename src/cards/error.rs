//! What can be wrong with cards, and how users' text is quoted in an error.

use super::card::Card;

const LONGEST_QUOTE: usize = 60;

/// Why some cards were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CardError {
    /// A character that is no rank, suit or separator.
    #[error("{} is not a rank (2-9, T, J, Q, K, A) or a suit (c, d, h, s)", describe_character(*.0))]
    UnknownCharacter(char),
    /// Ranks and suits that do not pair up; the word in which they stand.
    #[error("{} is not a card or a run of cards: each needs a rank and a suit, as in As or 10d", quote(.0))]
    Incomplete(String),
    /// The same card twice.
    #[error("{0} occurs twice, but a deck has only one")]
    Repeated(Card),
    /// A two, three, four or five in a game of short deck.
    #[error("{0} is not in the short deck, which runs from the six to the ace")]
    BelowShortDeck(Card),
    /// Hands of one deal that differ in size.
    #[error("one hand has {fewest} cards and another {most}; write * for each card that is not known")]
    #[non_exhaustive]
    UnequalHands {
        /// The size of the smallest.
        fewest: usize,
        /// The size of the largest.
        most: usize,
    },
    /// Too few or too many cards.
    #[error("expected {expected}, but found {found}")]
    #[non_exhaustive]
    Count {
        /// What would be right, such as "5 to 7 cards".
        expected: &'static str,
        /// How many there were.
        found: usize,
    },
}

/// A character as an error names it: anything but plain ASCII by its code point too,
/// since it may look like the right one or like nothing at all.
pub(crate) fn describe_character(character: char) -> String {
    let code = u32::from(character);
    if character.is_ascii_graphic() {
        format!("'{character}'")
    } else if character.escape_debug().len() > 1 {
        format!("U+{code:04X}")
    } else {
        format!("'{character}' (U+{code:04X})")
    }
}

/// `text` in quotes, on one line, and cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    let mut characters = text.chars();
    let mut quoted = String::from("'");
    for character in characters.by_ref().take(LONGEST_QUOTE) {
        if character.is_control() {
            quoted.extend(character.escape_debug());
        } else {
            quoted.push(character);
        }
    }
    quoted + if characters.next().is_some() { "...'" } else { "'" }
}
