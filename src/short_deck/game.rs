//! The rules of short deck, and the shared poker types made by those rules.

use super::order::parse_range;
use crate::cards::{Card, CardError, CardSet};
use crate::poker::{
    Census, CensusError, Game, Hands, Preflop, RangeError, RangeWarning, RankedHand, Ranking, Strength,
    Variant,
};
use crate::sweep::{Cancelled, Progress};

/// Which of a straight and three of a kind is the better hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// As in hold'em.
    #[default]
    StraightBeatsTrips,
    /// As some houses play it, since three of a kind is the rarer among seven cards.
    TripsBeatStraight,
}

impl Order {
    #[inline]
    const fn ranking(self) -> Ranking {
        match self {
            Self::StraightBeatsTrips => Ranking::ShortDeck,
            Self::TripsBeatStraight => Ranking::ShortDeckTripsHigh,
        }
    }
}

#[derive(Debug)]
struct ShortDeck(Order);

impl Game for ShortDeck {
    #[inline]
    fn ranking(&self) -> Ranking {
        self.0.ranking()
    }

    fn parse_range(&self, text: &str, _: &Progress) -> Result<(Hands, Vec<RangeWarning>), RangeError> {
        let (range, warnings) = parse_range(text)?;
        Ok((range.into(), warnings))
    }
}

/// Short deck, for what takes any game: showdowns, equity and outs.
pub const fn game(order: Order) -> Variant {
    match order {
        Order::StraightBeatsTrips => Variant(&ShortDeck(Order::StraightBeatsTrips)),
        Order::TripsBeatStraight => Variant(&ShortDeck(Order::TripsBeatStraight)),
    }
}

/// The strength of five, six or seven different cards, in any order.
#[inline]
pub fn strength(order: Order, cards: &[Card]) -> Result<Strength, CardError> {
    order.ranking().check_in_deck(cards.iter().copied().collect())?;
    Strength::in_ranking(cards, order.ranking())
}

/// Ranks and describes the five to seven cards of `hand` and `board` together.
pub fn rank(order: Order, hand: Vec<Card>, board: &[Card]) -> Result<RankedHand, CardError> {
    RankedHand::in_ranking(order.ranking(), hand, board)
}

/// A sweep over the hands of `cards` cards that hold all of `given` and none of `dead`.
pub fn census(order: Order, cards: usize, given: CardSet, dead: CardSet) -> Result<Census, CensusError> {
    Census::in_ranking(order.ranking(), cards, given, dead)
}

/// Each of the 81 starting hands against every other. Hands with a lower card have empty records.
pub fn preflop(order: Order, progress: &Progress) -> Result<Preflop, Cancelled> {
    Preflop::in_ranking(order.ranking(), progress, &|| progress.check())
}
