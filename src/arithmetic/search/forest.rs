//! The nodes that a search of one hand makes, priced if it has a grader.

use super::tree::{Node, NodeId, Tree, Yield};
use crate::arithmetic::difficulty::{Grader, Openings};
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::MOST_CARDS;
use crate::arithmetic::operator::Operator;
use crate::arithmetic::{Number, Rules};

pub(in crate::arithmetic) struct Forest<'a> {
    cards: &'a [Number],
    rules: Rules,
    grader: Option<&'a Grader<'a>>,
    pub(in crate::arithmetic) openings: Openings,
    /// The nodes made so far of two cards, by their places and the step; 0 for none.
    pairs: [[[NodeId; 6]; MOST_CARDS]; MOST_CARDS],
    pub(in crate::arithmetic) nodes: Vec<Node>,
}

impl<'a> Forest<'a> {
    /// Just the cards, with `room` for more nodes.
    #[inline(always)]
    pub(in crate::arithmetic) fn new(
        cards: &'a [Number],
        rules: Rules,
        grader: Option<&'a Grader<'a>>,
        room: usize,
    ) -> Self {
        let mut nodes = Vec::with_capacity(room);
        nodes.extend(cards.iter().map(|&card| Node::card(card, first_place(cards, card))));
        if let Some(grader) = grader {
            nodes.iter_mut().for_each(|card| card.traits = grader.traits(card.value));
        }
        Self { cards, rules, grader, openings: Openings::new(rules), pairs: Default::default(), nodes }
    }

    /// Goes back to just the cards.
    pub(in crate::arithmetic) fn clear(&mut self) {
        self.nodes.truncate(self.cards.len());
        self.pairs = Default::default();
    }

    #[inline(always)]
    pub(in crate::arithmetic) fn tree(&self, id: NodeId) -> Tree<'_> {
        Tree { nodes: &self.nodes, top: &self.nodes[id as usize] }
    }

    /// The node for one of [`Operator::ORDERED`] on two cards, unless the rules forbid it or its
    /// mirror image stands for it.
    #[inline(always)]
    pub(in crate::arithmetic) fn pair(&mut self, [low, high]: [usize; 2], step: usize) -> Option<NodeId> {
        if self.pairs[low][high][step] == 0 {
            self.pairs[low][high][step] = self.add_pair([low, high], Operator::ORDERED[step])?;
        }
        Some(self.pairs[low][high][step])
    }

    fn add_pair(&mut self, places: [usize; 2], (operator, swapped): (Operator, bool)) -> Option<NodeId> {
        let [low, high] = places.map(|place| first_place(self.cards, self.cards[place]));
        if !self.rules.allows(operator) || swapped && low == high {
            return None;
        }
        let ids = if swapped { [high, low] } else { [low, high] }.map(|place| place as NodeId);
        let (value, is_root) = (self.value(operator, ids)?, self.cards.len() == 2);
        // Two cards are only ever asked for to be part of a solution.
        if operator != Operator::Divide || ids[0] as usize == high {
            self.openings.mark_live([low, high], operator);
        }
        Some(self.add(operator, ids, &self.price(operator, ids, value, is_root), is_root))
    }

    /// The value of a step, if the rules allow it.
    #[inline(always)]
    pub(in crate::arithmetic) fn value(
        &self,
        operator: Operator,
        [left, right]: [NodeId; 2],
    ) -> Option<Fraction> {
        self.rules.admit(self.tree(left).top.value.apply(operator, self.tree(right).top.value)?)
    }

    #[inline(always)]
    pub(in crate::arithmetic) fn price(
        &self,
        operator: Operator,
        [left, right]: [NodeId; 2],
        value: Fraction,
        is_root: bool,
    ) -> Yield {
        let mut result = Yield::of(value);
        if let Some(grader) = self.grader {
            let operands = [self.tree(left).top, self.tree(right).top];
            (result.traits, result.cost) = grader.price(operator, operands, result.value, is_root);
        }
        result
    }

    #[inline(always)]
    pub(in crate::arithmetic) fn add(
        &mut self,
        operator: Operator,
        ids: [NodeId; 2],
        result: &Yield,
        is_root: bool,
    ) -> NodeId {
        let mut node = Node::step(&self.nodes, self.rules, operator, ids, result);
        if let Some(grader) = self.grader {
            node.cost += grader.operand_cost(operator, is_root, self.tree(ids[0]).top)
                + grader.operand_cost(operator, is_root, self.tree(ids[1]).top);
        }
        self.nodes.push(node);
        self.nodes.len() as NodeId - 1
    }
}

/// Equal cards share the node of the first.
fn first_place(cards: &[Number], card: Number) -> usize {
    cards.partition_point(|&other| other < card)
}
