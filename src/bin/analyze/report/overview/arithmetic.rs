//! The overview's sections on the 24 game and Countdown.

use cardsweep::arithmetic::countdown::Totals;
use cardsweep::arithmetic::puzzles::{
    GradedHand, GradedTotals, Puzzle, SecondsBin, TargetRow, hands_by_seconds, hands_by_solutions,
};
use cardsweep::arithmetic::{Level, Target};
use cardsweep::worksheet::Face;

use super::charts::{Bar, BarChart, LegendEntry, filters};
use crate::output::{grouped, percent};

/// Of the puzzles, and again of Countdown's targets.
const HARDEST_SHOWN: usize = 8;

/// Puzzles of this many seconds or more share the last bar.
const LONGEST_CHARTED: u16 = 30;

const SECONDS_BETWEEN_TICKS: u16 = 5;
const TARGETS_BETWEEN_TICKS: u32 = 10;

#[derive(askama::Template)]
#[template(path = "overview/puzzles.html")]
pub struct Puzzles<'a> {
    hands: &'a [GradedHand],
    /// Easiest first.
    puzzles: &'a [Puzzle],
    targets: &'a [TargetRow],
    pub(super) totals: GradedTotals,
    deals: u128,
}

impl<'a> Puzzles<'a> {
    /// `deals` is the number of ways to draw any of the `hands`.
    pub fn new(
        hands: &'a [GradedHand],
        deals: u128,
        puzzles: &'a [Puzzle],
        targets: &'a [TargetRow],
    ) -> Self {
        Self { hands, puzzles, targets, totals: GradedTotals::of(hands), deals }
    }

    fn hardest(&self) -> impl Iterator<Item = &Puzzle> {
        self.puzzles.iter().rev().take(HARDEST_SHOWN)
    }

    fn by_solutions(&self) -> BarChart {
        let mut bars = Vec::new();
        for (solutions, hands) in hands_by_solutions(self.hands).into_iter().enumerate() {
            let tone = if solutions == 0 { "muted" } else { "plain" };
            bars.push(Bar { tone, ..Bar::new(solutions, hands) });
        }
        BarChart {
            title: "How many solutions a hand has",
            remark: "Solutions that differ only in their order, or in idle steps, count as one.".into(),
            x_axis: "Distinct solutions",
            y_axis: "Hands",
            bars,
            legend: vec![
                LegendEntry { tone: "muted", meaning: "unsolvable".into() },
                LegendEntry { tone: "plain", meaning: "solvable".into() },
            ],
        }
    }

    fn by_difficulty(&self) -> BarChart {
        let mut legend = Vec::new();
        for level in Level::ALL {
            let meaning = format!("{level} ({})", self.totals.of_level(level));
            legend.push(LegendEntry { tone: level.name(), meaning });
        }
        BarChart {
            title: "How long a puzzle takes",
            remark: "The estimated median time of people who solve it.".into(),
            x_axis: "Seconds",
            y_axis: "Solvable hands",
            bars: hands_by_seconds(self.hands, LONGEST_CHARTED).iter().map(difficulty_bar).collect(),
            legend,
        }
    }

    fn by_target(&self) -> BarChart {
        let easier = self.targets.iter().filter(|row| row.solvable_hands > self.totals.solvable).count();
        BarChart {
            title: "Solvable hands by target",
            remark: format!(
                "Of these {} targets, {easier} are reached by more hands than 24 is.",
                self.targets.len()
            ),
            x_axis: "Target",
            y_axis: "Solvable hands",
            bars: self.targets.iter().map(target_bar).collect(),
            legend: Vec::new(),
        }
    }
}

fn difficulty_bar(bin: &SecondsBin) -> Bar {
    let (seconds, tone) = (bin.seconds, bin.level.name());
    if seconds == LONGEST_CHARTED {
        let tick = Some(format!("{seconds}+"));
        return Bar { tone, tick, ..Bar::new(format!("{seconds} or more"), bin.hands) };
    }
    let tick = seconds.is_multiple_of(SECONDS_BETWEEN_TICKS).then(|| seconds.to_string());
    Bar { tone, tick, ..Bar::new(format!("{seconds} to {}", seconds + 1), bin.hands) }
}

fn target_bar(row: &TargetRow) -> Bar {
    let target = row.target.get();
    let mut bar = Bar::new(target, row.solvable_hands);
    if target != 1 && !target.is_multiple_of(TARGETS_BETWEEN_TICKS) {
        bar.tick = None;
    }
    if row.target == Target::CLASSIC {
        bar.tone = "marked";
        bar.callout = Some(format!("{target}: {} hands", grouped(row.solvable_hands)));
    }
    bar
}

/// `part` of `whole` as a percentage.
fn share<Count: num_traits::AsPrimitive<f64>>(part: Count, whole: Count) -> String {
    percent(part.as_() / whole.as_())
}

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
