//! Which poker game a command is about, and how the players of its deals are told apart.

use super::chips::{ChipList, Chips};
use crate::cards::{CardError, CardSet};
use crate::poker::{Range, RangeError, RangeWarning, Variant};
use crate::request::Error;
use crate::short_deck::{self, Order};
use crate::{holdem, omaha};

const USUAL_OMAHA_CARDS: usize = 4;

/// A game in which a player holds two cards. Most commands are for these alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(try_from = "PokerGame"))]
#[non_exhaustive]
pub enum TwoCardGame {
    /// Texas hold'em.
    #[default]
    Holdem,
    /// Short deck, in one of its orders.
    ShortDeck(Order),
}

impl TwoCardGame {
    /// Its rules.
    pub fn variant(self) -> Variant {
        match self {
            Self::Holdem => holdem::GAME,
            Self::ShortDeck(order) => short_deck::game(order),
        }
    }

    pub(super) fn parse_range(self, text: &str) -> Result<(Range, Vec<RangeWarning>), RangeError> {
        match self {
            Self::Holdem => Range::parse_with_warnings(text),
            Self::ShortDeck(_) => short_deck::parse_range(text),
        }
    }
}

/// Any poker game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(try_from = "NamedGame"))]
#[non_exhaustive]
pub enum PokerGame {
    /// Hold'em or short deck.
    TwoCards(TwoCardGame),
    /// Omaha.
    Omaha {
        /// The size of the hands. Without it, the hands of each deal tell.
        cards: Option<usize>,
        /// Whether half the pot goes to the best low.
        hi_lo: bool,
    },
}

impl Default for PokerGame {
    fn default() -> Self {
        Self::HOLDEM
    }
}

impl From<TwoCardGame> for PokerGame {
    fn from(game: TwoCardGame) -> Self {
        Self::TwoCards(game)
    }
}

impl TryFrom<PokerGame> for TwoCardGame {
    type Error = Error;

    fn try_from(game: PokerGame) -> Result<Self, Error> {
        match game {
            PokerGame::TwoCards(game) => Ok(game),
            PokerGame::Omaha { .. } => Err(Error::value("this command is for holdem and short-deck")),
        }
    }
}

impl PokerGame {
    /// Texas hold'em.
    pub const HOLDEM: Self = Self::TwoCards(TwoCardGame::Holdem);

    /// Whether it is Omaha of any kind.
    pub fn is_omaha(self) -> bool {
        matches!(self, Self::Omaha { .. })
    }

    /// The rules of a deal in which some player is known to hold `cards_held`, if any is.
    pub fn variant(self, cards_held: Option<usize>) -> Result<Variant, CardError> {
        match self {
            Self::TwoCards(game) => Ok(game.variant()),
            Self::Omaha { cards, hi_lo } => {
                omaha::game(cards.or(cards_held).unwrap_or(USUAL_OMAHA_CARDS), hi_lo)
            }
        }
    }

    /// The rules of a deal between these hands and ranges.
    pub(in crate::request) fn variant_for(self, ranges: &[&str]) -> Result<Variant, CardError> {
        let Self::Omaha { cards: None, .. } = self else { return self.variant(None) };
        self.variant(Some(omaha::hand_size_among(ranges)?))
    }

    /// `error`, and where to go if that is because `hands` are Omaha's.
    pub(super) fn refusal(self, error: impl Into<Error>, hands: &str) -> Error {
        let is_omaha_hand = |word: &str| word.parse::<CardSet>().is_ok_and(|cards| cards.len() == 4);
        if self == Self::HOLDEM && hands.split([' ', ',', '|']).any(is_omaha_hand) {
            return error.into().pointing_to_omaha();
        }
        error.into()
    }
}

/// The options that name a game. Those of another game than the named one mean nothing.
#[cfg(feature = "serde")]
#[derive(Default, serde::Deserialize)]
#[serde(default)]
struct NamedGame {
    game: Option<String>,
    trips_beat_straight: bool,
    hi_lo: bool,
    #[serde(deserialize_with = "crate::request::read::positive_or_none")]
    cards: Option<usize>,
}

#[cfg(feature = "serde")]
impl TryFrom<NamedGame> for PokerGame {
    type Error = String;

    fn try_from(named: NamedGame) -> Result<Self, String> {
        match named.game.as_deref().unwrap_or("holdem") {
            "holdem" => Ok(Self::HOLDEM),
            "short-deck" => Ok(TwoCardGame::ShortDeck(Order::new(named.trips_beat_straight)).into()),
            "omaha" => Ok(Self::Omaha { cards: named.cards, hi_lo: named.hi_lo }),
            other => Err(format!("use one of holdem, short-deck, omaha, not {other:?}")),
        }
    }
}

/// The value of an option that gives the size of Omaha's hands.
#[doc(hidden)]
pub fn omaha_hand_size(text: &str) -> Result<usize, &'static str> {
    match text.parse() {
        Ok(size @ 4..=6) => Ok(size),
        _ => Err("an Omaha hand has 4, 5 or 6 cards"),
    }
}

/// One of many deals. What it lacks, it takes from the request.
#[doc(hidden)]
pub struct GivenDeal<'a> {
    /// Its place among them, from 1.
    pub number: u64,
    /// All their hands or ranges, in one text.
    pub players: &'a str,
    pub board: Option<CardSet>,
    pub dead: Option<CardSet>,
    pub put_in: Option<ChipList>,
    pub folded: Option<ChipList>,
    pub dead_money: Option<Chips>,
    /// That between the cells of its file, which tells whether `12,50` may be twelve and a half.
    pub delimiter: Option<u8>,
    /// Whether the table has the column `payout`, for this deal or for others.
    pub table_has_pots: bool,
}

/// Each player's part of one text.
#[doc(hidden)]
pub mod split {
    use crate::cards::{CardError, parse_cards};

    const BARS: [char; 2] = ['|', '｜'];

    /// Bars separate players; spaces do so only between cards that are run together.
    pub fn hands(text: &str) -> Vec<&str> {
        let by_bars = Vec::from_iter(text.split(BARS).map(str::trim));
        let words = Vec::from_iter(text.split_whitespace());
        let are_hands = words.len() > 1 && words.iter().all(|word| has_cards(word, 2));
        if by_bars.len() == 1 && are_hands { words } else { by_bars }
    }

    /// A comma goes on with a range, so `AhKh, AdKd` is one.
    pub fn ranges(text: &str) -> Vec<&str> {
        if text.contains(',') && !text.contains(BARS) { vec![text] } else { hands(text) }
    }

    /// Spaces separate only whole hands, so `AsAh KsKh` is one.
    pub fn omaha_hands(text: &str) -> Vec<&str> {
        let parts = hands(text);
        if text.contains(BARS) || parts.iter().all(|part| is_omaha_hand(part)) { parts } else { vec![text] }
    }

    /// As [`ranges`], likewise.
    pub fn omaha_ranges(text: &str) -> Vec<&str> {
        if ranges(text).len() == 1 { vec![text] } else { omaha_hands(text) }
    }

    pub fn is_omaha_hand(text: &str) -> bool {
        has_cards(text, super::USUAL_OMAHA_CARDS)
    }

    /// Cards of which one is repeated pass, so that this is the fault that gets named.
    fn has_cards(text: &str, fewest: usize) -> bool {
        match parse_cards(text) {
            Ok(cards) => cards.len() >= fewest,
            Err(error) => matches!(error, CardError::Repeated(_)),
        }
    }
}
