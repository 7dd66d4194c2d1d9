//! A range, and how it is written.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use crate::columns;
use crate::poker::holding::{Holding, StartingHand};
use crate::table::Cell;

/// Some holdings, each with a weight above 0 and at most 1.
///
/// # Grammar
///
/// Items stand apart by commas, semicolons or spaces, in any letter case. A holding that is named
/// twice counts once, with the later weight; a weight of 0 takes it out.
///
/// | Item | Holdings |
/// | --- | --- |
/// | `AhKh` | that one, in any spelling of cards |
/// | `AA`, `AKs`, `AKo`, `AK` | a pair; suited; offsuit; both |
/// | `TT+` | that pair and the higher ones |
/// | `ATs+` | the kicker rises: `ATs`, `AJs`, `AQs`, `AKs`. So `T9s+` is only `T9s` |
/// | `TT-77`, `A5s-A2s`, `T9s-65s` | a span of pairs, of kickers, or with one gap; either way round |
/// | `66-`, `A5s-` | the lower pairs too; the lower kickers too |
/// | `KXs`, `K*`, `AcT` | a king and a lower card of its suit; a king and any card; the ace of clubs and any ten |
/// | `random`, `*` | all 1,326 |
/// | `15%` | the best starting hands by equity against three random hands, to the nearest whole hand |
/// | `5%-10%` | those in `10%` that are not in `5%` |
/// | `TT+!AA`, `{QQ+, AK}!AKo` | without the hands after the `!` |
/// | `AKs:0.5`, `AKs@50`, `[50]AKs,AQs[/50]`, `0.5(AKs,AQs)`, `50: AKs,AQs` | the same at half weight |
///
/// ```
/// let range: cardsweep::holdem::Range = "QQ+, AKs@50".parse()?;
/// assert_eq!(range.holdings().len(), 22);
/// assert_eq!(range.to_string().parse(), Ok(range));
/// # Ok::<(), cardsweep::holdem::RangeError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Range {
    /// Borrowed for `random`, which a file may name on every row.
    holdings: Cow<'static, [(Holding, f64)]>,
}

impl Range {
    /// All 1,326 holdings.
    pub fn random() -> Self {
        static RANDOM: LazyLock<Range> = LazyLock::new(|| Range::from_weights(|_| 1.0));
        Self { holdings: Cow::Borrowed(RANDOM.holdings()) }
    }

    /// The holdings and their weights, in the order of [`StartingHand::all`].
    pub fn holdings(&self) -> &[(Holding, f64)] {
        &self.holdings
    }

    /// How much of a starting hand is in the range, from 0 to 1.
    pub fn share_of(&self, hand: StartingHand) -> f64 {
        let mut weight = 0.0;
        for &(holding, more) in self.holdings() {
            if holding.starting_hand() == hand {
                weight += more;
            }
        }
        weight / hand.holdings().count() as f64
    }

    /// The sum of its weights.
    pub fn combos(&self) -> f64 {
        self.holdings.iter().map(|&(_, weight)| weight).sum()
    }

    /// A row for each holding.
    pub fn rows(&self) -> Vec<HoldingRow> {
        self.holdings.iter().map(|&(holding, weight)| HoldingRow { holding, weight }).collect()
    }

    /// The holdings whose weight is above 0.
    pub(crate) fn from_weights(weight_of: impl Fn(Holding) -> f64) -> Self {
        let mut holdings = Vec::new();
        for &holding in Holding::all() {
            let weight = weight_of(holding);
            if weight > 0.0 {
                holdings.push((holding, weight));
            }
        }
        Self { holdings: holdings.into() }
    }

    /// The holdings, in one slice for each starting hand that has any.
    pub(super) fn by_starting_hand(&self) -> impl Iterator<Item = &[(Holding, f64)]> {
        self.holdings.chunk_by(|(a, _), (b, _)| a.starting_hand() == b.starting_hand())
    }

    /// The weight of one of those slices, if it is its whole starting hand and has just one.
    pub(super) fn whole_weight(alike: &[(Holding, f64)]) -> Option<f64> {
        let (first, weight) = alike[0];
        let is_whole = alike.len() == first.starting_hand().holdings().count();
        (is_whole && alike.iter().all(|&(_, other)| other == weight)).then_some(weight)
    }
}

impl From<Holding> for Range {
    fn from(holding: Holding) -> Self {
        Self { holdings: vec![(holding, 1.0)].into() }
    }
}

/// Names each starting hand that is whole and of one weight, and otherwise its holdings.
impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut items = Vec::new();
        for alike in self.by_starting_hand() {
            if let Some(weight) = Self::whole_weight(alike) {
                items.push(weighted(alike[0].0.starting_hand(), weight));
            } else {
                items.extend(alike.iter().map(|&(holding, weight)| weighted(holding, weight)));
            }
        }
        f.write_str(&items.join(","))
    }
}

pub(super) fn weighted(name: impl fmt::Display, weight: f64) -> String {
    if weight == 1.0 { name.to_string() } else { format!("{name}:{weight}") }
}

/// One holding of a range.
#[derive(Clone, Copy, Debug)]
pub struct HoldingRow {
    holding: Holding,
    weight: f64,
}

columns! {
    HoldingRow as row {
        "hand": Text => Cell::Cards(&row.holding.to_string()),
        "weight": Share => Cell::Real(row.weight),
    }
}
