//! The game that a command was typed under, and what it changes in reading hands.

use std::fmt::Display;

use cardsweep::cards::{Card, CardError, CardSet, Rank, Suit};
use cardsweep::poker::{Range, RangeError, RangeWarning, StartingHand, Variant};
use cardsweep::short_deck::{self, Order};
use cardsweep::{holdem, omaha};

use crate::input::BadRow;

const USUAL_OMAHA_CARDS: usize = 4;

/// A game in which a player holds two cards. Most commands are for these alone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TwoCardGame {
    Holdem,
    ShortDeck(Order),
}

impl TwoCardGame {
    pub fn variant(self) -> Variant {
        match self {
            Self::Holdem => holdem::GAME,
            Self::ShortDeck(order) => short_deck::game(order),
        }
    }

    /// Those of its deck, highest first.
    pub fn ranks(self) -> Vec<Rank> {
        let deck = self.variant().deck();
        Rank::ALL.into_iter().rev().filter(|&rank| deck.contains(Card::new(rank, Suit::Spades))).collect()
    }

    /// Its starting hands in the usual grid, row by row.
    pub fn starting_hand_grid(self) -> Vec<Vec<StartingHand>> {
        let ranks = self.ranks();
        let hands = Vec::from_iter(StartingHand::all().filter(|hand| ranks.contains(&hand.ranks()[1])));
        hands.chunks(ranks.len()).map(<[StartingHand]>::to_vec).collect()
    }

    pub fn parse_range(self, text: &str) -> Result<(Range, Vec<RangeWarning>), RangeError> {
        match self {
            Self::Holdem => Range::parse_with_warnings(text),
            Self::ShortDeck(_) => short_deck::parse_range(text),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Game {
    TwoCards(TwoCardGame),
    /// Without `cards`, the hands of each deal tell its size.
    Omaha {
        cards: Option<usize>,
        is_hi_lo: bool,
    },
}

impl Game {
    pub const HOLDEM: Self = Self::TwoCards(TwoCardGame::Holdem);

    pub fn is_omaha(self) -> bool {
        matches!(self, Self::Omaha { .. })
    }

    /// The rules of a deal in which some player is known to hold `cards_held`, if any is.
    pub fn variant(self, cards_held: Option<usize>) -> Result<Variant, CardError> {
        match self {
            Self::TwoCards(game) => Ok(game.variant()),
            Self::Omaha { cards, is_hi_lo } => {
                omaha::game(cards.or(cards_held).unwrap_or(USUAL_OMAHA_CARDS), is_hi_lo)
            }
        }
    }

    /// The rules of a deal between these hands and ranges.
    pub fn variant_for(self, ranges: &[&str]) -> Result<Variant, BadRow> {
        let Self::Omaha { cards: None, .. } = self else { return Ok(self.variant(None)?) };
        Ok(self.variant(Some(omaha::hand_size_among(ranges)?))?)
    }

    /// `error`, and where to go if that is because `hands` are Omaha's.
    pub fn refusal(self, error: impl Display, hands: &str) -> String {
        let is_omaha_hand = |word: &str| word.parse::<CardSet>().is_ok_and(|cards| cards.len() == 4);
        if self == Self::HOLDEM && hands.split([' ', ',', '|']).any(is_omaha_hand) {
            return format!("{error}; for hands of four cards, use `analyze omaha`");
        }
        error.to_string()
    }
}

/// The value of an option that gives the size of Omaha's hands.
pub fn omaha_hand_size(text: &str) -> Result<usize, &'static str> {
    match text.parse() {
        Ok(size @ 4..=6) => Ok(size),
        _ => Err("an Omaha hand has 4, 5 or 6 cards"),
    }
}
