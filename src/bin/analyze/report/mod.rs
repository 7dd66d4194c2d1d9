//! Documents for people: the overview of every game, and the worksheet as PDF or HTML.

mod faces;
pub mod overview;
mod results;
mod totals;
pub mod worksheet;

pub use results::{HandRow, Puzzle, TargetRow};
pub use totals::{CountdownTarget, CountdownTotals, PuzzleTotals};

use crate::failure::{Failure, Outcome};

fn render(page: &impl askama::Template) -> Outcome<Vec<u8>> {
    page.render()
        .map(String::into_bytes)
        .map_err(|error| Failure::File(format!("cannot make the page: {error}")))
}
