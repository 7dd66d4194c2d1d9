//! What is known of a deal: the input of every equity engine.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::cards::CardSet;
use crate::poker::pots::Pots;
use crate::poker::ranking::Ranking;
use crate::sweep::binomial;

pub(crate) const MOST_PLAYERS: usize = 10;

#[derive(Clone, Debug)]
pub(crate) struct Deal {
    pub(crate) ranking: Ranking,
    pub(crate) hand_size: usize,
    pub(crate) is_hi_lo: bool,
    pub(crate) players: Vec<Player>,
    pub(crate) board: CardSet,
    pub(crate) dead: CardSet,
    /// None for one pot, of no stated size.
    pub(crate) pots: Option<Pots>,
}

impl Deal {
    pub(crate) fn cards_to_come(&self) -> usize {
        5 - self.board.len()
    }

    pub(super) fn pot_count(&self) -> usize {
        self.pots.as_ref().map_or(1, |pots| pots.all().len())
    }

    /// The cards that are neither dead nor on the board.
    pub(crate) fn unseen(&self) -> CardSet {
        self.ranking.deck() - self.board - self.dead
    }

    /// Those of them that no player is sure to hold.
    pub(crate) fn undealt(&self) -> CardSet {
        self.players
            .iter()
            .filter_map(Player::only_hand)
            .fold(self.unseen(), |cards, hand| cards - hand.cards)
    }

    /// The cards that some player is sure to hold.
    pub(super) fn surely_held(&self) -> CardSet {
        self.unseen() - self.undealt()
    }

    /// Whether every hand that the known cards leave is as likely for `player` as any other.
    pub(super) fn may_hold_anything(&self, player: &Player) -> bool {
        let undealt = self.undealt();
        let possible = player.combos.iter().filter(|combo| (combo.cards - undealt).is_empty());
        let alike = possible.filter(|combo| combo.weight == player.combos[0].weight).count();
        player.has_any_hand() || alike as u128 == binomial(undealt.len(), self.hand_size)
    }

    pub(crate) fn are_others_weighted(&self, seat: usize) -> bool {
        self.players.iter().enumerate().any(|(other, player)| other != seat && player.is_weighted())
    }

    pub(crate) fn is_weighted(&self) -> bool {
        self.players.iter().any(Player::is_weighted)
    }

    /// The same deal with the hands of each player who has any hand listed, for the engines that need a list.
    pub(crate) fn with_any_hand_listed(&self) -> Self {
        let mut deal = self.clone();
        for player in deal.players.iter_mut().filter(|player| player.has_any_hand()) {
            self.undealt()
                .for_each_subset(self.hand_size, |cards| player.combos.push(Combo { cards, weight: 1.0 }));
            player.unlisted = None;
        }
        deal
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Player {
    /// How many hands of the range the board and the dead cards leave.
    pub(crate) live_count: usize,
    /// Those of them that no hand rules out which was written as one; none if the range is unlisted. They may still
    /// clash with a range that the known cards have narrowed to one hand.
    pub(crate) combos: Vec<Combo>,
    pub(crate) unlisted: Option<Unlisted>,
}

impl Player {
    pub(crate) fn with_hand(cards: CardSet) -> Self {
        Self { live_count: 1, combos: vec![Combo { cards, weight: 1.0 }], unlisted: None }
    }

    pub(crate) fn only_hand(&self) -> Option<Combo> {
        if let [only] = self.combos[..] { Some(only) } else { None }
    }

    pub(crate) fn has_any_hand(&self) -> bool {
        matches!(self.unlisted, Some(Unlisted::Any))
    }

    fn is_weighted(&self) -> bool {
        self.combos.iter().any(|combo| combo.weight != 1.0)
    }
}

/// A hand that a player may hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Combo {
    pub(crate) cards: CardSet,
    pub(crate) weight: f64,
}

/// Gives each hand its weight in a range, from 0 to 1.
pub(crate) type WeightOf = Arc<dyn Fn(CardSet) -> f64 + Send + Sync + RefUnwindSafe>;

/// A range that is dealt from without a list of its hands.
#[derive(Clone)]
pub(crate) enum Unlisted {
    Any,
    /// Of too many hands to list.
    Matching {
        weight_of: WeightOf,
        /// The largest weight.
        heaviest: f64,
        /// The mean weight of all hands, as a part of that.
        share_kept: f64,
    },
}

impl fmt::Debug for Unlisted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if matches!(self, Self::Any) { "Any" } else { "Matching" })
    }
}
