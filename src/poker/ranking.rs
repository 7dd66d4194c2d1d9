//! The rules of poker hands: their categories, the orders that games play by, and a ranking of five cards that
//! is written to be obvious rather than fast. The build script fills the tables from this file, and the tests
//! hold the tables against it.

use std::cmp::Reverse;
use std::fmt;

use crate::cards::{Card, Rank};

/// The kind of a five-card hand. A better category compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Category {
    HighCard,
    OnePair,
    TwoPair,
    ThreeOfAKind,
    Straight,
    Flush,
    FullHouse,
    FourOfAKind,
    StraightFlush,
    RoyalFlush,
}

impl Category {
    /// Every category, best first.
    pub const ALL: [Self; 10] = [
        Self::RoyalFlush,
        Self::StraightFlush,
        Self::FourOfAKind,
        Self::FullHouse,
        Self::Flush,
        Self::Straight,
        Self::ThreeOfAKind,
        Self::TwoPair,
        Self::OnePair,
        Self::HighCard,
    ];

    /// Whether all five cards are of one suit.
    pub(crate) const fn is_flush(self) -> bool {
        matches!(self, Self::Flush | Self::StraightFlush | Self::RoyalFlush)
    }

    /// Its name in lower case, such as `full house`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::HighCard => "high card",
            Self::OnePair => "one pair",
            Self::TwoPair => "two pair",
            Self::ThreeOfAKind => "three of a kind",
            Self::Straight => "straight",
            Self::Flush => "flush",
            Self::FullHouse => "full house",
            Self::FourOfAKind => "four of a kind",
            Self::StraightFlush => "straight flush",
            Self::RoyalFlush => "royal flush",
        }
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A deck, and an order of the hands that it makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
// Two bytes leave no padding in a strength, so a list of them is written a vector at a time.
#[repr(u16)]
pub(crate) enum Ranking {
    /// 52 cards, as in hold'em and Omaha.
    Standard,
    /// The 36 cards from six up. A flush beats a full house.
    ShortDeck,
    /// The same, and three of a kind beats a straight.
    ShortDeckTripsHigh,
}

impl Ranking {
    pub(crate) const fn lowest_rank(self) -> Rank {
        match self {
            Self::Standard => Rank::Two,
            Self::ShortDeck | Self::ShortDeckTripsHigh => Rank::Six,
        }
    }

    /// A bit for each rank in the deck.
    pub(crate) const fn ranks(self) -> u16 {
        (1 << Rank::ALL.len()) - (1 << self.lowest_rank() as u32)
    }

    /// Where a category stands in this order: the better one gets the greater number.
    pub(crate) const fn height(self, category: Category) -> u8 {
        let stands_as = match (self, category) {
            (Self::Standard, _) => category,
            (_, Category::Flush) => Category::FullHouse,
            (_, Category::FullHouse) => Category::Flush,
            (Self::ShortDeckTripsHigh, Category::Straight) => Category::ThreeOfAKind,
            (Self::ShortDeckTripsHigh, Category::ThreeOfAKind) => Category::Straight,
            _ => category,
        };
        stands_as as u8
    }
}

/// A five-card hand as the rules see it: the better one compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(test), allow(dead_code))]
pub(crate) struct Class {
    /// Of the category.
    pub(crate) height: u8,
    pub(crate) category: Category,
    /// In the order that decides ties, so an ace-low straight is `5 4 3 2 A`.
    pub(crate) ranks: [Rank; 5],
}

/// Only the build script and the tests call it.
#[cfg_attr(not(test), allow(dead_code))]
pub(crate) fn classify(cards: [Card; 5], ranking: Ranking) -> Class {
    let copies = |rank: Rank| cards.iter().filter(|card| card.rank() == rank).count();
    let mut ranks = cards.map(Card::rank);
    ranks.sort_by_key(|&rank| Reverse((copies(rank), rank)));

    let lowest = |above: usize| Rank::ALL[ranking.lowest_rank() as usize + above];
    let ace_low = ranks == [Rank::Ace, lowest(3), lowest(2), lowest(1), lowest(0)];
    if ace_low {
        ranks.rotate_left(1);
    }
    let straight = ace_low || ranks.windows(2).all(|two| two[0] as u8 == two[1] as u8 + 1);
    let flush = cards.iter().all(|card| card.suit() == cards[0].suit());

    let category = match ranks.map(copies) {
        _ if straight && flush && ranks[0] == Rank::Ace => Category::RoyalFlush,
        _ if straight && flush => Category::StraightFlush,
        [4, ..] => Category::FourOfAKind,
        [3, 3, 3, 2, 2] => Category::FullHouse,
        _ if flush => Category::Flush,
        _ if straight => Category::Straight,
        [3, ..] => Category::ThreeOfAKind,
        [2, 2, 2, 2, 1] => Category::TwoPair,
        [2, ..] => Category::OnePair,
        _ => Category::HighCard,
    };
    Class { height: ranking.height(category), category, ranks }
}
