//! Equity from random deals.
//!
//! Each player's hand is drawn on its own, and if any two clash, *all* are drawn again. Drawing only the
//! later one again would favour the earlier players' blockers, and keeping some hands for the next deal
//! would make the samples depend on each other. `ranges.rs` wastes fewer draws than that, without changing any
//! deal's chance.
//!
//! A player who may have any hand is dealt last, with the board, from the cards that are left, since
//! they leave as many hands whatever they are.

mod contested;
mod dealer;
mod joined;
mod picker;
mod ranges;
mod rest;

use self::dealer::Dealer;
use super::deal::{Deal, MOST_PLAYERS};
use super::judge::{BATCH_SIZE, Batch, Judge, Standing};
use super::result::Equity;
use super::scorer::Scorer;
use crate::sweep::{Cancelled, Progress, Random, in_order};

/// Each block of samples has its own stream of draws, so threads do not change the result.
const LARGEST_BLOCK: u64 = 16_384;
/// A short run, whose samples may be slow to draw, is still cut into this many blocks.
const FEWEST_BLOCKS: u64 = 32;
const BLOCKS_AHEAD: usize = 8;

// What playing a deal out costs one core, in nanoseconds.
const PLAYING: f64 = 15.0;
const PLAYING_PER_CARD: f64 = 3.0;

pub(crate) struct Sampler<'a> {
    deal: &'a Deal,
    judge: &'a dyn Judge,
    dealer: Dealer<'a>,
}

impl<'a> Sampler<'a> {
    /// For about so many `samples`; none if random draws from the ranges nearly always clash.
    pub(crate) fn new(
        deal: &'a Deal,
        judge: &'a dyn Judge,
        samples: u64,
        progress: &Progress,
    ) -> Result<Option<Self>, Cancelled> {
        Ok(Dealer::new(deal, samples, progress)?.map(|dealer| Self { deal, judge, dealer }))
    }

    /// About how many samples take one core so many `seconds`. The estimate uses no clock.
    pub(crate) fn samples_in(&self, seconds: f64) -> u64 {
        let playing = PLAYING + PLAYING_PER_CARD * (self.deal.players.len() * self.deal.hand_size) as f64;
        (seconds * 1e9 / (playing + self.dealer.nanoseconds_per_deal())) as u64
    }

    pub(crate) fn run(&self, samples: u64, seed: u64, progress: &Progress) -> Result<Vec<Equity>, Cancelled> {
        let per_block = (samples / FEWEST_BLOCKS).clamp(1, LARGEST_BLOCK);
        progress.start(samples);
        let play_block = |block: u64| {
            self.play(per_block.min(samples - block * per_block), Random::stream(seed, block), progress)
        };
        let mut total = Scorer::new(self.deal);
        in_order(0..samples.div_ceil(per_block), BLOCKS_AHEAD, play_block, |scorer| {
            total.merge(&scorer?);
            Ok(())
        })?;
        Ok(total.sampled_results())
    }

    fn play(&self, samples: u64, mut random: Random, progress: &Progress) -> Result<Scorer<'a>, Cancelled> {
        let mut scorer = Scorer::new(self.deal);
        let mut by_winners = ByWinners::new(self.deal);
        let mut batch = self.dealer.empty_batch();
        let mut missing = samples;
        while missing > 0 {
            progress.check()?;
            self.dealer.deal(missing, &mut random, &mut batch);
            self.judge.judge_batch(&mut batch);
            match &mut by_winners {
                Some(by_winners) => by_winners.add(&batch),
                None => score_each(&batch, &mut scorer),
            }
            missing -= batch.deals as u64;
            progress.advance(batch.deals as u64);
        }
        if let Some(by_winners) = by_winners {
            by_winners.add_to(&mut scorer);
        }
        Ok(scorer)
    }
}

fn score_each(batch: &Batch, scorer: &mut Scorer<'_>) {
    let standings = &mut [Standing::WORST; MOST_PLAYERS][..batch.players];
    for index in 0..batch.deals {
        for (seat, standing) in standings.iter_mut().enumerate() {
            *standing = Standing { high: batch.highs[seat][index], low: batch.lows[seat][index] };
        }
        scorer.add(standings, 1.0);
    }
}

struct ByWinners {
    players: usize,
    /// For each set of winners, with a bit for each seat.
    deals: Vec<u32>,
}

impl ByWinners {
    /// None for hi-lo, or with side pots.
    fn new(deal: &Deal) -> Option<Self> {
        let players = deal.players.len();
        (!deal.is_hi_lo && deal.pots.is_none()).then(|| Self { players, deals: vec![0; 1 << players] })
    }

    fn add(&mut self, batch: &Batch) {
        let mut best = [u16::MAX; BATCH_SIZE];
        for highs in &batch.highs[..self.players] {
            for (best, &high) in best.iter_mut().zip(highs) {
                *best = high.min(*best);
            }
        }
        let mut winners = [0u16; BATCH_SIZE];
        for (seat, highs) in batch.highs[..self.players].iter().enumerate() {
            for ((winners, high), best) in winners.iter_mut().zip(highs).zip(&best) {
                *winners |= u16::from(high == best) << seat;
            }
        }
        for &winners in &winners[..batch.deals] {
            self.deals[usize::from(winners)] += 1;
        }
    }

    fn add_to(&self, scorer: &mut Scorer<'_>) {
        let standings = &mut [Standing::WORST; MOST_PLAYERS][..self.players];
        for (winners, &deals) in self.deals.iter().enumerate().filter(|&(_, &deals)| deals > 0) {
            for (seat, standing) in standings.iter_mut().enumerate() {
                standing.high = u16::from(winners >> seat & 1 == 0);
            }
            scorer.add(standings, deals.into());
        }
    }
}
