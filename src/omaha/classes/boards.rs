//! The classes of board, and how many boards of each can still come.

use std::sync::LazyLock;

use super::draws::{Draw, RankSupply, Ways};
use crate::cards::{CardSet, Suit};
use crate::omaha::pairs::{PairStrengths, ranks_key};
use crate::sweep::Multisets;

/// The boards that have the same five ranks.
pub(in crate::omaha) struct RankBoard {
    pub(in crate::omaha) draw: Draw,
    pub(in crate::omaha) pairs: &'static PairStrengths,
    /// The ways for three or more of the ranks to be in one suit.
    pub(in crate::omaha) flushes: Vec<FlushBoard>,
}

/// The boards that have the same ranks in some suit, and the same outside it.
pub(in crate::omaha) struct FlushBoard {
    /// A bit for each rank in the suit.
    pub(in crate::omaha) suited: u16,
    pub(in crate::omaha) outside: Draw,
}

impl RankBoard {
    pub(in crate::omaha) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<RankBoard>> = LazyLock::new(|| {
            Multisets::new(13, 5)
                .filter(|ranks| ranks[0] != ranks[4])
                .map(|ranks| RankBoard::new(&ranks))
                .collect()
        });
        &ALL
    }

    fn new(ranks: &[usize]) -> Self {
        let draw = Draw::new(ranks.iter().map(|&rank| rank as u8));
        let mut flushes = Vec::new();
        let mut suited = draw.mask;
        // This step goes down through every subset of the mask.
        while suited != 0 {
            if suited.count_ones() >= 3 {
                let is_outside = |&place: &usize| {
                    suited & 1 << ranks[place] == 0 || ranks[..place].contains(&ranks[place])
                };
                flushes.push(FlushBoard {
                    suited,
                    outside: Draw::new((0..5).filter(is_outside).map(|place| draw.ranks[place])),
                });
            }
            suited = (suited - 1) & draw.mask;
        }
        Self { draw, pairs: PairStrengths::on(ranks_key(ranks)), flushes }
    }
}

/// Counts the ways to finish one board.
pub(in crate::omaha) struct BoardSupply {
    board: CardSet,
    undealt: CardSet,
    by_rank: Ways,
    /// For each suit, the draws outside it.
    outside: [Ways; 4],
}

impl BoardSupply {
    pub(in crate::omaha) fn new(board: CardSet, undealt: CardSet) -> Self {
        let among =
            |cards: CardSet| Ways::new(RankSupply::of(undealt & cards), RankSupply::of(board & cards));
        let outside = Suit::ALL.map(|suit| among(CardSet::DECK - CardSet::DECK.of_suit(suit)));
        Self { board, undealt, by_rank: among(CardSet::DECK), outside }
    }

    #[inline]
    pub(in crate::omaha) fn with_ranks(&self, class: &RankBoard) -> u32 {
        self.by_rank.to_draw(&class.draw)
    }

    #[inline]
    pub(in crate::omaha) fn with_flush(&self, class: &FlushBoard, suit: Suit) -> u32 {
        // The ranks that differ from the board's so far must all be new ones that are left.
        let is_possible = (class.suited ^ self.board.ranks_in(suit)) & !self.undealt.ranks_in(suit) == 0;
        if is_possible { self.outside[suit as usize].to_draw(&class.outside) } else { 0 }
    }
}
