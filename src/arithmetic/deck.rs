//! The values in play, and the hands that they make.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::hand::{Faces, Hand, HandSize, Number};
use super::parse::{PuzzleError, read_spans};
use crate::sweep::{Multisets, Random, binomial, multiset_at, multiset_count};

/// Ace to king.
pub(super) const CLASSIC_VALUES: RangeInclusive<u16> = 1..=13;

const FACE_VALUES: RangeInclusive<u16> = 11..=13;

/// How many cards a deck gets each time that a value is named: one of each suit.
const SUITS: usize = 4;

/// With 400 cards of a value, the ways to draw a hand fit in 64 bits, and those to draw any hand in 128.
/// They still do when the faces join another value.
const MOST_REPEATS: usize = 100;

/// Cards of some values. It is parsed from spans and lists, such as `1..13` or `1..9,25,50`, and has
/// four cards for each time that a value is named: `1..10,10,10,10` has sixteen tens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    values: Vec<Number>,
    /// How often each of the values was named.
    repeats: Vec<usize>,
}

impl Deck {
    /// The values 1 to 13.
    pub fn classic() -> Self {
        let values: Vec<Number> = CLASSIC_VALUES.map(Number).collect();
        Self { repeats: vec![1; values.len()], values }
    }

    /// Four cards of each of these values. One that is named twice counts once.
    pub fn new(values: impl IntoIterator<Item = Number>) -> Result<Self, PuzzleError> {
        Self::with_repeats(BTreeSet::from_iter(values))
    }

    /// Four cards for each time that a value is named, which may be up to 100 times.
    pub fn with_repeats(values: impl IntoIterator<Item = Number>) -> Result<Self, PuzzleError> {
        let mut repeats = BTreeMap::new();
        for value in values {
            let times = repeats.entry(value).or_insert(0);
            *times += 1;
            if *times > MOST_REPEATS {
                return Err(PuzzleError::TooManyRepeats { value: value.get(), limit: MOST_REPEATS });
            }
        }
        if repeats.is_empty() {
            return Err(PuzzleError::Count { expected: "at least one value", found: 0 });
        }
        let (values, repeats) = repeats.into_iter().unzip();
        Ok(Self { values, repeats })
    }

    /// Whether it has a value that no playing card has, so that its 11, 12 and 13 are mere numbers.
    pub(crate) fn goes_beyond_kings(&self) -> bool {
        self.values.iter().any(|value| value.get() > *FACE_VALUES.end())
    }

    /// The same cards, with its jacks, queens and kings counting `faces`.
    pub(crate) fn with_faces(&self, faces: Faces) -> Self {
        if self.goes_beyond_kings() {
            return self.clone();
        }
        let mut repeats = BTreeMap::new();
        for (&value, &times) in self.values.iter().zip(&self.repeats) {
            let value = if FACE_VALUES.contains(&value.get()) { Number(faces.get()) } else { value };
            *repeats.entry(value).or_insert(0) += times;
        }
        let (values, repeats) = repeats.into_iter().unzip();
        Self { values, repeats }
    }

    /// Its values, ascending and each once.
    pub fn values(&self) -> &[Number] {
        &self.values
    }

    /// Every multiset of `size` values, in ascending order. That takes in more
    /// of a kind than the deck has, although no deal gives them.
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
        let indices = Random::new(seed).permutation(self.hand_count(size) as u64);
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
            let place = self.values.binary_search(&equal_cards[0]).ok()?;
            let copies = SUITS * self.repeats[place];
            // `binomial` divides 128-bit numbers, which is slow.
            ways *= if equal_cards.len() == 1 {
                copies as u64
            } else {
                binomial(copies, equal_cards.len()) as u64
            };
        }
        Some(ways)
    }

    /// The ways to draw any `size` cards.
    pub fn deal_count(&self, size: HandSize) -> u128 {
        binomial(SUITS * self.repeats.iter().sum::<usize>(), size.get())
    }

    /// Hands drawn one after another, each from the full deck, shuffled by `seed`.
    /// It never ends, unless the deck has too few cards for even one.
    pub fn deal(&self, size: HandSize, seed: u64) -> impl Iterator<Item = Hand> + use<> {
        let mut one_suit = Vec::new();
        for (&value, &times) in self.values.iter().zip(&self.repeats) {
            one_suit.extend(std::iter::repeat_n(value, times));
        }
        let mut cards = one_suit.repeat(SUITS);
        let mut random = Random::new(seed);
        std::iter::from_fn(move || {
            if cards.len() < size.get() {
                return None;
            }
            Some(Hand::collect(random.choose(&mut cards, size.get()).iter().copied()))
        })
    }
}

impl FromStr for Deck {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        // The ends of each span have been checked, so all between them are numbers too.
        let values = read_spans(text, Number::new)?.into_iter().flatten();
        Self::with_repeats(values.map(|value| Number(value as u16)))
    }
}
