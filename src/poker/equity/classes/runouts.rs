//! Everything about the boards to come that does not depend on the players.

use super::flush_classes::FlushClasses;
use super::rank_classes::{RankClasses, Supply};
use crate::cards::{CardSet, Rank, Suit};
use crate::poker::evaluate::key;
use crate::poker::ranking::Ranking;

pub(in crate::poker) struct Runouts {
    pub(super) to_come: usize,
    pub(super) supply: Supply,
    pub(super) by_rank: RankClasses,
    /// For the suits in which a flush can still come.
    pub(super) by_suit: Vec<FlushClasses>,
}

impl Runouts {
    pub(in crate::poker) fn new(ranking: Ranking, board: CardSet, dead: CardSet) -> Self {
        let dead = dead | (CardSet::DECK - ranking.deck());
        let known = board | dead;
        let mut by_suit: Vec<FlushClasses> = Vec::new();
        for suit in Suit::ALL {
            let is_alike = |classes: &&mut FlushClasses| {
                classes.on_board == board.ranks_in(suit) && classes.known == known.ranks_in(suit)
            };
            match by_suit.iter_mut().find(is_alike) {
                Some(alike) => alike.suits.push(suit),
                None => by_suit.push(FlushClasses::new(ranking, suit, board, dead)),
            }
        }
        by_suit.retain(|classes| classes.vectors_for(2) > 0);
        let to_come = 5 - board.len();
        let supply = Rank::ALL.map(|rank| 4 - known.of_rank(rank).len() as u8);
        Self { to_come, supply, by_rank: RankClasses::new(ranking, key(board), to_come), by_suit }
    }
}
