//! What the overview's sections draw with: a chart of bars, and the 13 by 13 grid of starting hands.

use cardsweep::holdem::StartingHand;

use crate::output::percent;

const HEIGHT: f64 = 180.0;

/// Not counting the baseline.
const MOST_GRID_LINES: u64 = 6;

/// A phone has room for the values of no more bars than this.
const MOST_BARS_WITH_VALUES: usize = 12;

/// The class of a colour in the style sheet.
pub(super) type Tone = &'static str;

pub(super) struct Bar {
    pub(super) name: String,
    pub(super) value: u64,
    pub(super) tone: Tone,
    /// Written under the axis.
    pub(super) tick: Option<String>,
    /// Written above the chart, with a line down to the bar.
    pub(super) callout: Option<String>,
}

impl Bar {
    pub(super) fn new(name: impl ToString, value: u64) -> Self {
        Self { name: name.to_string(), value, tone: "plain", tick: Some(name.to_string()), callout: None }
    }
}

pub(super) struct LegendEntry {
    pub(super) tone: Tone,
    pub(super) meaning: String,
}

/// Upright bars in SVG. Widths are percentages and heights are pixels, so that the chart stretches to any
/// screen while its text keeps its size.
#[derive(askama::Template)]
#[template(path = "overview/bar_chart.html")]
pub(super) struct BarChart {
    pub(super) title: &'static str,
    pub(super) remark: String,
    pub(super) x_axis: &'static str,
    pub(super) y_axis: &'static str,
    pub(super) bars: Vec<Bar>,
    pub(super) legend: Vec<LegendEntry>,
}

impl BarChart {
    fn shows_values(&self) -> bool {
        self.bars.len() <= MOST_BARS_WITH_VALUES
    }

    /// Round values from 0 to above the tallest bar.
    fn grid_lines(&self) -> Vec<u64> {
        let tallest = self.bars.iter().map(|bar| bar.value).max().unwrap_or(0);
        let step = grid_step(tallest);
        (0..=tallest / step + 1).map(|line| line * step).collect()
    }

    /// How far below the top `value` lies, to a tenth of a pixel.
    fn y(&self, value: u64) -> f64 {
        let top = self.grid_lines().pop().unwrap_or(1);
        (10.0 * HEIGHT * (top - value) as f64 / top as f64).round() / 10.0
    }

    /// The point that lies `within` of the way across the bar at `place`.
    fn x(&self, place: usize, within: f64) -> String {
        format!("{:.2}%", 100.0 * (place as f64 + within) / self.bars.len() as f64)
    }
}

/// The first of 1, 2, 5, 10, 20, 50 and so on that passes `tallest` in few enough steps.
fn grid_step(tallest: u64) -> u64 {
    let mut power_of_ten = 1;
    loop {
        for step in [power_of_ten, 2 * power_of_ten, 5 * power_of_ten] {
            if tallest / step < MOST_GRID_LINES {
                return step;
            }
        }
        power_of_ten *= 10;
    }
}

/// The figures, in percent, at which a cell's colour changes.
pub(super) type BandEdges = [u8; 7];

/// The starting hands, with one figure in each cell and more for the chosen hand.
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

/// Askama looks for a template's filters in a module of this name.
pub(super) mod filters {
    use std::fmt::Display;

    use askama::Values;

    #[askama::filter_fn]
    pub fn grouped(number: impl Display, _: &dyn Values) -> askama::Result<String> {
        Ok(crate::output::grouped(number))
    }
}
