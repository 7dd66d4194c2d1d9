//! What an equity calculation gives.

use std::fmt;

use crate::table::Cell;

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

impl Equity {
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
