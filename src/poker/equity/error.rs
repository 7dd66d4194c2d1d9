//! Why an equity calculation cannot be done.

use super::deal::MOST_PLAYERS;
use crate::cards::CardError;
use crate::poker::pots::PotError;
use crate::sweep::Cancelled;

/// Why there is no equity to give.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum EquityError {
    /// A card that occurs twice.
    #[error(transparent)]
    Cards(#[from] CardError),
    /// Too few or too many players.
    #[error("equity takes 2 to {MOST_PLAYERS} players, not {0}")]
    Players(usize),
    /// A board of more than five cards.
    #[error("a board has at most 5 cards, not {0}")]
    Board(usize),
    /// Outs were asked for on a board that is no flop or turn.
    #[error("outs need a board of 3 or 4 cards, not {0}")]
    NoCardToCome(usize),
    /// So many dead cards that the deck runs out.
    #[error("{0} dead cards leave too few for the players and a board of five")]
    TooManyDead(usize),
    /// A player, counted from 1, whose every holding has a card that is on the board or dead.
    #[error("every holding in the range of player {0} has a card that is on the board or dead")]
    NothingLeft(usize),
    /// Every way to give each player a holding uses some card twice.
    #[error("these ranges cannot be dealt together: every choice of holdings uses some card twice")]
    Incompatible,
    /// The search for a way to deal the ranges gave up.
    #[error("these ranges overlap so much that no way to deal them together was found; widen one of them")]
    TooCrowded,
    /// The exact result would take one core this many days.
    #[error("the exact result would take one core about {} days; sample instead, or narrow the ranges", roughly(*.0))]
    ExactTooSlow(f64),
    /// No samples, or more than a day's worth, which is this many.
    #[error("the number of samples must be from 1 to {0}, which is a day's work for one core")]
    Samples(u64),
    /// Random draws from the ranges nearly always clash.
    #[error(
        "random draws from these ranges nearly always clash, so they cannot be sampled; widen some or leave a player out. Only narrow ranges have an exact result instead"
    )]
    TooCrowdedToSample,
    /// A breakdown was asked for among too many players.
    #[error(
        "equity is broken down for two players, or for three on a flop, turn or river; here are {players} on a board of {board} cards"
    )]
    #[non_exhaustive]
    TooManyToBreakDown {
        /// How many players there are.
        players: usize,
        /// How many cards the board has.
        board: usize,
    },
    /// A player who is not in the deal.
    #[error("there is no player {player}; they count from 1 to {players}")]
    #[non_exhaustive]
    NoSuchPlayer {
        /// The one who was asked for.
        player: usize,
        /// How many there are.
        players: usize,
    },
    /// A breakdown by the next card, on a board of this many cards.
    #[error("equity by the next card needs a board of 3 or 4 cards, not {0}")]
    NoNextCard(usize),
    /// A breakdown by flop, although the board has this many cards.
    #[error("equity by flop needs an empty board, not one of {0}; on a flop or turn, ask for equity by card")]
    FlopIsOut(usize),
    /// A player, counted from 1, whose hands have the wrong number of cards; that number, and the right one.
    #[error("the hand of player {0} has {1} cards, but those of this game have {2}")]
    HandSize(usize, usize, usize),
    /// Chips that do not fit the players.
    #[error(transparent)]
    Pots(#[from] PotError),
    /// So many players that the deck runs out.
    #[error("the deck has too few cards for {0} players and a board of five")]
    DeckTooSmall(usize),
    /// No engine can go through ranges of so many hands.
    #[error("these ranges have too many hands for an exact result; sample instead, or narrow them")]
    TooWideForExact,
    /// A breakdown was asked for in Omaha, or with side pots.
    #[error("equity is broken down only for hands of two cards, with a single pot")]
    NoBreakdown,
    /// The work was cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

fn roughly(number: f64) -> String {
    if number < 1e6 { format!("{:.0}", number.max(2.0)) } else { format!("{number:.0e}") }
}
