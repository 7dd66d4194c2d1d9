//! `analyze 24`: every hand, counted.

use cardsweep::arithmetic::{Hand, Summary};
use cardsweep::sweep::{Progress, in_order};

use super::game::Game;
use crate::context::Context;
use crate::failure::Outcome;
use crate::output::{Batch, Cell, Destination, Row, Writer, grouped, percent};

pub struct HandRow {
    pub hand: Hand,
    pub summary: Summary,
    pub deals: Option<u64>,
}

impl HandRow {
    pub fn new(game: &Game, hand: Hand) -> Self {
        Self { summary: game.solver.summarize(&hand, game.target), deals: game.deck.deals(&hand), hand }
    }
}

impl Row for HandRow {
    const COLUMNS: &[&str] =
        &["cards", "solvable", "solutions", "expressions", "needs_fractions", "deals", "solution"];

    fn write(&self, cells: &mut Batch) {
        cells.cells([
            Cell::Text(&self.hand),
            Cell::Bool(self.summary.solutions > 0),
            Cell::Count(self.summary.solutions.into()),
            Cell::Count(self.summary.expressions.into()),
            Cell::Bool(self.summary.needs_fractions),
            self.deals.map_or(Cell::Empty, |deals| Cell::Count(deals.into())),
            Cell::text_or_empty(self.summary.solution.as_ref()),
        ]);
    }
}

pub fn run(game: &Game, context: &Context) -> Outcome {
    if context.is_interactive() {
        return Destination::print(&context.with_progress(|progress| summarize(game, progress))?);
    }
    let mut writer = context.writer(HandRow::COLUMNS)?;
    context.with_progress(|progress| write_rows(game, &mut writer, progress))?;
    writer.finish()
}

pub fn write_rows(game: &Game, writer: &mut Writer, progress: &Progress) -> Outcome {
    let layout = writer.layout();
    let encode = |hands: Vec<Hand>| {
        let mut batch = layout.batch();
        hands.into_iter().for_each(|hand| batch.row(&HandRow::new(game, hand)));
        batch
    };
    visit(game, progress, encode, |batch| writer.append(batch))
}

/// Hands all the hands to `work`, some at a time and in parallel, and its results to `sink`, in order.
fn visit<T: Send>(
    game: &Game,
    progress: &Progress,
    work: impl Fn(Vec<Hand>) -> T + Sync,
    sink: impl FnMut(T) -> Outcome,
) -> Outcome {
    progress.start(game.deck.hand_count(game.size) as u64);
    let mut hands = game.deck.hands(game.size);
    let jobs =
        std::iter::from_fn(|| Some(Vec::from_iter(hands.by_ref().take(64))).filter(|job| !job.is_empty()));
    let work = |job: Vec<Hand>| {
        let hands = job.len() as u64;
        (work(job), progress.advance(hands)).0
    };
    in_order(jobs, 32 * rayon::current_num_threads(), work, sink)
}

fn summarize(game: &Game, progress: &Progress) -> Outcome<String> {
    let (mut solvable, mut solutions, mut expressions, mut fractional, mut deals) = (0, 0, 0, 0, 0);
    let rows = |hands: Vec<Hand>| Vec::from_iter(hands.into_iter().map(|hand| HandRow::new(game, hand)));
    visit(game, progress, rows, |rows| {
        for row in rows.iter().filter(|row| row.summary.solutions > 0) {
            solvable += 1u64;
            solutions += row.summary.solutions;
            expressions += row.summary.expressions;
            fractional += u64::from(row.summary.needs_fractions);
            deals += row.deals.unwrap_or(0);
        }
        Ok(())
    })?;
    let (all_hands, all_deals) = (game.deck.hand_count(game.size), game.deck.deal_count(game.size));
    Ok(format!(
        "Making {} from {} cards

  solvable hands      {:>9}  of {} ({})
  solvable deals      {:>9}  of {} ({})
  distinct solutions  {:>9}
  expressions         {:>9}
  need fractions      {:>9}

For all {} rows, add --out FILE.csv or --format table.
",
        game.target,
        game.size,
        grouped(solvable),
        grouped(all_hands),
        percent(solvable as f64 / all_hands as f64),
        grouped(deals),
        grouped(all_deals),
        percent(deals as f64 / all_deals as f64),
        grouped(solutions),
        grouped(expressions),
        grouped(fractional),
        grouped(all_hands),
    ))
}
