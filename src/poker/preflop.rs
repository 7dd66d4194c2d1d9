//! Every starting hand against every other, heads-up and all in before the flop.

use super::equity::{Combo, Enumerator, Group, Runouts, Sums};
use super::holding::StartingHand;
use super::ranking::Ranking;
use crate::cards::CardSet;
use crate::columns;
use crate::sweep::{Cancelled, Progress, threads};
use crate::table::Cell;

/// The exact results of every starting hand against every other.
#[derive(Clone, Debug)]
pub struct Preflop {
    ranking: Ranking,
    records: Vec<Record>,
}

impl Preflop {
    /// `check` says whether to go on.
    pub(crate) fn in_ranking(
        ranking: Ranking,
        progress: &Progress,
        check: &(dyn Fn() -> Result<(), Cancelled> + Sync),
    ) -> Result<Self, Cancelled> {
        let mut entrants = Vec::new();
        for hand in StartingHand::all_in(ranking) {
            let combos =
                Vec::from_iter(hand.holdings().map(|holding| Combo { cards: holding.into(), weight: 1.0 }));
            for group in Group::all(&combos) {
                entrants.push(Entrant { hand, group });
            }
        }
        // A suited and an offsuit hand of the same ranks share much of their work, so they go together.
        entrants.sort_by_key(|entrant| entrant.hand.ranks());
        let by_ranks = Vec::from_iter(entrants.chunk_by(|a, b| a.hand.ranks() == b.hand.ranks()));
        let mut pairs = Vec::new();
        for (index, &first) in by_ranks.iter().enumerate() {
            pairs.extend(by_ranks[..=index].iter().map(|&second| (first, second)));
        }
        progress.start(pairs.len() as u64);

        let runouts = Runouts::new(ranking, CardSet::EMPTY, CardSet::EMPTY);
        let new_enumerator = || Enumerator::new(&runouts, 2).with_cache();
        let found = threads::try_map_with(pairs, new_enumerator, |enumerator, (first, second)| {
            check()?;
            progress.advance(1);
            Ok(settle(enumerator, first, second))
        })?;
        check()?;
        let mut records = vec![Record::default(); StartingHand::COUNT * StartingHand::COUNT];
        for row in found.into_iter().flatten() {
            records[place(row.hand, row.against)] = row.record;
        }
        Ok(Self { ranking, records })
    }

    /// Counts over all pairs of holdings of the two hands, and all boards.
    pub fn matchup(&self, hand: StartingHand, against: StartingHand) -> Record {
        self.records[place(hand, against)]
    }

    /// Counts for one holding of `hand`, over all the holdings of an opponent and all boards.
    pub fn against_random(&self, hand: StartingHand) -> Record {
        let mut sum = Record::default();
        for against in StartingHand::all_in(self.ranking) {
            let record = self.matchup(hand, against);
            sum.wins += record.wins;
            sum.ties += record.ties;
            sum.losses += record.losses;
        }
        let holdings = hand.holdings().count() as u64;
        Record { wins: sum.wins / holdings, ties: sum.ties / holdings, losses: sum.losses / holdings }
    }

    /// Each starting hand against a random hand.
    pub fn rows(&self) -> Vec<PreflopRow> {
        StartingHand::all_in(self.ranking)
            .map(|hand| PreflopRow { hand, record: self.against_random(hand) })
            .collect()
    }

    /// Each starting hand against each.
    pub fn matrix_rows(&self) -> Vec<MatchupRow> {
        let mut rows = Vec::new();
        for hand in StartingHand::all_in(self.ranking) {
            for against in StartingHand::all_in(self.ranking) {
                rows.push(MatchupRow { hand, against, record: self.matchup(hand, against) });
            }
        }
        rows
    }
}

/// A starting hand with its holdings.
struct Entrant {
    hand: StartingHand,
    group: Group,
}

/// Each of `first` against each of `second`, from both sides.
fn settle(enumerator: &mut Enumerator<'_>, first: &[Entrant], second: &[Entrant]) -> Vec<MatchupRow> {
    let mut rows = Vec::new();
    for one in first {
        for other in second {
            let sums = enumerator.settle(&[&one.group, &other.group]).unwrap_or_default();
            rows.push(MatchupRow { hand: one.hand, against: other.hand, record: Record::of(sums[0]) });
            rows.push(MatchupRow { hand: other.hand, against: one.hand, record: Record::of(sums[1]) });
        }
    }
    rows
}

fn place(hand: StartingHand, against: StartingHand) -> usize {
    hand.index() * StartingHand::COUNT + against.index()
}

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

    fn of(sums: Sums) -> Self {
        Self { wins: sums.wins as u64, ties: sums.ties as u64, losses: sums.losses as u64 }
    }
}

/// One holding of a starting hand against a random hand.
#[derive(Clone, Copy, Debug)]
pub struct PreflopRow {
    hand: StartingHand,
    record: Record,
}

columns! {
    PreflopRow as row {
        "hand": Text => Cell::Formatted(&row.hand),
        "combos": Count => Cell::count(row.hand.holdings().count()),
        "equity": Share => Cell::Real(row.record.equity()),
        "wins": Count => Cell::whole(row.record.wins),
        "ties": Count => Cell::whole(row.record.ties),
        "losses": Count => Cell::whole(row.record.losses),
    }
}

/// One starting hand against another.
#[derive(Clone, Copy, Debug)]
pub struct MatchupRow {
    hand: StartingHand,
    against: StartingHand,
    record: Record,
}

columns! {
    MatchupRow as row {
        "hand": Text => Cell::Formatted(&row.hand),
        "against": Text => Cell::Formatted(&row.against),
        "equity": Share => Cell::Real(row.record.equity()),
        "wins": Count => Cell::whole(row.record.wins),
        "ties": Count => Cell::whole(row.record.ties),
        "losses": Count => Cell::whole(row.record.losses),
    }
}
