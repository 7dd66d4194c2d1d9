//! What the solutions of each hand add up to.

use super::steps::{PairStep, StepId};
use super::subtree::Subtree;
use crate::arithmetic::difficulty::soft_minimum::SoftMinimum;
use crate::arithmetic::hand::Number;
use crate::arithmetic::search::used_steps::UsedSteps;
use crate::sweep::{multiset_count, multiset_index};

/// Marks the end of a hand's list of solutions.
const END: u32 = u32::MAX;

/// What comes between a solution's first step and its last.
#[derive(Clone, Copy)]
pub(super) enum Second {
    /// A later step takes in a third card.
    Card(StepId),
    /// A step on two cards joins the other two.
    Pair(StepId),
}

#[derive(Clone, Copy)]
pub(super) struct Solution {
    /// A step on two cards.
    pub(super) first: StepId,
    pub(super) second: Second,
    /// A later step.
    pub(super) last: StepId,
}

#[derive(Clone)]
pub(super) struct Tally {
    pub(super) costs: SoftMinimum,
    /// The first of those that cost least.
    pub(super) easiest: Option<Solution>,
    pub(super) expressions: u16,
    pub(super) has_whole_solution: bool,
    pub(super) used_steps: UsedSteps,
    /// The newest of its canonical trees.
    newest_canonical: u32,
}

impl Tally {
    /// Notes that a solution takes the step `pair`, and leaves the two `other` cards.
    #[inline(always)]
    pub(super) fn note(&mut self, pair: &PairStep<'_>, other: [Number; 2]) {
        let (low, high) = (pair.low.number, pair.high.number);
        let first_place = |card: Number| {
            usize::from(low < card) + usize::from(other[0] < card) + usize::from(other[1] < card)
        };
        self.used_steps.insert(first_place(low), first_place(high), pair.operation);
    }
}

pub(super) struct Tallies {
    /// By the hand's [`multiset_index`].
    hands: Vec<Tally>,
    /// The canonical trees, each with the one before it in its hand.
    canonical: Vec<(Solution, u32)>,
}

impl Tallies {
    /// For a deck of so many values.
    pub(super) fn new(values: usize) -> Self {
        let empty = Tally {
            costs: SoftMinimum::new(),
            easiest: None,
            expressions: 0,
            has_whole_solution: false,
            used_steps: UsedSteps::default(),
            newest_canonical: END,
        };
        let hands = multiset_count(values, 4) as usize;
        Self { hands: vec![empty; hands], canonical: Vec::with_capacity(2 * hands) }
    }

    /// That of the hand whose cards are at these ascending places among the deck's values.
    pub(super) fn of_hand(&self, places: impl Iterator<Item = usize>) -> &Tally {
        &self.hands[multiset_index(places)]
    }

    pub(super) fn canonical_trees(&self, tally: &Tally) -> impl Iterator<Item = Solution> {
        let newest = self.canonical.get(tally.newest_canonical as usize);
        std::iter::successors(newest, |(_, before)| self.canonical.get(*before as usize)).map(|entry| entry.0)
    }

    /// Adds a solution to the hand of two ascending pairs of places, and gives that hand's tally.
    #[inline(always)]
    pub(super) fn add(
        &mut self,
        pairs: [[u8; 2]; 2],
        solution: Solution,
        tree: Subtree,
        cost: f64,
    ) -> &mut Tally {
        let [[a, b], [c, d]] = pairs;
        let (middle, other_middle) = (a.max(c), b.min(d));
        let ascending = [a.min(c), middle.min(other_middle), middle.max(other_middle), b.max(d)];
        let tally = &mut self.hands[multiset_index(ascending.into_iter().map(usize::from))];
        if cost < tally.costs.least() {
            tally.easiest = Some(solution);
        }
        tally.costs.add(cost);
        tally.expressions += tree.spellings.same as u16;
        tally.has_whole_solution |= tree.is_whole;
        if tree.is_canonical {
            self.canonical.push((solution, tally.newest_canonical));
            tally.newest_canonical = self.canonical.len() as u32 - 1;
        }
        tally
    }
}
