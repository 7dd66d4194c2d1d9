//! A player's two cards, and the 169 starting hands that they fall into.

use std::fmt;
use std::str::FromStr;

use super::ranking::Ranking;
use crate::cards::{Card, CardError, CardSet, Rank, Suit, parse_cards};
use crate::sweep::Lazy;

/// Two different cards. It prints with the higher first: `AsTd`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Holding {
    high: Card,
    low: Card,
}

impl Holding {
    pub(crate) const COUNT: usize = 1326;

    /// Every holding, in the order of [`StartingHand::all`].
    pub(crate) fn all() -> &'static [Self] {
        static ALL: Lazy<Vec<Holding>> =
            Lazy::new(|| StartingHand::all().flat_map(StartingHand::holdings).collect());
        &ALL
    }

    /// The holding of two cards, in either order.
    pub fn new(first: Card, second: Card) -> Result<Self, CardError> {
        if first == second {
            return Err(CardError::Repeated(first));
        }
        Ok(Self { high: first.max(second), low: first.min(second) })
    }

    /// The two highest of `cards`, if there are two.
    pub(crate) fn of(cards: CardSet) -> Option<Self> {
        let high = cards.highest()?;
        Some(Self { high, low: (cards - high.into()).highest()? })
    }

    /// Its cards, the higher first.
    pub const fn cards(self) -> [Card; 2] {
        [self.high, self.low]
    }

    /// Its place among all holdings: a number below [`Self::COUNT`].
    #[inline]
    pub(crate) fn index(self) -> usize {
        Self::index_of(self.high.number(), self.low.number())
    }

    /// The same, from the numbers of its cards.
    #[inline]
    pub(crate) fn index_of(high: u8, low: u8) -> usize {
        let (high, low) = (usize::from(high), usize::from(low));
        high * (high - 1) / 2 + low
    }

    /// What it is, suits aside.
    pub fn starting_hand(self) -> StartingHand {
        StartingHand::new(self.high.rank(), self.low.rank(), self.high.suit() == self.low.suit())
    }
}

impl From<Holding> for CardSet {
    #[inline]
    fn from(holding: Holding) -> Self {
        holding.cards().into_iter().collect()
    }
}

impl FromStr for Holding {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        match parse_cards(text)?[..] {
            [first, second] => Self::new(first, second),
            ref cards => Err(CardError::Count { expected: "two cards", found: cards.len() }),
        }
    }
}

impl fmt::Display for Holding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.high, self.low)
    }
}

/// A holding, suits aside: `AA`, `AKs` or `AKo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StartingHand {
    high: Rank,
    low: Rank,
    suited: bool,
}

impl StartingHand {
    pub(crate) const COUNT: usize = 169;

    pub(super) fn new(first: Rank, second: Rank, suited: bool) -> Self {
        Self { high: first.max(second), low: first.min(second), suited: suited && first != second }
    }

    /// All 169, row by row through the usual 13 by 13 grid: `AA`, `AKs`, ... `A2s`, `AKo`,
    /// `KK`, `KQs`, ... `22`.
    pub fn all() -> impl Iterator<Item = Self> {
        let downwards = || Rank::ALL.into_iter().rev();
        downwards().flat_map(move |row| downwards().map(move |column| Self::new(row, column, row > column)))
    }

    /// Those of them that a deck has.
    pub(crate) fn all_in(ranking: Ranking) -> impl Iterator<Item = Self> {
        Self::all().filter(move |hand| hand.low >= ranking.lowest_rank())
    }

    /// Its place in [`Self::all`].
    pub(crate) const fn index(self) -> usize {
        let (high, low) = (12 - self.high as usize, 12 - self.low as usize);
        if self.suited { 13 * high + low } else { 13 * low + high }
    }

    /// Its ranks, the higher first.
    pub const fn ranks(self) -> [Rank; 2] {
        [self.high, self.low]
    }

    /// Its six, four or twelve holdings, starting from spades.
    pub fn holdings(self) -> impl Iterator<Item = Holding> {
        let of_rank = |rank: Rank| Suit::ALL.into_iter().rev().map(move |suit| Card::new(rank, suit));
        of_rank(self.high)
            .flat_map(move |high| of_rank(self.low).map(move |low| Holding { high, low }))
            .filter(move |holding| holding.high > holding.low && holding.starting_hand() == self)
    }
}

impl fmt::Display for StartingHand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suits = match (self.high == self.low, self.suited) {
            (true, _) => "",
            (false, true) => "s",
            (false, false) => "o",
        };
        write!(f, "{}{}{suits}", self.high, self.low)
    }
}
