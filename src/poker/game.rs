//! What sets one poker game apart from another.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use super::strength::Strength;
use crate::cards::{Card, CardSet};

/// The rules of a poker game. Showdowns and sampling are written against this, once for all games.
pub(crate) trait Game: Debug + Sync + RefUnwindSafe {
    /// The cards that it is played with.
    fn deck(&self) -> CardSet;

    /// How many cards a player holds.
    fn hand_size(&self) -> usize;

    /// How good `hand` is with `board`. The caller has checked that the deal is possible.
    fn strength(&self, hand: CardSet, board: CardSet) -> Strength;

    /// The cards that give `hand` that `strength`, in the order that a dealer reads them.
    fn best_five(&self, hand: CardSet, board: CardSet, strength: Strength) -> [Card; 5];
}
