//! Turning a hand's tally into its summary.

use arrayvec::ArrayVec;

use super::solutions::{Second, Solution, SolutionTable, Tally};
use super::steps::{LaterStep, PairStep, StepId};
use crate::arithmetic::deck::Deck;
use crate::arithmetic::difficulty::openings::Openings;
use crate::arithmetic::expression::Expression;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::{Hand, Number, Target};
use crate::arithmetic::operator::Operator;
use crate::arithmetic::search::distinct::Simplifier;
use crate::arithmetic::search::tree::{Node, NodeId, SingleTree};
use crate::arithmetic::solver::Solver;
use crate::arithmetic::summary::Summary;
use crate::arithmetic::tidy::tidy;

/// The hands are tallied on one thread, and all at once in memory. So many values make 123,410.
const MOST_VALUES: usize = 40;

type Cards = [Number; 4];

/// The solutions of every hand of four cards from a deck.
pub(crate) struct FourCardSweep<'a> {
    solver: &'a Solver,
    values: &'a [Number],
    target: Target,
    table: SolutionTable<'a>,
}

impl<'a> FourCardSweep<'a> {
    /// `None` for a large deck, or one with a zero, which may be multiplied by anything.
    pub(crate) fn new(solver: &'a Solver, deck: &'a Deck, target: Target) -> Option<Self> {
        let values = deck.values();
        if values.len() > MOST_VALUES || values[0].get() == 0 {
            return None;
        }
        let table = SolutionTable::new(values, target, solver.rules(), solver.grader(&[], target));
        Some(Self { solver, values, target, table })
    }

    /// `hand` is four cards of the deck.
    pub(crate) fn summarize(&self, hand: &Hand) -> Summary {
        let cards: &Cards = hand.numbers().try_into().expect("the sweep's hands have four cards");
        let places = cards.iter().map(|card| self.values.partition_point(|value| value < card));
        let tally = self.table.tallies.of_hand(places);
        let Some(easiest) = tally.easiest else { return Summary::default() };

        let rules = self.solver.rules();
        let openings = Openings { hand: cards, target: self.target, rules, used_steps: tally.used_steps };
        let mut tree = SingleTree::default();
        self.write_tree(easiest, cards, &mut tree);
        Summary {
            solutions: self.count_distinct(tally, cards),
            expressions: tally.expressions.into(),
            needs_fractions: !tally.has_whole_solution,
            solution: Some(tidy(&Expression::of(tree.tree()), rules)),
            difficulty: Some(
                self.solver.grader(cards, self.target).difficulty(tally.costs.value(), &openings),
            ),
        }
    }

    fn count_distinct(&self, tally: &Tally, cards: &Cards) -> u64 {
        let mut lone_trees = 0;
        let mut others = Vec::new();
        for solution in self.table.tallies.canonical_trees(tally) {
            if self.may_have_twin(solution, cards) {
                others.push(solution);
            } else {
                lone_trees += 1;
            }
        }
        if others.len() < 2 {
            return lone_trees + others.len() as u64;
        }
        let mut keys = Vec::with_capacity(others.len());
        let mut simplifier = Simplifier::default();
        for solution in others {
            let mut tree = SingleTree::default();
            self.write_tree(solution, cards, &mut tree);
            let key = simplifier.key(tree.tree());
            simplifier.clear();
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        lone_trees + keys.len() as u64
    }

    /// Whether another canonical tree may be the same solution. For that something must be idle, or two
    /// members of a sum or product must be able to change places. It spares over half the keys.
    fn may_have_twin(&self, solution: Solution, cards: &Cards) -> bool {
        // Beside the target itself, any three cards may be idle.
        let has_target = cards.iter().any(|card| u32::from(card.get()) == self.target.get());
        if has_target || !self.solver.rules().can_regroup() {
            return true;
        }
        let (first, last) = (self.table.pairs.get(solution.first), self.later(solution.last));
        let mut test = TwinTest::of_pair(first);
        match solution.second {
            Second::Card(second) => {
                for step in [self.later(second), last] {
                    test.take_in(step.operation.operator, step.card().into(), step.value);
                }
                test.may_have_twin
            }
            Second::Pair(second) => {
                let second = self.table.pairs.get(second);
                let mut second_test = TwinTest::of_pair(second);
                test.take_in(last.operation.operator, second.value, last.value);
                second_test.take_in(last.operation.operator, first.value, last.value);
                test.may_have_twin | second_test.may_have_twin
            }
        }
    }

    #[inline(always)]
    fn later(&self, id: StepId) -> &LaterStep {
        &self.table.later[id as usize]
    }

    fn write_tree(&self, solution: Solution, cards: &Cards, tree: &mut SingleTree) {
        let first = self.write_pair(solution.first, cards, tree);
        match solution.second {
            Second::Card(second) => {
                let three_cards = write_later_step(self.later(second), first, cards, tree);
                write_later_step(self.later(solution.last), three_cards, cards, tree);
            }
            Second::Pair(second) => {
                let LaterStep { operation, value, .. } = *self.later(solution.last);
                let operands = operation.arrange(self.write_pair(second, cards, tree), first);
                tree.push(Node::step(operation.operator, operands, value));
            }
        }
    }

    #[inline(always)]
    fn write_pair(&self, id: StepId, cards: &Cards, tree: &mut SingleTree) -> NodeId {
        let PairStep { low, high, operation, value, .. } = self.table.pairs.get(id);
        let operands =
            operation.arrange(write_card(low.number, cards, tree), write_card(high.number, cards, tree));
        tree.push(Node::step(operation.operator, operands, *value))
    }
}

/// `step` joins a card to an `earlier` step.
#[inline(always)]
fn write_later_step(step: &LaterStep, earlier: NodeId, cards: &Cards, tree: &mut SingleTree) -> NodeId {
    let card = write_card(step.card(), cards, tree);
    tree.push(Node::step(step.operation.operator, step.operation.arrange(card, earlier), step.value))
}

#[inline(always)]
fn write_card(number: Number, cards: &Cards, tree: &mut SingleTree) -> NodeId {
    tree.push(Node::card(number, first_place(cards, number)))
}

#[inline(always)]
fn first_place(cards: &Cards, number: Number) -> usize {
    cards.iter().map(|&card| usize::from(card < number)).sum()
}

/// A quick test that no terms or factors of a short expression are idle or can change places.
/// It follows the expression from its first step, as it takes in one operand at a time.
struct TwinTest {
    operator: Operator,
    /// The terms or factors of the sum or product that it is so far, and its value, as magnitudes.
    magnitudes: ArrayVec<f32, 4>,
    value: f32,
    /// Whether a step gave 0, a factor was 1, or two of three or more members were as large as each other.
    may_have_twin: bool,
}

impl TwinTest {
    #[inline(always)]
    fn of_pair(pair: &PairStep<'_>) -> Self {
        let value = pair.low.number.get().into();
        let operator = pair.operation.operator;
        let mut members = Self { operator, magnitudes: ArrayVec::new(), value, may_have_twin: false };
        members.magnitudes.push(value);
        members.take_in(operator, pair.high.number.into(), pair.value);
        members
    }

    /// Goes on to a step that joins it to `operand`, and gives `result`.
    #[inline(always)]
    fn take_in(&mut self, operator: Operator, operand: Fraction, result: Fraction) {
        if !operator.same_precedence(self.operator) {
            self.magnitudes.clear();
            self.magnitudes.push(self.value);
        }
        let operand = operand.magnitude();
        let has_factor_of_one = !operator.is_additive() && (operand == 1.0 || self.value == 1.0);
        let has_equal_members = match self.magnitudes[..] {
            [first, second, ..] => first == second || self.magnitudes.contains(&operand),
            _ => false,
        };
        self.may_have_twin |= result.is_zero() || has_factor_of_one || has_equal_members;
        self.magnitudes.push(operand);
        self.operator = operator;
        self.value = result.magnitude();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arithmetic::hand::HandSize;
    use crate::arithmetic::rules::Rules;

    fn agrees_with_the_search(deck: &str, target: u32, rules: Rules) {
        let (solver, deck, target) = (Solver::new(rules), deck.parse().unwrap(), Target(target));
        let sweep = FourCardSweep::new(&solver, &deck, target).unwrap();
        for hand in deck.hands(HandSize::CLASSIC) {
            assert_eq!(
                sweep.summarize(&hand),
                solver.summarize(&hand, target),
                "{hand} for {target}, {rules:?}"
            );
        }
    }

    #[test]
    fn the_sweep_agrees_with_the_search() {
        agrees_with_the_search("1..13", 24, Rules::CLASSIC);
        for target in [1, 998, 1_000, 999_000, 1_000_000] {
            agrees_with_the_search("1,2,500,998..1000", target, Rules::CLASSIC);
        }
        for operators in ["+-*/", "+-*", "+-/", "+*/", "-*/", "+-", "*/", "+*", "-/", "-*"] {
            for rules in [Rules::CLASSIC, Rules::CLASSIC.without_fractions(), Rules::COUNTDOWN] {
                for target in [1, 2, 4, 6, 36] {
                    agrees_with_the_search(
                        "1..4,6",
                        target,
                        rules.with_operators(operators.parse().unwrap()),
                    );
                }
            }
        }
    }
}
