//! Some deals side by side, so that each step of the work is one short loop over all of them.

use super::deal::MOST_PLAYERS;
use crate::cards::CardSet;
use crate::poker::places::Places;

/// One value for each deal of a batch.
pub(crate) type ByDeal<T> = [T; Places::MOST];

pub(crate) struct Batch {
    pub(super) players: usize,
    /// So many of the first places hold a deal.
    pub(super) deals: usize,
    pub(super) hands: [ByDeal<CardSet>; MOST_PLAYERS],
    pub(super) boards: ByDeal<CardSet>,
    /// The cards that each deal has used so far.
    pub(super) used: ByDeal<CardSet>,
    /// The two halves of each hand's standing, once the batch is judged.
    pub(super) highs: [ByDeal<u16>; MOST_PLAYERS],
    pub(super) lows: [ByDeal<u8>; MOST_PLAYERS],
}

impl Batch {
    /// With no deal yet. `known` has the hand of each player who has just one, and nothing for the others.
    pub(super) fn new(known: &[CardSet]) -> Self {
        let mut hands = [[CardSet::EMPTY; Places::MOST]; MOST_PLAYERS];
        for (hands, &known) in hands.iter_mut().zip(known) {
            hands.fill(known);
        }
        Self {
            players: known.len(),
            deals: 0,
            hands,
            boards: [CardSet::EMPTY; Places::MOST],
            used: [CardSet::EMPTY; Places::MOST],
            highs: [[0; Places::MOST]; MOST_PLAYERS],
            lows: [[u8::MAX; Places::MOST]; MOST_PLAYERS],
        }
    }
}
