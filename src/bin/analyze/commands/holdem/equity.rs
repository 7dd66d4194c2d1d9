//! `analyze holdem equity`: each player's share of the pot.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use cardsweep::cards::CardSet;
use cardsweep::poker::{Count, Equity, EquityError, EquityRow, Matchup, Method, Range};
use cardsweep::sweep::Progress;
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

use super::breakdown::{self, Grouping};
use super::remarks::{clause, read_range, read_range_argument};
use crate::arguments::{positive, seed};
use crate::commands::fields::{BOARD, DEAD, MATCHUPS, PLAYERS, ranges};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::{BadRow, Input, InputOptions, Record};
use crate::output::{grouped, percent};

const MOST_PLAYERS: usize = 9;

/// A river takes microseconds, and a slow deal shares its own work out among the threads.
const DEALS_PER_JOB: usize = 32;

/// What the other columns leave of a terminal's 80.
const WIDEST_RANGE: usize = 30;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze holdem equity AhKh QsQd
  analyze holdem equity 'QQ+,AKs' 15% --board Ks7h2d
  analyze holdem equity 15% 40% --board Ks7h2d --by starting-hand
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
    /// Break one player's exact equity down: for two players, or three once there is a flop
    #[arg(long, ignore_case = true, conflicts_with_all = ["input", "samples"])]
    by: Option<Grouping>,
    /// The player that --by is about [default: 1]
    #[arg(long, value_name = "N", requires = "by", value_parser = positive, allow_negative_numbers = true)]
    player: Option<usize>,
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

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        match &self.file.input {
            Some(path) => self.run_on_file(path, context),
            None => self.run_on_arguments(context),
        }
    }

    fn run_on_file(&self, path: &Path, context: &Context) -> Outcome {
        let sampled_rows = AtomicU64::new(0);
        let settle = |row: &Record<'_>| {
            let board = row.parse_or(&BOARD, self.board.unwrap_or_default())?;
            let dead = row.parse_or(&DEAD, self.dead.unwrap_or_default())?;
            let cell = row.text(&PLAYERS);
            let texts = ranges(&cell);
            let matchup =
                Matchup::new(&read_ranges(&texts, |text| Ok::<_, BadRow>(read_range(text)?))?, board, dead)?;
            let rows = EquityRow::all(
                cardsweep::holdem::GAME,
                row.number,
                &texts,
                &self.settle(&matchup, &Progress::new())?,
            );
            if rows[0].result.margin.is_some() {
                sampled_rows.fetch_add(1, Relaxed);
            }
            Ok(rows)
        };
        let input = Input::open(path, &MATCHUPS, &self.file.read)?;
        let faults = if context.is_interactive() {
            input.transform(context, DEALS_PER_JOB, |row| Ok(settle(row)?.into_iter().map(BriefFileRow)))?
        } else {
            input.transform(context, DEALS_PER_JOB, settle)?
        };
        let sampled_rows = sampled_rows.into_inner();
        if sampled_rows > 0 {
            context.note(format_args!("rows sampled with seed {}: {}", self.seed, grouped(sampled_rows)));
        }
        faults.outcome()
    }

    fn run_on_arguments(&self, context: &Context) -> Outcome {
        let (board, dead) = (self.board.unwrap_or_default(), self.dead.unwrap_or_default());
        let cell = self.ranges.join("|");
        // The name of a file may hold anything.
        let names_files = self.ranges.iter().any(|range| range.starts_with('@'));
        let texts =
            if names_files { self.ranges.iter().map(String::as_str).collect() } else { ranges(&cell) };
        let ranges = read_ranges(&texts, read_range_argument)?;
        let matchup = Matchup::new(&ranges, board, dead).map_err(Failure::argument)?;
        if let Some(by) = self.by {
            return breakdown::run(&matchup, by, self.player.unwrap_or(1), context);
        }
        let writer =
            context.writer(if context.is_interactive() { BriefRow::COLUMNS } else { EquityRow::COLUMNS })?;
        let results =
            context.with_progress(|progress| self.settle(&matchup, progress)).map_err(Failure::argument)?;
        let rows = EquityRow::all(cardsweep::holdem::GAME, 1, &texts, &results);
        let margin = rows.iter().filter_map(|row| row.result.margin).reduce(f64::max);
        let deals = rows[0].result.deals();
        let deals = grouped(Count::Weighted(if deals < 100.0 { deals } else { deals.round() }));
        if !context.is_interactive() {
            if margin.is_some() {
                context.note(format_args!("sampled {deals} deals with seed {}", self.seed));
            }
            return writer.finish_with(rows);
        }
        writer.finish_with(rows.into_iter().map(BriefRow))?;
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

    fn settle(&self, matchup: &Matchup, progress: &Progress) -> Result<Vec<Equity>, EquityError> {
        let method = match self.samples {
            Some(samples) => Method::Samples(samples as u64),
            None if self.exact => Method::Exact,
            None => Method::Automatic,
        };
        matchup.equity_by(method, self.seed, progress)
    }
}

fn read_ranges<Error: From<BadRow>>(
    texts: &[&str],
    read: impl Fn(&str) -> Result<Range, Error>,
) -> Result<Vec<Range>, Error> {
    let mut ranges = Vec::new();
    for text in texts.iter().take(MOST_PLAYERS + 1) {
        ranges.push(read(text)?);
    }
    if !(2..=MOST_PLAYERS).contains(&texts.len()) {
        let found = texts.len();
        let reason =
            format!("equity takes 2 to 9 players, one argument each or separated by |, but found {found}");
        return Err(BadRow::from(reason).into());
    }
    Ok(ranges)
}

/// What a reader is shown of one deal: counts run to too many digits for a terminal.
struct BriefRow(EquityRow);

impl Row for BriefRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("range", ColumnType::UserText),
        Column::new("combos", ColumnType::Count),
        Column::new("equity", ColumnType::Share).charted(),
        Column::new("wins", ColumnType::Share),
        Column::new("ties", ColumnType::Share),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        write_briefly(&self.0, sink);
    }
}

/// The same for a file of deals, some of which may be sampled.
struct BriefFileRow(EquityRow);

impl Row for BriefFileRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("deal", ColumnType::Label),
        Column::new("range", ColumnType::UserText),
        Column::new("combos", ColumnType::Count),
        Column::new("equity", ColumnType::Share),
        Column::new("wins", ColumnType::Share),
        Column::new("ties", ColumnType::Share),
        Column::new("margin", ColumnType::Share),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push(Cell::Integer(self.0.deal.into()));
        write_briefly(&self.0, sink);
        sink.push(self.0.result.margin.map_or(Cell::Empty, Cell::Real));
    }
}

fn write_briefly(row: &EquityRow, sink: &mut impl CellSink) {
    let mut range = row.range.clone();
    if range.chars().count() > WIDEST_RANGE {
        range = String::from_iter(range.chars().take(WIDEST_RANGE - 3)) + "...";
    }
    let result = &row.result;
    sink.push_all([
        if row.is_holding { Cell::Cards(&range) } else { Cell::Text(&range) },
        Cell::count(result.combos),
        Cell::Real(result.equity),
        Cell::Real(result.wins.to_f64() / result.deals()),
        Cell::Real(result.ties.to_f64() / result.deals()),
    ]);
}
