//! `analyze holdem equity`: each player's share of the pot.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use cardsweep::cards::CardSet;
use cardsweep::holdem::{Count, Equity, Holding, Matchup, Range, RangeError, RangeWarning};
use cardsweep::sweep::Progress;
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

use super::deals::clause;
use crate::arguments::{positive, seed};
use crate::commands::fields::{BOARD, DEAD, MATCHUPS, PLAYERS, ranges};
use crate::console;
use crate::context::Context;
use crate::failure::Outcome;
use crate::input::{BadRow, Input, InputOptions};
use crate::output::{grouped, percent};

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
        if self.range.parse::<Holding>().is_ok() { Cell::Cards(&self.range) } else { Cell::Text(&self.range) }
    }
}

impl Row for PlayerRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("deal", ColumnType::Label),
        Column::new("player", ColumnType::Label),
        Column::new("range", ColumnType::UserText),
        Column::new("combos", ColumnType::Count),
        Column::new("equity", ColumnType::Share),
        Column::new("wins", ColumnType::Count),
        Column::new("ties", ColumnType::Count),
        Column::new("losses", ColumnType::Count),
        Column::new("method", ColumnType::Text),
        Column::new("margin", ColumnType::Share),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        fn count(count: &Count) -> Cell<'_> {
            if let Count::Whole(whole) = count {
                Cell::Integer(*whole)
            } else {
                Cell::Real(count.to_string().parse().unwrap())
            }
        }
        let result = &self.result;
        sink.push_all([
            Cell::Integer(self.deal.into()),
            Cell::Integer(self.player.into()),
            self.range(),
            Cell::Integer(result.combos as u128),
            Cell::Real(result.equity),
            count(&result.wins),
            count(&result.ties),
            count(&result.losses),
            Cell::Text(if result.margin.is_some() { "sampled" } else { "exact" }),
            result.margin.map_or(Cell::Empty, Cell::Real),
        ]);
    }
}

/// What a reader is shown: counts run to too many digits for a terminal.
struct ReaderRow(PlayerRow);

/// What the other columns leave of 80.
const WIDEST_RANGE: usize = 30;

impl Row for ReaderRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("range", ColumnType::UserText),
        Column::new("combos", ColumnType::Count),
        Column::new("equity", ColumnType::Share).charted(),
        Column::new("wins", ColumnType::Share),
        Column::new("ties", ColumnType::Share),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        let result = &self.0.result;
        let [wins, ties] = [result.wins, result.ties].map(|count| Cell::Real(count.to_f64() / deals(result)));
        let shortened = String::from_iter(self.0.range.chars().take(WIDEST_RANGE - 3)) + "...";
        sink.push_all([
            if self.0.range.chars().count() > WIDEST_RANGE { Cell::Text(&shortened) } else { self.0.range() },
            Cell::Integer(result.combos as u128),
            Cell::Real(result.equity),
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
            let sampled = AtomicU64::new(0);
            let faults = Input::open(path, &MATCHUPS, &self.file.read)?.transform(context, 1, |row| {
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
