//! A hand of the 24 game as playing cards.

use cardsweep::arithmetic::{Hand, Number};
use cardsweep::cards::Suit;

pub struct Face {
    pub number: Number,
    pub suit: Suit,
}

impl Face {
    /// Suits mean nothing in the game. They go round in turn, so equal cards differ, as in a deck.
    pub fn all(hand: &Hand) -> Vec<Self> {
        let first: usize = hand.numbers().iter().map(|number| usize::from(number.get())).sum();
        let suit =
            |place: usize| [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds][(first + place) % 4];
        hand.numbers().iter().enumerate().map(|(place, &number)| Self { number, suit: suit(place) }).collect()
    }

    /// What stands in the corner.
    pub fn index(&self) -> String {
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
