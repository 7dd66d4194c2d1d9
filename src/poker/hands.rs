//! A range in any game.

use std::fmt;

use super::equity::WeightOf;
use super::range::Range;
use crate::cards::CardSet;

/// The hands that a player may hold, in any game. [`Variant::parse_range`](super::Variant::parse_range) reads them.
#[derive(Clone)]
pub struct Hands(pub(crate) HandSource);

#[derive(Clone)]
pub(crate) enum HandSource {
    TwoCards(Range),
    One(CardSet),
    Any,
    Matching(WeightOf),
}

impl Hands {
    /// The player's cards, if they are known.
    pub fn only_hand(&self) -> Option<CardSet> {
        match &self.0 {
            HandSource::One(cards) => Some(*cards),
            HandSource::TwoCards(range) if range.holdings().len() == 1 => Some(range.holdings()[0].0.into()),
            _ => None,
        }
    }
}

impl From<Range> for Hands {
    fn from(range: Range) -> Self {
        Self(HandSource::TwoCards(range))
    }
}

/// Just that hand.
impl From<CardSet> for Hands {
    fn from(cards: CardSet) -> Self {
        Self(HandSource::One(cards))
    }
}

impl fmt::Debug for Hands {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            HandSource::TwoCards(range) => write!(f, "Hands({range})"),
            HandSource::One(cards) => write!(f, "Hands({cards})"),
            HandSource::Any => f.write_str("Hands(*)"),
            HandSource::Matching(_) => f.write_str("Hands(..)"),
        }
    }
}
