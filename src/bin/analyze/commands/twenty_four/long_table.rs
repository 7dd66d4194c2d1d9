//! Writing tables that may have millions of rows.

use cardsweep::table::Row;

use crate::context::Context;
use crate::failure::Outcome;
use crate::output::Writer;

/// About how many rows are counted for a preview.
const MOST_COUNTED: usize = 1_000_000;

/// Writes or previews `count` rows, and shows the time left.
pub fn write<R: Row>(
    context: &Context,
    writer: Writer,
    count: usize,
    rows: impl Iterator<Item = R>,
) -> Outcome {
    let to_take = if context.is_interactive() { count.min(MOST_COUNTED) } else { count };
    context.with_progress(|progress| {
        progress.start(to_take as u64);
        context.write_or_preview(writer, rows.inspect(|_| progress.advance(1)))
    })
}
