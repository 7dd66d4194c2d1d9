//! The orders of hands that games play by. The build script shares this file.

use super::category::Category;
use crate::cards::Rank;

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
