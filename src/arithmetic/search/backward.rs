//! Finding every way to make a target.
//!
//! The search works backwards. It cuts the cards in two, takes each value of the smaller
//! side, and solves the last step for what the larger side must be worth. A filter says at
//! once whether a few cards can be worth that; then the larger side is searched the same way.

use std::cmp::Ordering;
use std::ops::{ControlFlow, Range};

use arrayvec::ArrayVec;
use foldhash::{HashMap, HashMapExt};

use super::graph::{Graph, GroupId, Way};
use super::operation::Operation;
use super::splits::{PARTS, Part, Split};
use super::value_tables::{Entry, Filter, HandTables, Hits, Outcome};
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::{MOST_CARDS, Target};
use crate::arithmetic::operator::Operator;
use crate::arithmetic::rules::Rules;

/// Marks a step that has no group yet. The group with this id is a card, so it is never a step's.
const NOT_MADE: GroupId = 0;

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

/// The ways to make `target` of all the `tables`' cards, if there are any.
pub(crate) fn search<'a>(tables: &HandTables<'_, 'a>, target: Target, wanted: Wanted) -> Option<Graph<'a>> {
    let cards = tables.cards.len();
    let (expected_groups, expected_questions) = match (wanted, cards) {
        (Wanted::First, _) | (_, ..=4) => (24, 0),
        (_, 5) => (128, 50),
        _ => (1024, 400),
    };
    let card_values =
        ArrayVec::<Fraction, MOST_CARDS>::from_iter(tables.cards.iter().map(|&card| card.into()));
    let mut search = Search {
        tables,
        rules: tables.rules(),
        largest_filter: wanted.largest_filter(cards).min(tables.largest_filter),
        wanted,
        graph: Graph::new(tables.cards, tables.rules(), expected_groups),
        entries: [None; PARTS],
        card_values: &card_values,
        splits: Vec::with_capacity(expected_questions),
        splits_of_part: [const { 0..0 }; PARTS],
        pairs: [[[NOT_MADE; _]; _]; _],
        memo: HashMap::with_capacity(expected_questions),
        pending: Vec::with_capacity(expected_groups),
    };
    let root = search.find(Part::all(cards), target.into())?;
    let mut graph = search.graph;
    graph.used_steps.ends_in_multiply =
        graph.ways_of(root).iter().any(|way| way.operator() == Operator::Multiply);
    Some(graph)
}

/// A split, with what the tables know of its sides.
#[derive(Clone, Copy)]
struct KnownSplit<'t> {
    split: Split,
    small_values: &'t [Fraction],
    /// That of its large side.
    filter: Option<&'t Filter>,
}

struct Search<'t, 'a> {
    tables: &'t HandTables<'t, 'a>,
    rules: Rules,
    largest_filter: usize,
    wanted: Wanted,
    graph: Graph<'a>,
    /// Each part's entry, once it has been looked up in `tables`.
    entries: [Option<&'t Entry>; PARTS],
    card_values: &'t [Fraction],
    /// The splits of the parts that are searched often, and where each part's are.
    splits: Vec<KnownSplit<'t>>,
    splits_of_part: [Range<u16>; PARTS],
    /// The groups of two cards, by the cards' places and the first operation that gives the value.
    pairs: [[[GroupId; Operation::ALL.len()]; MOST_CARDS]; MOST_CARDS],
    /// What has been found for larger parts.
    memo: HashMap<(Part, Fraction), Option<GroupId>>,
    /// The ways of the groups that are still being searched, those of the innermost last.
    pending: Vec<Way>,
}

impl<'t> Search<'t, '_> {
    /// The trees of `part` that are worth `goal`.
    #[inline(always)]
    fn find(&mut self, part: Part, goal: Fraction) -> Option<GroupId> {
        match part.len() {
            // A single card is always a small side, and asked only for the value that it has.
            1 => Some(part.lowest() as GroupId),
            2 => self.find_pair(part, goal),
            _ if self.may_come_again(part) => self.find_with_memo(part, goal),
            _ => self.find_by_splitting(part, goal),
        }
    }

    /// If two or more cards are outside `part`, they can be taken off in several orders.
    #[inline(always)]
    fn may_come_again(&self, part: Part) -> bool {
        part.len() + 2 <= self.tables.cards.len() && self.wanted == Wanted::Every
    }

    fn find_with_memo(&mut self, part: Part, goal: Fraction) -> Option<GroupId> {
        if let Some(&found) = self.memo.get(&(part, goal)) {
            return found;
        }
        let found = self.find_by_splitting(part, goal);
        self.memo.insert((part, goal), found);
        found
    }

    fn find_pair(&mut self, pair: Part, goal: Fraction) -> Option<GroupId> {
        let (low, high) = (pair.lowest(), pair.highest());
        let (low_value, high_value) = (self.tables.cards[low], self.tables.cards[high]);
        let matches = Operation::giving(low_value, high_value, goal);
        if matches == 0 {
            return None;
        }
        let first = matches.trailing_zeros() as usize;
        if self.pairs[low][high][first] == NOT_MADE {
            self.pairs[low][high][first] = self.add_pair(pair, matches)?;
        }
        Some(self.pairs[low][high][first])
    }

    /// The group of some operations on two cards, with a bit for each of [`Operation::ALL`]. Those are
    /// left out that the rules forbid, or that only swap equal cards.
    fn add_pair(&mut self, pair: Part, mut operations: u8) -> Option<GroupId> {
        let (low, high) = (self.graph.first_place(pair.lowest()), self.graph.first_place(pair.highest()));
        let mut ways = ArrayVec::<Way, { Operation::ALL.len() }>::new();
        while operations != 0 {
            let operation = Operation::ALL[operations.trailing_zeros() as usize];
            operations &= operations - 1;
            if self.rules.allows(operation.operator) && !(operation.swapped && low == high) {
                ways.push(Way { operation, small: low as GroupId, large: high as GroupId });
            }
        }
        let group = self.graph.add_group(&ways)?;
        for way in &ways {
            self.graph.used_steps.insert(low, high, way.operation);
        }
        Some(group)
    }

    fn find_by_splitting(&mut self, part: Part, goal: Fraction) -> Option<GroupId> {
        let start = self.pending.len();
        if self.is_searched_often(part) {
            for index in self.keep_splits(part) {
                // A search for every tree never breaks off.
                let _ = self.solve_split(self.splits[index], goal);
            }
        } else {
            for split in self.tables.splitter.splits(part) {
                let split = self.look_up(split);
                if self.solve_split(split, goal).is_break() {
                    break;
                }
            }
        }
        self.finish_group(start)
    }

    /// Then it pays to look up its splits only once.
    #[inline(always)]
    fn is_searched_often(&self, part: Part) -> bool {
        let cards = self.tables.cards.len();
        self.wanted == Wanted::Every && cards > 4 && part.len() < cards
    }

    /// Where the splits of `part` are in `splits`.
    #[inline(always)]
    fn keep_splits(&mut self, part: Part) -> Range<usize> {
        if self.splits_of_part[part.index()].is_empty() {
            let start = self.splits.len() as u16;
            for split in self.tables.splitter.splits(part) {
                let split = self.look_up(split);
                self.splits.push(split);
            }
            self.splits_of_part[part.index()] = start..self.splits.len() as u16;
        }
        let Range { start, end } = self.splits_of_part[part.index()];
        start.into()..end.into()
    }

    /// Makes a group of the pending ways from `start` on.
    #[inline(always)]
    fn finish_group(&mut self, start: usize) -> Option<GroupId> {
        if self.pending.len() == start {
            return None;
        }
        let group = self.graph.add_group(&self.pending[start..]);
        self.pending.truncate(start);
        group
    }

    #[inline(always)]
    fn entry(&mut self, part: Part) -> &'t Entry {
        let tables = self.tables;
        self.entries[part.index()].get_or_insert_with(|| tables.entry(part))
    }

    #[inline(always)]
    fn look_up(&mut self, split: Split) -> KnownSplit<'t> {
        let tables = self.tables;
        let has_filter = split.large.len() <= self.largest_filter;
        let filter = has_filter.then(|| self.entry(split.large).filter(tables, split.large));
        let small_values = match split.small.single() {
            Some(place) => std::slice::from_ref(&self.card_values[place]),
            None => self.entry(split.small).values(tables, split.small),
        };
        KnownSplit { split, small_values, filter }
    }

    #[inline(always)]
    fn solve_split(&mut self, known: KnownSplit<'t>, goal: Fraction) -> ControlFlow<()> {
        for &small_value in known.small_values {
            let hits = match known.filter {
                Some(filter) => filter.test_results(goal, small_value),
                None => Hits::ALL,
            };
            if !hits.is_empty() || goal.is_zero() {
                self.solve_value(known.split, small_value, goal, hits)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Tries each last step that makes `goal` with `small_value`. `hits` says which results of
    /// those two the large side may be worth.
    #[inline(never)]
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
            if goal.is_zero() {
                for operation in [Operation::MULTIPLY, Operation::DIVIDE] {
                    for way in self.ways_with_any_large_side(step(operation)) {
                        self.add_way(step(operation), way, goal)?;
                    }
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
        if step.is_worth_trying(self.rules)
            && let Some(large_value) = step.operation.solve_for_second(step.small_value, goal)
            && let Some(large_value) = self.rules.admit(large_value)
            && let Some(large) = self.find(step.split.large, large_value)
            && let Some(small) = self.find(step.split.small, step.small_value)
        {
            return self.add_way(step, Way { operation: step.operation, small, large }, goal);
        }
        ControlFlow::Continue(())
    }

    /// Adds `way`, which gives `value`, to those pending, unless its mirror image stands for it.
    #[inline(always)]
    fn add_way(&mut self, step: LastStep, way: Way, value: Fraction) -> ControlFlow<()> {
        if step.operation.swapped && step.operation.cancels(value, self.rules) {
            return ControlFlow::Continue(());
        }
        if self.wanted == Wanted::First {
            self.pending.push(way);
            return ControlFlow::Break(());
        }
        if step.split.has_equal_sides {
            self.add_without_mirror_images(way, step.is_symmetric(value, self.rules));
        } else {
            self.pending.push(way);
        }
        ControlFlow::Continue(())
    }

    /// Sides with the same numbers give each pair of trees both ways round. Where that makes no
    /// difference, one way is dropped. Two trees that read alike become one group twice.
    fn add_without_mirror_images(&mut self, way: Way, is_symmetric: bool) {
        let small_trees = self.graph.single_trees(way.small);
        for large in self.graph.single_trees(way.large) {
            for &small in &small_trees {
                match self.graph.compare(small, large) {
                    Ordering::Equal => self.pending.push(Way { small, large: small, ..way }),
                    Ordering::Greater if is_symmetric => {}
                    _ => self.pending.push(Way { small, large, ..way }),
                }
            }
        }
    }

    /// The ways to take `step` that the rules allow, whatever its large side is worth.
    fn ways_with_any_large_side(&mut self, step: LastStep) -> Vec<Way> {
        if !step.is_worth_trying(self.rules) {
            return Vec::new();
        }
        let wanted = self.wanted;
        // An arbitrary first tree might be a zero that cannot be divided by, so then take all.
        if step.operation.operator == Operator::Divide {
            self.wanted = Wanted::Every;
        }
        let large_sides = self.find_anything(step.split.large);
        self.wanted = wanted;

        let Some(small) = self.find(step.split.small, step.small_value) else { return Vec::new() };
        let ways = large_sides.into_iter().map(|large| Way { operation: step.operation, small, large });
        ways.filter(|&way| self.graph.value_of(way).is_some()).collect()
    }

    /// The trees of cards that may be worth anything: they are multiplied by zero, or zero is divided
    /// by them. Several groups may have the same value.
    fn find_anything(&mut self, part: Part) -> Vec<GroupId> {
        if part.len() == 2 {
            return (0..Operation::ALL.len()).filter_map(|index| self.add_pair(part, 1 << index)).collect();
        }
        let mut groups = Vec::new();
        for split in self.tables.splitter.splits(part) {
            for &small_value in self.tables.values(split.small) {
                for operation in Operation::ALL {
                    if self.take_step(LastStep { split, small_value, operation }, &mut groups).is_break() {
                        return groups;
                    }
                }
            }
        }
        groups
    }

    /// Adds to `groups` all that `step` makes, whatever its large side is worth.
    fn take_step(&mut self, step: LastStep, groups: &mut Vec<GroupId>) -> ControlFlow<()> {
        for way in self.ways_with_any_large_side(step) {
            let Some(value) = self.graph.value_of(way) else { continue };
            let start = self.pending.len();
            let flow = self.add_way(step, way, value);
            groups.extend(self.finish_group(start));
            flow?;
        }
        ControlFlow::Continue(())
    }
}

/// One value of a split's small side, and an operation whose second value is the large side's.
#[derive(Clone, Copy)]
struct LastStep {
    split: Split,
    small_value: Fraction,
    operation: Operation,
}

impl LastStep {
    /// Whether the rules allow it, and it is not the swapped step on sides with the same numbers,
    /// which come up both ways round anyway.
    #[inline]
    fn is_worth_trying(self, rules: Rules) -> bool {
        rules.allows(self.operation.operator) && !(self.split.has_equal_sides && self.operation.swapped)
    }

    /// Whether swapping its operands gives the same solution, when it gives `value`.
    #[inline]
    fn is_symmetric(self, value: Fraction, rules: Rules) -> bool {
        self.operation.operator.commutes() || self.operation.cancels(value, rules)
    }
}
