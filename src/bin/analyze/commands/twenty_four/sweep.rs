//! `analyze 24`: every hand, counted and graded, or only solved, or tried against many targets.

use cardsweep::arithmetic::puzzles::{
    Game, GradedTotals, HandChoice, SolvableTotals, Sweep, TargetRow, tabulate_targets,
};
use cardsweep::arithmetic::{HandSize, Level, Targets};
use cardsweep::table::Row;

use super::game_options::GameOptions;
use super::hand_options::HandOptions;
use crate::context::{Context, HOW_TO_GET_ROWS};
use crate::failure::{Failure, Outcome};
use crate::output::{Batch, Destination, grouped, percent};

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

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let game = self.game.game()?;
        let choice = self.hands.choice(game.target())?;
        match &self.targets {
            Some(targets) => run_targets(&game, choice.size(), targets, context),
            None if self.solvable_only => run_solvable(&game, &choice, context),
            None => run_graded(&game, &choice, context),
        }
    }
}

fn run_graded(game: &Game, choice: &HandChoice, context: &Context) -> Outcome {
    let sweep = Sweep::graded(game, choice).map_err(Failure::argument)?;
    if !context.is_interactive() {
        return write_rows(&sweep, context);
    }
    let totals = context.with_progress(|progress| sweep.totals(progress))?;
    Destination::print(&describe_graded(&totals, game, choice.size()))
}

fn run_solvable(game: &Game, choice: &HandChoice, context: &Context) -> Outcome {
    let sweep = Sweep::solvable(game, choice).map_err(Failure::argument)?;
    if !context.is_interactive() {
        return write_rows(&sweep, context);
    }
    let totals = context.with_progress(|progress| sweep.totals(progress))?;
    Destination::print(&describe_solvable(totals, game, choice.size()))
}

fn run_targets(game: &Game, size: HandSize, targets: &Targets, context: &Context) -> Outcome {
    let writer = context.writer(TargetRow::COLUMNS)?;
    let rows = context.with_progress(|progress| tabulate_targets(game, size, targets, progress));
    context.write_or_preview(writer, rows.map_err(Failure::argument)?)
}

fn write_rows<R: Row + Send>(sweep: &Sweep<'_, R>, context: &Context) -> Outcome {
    let mut writer = context.writer(R::COLUMNS)?;
    let layout = writer.layout();
    let encode = |rows: Vec<R>| Batch::of(&layout, &rows);
    context.with_progress(|progress| sweep.stream(progress, encode, |batch| writer.append(batch)))?;
    writer.finish()
}

fn describe_graded(totals: &GradedTotals, game: &Game, size: HandSize) -> String {
    let mut text = format!("Making {} from {size} cards\n\n", game.target());
    text += &share_line("solvable hands", totals.solvable.into(), totals.hands.into());
    text += &share_line("solvable deals", totals.solvable_deals, game.deck().deal_count(size));
    text += &count_line("distinct solutions", totals.solutions.into(), "");
    text += &count_line("expressions", totals.expressions, "");
    text += &count_line("need fractions", totals.need_fractions.into(), "");
    text += "\n";
    for level in Level::ALL {
        text += &share_line(level.name(), totals.of_level(level).into(), totals.solvable.into());
    }
    text + HOW_TO_GET_ROWS
}

fn count_line(name: &str, count: u128, remark: &str) -> String {
    format!("  {name:<20}{:>13}{remark}\n", grouped(count))
}

fn share_line(name: &str, count: u128, whole: u128) -> String {
    if whole == 0 {
        return count_line(name, count, "");
    }
    count_line(name, count, &format!("  of {} ({})", grouped(whole), percent(count as f64 / whole as f64)))
}

fn describe_solvable(totals: SolvableTotals, game: &Game, size: HandSize) -> String {
    format!(
        "{} of {} hands of {size} cards make {} ({}).\n{HOW_TO_GET_ROWS}",
        grouped(totals.solvable),
        grouped(totals.hands),
        game.target(),
        percent(totals.solvable as f64 / totals.hands.max(1) as f64),
    )
}
