//! The overview's section on Countdown.

use super::columns::{Column, Columns};
use super::{filters, share};
use crate::output::grouped;
use crate::report::{CountdownTarget, CountdownTotals};

const HARDEST_SHOWN: usize = 8;

#[derive(askama::Template)]
#[template(path = "overview/countdown.html")]
pub struct Countdown<'a> {
    pub totals: &'a CountdownTotals,
}

impl Countdown<'_> {
    fn hardest_targets(&self) -> Columns {
        let column = |hard: CountdownTarget| Column::new(hard.target, hard.selections - hard.solvable);
        Columns {
            title: "The hardest targets",
            remark: format!(
                "How many of the {} selections cannot reach each.",
                grouped(self.totals.selections)
            ),
            across: "Target",
            up: "Selections that fail",
            columns: self.totals.hardest(HARDEST_SHOWN).into_iter().map(column).collect(),
            legend: Vec::new(),
        }
    }
}
