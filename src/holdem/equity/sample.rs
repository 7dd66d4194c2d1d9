//! Equity from random deals.
//!
//! Each player's holding is drawn on its own, and if any two clash, *all* are drawn again.
//! Drawing only the later one again would favour the earlier players' blockers.

use rayon::prelude::*;

use super::{Count, Equity, MOST_PLAYERS, Matchup};
use crate::cards::CardSet;
use crate::holdem::evaluate::evaluate;
use crate::sweep::{Draws, Progress};

/// Each block of samples has its own stream of draws, so threads do not change the result.
/// A short run, whose samples may be slow to draw, is cut into [`FEWEST_BLOCKS`].
const LARGEST_BLOCK: u64 = 1_000;
const FEWEST_BLOCKS: u64 = 100;

/// A trial run ends at this many deals, or this many tries.
const TRIAL_DEALS: u64 = 100;
const TRIAL_TRIES: u64 = 20_000_000;

/// For each player, how many samples they lost (0), won (1), or split among so many players.
type Finishes = [[u64; MOST_PLAYERS + 1]; MOST_PLAYERS];

struct Urn {
    holdings: Vec<CardSet>,
    /// The running total of the weights; empty if they are all the same.
    totals: Vec<f64>,
}

impl Urn {
    #[inline]
    fn draw(&self, draws: &mut Draws) -> CardSet {
        match self.totals.split_last() {
            None => self.holdings[draws.below(self.holdings.len())],
            Some((all, totals)) => {
                let point = draws.fraction() * all;
                self.holdings[totals.partition_point(|&total| total <= point)]
            }
        }
    }
}

fn urns(matchup: &Matchup, by_weight: bool) -> Vec<Urn> {
    let urn = |player: &super::Player| {
        let is_uneven = by_weight && player.holdings.iter().any(|holding| holding.1 != player.holdings[0].1);
        let running = player.holdings.iter().filter(|_| is_uneven).scan(0.0, |total, holding| {
            *total += holding.1;
            Some(*total)
        });
        Urn {
            holdings: player.holdings.iter().map(|holding| holding.0.into()).collect(),
            totals: running.collect(),
        }
    };
    matchup.players.iter().map(urn).collect()
}

/// Fills `hands` and returns all their cards, unless two clash.
#[inline]
fn try_to_deal(urns: &[Urn], draws: &mut Draws, hands: &mut [CardSet]) -> Option<CardSet> {
    urns.iter().zip(hands).try_fold(CardSet::EMPTY, |used, (urn, hand)| {
        *hand = urn.draw(draws);
        (*hand & used).is_empty().then_some(used | *hand)
    })
}

/// About what part of all choices of holdings have no clash, from a trial with a fixed seed.
pub(super) fn acceptance(matchup: &Matchup, by_weight: bool) -> f64 {
    let (urns, mut draws, mut hands) =
        (urns(matchup, by_weight), Draws::new(0), [CardSet::EMPTY; MOST_PLAYERS]);
    let (mut deals, mut tries) = (0, 0);
    while deals < TRIAL_DEALS && tries < TRIAL_TRIES {
        tries += 1;
        deals += u64::from(try_to_deal(&urns, &mut draws, &mut hands).is_some());
    }
    deals as f64 / tries as f64
}

pub(super) fn run(matchup: &Matchup, samples: u64, seed: u64, progress: &Progress) -> Vec<Equity> {
    let urns = urns(matchup, true);
    let deck = Vec::from_iter((CardSet::DECK - matchup.board - matchup.dead).iter().map(CardSet::from));
    let to_come = 5 - matchup.board.len();
    let per_block = (samples / FEWEST_BLOCKS).clamp(1, LARGEST_BLOCK);
    progress.start(samples);
    let play_block = |block: u64| {
        let (mut draws, mut finishes) = (Draws::stream(seed, block), Finishes::default());
        let hands = &mut [CardSet::EMPTY; MOST_PLAYERS][..urns.len()];
        let count = per_block.min(samples - block * per_block);
        for _ in 0..count {
            let held = std::iter::repeat_with(|| try_to_deal(&urns, &mut draws, hands))
                .flatten()
                .next()
                .unwrap_or_default();
            let (mut board, mut missing) = (matchup.board, to_come);
            while missing > 0 {
                let card = deck[draws.below(deck.len())] - held - board;
                board = board | card;
                missing -= usize::from(!card.is_empty());
            }
            let mut ranks = [u16::MAX; MOST_PLAYERS];
            ranks.iter_mut().zip(&*hands).for_each(|(rank, &hand)| *rank = evaluate(hand | board).rank());
            let best = ranks.into_iter().fold(u16::MAX, u16::min);
            let winners = ranks.iter().filter(|&&rank| rank == best).count();
            for (finishes, rank) in finishes.iter_mut().zip(ranks).take(hands.len()) {
                finishes[winners * usize::from(rank == best)] += 1;
            }
        }
        progress.advance(count);
        finishes
    };
    let add = |a: Finishes, b: Finishes| {
        std::array::from_fn(|player| std::array::from_fn(|kind| a[player][kind] + b[player][kind]))
    };
    let finishes =
        (0..samples.div_ceil(per_block)).into_par_iter().map(play_block).reduce(Finishes::default, add);
    matchup
        .players
        .iter()
        .zip(finishes)
        .map(|(player, finishes)| summarize(player.combos, &finishes, samples))
        .collect()
}

fn summarize(combos: usize, finishes: &[u64], samples: u64) -> Equity {
    let shares = || (1..finishes.len()).map(|winners| (finishes[winners] as f64, 1.0 / winners as f64));
    let sum: f64 = shares().map(|(count, share)| count * share).sum();
    let squares: f64 = shares().map(|(count, share)| count * share * share).sum();
    // Two wins and two losses are added, as Agresti and Coull do, so that a short or
    // one-sided run never claims a margin of nothing.
    let padded = samples as f64 + 4.0;
    let mean = (sum + 2.0) / padded;
    let variance = (squares + 2.0) / padded - mean * mean;
    Equity {
        combos,
        equity: sum / samples as f64,
        wins: Count::Whole(finishes[1].into()),
        ties: Count::Whole((samples - finishes[0] - finishes[1]).into()),
        losses: Count::Whole(finishes[0].into()),
        margin: Some(1.959_964 * (variance / padded).sqrt()),
    }
}
