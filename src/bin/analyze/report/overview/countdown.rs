//! The overview's section on Countdown.

use cardsweep::arithmetic::countdown::Totals;

use super::bar_chart::{Bar, BarChart};
use super::numbers::{filters, share};
use crate::output::grouped;

const HARDEST_SHOWN: usize = 8;

#[derive(askama::Template)]
#[template(path = "overview/countdown.html")]
pub struct Countdown<'a> {
    pub totals: &'a Totals,
}

impl Countdown<'_> {
    fn hardest_targets(&self) -> BarChart {
        let mut bars = Vec::new();
        for row in self.totals.hardest(HARDEST_SHOWN) {
            bars.push(Bar::new(row.target, row.selections - row.solvable_selections));
        }
        BarChart {
            title: "The hardest targets",
            remark: format!(
                "How many of the {} selections cannot reach each.",
                grouped(self.totals.selections)
            ),
            x_axis: "Target",
            y_axis: "Selections that fail",
            bars,
            legend: Vec::new(),
        }
    }
}
