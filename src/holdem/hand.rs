//! Up to seven cards, and the five of them that play.

use std::str::FromStr;

use crate::cards::{Card, CardError, CardSet};
use crate::poker::{Strength, best_five, evaluate, wrong_count};

/// Up to seven different cards.
///
/// ```
/// use cardsweep::cards::parse_cards;
/// use cardsweep::holdem::Hand;
///
/// let mut hand: Hand = "Ks Kh".parse()?;
/// for card in parse_cards("4c Kd 9s 4d")? {
///     hand.add(card)?;
/// }
/// assert_eq!(hand.strength()?.to_string(), "full house, kings full of fours");
/// assert_eq!(format!("{:?}", hand.best_five()?), "[Ks, Kh, Kd, 4d, 4c]");
/// assert!(hand.add("Ks".parse()?).is_err());
/// # Ok::<(), cardsweep::cards::CardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hand {
    cards: CardSet,
    count: u8,
}

impl Hand {
    /// No cards yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a card, unless the hand already has it or is full.
    #[inline]
    pub fn add(&mut self, card: Card) -> Result<(), CardError> {
        let cards = self.cards.join(card.into())?;
        if self.count == 7 {
            return Err(wrong_count(8));
        }
        *self = Self { cards, count: self.count + 1 };
        Ok(())
    }

    /// Its cards.
    pub const fn cards(self) -> CardSet {
        self.cards
    }

    /// How good it is, once it has five cards.
    #[inline]
    pub fn strength(self) -> Result<Strength, CardError> {
        if self.count < 5 { Err(wrong_count(self.count.into())) } else { Ok(evaluate(self.cards)) }
    }

    /// The five cards that play, in the order a dealer reads them. Of cards that would serve
    /// equally, it takes spades, then hearts, diamonds and clubs.
    #[inline]
    pub fn best_five(self) -> Result<[Card; 5], CardError> {
        Ok(best_five(self.cards, self.strength()?, CardSet::EMPTY))
    }
}

impl TryFrom<CardSet> for Hand {
    type Error = CardError;

    fn try_from(cards: CardSet) -> Result<Self, CardError> {
        match cards.len() {
            count @ ..=7 => Ok(Self { cards, count: count as u8 }),
            count => Err(wrong_count(count)),
        }
    }
}

impl FromStr for Hand {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        text.parse::<CardSet>()?.try_into()
    }
}
