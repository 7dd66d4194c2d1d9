//! Listing the solutions of all hands at once.
//!
//! A solution joins two cards, and then either takes in the others one by one or joins another two. So
//! the target is worked backwards through any two cards, or any step on two, and what is then needed is
//! looked up among the steps on two cards. Each that is found is a solution of some hand, and a hand
//! gets its own in the order in which the search would find them.

use super::steps::{Card, LaterStep, PairSteps, StepId};
use super::subtree::Subtree;
use super::tally::{Second, Solution, Tallies};
use crate::arithmetic::difficulty::grader::Grader;
use crate::arithmetic::difficulty::step_features::{MadeBy, Operand};
use crate::arithmetic::difficulty::value_facts::ValueFacts;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::{Number, Target};
use crate::arithmetic::operator::Operator;
use crate::arithmetic::rules::Rules;
use crate::arithmetic::search::operation::Operation;

pub(super) struct Listing<'a> {
    pub(super) pairs: PairSteps<'a>,
    pub(super) later: Vec<LaterStep>,
    pub(super) tallies: Tallies,
    rules: Rules,
    target: Target,
    grader: Grader<'a>,
}

impl<'a> Listing<'a> {
    /// There are at most 256 `values`, ascending, and none is zero. `grader` is that of any hand.
    pub(super) fn new(values: &[Number], target: Target, rules: Rules, grader: Grader<'a>) -> Self {
        let cards =
            Vec::from_iter((0..=u8::MAX).zip(values).map(|(index, &value)| Card::new(index, value, &grader)));
        let mut listing = Self {
            pairs: PairSteps::new(&cards, rules, &grader),
            later: Vec::with_capacity(20 * values.len() * values.len()),
            tallies: Tallies::new(values.len()),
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
