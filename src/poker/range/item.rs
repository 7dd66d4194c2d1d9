//! Which holdings one item of a range names, its weight aside.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use super::error::{Problem, RangeWarning};
use crate::cards::symbols::{self, Symbol};
use crate::cards::{CardError, Rank};
use crate::poker::holding::{Holding, StartingHand};

/// Longer text after `-` or `!` is not repeated in the advice.
const LONGEST_EXCLUSION: usize = 9;

/// The holdings, best starting hand first.
static BEST_FIRST: LazyLock<Vec<Holding>> = LazyLock::new(|| {
    let names = include_str!("order.csv").lines().skip(1).filter_map(|line| line.split(',').next());
    names.flat_map(HandClass::parse).flat_map(HandClass::holdings).collect()
});

/// Two ranks, and whether they are suited, if that is said: `AA`, `AKs` or `AK`.
#[derive(Clone, Copy)]
struct HandClass {
    high: Rank,
    low: Rank,
    suited: Option<bool>,
}

impl HandClass {
    fn parse(text: &str) -> Result<Self, Problem> {
        let text = text.replace("10", "T");
        let mut rest = text.as_str();
        let (first, second) = (take_rank(&mut rest)?, take_rank(&mut rest)?);
        let suited = match rest {
            "" => None,
            "s" | "S" | "o" | "O" if first == second => return Err(Problem::SuitedPair),
            "s" | "S" => Some(true),
            "o" | "O" => Some(false),
            _ => return Err(Problem::NotAHand),
        };
        Ok(Self { high: first.max(second), low: first.min(second), suited })
    }

    fn gap(self) -> usize {
        self.high as usize - self.low as usize
    }

    fn holdings(self) -> Vec<Holding> {
        let mut holdings = Vec::new();
        if self.suited != Some(false) && self.gap() > 0 {
            holdings.extend(StartingHand::new(self.high, self.low, true).holdings());
        }
        if self.suited != Some(true) {
            holdings.extend(StartingHand::new(self.high, self.low, false).holdings());
        }
        holdings
    }

    /// Everything from this class to `other`.
    fn span(self, other: Self) -> Result<Vec<Holding>, Problem> {
        let keeps_gap = self.gap() == other.gap();
        let keeps_high_card = self.high == other.high && self.gap() > 0 && other.gap() > 0;
        if self.suited != other.suited {
            return Err(Problem::MixedSpan);
        } else if !keeps_gap && !keeps_high_card {
            return Err(Problem::NotASpan);
        }
        let mut holdings = Vec::new();
        for low in self.low.min(other.low) as usize..=self.low.max(other.low) as usize {
            let high = if keeps_gap { Rank::ALL[low + self.gap()] } else { self.high };
            holdings.extend(Self { high, low: Rank::ALL[low], ..self }.holdings());
        }
        Ok(holdings)
    }

    /// This class and the higher pairs, or the higher kickers.
    fn and_better(self) -> Result<Vec<Holding>, Problem> {
        match self.gap() {
            0 => self.span(Self { high: Rank::Ace, low: Rank::Ace, ..self }),
            _ => self.span(Self { low: Rank::ALL[self.high as usize - 1], ..self }),
        }
    }
}

impl fmt::Display for HandClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suits = match self.suited {
            None => "",
            Some(true) => "s",
            Some(false) => "o",
        };
        write!(f, "{}{}{suits}", self.high, self.low)
    }
}

fn take_rank(text: &mut &str) -> Result<Rank, Problem> {
    match symbols::take(text) {
        Some(Symbol::Letter(rank)) => Ok(rank),
        Some(Symbol::Digit(pips @ 2..)) => Ok(Rank::ALL[usize::from(pips - 2)]),
        _ => Err(Problem::NotAHand),
    }
}

/// A number with no sign that is not infinite.
pub(super) fn decimal(text: &str) -> Option<f64> {
    let number: f64 = text.parse().ok()?;
    (number.is_finite() && !text.starts_with(['+', '-'])).then_some(number)
}

pub(super) fn holdings_of(
    item: &str,
    warnings: &mut Vec<RangeWarning>,
) -> Result<Cow<'static, [Holding]>, Problem> {
    if let Some(unwanted) = item.strip_prefix(['-', '!'])
        && unwanted.len() <= LONGEST_EXCLUSION
    {
        return Err(Problem::Exclusion(unwanted.trim().to_owned()));
    }
    if let Some((first, _)) = item.split_once('-')
        && (first.parse::<Holding>().is_ok() || first.ends_with('%'))
    {
        return Err(Problem::NotASpan);
    }
    let item = without_spreadsheet_decimal(item);
    match item.parse::<Holding>() {
        Ok(holding) => return Ok(vec![holding].into()),
        Err(error @ CardError::Repeated(_)) => return Err(Problem::Cards(error)),
        Err(CardError::UnknownCharacter(foreign)) if !foreign.is_ascii() => {
            return Err(Problem::NoRankOrSuit(foreign));
        }
        Err(_) => {}
    }
    let item = item.replace(' ', "");
    if let Some(stray) = item.chars().find(|character| !character.is_ascii_graphic()) {
        return Err(Problem::StrayCharacter(stray));
    }
    if item == "*" || item.eq_ignore_ascii_case("random") {
        return Ok(Holding::all().into());
    }
    if let Some(percentage) = item.strip_suffix('%') {
        return match decimal(percentage) {
            Some(percentage) if percentage > 0.0 && percentage <= 100.0 => Ok(best(percentage).into()),
            _ => Err(Problem::Percentage),
        };
    }
    if let Some((first, last)) = item.split_once('-') {
        return Ok(HandClass::parse(first)?.span(HandClass::parse(last)?)?.into());
    }
    let Some(lowest) = item.strip_suffix('+') else { return Ok(HandClass::parse(&item)?.holdings().into()) };
    let lowest = HandClass::parse(lowest)?;
    if lowest.gap() == 1 && lowest.high != Rank::Ace {
        warnings.push(RangeWarning { hand: lowest.to_string() });
    }
    Ok(lowest.and_better()?.into())
}

/// A spreadsheet takes a pair such as 22 for a number, and may save it as `22.0`.
fn without_spreadsheet_decimal(item: &str) -> &str {
    match item.as_bytes() {
        [first, second, b'.', b'0'] if first == second => &item[..2],
        _ => item,
    }
}

/// The best starting hands, whole, as near to `percentage` of all holdings as they come; at least one.
fn best(percentage: f64) -> &'static [Holding] {
    let wanted = percentage / 100.0 * Holding::COUNT as f64;
    let mut taken = 0;
    for hand in BEST_FIRST.chunk_by(|a, b| a.starting_hand() == b.starting_hand()) {
        if taken > 0 && taken as f64 + hand.len() as f64 / 2.0 > wanted {
            break;
        }
        taken += hand.len();
    }
    &BEST_FIRST[..taken]
}
