//! Two players on one board.

use super::line_up::{Entry, LineUp};
use super::tally::{POT, Tally};
use crate::cards::{Card, CardSet};
use crate::poker::equity::deal::Combo;
use crate::poker::ranking::Ranking;

/// The weight of some of a player's holdings, in all and for each card.
struct Totals {
    all: f64,
    /// Longer than a deck, so that a look-up needs no bounds check.
    by_card: [f64; 64],
}

impl Totals {
    const ZERO: Self = Self { all: 0.0, by_card: [0.0; 64] };

    #[inline]
    fn add(&mut self, entry: &Entry, weight: f64) {
        self.all += weight;
        self.by_card[usize::from(entry.high) % 64] += weight;
        self.by_card[usize::from(entry.low) % 64] += weight;
    }

    /// The weight that shares no card with `entry`. If `entry` itself is in the totals, it is taken off twice.
    #[inline]
    fn apart_from(&self, entry: &Entry) -> f64 {
        self.all - self.by_card[usize::from(entry.high) % 64] - self.by_card[usize::from(entry.low) % 64]
    }
}

/// The deals of the player in `seat`, on the board that `line_up` is sorted for.
pub(super) fn total(line_up: &LineUp, seat: usize) -> Tally {
    let other = 1 - seat;
    let mut totals = Totals::ZERO;
    let (mut wins, mut wins_and_ties) = (0.0, 0.0);
    for level in line_up.levels() {
        for entry in level {
            wins += entry.weights[seat] * totals.apart_from(entry);
        }
        for entry in level {
            totals.add(entry, entry.weights[other]);
        }
        for entry in level {
            wins_and_ties += entry.weights[seat] * (totals.apart_from(entry) + entry.weights[other]);
        }
    }
    let (mut deals, mut own_weight) = (0.0, 0.0);
    for entry in line_up.live() {
        deals += entry.weights[seat] * (totals.apart_from(entry) + entry.weights[other]);
        own_weight += entry.weights[seat];
    }
    let ties = wins_and_ties - wins;
    Tally { wins, ties, deals, shared: ties * POT / 2.0, scale: own_weight * totals.all }
}

/// The deals of one `hand` against a `range` on a `board` of five cards. For a single hand, comparing
/// is quicker than sorting.
pub(super) fn one_hand(ranking: Ranking, hand: Combo, range: &[Combo], board: CardSet) -> Tally {
    if hand.cards.overlaps(board) {
        return Tally::default();
    }
    let mine = ranking.evaluate(hand.cards | board).rank();
    let (mut wins, mut ties, mut deals) = (0.0, 0.0, 0.0);
    for other in range.iter().filter(|other| !other.cards.overlaps(hand.cards | board)) {
        let theirs = ranking.evaluate(other.cards | board).rank();
        wins += other.weight * f64::from(u8::from(mine < theirs));
        ties += other.weight * f64::from(u8::from(mine == theirs));
        deals += other.weight;
    }
    Tally { wins, ties, deals, shared: ties * POT / 2.0, scale: deals } * hand.weight
}

/// Gives `take` each holding that `board` leaves, with twice its wins plus its ties against all the
/// others. `line_up` must be [`LineUp::of_all_holdings`].
pub(crate) fn against_random(line_up: &mut LineUp, board: CardSet, mut take: impl FnMut([Card; 2], u16)) {
    line_up.sort_on(board);
    let mut totals = Totals::ZERO;
    let mut wins = Vec::new();
    for level in line_up.levels() {
        wins.clear();
        wins.extend(level.iter().map(|entry| totals.apart_from(entry)));
        for entry in level {
            totals.add(entry, 1.0);
        }
        for (entry, wins) in level.iter().zip(&wins) {
            let wins_and_ties = totals.apart_from(entry) + 1.0;
            take(entry.pair, (wins + wins_and_ties) as u16);
        }
    }
}
