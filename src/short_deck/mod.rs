//! Short deck: hold'em with the 36 cards from six up.
//!
//! `A 6 7 8 9` is the lowest straight, and a flush beats a full house. Houses differ on whether a straight
//! beats three of a kind, so each function takes an [`Order`].
//!
//! ```
//! use cardsweep::cards::parse_cards;
//! use cardsweep::short_deck::{self, Order};
//!
//! let strength = |text: &str| short_deck::strength(Order::default(), &parse_cards(text)?);
//! assert!(strength("Js 9s 8s 7s 6s")? > strength("As Ah Ad Ks Kh")?);
//! assert_eq!(strength("As 6h 7d 8s 9c")?.to_string(), "straight, nine high");
//! # Ok::<(), cardsweep::cards::CardError>(())
//! ```

use crate::cards::{Card, CardError, CardSet};
use crate::poker::range::HandOrder;
use crate::poker::{
    Census, CensusError, Game, Kernel, PlayerRange, Preflop, Range, RangeError, RangeWarning, RankedHand,
    Ranking, Strength, Variant,
};
use crate::sweep::{Cancelled, Lazy, Progress};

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
    /// The order in which three of a kind beats a straight, or the one in which it does not.
    pub const fn new(trips_beat_straight: bool) -> Self {
        if trips_beat_straight { Self::TripsBeatStraight } else { Self::StraightBeatsTrips }
    }

    #[inline]
    const fn ranking(self) -> Ranking {
        match self {
            Self::StraightBeatsTrips => Ranking::ShortDeck,
            Self::TripsBeatStraight => Ranking::ShortDeckTripsHigh,
        }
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

/// Appends the strength of each of `hands` to `strengths`, as [`Strength::of_many`] does for hold'em.
pub fn strength_of_many<const CARDS: usize>(
    order: Order,
    hands: &[[Card; CARDS]],
    strengths: &mut Vec<Strength>,
) -> Result<(), CardError> {
    Strength::of_many_by(Kernel::default(), order.ranking(), hands, strengths)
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

static ORDER: Lazy<HandOrder> = Lazy::new(|| HandOrder::from_table(include_str!("order.csv")));

/// Reads a [`Range`] over the 36 cards, and also says where other tools would read it differently.
///
/// Wildcards, `+` and `-` stop at the six, and to name a lower card is an error. Percentages are of
/// the 630 holdings, in short deck's own order.
///
/// ```
/// let (range, _warnings) = cardsweep::short_deck::parse_range("88-, KXs")?;
/// assert_eq!(range.short_text(), "88-66,K6s+");
/// assert!(cardsweep::short_deck::parse_range("22+").is_err());
/// # Ok::<(), cardsweep::poker::RangeError>(())
/// ```
pub fn parse_range(text: &str) -> Result<(Range, Vec<RangeWarning>), RangeError> {
    Range::parse_in(text, &ORDER)
}

#[derive(Debug)]
struct ShortDeck(Order);

impl Game for ShortDeck {
    #[inline]
    fn ranking(&self) -> Ranking {
        self.0.ranking()
    }

    fn parse_range(&self, text: &str, _: &Progress) -> Result<(PlayerRange, Vec<RangeWarning>), RangeError> {
        let (range, warnings) = parse_range(text)?;
        Ok((range.into(), warnings))
    }
}
