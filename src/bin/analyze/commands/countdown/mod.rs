//! `analyze countdown`: every game of the numbers round.

mod solve;

use cardsweep::arithmetic::countdown::{self, Selection, TARGETS};
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

use crate::context::{Context, HOW_TO_GET_ROWS};
use crate::failure::Outcome;
use crate::output::{Destination, grouped, percent};
use crate::report::{CountdownTarget, CountdownTotals};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze countdown --by target --large 1
  analyze countdown solve 100 75 50 25 6 3 --target 952")]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// What each row is about
    #[arg(long, default_value = "selection", ignore_case = true)]
    by: Grouping,
    /// Only selections with this many of 25, 50, 75 and 100
    #[arg(long, value_name = "N", value_parser = large_tiles, allow_negative_numbers = true)]
    large: Option<usize>,
}

fn large_tiles(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&count| count <= 4).ok_or("a selection has 0 to 4 large tiles")
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Grouping {
    Selection,
    Target,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Find the exact answer with the fewest tiles, or else the nearest
    Solve(solve::Arguments),
}

struct SelectionRow<'a>(&'a Selection);

impl Row for SelectionRow<'_> {
    const COLUMNS: &'static [Column] = &[
        Column::new("numbers", ColumnType::Text),
        Column::new("targets", ColumnType::Count),
        Column::new("solvable_targets", ColumnType::Count),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push_all([
            Cell::Formatted(self.0.tiles()),
            Cell::Integer(TARGETS.count() as u128),
            Cell::Integer(self.0.solvable_targets().into()),
        ]);
    }
}

impl Row for CountdownTarget {
    const COLUMNS: &'static [Column] = &[
        Column::new("target", ColumnType::Label),
        Column::new("selections", ColumnType::Count),
        Column::new("solvable_selections", ColumnType::Count),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push_all([
            Cell::Integer(self.target.into()),
            Cell::Integer(self.selections.into()),
            Cell::Integer(self.solvable.into()),
        ]);
    }
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        if let Some(Command::Solve(arguments)) = self.command {
            return arguments.run(context);
        }
        let writer = context.writer(match self.by {
            Grouping::Selection => SelectionRow::COLUMNS,
            Grouping::Target => CountdownTarget::COLUMNS,
        })?;
        let mut selections = context.with_progress(countdown::census);
        selections.retain(|selection| self.large.is_none_or(|large| selection.large_tiles() == large));
        match self.by {
            _ if context.is_interactive() => {
                Destination::print(&summarize(&CountdownTotals::of(&selections)))
            }
            Grouping::Selection => writer.finish_with(selections.iter().map(SelectionRow)),
            Grouping::Target => writer.finish_with(CountdownTotals::of(&selections).targets),
        }
    }
}

fn summarize(totals: &CountdownTotals) -> String {
    let (games, solvable) = (totals.games(), totals.solvable_games());
    let hardest = totals.hardest(5).into_iter().map(|row| {
        format!(
            "  {}  {:>6} selections  {}\n",
            row.target,
            grouped(row.solvable),
            percent(row.solvable as f64 / row.selections as f64)
        )
    });
    format!(
        "{} selections against the targets 100 to 999\n\n  {} of {} games are solvable ({})\n  {} selections reach every target\n\nThe hardest targets\n\n{}{HOW_TO_GET_ROWS}",
        grouped(totals.selections),
        grouped(solvable),
        grouped(games),
        percent(solvable as f64 / games as f64),
        grouped(totals.perfect),
        String::from_iter(hardest),
    )
}
