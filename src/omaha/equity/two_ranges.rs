//! Two ranges of four cards, board by board.
//!
//! Going up through the hands by strength, the second player's weight so far is kept for each set of up to three
//! cards. The hands that share no card with one of the first player's follow by inclusion and exclusion.

use std::cmp::{Ordering, Reverse};

use foldhash::HashMap;

use crate::cards::CardSet;
use crate::omaha::evaluate::Board;
use crate::poker::equity::{Combo, Comparison, Deal, Equity, Plan, Scorer, Standing};
use crate::sweep::{Cancelled, Progress, binomial, in_order};

/// Where the sets of one, two and three cards start among all sets, and where they end.
const SINGLES: usize = 1;
const PAIRS: usize = SINGLES + 52;
const TRIPLES: usize = PAIRS + 1_326;
const SETS: usize = TRIPLES + 22_100;

// What each step costs, in nanoseconds on a current server core.
const BOARD_NANOS: f64 = 30_000.0;
const HAND_NANOS: f64 = 110.0;
const HI_LO_FACTOR: f64 = 2.5;

/// Under this part of the product of the ranges' weights, a weighted sum is the rounding left by subtractions.
const ROUNDING_NOISE: f64 = 1e-13;
/// Deals that weigh this part of it are still right to nine digits.
const LEAST_PRECISE_PART: f64 = 1e-4;

const BOARDS_AHEAD: usize = 2;

pub(crate) fn plan(deal: &Deal) -> Option<Plan<'_>> {
    if deal.hand_size != 4 || deal.players.len() != 2 {
        return None;
    }
    let undealt = deal.undealt().len();
    let mut hands = 0.0;
    for player in &deal.players {
        hands += if player.has_any_hand() { binomial(undealt, 4) as f64 } else { player.combos.len() as f64 };
    }
    let per_board = (BOARD_NANOS + hands * HAND_NANOS) * if deal.is_hi_lo { HI_LO_FACTOR } else { 1.0 };
    let seconds = binomial(undealt, deal.cards_to_come()) as f64 * per_board * 1e-9;
    Some(Plan::new(seconds, |progress| enumerate(&deal.with_any_hand_listed(), progress)))
}

fn enumerate(deal: &Deal, progress: &Progress) -> Result<Option<Vec<Equity>>, Cancelled> {
    let entries = entries_of([&deal.players[0].combos, &deal.players[1].combos]);
    let boards = deal.board.finished_boards(deal.undealt());
    progress.start(boards.len() as u64);
    let work = |board: CardSet| {
        progress.check()?;
        let sums = settle(&entries, board, deal.is_hi_lo);
        progress.advance(1);
        Ok(sums)
    };
    let mut total = Sums::default();
    in_order(boards, BOARDS_AHEAD, work, |sums: Result<Sums, Cancelled>| {
        let sums = sums?;
        total.high_wins.add(sums.high_wins);
        total.high_wins_and_ties.add(sums.high_wins_and_ties);
        total.all.add(sums.all);
        total.scale += sums.scale;
        Ok(())
    })?;

    let noise = if deal.is_weighted() { ROUNDING_NOISE * total.scale } else { 0.0 };
    let mut scorer = Scorer::new(deal);
    let mut deals = 0.0;
    for (place, (low, all)) in total.all.parts().into_iter().enumerate() {
        let [(_, wins), (_, wins_and_ties)] =
            [total.high_wins, total.high_wins_and_ties].map(|sums| sums.parts()[place]);
        for (high, weight) in [
            (Ordering::Greater, wins),
            (Ordering::Equal, wins_and_ties - wins),
            (Ordering::Less, all - wins_and_ties),
        ] {
            if weight > noise {
                Comparison { high, low }.score(0, weight, &mut scorer);
            }
        }
        deals += all;
    }
    let is_precise = !deal.is_weighted() || deals >= LEAST_PRECISE_PART * total.scale;
    Ok(is_precise.then(|| scorer.exact_results()))
}

fn entries_of(ranges: [&[Combo]; 2]) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut places = HashMap::default();
    for (seat, range) in ranges.into_iter().enumerate() {
        for combo in range {
            let place = *places.entry(combo.cards).or_insert_with(|| {
                entries.push(Entry::new(combo.cards));
                entries.len() - 1
            });
            entries[place].weights[seat] = combo.weight;
        }
    }
    entries
}

fn settle(entries: &[Entry], cards: CardSet, is_hi_lo: bool) -> Sums {
    let board = Board::new(cards, is_hi_lo);
    let live = entries.iter().filter(|entry| !entry.cards.overlaps(cards));
    let mut live = Vec::from_iter(live.map(|entry| (board.standing(entry.cards), entry)));
    live.sort_by_key(|(standing, _)| Reverse(standing.high));

    let mut totals = Totals::new(live.iter().map(|(standing, _)| standing.low));
    let mut sums = Sums::default();
    for level in live.chunk_by(|(a, _), (b, _)| a.high == b.high) {
        totals.count(level, false, &mut sums.high_wins);
        for (standing, entry) in level.iter().filter(|(_, entry)| entry.weights[1] > 0.0) {
            totals.add(entry, standing.low);
        }
        totals.count(level, true, &mut sums.high_wins_and_ties);
    }
    totals.count(&live, true, &mut sums.all);
    sums.scale = totals.weights[0] * live.iter().map(|(_, entry)| entry.weights[0]).sum::<f64>();
    sums
}

/// The second player's hands so far.
struct Totals {
    /// The place of each low among those that occur, best first. Having none comes last.
    low_places: [u8; 256],
    /// One more than there are places.
    width: usize,
    /// For each set of cards and each place, the weight of the hands with those cards whose low is at that place or worse.
    weights: Vec<f64>,
}

impl Totals {
    fn new(lows: impl Iterator<Item = u8>) -> Self {
        let mut occurs = [false; 256];
        for low in lows {
            occurs[usize::from(low)] = true;
        }
        let (mut low_places, mut places) = ([0; 256], 0);
        for (place, occurs) in low_places.iter_mut().zip(occurs) {
            *place = places;
            places += u8::from(occurs);
        }
        let width = usize::from(places) + 1;
        Self { low_places, width, weights: vec![0.0; SETS * width] }
    }

    fn add(&mut self, entry: &Entry, low: u8) {
        let place = usize::from(self.low_places[usize::from(low)]);
        for &set in entry.even_sets.iter().chain(&entry.odd_sets) {
            for weight in &mut self.weights[usize::from(set) * self.width..][..=place] {
                *weight += entry.weights[1];
            }
        }
    }

    /// The weight of the hands that share no card with `entry` and whose low is at `place` or worse. If
    /// `entry` itself is one of the hands, its weight is taken off once too often.
    #[inline]
    fn apart_from(&self, entry: &Entry, place: usize) -> f64 {
        let sum = |sets: &[u16]| {
            sets.iter().map(|&set| self.weights[usize::from(set) * self.width + place]).sum::<f64>()
        };
        sum(&entry.even_sets) - sum(&entry.odd_sets)
    }

    /// Adds the deals of the first player's `hands` against those so far, which may include the `hands` themselves.
    fn count(&self, hands: &[(Standing, &Entry)], are_included: bool, sums: &mut ByLow) {
        for (standing, entry) in hands.iter().filter(|(_, entry)| entry.weights[0] > 0.0) {
            let (weight, itself) = (entry.weights[0], if are_included { entry.weights[1] } else { 0.0 });
            let place = usize::from(self.low_places[usize::from(standing.low)]);
            let no_better = self.apart_from(entry, place) + itself;
            if place > 0 {
                sums.worse += weight * (self.apart_from(entry, 0) + itself - no_better);
            }
            if standing.low == Standing::NO_LOW {
                sums.neither += weight * no_better;
            } else {
                let beaten = self.apart_from(entry, place + 1);
                sums.better += weight * beaten;
                sums.equal += weight * (no_better - beaten);
            }
        }
    }
}

/// A hand that either player may have.
struct Entry {
    cards: CardSet,
    weights: [f64; 2],
    /// The sets of its cards that count for, with none or two cards, and against, with one or three.
    even_sets: [u16; 7],
    odd_sets: [u16; 8],
}

impl Entry {
    fn new(cards: CardSet) -> Self {
        let mut numbers = cards.iter().map(|card| usize::from(card.number()));
        let [a, b, c, d] = [(); 4].map(|()| numbers.next().unwrap_or(0));
        let pair = |high: usize, low: usize| PAIRS + high * (high - 1) / 2 + low;
        let triple = |high: usize, middle: usize, low: usize| {
            TRIPLES + high * (high - 1) * (high - 2) / 6 + pair(middle, low) - PAIRS
        };
        let even_sets = [0, pair(a, b), pair(a, c), pair(a, d), pair(b, c), pair(b, d), pair(c, d)];
        let [one, two, three, four] = [a, b, c, d].map(|card| SINGLES + card);
        let odd_sets =
            [one, two, three, four, triple(a, b, c), triple(a, b, d), triple(a, c, d), triple(b, c, d)];
        Self {
            cards,
            weights: [0.0; 2],
            even_sets: even_sets.map(|set| set as u16),
            odd_sets: odd_sets.map(|set| set as u16),
        }
    }
}

/// The weight of the first player's deals, by how the two lows compare.
#[derive(Clone, Copy, Default)]
struct ByLow {
    better: f64,
    equal: f64,
    worse: f64,
    neither: f64,
}

impl ByLow {
    fn parts(self) -> [(Option<Ordering>, f64); 4] {
        [
            (Some(Ordering::Greater), self.better),
            (Some(Ordering::Equal), self.equal),
            (Some(Ordering::Less), self.worse),
            (None, self.neither),
        ]
    }

    fn add(&mut self, other: Self) {
        self.better += other.better;
        self.equal += other.equal;
        self.worse += other.worse;
        self.neither += other.neither;
    }
}

#[derive(Clone, Copy, Default)]
struct Sums {
    high_wins: ByLow,
    high_wins_and_ties: ByLow,
    all: ByLow,
    /// What all the deals would weigh if hands could share cards.
    scale: f64,
}
