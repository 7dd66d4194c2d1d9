//! Three players on one board.
//!
//! The pairs of a holding from each of two sets, with no card in common, weigh the product of the
//! sets' totals, less the product of their totals for each card, plus the holdings that are in both
//! sets, which that took off twice.

use super::line_up::{Entry, LineUp};
use super::tally::{POT, Tally};

const CARDS: usize = 52;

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

    /// The totals of the holdings that share no card with `entry`.
    #[inline]
    fn apart_from(&self, entry: &Entry) -> Remainder {
        let (high, low) = (usize::from(entry.high), usize::from(entry.low));
        let (with_high, with_low) = (&self.by_cards[high], &self.by_cards[low]);
        let mut by_card: [f64; CARDS] =
            std::array::from_fn(|card| self.by_card[card] - with_high[card] - with_low[card]);
        (by_card[high], by_card[low]) = (0.0, 0.0);
        Remainder { all: self.all_apart_from(entry), by_card }
    }
}

struct Remainder {
    all: f64,
    by_card: [f64; CARDS],
}

impl Remainder {
    /// `in_both` is the sum, over the holdings that are in both, of the product of their two weights.
    #[inline]
    fn pairs_with(&self, other: &Self, in_both: f64) -> f64 {
        // Four sums side by side, which the compiler keeps in vectors.
        let mut clashes = [0.0; 4];
        for (mine, theirs) in self.by_card.as_chunks::<4>().0.iter().zip(other.by_card.as_chunks::<4>().0) {
            for lane in 0..4 {
                clashes[lane] += mine[lane] * theirs[lane];
            }
        }
        self.all * other.all - clashes.iter().sum::<f64>() + in_both
    }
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
                let (first_weaker, second_weaker) =
                    (weaker.first.apart_from(entry), weaker.second.apart_from(entry));
                let (first_no_stronger, second_no_stronger) =
                    (no_stronger.first.apart_from(entry), no_stronger.second.apart_from(entry));
                let both_weaker = weaker.both.all_apart_from(entry);

                let wins = first_weaker.pairs_with(&second_weaker, both_weaker);
                let ties = first_no_stronger
                    .pairs_with(&second_no_stronger, no_stronger.both.all_apart_from(entry))
                    - wins;
                let ties_with_one = first_weaker.pairs_with(&second_no_stronger, both_weaker)
                    + first_no_stronger.pairs_with(&second_weaker, both_weaker)
                    - 2.0 * wins;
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
        let deals = all
            .first
            .apart_from(entry)
            .pairs_with(&all.second.apart_from(entry), all.both.all_apart_from(entry));
        let scale = all.first.all * all.second.all;
        by_holding[entry.index()] += Tally { deals, scale, ..Tally::default() } * runouts;
    }
}

fn others(seat: usize) -> [usize; 2] {
    [(seat + 1) % 3, (seat + 2) % 3]
}
