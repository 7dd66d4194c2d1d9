//! `analyze 24 --targets`: how many hands reach each of many targets.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use cardsweep::arithmetic::{Hand, Target, Targets};
use cardsweep::sweep::Progress;
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

use super::game::{Choice, Game};
use super::jobs::Pace;
use super::sweep::sweep;
use crate::failure::Outcome;
use crate::report::TargetRow;

impl Row for TargetRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("target", ColumnType::Label),
        Column::new("hands", ColumnType::Count),
        Column::new("solvable_hands", ColumnType::Count),
        Column::new("probability", ColumnType::Share).charted(),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push_all([
            Cell::Integer(self.target.get().into()),
            Cell::Integer(self.hands.into()),
            Cell::Integer(self.solvable_hands.into()),
            self.probability.map_or(Cell::Empty, Cell::Real),
        ]);
    }
}

pub fn tabulate(
    game: &Game,
    choice: &Choice,
    targets: &Targets,
    progress: &Progress,
) -> Outcome<Vec<TargetRow>> {
    let pace = Pace::finding(game, choice.size, targets.list());
    pace.admit(game.deck.hand_count(choice.size), "fewer --cards, --values or --targets")?;
    // Hands and deals for each target. A day's hands, at 4^7 deals each, are far from overflowing.
    let counts = Vec::from_iter(targets.list().iter().map(|_| [0, 0].map(AtomicU64::new)));
    let count = |hands: Vec<Hand>| {
        for hand in hands {
            let deals = game.deck.deals(&hand).unwrap_or(0);
            for target in game.solver.reached(&hand, targets) {
                let place = targets.list().partition_point(|&other| other < target);
                counts[place][0].fetch_add(1, Relaxed);
                counts[place][1].fetch_add(deals, Relaxed);
            }
        }
    };
    sweep(game, choice, pace, progress, count, |()| Ok(()))?;
    let (hands, deals) = (game.deck.hand_count(choice.size) as u64, game.deck.deal_count(choice.size));
    let row = |(&target, counts): (&Target, [AtomicU64; 2])| {
        let [solvable_hands, solvable_deals] = counts.map(AtomicU64::into_inner);
        TargetRow {
            target,
            hands,
            solvable_hands,
            probability: (deals > 0).then(|| solvable_deals as f64 / deals as f64),
        }
    };
    Ok(targets.list().iter().zip(counts).map(row).collect())
}
