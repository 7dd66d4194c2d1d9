//! What an equity calculation gives, or why it cannot be done.

use std::fmt;

use crate::cards::CardError;

/// One player's result.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Equity {
    /// How many holdings of the range the board and the dead cards leave, whatever their weights.
    pub combos: usize,
    /// The share of the pot, with ties shared out.
    pub equity: f64,
    /// The deals that the player wins alone.
    pub wins: Count,
    /// The deals in which the player splits the pot.
    pub ties: Count,
    /// The deals in which the player gets nothing.
    pub losses: Count,
    /// For a sample, the half-width of the 95% confidence interval of `equity`. `None` if it is exact.
    pub margin: Option<f64>,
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
}

/// A weighted count prints 13 significant digits, which hides the rounding of its sum.
impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Whole(count) => count.fmt(f),
            Self::Weighted(count) => format!("{count:.12e}").parse().unwrap_or(count).fmt(f),
        }
    }
}

/// Why there is no equity to give.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum EquityError {
    /// A card that occurs twice.
    #[error(transparent)]
    Cards(#[from] CardError),
    /// Too few or too many players.
    #[error("equity takes 2 to 9 players, not {0}")]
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
        "random draws from these ranges nearly always clash, so they cannot be sampled; widen some, or ask for the exact result"
    )]
    TooCrowdedToSample,
}

fn roughly(number: f64) -> String {
    if number < 1e6 { format!("{:.0}", number.max(2.0)) } else { format!("{number:.0e}") }
}
