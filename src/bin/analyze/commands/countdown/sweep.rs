//! `analyze countdown`: every game of the numbers round.

use cardsweep::arithmetic::countdown::{self, LargeTiles, Selection, TargetRow, Totals};
use cardsweep::table::Row;

use super::solve;
use crate::context::{Context, HOW_TO_GET_ROWS};
use crate::failure::Outcome;
use crate::output::{Destination, grouped, percent};

const HARDEST_SHOWN: usize = 5;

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
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    large: Option<LargeTiles>,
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

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        if let Some(Command::Solve(arguments)) = self.command {
            return arguments.run(context);
        }
        let writer = context.writer(match self.by {
            Grouping::Selection => Selection::COLUMNS,
            Grouping::Target => TargetRow::COLUMNS,
        })?;
        let selections = context.with_progress(|progress| countdown::selections(self.large, progress))?;
        if context.is_interactive() {
            return Destination::print(&describe(&Totals::of(&selections)));
        }
        match self.by {
            Grouping::Selection => writer.finish_with(&selections),
            Grouping::Target => writer.finish_with(Totals::of(&selections).targets),
        }
    }
}

fn describe(totals: &Totals) -> String {
    let mut text = format!("{} selections against the targets 100 to 999\n\n", grouped(totals.selections));
    text += &format!(
        "  {} of {} games are solvable ({})\n",
        grouped(totals.solvable_games()),
        grouped(totals.games()),
        percent(totals.solvable_games() as f64 / totals.games() as f64),
    );
    text += &format!("  {} selections reach every target\n", grouped(totals.perfect_selections));
    text += "\nThe hardest targets\n\n";
    for row in totals.hardest(HARDEST_SHOWN) {
        let share = percent(row.solvable_selections as f64 / row.selections as f64);
        text += &format!("  {}  {:>6} selections  {share}\n", row.target, grouped(row.solvable_selections));
    }
    text + HOW_TO_GET_ROWS
}
