//! A column chart in SVG. Widths are percentages and heights are pixels, so that it stretches
//! to any screen while its text keeps its size.

use super::filters;

const HEIGHT: f64 = 180.0;

/// The most rules above the baseline.
const MOST_RULES: u64 = 6;

/// The class of a colour in the style sheet.
pub(super) type Tone = &'static str;

pub(super) struct Column {
    pub(super) name: String,
    pub(super) value: u64,
    pub(super) tone: Tone,
    /// Written under the axis.
    pub(super) tick: Option<String>,
    /// Written above the chart, with a line down to the column.
    pub(super) callout: Option<String>,
}

impl Column {
    pub(super) fn new(name: impl ToString, value: u64) -> Self {
        Self { name: name.to_string(), value, tone: "plain", tick: Some(name.to_string()), callout: None }
    }
}

#[derive(askama::Template)]
#[template(path = "overview/columns.html")]
pub(super) struct Columns {
    pub(super) title: &'static str,
    pub(super) remark: String,
    /// The names of the two axes.
    pub(super) across: &'static str,
    pub(super) up: &'static str,
    pub(super) columns: Vec<Column>,
    pub(super) legend: Vec<(Tone, String)>,
}

impl Columns {
    /// Whether the columns are few enough for a phone to have room for their values.
    fn shows_values(&self) -> bool {
        self.columns.len() <= 12
    }

    /// Round values from 0 to above the tallest column.
    fn rules(&self) -> Vec<u64> {
        let tallest = self.columns.iter().map(|column| column.value).max().unwrap_or(0);
        let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
        let step = steps.find(|step| tallest / step < MOST_RULES).unwrap_or(1);
        (0..=tallest / step + 1).map(|rule| rule * step).collect()
    }

    fn y(&self, value: u64) -> f64 {
        let top = self.rules().pop().unwrap_or(1);
        (10.0 * HEIGHT * (top - value) as f64 / top as f64).round() / 10.0
    }

    /// The point that lies `within` of the way across the column at `place`.
    fn x(&self, place: usize, within: f64) -> String {
        format!("{:.2}%", 100.0 * (place as f64 + within) / self.columns.len() as f64)
    }
}
