//! The rules of poker, written to be obvious rather than fast. The build script fills
//! the tables from this file, and the tests hold the tables against it.

use std::cmp::Reverse;

use super::category::Category;
use super::ranking::Ranking;
use crate::cards::{Card, Rank};

/// A five-card hand as the rules see it: the better one compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Class {
    /// Of the category.
    pub(crate) height: u8,
    pub(crate) category: Category,
    /// In the order that decides ties, so an ace-low straight is `5 4 3 2 A`.
    pub(crate) ranks: [Rank; 5],
}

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
