//! The overview's section on hold'em.

use cardsweep::holdem::{Category, CategoryCounts, Preflop, StartingHand};

use super::numbers::{filters, share};
use crate::output::percent;

/// The log scale runs from one in a million to certainty.
const DECADES: usize = 6;

/// The equities, in percent, at which the grid's colour changes.
const BAND_EDGES: [u8; 7] = [40, 45, 50, 55, 60, 65, 70];

#[derive(askama::Template)]
#[template(path = "overview/holdem.html")]
pub struct Holdem {
    /// The categories of hands of 5, 6 and 7 cards.
    pub(super) by_size: [(usize, CategoryCounts); 3],
    /// In the order of the grid.
    starts: Vec<Start>,
}

struct Start {
    hand: StartingHand,
    equity: f64,
    counts: CategoryCounts,
}

impl Start {
    fn band(&self) -> usize {
        BAND_EDGES.partition_point(|&edge| f64::from(edge) <= 100.0 * self.equity)
    }
}

impl Holdem {
    pub fn new(
        by_size: [(usize, CategoryCounts); 3],
        by_starting_hand: &[(StartingHand, CategoryCounts)],
        preflop: &Preflop,
    ) -> Self {
        let start = |&(hand, counts): &(StartingHand, CategoryCounts)| Start {
            hand,
            equity: preflop.against_random(hand).equity(),
            counts,
        };
        Self { by_size, starts: by_starting_hand.iter().map(start).collect() }
    }
}

/// Where a chance lies across the chart.
fn on_log_scale(chance: f64) -> String {
    format!("{:.2}%", 100.0 + 100.0 * libm::log10(chance) / DECADES as f64)
}

fn chance(counts: &CategoryCounts, category: &Category) -> f64 {
    counts.hands(*category) as f64 / counts.total() as f64
}

/// Each power of ten on the scale, and its label.
fn decades() -> impl Iterator<Item = (f64, String)> {
    (0..=DECADES as u32)
        .rev()
        .map(|power| f64::from(10u32.pow(power)))
        .map(|one_in| (1.0 / one_in, format!("{}%", 100.0 / one_in)))
}

/// What each of the grid's colours means.
fn bands() -> Vec<String> {
    let [lowest, .., highest] = BAND_EDGES;
    let between = BAND_EDGES.windows(2).map(|edges| format!("{}–{}%", edges[0], edges[1]));
    [format!("under {lowest}%")].into_iter().chain(between).chain([format!("{highest}% or more")]).collect()
}
