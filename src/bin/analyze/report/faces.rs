//! A hand of the 24 game as playing cards, where it can be.

use cardsweep::arithmetic::{Hand, Number};
use cardsweep::cards::Suit;

/// What the numbers of a worksheet are printed on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pieces {
    Cards,
    Tiles,
}

impl Pieces {
    /// Playing cards, if there is one for each of `numbers`.
    pub fn for_numbers<'a>(mut numbers: impl Iterator<Item = &'a Number>) -> Self {
        if numbers.all(|number| (1..=13).contains(&number.get())) { Self::Cards } else { Self::Tiles }
    }
}

pub struct Face {
    pub number: Number,
    pub suit: Suit,
}

impl Face {
    /// Suits mean nothing in the game. They go round in turn, so equal cards differ, as in a deck.
    pub fn all(hand: &Hand) -> Vec<Self> {
        const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
        // Starting from the sum of the cards keeps the hands of a page from all looking alike.
        let first_suit: usize = hand.numbers().iter().map(|number| usize::from(number.get())).sum();
        let mut faces = Vec::new();
        for (place, &number) in hand.numbers().iter().enumerate() {
            faces.push(Self { number, suit: SUITS[(first_suit + place) % SUITS.len()] });
        }
        faces
    }

    /// What stands in the corner.
    pub fn corner_text(&self) -> String {
        match self.number.get() {
            1 => "A".into(),
            11 => "J".into(),
            12 => "Q".into(),
            13 => "K".into(),
            number => number.to_string(),
        }
    }

    pub fn is_red(&self) -> bool {
        matches!(self.suit, Suit::Hearts | Suit::Diamonds)
    }
}
