//! Starting hands by their names, spans of them, and the order that percentages follow.

use std::fmt;

use super::error::Problem;
use crate::cards::symbols::Symbol;
use crate::cards::{Card, Rank, Suit, symbols};
use crate::poker::holding::{Holding, StartingHand};
use crate::sweep::Lazy;

/// Two ranks, and what is said of their suits: `AA`, `AKs`, `AK` or `AhKh`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct HandName {
    pub(super) high: Rank,
    pub(super) low: Rank,
    suits: Suits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Suits {
    Any,
    Suited,
    Offsuit,
    /// Of the high card, and of the low one.
    Named(Suit, Suit),
}

impl HandName {
    pub(super) fn parse(text: &str) -> Result<Self, Problem> {
        Self::parse_starting_hand(text).or_else(|problem| {
            let [high, low] = text.parse::<Holding>().map_err(|_| problem)?.cards();
            Ok(Self { high: high.rank(), low: low.rank(), suits: Suits::Named(high.suit(), low.suit()) })
        })
    }

    fn parse_starting_hand(text: &str) -> Result<Self, Problem> {
        let text = text.replace("10", "T");
        let mut rest = text.as_str();
        let (first, second) = (take_rank(&mut rest)?, take_rank(&mut rest)?);
        let suits = match rest {
            "" => Suits::Any,
            "s" | "S" | "o" | "O" if first == second => return Err(Problem::SuitedPair),
            "s" | "S" => Suits::Suited,
            "o" | "O" => Suits::Offsuit,
            _ => return Err(Problem::NotAHand),
        };
        Ok(Self { high: first.max(second), low: first.min(second), suits })
    }

    /// The same, in a deck that has nothing below `lowest`.
    pub(super) fn parse_from(text: &str, lowest: Rank) -> Result<Self, Problem> {
        let name = Self::parse(text)?;
        if name.low < lowest {
            return Err(Problem::RankNotInDeck(name.low));
        }
        Ok(name)
    }

    fn gap(self) -> usize {
        self.high as usize - self.low as usize
    }

    pub(super) fn is_connector(self) -> bool {
        self.gap() == 1
    }

    /// Another hand with the same suits.
    pub(super) fn with_ranks(self, high: Rank, low: Rank) -> Self {
        Self { high, low, ..self }
    }

    pub(super) fn holdings(self) -> Vec<Holding> {
        if let Suits::Named(high, low) = self.suits {
            return Vec::from_iter(Holding::new(Card::new(self.high, high), Card::new(self.low, low)));
        }
        let mut holdings = Vec::new();
        if self.suits != Suits::Offsuit && self.gap() > 0 {
            holdings.extend(StartingHand::new(self.high, self.low, true).holdings());
        }
        if self.suits != Suits::Suited {
            holdings.extend(StartingHand::new(self.high, self.low, false).holdings());
        }
        holdings
    }

    /// Everything from this hand to `other`. In `AK-87s`, the last letter serves both ends.
    pub(super) fn span(self, other: Self) -> Result<Vec<Holding>, Problem> {
        let keeps_gap = self.gap() == other.gap();
        let keeps_high_card = self.high == other.high && self.gap() > 0 && other.gap() > 0;
        let shares_letter = self.suits == Suits::Any && !matches!(other.suits, Suits::Named(..));
        if self.suits != other.suits && !shares_letter {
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

    /// This hand and the higher pairs, or the higher kickers.
    pub(super) fn and_better(self) -> Result<Vec<Holding>, Problem> {
        match self.gap() {
            0 => self.span(Self { high: Rank::Ace, low: Rank::Ace, ..self }),
            _ => self.span(Self { low: Rank::ALL[self.high as usize - 1], ..self }),
        }
    }

    /// This hand and the lower pairs, or the lower kickers, down to the deck's `lowest` rank.
    pub(super) fn and_worse(self, lowest: Rank) -> Result<Vec<Holding>, Problem> {
        match self.gap() {
            0 => self.span(Self { high: lowest, low: lowest, ..self }),
            _ => self.span(Self { low: lowest, ..self }),
        }
    }
}

impl fmt::Display for HandName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { high, low, suits } = *self;
        match suits {
            Suits::Any => write!(f, "{high}{low}"),
            Suits::Suited => write!(f, "{high}{low}s"),
            Suits::Offsuit => write!(f, "{high}{low}o"),
            Suits::Named(first, second) => write!(f, "{}{}", Card::new(high, first), Card::new(low, second)),
        }
    }
}

fn take_rank(text: &mut &str) -> Result<Rank, Problem> {
    match symbols::take(text) {
        Some(Symbol::Letter(rank)) => Ok(rank),
        Some(Symbol::Digit(pips @ 2..)) => Ok(Rank::ALL[usize::from(pips - 2)]),
        _ => Err(Problem::NotAHand),
    }
}

/// Every holding of one deck. A range that is read against it names no others.
pub(crate) struct HandOrder {
    /// Best starting hand first.
    pub(super) best_first: Vec<Holding>,
    /// How many holdings each of those starting hands has.
    combos: Vec<usize>,
    /// The deck has every card from this rank up.
    pub(super) lowest: Rank,
}

impl HandOrder {
    /// From a table as `examples/hand_order.rs` writes it.
    pub(crate) fn from_table(csv: &str) -> Self {
        let mut order = Self { best_first: Vec::new(), combos: Vec::new(), lowest: Rank::Ace };
        let names = csv.lines().skip(1).filter_map(|line| line.split(',').next());
        for hand in names.flat_map(HandName::parse) {
            let holdings = hand.holdings();
            order.combos.push(holdings.len());
            order.best_first.extend(holdings);
            order.lowest = order.lowest.min(hand.low);
        }
        order
    }

    pub(super) fn holdem() -> &'static Self {
        static ORDER: Lazy<HandOrder> = Lazy::new(|| HandOrder::from_table(include_str!("order.csv")));
        &ORDER
    }

    pub(super) fn has(&self, holding: Holding) -> bool {
        let [_, low] = holding.cards();
        low.rank() >= self.lowest
    }

    /// The holdings that are among the best `to` percent, but not among the best `from` percent.
    pub(super) fn between(&self, from: f64, to: f64) -> &[Holding] {
        let holdings_in = |percentage| self.combos[..count_of_best(percentage, &self.combos)].iter().sum();
        &self.best_first[holdings_in(from)..holdings_in(to)]
    }
}

/// How many whole starting hands, with these numbers of `combos`, come nearest to `percentage` of all
/// combos; at least one, unless it is 0.
pub(crate) fn count_of_best(percentage: f64, combos: &[usize]) -> usize {
    if percentage == 0.0 {
        return 0;
    }
    let wanted = percentage / 100.0 * combos.iter().sum::<usize>() as f64;
    let mut taken = 0;
    for (count, &more) in combos.iter().enumerate() {
        if count > 0 && taken as f64 + more as f64 / 2.0 > wanted {
            return count;
        }
        taken += more;
    }
    combos.len()
}
