//! What a reader is shown of the sweeps: over hands, over Omaha's starting hands, and for bots.

use cardsweep::columns;
use cardsweep::holdem::strength::StrengthRow;
use cardsweep::omaha::PreflopRow;
use cardsweep::poker::CategoryRow;
use cardsweep::request::omaha;
use cardsweep::request::poker::{Strength, Sweep, SweepGrouping};
use cardsweep::sweep::Progress;
use cardsweep::table::{Cell, Column, Row};

use super::clause;
use crate::context::{Context, HOW_TO_GET_ROWS, PREVIEW_ROWS, preview_remark};
use crate::failure::Outcome;
use crate::output::{Destination, grouped};

/// A reader is shown so many of Omaha's best starting hands, and of the worst.
const SHOWN_AT_EACH_END: usize = 10;

/// In characters, so that a row fits a screen of 80.
const WIDEST_HISTOGRAM: usize = 20;

pub fn two_cards(request: &Sweep, context: &Context) -> Outcome {
    if !context.is_interactive() || request.by != SweepGrouping::Category {
        return context.run(request);
    }
    let counts = request.census()?.by_category();
    context.writer(CategoryRow::COLUMNS)?.finish_with(CategoryRow::all(&counts))?;
    let known = clause("with", request.given) + &clause("without", request.dead);
    context.tell_reader(|| format!("{} hands of {} cards{known}", grouped(counts.total()), request.cards))
}

pub fn omaha(request: &omaha::Sweep, context: &Context) -> Outcome {
    if !context.is_interactive() {
        return context.run(request);
    }
    let census = request.census()?;
    let counts = context.with_progress(|progress| census.by_category(progress))?;
    let mut columns = CategoryRow::COLUMNS.to_vec();
    if (request.given.unwrap_or_default() | request.board.unwrap_or_default()).len() < 3 {
        // Counts this long leave a terminal no room for bars.
        columns =
            columns.iter().map(|column| Column::named(column.name().to_owned(), column.kind())).collect();
    }
    context.writer(&columns)?.finish_with(CategoryRow::all(&counts))?;
    let known =
        clause("with", request.given) + &clause("on", request.board) + &clause("without", request.dead);
    context.tell_reader(|| format!("{} deals of four cards and a board{known}", grouped(counts.total())))
}

pub fn omaha_preflop(context: &Context) -> Outcome {
    if !context.is_interactive() {
        return context.run(&omaha::Preflop::default());
    }
    let mut rows = context.with_progress(cardsweep::omaha::preflop)?;
    let count = grouped(rows.len());
    Destination::print(&format!("The best of {count} starting hands, against a random hand\n\n"))?;
    context.writer(PreflopRow::COLUMNS)?.finish_with(&rows[..SHOWN_AT_EACH_END])?;
    rows.reverse();
    Destination::print("\nThe worst\n\n")?;
    context.writer(PreflopRow::COLUMNS)?.finish_with(&rows[..SHOWN_AT_EACH_END])?;
    Destination::print(HOW_TO_GET_ROWS)
}

/// A reader gets the start of a street's table, or the best holdings on a board.
pub fn strength(request: &Strength, context: &Context) -> Outcome {
    if !context.is_interactive() {
        return context.run(request);
    }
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
    let _ = request.table()?.stream(&progress, |rows| rows, keep_first_board);
    let (which, total) = match request.street {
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
    context.tell_reader(|| preview_remark(which, grouped(total)))
}

/// A row with its bins drawn in one column, as a column for each would not fit the screen.
struct HistogramRow(StrengthRow);

columns! {
    HistogramRow as row {
        let row = &row.0;
        "hand": Text => Cell::Cards(&row.hand.to_string()),
        "board": Text => Cell::Cards(&row.board.to_string()),
        "deals": Count => Cell::whole(row.deals),
        "equity": Share => Cell::Real(row.equity),
        "equity_squared": Real.with_decimals(4) => Cell::Real(row.equity_squared),
        "bins": Text => Cell::Text(&histogram(&row.bins)),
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
