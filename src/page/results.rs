//! The page of `analyze history`: a player's result beside its expectation, and their all-ins.

use askama::Template;

use crate::cards::{Card, parse_cards};
use crate::history::{Counts, CurvePoint, PlayerResults, PlayerRow, Results};
use crate::table::{counted, grouped, printable, signed};

const MOST_CHARTS: usize = 12;
const MOST_TOTALS: usize = 200;

/// An axis has no more steps than this. A phone has room for as many labels.
const MOST_STEPS: f64 = 6.0;

#[derive(Template)]
#[template(path = "results/page.html")]
struct Page<'a> {
    own: &'a [PlayerResults],
    totals: &'a [PlayerRow],
    /// How many of either are left out.
    more: usize,
    counts: Counts,
}

pub fn results(results: &Results) -> String {
    let own = &results.own[..results.own.len().min(MOST_CHARTS)];
    let totals = &results.totals[..results.totals.len().min(MOST_TOTALS)];
    let more = results.own.len() - own.len() + results.totals.len() - totals.len();
    Page { own, totals, more, counts: results.counts }.to_string()
}

/// With a true minus, and without decimals where there are five figures before them.
fn amount(amount: f64) -> String {
    let text = if amount.abs() < 1e4 { signed(amount) } else { signed(amount.round()).replace(".00", "") };
    text.replace('-', "−")
}

/// The groups of cards in `text`, such as hands or boards, which are apart by `separator`.
fn groups(text: &str, separator: &str) -> Vec<Vec<Card>> {
    text.split(separator).filter_map(|group| parse_cards(group).ok()).collect()
}

/// Two lines over the hands. Places are percentages, so that the chart stretches to any screen.
struct Chart {
    result: String,
    expected: String,
    amounts: Vec<Tick>,
    hands: Vec<Tick>,
}

struct Tick {
    place: f64,
    label: String,
}

impl Chart {
    fn of(own: &PlayerResults) -> Self {
        let values = || own.curve.iter().flat_map(|point| [point.net, point.expected_net]);
        let (lowest, highest) = (values().fold(0.0, f64::min), values().fold(0.0, f64::max));
        let span = (highest - lowest).max(0.05);
        let (top, step) = (lowest + span, round_step(span));
        let down = |amount: f64| 100.0 * (top - amount) / span;

        let hands = own.total.hands() as f64;
        let across = |count: f64| 100.0 * count / hands;
        let line = |value_of: fn(&CurvePoint) -> f64| {
            let place = |point: &CurvePoint| {
                format!("{:.2},{:.2}", across(point.hands as f64), down(value_of(point)))
            };
            Vec::from_iter(own.curve.iter().map(place)).join(" ")
        };
        let hands_step = round_step(hands.max(MOST_STEPS));
        let ticks = |steps: std::ops::RangeInclusive<i64>, step: f64, place: &dyn Fn(f64) -> f64| {
            Vec::from_iter(
                steps
                    .map(|count| count as f64 * step)
                    .map(|value| Tick { place: place(value), label: short(value) }),
            )
        };
        Self {
            result: line(|point| point.net),
            expected: line(|point| point.expected_net),
            amounts: ticks((lowest / step) as i64..=(top / step) as i64, step, &down),
            hands: ticks(0..=(hands / hands_step) as i64, hands_step, &across),
        }
    }
}

/// The least of 1, 2 and 5 times a power of ten that cuts `span` into few enough steps.
fn round_step(span: f64) -> f64 {
    let least = span / MOST_STEPS;
    let power = 10f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|times| times * power).find(|&step| step >= least).unwrap_or(10.0 * power)
}

/// For an axis: `0.25`, `−500`, `20k`, `1.5M`.
fn short(value: f64) -> String {
    let units = [(1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")];
    let (size, unit) = units.into_iter().find(|&(size, _)| value.abs() >= size).unwrap_or((1.0, ""));
    format!("{}{unit}", (value / size * 100.0).round() / 100.0).replace('-', "−")
}
