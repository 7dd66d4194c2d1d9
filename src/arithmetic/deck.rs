//! The values in play, and the hands that they make.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::error::PuzzleError;
use super::hand::{Hand, HandSize, Number};
use super::spans::parse_spans;
use crate::sweep::{Draws, Multisets, binomial, multiset_at, multiset_count};

/// Ace to king.
pub(super) const CLASSIC_VALUES: RangeInclusive<u16> = 1..=13;

/// How many cards of each value a deck has.
const COPIES: usize = 4;

/// Four cards of each of some values. It is parsed from spans and lists: `1..13`, `1..9,25,50`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    values: Vec<Number>,
}

impl Deck {
    /// The values 1 to 13.
    pub fn classic() -> Self {
        Self { values: CLASSIC_VALUES.map(Number).collect() }
    }

    /// The deck of these values. One that is named twice counts once.
    pub fn new(values: impl IntoIterator<Item = Number>) -> Result<Self, PuzzleError> {
        let mut values: Vec<Number> = values.into_iter().collect();
        values.sort_unstable();
        values.dedup();
        if values.is_empty() {
            return Err(PuzzleError::Count { expected: "at least one value", found: 0 });
        }
        Ok(Self { values })
    }

    /// Its values, ascending.
    pub fn values(&self) -> &[Number] {
        &self.values
    }

    /// Every multiset of `size` values, in ascending order. That takes in five or more
    /// of a kind, although no deal gives them.
    pub fn hands(&self, size: HandSize) -> impl Iterator<Item = Hand> {
        Multisets::new(self.values.len(), size.get()).map(|places| self.hand_at(places))
    }

    /// The hand of the values at these places.
    fn hand_at(&self, places: impl IntoIterator<Item = usize>) -> Hand {
        Hand::collect(places.into_iter().map(|place| self.values[place]))
    }

    /// The same hands in an order that `seed` chooses.
    pub fn shuffled_hands(&self, size: HandSize, seed: u64) -> impl Iterator<Item = Hand> {
        // Seven of 1,001 values make under 2^58 hands.
        let indices = Draws::new(seed).permutation(self.hand_count(size) as u64);
        indices.map(move |index| self.hand_at(multiset_at(self.values.len(), size.get(), index.into())))
    }

    /// How many hands [`Deck::hands`] gives.
    pub fn hand_count(&self, size: HandSize) -> u128 {
        multiset_count(self.values.len(), size.get())
    }

    /// The ways to draw `hand`, or `None` if it has a value that is not in play.
    pub fn deals(&self, hand: &Hand) -> Option<u64> {
        let mut ways = 1;
        for equal_cards in hand.numbers().chunk_by(Number::eq) {
            if self.values.binary_search(&equal_cards[0]).is_err() {
                return None;
            }
            ways *= binomial(COPIES, equal_cards.len()) as u64;
        }
        Some(ways)
    }

    /// The ways to draw any `size` cards.
    pub fn deal_count(&self, size: HandSize) -> u128 {
        binomial(COPIES * self.values.len(), size.get())
    }

    /// Hands drawn one after another, each from the full deck, shuffled by `seed`.
    /// It never ends, unless the deck has too few cards for even one.
    pub fn deal(&self, size: HandSize, seed: u64) -> impl Iterator<Item = Hand> + use<> {
        let mut cards = self.values.repeat(COPIES);
        let mut draws = Draws::new(seed);
        std::iter::from_fn(move || {
            if cards.len() < size.get() {
                return None;
            }
            Some(Hand::collect(draws.choose(&mut cards, size.get()).iter().copied()))
        })
    }
}

impl FromStr for Deck {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Self::new(parse_spans(text, Number::new)?)
    }
}
