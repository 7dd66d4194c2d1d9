//! `analyze 24 --solvable-only`: which hands have a solution, without counting them.

use cardsweep::arithmetic::{Expression, Hand};
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

use super::game::{Choice, Game};
use super::jobs::Pace;
use super::sweep::{SMALLER_SWEEP, sweep};
use crate::context::{Context, HOW_TO_GET_ROWS};
use crate::failure::Outcome;
use crate::output::{Batch, Destination, grouped, percent};

struct SolvableRow(Option<Expression>, Hand);

impl Row for SolvableRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("cards", ColumnType::Text),
        Column::new("solvable", ColumnType::Bool),
        Column::new("solution", ColumnType::Text),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push_all([
            Cell::Formatted(&self.1),
            Cell::Bool(self.0.is_some()),
            Cell::text_or_empty(self.0.as_ref()),
        ]);
    }
}

pub fn run(game: &Game, choice: &Choice, context: &Context) -> Outcome {
    let pace = Pace::finding(game, choice.size, &[game.target]);
    pace.admit(game.deck.hand_count(choice.size), SMALLER_SWEEP)?;
    let rows = |hands: Vec<Hand>| {
        hands
            .into_iter()
            .filter(|hand| !choice.excludes(hand))
            .map(|hand| SolvableRow(game.solver.any_solution(&hand, game.target), hand))
    };
    if context.is_interactive() {
        let (mut all, mut solvable) = (0u64, 0u64);
        let count = |hands: Vec<Hand>| {
            rows(hands).fold((0, 0), |(all, solvable), row| (all + 1, solvable + u64::from(row.0.is_some())))
        };
        context.with_progress(|progress| {
            sweep(game, choice, pace, progress, count, |counts| {
                (all, solvable) = (all + counts.0, solvable + counts.1);
                Ok(())
            })
        })?;
        let (share, all) = (percent(solvable as f64 / all.max(1) as f64), grouped(all));
        return Destination::print(&format!(
            "{} of {all} hands of {} cards make {} ({share}).\n{HOW_TO_GET_ROWS}",
            grouped(solvable),
            choice.size,
            game.target,
        ));
    }
    let mut writer = context.writer(SolvableRow::COLUMNS)?;
    let layout = writer.layout();
    context.with_progress(|progress| {
        sweep(
            game,
            choice,
            pace,
            progress,
            |hands| Batch::of(&layout, rows(hands)),
            |batch| writer.append(batch),
        )
    })?;
    writer.finish()
}
