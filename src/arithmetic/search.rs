//! Finding every tree that makes a target.
//!
//! The search works backwards. It cuts the cards in two, takes each value of the smaller
//! side, and solves the last step for what the larger side must be worth. A filter says at
//! once whether a few cards can be worth that; then the larger side is searched the same way.

use std::cmp::Ordering;
use std::ops::{ControlFlow, Range};

use foldhash::HashMap;

use super::Target;
use super::difficulty::{Grader, Openings};
use super::filter::{Filter, Hits};
use super::fraction::Fraction;
use super::hand::MOST_CARDS;
use super::reach::HandReach;
use super::rules::{Operator, Rules};
use super::splits::{PARTS, Part, Split};
use super::tree::{Node, NodeId, Shape, Tree, Yield};

/// Finished trees' nodes are thrown away once there are this many.
const MOST_IDLE_NODES: usize = 1 << 16;

/// What some cards have to be worth.
#[derive(Clone, Copy)]
enum Goal {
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
pub(super) enum Wanted {
    Every,
    First,
}

pub(super) struct Search<'a, Visit> {
    reach: &'a HandReach<'a>,
    rules: Rules,
    /// The most cards that are given a filter.
    filter_size: usize,
    wanted: Wanted,
    /// Prices every step, if there is one.
    grader: Option<&'a Grader<'a>>,
    openings: Openings,
    values: [Option<&'a [Fraction]>; PARTS],
    filters: [Option<&'a Filter>; PARTS],
    /// The nodes made so far of two cards, by their places and the step; 0 for none.
    pairs: [[[NodeId; 6]; MOST_CARDS]; MOST_CARDS],
    nodes: Vec<Node>,
    /// A stack of lists of trees: each call of `gather` leaves its finds on top.
    found: Vec<NodeId>,
    /// Where in `recalled` the trees are of each part and value that may be asked for again.
    known: HashMap<(Part, Fraction), Range<usize>>,
    recalled: Vec<NodeId>,
    visit: Visit,
}

impl<'a, Visit: FnMut(Tree<'_>)> Search<'a, Visit> {
    pub(super) fn new(
        reach: &'a HandReach<'a>,
        filter_size: usize,
        wanted: Wanted,
        grader: Option<&'a Grader<'a>>,
        visit: Visit,
    ) -> Self {
        let first_place = |card| reach.cards.partition_point(|&other| other < card);
        let is_large = wanted == Wanted::Every && reach.cards.len() > 4;
        let mut nodes = Vec::with_capacity(if is_large { 1024 } else { 64 });
        nodes.extend(reach.cards.iter().map(|&card| Node::card(card, first_place(card))));
        if let Some(grader) = grader {
            nodes.iter_mut().for_each(|card| card.traits = grader.traits(card.value));
        }
        Self {
            reach,
            grader,
            openings: Openings::new(reach.rules()),
            rules: reach.rules(),
            filter_size,
            wanted,
            values: [None; PARTS],
            filters: [None; PARTS],
            pairs: Default::default(),
            nodes,
            found: Vec::with_capacity(32),
            known: HashMap::with_capacity_and_hasher(if is_large { 200 } else { 0 }, Default::default()),
            recalled: Vec::new(),
            visit,
        }
    }

    /// Visits the trees that make `target` of all the cards. They are not kept, so memory
    /// does not grow with their number.
    pub(super) fn run(&mut self, target: Target) -> Openings {
        let (all, goal) = (Part::all(self.reach.cards.len()), i64::from(target.get()).into());
        if all.len() > 2 {
            self.gather(all, Goal::Value(goal));
        } else {
            for place in self.gather(all, Goal::Value(goal)) {
                let top = &self.nodes[self.found[place] as usize];
                self.openings.ends_in_multiply |= matches!(top.shape, Shape::Step(Operator::Multiply, ..));
                (self.visit)(Tree { nodes: &self.nodes, top });
            }
        }
        self.openings
    }

    /// Pushes the trees of `part` that meet `goal` onto `found`, and says where they are.
    #[inline(always)]
    fn gather(&mut self, part: Part, goal: Goal) -> Range<usize> {
        let start = self.found.len();
        match (part.len(), goal) {
            // A single card is always a small side, and asked only for the value that it has.
            (1, _) => self.found.push(part.lowest() as NodeId),
            (2, _) => self.gather_pair([part.lowest(), part.highest()], goal),
            // Two cards or more can be taken off in several orders.
            (cards, Goal::Value(value))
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
        self.gather_splits(part, Goal::Value(value));
        let first = self.recalled.len();
        self.recalled.extend_from_slice(&self.found[start..]);
        self.known.insert((part, value), first..self.recalled.len());
    }

    fn gather_pair(&mut self, places: [usize; 2], goal: Goal) {
        let [low, high] = places.map(|place| Fraction::from(self.reach.cards[place]));
        let mut matches = 0u8;
        for (index, (operator, swapped)) in Operator::ORDERED.into_iter().enumerate() {
            let (left, right) = if swapped { (high, low) } else { (low, high) };
            let meets = |value: Fraction| if let Goal::Value(goal) = goal { value == goal } else { true };
            matches |= u8::from(left.apply(operator, right).is_some_and(meets)) << index;
        }
        while matches != 0 {
            let index = matches.trailing_zeros() as usize;
            matches &= matches - 1;
            let (operator, swapped) = Operator::ORDERED[index];
            if self.pairs[places[0]][places[1]][index] == 0 {
                self.pairs[places[0]][places[1]][index] =
                    self.add_pair(places, operator, swapped).unwrap_or(0);
            }
            self.found.extend(Some(self.pairs[places[0]][places[1]][index]).filter(|&id| id != 0));
        }
    }

    /// Makes the node for a step on two cards, unless the rules forbid it or its mirror image stands for it.
    fn add_pair(&mut self, places: [usize; 2], operator: Operator, swapped: bool) -> Option<NodeId> {
        let cards = self.reach.cards;
        let [low, high] = places.map(|place| cards.partition_point(|&card| card < cards[place]));
        if !self.rules.allows(operator) || swapped && low == high {
            return None;
        }
        let ids = if swapped { [high, low] } else { [low, high] };
        let value = self.rules.admit(self.nodes[ids[0]].value.apply(operator, self.nodes[ids[1]].value)?)?;
        // Two cards are only ever gathered to be part of a solution.
        if operator != Operator::Divide || ids[0] == high {
            self.openings.mark_live([low, high], operator);
        }
        let (ids, is_root) = (ids.map(|id| id as NodeId), cards.len() == 2);
        self.nodes.push(self.node(operator, ids, &self.priced(operator, ids, value, is_root), is_root));
        Some(self.nodes.len() as NodeId - 1)
    }

    #[inline(always)]
    fn priced(&self, operator: Operator, ids: [NodeId; 2], value: Fraction, is_root: bool) -> Yield {
        let mut result = Yield::of(value);
        if let Some(grader) = self.grader {
            let operands = ids.map(|id| &self.nodes[id as usize]);
            (result.traits, result.cost) = grader.price(operator, operands, result.value, is_root);
        }
        result
    }

    #[inline(always)]
    fn node(&self, operator: Operator, ids: [NodeId; 2], result: &Yield, is_root: bool) -> Node {
        let mut node = Node::step(&self.nodes, self.rules, operator, ids, result);
        if let Some(grader) = self.grader {
            node.cost += grader.operand_cost(operator, is_root, &self.nodes[ids[0] as usize])
                + grader.operand_cost(operator, is_root, &self.nodes[ids[1] as usize]);
        }
        node
    }

    fn gather_splits(&mut self, part: Part, goal: Goal) {
        let _ = self.reach.cutter.splits(part).try_for_each(|split| {
            let reach = self.reach;
            let values = *self.values[split.small.index()].get_or_insert_with(|| reach.values(split.small));
            match goal {
                Goal::Value(goal) => self.solve_split(split, values, goal),
                Goal::Anything => self.exhaust_split(split, values),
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
                    self.finish($step, Goal::Value(needed), goal)?;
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
                self.finish(step(operator, false), Goal::Anything, goal)?;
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
                        Goal::Anything,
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
    fn finish(&mut self, step: LastStep, needed: Goal, goal: Fraction) -> ControlFlow<()> {
        // Twins come up both ways round anyway.
        if step.split.twins && step.swapped {
            return ControlFlow::Continue(());
        }
        let (found_before, wanted) = (self.found.len(), self.wanted);
        // An arbitrary first tree might be a zero that cannot be divided by, so then take all.
        if matches!(needed, Goal::Anything) && step.operator == Operator::Divide {
            self.wanted = Wanted::Every;
        }
        let large = self.gather(step.split.large, needed);
        self.wanted = wanted;
        if large.is_empty() {
            return ControlFlow::Continue(());
        }
        let small = self.gather(step.split.small, Goal::Value(step.small_value));

        let is_root = step.split.small.len() + step.split.large.len() == self.reach.cards.len();
        let first_new = self.nodes.len();
        let mut flow = ControlFlow::Continue(());
        let mut result = None;
        'pairs: for (turn, &large) in self.found[large].iter().enumerate() {
            if turn == 0 || matches!(needed, Goal::Anything) {
                let target = is_root.then_some(goal);
                result = self.found[small.clone()]
                    .first()
                    .and_then(|&small| self.work_out(step, small, large, target));
            }
            let Some(result) = &result else { continue };
            for &small in &self.found[small.clone()] {
                let Some(node) = self.join(step, small, large, result, is_root) else { continue };
                // Even a root goes on the list, so that every node is written once, in place.
                self.nodes.push(node);
                if is_root {
                    self.openings.ends_in_multiply |= step.operator == Operator::Multiply;
                    (self.visit)(Tree { nodes: &self.nodes, top: &self.nodes[first_new] });
                    self.nodes.truncate(first_new);
                }
                if wanted == Wanted::First {
                    flow = ControlFlow::Break(());
                    break 'pairs;
                }
            }
        }
        self.found.truncate(found_before);
        self.found.extend(first_new as NodeId..self.nodes.len() as NodeId);
        if is_root && self.nodes.len() > MOST_IDLE_NODES {
            self.nodes.truncate(self.reach.cards.len());
            self.pairs = Default::default();
            self.known.clear();
            self.recalled.clear();
        }
        flow
    }

    /// What a step gives, unless the rules forbid it or its mirror image stands for it.
    #[inline(always)]
    fn work_out(
        &self,
        step: LastStep,
        small: NodeId,
        large: NodeId,
        target: Option<Fraction>,
    ) -> Option<Yield> {
        let ids = if step.swapped { [large, small] } else { [small, large] };
        let [left, right] = ids.map(|id| self.nodes[id as usize].value);
        let value = match target {
            Some(value) => value,
            // Worked forwards, because a value that came back from the target may be far from its lowest terms.
            None => self.rules.admit(left.apply(step.operator, right)?)?,
        };
        (!(step.swapped && self.cancels(step, value)))
            .then(|| self.priced(step.operator, ids, value, target.is_some()))
    }

    /// Whether a step is `a - a`, which reads the same either way round.
    fn cancels(&self, step: LastStep, value: Fraction) -> bool {
        step.operator == Operator::Subtract && value.sign() == 0 && self.rules.folds_signs()
    }

    /// The node for a step, unless its mirror image stands for it.
    #[inline(always)]
    fn join(
        &self,
        step: LastStep,
        small: NodeId,
        large: NodeId,
        result: &Yield,
        is_root: bool,
    ) -> Option<Node> {
        let mut ids = if step.swapped { [large, small] } else { [small, large] };
        if step.split.twins {
            let [left, right] = ids.map(|id| Tree { nodes: &self.nodes, top: &self.nodes[id as usize] });
            match left.order(right) {
                Ordering::Equal => ids[1] = ids[0],
                Ordering::Greater
                    if self.wanted == Wanted::Every
                        && (self.cancels(step, result.value) || step.operator.commutes()) =>
                {
                    return None;
                }
                _ => {}
            }
        }
        Some(self.node(step.operator, ids, result, is_root))
    }
}
