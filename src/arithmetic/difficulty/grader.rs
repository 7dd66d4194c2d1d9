//! Applying a model to one puzzle.

use super::features::{Feature, Notice, Step, Traits, notice_pair, notice_step};
use super::model::Weights;
use super::{Difficulty, Model, Openings};
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::rules::Operator;
use crate::arithmetic::tree::{Node, Shape, Tree};
use crate::arithmetic::{Number, Target};

pub(in crate::arithmetic) struct Grader<'a> {
    model: &'a Model,
    hand: &'a [Number],
    target: Target,
    of_target: Traits,
}

struct Price<'a> {
    weights: &'a Weights,
    total: f64,
}

impl Notice for Price<'_> {
    #[inline(always)]
    fn amount(&mut self, feature: Feature, amount: f64) {
        self.total += self.weights[feature as usize] * amount;
    }
}

impl<'a> Grader<'a> {
    pub(in crate::arithmetic) fn new(model: &'a Model, hand: &'a [Number], target: Target) -> Self {
        Self { model, hand, target, of_target: Traits::of(i64::from(target.get()).into(), target) }
    }

    #[inline]
    pub(in crate::arithmetic) fn traits(&self, value: Fraction) -> Traits {
        Traits::of(value, self.target)
    }

    /// Fills in the traits and cost of a new step's node.
    #[inline(always)]
    pub(in crate::arithmetic) fn price(
        &self,
        node: &mut Node,
        operator: Operator,
        operands: [&Node; 2],
        is_last: bool,
    ) {
        node.traits = if is_last { self.of_target } else { self.traits(node.value) };
        let mut price = Price { weights: &self.model.weights, total: 0.0 };
        self.notice(&Step { operator, operands, result: node.traits, is_last }, &mut price);
        node.cost = price.total + operands[0].cost + operands[1].cost;
    }

    #[inline(always)]
    fn notice(&self, step: &Step<'_>, seen: &mut impl Notice) {
        notice_step(step, self.target, seen);
        if let [Shape::Card(left, _), Shape::Card(right, _)] = step.operands.map(|operand| operand.shape) {
            notice_pair(step.operator, left.min(right), left.max(right), self.hand, seen);
        }
    }

    /// Reports the features of every step of a priced tree.
    pub(super) fn notice_tree(&self, tree: Tree<'_>, is_last: bool, seen: &mut impl Notice) {
        if let Some((operator, left, right)) = tree.step() {
            self.notice(
                &Step { operator, operands: [left.top, right.top], result: tree.top.traits, is_last },
                seen,
            );
            self.notice_tree(left, false, seen);
            self.notice_tree(right, false, seen);
        }
    }

    pub(in crate::arithmetic) fn difficulty(&self, costs: &SoftMinimum, openings: &Openings) -> Difficulty {
        let mut price = Price { weights: &self.model.weights, total: 0.0 };
        openings.notice_hand(self.hand, self.target, &mut price);
        Difficulty::from_seconds(self.model.link(costs.value(), self.hand.len(), price.total).seconds())
    }
}

/// -ln Σ exp(-cost): a little under the least cost, and lower for each other that comes close.
pub(in crate::arithmetic) struct SoftMinimum {
    least: f64,
    /// Σ exp(least - cost).
    total: f64,
}

impl SoftMinimum {
    pub(in crate::arithmetic) fn new() -> Self {
        Self { least: f64::INFINITY, total: 0.0 }
    }

    /// Adds a cost, and says whether it is the least so far.
    #[inline]
    pub(in crate::arithmetic) fn add(&mut self, cost: f64) -> bool {
        let is_least = cost < self.least;
        let ratio = libm::exp(-(cost - self.least).abs());
        (self.least, self.total) =
            if is_least { (cost, self.total * ratio + 1.0) } else { (self.least, self.total + ratio) };
        is_least
    }

    pub(super) fn value(&self) -> f64 {
        self.least - libm::log(self.total)
    }
}
