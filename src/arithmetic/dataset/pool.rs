//! The puzzles that one part of a data set is drawn from.

use arrayvec::ArrayVec;

use crate::arithmetic::estimate::{TO_COUNT_A_TARGET, TO_FAIL_AT_RANDOM, TO_LIST_AT_RANDOM};
use crate::arithmetic::hand::{Hand, HandSize, MOST_CARDS, Target, Targets};
use crate::arithmetic::puzzles::Game;
use crate::sweep::Random;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Pair {
    pub(super) hand: Hand,
    pub(super) target: Target,
}

/// The pairs of a hand of one size and a target that are solvable, or else those that are not.
pub(super) struct Pool<'a> {
    pub(super) game: &'a Game,
    pub(super) size: HandSize,
    pub(super) targets: &'a Targets,
    pub(super) solvable: bool,
}

impl Pool<'_> {
    /// Every multiset of values is as likely as any other, however many cards the deck has of them.
    pub(super) fn random_hand(&self, draws: &mut Random) -> Hand {
        // Stars and bars: the multisets of k of n values match the sets of k of n + k - 1 places.
        let (values, size) = (self.game.deck().values(), self.size.get());
        let mut places = ArrayVec::<usize, MOST_CARDS>::new();
        while places.len() < size {
            let place = draws.below(values.len() + size - 1);
            if !places.contains(&place) {
                places.push(place);
            }
        }
        places.sort_unstable();
        Hand::collect(places.iter().enumerate().map(|(before, place)| values[place - before]))
    }

    /// The targets that `hand` can make, ascending.
    pub(super) fn reached(&self, hand: &Hand) -> Vec<Target> {
        self.game.solver().reached(hand, self.targets)
    }

    /// About how long it takes to tell which targets make a puzzle of the pool with one hand.
    pub(super) fn seconds_for_a_hand(&self) -> f64 {
        let targets = self.targets.list().len() as f64;
        let counting = if self.solvable { 0.0 } else { targets * TO_COUNT_A_TARGET };
        TO_LIST_AT_RANDOM.get(self.size).min(targets * TO_FAIL_AT_RANDOM.get(self.size)) + counting
    }
}
