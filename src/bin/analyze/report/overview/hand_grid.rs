//! The 13 by 13 grid of starting hands, with one figure in each cell and more for the chosen hand.

use cardsweep::holdem::StartingHand;

use crate::output::percent;

/// The figures, in percent, at which a cell's colour changes.
pub(super) type BandEdges = [u8; 7];

#[derive(askama::Template)]
#[template(path = "overview/hand_grid.html")]
pub(super) struct HandGrid {
    /// Begins each `id`, so that two grids can share a page.
    pub(super) id_prefix: &'static str,
    pub(super) title: &'static str,
    pub(super) remark: &'static str,
    /// What the figure in a cell is.
    pub(super) figure_name: &'static str,
    /// Ends the heading "What AKs ...".
    pub(super) outcome: &'static str,
    pub(super) band_edges: BandEdges,
    /// The chance, in percent, that fills a bar.
    pub(super) full_bar: u8,
    /// In the order of the grid.
    pub(super) hands: Vec<GridHand>,
}

pub(super) struct GridHand {
    pub(super) hand: StartingHand,
    pub(super) figure: f64,
    /// Every hand has the same headings and names.
    pub(super) groups: Vec<Group>,
}

/// Some things that a hand can make, under one heading.
pub(super) struct Group {
    pub(super) heading: &'static str,
    pub(super) lines: Vec<Line>,
}

pub(super) struct Line {
    pub(super) name: String,
    pub(super) chance: f64,
}

impl GridHand {
    /// The figure in percent, in the four characters that a cell has room for.
    fn short_figure(&self) -> String {
        let decimals = if self.figure == 1.0 { 0 } else { 1 };
        format!("{:.decimals$}", 100.0 * self.figure)
    }
}

impl HandGrid {
    fn band(&self, hand: &GridHand) -> usize {
        self.band_edges.partition_point(|&edge| f64::from(edge) <= 100.0 * hand.figure)
    }

    /// What each colour means.
    fn band_meanings(&self) -> Vec<String> {
        let [lowest, .., highest] = self.band_edges;
        let mut meanings = vec![format!("under {lowest}%")];
        for edges in self.band_edges.windows(2) {
            meanings.push(format!("{}–{}%", edges[0], edges[1]));
        }
        meanings.push(format!("{highest}% or more"));
        meanings
    }
}
