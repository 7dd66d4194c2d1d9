//! Three players on one board.
//!
//! The pairs of a holding from each of two sets, with no card in common, weigh the product of the
//! sets' totals, less the product of their totals for each card, plus the holdings that are in both
//! sets, which that took off twice.

use wide::f64x2;

use super::line_up::{Entry, LineUp};
use super::tally::{POT, Tally};

const CARDS: usize = 52;

/// The working memory of one thread.
pub(super) struct ThreeWay {
    weaker: Box<Opponents>,
    no_stronger: Box<Opponents>,
}

impl ThreeWay {
    pub(super) fn new() -> Self {
        Self { weaker: Box::new(Opponents::NONE), no_stronger: Box::new(Opponents::NONE) }
    }

    /// Adds the wins and ties of each holding of the player in `seat`, on the board that `line_up` is
    /// sorted for, to `by_holding`. The holding's own weight is left out.
    pub(super) fn add_wins_and_ties(&mut self, line_up: &LineUp, seat: usize, by_holding: &mut [Tally]) {
        let (weaker, no_stronger) = (&mut *self.weaker, &mut *self.no_stronger);
        weaker.clone_from(&Opponents::NONE);
        no_stronger.clone_from(&Opponents::NONE);
        for level in line_up.levels() {
            no_stronger.add(level, others(seat));
            for entry in level.iter().filter(|entry| entry.weights[seat] > 0.0) {
                let firsts = [weaker.first.apart_from(entry), no_stronger.first.apart_from(entry)];
                let seconds = [weaker.second.apart_from(entry), no_stronger.second.apart_from(entry)];
                let [[both_lose, first_loses], [second_loses, neither_wins]] = pairs(entry, firsts, seconds);

                let wins = both_lose + weaker.both.all_apart_from(entry);
                let ties = neither_wins + no_stronger.both.all_apart_from(entry) - wins;
                let ties_with_one = first_loses + second_loses - 2.0 * both_lose;
                let shared = ties_with_one * (POT / 2.0) + (ties - ties_with_one) * (POT / 3.0);
                by_holding[entry.index()] += Tally { wins, ties, shared, ..Tally::default() };
            }
            weaker.add(level, others(seat));
        }
    }
}

/// Adds the deals of each holding of the player in `seat`, when every choice of holdings has so many `runouts`.
pub(super) fn add_deals(entries: &[Entry], seat: usize, runouts: f64, by_holding: &mut [Tally]) {
    let mut all = Box::new(Opponents::NONE);
    all.add(entries, others(seat));
    for entry in entries.iter().filter(|entry| entry.weights[seat] > 0.0) {
        let [[pairs]] = pairs(entry, [all.first.apart_from(entry)], [all.second.apart_from(entry)]);
        let deals = pairs + all.both.all_apart_from(entry);
        let scale = all.first.all * all.second.all;
        by_holding[entry.index()] += Tally { deals, scale, ..Tally::default() } * runouts;
    }
}

fn others(seat: usize) -> [usize; 2] {
    [(seat + 1) % 3, (seat + 2) % 3]
}

/// Some holdings, as both opponents hold them.
#[derive(Clone)]
struct Opponents {
    first: Totals,
    second: Totals,
    /// Of the products of the two weights.
    both: Totals,
}

impl Opponents {
    const NONE: Self = Self { first: Totals::ZERO, second: Totals::ZERO, both: Totals::ZERO };

    fn add(&mut self, entries: &[Entry], [first, second]: [usize; 2]) {
        for entry in entries {
            self.first.add(entry, entry.weights[first]);
            self.second.add(entry, entry.weights[second]);
            self.both.add(entry, entry.weights[first] * entry.weights[second]);
        }
    }
}

/// The weight of some of one opponent's holdings: in all, for each card, and for each two cards.
#[derive(Clone)]
struct Totals {
    all: f64,
    by_card: [f64; CARDS],
    by_cards: [[f64; CARDS]; CARDS],
}

impl Totals {
    const ZERO: Self = Self { all: 0.0, by_card: [0.0; CARDS], by_cards: [[0.0; CARDS]; CARDS] };

    #[inline]
    fn add(&mut self, entry: &Entry, weight: f64) {
        let (high, low) = (usize::from(entry.high), usize::from(entry.low));
        self.all += weight;
        self.by_card[high] += weight;
        self.by_card[low] += weight;
        self.by_cards[high][low] = weight;
        self.by_cards[low][high] = weight;
    }

    #[inline]
    fn all_apart_from(&self, entry: &Entry) -> f64 {
        let (high, low) = (usize::from(entry.high), usize::from(entry.low));
        self.all - self.by_card[high] - self.by_card[low] + self.by_cards[high][low]
    }

    /// What is left without the holdings that share a card with `entry`.
    #[inline]
    fn apart_from(&self, entry: &Entry) -> Remainder<'_> {
        let taken = [entry.high, entry.low].map(|card| &self.by_cards[usize::from(card)]);
        Remainder { all: self.all_apart_from(entry), by_card: &self.by_card, taken }
    }
}

#[derive(Clone, Copy)]
struct Remainder<'a> {
    all: f64,
    by_card: &'a [f64; CARDS],
    /// The holdings with each of the two cards that are gone, by their other card.
    taken: [&'a [f64; CARDS]; 2],
}

impl Remainder<'_> {
    #[inline]
    fn with_card(self, card: usize) -> f64 {
        self.by_card[card] - self.taken[0][card] - self.taken[1][card]
    }

    #[inline]
    fn with_two_cards_from(self, card: usize) -> f64x2 {
        let load = |totals: &[f64; CARDS]| f64x2::from([totals[card], totals[card + 1]]);
        load(self.by_card) - load(self.taken[0]) - load(self.taken[1])
    }
}

/// For each of `firsts` with each of `seconds`, the product of their totals less the product of their
/// totals for each card. They are all apart from `entry`.
#[inline]
fn pairs<const N: usize>(
    entry: &Entry,
    firsts: [Remainder<'_>; N],
    seconds: [Remainder<'_>; N],
) -> [[f64; N]; N] {
    let mut clashes = [[f64x2::ZERO; N]; N];
    for card in (0..CARDS / 2).map(|half| 2 * half) {
        let of_seconds = seconds.map(|second| second.with_two_cards_from(card));
        for (first, clashes) in firsts.iter().zip(&mut clashes) {
            let of_first = first.with_two_cards_from(card);
            for (clashes, of_second) in clashes.iter_mut().zip(of_seconds) {
                *clashes += of_first * of_second;
            }
        }
    }
    let mut pairs = [[0.0; N]; N];
    for (row, first) in firsts.iter().enumerate() {
        for (column, second) in seconds.iter().enumerate() {
            // The loop took in the entry's own cards too, though no holding with them is left.
            let own = [entry.high, entry.low]
                .map(|card| first.with_card(card.into()) * second.with_card(card.into()));
            pairs[row][column] =
                first.all * second.all - (clashes[row][column].reduce_add() - own[0] - own[1]);
        }
    }
    pairs
}
