//! A chart of upright bars in SVG. Widths are percentages and heights are pixels, so that it
//! stretches to any screen while its text keeps its size.

use super::numbers::filters;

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
