//! What is known of a deal: the input of every equity engine.

use crate::cards::CardSet;
use crate::poker::game::Game;

pub(super) const MOST_PLAYERS: usize = 9;

/// A hand that a player may hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::poker) struct Combo {
    pub(in crate::poker) cards: CardSet,
    pub(in crate::poker) weight: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Player {
    /// How many hands of the range the board and the dead cards leave.
    pub(super) live_count: usize,
    /// Those of them that no other player's only hand rules out.
    pub(super) combos: Vec<Combo>,
}

impl Player {
    fn is_weighted(&self) -> bool {
        self.combos.iter().any(|combo| combo.weight != 1.0)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Deal {
    pub(super) game: &'static dyn Game,
    pub(super) players: Vec<Player>,
    pub(super) board: CardSet,
    pub(super) dead: CardSet,
}

impl Deal {
    pub(super) fn cards_to_come(&self) -> usize {
        5 - self.board.len()
    }

    /// The cards that are neither dead nor on the board.
    pub(super) fn unseen(&self) -> CardSet {
        self.game.deck() - self.board - self.dead
    }

    pub(super) fn are_others_weighted(&self, seat: usize) -> bool {
        self.players.iter().enumerate().any(|(other, player)| other != seat && player.is_weighted())
    }

    pub(super) fn is_weighted(&self) -> bool {
        self.players.iter().any(Player::is_weighted)
    }
}
