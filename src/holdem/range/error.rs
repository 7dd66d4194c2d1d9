//! What can be wrong with a range, or surprising about it.

use std::fmt;

use crate::cards::quote;

/// Why a range was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} at character {} of {}: {problem}", quote(.item), .position, quote(.range))]
pub struct RangeError {
    pub(super) range: String,
    pub(super) item: String,
    pub(super) position: usize,
    pub(super) problem: String,
}

impl RangeError {
    /// Where the item that is wrong begins, counting characters from 1.
    pub fn position(&self) -> usize {
        self.position
    }
}

/// An item, such as `T9s+`, that other tools read differently.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RangeWarning {
    pub(super) hand: String,
}

impl fmt::Display for RangeWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (hand, suits) = (&self.hand, &self.hand[2..]);
        write!(
            f,
            "{hand}+ raises only the kicker, so it is just {hand}; other tools differ, and raise both cards. For that, write AK{suits}-{hand}"
        )
    }
}
