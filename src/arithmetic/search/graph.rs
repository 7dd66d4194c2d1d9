//! All the solutions of one hand, with what they have in common stored once.
//!
//! A *group* is the trees that make one value of some cards. A *way* is a last step of theirs: an
//! operation on two smaller groups. It stands for each tree of the one with each tree of the other, so
//! whatever adds up or has a minimum can be worked out way by way, without visiting any tree.

use std::cmp::Ordering;
use std::ops::Range;

use super::node::{Node, NodeId};
use super::operation::Operation;
use super::spelling_counts::SpellingCounts;
use super::tree::SingleTree;
use super::used_steps::UsedSteps;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::Number;
use crate::arithmetic::operator::Operator;
use crate::arithmetic::rules::Rules;

/// A group's place in the list. The cards come first, in their order, and each group after its operands.
pub(crate) type GroupId = u32;

/// Its trees are in order of the `large` operand's, and then of the `small` one's.
#[derive(Clone, Copy)]
pub(crate) struct Way {
    pub(super) operation: Operation,
    pub(crate) small: GroupId,
    pub(crate) large: GroupId,
}

impl Way {
    #[inline(always)]
    pub(crate) fn operator(self) -> Operator {
        self.operation.operator
    }

    /// Things that belong to its two operands, as the left one's and the right one's.
    #[inline(always)]
    pub(crate) fn arrange<T>(self, small: T, large: T) -> [T; 2] {
        self.operation.arrange(small, large)
    }
}

pub(crate) struct Group {
    pub(crate) value: Fraction,
    /// Its number, if it is a single card. Then it has no ways.
    pub(crate) card: Option<Number>,
    /// Whether it has a tree in which no step gives a fraction.
    pub(crate) has_whole_tree: bool,
    spellings: SpellingCounts,
    ways: Range<u32>,
}

impl Group {
    /// Where its ways are in [`Graph::ways`].
    #[inline(always)]
    pub(crate) fn ways(&self) -> Range<usize> {
        self.ways.start as usize..self.ways.end as usize
    }

    /// How many fully bracketed expressions its trees stand for.
    pub(crate) fn expressions(&self) -> u64 {
        self.spellings.same.into()
    }
}

/// Once the search is done, the last group is the solutions.
pub(crate) struct Graph<'a> {
    pub(crate) cards: &'a [Number],
    pub(crate) rules: Rules,
    pub(crate) groups: Vec<Group>,
    pub(crate) ways: Vec<Way>,
    pub(crate) used_steps: UsedSteps,
}

impl<'a> Graph<'a> {
    /// Just the cards, with room for `capacity` groups and ways.
    #[inline]
    pub(super) fn new(cards: &'a [Number], rules: Rules, capacity: usize) -> Self {
        let mut groups = Vec::with_capacity(capacity);
        groups.extend(cards.iter().map(|&card| Group {
            value: card.into(),
            card: Some(card),
            has_whole_tree: true,
            spellings: SpellingCounts::CARD,
            ways: 0..0,
        }));
        Self { cards, rules, groups, ways: Vec::with_capacity(capacity), used_steps: UsedSteps::default() }
    }

    #[inline(always)]
    pub(crate) fn group(&self, id: GroupId) -> &Group {
        &self.groups[id as usize]
    }

    /// The group of the solutions.
    #[inline(always)]
    pub(crate) fn root(&self) -> GroupId {
        self.groups.len() as GroupId - 1
    }

    #[inline(always)]
    pub(crate) fn ways_of(&self, id: GroupId) -> &[Way] {
        &self.ways[self.group(id).ways()]
    }

    /// What `way` gives, if the rules allow it.
    #[inline(always)]
    pub(super) fn value_of(&self, way: Way) -> Option<Fraction> {
        self.rules.admit(way.operation.apply(self.group(way.small).value, self.group(way.large).value)?)
    }

    /// Adds the group of some `ways` that have the same value, unless there are none.
    pub(super) fn add_group(&mut self, ways: &[Way]) -> Option<GroupId> {
        // Worked forwards: a value that came back from the target may be far from its lowest terms.
        let value = self.value_of(*ways.first()?)?;
        let whole = value.whole();
        let start = self.ways.len() as u32;
        let mut spellings = SpellingCounts::NONE;
        let mut has_whole_operands = false;
        for &way in ways {
            let [left, right] = way.arrange(self.group(way.small), self.group(way.large));
            let mut more =
                SpellingCounts::of_step(left.spellings, way.operator(), right.spellings, self.rules);
            if value.is_zero() {
                more = more.for_zero();
            }
            if way.small == way.large {
                more = more.for_identical_operands(way.operator(), self.rules);
            }
            spellings += more;
            has_whole_operands |= left.has_whole_tree & right.has_whole_tree;
            self.ways.push(way);
        }
        self.groups.push(Group {
            value: whole.map_or(value, Fraction::from),
            card: None,
            has_whole_tree: has_whole_operands & whole.is_some(),
            spellings,
            ways: start..self.ways.len() as u32,
        });
        Some(self.root())
    }

    /// Each tree of a group, as a group of its own.
    pub(super) fn single_trees(&mut self, id: GroupId) -> Vec<GroupId> {
        if self.is_single_tree(id) {
            return vec![id];
        }
        let mut trees = Vec::new();
        for index in self.group(id).ways() {
            let way = self.ways[index];
            let small_trees = self.single_trees(way.small);
            for large in self.single_trees(way.large) {
                for &small in &small_trees {
                    trees.extend(self.add_group(&[Way { small, large, ..way }]));
                }
            }
        }
        trees
    }

    fn is_single_tree(&self, id: GroupId) -> bool {
        match self.ways_of(id) {
            [] => true,
            [way] => self.is_single_tree(way.small) && self.is_single_tree(way.large),
            _ => false,
        }
    }

    /// An order of single trees in which two are equal only if they differ in nothing but which of
    /// some equal cards they use.
    pub(super) fn compare(&self, first: GroupId, second: GroupId) -> Ordering {
        match (self.ways_of(first).first(), self.ways_of(second).first()) {
            (None, None) => self.group(first).card.cmp(&self.group(second).card),
            (None, Some(_)) => Ordering::Less,
            (Some(_), None) => Ordering::Greater,
            (Some(one), Some(other)) => {
                let [left, right] = one.arrange(one.small, one.large);
                let [other_left, other_right] = other.arrange(other.small, other.large);
                (one.operator().cmp(&other.operator()))
                    .then_with(|| self.compare(left, other_left))
                    .then_with(|| self.compare(right, other_right))
            }
        }
    }

    /// The solution that the search found first; or of two cards, the last.
    pub(crate) fn first_solution(&self) -> SingleTree {
        let mut tree = SingleTree::default();
        self.add_first_tree(self.root(), &mut tree);
        tree
    }

    fn add_first_tree(&self, id: GroupId, tree: &mut SingleTree) -> NodeId {
        let ways = self.ways_of(id);
        let Some(&way) = (if self.cards.len() == 2 { ways.last() } else { ways.first() }) else {
            return tree.push(self.card_node(id));
        };
        let operands =
            way.arrange(self.add_first_tree(way.small, tree), self.add_first_tree(way.large, tree));
        tree.push(Node::step(way.operator(), operands, self.group(id).value))
    }

    /// The node of a group that is a card.
    #[inline]
    pub(crate) fn card_node(&self, id: GroupId) -> Node {
        Node::card(self.cards[id as usize], self.first_place(id as usize))
    }

    /// The first place that has the same number as `place`.
    #[inline]
    pub(super) fn first_place(&self, mut place: usize) -> usize {
        while place > 0 && self.cards[place - 1] == self.cards[place] {
            place -= 1;
        }
        place
    }
}
