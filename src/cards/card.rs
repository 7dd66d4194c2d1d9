//! One card, and a few as text. The build script shares this file, so it imports nothing from the crate.

use std::fmt;
use std::ops::Deref;

/// The rank of a card, from two up to ace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Rank { Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace }

impl Rank {
    /// Every rank, lowest first.
    #[rustfmt::skip]
    pub const ALL: [Self; 13] = [
        Self::Two, Self::Three, Self::Four, Self::Five, Self::Six, Self::Seven, Self::Eight,
        Self::Nine, Self::Ten, Self::Jack, Self::Queen, Self::King, Self::Ace,
    ];

    /// The character that stands for the rank: one of `23456789TJQKA`.
    #[inline]
    pub const fn letter(self) -> char {
        b"23456789TJQKA"[self as usize] as char
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(f, self.letter())
    }
}

/// The suit of a card. Its order only sorts cards for display; it never decides a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    /// Every suit, in alphabetical order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// One of `c d h s`.
    #[inline]
    pub const fn letter(self) -> char {
        b"cdhs"[self as usize] as char
    }

    /// One of `♣ ♦ ♥ ♠`.
    pub const fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }
}

/// One of the 52 cards. It prints as `As` or `Td`, and sorts by rank, then suit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Card {
    /// `32 * suit + 2 * rank`. Half of it is the card's bit in a `CardSet`. The evaluator's table has two
    /// words for each card, so this indexes it with no shift.
    offset: u8,
}

impl Card {
    /// The card of this rank and suit.
    #[inline]
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self { offset: suit as u8 * 32 + rank as u8 * 2 }
    }

    /// The card that has this [`number`](Self::number), if any has.
    #[inline]
    pub const fn from_number(number: u8) -> Option<Self> {
        if number < 52 { Some(Self { offset: number % 4 * 32 + number / 4 * 2 }) } else { None }
    }

    /// Its rank.
    #[inline]
    pub const fn rank(self) -> Rank {
        Rank::ALL[(self.offset / 2 % 16) as usize]
    }

    /// Its suit.
    #[inline]
    pub const fn suit(self) -> Suit {
        Suit::ALL[(self.offset / 32 % 4) as usize]
    }

    /// `4 * rank + suit`: 0 for the two of clubs, up to 51 for the ace of spades.
    #[inline]
    pub const fn number(self) -> u8 {
        4 * self.rank() as u8 + self.suit() as u8
    }

    /// `rank as u8`, with no look-up.
    #[inline]
    pub(crate) const fn rank_number(self) -> u8 {
        self.offset / 2 % 16
    }

    #[inline]
    pub(crate) const fn offset(self) -> usize {
        self.offset as usize
    }

    /// Of its bit in a set.
    #[inline]
    pub(crate) const fn bit_number(self) -> usize {
        (self.offset / 2 % 64) as usize
    }

    #[inline]
    pub(crate) const fn bit(self) -> u64 {
        1 << self.bit_number()
    }
}

impl Ord for Card {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        (self.rank(), self.suit()).cmp(&(other.rank(), other.suit()))
    }
}

impl PartialOrd for Card {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(f, self.rank().letter())?;
        fmt::Write::write_char(f, self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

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
