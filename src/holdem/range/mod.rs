//! A player's possible holdings, each with a weight.

mod error;
mod hands;
mod parse;

use std::fmt;
use std::str::FromStr;

pub use self::error::{RangeError, RangeWarning};
use super::Holding;

/// Some holdings, each with a weight above 0 and at most 1.
///
/// # Grammar
///
/// Items stand apart by commas or spaces, in any letter case. A holding that is named twice
/// counts once, with the later weight; a weight of 0 takes it out.
///
/// | Item | Holdings |
/// | --- | --- |
/// | `AhKh` | that one, in any spelling of cards |
/// | `AA`, `AKs`, `AKo`, `AK` | a pair; suited; offsuit; both |
/// | `TT+` | that pair and the higher ones |
/// | `ATs+` | the kicker rises: `ATs`, `AJs`, `AQs`, `AKs`. So `T9s+` is only `T9s` |
/// | `TT-77`, `A5s-A2s`, `T9s-65s` | a span of pairs, of kickers, or with one gap; either way round |
/// | `random`, `*` | all 1,326 |
/// | `15%` | the best starting hands by equity against three random hands, to the nearest whole hand |
/// | `AKs:0.5`, `AKs@50`, `[50]AKs,AQs[/50]` | the same at half weight |
///
/// ```
/// let range: cardsweep::holdem::Range = "QQ+, AKs@50".parse()?;
/// assert_eq!(range.holdings().len(), 22);
/// assert_eq!(range.to_string().parse(), Ok(range));
/// # Ok::<(), cardsweep::holdem::RangeError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Range {
    holdings: Vec<(Holding, f64)>,
}

impl Range {
    /// All 1,326 holdings.
    pub fn random() -> Self {
        Self::of(hands::every().map(|holding| (holding, 1.0)))
    }

    /// Reads a range, and also says where other tools would read it differently.
    pub fn parse_with_warnings(text: &str) -> Result<(Self, Vec<RangeWarning>), RangeError> {
        parse::parse(text)
    }

    /// The holdings and their weights, in the order of [`StartingHand::all`](super::StartingHand::all).
    pub fn holdings(&self) -> &[(Holding, f64)] {
        &self.holdings
    }

    /// Of a holding's weights, the last counts.
    pub(super) fn of(weighted: impl IntoIterator<Item = (Holding, f64)>) -> Self {
        let last_weights: foldhash::HashMap<Holding, f64> = weighted.into_iter().collect();
        let mut holdings = Vec::from_iter(last_weights.into_iter().filter(|&(_, weight)| weight > 0.0));
        holdings.sort_by_cached_key(|&(holding, _)| {
            (holding.starting_hand().index(), std::cmp::Reverse(holding))
        });
        Self { holdings }
    }
}

impl From<Holding> for Range {
    fn from(holding: Holding) -> Self {
        Self { holdings: vec![(holding, 1.0)] }
    }
}

impl FromStr for Range {
    type Err = RangeError;

    fn from_str(text: &str) -> Result<Self, RangeError> {
        parse::parse(text).map(|(range, _)| range)
    }
}

/// Names each starting hand that is whole and of one weight, and otherwise its holdings.
impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let item = |name: &dyn fmt::Display, weight: f64| {
            if weight == 1.0 { name.to_string() } else { format!("{name}:{weight}") }
        };
        let mut items = Vec::new();
        for alike in self.holdings.chunk_by(|a, b| a.0.starting_hand() == b.0.starting_hand()) {
            let (hand, weight) = (alike[0].0.starting_hand(), alike[0].1);
            if alike.len() == hand.holdings().count() && alike.iter().all(|other| other.1 == weight) {
                items.push(item(&hand, weight));
            } else {
                items.extend(alike.iter().map(|(holding, weight)| item(holding, *weight)));
            }
        }
        f.write_str(&items.join(","))
    }
}
