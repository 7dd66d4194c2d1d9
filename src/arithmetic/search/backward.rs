//! Finding every tree that makes a target.
//!
//! The search works backwards. It cuts the cards in two, takes each value of the smaller
//! side, and solves the last step for what the larger side must be worth. A filter says at
//! once whether a few cards can be worth that; then the larger side is searched the same way.

use std::cmp::Ordering;
use std::ops::{ControlFlow, Range};

use super::filter::{Filter, Hits, Outcome};
use super::forest::{Forest, StepResult};
use super::last_step::LastStep;
use super::memo::Memo;
use super::node::NodeId;
use super::operation::Operation;
use super::scorer::Scorer;
use super::splits::{PARTS, Part, Split};
use super::tree::Tree;
use super::used_steps::UsedSteps;
use super::value_tables::HandTables;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::Target;
use crate::arithmetic::operator::Operator;
use crate::arithmetic::rules::Rules;

/// The nodes of trees already visited are thrown away once there are this many.
const MOST_KEPT_NODES: NodeId = 1 << 16;

/// What some cards have to be worth.
#[derive(Clone, Copy)]
enum Need {
    Value(Fraction),
    /// They are multiplied by zero, or zero is divided by them.
    Anything,
}

/// How many trees to find. `ControlFlow::Break` below means that the first has been found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    Every,
    First,
}

impl Wanted {
    /// The most cards that get a filter. One of four cards repays its cost only in a full search.
    pub(crate) fn largest_filter(self, cards: usize) -> usize {
        match self {
            Self::Every => (cards - 1).min(4),
            Self::First => (cards - 1).min(3),
        }
    }
}

/// Visits the trees that make `target` of all the cards. They are not kept, so memory does not
/// grow with their number.
pub(crate) fn search<S: Scorer>(
    tables: &HandTables<'_>,
    target: Target,
    wanted: Wanted,
    scorer: &S,
    visit: impl FnMut(Tree<'_, S::Score>),
) -> UsedSteps {
    let cards = tables.cards.len();
    let is_long = wanted == Wanted::Every && cards > 4;
    let (expected_nodes, expected_lists) = if is_long { (1024, 200) } else { (64, 0) };
    let mut search = Search {
        tables,
        rules: tables.rules(),
        largest_filter: wanted.largest_filter(cards).min(tables.largest_filter),
        wanted,
        forest: Forest::new(tables.cards, tables.rules(), scorer, expected_nodes),
        values: [None; PARTS],
        filters: [None; PARTS],
        found: Vec::with_capacity(32),
        memo: Memo::with_capacity(expected_lists),
        visit,
    };
    // With more than two cards, `join_sides` visits each solution as it is made and leaves none here.
    for index in search.find(Part::all(cards), Need::Value(target.into())) {
        search.visit_solution(search.found[index]);
    }
    search.forest.used_steps
}

struct Search<'a, S: Scorer, Visit> {
    tables: &'a HandTables<'a>,
    rules: Rules,
    largest_filter: usize,
    wanted: Wanted,
    forest: Forest<'a, S>,
    /// Each part's values and filter, once they have been looked up in `tables`.
    values: [Option<&'a [Fraction]>; PARTS],
    filters: [Option<&'a Filter>; PARTS],
    /// A stack of lists of trees: each `find` leaves its list on top.
    found: Vec<NodeId>,
    memo: Memo,
    visit: Visit,
}

impl<'a, S: Scorer, Visit: FnMut(Tree<'_, S::Score>)> Search<'a, S, Visit> {
    /// Pushes the trees of `part` that meet `need` onto `found`, and says where they are.
    #[inline(always)]
    fn find(&mut self, part: Part, need: Need) -> Range<usize> {
        let start = self.found.len();
        match (part.len(), need) {
            // A single card is always a small side, and asked only for the value that it has.
            (1, _) => self.found.push(part.lowest() as NodeId),
            (2, _) => self.find_pairs(part.lowest(), part.highest(), need),
            (_, Need::Value(value)) if self.may_come_again(part) => self.find_with_memo(part, value),
            _ => self.find_by_splitting(part, need),
        }
        start..self.found.len()
    }

    /// If two or more cards are outside `part`, they can be taken off in several orders.
    #[inline(always)]
    fn may_come_again(&self, part: Part) -> bool {
        part.len() + 2 <= self.tables.cards.len() && self.wanted == Wanted::Every
    }

    fn find_with_memo(&mut self, part: Part, value: Fraction) {
        if let Some(trees) = self.memo.get(part, value) {
            self.found.extend_from_slice(trees);
            return;
        }
        let start = self.found.len();
        self.find_by_splitting(part, Need::Value(value));
        self.memo.insert(part, value, &self.found[start..]);
    }

    /// `low` and `high` are the places of two cards.
    fn find_pairs(&mut self, low: usize, high: usize, need: Need) {
        let low_value = Fraction::from(self.tables.cards[low]);
        let high_value = Fraction::from(self.tables.cards[high]);
        for (index, operation) in Operation::ALL.into_iter().enumerate() {
            let Some(value) = operation.apply(low_value, high_value) else { continue };
            let meets_need = match need {
                Need::Value(goal) => value == goal,
                Need::Anything => true,
            };
            if meets_need && let Some(pair) = self.forest.pair(low, high, index) {
                self.found.push(pair);
            }
        }
    }

    fn find_by_splitting(&mut self, part: Part, need: Need) {
        let tables = self.tables;
        for split in tables.splitter.splits(part) {
            let small_values =
                *self.values[split.small.index()].get_or_insert_with(|| tables.values(split.small));
            let flow = match need {
                Need::Value(goal) => self.solve_split(split, small_values, goal),
                Need::Anything => self.take_every_step(split, small_values),
            };
            if flow.is_break() {
                return;
            }
        }
    }

    #[inline(always)]
    fn solve_split(&mut self, split: Split, small_values: &[Fraction], goal: Fraction) -> ControlFlow<()> {
        let filter = self.filter(split.large);
        for &small_value in small_values {
            let hits = match filter {
                Some(filter) => filter.test_results(goal, small_value),
                None => Hits::ALL,
            };
            if !hits.is_empty() || goal.is_zero() {
                self.solve_value(split, small_value, goal, hits)?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn filter(&mut self, part: Part) -> Option<&'a Filter> {
        if part.len() > self.largest_filter {
            return None;
        }
        let tables = self.tables;
        Some(self.filters[part.index()].get_or_insert_with(|| tables.filter(part)))
    }

    /// Tries each last step that makes `goal` with `small_value`. `hits` says which results of
    /// those two the large side may be worth.
    fn solve_value(
        &mut self,
        split: Split,
        small_value: Fraction,
        goal: Fraction,
        hits: Hits,
    ) -> ControlFlow<()> {
        let step = |operation: Operation| LastStep { split, small_value, operation };
        if hits.has(Outcome::Difference) {
            self.solve_step(step(Operation::ADD), goal)?;
        }
        if hits.has(Outcome::Sum) {
            self.solve_step(step(Operation::SUBTRACT_SWAPPED), goal)?;
        }
        if hits.has(Outcome::Difference) {
            self.solve_step(step(Operation::SUBTRACT), goal)?;
        }
        if small_value.is_zero() {
            for operation in [Operation::MULTIPLY, Operation::DIVIDE] {
                if goal.is_zero() && self.rules.allows(operation.operator) {
                    self.join_sides(step(operation), Need::Anything, goal)?;
                }
            }
            return ControlFlow::Continue(());
        }
        if hits.has(Outcome::Quotient) {
            self.solve_step(step(Operation::MULTIPLY), goal)?;
        }
        if hits.has(Outcome::Product) {
            self.solve_step(step(Operation::DIVIDE_SWAPPED), goal)?;
        }
        if hits.has(Outcome::InverseQuotient) {
            self.solve_step(step(Operation::DIVIDE), goal)?;
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn solve_step(&mut self, step: LastStep, goal: Fraction) -> ControlFlow<()> {
        if self.rules.allows(step.operation.operator)
            && let Some(large_value) = step.operation.solve_for_second(step.small_value, goal)
            && let Some(large_value) = self.rules.admit(large_value)
        {
            return self.join_sides(step, Need::Value(large_value), goal);
        }
        ControlFlow::Continue(())
    }

    /// For cards that may be worth anything.
    fn take_every_step(&mut self, split: Split, small_values: &[Fraction]) -> ControlFlow<()> {
        for &small_value in small_values {
            for operation in Operation::ALL {
                if self.rules.allows(operation.operator) {
                    let step = LastStep { split, small_value, operation };
                    self.join_sides(step, Need::Anything, Fraction::ZERO)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Finds the trees of both sides of `step`, and leaves on `found` those that it makes of them.
    /// `goal` matters only if the step uses all the cards, and then it is the target.
    #[inline(never)]
    fn join_sides(&mut self, step: LastStep, large_need: Need, goal: Fraction) -> ControlFlow<()> {
        // Sides with the same numbers come up both ways round anyway.
        if step.split.has_equal_sides && step.operation.swapped {
            return ControlFlow::Continue(());
        }
        let found_before = self.found.len();
        let large = self.find_large_side(step, large_need);
        if large.is_empty() {
            return ControlFlow::Continue(());
        }
        let small = self.find(step.split.small, Need::Value(step.small_value));

        let is_last = step.split.small.len() + step.split.large.len() == self.tables.cards.len();
        let first_new = self.forest.next_id();
        let flow = self.join_trees(step, small, large, large_need, is_last.then_some(goal));
        self.found.truncate(found_before);
        self.found.extend(first_new..self.forest.next_id());
        if is_last && self.forest.next_id() > MOST_KEPT_NODES {
            self.forest.clear();
            self.memo.clear();
        }
        flow
    }

    #[inline(always)]
    fn find_large_side(&mut self, step: LastStep, need: Need) -> Range<usize> {
        let wanted = self.wanted;
        // An arbitrary first tree might be a zero that cannot be divided by, so then take all.
        if matches!(need, Need::Anything) && step.operation.operator == Operator::Divide {
            self.wanted = Wanted::Every;
        }
        let trees = self.find(step.split.large, need);
        self.wanted = wanted;
        trees
    }

    /// Adds a node for each tree in `found[small]` with each in `found[large]`. If the step makes
    /// the `target`, each is visited and dropped again.
    #[inline(always)]
    fn join_trees(
        &mut self,
        step: LastStep,
        small: Range<usize>,
        large: Range<usize>,
        large_need: Need,
        target: Option<Fraction>,
    ) -> ControlFlow<()> {
        let mut result = None;
        for large_index in large.clone() {
            // Trees of the same values give the same result, so it is worked out once.
            let is_new_value = large_index == large.start || matches!(large_need, Need::Anything);
            for small_index in small.clone() {
                let operands = step.operation.arrange(self.found[small_index], self.found[large_index]);
                if is_new_value && small_index == small.start {
                    result = self.result_of(step, operands, target);
                }
                let Some(result) = &result else { break };
                let Some(operands) = self.skip_mirror_image(step, operands, result.value) else { continue };
                let id = self.forest.add_step(step.operation.operator, operands, result, target.is_some());
                if target.is_some() {
                    self.visit_solution(id);
                    self.forest.remove_newest();
                }
                if self.wanted == Wanted::First {
                    return ControlFlow::Break(());
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// What a step gives, unless the rules forbid it or its mirror image stands for it.
    #[inline(always)]
    fn result_of(
        &self,
        step: LastStep,
        operands: [NodeId; 2],
        target: Option<Fraction>,
    ) -> Option<StepResult<S::Score>> {
        let operator = step.operation.operator;
        let value = match target {
            Some(target) => target,
            // Worked forwards: a value that came back from the target may be far from its lowest terms.
            None => self.forest.value(operator, operands)?,
        };
        if step.operation.swapped && step.cancels(value, self.rules) {
            return None;
        }
        Some(self.forest.step_result(operator, operands, value, target.is_some()))
    }

    /// Sides with the same numbers give each pair of trees both ways round. Where that makes no
    /// difference, one way is dropped. Two trees that read alike become one node twice.
    #[inline(always)]
    fn skip_mirror_image(
        &self,
        step: LastStep,
        [left, right]: [NodeId; 2],
        value: Fraction,
    ) -> Option<[NodeId; 2]> {
        if !step.split.has_equal_sides {
            return Some([left, right]);
        }
        match self.forest.tree(left).compare(self.forest.tree(right)) {
            Ordering::Equal => Some([left, left]),
            Ordering::Greater if self.wanted == Wanted::Every && step.is_symmetric(value, self.rules) => None,
            _ => Some([left, right]),
        }
    }

    #[inline(always)]
    fn visit_solution(&mut self, root: NodeId) {
        let last_operator = self.forest.tree(root).top.operator();
        self.forest.used_steps.ends_in_multiply |= last_operator == Some(Operator::Multiply);
        (self.visit)(self.forest.tree(root));
    }
}
