//! All the solutions of one hand, with what they have in common stored once.
//!
//! A *group* is the trees that make one value of some cards. A *way* is a last step of theirs: an
//! operation on two smaller groups. It stands for each tree of the one with each tree of the other, so
//! whatever adds up or has a minimum can be worked out way by way, without visiting any tree.

use std::cmp::Ordering;
use std::ops::{AddAssign, Range};

use super::operation::Operation;
use super::tree::{Node, NodeId, SingleTree};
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
        // The small side is nearly always a card.
        let small = match self.group(way.small).card {
            Some(_) => tree.push(self.card_node(way.small)),
            None => self.add_first_tree(way.small, tree),
        };
        let operands = way.arrange(small, self.add_first_tree(way.large, tree));
        tree.push(Node::step(way.operator(), operands, self.group(id).value))
    }

    /// The node of a group that is a card.
    #[inline]
    pub(crate) fn card_node(&self, id: GroupId) -> Node {
        Node::card(self.cards[id as usize], self.first_place(id as usize))
    }

    /// The first place that has the same number as `place`.
    #[inline]
    pub(super) fn first_place(&self, place: usize) -> usize {
        self.cards.iter().filter(|&&card| card < self.cards[place]).count()
    }
}

/// How many written expressions a tree, or a group of them, stands for.
///
/// A tree does not tell `a+b` from `b+a`. Where the rules fold signs it has no negative step
/// either, so `a+(b-c)` also stands for `a-(c-b)`. Seven cards have under 2^32 expressions in all.
#[derive(Clone, Copy)]
pub(crate) struct SpellingCounts {
    /// The ways to write the tree with its value.
    pub(crate) same: u32,
    /// The ways to write it with the opposite value, by turning subtractions round.
    negated: u32,
}

impl AddAssign for SpellingCounts {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.same += other.same;
        self.negated += other.negated;
    }
}

impl SpellingCounts {
    const NONE: Self = Self { same: 0, negated: 0 };
    pub(crate) const CARD: Self = Self { same: 1, negated: 0 };

    /// The counts of `left operator right`.
    #[inline(always)]
    pub(crate) fn of_step(left: Self, operator: Operator, right: Self, rules: Rules) -> Self {
        let neither_negated = left.same * right.same;
        let both_negated = left.negated * right.negated;
        let left_negated = left.negated * right.same;
        let right_negated = left.same * right.negated;
        let equal_signs = neither_negated + both_negated;
        let mixed_signs = left_negated + right_negated;

        let folded = rules.folds_negative_steps();
        let (same, negated) = match operator {
            // a+b, b+a, a-(-b), b-(-a); and the same with every sign changed.
            Operator::Add if folded => (2 * neither_negated + mixed_signs, 2 * both_negated + mixed_signs),
            // a-b, (-b)-(-a), a+(-b), (-b)+a; and the same with every sign changed.
            Operator::Subtract if folded => (equal_signs + 2 * right_negated, equal_signs + 2 * left_negated),
            Operator::Add | Operator::Multiply => (2 * equal_signs, 2 * mixed_signs),
            Operator::Subtract | Operator::Divide => (equal_signs, mixed_signs),
        };
        Self { same, negated }
    }

    /// The counts of a tree that is worth zero, which is its own opposite.
    #[inline(always)]
    pub(crate) fn for_zero(self) -> Self {
        Self { same: self.same + self.negated, negated: 0 }
    }

    /// The counts of a step whose two operands are the same tree of equal cards. Where both their
    /// orders were counted, they read alike.
    #[inline(always)]
    pub(crate) fn for_identical_operands(self, operator: Operator, rules: Rules) -> Self {
        if operator.commutes() || (operator == Operator::Subtract && rules.folds_negative_steps()) {
            Self { same: self.same / 2, negated: self.negated / 2 }
        } else {
            self
        }
    }
}

/// The steps on two cards that occur in some solution, and whether any solution ends in a product.
#[derive(Clone, Copy, Default)]
pub(crate) struct UsedSteps {
    /// A [`bit`] for each.
    on_two_cards: [u64; 2],
    pub(crate) ends_in_multiply: bool,
}

impl UsedSteps {
    /// `operation` takes the lower card first.
    #[inline]
    pub(crate) fn insert(&mut self, low: usize, high: usize, operation: Operation) {
        let is_high_on_left = operation.swapped | (low == high);
        let counts = (operation.operator != Operator::Divide) | is_high_on_left;
        let bit = bit(low, high, operation.operator);
        self.on_two_cards[bit / 64] |= u64::from(counts) << (bit % 64);
    }

    /// Whether a solution applies `operator` to the cards at two places. Of equal cards, name the
    /// first. A division counts only if the higher card is divided by the lower.
    #[inline]
    pub(crate) fn contains(&self, low: usize, high: usize, operator: Operator) -> bool {
        let bit = bit(low, high, operator);
        self.on_two_cards[bit / 64] & (1 << (bit % 64)) != 0
    }
}

/// Seven cards have 28 pairs of places, counting a place with itself.
#[inline]
fn bit(low: usize, high: usize, operator: Operator) -> usize {
    (high * (high + 1) / 2 + low) * Operator::ALL.len() + operator as usize
}
