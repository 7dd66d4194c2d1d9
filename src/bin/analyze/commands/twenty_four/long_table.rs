//! Writing tables that may have millions of rows.

use cardsweep::table::Row;

use crate::context::{Context, MOST_COUNTED};
use crate::failure::Outcome;
use crate::output::Writer;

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
