//! `analyze holdem strength`: every holding against a random hand, for bots.

use cardsweep::cards::CardSet;
use cardsweep::holdem::strength::{Street, StrengthRow, StrengthTable};
use cardsweep::sweep::Progress;
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

use crate::arguments::positive;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{Batch, grouped};

const PREVIEW_ROWS: usize = 20;

/// In characters, so that a row fits a screen of 80.
const WIDEST_HISTOGRAM: usize = 20;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("table").args(["street", "board"]).required(true))]
#[command(after_help = "Examples:
  analyze holdem strength --board Ks7h2d
  analyze holdem strength --street flop --bins 10 --out flop.csv")]
pub struct Arguments {
    /// A row for each class of holding and board: 1.3, 14 or 123 million rows
    #[arg(long, ignore_case = true)]
    street: Option<StreetName>,
    /// A row for each holding on these 3 to 5 cards
    #[arg(long, short, value_name = "CARDS")]
    board: Option<CardSet>,
    /// Add a histogram of the equity on the river, with up to 1,000 bins
    #[arg(long, value_name = "N", value_parser = positive, allow_negative_numbers = true)]
    bins: Option<usize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum StreetName {
    Flop,
    Turn,
    River,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let street = self.street.map(|name| match name {
            StreetName::Flop => Street::Flop,
            StreetName::Turn => Street::Turn,
            StreetName::River => Street::River,
        });
        let table = match street {
            Some(street) => StrengthTable::of_street(street),
            None => StrengthTable::of_board(self.board.unwrap_or_default()).map_err(Failure::argument)?,
        };
        let table = table.with_bins(self.bins.unwrap_or(0)).map_err(Failure::argument)?;
        if context.is_interactive() {
            return preview(&table, street, context);
        }
        let mut writer = context.writer(&table.columns())?;
        let layout = writer.layout();
        let encode = |rows: Vec<StrengthRow>| Batch::of(&layout, rows);
        context.with_progress(|progress| table.stream(progress, encode, |batch| writer.append(batch)))?;
        writer.finish()
    }
}

/// Shows a reader the start of a street's table, or the best holdings on a board.
fn preview(table: &StrengthTable, street: Option<Street>, context: &Context) -> Outcome {
    let progress = Progress::new();
    let mut rows = Vec::new();
    let keep_first_board = |on_board: Vec<StrengthRow>| -> Outcome {
        if rows.is_empty() {
            rows = on_board;
            progress.cancel();
        }
        Ok(())
    };
    // It ends early by being cancelled, which is no error here.
    let _ = table.stream(&progress, |rows| rows, keep_first_board);
    let (which, total) = match street {
        Some(street) => ("first", street.rows()),
        None => {
            rows.sort_by(|a, b| b.equity.total_cmp(&a.equity));
            ("best", rows.len())
        }
    };
    rows.truncate(PREVIEW_ROWS);
    if rows.iter().all(|row| row.bins.is_empty()) {
        context.writer(StrengthRow::COLUMNS)?.finish_with(rows)?;
    } else {
        context.writer(HistogramRow::COLUMNS)?.finish_with(rows.into_iter().map(HistogramRow))?;
    }
    context.tell_reader(|| {
        format!("These are the {which} {PREVIEW_ROWS} of {} rows.\nFor all of them, add --out FILE.csv or --format table.", grouped(total))
    })
}

/// A row with its bins drawn in one column, as a column for each would not fit the screen.
struct HistogramRow(StrengthRow);

impl Row for HistogramRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("hand", ColumnType::Text),
        Column::new("board", ColumnType::Text),
        Column::new("deals", ColumnType::Count),
        Column::new("equity", ColumnType::Share),
        Column::new("equity_squared", ColumnType::Real).with_decimals(4),
        Column::new("bins", ColumnType::Text),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        let Self(row) = self;
        sink.push_all([
            Cell::Cards(&row.hand.to_string()),
            Cell::Cards(&row.board.to_string()),
            Cell::Integer(row.deals.into()),
            Cell::Real(row.equity),
            Cell::Real(row.equity_squared),
            Cell::Text(&histogram(&row.bins)),
        ]);
    }
}

/// A block for each bin, or for several neighbours if there are many. A dot stands for an empty one.
fn histogram(bins: &[f64]) -> String {
    const BLOCKS: [char; 9] = ['·', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let bins_per_block = bins.len().div_ceil(WIDEST_HISTOGRAM);
    let shares: Vec<f64> = bins.chunks(bins_per_block).map(|block| block.iter().sum()).collect();
    let tallest = shares.iter().copied().fold(0.0, f64::max);
    shares.iter().map(|share| BLOCKS[(share / tallest * 8.0).ceil() as usize]).collect()
}

#[cfg(test)]
mod tests {
    use super::histogram;

    #[test]
    fn a_histogram_shows_every_filled_bin_and_fits_the_screen() {
        assert_eq!(histogram(&[0.0, 0.001, 0.333, 0.666]), "·▁▄█");
        assert_eq!(histogram(&[1.0 / 30.0; 30]), "█".repeat(15));
        let mut bins = [0.0; 1000];
        (bins[0], bins[49], bins[999]) = (0.25, 0.25, 0.5);
        assert_eq!(histogram(&bins), format!("█{}█", "·".repeat(18)));
    }
}
