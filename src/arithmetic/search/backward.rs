//! Finding every tree that makes a target.
//!
//! The search works backwards. It cuts the cards in two, takes each value of the smaller
//! side, and solves the last step for what the larger side must be worth. A filter says at
//! once whether a few cards can be worth that; then the larger side is searched the same way.

use std::cmp::Ordering;
use std::ops::{ControlFlow, Range};

use foldhash::HashMap;

use super::filter::{Filter, Hits};
use super::forest::Forest;
use super::reach::HandReach;
use super::splits::{PARTS, Part, Split};
use super::tree::{NodeId, Shape, Tree, Yield};
use crate::arithmetic::Target;
use crate::arithmetic::difficulty::{Grader, Openings};
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::operator::Operator;
use crate::arithmetic::rules::Rules;

/// Finished trees' nodes are thrown away once there are this many.
const MOST_IDLE_NODES: usize = 1 << 16;

/// What some cards have to be worth.
#[derive(Clone, Copy)]
enum Need {
    Value(Fraction),
    /// They are multiplied by zero, or zero is divided by them.
    Anything,
}

/// A way to finish with one value of a split's small side.
#[derive(Clone, Copy)]
struct LastStep {
    split: Split,
    small_value: Fraction,
    operator: Operator,
    /// Whether the large side is the left operand.
    swapped: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::arithmetic) enum Wanted {
    Every,
    First,
}

pub(in crate::arithmetic) struct Search<'a, Visit> {
    reach: &'a HandReach<'a>,
    rules: Rules,
    /// The most cards that are given a filter.
    filter_size: usize,
    wanted: Wanted,
    forest: Forest<'a>,
    values: [Option<&'a [Fraction]>; PARTS],
    filters: [Option<&'a Filter>; PARTS],
    /// A stack of lists of trees: each call of `gather` leaves its finds on top.
    found: Vec<NodeId>,
    /// Where in `recalled` the trees are of each part and value that may be asked for again.
    known: HashMap<(Part, Fraction), Range<usize>>,
    recalled: Vec<NodeId>,
    visit: Visit,
}

impl<'a, Visit: FnMut(Tree<'_>)> Search<'a, Visit> {
    pub(in crate::arithmetic) fn new(
        reach: &'a HandReach<'a>,
        filter_size: usize,
        wanted: Wanted,
        grader: Option<&'a Grader<'a>>,
        visit: Visit,
    ) -> Self {
        let is_large = wanted == Wanted::Every && reach.cards.len() > 4;
        Self {
            reach,
            forest: Forest::new(reach.cards, reach.rules(), grader, if is_large { 1024 } else { 64 }),
            rules: reach.rules(),
            filter_size,
            wanted,
            values: [None; PARTS],
            filters: [None; PARTS],
            found: Vec::with_capacity(32),
            known: HashMap::with_capacity_and_hasher(if is_large { 200 } else { 0 }, Default::default()),
            recalled: Vec::new(),
            visit,
        }
    }

    /// Visits the trees that make `target` of all the cards. They are not kept, so memory
    /// does not grow with their number.
    pub(in crate::arithmetic) fn run(&mut self, target: Target) -> Openings {
        let (all, goal) = (Part::all(self.reach.cards.len()), i64::from(target.get()).into());
        if all.len() > 2 {
            self.gather(all, Need::Value(goal));
        } else {
            for place in self.gather(all, Need::Value(goal)) {
                self.report(self.found[place]);
            }
        }
        self.forest.openings
    }

    #[inline(always)]
    fn report(&mut self, root: NodeId) {
        let shape = self.forest.tree(root).top.shape;
        self.forest.openings.ends_in_multiply |= matches!(shape, Shape::Step(Operator::Multiply, ..));
        (self.visit)(self.forest.tree(root));
    }

    /// Pushes the trees of `part` that meet `goal` onto `found`, and says where they are.
    #[inline(always)]
    fn gather(&mut self, part: Part, goal: Need) -> Range<usize> {
        let start = self.found.len();
        match (part.len(), goal) {
            // A single card is always a small side, and asked only for the value that it has.
            (1, _) => self.found.push(part.lowest() as NodeId),
            (2, _) => self.gather_pair([part.lowest(), part.highest()], goal),
            // Two cards or more can be taken off in several orders.
            (cards, Need::Value(value))
                if cards + 2 <= self.reach.cards.len() && self.wanted == Wanted::Every =>
            {
                self.gather_once(part, value)
            }
            _ => self.gather_splits(part, goal),
        }
        start..self.found.len()
    }

    fn gather_once(&mut self, part: Part, value: Fraction) {
        if let Some(known) = self.known.get(&(part, value)) {
            return self.found.extend_from_slice(&self.recalled[known.clone()]);
        }
        let start = self.found.len();
        self.gather_splits(part, Need::Value(value));
        let first = self.recalled.len();
        self.recalled.extend_from_slice(&self.found[start..]);
        self.known.insert((part, value), first..self.recalled.len());
    }

    fn gather_pair(&mut self, places: [usize; 2], goal: Need) {
        let [low, high] = places.map(|place| Fraction::from(self.reach.cards[place]));
        let mut matches = 0u8;
        for (index, (operator, swapped)) in Operator::ORDERED.into_iter().enumerate() {
            let (left, right) = if swapped { (high, low) } else { (low, high) };
            let meets = |value: Fraction| if let Need::Value(goal) = goal { value == goal } else { true };
            matches |= u8::from(left.apply(operator, right).is_some_and(meets)) << index;
        }
        while matches != 0 {
            self.found.extend(self.forest.pair(places, matches.trailing_zeros() as usize));
            matches &= matches - 1;
        }
    }

    fn gather_splits(&mut self, part: Part, goal: Need) {
        let _ = self.reach.splitter.splits(part).try_for_each(|split| {
            let reach = self.reach;
            let values = *self.values[split.small.index()].get_or_insert_with(|| reach.values(split.small));
            match goal {
                Need::Value(goal) => self.solve_split(split, values, goal),
                Need::Anything => self.exhaust_split(split, values),
            }
        });
    }

    #[inline(always)]
    fn solve_split(&mut self, split: Split, small_values: &[Fraction], goal: Fraction) -> ControlFlow<()> {
        let reach = self.reach;
        let filter = (split.large.len() <= self.filter_size)
            .then(|| *self.filters[split.large.index()].get_or_insert_with(|| reach.filter(split.large)));
        for &small_value in small_values {
            let hits = filter.map_or(Hits::ALL, |filter| filter.test_results(goal, small_value));
            if !hits.is_empty() || goal.sign() == 0 {
                self.solve_value(split, small_value, goal, hits)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn solve_value(
        &mut self,
        split: Split,
        small_value: Fraction,
        goal: Fraction,
        hits: Hits,
    ) -> ControlFlow<()> {
        use Operator::{Add, Divide, Multiply, Subtract};

        let rules = self.rules;
        let step = |operator: Operator, swapped: bool| LastStep { split, small_value, operator, swapped };
        // A macro, so that the exact value is worked out only after a hit, with its operator known.
        macro_rules! attempt {
            ($hit:expr, $step:expr, $needed:expr) => {
                if hits.has($hit)
                    && rules.allows($step.operator)
                    && let Some(needed) = $needed.and_then(|needed| rules.admit(needed))
                {
                    self.finish($step, Need::Value(needed), goal)?;
                }
            };
        }
        attempt!(Hits::DIFFERENCE, step(Add, false), goal.apply(Subtract, small_value));
        attempt!(Hits::SUM, step(Subtract, true), goal.apply(Add, small_value));
        attempt!(Hits::DIFFERENCE, step(Subtract, false), small_value.apply(Subtract, goal));
        if small_value.sign() != 0 {
            attempt!(Hits::QUOTIENT, step(Multiply, false), goal.apply(Divide, small_value));
            attempt!(Hits::PRODUCT, step(Divide, true), goal.apply(Multiply, small_value));
            attempt!(Hits::INVERSE_QUOTIENT, step(Divide, false), small_value.apply(Divide, goal));
        } else if goal.sign() == 0 {
            for operator in [Multiply, Divide].into_iter().filter(|&operator| rules.allows(operator)) {
                self.finish(step(operator, false), Need::Anything, goal)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn exhaust_split(&mut self, split: Split, small_values: &[Fraction]) -> ControlFlow<()> {
        for &small_value in small_values {
            for (operator, swapped) in Operator::ORDERED {
                if self.rules.allows(operator) {
                    self.finish(
                        LastStep { split, small_value, operator, swapped },
                        Need::Anything,
                        0.into(),
                    )?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Joins each tree of the small side's value to each of the large side's that meets `needed`.
    /// `goal` matters only at the root, whose value is the target.
    #[inline(never)]
    fn finish(&mut self, step: LastStep, needed: Need, goal: Fraction) -> ControlFlow<()> {
        // Twins come up both ways round anyway.
        if step.split.twins && step.swapped {
            return ControlFlow::Continue(());
        }
        let (found_before, wanted) = (self.found.len(), self.wanted);
        // An arbitrary first tree might be a zero that cannot be divided by, so then take all.
        if matches!(needed, Need::Anything) && step.operator == Operator::Divide {
            self.wanted = Wanted::Every;
        }
        let large = self.gather(step.split.large, needed);
        self.wanted = wanted;
        if large.is_empty() {
            return ControlFlow::Continue(());
        }
        let small = self.gather(step.split.small, Need::Value(step.small_value));

        let is_root = step.split.small.len() + step.split.large.len() == self.reach.cards.len();
        let first_new = self.forest.nodes.len();
        let (mut flow, mut result) = (ControlFlow::Continue(()), None);
        'pairs: for at_large in large.clone() {
            for at_small in small.clone() {
                let ids = [self.found[at_small], self.found[at_large]];
                let ids = if step.swapped { [ids[1], ids[0]] } else { ids };
                // Trees of the same values give the same result.
                if at_small == small.start && (at_large == large.start || matches!(needed, Need::Anything)) {
                    result = self.work_out(step, ids, is_root.then_some(goal));
                }
                let Some(result) = &result else { break };
                let Some(ids) = self.unmirrored(step, ids, result.value) else { continue };
                let id = self.forest.add(step.operator, ids, result, is_root);
                if is_root {
                    self.report(id);
                    self.forest.nodes.pop();
                }
                if wanted == Wanted::First {
                    flow = ControlFlow::Break(());
                    break 'pairs;
                }
            }
        }
        self.found.truncate(found_before);
        self.found.extend(first_new as NodeId..self.forest.nodes.len() as NodeId);
        if is_root && self.forest.nodes.len() > MOST_IDLE_NODES {
            self.forest.clear();
            self.known.clear();
            self.recalled.clear();
        }
        flow
    }

    /// What a step gives, unless the rules forbid it or its mirror image stands for it.
    #[inline(always)]
    fn work_out(&self, step: LastStep, ids: [NodeId; 2], target: Option<Fraction>) -> Option<Yield> {
        // Worked forwards, because a value that came back from the target may be far from its lowest terms.
        let value = target.or_else(|| self.forest.value(step.operator, ids))?;
        if step.swapped && self.cancels(step, value) {
            return None;
        }
        Some(self.forest.price(step.operator, ids, value, target.is_some()))
    }

    /// Whether a step is `a - a`, which reads the same either way round.
    fn cancels(&self, step: LastStep, value: Fraction) -> bool {
        step.operator == Operator::Subtract && value.sign() == 0 && self.rules.folds_signs()
    }

    /// A step's operands, unless the sides are twins and the step's mirror image stands for it.
    #[inline(always)]
    fn unmirrored(&self, step: LastStep, [left, right]: [NodeId; 2], value: Fraction) -> Option<[NodeId; 2]> {
        let is_symmetric = || step.operator.commutes() || self.cancels(step, value);
        match step.split.twins.then(|| self.forest.tree(left).order(self.forest.tree(right))) {
            Some(Ordering::Equal) => Some([left, left]),
            Some(Ordering::Greater) if self.wanted == Wanted::Every && is_symmetric() => None,
            _ => Some([left, right]),
        }
    }
}
