//! What an equity calculation gives.

use std::fmt;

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
    pub(in crate::poker) fn new(combos: usize, equity: f64, [wins, ties, losses]: [Count; 3]) -> Self {
        Self { combos, equity, wins, ties, losses, margin: None, hi_lo: None, payout: None }
    }

    pub(super) fn set_payout(&mut self, payout: f64, all_chips: u64) {
        self.payout = Some(payout);
        self.equity = (payout / all_chips as f64).min(1.0);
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
