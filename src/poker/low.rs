//! Hands for the low half of a pot.

use std::cmp::Ordering;
use std::fmt;

/// Five different ranks of eight or under, with the ace low. The better low, which is the lower,
/// compares greater. It prints from its highest card down: `7643A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Low {
    /// A bit for each rank, from the ace up to the eight. So the better low is the smaller number.
    pub(crate) ranks: u8,
}

impl Low {
    /// From the ranks of some cards, a bit for each with the two lowest, to those that count for low.
    #[inline]
    pub(crate) const fn ranks_among(ranks: u16) -> u8 {
        let has_ace = ranks >> 12 & 1;
        (ranks << 1 | has_ace) as u8
    }
}

impl Ord for Low {
    fn cmp(&self, other: &Self) -> Ordering {
        other.ranks.cmp(&self.ranks)
    }
}

impl PartialOrd for Low {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Low {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (bit, letter) in b"A2345678".iter().enumerate().rev() {
            if self.ranks & 1 << bit != 0 {
                fmt::Write::write_char(f, char::from(*letter))?;
            }
        }
        Ok(())
    }
}
