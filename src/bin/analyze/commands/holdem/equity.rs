//! `analyze holdem equity`: each player's share of the pot.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use cardsweep::cards::CardSet;
use cardsweep::holdem::{Count, Equity, Holding, Matchup, Range, RangeError, RangeWarning};
use cardsweep::sweep::Progress;

use super::deals::{BOARD, PLAYERS, clause, players};
use crate::console;
use crate::context::{Context, positive, seed};
use crate::failure::Outcome;
use crate::input::{BadRow, Field, Input, InputOptions, Schema};
use crate::output::{Batch, Cell, Row, grouped, percent};

static DEAD: Field = Field::optional(&["dead", "deadcards"]);

static DEALS: Schema = Schema {
    fields: &[&PLAYERS, &BOARD, &DEAD],
    is_data: |text| matches!(&ranges(text)[..], ranges @ [_, _, ..] if ranges.iter().all(|range| range.parse::<Range>().is_ok())),
};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze holdem equity AhKh QsQd
  analyze holdem equity 'QQ+,AKs' 15% --board Ks7h2d
  analyze holdem equity --input deals.csv")]
pub struct Arguments {
    /// 2 to 9 hands or ranges, one argument each; `analyze holdem range --help` has the grammar
    #[arg(value_name = "RANGE", required_unless_present = "input", conflicts_with = "input")]
    ranges: Vec<String>,
    /// The 0 to 5 shared cards; with --input, for rows that have none
    #[arg(long, short, value_name = "CARDS")]
    board: Option<CardSet>,
    /// Cards that nobody can be dealt; with --input, for rows that have none
    #[arg(long, value_name = "CARDS")]
    dead: Option<CardSet>,
    /// Enumerate even if that takes more than ten seconds, up to a day
    #[arg(long, conflicts_with = "samples")]
    exact: bool,
    /// Sample this many deals, even where the exact result is within reach
    #[arg(long, value_name = "N", value_parser = positive, allow_negative_numbers = true)]
    samples: Option<usize>,
    /// The seed of a sample
    #[arg(long, default_value_t = 0, value_parser = seed, allow_negative_numbers = true)]
    seed: u64,
    #[command(flatten)]
    file: InputOptions,
}

struct PlayerRow {
    deal: u64,
    player: u64,
    range: String,
    result: Equity,
}

impl PlayerRow {
    fn range(&self) -> Cell<'_> {
        if self.range.parse::<Holding>().is_ok() {
            Cell::Cards(&self.range)
        } else {
            Cell::Passed(&self.range)
        }
    }
}

impl Row for PlayerRow {
    const COLUMNS: &[&str] =
        &["deal", "player", "range", "combos", "equity", "wins", "ties", "losses", "method", "margin"];
    const IS_NUMBERED: bool = true;

    fn write(&self, cells: &mut Batch) {
        fn count(count: &Count) -> Cell<'_> {
            if let Count::Whole(whole) = count { Cell::Count(*whole) } else { Cell::Number(count) }
        }
        let result = &self.result;
        cells.cells([
            Cell::Label(self.deal),
            Cell::Label(self.player),
            self.range(),
            Cell::Count(result.combos as u128),
            Cell::Share(result.equity),
            count(&result.wins),
            count(&result.ties),
            count(&result.losses),
            Cell::Name(if result.margin.is_some() { "sampled" } else { "exact" }),
            result.margin.map_or(Cell::Empty, Cell::Share),
        ]);
    }
}

/// What a reader is shown: counts run to too many digits for a terminal.
struct ReaderRow(PlayerRow);

/// What the other columns leave of 80.
const WIDEST_RANGE: usize = 30;

impl Row for ReaderRow {
    const COLUMNS: &[&str] = &["range", "combos", "equity", "wins", "ties"];

    fn write(&self, cells: &mut Batch) {
        let result = &self.0.result;
        let [wins, ties] =
            [result.wins, result.ties].map(|count| Cell::Share(count.to_f64() / deals(result)));
        let shortened = String::from_iter(self.0.range.chars().take(WIDEST_RANGE - 3)) + "...";
        cells.cells([
            if self.0.range.chars().count() > WIDEST_RANGE {
                Cell::Passed(&shortened)
            } else {
                self.0.range()
            },
            Cell::Count(result.combos as u128),
            Cell::Bar(result.equity),
            wins,
            ties,
        ]);
    }
}

/// Each player's part of a cell. A comma goes on with a range, so `AhKh, AdKd` is one.
fn ranges(cell: &str) -> Vec<&str> {
    if cell.contains(',') && !cell.contains(['|', '｜']) { vec![cell] } else { players(cell) }
}

fn deals(result: &Equity) -> f64 {
    result.wins.to_f64() + result.ties.to_f64() + result.losses.to_f64()
}

/// Reads a range, and gives each warning about it once in a run.
pub fn read_range(text: &str) -> Result<Range, RangeError> {
    static GIVEN: Mutex<Option<HashSet<RangeWarning>>> = Mutex::new(None);
    let (range, warnings) = Range::parse_with_warnings(text)?;
    for warning in warnings {
        if GIVEN
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .get_or_insert_default()
            .insert(warning.clone())
        {
            console::say(format_args!("warning: {warning}"));
        }
    }
    Ok(range)
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let (board, dead) = (self.board.unwrap_or_default(), self.dead.unwrap_or_default());
        if let Some(path) = &self.file.input {
            let sampled = AtomicU64::new(0);
            let faults = Input::open(path, &DEALS, &self.file.read)?.transform(context, 1, |row| {
                let rows = self.settle(
                    row.number,
                    &ranges(&row.text(&PLAYERS)),
                    row.parse_or(&BOARD, board)?,
                    row.parse_or(&DEAD, dead)?,
                    &Progress::new(),
                )?;
                sampled.fetch_add(rows[0].result.margin.is_some().into(), Relaxed);
                Ok(rows)
            })?;
            if let sampled @ 1.. = sampled.into_inner() {
                context.note(format_args!("rows sampled with seed {}: {}", self.seed, grouped(sampled)));
            }
            return faults.outcome();
        }
        let writer =
            context.writer(if context.is_interactive() { ReaderRow::COLUMNS } else { PlayerRow::COLUMNS })?;
        let cell = self.ranges.join("|");
        let rows = context.with_progress(|progress| self.settle(1, &ranges(&cell), board, dead, progress))?;
        let margin = rows.iter().filter_map(|row| row.result.margin).reduce(f64::max);
        let deals = deals(&rows[0].result);
        let deals = grouped(Count::Weighted(if deals < 100.0 { deals } else { deals.round() }));
        if !context.is_interactive() {
            margin.inspect(|_| context.note(format_args!("sampled {deals} deals with seed {}", self.seed)));
            return writer.finish_with(rows);
        }
        writer.finish_with(rows.into_iter().map(ReaderRow))?;
        let known = clause("on", board) + &clause("without", dead);
        context.tell_reader(|| match margin {
            None => format!("Exact, over {deals} deals{known}. --format table gives the counts."),
            Some(margin) => format!(
                "Sampled: {deals} deals{known}, seed {}. Each equity is within {}, 95 times in 100.",
                self.seed,
                percent(margin)
            ),
        })
    }

    fn settle(
        &self,
        deal: u64,
        texts: &[&str],
        board: CardSet,
        dead: CardSet,
        progress: &Progress,
    ) -> Result<Vec<PlayerRow>, BadRow> {
        let ranges =
            texts.iter().take(10).map(|text| read_range(text)).collect::<Result<Vec<Range>, RangeError>>()?;
        if !(2..=9).contains(&texts.len()) {
            return Err(format!(
                "equity takes 2 to 9 players, one argument each or separated by |, but found {}",
                texts.len()
            )
            .into());
        }
        let matchup = Matchup::new(&ranges, board, dead)?;
        let results = match self.samples {
            Some(samples) => matchup.sample(samples as u64, self.seed, progress),
            None if self.exact => matchup.exact(progress),
            None => matchup.equity(self.seed, progress),
        };
        let name = |text: &str| {
            text.parse::<Holding>().map_or_else(|_| text.to_owned(), |holding| holding.to_string())
        };
        Ok((1..)
            .zip(texts)
            .zip(results?)
            .map(|((player, text), result)| PlayerRow { deal, player, range: name(text), result })
            .collect())
    }
}
