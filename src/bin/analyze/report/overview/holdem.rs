//! The overview's section on hold'em.

use cardsweep::holdem::{Category, CategoryCounts, Preflop, StartingHand};

use super::hand_grid::{GridHand, Group, HandGrid, Line};
use super::numbers::{chance, filters};
use crate::output::percent;

/// The log scale runs from one in a million to certainty.
const DECADES: usize = 6;

#[derive(askama::Template)]
#[template(path = "overview/holdem.html")]
pub struct Holdem<'a> {
    /// The categories of hands of 5, 6 and 7 cards.
    pub by_size: [(usize, CategoryCounts); 3],
    pub by_starting_hand: &'a [(StartingHand, CategoryCounts)],
    pub preflop: &'a Preflop,
}

impl Holdem<'_> {
    fn equity_grid(&self) -> HandGrid {
        let mut hands = Vec::new();
        for (hand, counts) in self.by_starting_hand {
            let line =
                |category: &Category| Line { name: category.to_string(), chance: chance(counts, category) };
            hands.push(GridHand {
                hand: *hand,
                figure: self.preflop.against_random(*hand).equity(),
                groups: vec![Group { heading: "Category", lines: Category::ALL.iter().map(line).collect() }],
            });
        }
        HandGrid {
            id_prefix: "",
            title: "Equity against one random hand, all in before the flop",
            remark: "Each hand's share of the pot, in percent.",
            figure_name: "equity",
            outcome: "makes by the river",
            band_edges: [40, 45, 50, 55, 60, 65, 70],
            full_bar: 50,
            hands,
        }
    }
}

/// Where a chance lies across the chart.
fn on_log_scale(chance: f64) -> String {
    format!("{:.2}%", 100.0 + 100.0 * libm::log10(chance) / DECADES as f64)
}

/// Each power of ten on the scale, and its label.
fn decades() -> impl Iterator<Item = (f64, String)> {
    (0..=DECADES as u32)
        .rev()
        .map(|power| f64::from(10u32.pow(power)))
        .map(|one_in| (1.0 / one_in, format!("{}%", 100.0 / one_in)))
}
