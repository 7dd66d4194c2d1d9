//! What a range's text says, in a form that gives a hand's weight quickly.

use std::ops::Range as Span;

use super::cards::WrittenCard;
use super::order::place_of;
use super::pattern::Pattern;
use super::problem::Problem;
use super::shape::Shape;
use crate::cards::CardSet;

#[derive(Clone, Debug)]
pub(super) enum Expression {
    Any,
    /// Exact hands and their weights. A long list of them takes one look-up.
    Exact(foldhash::HashMap<CardSet, f64>),
    /// The hands that match any of them.
    Patterns(Vec<Pattern>),
    Shape(Shape),
    /// The starting hands at these places, counting from the best.
    Places(Span<usize>),
    /// `a,b`: the last one that names a hand gives its weight.
    Or(Vec<Expression>),
    /// `a:b!c`. At most one of the `wanted` has weights.
    And {
        wanted: Vec<Expression>,
        unwanted: Vec<Expression>,
    },
    /// `a@50`, where `a` has no weights.
    Weighted(Box<Expression>, f64),
}

impl Expression {
    pub(super) fn exact(hand: CardSet) -> Self {
        Self::Exact([(hand, 1.0)].into_iter().collect())
    }

    /// The hands of `size` cards that match any of the `written` patterns.
    pub(super) fn of_patterns(written: &[Vec<WrittenCard>], size: usize) -> Result<Self, Problem> {
        if let [cards] = written {
            let named = Vec::from_iter(cards.iter().filter_map(|card| card.exact()));
            let named = CardSet::of(&named).map_err(Problem::Cards)?;
            if named.len() == size {
                return Ok(Self::exact(named));
            } else if let Some(shape) = Shape::of_suit_variables(cards) {
                return Ok(Self::Shape(shape));
            }
        }
        let mut patterns = Vec::from_iter(written.iter().map(|cards| Pattern::new(cards)));
        patterns.retain(Pattern::is_possible);
        match &patterns[..] {
            [] => Err(Problem::NamesNothing),
            [only] if only.is_all_wild() => Ok(Self::Any),
            _ => Ok(Self::Patterns(patterns)),
        }
    }

    /// The same hands, at this weight.
    pub(super) fn weighted(self, weight: f64) -> Self {
        match self {
            Self::Exact(hands) => Self::Exact(hands.into_keys().map(|hand| (hand, weight)).collect()),
            other => Self::Weighted(Box::new(other), weight),
        }
    }

    /// None for a hand that it does not name. A hand that it names may have a weight of 0.
    pub(super) fn weight(&self, hand: CardSet) -> Option<f64> {
        match self {
            Self::Any => Some(1.0),
            Self::Exact(hands) => hands.get(&hand).copied(),
            Self::Patterns(patterns) => patterns.iter().any(|pattern| pattern.matches(hand)).then_some(1.0),
            Self::Shape(shape) => shape.matches(hand).then_some(1.0),
            Self::Places(places) => places.contains(&place_of(hand)).then_some(1.0),
            Self::Or(items) => items.iter().rev().find_map(|item| item.weight(hand)),
            Self::And { wanted, unwanted } => {
                let mut weight = 1.0;
                for part in wanted {
                    weight *= part.weight(hand)?;
                }
                unwanted.iter().all(|part| part.weight(hand).is_none()).then_some(weight)
            }
            Self::Weighted(hands, weight) => hands.weight(hand).map(|_| *weight),
        }
    }

    /// Its hand, if it was written as just one, at full weight.
    pub(super) fn only_hand(&self) -> Option<CardSet> {
        let Self::Exact(hands) = self else { return None };
        let (&hand, &weight) = hands.iter().next()?;
        (hands.len() == 1 && weight == 1.0).then_some(hand)
    }

    /// Whether it is plain, with no search, that some hand has a weight above 0.
    pub(super) fn surely_has_hands(&self) -> bool {
        match self {
            Self::Any | Self::Patterns(_) | Self::Shape(_) | Self::Places(_) => true,
            Self::Exact(hands) => hands.values().any(|&weight| weight > 0.0),
            Self::Or(items) => items.last().is_some_and(Self::surely_has_hands),
            Self::And { .. } => false,
            Self::Weighted(hands, weight) => *weight > 0.0 && hands.surely_has_hands(),
        }
    }
}
