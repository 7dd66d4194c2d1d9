//! The made hands and draws of a range of hold'em.

use cardsweep::holdem::hits::{ClassRow, Hits};
use cardsweep::poker::Range;
use pyo3::prelude::*;

use crate::cards::{Cards, range_text};
use crate::columns::Table;
use crate::options::choose;
use crate::threads::Threads;

#[derive(Clone, Copy)]
enum Grouping {
    Class,
    Holding,
    Flop,
}

const GROUPINGS: [(&str, Grouping); 3] =
    [("class", Grouping::Class), ("holding", Grouping::Holding), ("flop", Grouping::Flop)];

#[pyfunction]
pub fn holdem_hits(
    range: &Bound<'_, PyAny>,
    board: Cards,
    dead: Cards,
    by: &str,
    threads: Threads,
) -> PyResult<Table> {
    let (text, by) = (range_text(range)?, choose("by", by, &GROUPINGS)?);
    threads.run(range.py(), move |progress| {
        let (range, warnings) = Range::parse_with_warnings(&text)?;
        let hits = Hits::new(&range, board.set(), dead.set())?;
        let table = match by {
            Grouping::Class => Table::of(ClassRow::all(&hits.by_class(progress)?)),
            Grouping::Holding => Table::of(hits.by_holding()?),
            Grouping::Flop => Table::of(hits.by_flop(progress)?),
        };
        Ok(table.with_warnings(warnings))
    })
}
