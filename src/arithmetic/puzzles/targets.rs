//! How many hands reach each of many targets.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::error::{GameError, WorkKind};
use super::estimate::TimePerHand;
use super::game::Game;
use super::jobs::visit_hands;
use crate::arithmetic::hand::{Hand, HandSize, Target, Targets};
use crate::sweep::{Cancelled, Progress};
use crate::table::{Cell, CellSink, Column, ColumnType, Row};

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

impl Row for TargetRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("target", ColumnType::Label),
        Column::new("hands", ColumnType::Count),
        Column::new("solvable_hands", ColumnType::Count),
        Column::new("probability", ColumnType::Share).charted(),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push(Cell::Integer(self.target.get().into()));
        sink.push(Cell::Integer(self.hands.into()));
        sink.push(Cell::Integer(self.solvable_hands.into()));
        sink.push(self.probability.map_or(Cell::Empty, Cell::Real));
    }
}

/// What has reached one target so far. A day's hands, at 4^7 deals each, are far from overflowing it.
#[derive(Default)]
struct Tally {
    hands: AtomicU64,
    deals: AtomicU64,
}

/// A row for each of `targets`, over all hands of `size` cards. The game's own target plays no part.
pub fn tabulate_targets(
    game: &Game,
    size: HandSize,
    targets: &Targets,
    progress: &Progress,
) -> Result<Vec<TargetRow>, GameError> {
    let deck = game.deck();
    let time = TimePerHand::to_solve(game, size, targets.list());
    time.check_limit(deck.hand_count(size), WorkKind::Targets)?;
    let all_hands = deck.hand_count(size) as u64;
    let all_deals = deck.deal_count(size);

    let tallies: Vec<Tally> = targets.list().iter().map(|_| Tally::default()).collect();
    let count = |hands: Vec<Hand>| count_reached(game, &hands, targets, &tallies);
    progress.start(all_hands);
    visit_hands(deck.hands(size), time, progress, count, Ok::<(), Cancelled>)?;

    let mut rows = Vec::with_capacity(tallies.len());
    for (&target, tally) in targets.list().iter().zip(tallies) {
        let solvable_deals = tally.deals.into_inner();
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
            tally.hands.fetch_add(1, Relaxed);
            tally.deals.fetch_add(deals, Relaxed);
        }
    }
}
