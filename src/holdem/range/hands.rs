//! Which holdings one item of a range names, its weight aside.

use std::fmt;

use super::RangeWarning;
use crate::cards::symbols::{self, Symbol};
use crate::cards::{CardError, Rank, describe_character};
use crate::holdem::{Holding, StartingHand};

const EXPECTED: &str = "expected a hand such as AhKh, AKs, TT+, A5s-A2s, 15% or random";

const SPANS: &str = "a span runs over pairs (TT-77), kickers (A5s-A2s) or hands with one gap (T9s-65s)";

pub(super) fn every() -> impl Iterator<Item = Holding> {
    StartingHand::all().flat_map(StartingHand::holdings)
}

/// Two ranks, and whether they are suited, if that is said.
#[derive(Clone, Copy)]
struct Pattern {
    high: usize,
    low: usize,
    suited: Option<bool>,
}

impl Pattern {
    fn parse(text: &str) -> Result<Self, String> {
        let text = text.replace("10", "T");
        let mut rest = text.as_str();
        let mut rank = || match symbols::take(&mut rest) {
            Some(Symbol::Letter(rank)) => Ok(rank as usize),
            Some(Symbol::Digit(pips @ 2..)) => Ok(usize::from(pips - 2)),
            _ => Err(EXPECTED),
        };
        let (first, second) = (rank()?, rank()?);
        let suited = match rest {
            "" => None,
            "s" | "S" | "o" | "O" if first == second => {
                return Err("a pair is neither suited nor offsuit".into());
            }
            "s" | "S" => Some(true),
            "o" | "O" => Some(false),
            _ => return Err(EXPECTED.into()),
        };
        Ok(Self { high: first.max(second), low: first.min(second), suited })
    }

    fn holdings(self) -> impl Iterator<Item = Holding> {
        let fits = move |&suited: &bool| {
            self.suited.map_or(!suited || self.high != self.low, |wanted| wanted == suited)
        };
        let kinds = [true, false].into_iter().filter(fits);
        kinds.flat_map(move |suited| {
            StartingHand::new(Rank::ALL[self.high], Rank::ALL[self.low], suited).holdings()
        })
    }

    /// Everything from this pattern to `other`.
    fn span(self, other: Self) -> Result<Vec<Holding>, String> {
        let keeps_gap = self.high - self.low == other.high - other.low;
        let keeps_high_card = self.high == other.high && self.high != self.low && other.high != other.low;
        if self.suited != other.suited {
            return Err("both ends of a span must be suited, offsuit or neither".into());
        } else if !keeps_gap && !keeps_high_card {
            return Err(SPANS.into());
        }
        let step = |low: usize| Self {
            high: if keeps_gap { low + self.high - self.low } else { self.high },
            low,
            ..self
        };
        Ok((self.low.min(other.low)..=self.low.max(other.low)).map(step).flat_map(Self::holdings).collect())
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suits = self.suited.map_or("", |suited| if suited { "s" } else { "o" });
        write!(f, "{}{}{suits}", Rank::ALL[self.high], Rank::ALL[self.low])
    }
}

/// A number with no sign that is not infinite.
pub(super) fn decimal(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite() && !text.starts_with(['+', '-']))
}

pub(super) fn named_by(item: &str, warnings: &mut Vec<RangeWarning>) -> Result<Vec<Holding>, String> {
    if let Some(unwanted) = item.strip_prefix(['-', '!']).filter(|unwanted| unwanted.len() < 10) {
        return Err(format!("to take hands out, give them no weight, as in {}:0", unwanted.trim()));
    } else if item
        .split_once('-')
        .is_some_and(|(first, _)| first.parse::<Holding>().is_ok() || first.ends_with('%'))
    {
        return Err(SPANS.into());
    }
    // A spreadsheet takes a pair such as 22 for a number.
    let item = item
        .strip_suffix(".0")
        .filter(|pair| pair.len() == 2 && pair.bytes().all(|digit| digit == pair.as_bytes()[0]))
        .unwrap_or(item);
    match item.parse::<Holding>() {
        Ok(holding) => return Ok(vec![holding]),
        Err(error @ CardError::Repeated(_)) => return Err(error.to_string()),
        Err(CardError::UnknownCharacter(foreign)) if !foreign.is_ascii() => {
            return Err(format!("{} is no rank or suit", describe_character(foreign)));
        }
        Err(_) => {}
    }
    let item = item.replace(' ', "");
    if let Some(foreign) = item.chars().find(|character| !character.is_ascii_graphic()) {
        Err(format!("{} does not belong here; {EXPECTED}", describe_character(foreign)))
    } else if item == "*" || item.eq_ignore_ascii_case("random") {
        Ok(every().collect())
    } else if let Some(percentage) = item.strip_suffix('%') {
        decimal(percentage)
            .filter(|&share| share > 0.0 && share <= 100.0)
            .map(best)
            .ok_or("a percentage is above 0 and at most 100".into())
    } else if let Some((first, last)) = item.split_once('-') {
        Pattern::parse(first)?.span(Pattern::parse(last)?)
    } else if let Some(lowest) = item.strip_suffix('+') {
        let lowest = Pattern::parse(lowest)?;
        let ace = Rank::Ace as usize;
        if lowest.high == lowest.low + 1 && lowest.high != ace {
            warnings.push(RangeWarning { hand: lowest.to_string() });
        }
        lowest.span(if lowest.high == lowest.low {
            Pattern { high: ace, low: ace, ..lowest }
        } else {
            Pattern { low: lowest.high - 1, ..lowest }
        })
    } else {
        Ok(Pattern::parse(&item)?.holdings().collect())
    }
}

/// The best starting hands, whole, as near to `percentage` of all holdings as they come; at least one.
fn best(percentage: f64) -> Vec<Holding> {
    let wanted = percentage / 100.0 * 1326.0;
    let names = include_str!("order.csv").lines().skip(1).filter_map(|line| line.split(',').next());
    let mut holdings = Vec::new();
    for pattern in names.flat_map(Pattern::parse) {
        let more = Vec::from_iter(pattern.holdings());
        if !holdings.is_empty() && holdings.len() as f64 + more.len() as f64 / 2.0 > wanted {
            break;
        }
        holdings.extend(more);
    }
    holdings
}
