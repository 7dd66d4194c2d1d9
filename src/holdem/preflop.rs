//! Every starting hand against every other, heads-up and all in before the flop.

use rayon::prelude::*;

use super::StartingHand;
use super::equity::{Enumerator, Group, Runouts};
use crate::cards::CardSet;
use crate::sweep::Progress;

const HANDS: usize = 169;

/// The deals that one side wins, splits and loses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// Won alone.
    pub wins: u64,
    /// Split.
    pub ties: u64,
    /// Lost.
    pub losses: u64,
}

impl Record {
    /// The share of the pot, with ties halved.
    pub fn equity(self) -> f64 {
        (2 * self.wins + self.ties) as f64 / (2 * (self.wins + self.ties + self.losses)) as f64
    }
}

/// The exact results of all 169 by 169 match-ups.
#[derive(Clone, Debug)]
pub struct Preflop {
    records: Vec<Record>,
}

impl Preflop {
    /// Works the whole table out, which takes a fraction of a second.
    pub fn compute(progress: &Progress) -> Self {
        let runouts = Runouts::new(CardSet::EMPTY, CardSet::EMPTY);
        let with_group = |hand: StartingHand| {
            Group::all(hand.holdings().map(|holding| (holding, 1.0)))
                .into_iter()
                .map(move |group| (hand, group))
        };
        let mut hands = Vec::from_iter(StartingHand::all().flat_map(with_group));
        hands.sort_by_key(|(hand, _)| hand.ranks());
        // A suited and an offsuit hand of the same ranks share much of their work.
        let by_ranks = Vec::from_iter(hands.chunk_by(|a, b| a.0.ranks() == b.0.ranks()));
        let pairs = Vec::from_iter(
            (0..by_ranks.len()).flat_map(|first| (0..=first).map(move |second| (first, second))),
        );
        progress.start(pairs.len() as u64);

        let settle = |enumerator: &mut Enumerator<'_>, &(first, second): &(usize, usize)| {
            let mut found = Vec::new();
            for (hand, group) in by_ranks[first] {
                for (against, other) in by_ranks[second] {
                    let sums = enumerator.settle(&[group, other]).unwrap_or_default();
                    let record = |side: usize| Record {
                        wins: sums[side].wins as u64,
                        ties: sums[side].ties as u64,
                        losses: sums[side].losses as u64,
                    };
                    found.extend([(place(*hand, *against), record(0)), (place(*against, *hand), record(1))]);
                }
            }
            progress.advance(1);
            found
        };
        let found: Vec<Vec<(usize, Record)>> = pairs
            .par_iter()
            .with_max_len(64)
            .map_init(|| Enumerator::new(&runouts, 2).remembering(), settle)
            .collect();
        let mut records = vec![Record::default(); HANDS * HANDS];
        found.into_iter().flatten().for_each(|(place, record)| records[place] = record);
        Self { records }
    }

    /// Counts over all pairs of holdings of the two hands, and all boards.
    pub fn matchup(&self, hand: StartingHand, against: StartingHand) -> Record {
        self.records[place(hand, against)]
    }

    /// Counts for one holding of `hand`, over all the holdings of an opponent and all boards.
    pub fn against_random(&self, hand: StartingHand) -> Record {
        let row = &self.records[hand.index() * HANDS..][..HANDS];
        let per_holding =
            |part: fn(&Record) -> u64| row.iter().map(part).sum::<u64>() / hand.holdings().count() as u64;
        Record {
            wins: per_holding(|record| record.wins),
            ties: per_holding(|record| record.ties),
            losses: per_holding(|record| record.losses),
        }
    }
}

fn place(hand: StartingHand, against: StartingHand) -> usize {
    hand.index() * HANDS + against.index()
}
