//! `analyze holdem equity`: each player's share of the pot.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

use cardsweep::cards::CardSet;
use cardsweep::holdem::{Count, Equity, Holding, Matchup, Range, RangeError, RangeWarning};
use cardsweep::sweep::Progress;

use super::deals::{BOARD, PLAYERS, players};
use crate::console;
use crate::context::{Context, positive, seed};
use crate::failure::Outcome;
use crate::input::{BadRow, Field, Input, InputOptions, Schema};
use crate::output::{Batch, Cell, Row, for_terminal, grouped, percent};

static DEAD: Field = Field::optional(&["dead", "deadcards"]);

static DEALS: Schema = Schema {
    fields: &[&PLAYERS, &BOARD, &DEAD],
    is_data: |text| matches!(&players(text)[..], ranges @ [_, _, ..] if ranges.iter().all(|range| range.parse::<Range>().is_ok())),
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

impl Row for ReaderRow {
    const COLUMNS: &[&str] = &["range", "combos", "equity", "wins", "ties"];

    fn write(&self, cells: &mut Batch) {
        let result = &self.0.result;
        let [wins, ties] =
            [result.wins, result.ties].map(|count| Cell::Share(count.to_f64() / deals(result)));
        cells.cells([
            self.0.range(),
            Cell::Count(result.combos as u128),
            Cell::Bar(result.equity),
            wins,
            ties,
        ]);
    }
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
            let faults = Input::open(path, &DEALS, &self.file.read)?.transform(context, 1, |row| {
                self.settle(
                    row.number,
                    &players(&row.text(&PLAYERS)),
                    row.parse_or(&BOARD, board)?,
                    row.parse_or(&DEAD, dead)?,
                    &Progress::new(),
                )
            });
            return faults?.outcome();
        }
        let writer =
            context.writer(if context.is_interactive() { ReaderRow::COLUMNS } else { PlayerRow::COLUMNS })?;
        let cell = self.ranges.join("|");
        let rows =
            context.with_progress(|progress| self.settle(1, &players(&cell), board, dead, progress))?;
        let margin = rows.iter().filter_map(|row| row.result.margin).reduce(f64::max);
        let deals = grouped(deals(&rows[0].result).round());
        if !context.is_interactive() {
            margin.inspect(|_| context.note(format_args!("sampled {deals} deals with seed {}", self.seed)));
            return writer.finish_with(rows);
        }
        writer.finish_with(rows.into_iter().map(ReaderRow))?;
        let on_board = if board.is_empty() { String::new() } else { format!(" on {}", for_terminal(board)) };
        context.tell_reader(|| match margin {
            None => format!("Exact, over {deals} deals{on_board}. --format table gives the counts."),
            Some(margin) => format!(
                "Sampled: {deals} deals{on_board}, seed {}. Each equity is within {}, 95 times in 100.",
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
