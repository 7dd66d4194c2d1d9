//! Listing the solutions of all hands at once.
//!
//! A solution joins two cards, and then either takes in the others one by one or joins another two. So
//! the target is worked backwards through any two cards, or any step on two, and what is then needed is
//! looked up among the steps on two cards. Each that is found is a solution of some hand, and a hand
//! gets its own in the order in which the search would find them.

use super::steps::{Card, LaterStep, PairStep, PairSteps, StepId, Subtree};
use crate::arithmetic::difficulty::features::{MadeBy, Operand, ValueFacts};
use crate::arithmetic::difficulty::grader::Grader;
use crate::arithmetic::difficulty::soft_minimum::SoftMinimum;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::{Number, Target};
use crate::arithmetic::operator::Operator;
use crate::arithmetic::rules::Rules;
use crate::arithmetic::search::graph::UsedSteps;
use crate::arithmetic::search::operation::Operation;
use crate::sweep::{multiset_count, multiset_index};

/// The steps of a deck, and a tally of each hand's solutions.
pub(super) struct SolutionTable<'a> {
    pub(super) pairs: PairSteps<'a>,
    pub(super) later: Vec<LaterStep>,
    pub(super) tallies: Tallies,
    rules: Rules,
    target: Target,
    grader: Grader<'a>,
}

impl<'a> SolutionTable<'a> {
    /// There are at most 256 `values`, ascending, and none is zero. `grader` is that of any hand.
    pub(super) fn new(values: &[Number], target: Target, rules: Rules, grader: Grader<'a>) -> Self {
        let cards =
            Vec::from_iter((0..=u8::MAX).zip(values).map(|(index, &value)| Card::new(index, value, &grader)));
        let mut table = Self {
            pairs: PairSteps::new(&cards, rules, &grader),
            later: Vec::with_capacity(20 * values.len() * values.len()),
            tallies: Tallies::new(values.len()),
            rules,
            target,
            grader,
        };
        for last_card in &cards {
            for operation in Operation::IN_SEARCH_ORDER {
                table.add_ending_on_a_card(last_card, operation, &cards);
            }
        }
        table.add_ending_on_two_pairs();
        table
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

    /// The cost of a step alone, whose `second` operand is no card.
    fn step_cost(
        &self,
        operation: Operation,
        first: Operand<'_>,
        second: ValueFacts,
        result: ValueFacts,
        is_last: bool,
    ) -> f64 {
        let operands = operation.arrange(first, Operand { facts: &second, card: None });
        self.grader.cost_in_any_hand(operation.operator, operands, result, is_last).total()
    }

    fn add_ending_on_a_card(&mut self, last_card: &Card, last_operation: Operation, cards: &[Card]) {
        let (rules, target) = (self.rules, self.target.into());
        let Some(value) = self.needed(last_operation, last_card.number.into(), target) else { return };
        let (facts, target_facts) = (self.grader.facts(value), self.grader.facts(target));
        let last = self.later.len() as StepId;
        self.later.push(LaterStep { operation: last_operation, card: Some(last_card.number), value: target });
        let last_cost = self.step_cost(last_operation, last_card.operand(), facts, target_facts, true);
        let last_extra = self.grader.operand_costs(last_operation.operator, true);

        for card in cards {
            let (low, high) =
                if card.index < last_card.index { (card, last_card) } else { (last_card, card) };
            let other_numbers = [low.number, high.number];
            for operation in Operation::IN_SEARCH_ORDER {
                let Some(needed) = self.needed(operation, card.number.into(), value) else { continue };
                let firsts = self.pairs.giving(needed);
                let Some(&any) = firsts.first() else { continue };
                let second = Second::Card(self.later.len() as StepId);
                self.later.push(LaterStep { operation, card: Some(card.number), value });
                let second_cost =
                    self.step_cost(operation, card.operand(), self.pairs.get(any).facts(), facts, false);
                let extra = self.grader.operand_costs(operation.operator, false);

                for &first in firsts {
                    let pair = self.pairs.get(first);
                    let three_cards = Subtree::join(operation, card.subtree(), pair.subtree, facts, rules);
                    let tree =
                        Subtree::join(last_operation, last_card.subtree(), three_cards, target_facts, rules);
                    let three_cards_cost = second_cost + pair.cost_as_operand(other_numbers, extra);
                    let cost =
                        last_cost + (three_cards_cost + last_extra.cost(MadeBy::of(operation.operator)));

                    let solution = Solution { first, second, last };
                    let tally =
                        self.tallies.add([pair.cards(), [low.index, high.index]], solution, tree, cost);
                    tally.note(pair, other_numbers);
                    tally.used_steps.ends_in_multiply |= last_operation.operator == Operator::Multiply;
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
        self.later.push(LaterStep { operation, card: None, value: target });
        let target_facts = self.grader.facts(target);
        let last_cost =
            self.step_cost(operation, any_lower.operand(), self.pairs.get(any).facts(), target_facts, true);
        let extra = self.grader.operand_costs(operation.operator, true);

        for &first in firsts {
            let higher = self.pairs.get(first);
            if higher.cards() < any_lower.cards() {
                continue;
            }
            for &second in lower_pairs {
                let lower = self.pairs.get(second);
                // Pairs of the same cards come up both ways round.
                let is_mirror_image = operation.swapped || (operation.operator.commutes() && second > first);
                if higher.cards() == lower.cards() && is_mirror_image {
                    continue;
                }
                let mut tree = Subtree::join(operation, lower.subtree, higher.subtree, target_facts, rules);
                if first == second {
                    tree = tree.with_identical_operands(operation, rules);
                }
                let lower_cost = lower.cost_as_operand(higher.numbers(), extra);
                let cost = last_cost + (lower_cost + higher.cost_as_operand(lower.numbers(), extra));

                let solution = Solution { first, second: Second::Pair(second), last };
                let tally = self.tallies.add([lower.cards(), higher.cards()], solution, tree, cost);
                tally.note(lower, higher.numbers());
                tally.note(higher, lower.numbers());
                tally.used_steps.ends_in_multiply |= operation.operator == Operator::Multiply;
            }
        }
    }
}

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
    fn note(&mut self, pair: &PairStep<'_>, other: [Number; 2]) {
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
    fn new(values: usize) -> Self {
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
    fn add(&mut self, pairs: [[u8; 2]; 2], solution: Solution, tree: Subtree, cost: f64) -> &mut Tally {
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
