//! `analyze 24`: every hand, counted and graded.

use cardsweep::arithmetic::{Difficulty, Hand, Level, Targets};
use cardsweep::sweep::Progress;
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

use super::game::{Choice, Game, GameOptions, HandOptions};
use super::jobs::Pace;
use super::targets::tabulate;
use crate::context::{Context, HOW_TO_GET_ROWS};
use crate::failure::Outcome;
use crate::output::{Batch, Destination, grouped, percent};
use crate::report::{HandRow, PuzzleTotals, TargetRow};

pub const SMALLER_SWEEP: &str = "fewer --cards or --values";

#[derive(clap::Args)]
#[group(id = "sweep")]
pub struct Arguments {
    /// Give one solution for each hand, not always the easiest, and skip the counting
    #[arg(long, conflicts_with_all = ["level", "one_solution", "model"])]
    solvable_only: bool,
    /// Count the hands that reach each of these targets, such as 1..100
    #[arg(long, value_name = "SPAN", allow_hyphen_values = true, conflicts_with_all = ["target", "level", "one_solution", "exclude", "model"])]
    targets: Option<Targets>,
    #[command(flatten)]
    hands: HandOptions,
    #[command(flatten)]
    game: GameOptions,
}

impl Row for HandRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("cards", ColumnType::Text),
        Column::new("solvable", ColumnType::Bool),
        Column::new("solutions", ColumnType::Count),
        Column::new("expressions", ColumnType::Count),
        Column::new("needs_fractions", ColumnType::Bool),
        Column::new("deals", ColumnType::Count),
        Column::new("solution", ColumnType::Text),
        Column::new("difficulty", ColumnType::Real),
        Column::new("level", ColumnType::Text),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        let summary = &self.summary;
        sink.push_all([
            Cell::Formatted(&self.hand),
            Cell::Bool(summary.solutions > 0),
            Cell::Integer(summary.solutions.into()),
            Cell::Integer(summary.expressions.into()),
            Cell::Bool(summary.needs_fractions),
            self.deals.map_or(Cell::Empty, |deals| Cell::Integer(deals.into())),
            Cell::text_or_empty(summary.solution.as_ref()),
            summary.difficulty.as_ref().map_or(Cell::Empty, |difficulty| Cell::Formatted(difficulty)),
            Cell::text_or_empty(summary.difficulty.map(Difficulty::level).as_ref()),
        ]);
    }
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let game = self.game.game()?;
        let choice = self.hands.choice(game.target)?;
        if let Some(targets) = &self.targets {
            let writer = context.writer(TargetRow::COLUMNS)?;
            return context.write_or_preview(
                writer,
                context.with_progress(|progress| tabulate(&game, &choice, targets, progress))?,
            );
        } else if self.solvable_only {
            return super::solvable::run(&game, &choice, context);
        }
        let pace = Pace::counting(choice.size);
        pace.admit(game.deck.hand_count(choice.size), &format!("{SMALLER_SWEEP}, or --solvable-only"))?;
        if context.is_interactive() {
            let mut totals = PuzzleTotals::default();
            let rows = |hands: Vec<Hand>| Vec::from_iter(game.grade_chosen(&choice, hands));
            context.with_progress(|progress| {
                sweep(&game, &choice, pace, progress, rows, |rows| {
                    rows.iter().for_each(|row| totals.add(row));
                    Ok(())
                })
            })?;
            return Destination::print(&describe(&totals, &game, &choice));
        }
        let mut writer = context.writer(HandRow::COLUMNS)?;
        let layout = writer.layout();
        let encode = |hands: Vec<Hand>| Batch::of(&layout, game.grade_chosen(&choice, hands));
        context.with_progress(|progress| {
            sweep(&game, &choice, pace, progress, encode, |batch| writer.append(batch))
        })?;
        writer.finish()
    }
}

/// Visits every hand of the game, in ascending order.
pub fn sweep<T: Send>(
    game: &Game,
    choice: &Choice,
    pace: Pace,
    progress: &Progress,
    work: impl Fn(Vec<Hand>) -> T + Sync,
    sink: impl FnMut(T) -> Outcome,
) -> Outcome {
    progress.start(game.deck.hand_count(choice.size) as u64);
    pace.visit(game.deck.hands(choice.size), progress, work, sink)
}

fn describe(totals: &PuzzleTotals, game: &Game, choice: &Choice) -> String {
    let line = |name: &str, count: u128, whole: u128| {
        let share = if whole == 0 {
            String::new()
        } else {
            format!("  of {} ({})", grouped(whole), percent(count as f64 / whole as f64))
        };
        format!("  {name:<20}{:>13}{share}\n", grouped(count))
    };
    let mut text = format!("Making {} from {} cards\n\n", game.target, choice.size);
    text += &line("solvable hands", totals.solvable.into(), totals.hands.into());
    text += &line("solvable deals", totals.solvable_deals, game.deck.deal_count(choice.size));
    text += &line("distinct solutions", totals.solutions.into(), 0);
    text += &line("expressions", totals.expressions, 0);
    text += &line("need fractions", totals.need_fractions.into(), 0);
    text += "\n";
    text.extend(
        Level::ALL
            .map(|level| line(level.name(), totals.of_level[level as usize].into(), totals.solvable.into())),
    );
    text + HOW_TO_GET_ROWS
}
