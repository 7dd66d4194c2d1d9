//! What sets one poker game apart from another, and a range in any of them.

use std::fmt;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use super::equity::{Deal, Judge, Plans, WeightOf, two_card_plans};
use super::range::{Range, RangeError, RangeWarning};
use super::ranked::best_five;
use super::ranking::{Category, Ranking};
use super::strength::{Low, Strength};
use crate::cards::{Card, CardError, CardSet};
use crate::sweep::{Progress, binomial};

/// The rules of a poker game. Showdowns, sampling, pots and the commands are written against this, once
/// for all games. The defaults are those of a game with two cards, of which any may play.
///
/// The caller of a method has checked that its cards are a possible deal.
pub(crate) trait Game: Sync + Debug + RefUnwindSafe {
    /// Its deck, and its order of hands.
    fn ranking(&self) -> Ranking;

    /// How many cards a player holds.
    fn hand_size(&self) -> usize {
        2
    }

    /// Whether half the pot goes to the best low.
    fn is_hi_lo(&self) -> bool {
        false
    }

    #[inline]
    fn strength(&self, hand: CardSet, board: CardSet) -> Strength {
        self.ranking().evaluate(hand | board)
    }

    /// The best low of `hand`, if it has one and the game is hi-lo.
    #[inline]
    fn low(&self, _hand: CardSet, _board: CardSet) -> Option<Low> {
        None
    }

    /// The cards that give `hand` that `strength`, in the order that a dealer reads them.
    fn best_five(&self, hand: CardSet, board: CardSet, strength: Strength) -> [Card; 5] {
        best_five(hand | board, strength, board)
    }

    /// Whether exactly two cards of the hand play, with three of the board.
    fn plays_exactly_two(&self) -> bool {
        false
    }

    /// What `hand` seems to be to somebody who knows only hold'em, where that is better than its `strength`.
    fn misreading(&self, _hand: CardSet, _board: CardSet, _strength: Strength) -> Option<Misreading> {
        None
    }

    fn parse_range(
        &self,
        text: &str,
        progress: &Progress,
    ) -> Result<(PlayerRange, Vec<RangeWarning>), RangeError>;

    /// Its rules, as sampling needs them.
    fn judge(&self) -> &dyn Judge {
        match self.ranking() {
            Ranking::Standard => &Ranking::Standard,
            Ranking::ShortDeck => &Ranking::ShortDeck,
            Ranking::ShortDeckTripsHigh => &Ranking::ShortDeckTripsHigh,
        }
    }

    /// Its fast paths to an exact equity.
    fn exact_plans<'a>(&'a self, deal: &'a Deal) -> Plans<'a> {
        two_card_plans(deal)
    }
}

/// A hand that a player does not have, but may well think so.
pub(crate) struct Misreading {
    pub(crate) seems: Strength,
    /// Why it is not so, as in "one heart in the hand makes no flush".
    pub(crate) correction: String,
}

/// A poker game, chosen at run time: [`holdem::GAME`](crate::holdem::GAME),
/// [`omaha::game`](crate::omaha::game) or [`short_deck::game`](crate::short_deck::game).
#[derive(Clone, Copy, Debug)]
pub struct Variant(pub(crate) &'static dyn Game);

impl Variant {
    /// The cards that it is played with.
    pub fn deck(self) -> CardSet {
        self.0.ranking().deck()
    }

    /// How many cards a player holds.
    pub fn hand_size(self) -> usize {
        self.0.hand_size()
    }

    /// How many different hands a player can hold.
    pub fn hand_count(self) -> u64 {
        binomial(self.deck().len(), self.hand_size()) as u64
    }

    /// Whether a hand of one category beats a hand of the `other`.
    pub fn beats(self, category: Category, other: Category) -> bool {
        self.0.ranking().height(category) > self.0.ranking().height(other)
    }

    /// The cards of a `board` and the `dead` ones together, if a deal can have them.
    pub fn known_cards(self, board: CardSet, dead: CardSet) -> Result<CardSet, CardError> {
        if board.len() > 5 {
            return Err(CardError::Count { expected: "a board of at most 5 cards", found: board.len() });
        }
        self.0.ranking().check_in_deck(board | dead)?;
        board.join(dead)
    }

    /// Whether half the pot goes to the best low.
    pub fn is_hi_lo(self) -> bool {
        self.0.is_hi_lo()
    }

    /// The hand, if `text` is just the cards of one. In Omaha `AsAh,KsKh` is not: it is a range.
    pub fn exact_hand(self, text: &str) -> Option<CardSet> {
        let cards = text.parse::<CardSet>().ok().filter(|cards| cards.len() == self.hand_size())?;
        let may_be_range = self.hand_size() > 2 && !text.chars().all(char::is_alphanumeric);
        if may_be_range { self.parse_range(text).ok()?.0.only_hand() } else { Some(cards) }
    }

    /// Reads a hand or a range in the game's own notation, and says where other tools would read it differently.
    pub fn parse_range(self, text: &str) -> Result<(PlayerRange, Vec<RangeWarning>), RangeError> {
        self.read_range(text, &Progress::new())
    }

    /// The same, for a front end that must be able to cancel, as [`omaha::Range::read`](crate::omaha::Range::read).
    #[doc(hidden)]
    pub fn read_range(
        self,
        text: &str,
        progress: &Progress,
    ) -> Result<(PlayerRange, Vec<RangeWarning>), RangeError> {
        self.0.parse_range(text, progress)
    }
}

/// The hands that a player may hold, in any game. [`Variant::parse_range`] reads them.
#[derive(Clone)]
pub struct PlayerRange(pub(crate) RangeKind);

/// A range in any game.
#[deprecated(note = "use `PlayerRange`")]
pub type Hands = PlayerRange;

#[derive(Clone)]
pub(crate) enum RangeKind {
    TwoCards(Range),
    One(CardSet),
    Any,
    Matching(WeightOf),
}

impl PlayerRange {
    /// The player's cards, if they are known.
    pub fn only_hand(&self) -> Option<CardSet> {
        match &self.0 {
            RangeKind::One(cards) => Some(*cards),
            RangeKind::TwoCards(range) if range.holdings().len() == 1 => Some(range.holdings()[0].0.into()),
            _ => None,
        }
    }
}

impl From<Range> for PlayerRange {
    fn from(range: Range) -> Self {
        Self(RangeKind::TwoCards(range))
    }
}

/// Just that hand.
impl From<CardSet> for PlayerRange {
    fn from(cards: CardSet) -> Self {
        Self(RangeKind::One(cards))
    }
}

impl fmt::Debug for PlayerRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            RangeKind::TwoCards(range) => write!(f, "PlayerRange({range})"),
            RangeKind::One(cards) => write!(f, "PlayerRange({cards})"),
            RangeKind::Any => f.write_str("PlayerRange(*)"),
            RangeKind::Matching(_) => f.write_str("PlayerRange(..)"),
        }
    }
}
