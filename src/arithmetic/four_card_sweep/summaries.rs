//! Adding up one hand's listed solutions.

use super::listing::{Listing, Second, Solution};
use super::steps::{LaterStep, PairStep, StepId};
use crate::arithmetic::deck::Deck;
use crate::arithmetic::difficulty::grader::Grader;
use crate::arithmetic::difficulty::openings::Openings;
use crate::arithmetic::difficulty::soft_minimum::SoftMinimum;
use crate::arithmetic::difficulty::step_features::MadeBy;
use crate::arithmetic::expression::Expression;
use crate::arithmetic::hand::{Hand, Number, Target};
use crate::arithmetic::operator::Operator;
use crate::arithmetic::search::distinct::Simplifier;
use crate::arithmetic::search::node::{Node, NodeId};
use crate::arithmetic::search::tree::SingleTree;
use crate::arithmetic::search::used_steps::UsedSteps;
use crate::arithmetic::solver::Solver;
use crate::arithmetic::summary::Summary;
use crate::arithmetic::tidy::tidy;

/// The list is made on one thread and kept in memory. For so many values that is 15 MB at most.
const MOST_VALUES: usize = 40;

type Cards = [Number; 4];

/// The solutions of every hand of four cards from a deck.
pub(crate) struct FourCardSweep<'a> {
    solver: &'a Solver,
    values: &'a [Number],
    target: Target,
    listing: Listing<'a>,
}

impl<'a> FourCardSweep<'a> {
    /// `None` for a large deck, or one with a zero, which may be multiplied by anything.
    pub(crate) fn new(solver: &'a Solver, deck: &'a Deck, target: Target) -> Option<Self> {
        let values = deck.values();
        if values.len() > MOST_VALUES || values[0].get() == 0 {
            return None;
        }
        let listing = Listing::new(values, target, solver.rules(), solver.grader(&[], target));
        Some(Self { solver, values, target, listing })
    }

    /// `hand` is four cards of the deck.
    pub(crate) fn summarize(&self, hand: &Hand) -> Summary {
        let cards: &Cards = hand.numbers().try_into().expect("the sweep's hands have four cards");
        let places = cards.map(|card| self.values.partition_point(|&value| value < card));
        let mut solutions = self.listing.solutions.of_hand(places).peekable();
        let Some(mut easiest) = solutions.peek().copied() else { return Summary::default() };

        let grader = self.solver.grader(cards, self.target);
        let mut costs = SoftMinimum::new();
        let mut used_steps = UsedSteps::default();
        let (mut expressions, mut has_whole_solution, mut canonical_trees) = (0, false, 0);
        for solution in solutions {
            let cost = self.cost(solution, cards, &grader, &mut used_steps);
            if cost < costs.least() {
                easiest = solution;
            }
            costs.add(cost);
            expressions += u64::from(solution.expressions);
            has_whole_solution |= solution.is_whole;
            canonical_trees += usize::from(solution.is_canonical);
        }

        let rules = self.solver.rules();
        let openings = Openings { hand: cards, target: self.target, rules, used_steps };
        let mut tree = SingleTree::default();
        self.write_tree(easiest, cards, &mut tree);
        Summary {
            solutions: if canonical_trees == 1 {
                1
            } else {
                self.count_distinct(cards, places, canonical_trees)
            },
            expressions,
            needs_fractions: !has_whole_solution,
            solution: Some(tidy(&Expression::of(tree.tree()), rules)),
            difficulty: Some(grader.difficulty(costs.value(), &openings)),
        }
    }

    fn count_distinct(&self, cards: &Cards, places: [usize; 4], canonical_trees: usize) -> u64 {
        let mut keys = Vec::with_capacity(canonical_trees);
        let mut simplifier = Simplifier::default();
        for solution in self.listing.solutions.of_hand(places).filter(|solution| solution.is_canonical) {
            let mut tree = SingleTree::default();
            self.write_tree(solution, cards, &mut tree);
            let key = simplifier.key(tree.tree());
            simplifier.clear();
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        keys.len() as u64
    }

    #[inline(always)]
    fn later(&self, id: StepId) -> &LaterStep {
        &self.listing.later[id as usize]
    }

    /// The cost of a solution, whose first and last steps are also noted in `used_steps`.
    #[inline(always)]
    fn cost(
        &self,
        solution: &Solution,
        cards: &Cards,
        grader: &Grader<'_>,
        used_steps: &mut UsedSteps,
    ) -> f64 {
        let last = self.later(solution.last);
        used_steps.ends_in_multiply |= last.operation.operator == Operator::Multiply;
        let last_extra = grader.operand_costs(last.operation.operator, true);
        let (first_cost, first_made_by) = self.pair_cost(solution.first, cards, used_steps);
        let operands_cost = match solution.second {
            Second::Card(second) => {
                let LaterStep { operation, cost, .. } = self.later(second);
                let extra = grader.operand_costs(operation.operator, false);
                let three_cards = cost + (first_cost + extra.cost(first_made_by));
                three_cards + last_extra.cost(MadeBy::of(operation.operator))
            }
            Second::Pair(second) => {
                let (second_cost, second_made_by) = self.pair_cost(second, cards, used_steps);
                (first_cost + last_extra.cost(first_made_by))
                    + (second_cost + last_extra.cost(second_made_by))
            }
        };
        last.cost + operands_cost
    }

    fn pair_cost(&self, id: StepId, cards: &Cards, used_steps: &mut UsedSteps) -> (f64, MadeBy) {
        let PairStep { low, high, operation, cost, .. } = self.listing.pairs.get(id);
        used_steps.insert(first_place(cards, low.number), first_place(cards, high.number), *operation);
        let cost = Grader::pair_cost(*cost, operation.operator, low.number, high.number, cards);
        (cost, MadeBy::of(operation.operator))
    }

    fn write_tree(&self, solution: &Solution, cards: &Cards, tree: &mut SingleTree) {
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
        let PairStep { low, high, operation, value, .. } = self.listing.pairs.get(id);
        let operands =
            operation.arrange(write_card(low.number, cards, tree), write_card(high.number, cards, tree));
        tree.push(Node::step(operation.operator, operands, *value))
    }
}

/// `step` joins a card to an `earlier` step.
#[inline(always)]
fn write_later_step(step: &LaterStep, earlier: NodeId, cards: &Cards, tree: &mut SingleTree) -> NodeId {
    let card = write_card(step.card.expect("the step takes in a card"), cards, tree);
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
