//! What an equity calculation gives, or why it cannot be done.

use std::fmt;

use super::deal::MOST_PLAYERS;
use crate::cards::CardError;
use crate::poker::pots::{PotError, Pots};
use crate::sweep::Cancelled;
use crate::table::Cell;

/// One player's result.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Equity {
    /// How many holdings of the range the board and the dead cards leave, whatever their weights.
    pub combos: usize,
    /// The share of the pot, or of all the pots, with ties shared out.
    pub equity: f64,
    /// The deals in which the player takes the whole pot: with side pots, the main one.
    pub wins: Count,
    /// The deals in which the player takes a part of it.
    pub ties: Count,
    /// The deals in which the player takes none of it.
    pub losses: Count,
    /// For a sample, the half-width of the 95% confidence interval of `equity`. `None` if it is exact.
    pub margin: Option<f64>,
    /// In a hi-lo game, how each half goes.
    pub hi_lo: Option<HiLoCounts>,
    /// Where the chips are given, the mean of those that the player takes.
    pub payout: Option<f64>,
    /// That, less the chips that the player put in.
    pub net: Option<f64>,
}

/// The deals in which a player has the best hand for one half of a hi-lo pot.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HiLoCounts {
    /// The best high, alone.
    pub high_wins: Count,
    /// The best high, with others.
    pub high_ties: Count,
    /// The best low, alone.
    pub low_wins: Count,
    /// The best low, with others.
    pub low_ties: Count,
}

impl Equity {
    pub(crate) fn new(combos: usize, equity: f64, [wins, ties, losses]: [Count; 3]) -> Self {
        Self { combos, equity, wins, ties, losses, margin: None, hi_lo: None, payout: None, net: None }
    }

    pub(crate) fn set_payout(&mut self, payout: f64, pots: &Pots, seat: usize) {
        self.payout = Some(payout);
        self.net = Some(payout - pots.put_in(seat) as f64);
        self.equity = (payout / pots.chips() as f64).min(1.0);
    }

    /// The deals, or samples, that the player took part in.
    pub fn deals(&self) -> f64 {
        self.wins.to_f64() + self.ties.to_f64() + self.losses.to_f64()
    }
}

/// A number of deals, or of samples.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Count {
    /// Each counted once.
    Whole(u128),
    /// Each counted by the product of its holdings' weights.
    Weighted(f64),
}

impl Count {
    /// The number, rounded if it is beyond 2^53.
    pub fn to_f64(self) -> f64 {
        match self {
            Self::Whole(count) => count as f64,
            Self::Weighted(count) => count,
        }
    }

    /// A sum of weights, which is a whole number unless weights make it otherwise.
    pub(crate) fn of_combos(combos: f64) -> Self {
        if combos.fract() == 0.0 { Self::Whole(combos as u128) } else { Self::Weighted(combos) }
    }

    pub(crate) fn cell(self) -> Cell<'static> {
        match self {
            Self::Whole(count) => Cell::Integer(count),
            Self::Weighted(count) => Cell::Real(without_noise(count)),
        }
    }
}

/// A weighted count prints 13 significant digits, which hides the rounding of its sum.
impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Whole(count) => count.fmt(f),
            Self::Weighted(count) => without_noise(count).fmt(f),
        }
    }
}

fn without_noise(sum: f64) -> f64 {
    format!("{sum:.12e}").parse().unwrap_or(sum)
}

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
    /// A breakdown that Omaha does not have.
    #[error("in Omaha, equity is broken down only by card")]
    NoBreakdown,
    /// The work was cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

fn roughly(number: f64) -> String {
    if number < 1e6 { format!("{:.0}", number.max(2.0)) } else { format!("{number:.0e}") }
}
