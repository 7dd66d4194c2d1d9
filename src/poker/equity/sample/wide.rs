//! Drawing from a range that has too many hands for a join table, as in Omaha.

use super::picker::Picker;
use crate::cards::CardSet;
use crate::poker::equity::deal::{Combo, Deal, Player, Unlisted, WeightOf};
use crate::sweep::Random;

// What each costs one core, in nanoseconds.
const READING_A_LONG_LIST: f64 = 60.0;
const TESTING_A_HAND: f64 = 60.0;

pub(super) enum WideRange<'a> {
    Listed(&'a [Combo], Picker),
    /// Draws any hand, and keeps it with a chance in proportion to its weight.
    Unlisted {
        any: AnyHand,
        weight_of: &'a WeightOf,
        heaviest: f64,
        share_kept: f64,
    },
}

impl<'a> WideRange<'a> {
    pub(super) fn new(deal: &Deal, player: &'a Player) -> Self {
        if let Some(Unlisted::Matching { weight_of, heaviest, share_kept }) = &player.unlisted {
            let any =
                AnyHand { size: deal.hand_size, deck: deal.unseen().iter().map(CardSet::from).collect() };
            return Self::Unlisted { any, weight_of, heaviest: *heaviest, share_kept: *share_kept };
        }
        Self::Listed(
            &player.combos,
            Picker::new(&Vec::from_iter(player.combos.iter().map(|combo| combo.weight))),
        )
    }

    /// About what a draw costs one core.
    pub(super) fn nanoseconds(&self) -> f64 {
        match self {
            Self::Listed(..) => READING_A_LONG_LIST,
            Self::Unlisted { share_kept, .. } => TESTING_A_HAND / share_kept,
        }
    }

    pub(super) fn draw(&self, random: &mut Random) -> CardSet {
        match self {
            Self::Listed(combos, picker) => combos[picker.pick(random)].cards,
            Self::Unlisted { any, weight_of, heaviest, .. } => loop {
                let hand = any.draw(random);
                if random.fraction() * heaviest < weight_of(hand) {
                    return hand;
                }
            },
        }
    }
}

pub(super) struct AnyHand {
    size: usize,
    /// The cards that are neither dead nor on the board.
    deck: Vec<CardSet>,
}

impl AnyHand {
    fn draw(&self, random: &mut Random) -> CardSet {
        let mut hand = CardSet::EMPTY;
        let mut missing = self.size;
        while missing > 0 {
            let card = self.deck[random.below(self.deck.len())];
            missing -= usize::from(!card.overlaps(hand));
            hand = hand | card;
        }
        hand
    }
}
