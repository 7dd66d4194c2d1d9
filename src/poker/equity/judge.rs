//! All that sampling and plain enumeration need to know of a game's rules.

use crate::cards::CardSet;
use crate::poker::low::Low;
use crate::poker::strength::Strength;

/// How a hand stands on a finished board. In both halves the smaller number is the better hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) high: u16,
    pub(crate) low: u8,
}

impl Standing {
    pub(crate) const NO_LOW: u8 = u8::MAX;
    pub(crate) const WORST: Self = Self { high: u16::MAX, low: Self::NO_LOW };

    #[inline]
    pub(crate) fn new(strength: Strength, low: Option<Low>) -> Self {
        Self { high: strength.rank(), low: low.map_or(Self::NO_LOW, |low| low.ranks) }
    }
}

pub(crate) trait Judge: Sync {
    /// Sets each of `standings` to that of one of `hands`, none of which has a card of the five on the `board`.
    fn judge(&self, hands: &[CardSet], board: CardSet, standings: &mut [Standing]);
}
