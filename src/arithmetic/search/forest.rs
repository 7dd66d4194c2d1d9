//! The nodes that the search of one hand has made.

use super::canonical;
use super::node::{Node, NodeId, Shape};
use super::operation::Operation;
use super::scorer::{NewStep, Scorer};
use super::spelling_counts::SpellingCounts;
use super::tree::Tree;
use super::used_steps::UsedSteps;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::{MOST_CARDS, Number};
use crate::arithmetic::operator::Operator;
use crate::arithmetic::rules::Rules;

/// Marks a step that has no node yet. The node with this id is a card, so it is never a step's.
const NOT_MADE: NodeId = 0;

/// What a step gives, whichever trees its operands' values come from.
#[derive(Clone, Copy)]
pub(super) struct StepResult<Score> {
    pub(super) value: Fraction,
    magnitude: f32,
    is_whole: bool,
    score: Score,
}

pub(super) struct Forest<'a, S: Scorer> {
    cards: &'a [Number],
    rules: Rules,
    scorer: &'a S,
    nodes: Vec<Node<S::Score>>,
    /// The steps on two cards, by the cards' places and the operation.
    pairs: [[[NodeId; Operation::ALL.len()]; MOST_CARDS]; MOST_CARDS],
    pub(super) used_steps: UsedSteps,
}

impl<'a, S: Scorer> Forest<'a, S> {
    /// Just the cards, with room for `capacity` nodes.
    #[inline(always)]
    pub(super) fn new(cards: &'a [Number], rules: Rules, scorer: &'a S, capacity: usize) -> Self {
        let mut nodes = Vec::with_capacity(capacity);
        for &card in cards {
            nodes.push(Node::card(card, first_place(cards, card), scorer.score_card(card.into())));
        }
        Self { cards, rules, scorer, nodes, pairs: [[[NOT_MADE; _]; _]; _], used_steps: UsedSteps::default() }
    }

    /// The id that the next node will get, which is also how many there are.
    #[inline(always)]
    pub(super) fn next_id(&self) -> NodeId {
        self.nodes.len() as NodeId
    }

    #[inline(always)]
    pub(super) fn remove_newest(&mut self) {
        self.nodes.pop();
    }

    /// Goes back to just the cards.
    pub(super) fn clear(&mut self) {
        self.nodes.truncate(self.cards.len());
        self.pairs = [[[NOT_MADE; _]; _]; _];
    }

    #[inline(always)]
    fn node(&self, id: NodeId) -> &Node<S::Score> {
        &self.nodes[id as usize]
    }

    #[inline(always)]
    pub(super) fn tree(&self, id: NodeId) -> Tree<'_, S::Score> {
        Tree { nodes: &self.nodes, top: self.node(id) }
    }

    /// The node for `Operation::ALL[operation]` on the cards at two places, unless the rules forbid
    /// it or it only swaps equal cards. Ask only for a step that is part of a solution.
    #[inline(always)]
    pub(super) fn pair(&mut self, low: usize, high: usize, operation: usize) -> Option<NodeId> {
        if self.pairs[low][high][operation] == NOT_MADE {
            self.pairs[low][high][operation] = self.add_pair(low, high, Operation::ALL[operation])?;
        }
        Some(self.pairs[low][high][operation])
    }

    fn add_pair(&mut self, low: usize, high: usize, operation: Operation) -> Option<NodeId> {
        let low = first_place(self.cards, self.cards[low]);
        let high = first_place(self.cards, self.cards[high]);
        let operator = operation.operator;
        if !self.rules.allows(operator) || (operation.swapped && low == high) {
            return None;
        }
        let operands = operation.arrange(low as NodeId, high as NodeId);
        let value = self.value(operator, operands)?;
        let is_high_on_left = operands[0] as usize == high;
        if operator != Operator::Divide || is_high_on_left {
            self.used_steps.insert(low, high, operator);
        }
        let is_last = self.cards.len() == 2;
        let result = self.step_result(operator, operands, value, is_last);
        Some(self.add_step(operator, operands, &result, is_last))
    }

    /// The value of a step, if the rules allow it.
    #[inline(always)]
    pub(super) fn value(&self, operator: Operator, [left, right]: [NodeId; 2]) -> Option<Fraction> {
        let value = self.node(left).value.apply(operator, self.node(right).value)?;
        self.rules.admit(value)
    }

    /// The result of a step that is known to give `value`.
    #[inline(always)]
    pub(super) fn step_result(
        &self,
        operator: Operator,
        [left, right]: [NodeId; 2],
        value: Fraction,
        is_last: bool,
    ) -> StepResult<S::Score> {
        let whole = value.whole();
        let (value, magnitude) = match whole {
            Some(whole) => (Fraction::from(whole), whole.abs() as f32),
            None => (value, value.abs().to_f64() as f32),
        };
        let step = NewStep { operator, left: self.node(left), right: self.node(right), is_last };
        StepResult { value, magnitude, is_whole: whole.is_some(), score: self.scorer.score_step(step, value) }
    }

    /// Makes the node of a step that gives `result`.
    #[inline(always)]
    pub(super) fn add_step(
        &mut self,
        operator: Operator,
        [left_id, right_id]: [NodeId; 2],
        result: &StepResult<S::Score>,
        is_last: bool,
    ) -> NodeId {
        let (left, right) = (self.node(left_id), self.node(right_id));
        let is_zero = result.value.is_zero();

        let mut spellings = SpellingCounts::of_step(left.spellings, operator, right.spellings, self.rules);
        if is_zero {
            spellings = spellings.for_zero();
        }
        if left_id == right_id {
            spellings = spellings.for_identical_operands(operator, self.rules);
        }

        let new_member = canonical::new_member(left, operator, right);
        let is_in_order = left.is_canonical & right.is_canonical & new_member.is_some();
        // No order is asked of a zero, or of rules under which terms cannot be moved.
        let is_canonical = is_in_order | is_zero | !self.rules.can_regroup();

        let node = Node {
            shape: Shape::Step { operator, left: left_id, right: right_id },
            value: result.value,
            magnitude: result.magnitude,
            has_fraction: !result.is_whole | left.has_fraction | right.has_fraction,
            is_canonical,
            last_member: new_member.unwrap_or(0.0),
            spellings,
            score: self.scorer.score_tree(NewStep { operator, left, right, is_last }, result.score),
        };
        let id = self.next_id();
        self.nodes.push(node);
        id
    }
}

/// Equal cards share the node of the first.
#[inline]
fn first_place(cards: &[Number], card: Number) -> usize {
    cards.partition_point(|&other| other < card)
}
