//! Hands named by their ranks, and spans of them.

use std::fmt;

use super::error::Problem;
use crate::cards::Rank;
use crate::cards::symbols::{self, Symbol};
use crate::poker::holding::{Holding, StartingHand};

/// Two ranks, and whether they are suited, if that is said: `AA`, `AKs` or `AK`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct HandClass {
    pub(super) high: Rank,
    pub(super) low: Rank,
    suited: Option<bool>,
}

impl HandClass {
    pub(super) fn parse(text: &str) -> Result<Self, Problem> {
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

    /// The same, in a deck that has nothing below `lowest`.
    pub(super) fn parse_from(text: &str, lowest: Rank) -> Result<Self, Problem> {
        let class = Self::parse(text)?;
        if class.low < lowest {
            return Err(Problem::RankNotInDeck(class.low));
        }
        Ok(class)
    }

    fn gap(self) -> usize {
        self.high as usize - self.low as usize
    }

    pub(super) fn is_connector(self) -> bool {
        self.gap() == 1
    }

    /// The letter after the ranks, if any.
    pub(super) fn suits(self) -> &'static str {
        match self.suited {
            None => "",
            Some(true) => "s",
            Some(false) => "o",
        }
    }

    pub(super) fn holdings(self) -> Vec<Holding> {
        let mut holdings = Vec::new();
        if self.suited != Some(false) && self.gap() > 0 {
            holdings.extend(StartingHand::new(self.high, self.low, true).holdings());
        }
        if self.suited != Some(true) {
            holdings.extend(StartingHand::new(self.high, self.low, false).holdings());
        }
        holdings
    }

    /// Everything from this class to `other`. In `AK-87s`, the last letter serves both ends.
    pub(super) fn span(self, other: Self) -> Result<Vec<Holding>, Problem> {
        let keeps_gap = self.gap() == other.gap();
        let keeps_high_card = self.high == other.high && self.gap() > 0 && other.gap() > 0;
        if self.suited.is_some() && self.suited != other.suited {
            return Err(Problem::MixedSpan);
        } else if !keeps_gap && !keeps_high_card {
            return Err(Problem::NotASpan);
        }
        let mut holdings = Vec::new();
        for low in self.low.min(other.low) as usize..=self.low.max(other.low) as usize {
            let high = if keeps_gap { Rank::ALL[low + self.gap()] } else { self.high };
            holdings.extend(Self { high, low: Rank::ALL[low], ..other }.holdings());
        }
        Ok(holdings)
    }

    /// This class and the higher pairs, or the higher kickers.
    pub(super) fn and_better(self) -> Result<Vec<Holding>, Problem> {
        match self.gap() {
            0 => self.span(Self { high: Rank::Ace, low: Rank::Ace, ..self }),
            _ => self.span(Self { low: Rank::ALL[self.high as usize - 1], ..self }),
        }
    }

    /// This class and the lower pairs, or the lower kickers, down to the deck's `lowest` rank.
    pub(super) fn and_worse(self, lowest: Rank) -> Result<Vec<Holding>, Problem> {
        match self.gap() {
            0 => self.span(Self { high: lowest, low: lowest, ..self }),
            _ => self.span(Self { low: lowest, ..self }),
        }
    }
}

impl fmt::Display for HandClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.high, self.low, self.suits())
    }
}

fn take_rank(text: &mut &str) -> Result<Rank, Problem> {
    match symbols::take(text) {
        Some(Symbol::Letter(rank)) => Ok(rank),
        Some(Symbol::Digit(pips @ 2..)) => Ok(Rank::ALL[usize::from(pips - 2)]),
        _ => Err(Problem::NotAHand),
    }
}
