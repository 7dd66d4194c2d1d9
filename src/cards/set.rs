//! A set of cards in one machine word.

use std::{fmt, ops};

use super::card::{Card, Rank, Suit};
use super::error::CardError;

/// The lowest card of each suit; shifted by a rank, the four cards of that rank.
const TWOS: u64 = 0x0001_0001_0001_0001;

/// A set of cards. It prints and iterates from the highest card down.
///
/// ```
/// use cardsweep::cards::CardSet;
///
/// let flop: CardSet = "[2d K♠ 10h]".parse()?;
/// assert_eq!(flop.to_string(), "Ks Th 2d");
/// assert_eq!((CardSet::DECK - flop).len(), 49);
/// # Ok::<(), cardsweep::cards::CardError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

impl CardSet {
    /// No cards.
    pub const EMPTY: Self = Self(0);
    /// All 52 cards.
    pub const DECK: Self = Self(TWOS * 0x1fff);

    /// The set of `cards`, or an error that names one that occurs twice.
    pub fn of(cards: &[Card]) -> Result<Self, CardError> {
        let mut set = Self::EMPTY;
        for &card in cards {
            set = set.join(card.into())?;
        }
        Ok(set)
    }

    /// The cards of both sets, or an error that names one that is in both.
    #[inline]
    pub fn join(self, other: Self) -> Result<Self, CardError> {
        if self.overlaps(other) { Err((self & other).as_repeat()) } else { Ok(self | other) }
    }

    #[cold]
    fn as_repeat(self) -> CardError {
        let rank = Rank::ALL[self.ranks().ilog2() as usize];
        CardError::Repeated(Card::new(rank, self.of_rank(rank).highest_suit()))
    }

    /// Whether `card` is in the set.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.0 & card.bit() != 0
    }

    /// How many cards the set holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no card.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The cards, highest first.
    pub fn iter(self) -> impl Iterator<Item = Card> {
        let mut left = self;
        std::iter::from_fn(move || {
            let card = left.highest()?;
            left = left - card.into();
            Some(card)
        })
    }

    /// Calls `visit` with each choice of `size` of the cards.
    pub(crate) fn for_each_subset(self, size: usize, mut visit: impl FnMut(Self)) {
        fn extend(chosen: CardSet, mut left: CardSet, size: usize, visit: &mut impl FnMut(CardSet)) {
            if size == 0 {
                return visit(chosen);
            }
            while let Some(card) = left.take_any() {
                extend(chosen | card, left, size - 1, visit);
            }
        }
        extend(Self::EMPTY, self, size, &mut visit);
    }

    /// Every way to finish this board, of up to five cards, with some of `unseen`.
    pub(crate) fn finished_boards(self, unseen: Self) -> Vec<Self> {
        let mut boards = Vec::new();
        unseen.for_each_subset(5 - self.len(), |runout| boards.push(self | runout));
        boards
    }

    /// Takes out one card, as a set of its own. It is quicker than finding the highest.
    #[inline]
    pub(crate) fn take_any(&mut self) -> Option<Self> {
        let lowest_bit = self.0 & self.0.wrapping_neg();
        self.0 ^= lowest_bit;
        (lowest_bit != 0).then_some(Self(lowest_bit))
    }

    /// Takes out one card, which there must be, and gives its rank as a number.
    #[inline]
    pub(crate) fn take_rank_number(&mut self) -> u8 {
        self.take_bit_number() as u8 % 16
    }

    /// Takes out the card with the lowest of [`Self::bits`], and gives the number of that bit; 0 if there is none.
    #[inline]
    pub(crate) fn take_bit_number(&mut self) -> usize {
        let bit = self.0.trailing_zeros();
        self.0 &= self.0.wrapping_sub(1);
        bit as usize % 64
    }

    /// The number of each card's bit, from the lowest up.
    #[inline]
    pub(crate) fn bit_numbers(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || (!self.is_empty()).then(|| self.take_bit_number()))
    }

    /// Sixteen for each suit, with the lowest for its two.
    #[cfg(any(test, target_arch = "x86_64"))]
    #[inline]
    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    /// The caller knows that each is a card's.
    #[inline]
    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// Whether some card is in both sets.
    #[inline]
    pub(crate) const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub(crate) fn highest(self) -> Option<Card> {
        if self.is_empty() {
            return None;
        }
        let rank = Rank::ALL[self.ranks().ilog2() as usize];
        Some(Card::new(rank, self.of_rank(rank).highest_suit()))
    }

    /// One bit for each rank that the set holds.
    #[inline]
    pub(crate) fn ranks(self) -> u16 {
        Suit::ALL.iter().fold(0, |ranks, &suit| ranks | self.ranks_in(suit))
    }

    /// The set's cards of one suit.
    #[inline]
    pub(crate) const fn of_suit(self, suit: Suit) -> Self {
        Self::suited(suit, self.ranks_in(suit))
    }

    /// The last of the suits that the set has a card of; clubs if it is empty.
    #[inline]
    pub(crate) const fn highest_suit(self) -> Suit {
        Suit::ALL[(self.0 | 1).ilog2() as usize / 16]
    }

    /// The set's cards of one rank.
    #[inline]
    pub(crate) const fn of_rank(self, rank: Rank) -> Self {
        Self(self.0 & TWOS << rank as u32)
    }

    /// One bit for each rank that the set holds in `suit`.
    #[inline]
    pub(crate) const fn ranks_in(self, suit: Suit) -> u16 {
        (self.0 >> (16 * suit as u32)) as u16
    }

    /// The four cards of each rank that is a bit of `ranks`.
    pub(crate) const fn in_every_suit(ranks: u16) -> Self {
        Self(TWOS * ranks as u64)
    }

    /// The cards of `suit` whose ranks are the bits of `ranks`.
    #[inline]
    pub(crate) const fn suited(suit: Suit, ranks: u16) -> Self {
        Self((ranks as u64) << (16 * suit as u32))
    }
}

impl From<Card> for CardSet {
    #[inline]
    fn from(card: Card) -> Self {
        Self(card.bit())
    }
}

impl FromIterator<Card> for CardSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().fold(0, |bits, card| bits | card.bit()))
    }
}

impl ops::BitOr for CardSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl ops::BitAnd for CardSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl ops::Sub for CardSet {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Display for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, card) in self.iter().enumerate() {
            write!(f, "{}{card}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}
