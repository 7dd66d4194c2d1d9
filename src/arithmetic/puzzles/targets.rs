//! How many hands reach each of many targets.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::error::{GameError, WorkKind};
use super::game::Game;
use super::jobs::visit_hands;
use crate::arithmetic::estimate::TimePerHand;
use crate::arithmetic::hand::{Hand, HandSize, Target, Targets};
use crate::columns;
use crate::sweep::{Cancelled, Progress};
use crate::table::Cell;

/// Hands that take this long are taken in random order, unless there are too many to shuffle in memory.
const SLOW_HAND_SECONDS: f64 = 0.001;
const MOST_SHUFFLED: u64 = 4_000_000;

/// How many hands reach one target.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TargetRow {
    /// The number to make.
    pub target: Target,
    /// How many hands the game has.
    pub hands: u64,
    /// How many of them reach the target.
    pub solvable_hands: u64,
    /// The chance that a real deal reaches it, if the deck has enough cards for one.
    pub probability: Option<f64>,
}

columns! {
    TargetRow as row {
        "target": Label => Cell::whole(row.target.get()),
        "hands": Count => Cell::whole(row.hands),
        "solvable_hands": Count => Cell::whole(row.solvable_hands),
        "probability": Share.charted() => row.probability.map_or(Cell::Empty, Cell::Real),
    }
}

/// What has reached one target so far.
#[derive(Default)]
struct Tally {
    hands: AtomicU64,
    /// A deck with many repeats has more than 2^64 deals, so they are counted in two halves.
    low_deals: AtomicU64,
    high_deals: AtomicU64,
}

impl Tally {
    fn add_hand(&self, deals: u64) {
        self.hands.fetch_add(1, Relaxed);
        let before = self.low_deals.fetch_add(deals, Relaxed);
        if before.checked_add(deals).is_none() {
            self.high_deals.fetch_add(1, Relaxed);
        }
    }

    fn deals(&self) -> u128 {
        (u128::from(self.high_deals.load(Relaxed)) << 64) + u128::from(self.low_deals.load(Relaxed))
    }
}

/// A row for each of `targets`, over all hands of `size` cards. The game's own target plays no part.
pub fn tabulate_targets(
    game: &Game,
    size: HandSize,
    targets: &Targets,
    progress: &Progress,
) -> Result<Vec<TargetRow>, GameError> {
    let deck = game.deck();
    let time = TimePerHand::to_solve(game.solver(), game.deck(), size, targets.list());
    WorkKind::Targets.check_limit(deck.hand_count(size), time)?;
    let all_hands = deck.hand_count(size) as u64;
    let all_deals = deck.deal_count(size);

    let tallies: Vec<Tally> = targets.list().iter().map(|_| Tally::default()).collect();
    let count = |hands: Vec<Hand>| count_reached(game, &hands, targets, &tallies);
    progress.start(all_hands);
    // Hands of low cards come first and are the quickest, so in order the time left would seem far too short.
    let is_shuffled = time.hands_in(SLOW_HAND_SECONDS) == 0 && all_hands <= MOST_SHUFFLED;
    let hands: Box<dyn Iterator<Item = Hand>> =
        if is_shuffled { Box::new(deck.shuffled_hands(size, 0)) } else { Box::new(deck.hands(size)) };
    visit_hands(hands, time, count, Ok::<(), Cancelled>, progress)?;

    let mut rows = Vec::with_capacity(tallies.len());
    for (&target, tally) in targets.list().iter().zip(tallies) {
        let solvable_deals = tally.deals();
        rows.push(TargetRow {
            target,
            hands: all_hands,
            solvable_hands: tally.hands.into_inner(),
            probability: (all_deals > 0).then(|| solvable_deals as f64 / all_deals as f64),
        });
    }
    Ok(rows)
}

fn count_reached(game: &Game, hands: &[Hand], targets: &Targets, tallies: &[Tally]) {
    for hand in hands {
        let deals = game.deck().deals(hand).unwrap_or(0);
        for target in game.solver().reached(hand, targets) {
            let tally = &tallies[targets.list().partition_point(|&other| other < target)];
            tally.add_hand(deals);
        }
    }
}
