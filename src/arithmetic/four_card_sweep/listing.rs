//! Listing the solutions of all hands at once.
//!
//! A solution joins two cards, and then either takes in the others one by one or joins another two. So
//! the target is worked backwards through any two cards, or any step on two, and what is then needed is
//! looked up among the steps on two cards. Each that is found is a solution of some hand, and a hand
//! gets its own in the order in which the search would find them.

use super::steps::{Card, LaterStep, PairStep, PairSteps, StepId};
use super::subtree::Subtree;
use crate::arithmetic::difficulty::grader::Grader;
use crate::arithmetic::difficulty::step_features::Operand;
use crate::arithmetic::difficulty::value_facts::ValueFacts;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::{Number, Target};
use crate::arithmetic::rules::Rules;
use crate::arithmetic::search::operation::Operation;
use crate::sweep::{multiset_count, multiset_index};

/// Marks the end of a hand's solutions.
const NO_SOLUTION: u32 = u32::MAX;

/// What comes between a solution's first step and its last.
#[derive(Clone, Copy)]
pub(super) enum Second {
    /// A [`LaterStep`] takes in a third card.
    Card(StepId),
    /// A [`PairStep`] joins the other two.
    Pair(StepId),
}

pub(super) struct Solution {
    /// A [`PairStep`].
    pub(super) first: StepId,
    pub(super) second: Second,
    /// A [`LaterStep`].
    pub(super) last: StepId,
    pub(super) expressions: u16,
    pub(super) is_whole: bool,
    pub(super) is_canonical: bool,
    /// The next solution of the same hand.
    next: u32,
}

/// The first and the last solution of a hand.
#[derive(Clone, Copy)]
struct Ends {
    first: u32,
    last: u32,
}

/// The solutions of every hand.
pub(super) struct Solutions {
    all: Vec<Solution>,
    /// By the hand's [`multiset_index`].
    hands: Vec<Ends>,
}

impl Solutions {
    /// Those of the hand whose cards are at these ascending places among the deck's values.
    pub(super) fn of_hand(&self, cards: [usize; 4]) -> impl Iterator<Item = &Solution> {
        let first = self.hands[multiset_index(cards.into_iter())].first;
        std::iter::successors(self.all.get(first as usize), |solution| self.all.get(solution.next as usize))
    }

    /// The solution is a `tree` of `cards`, which are two ascending pairs.
    #[inline(always)]
    fn add(&mut self, cards: [[u8; 2]; 2], first: StepId, second: Second, last: StepId, tree: Subtree) {
        let [[a, b], [c, d]] = cards;
        let (middle, other_middle) = (a.max(c), b.min(d));
        let ascending = [a.min(c), middle.min(other_middle), middle.max(other_middle), b.max(d)];
        let ends = &mut self.hands[multiset_index(ascending.into_iter().map(usize::from))];
        let id = self.all.len() as u32;
        match self.all.get_mut(ends.last as usize) {
            Some(earlier) => earlier.next = id,
            None => ends.first = id,
        }
        ends.last = id;
        let (is_whole, is_canonical) = (tree.is_whole, tree.is_canonical);
        let expressions = tree.spellings.same as u16;
        self.all.push(Solution {
            first,
            second,
            last,
            expressions,
            is_whole,
            is_canonical,
            next: NO_SOLUTION,
        });
    }
}

pub(super) struct Listing<'a> {
    pub(super) pairs: PairSteps<'a>,
    pub(super) later: Vec<LaterStep>,
    pub(super) solutions: Solutions,
    rules: Rules,
    target: Target,
    grader: Grader<'a>,
}

impl<'a> Listing<'a> {
    /// There are at most 256 `values`, ascending, and none is zero. `grader` is that of any hand.
    pub(super) fn new(values: &[Number], target: Target, rules: Rules, grader: Grader<'a>) -> Self {
        let cards =
            Vec::from_iter((0..=u8::MAX).zip(values).map(|(index, &value)| Card::new(index, value, &grader)));
        let hand_count = multiset_count(values.len(), 4) as usize;
        let mut listing = Self {
            pairs: PairSteps::new(&cards, rules, &grader),
            later: Vec::with_capacity(2 * hand_count),
            solutions: Solutions {
                all: Vec::with_capacity(8 * hand_count),
                hands: vec![Ends { first: NO_SOLUTION, last: NO_SOLUTION }; hand_count],
            },
            rules,
            target,
            grader,
        };
        for last_card in &cards {
            for operation in Operation::IN_SEARCH_ORDER {
                listing.add_ending_on_a_card(last_card, operation, &cards);
            }
        }
        listing.add_ending_on_two_pairs();
        listing
    }

    /// What `operation` must join to `first` to give `result`, if the rules allow that.
    #[inline(always)]
    fn needed(&self, operation: Operation, first: Fraction, result: Fraction) -> Option<Fraction> {
        // Zero would have to be multiplied or divided to make the target; and `a-a` has no other way round.
        let is_useless = (first.is_zero() && !operation.operator.is_additive())
            || (operation.swapped && operation.cancels(result, self.rules));
        if is_useless || !self.rules.allows(operation.operator) {
            return None;
        }
        self.rules.admit(operation.solve_for_second(first, result)?)
    }

    fn later_step(
        &self,
        operation: Operation,
        first: Operand<'_>,
        second: &ValueFacts,
        value: Fraction,
        is_last: bool,
    ) -> LaterStep {
        let operands = operation.arrange(first, Operand { facts: second, card: None });
        let cost =
            self.grader.cost_in_any_hand(operation.operator, operands, self.grader.facts(value), is_last);
        LaterStep { operation, card: first.card, value, cost: cost.total() }
    }

    fn add_ending_on_a_card(&mut self, last_card: &Card, last_operation: Operation, cards: &[Card]) {
        let (rules, target) = (self.rules, self.target.into());
        let Some(value) = self.needed(last_operation, last_card.number.into(), target) else { return };
        let (facts, target_facts) = (self.grader.facts(value), self.grader.facts(target));
        let last = self.later.len() as StepId;
        self.later.push(self.later_step(last_operation, last_card.operand(), &facts, target, true));

        for card in cards {
            let other_cards = [card.index.min(last_card.index), card.index.max(last_card.index)];
            for operation in Operation::IN_SEARCH_ORDER {
                let Some(needed) = self.needed(operation, card.number.into(), value) else { continue };
                let firsts = self.pairs.giving(needed);
                let Some(&any) = firsts.first() else { continue };
                let second = Second::Card(self.later.len() as StepId);
                self.later.push(self.later_step(
                    operation,
                    card.operand(),
                    &self.pairs.get(any).facts(),
                    value,
                    false,
                ));
                for &first in firsts {
                    let pair = self.pairs.get(first);
                    let three_cards = Subtree::join(operation, card.subtree(), pair.subtree, facts, rules);
                    let tree =
                        Subtree::join(last_operation, last_card.subtree(), three_cards, target_facts, rules);
                    self.solutions.add([pair.cards(), other_cards], first, second, last, tree);
                }
            }
        }
    }

    fn add_ending_on_two_pairs(&mut self) {
        let mut same_value = Vec::new();
        for id in 0..self.pairs.all.len() as StepId {
            // The steps on one pair that give one value are taken together, when the first comes up.
            let pair = self.pairs.get(id);
            let is_on_pair = |other: &&StepId| self.pairs.get(**other).cards() == pair.cards();
            same_value.clear();
            same_value.extend(self.pairs.giving(pair.value).iter().filter(is_on_pair));
            if same_value[0] == id {
                for operation in Operation::IN_SEARCH_ORDER {
                    self.add_ending_on(&same_value, operation);
                }
            }
        }
    }

    /// `lower_pairs` are steps on the same cards with the same value. The other two cards sort no earlier.
    fn add_ending_on(&mut self, lower_pairs: &[StepId], operation: Operation) {
        let (rules, target) = (self.rules, self.target.into());
        let any_lower = self.pairs.get(lower_pairs[0]);
        let Some(needed) = self.needed(operation, any_lower.value, target) else { return };
        let firsts = self.pairs.giving(needed);
        let Some(&any) = firsts.first() else { return };
        let last = self.later.len() as StepId;
        self.later.push(self.later_step(
            operation,
            any_lower.operand(),
            &self.pairs.get(any).facts(),
            target,
            true,
        ));

        let target_facts = self.grader.facts(target);
        for &first in firsts {
            let higher = self.pairs.get(first);
            if higher.cards() < any_lower.cards() {
                continue;
            }
            for &second in lower_pairs {
                let lower: &PairStep<'_> = self.pairs.get(second);
                // Pairs of the same cards come up both ways round.
                let is_mirror_image = operation.swapped || (operation.operator.commutes() && second > first);
                if higher.cards() == lower.cards() && is_mirror_image {
                    continue;
                }
                let mut tree = Subtree::join(operation, lower.subtree, higher.subtree, target_facts, rules);
                if first == second {
                    tree = tree.with_identical_operands(operation, rules);
                }
                self.solutions.add([lower.cards(), higher.cards()], first, Second::Pair(second), last, tree);
            }
        }
    }
}
