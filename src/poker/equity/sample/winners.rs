//! Counting deals by who wins them, where nothing else matters: one counter for a deal, not one for each player.

use crate::poker::equity::batch::Batch;
use crate::poker::equity::deal::{Deal, MOST_PLAYERS};
use crate::poker::equity::judge::Standing;
use crate::poker::equity::scorer::Scorer;
use crate::poker::places::Places;

pub(super) struct ByWinners {
    players: usize,
    /// For each set of winners, with a bit for each seat.
    deals: Vec<u32>,
}

impl ByWinners {
    /// None for hi-lo, or with side pots.
    pub(super) fn new(deal: &Deal) -> Option<Self> {
        let players = deal.players.len();
        (!deal.is_hi_lo && deal.pots.is_none()).then(|| Self { players, deals: vec![0; 1 << players] })
    }

    pub(super) fn add(&mut self, batch: &Batch) {
        let mut best = [u16::MAX; Places::MOST];
        for highs in &batch.highs[..self.players] {
            for (best, &high) in best.iter_mut().zip(highs) {
                *best = high.min(*best);
            }
        }
        let mut winners = [0u16; Places::MOST];
        for (seat, highs) in batch.highs[..self.players].iter().enumerate() {
            for ((winners, high), best) in winners.iter_mut().zip(highs).zip(&best) {
                *winners |= u16::from(high == best) << seat;
            }
        }
        for &winners in &winners[..batch.deals] {
            self.deals[usize::from(winners)] += 1;
        }
    }

    pub(super) fn add_to(&self, scorer: &mut Scorer<'_>) {
        let standings = &mut [Standing::WORST; MOST_PLAYERS][..self.players];
        for (winners, &deals) in self.deals.iter().enumerate().filter(|&(_, &deals)| deals > 0) {
            for (seat, standing) in standings.iter_mut().enumerate() {
                standing.high = u16::from(winners >> seat & 1 == 0);
            }
            scorer.add(standings, deals.into());
        }
    }
}
