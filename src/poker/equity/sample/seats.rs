//! The players, by how they get their hands.

use crate::cards::CardSet;
use crate::poker::equity::batch::Batch;
use crate::poker::equity::deal::Deal;
use crate::sweep::Random;

pub(super) struct Seats {
    /// The hand of each player who has just one, and nothing for the others.
    pub(super) known: Vec<CardSet>,
    pub(super) with_range: Vec<usize>,
    pub(super) with_any_hand: Vec<usize>,
}

impl Seats {
    pub(super) fn of(deal: &Deal) -> Self {
        let known = vec![CardSet::EMPTY; deal.players.len()];
        let mut seats = Self { known, with_range: Vec::new(), with_any_hand: Vec::new() };
        for (seat, player) in deal.players.iter().enumerate() {
            if let Some(hand) = player.only_hand() {
                seats.known[seat] = hand.cards;
            } else if deal.may_hold_anything(player) {
                seats.with_any_hand.push(seat);
            } else {
                seats.with_range.push(seat);
            }
        }
        seats
    }
}

/// A method of giving hands to the players who have a range.
pub(super) trait RangeDealer: Sync {
    /// Makes 1 to 64 independent `tries`, and adds those without a clash to `batch` while it has room.
    /// Returns about how many nanoseconds that takes one core.
    fn try_to_deal(&self, tries: usize, random: &mut Random, batch: &mut Batch) -> f64;
}
