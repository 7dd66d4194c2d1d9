//! One player's result in a showdown.

use crate::cards::{Card, CardSet};
use crate::poker::low::Low;
use crate::poker::strength::Strength;

/// How one player fared.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finish {
    /// The player's place in the list of hands, from 1.
    pub player: usize,
    /// The player's own cards.
    pub cards: CardSet,
    /// The place in the finishing order for high, from 1. Players who tie share one: 1, 1, 3.
    pub place: usize,
    /// The part of the pot that the player takes or, where the chips are given, of all the chips.
    pub share: f64,
    /// How good the hand is, with the board.
    pub strength: Strength,
    /// The cards that play. Where the board's card would serve as well as the player's, it is the board's.
    pub best_five: [Card; 5],
    /// In a hi-lo game, the player's best low, if there is one.
    pub low: Option<Low>,
    /// Where the chips are given, those that the player takes.
    pub payout: Option<u64>,
}
