//! Applying a model to one puzzle.

use super::features::FeatureSink;
use super::hand_features::report_hand;
use super::level::Difficulty;
use super::model::Model;
use super::openings::Openings;
use super::pair_features::report_pair;
use super::soft_minimum::SoftMinimum;
use super::step_features::{Operand, StepFacts, report_made_operand};
use super::value_facts::{ValueFacts, size_scale};
use super::weight_table::{CostSum, WeightTable};
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::{Number, Target};
use crate::arithmetic::search::node::Node;
use crate::arithmetic::search::scorer::{NewStep, Scorer};
use crate::arithmetic::search::tree::Tree;

/// What the grader keeps with each node of the search.
#[derive(Clone, Copy)]
pub(crate) struct Grade {
    /// How hard the tree is to think of.
    pub(crate) cost: f64,
    facts: ValueFacts,
}

pub(crate) struct Grader<'a> {
    model: &'a Model,
    weights: WeightTable,
    hand: &'a [Number],
    target: Target,
    target_facts: ValueFacts,
    size_scale: f32,
}

impl<'a> Grader<'a> {
    pub(crate) fn new(model: &'a Model, hand: &'a [Number], target: Target) -> Self {
        Self {
            model,
            weights: WeightTable::new(&model.weights),
            hand,
            target,
            target_facts: ValueFacts::of(target.into(), target),
            size_scale: size_scale(target),
        }
    }

    /// The grade of the puzzle, from the `costs` of all its solution trees.
    pub(crate) fn difficulty(&self, costs: &SoftMinimum, openings: &Openings<'_>) -> Difficulty {
        let mut hand_cost = CostSum::new(&self.weights);
        report_hand(openings, &mut hand_cost);
        let estimate = self.model.estimate(costs.value(), hand_cost.total(), self.hand.len());
        Difficulty::from_seconds(estimate.seconds())
    }

    /// Reports the features of every step of a solution. Their cost is the one that the search adds up.
    pub(crate) fn report_solution(&self, solution: Tree<'_, Grade>, sink: &mut impl FeatureSink) {
        self.report_tree(solution, true, sink);
    }

    fn report_tree(&self, tree: Tree<'_, Grade>, is_last: bool, sink: &mut impl FeatureSink) {
        let Some(branches) = tree.branches() else { return };
        let operator = branches.operator;
        let step = NewStep { operator, left: branches.left.top, right: branches.right.top, is_last };
        self.report_step(step, tree.top.score.facts, sink);
        for operand in [branches.left, branches.right] {
            if let Some(made_by) = operand.top.operator() {
                report_made_operand(operator, is_last, made_by, sink);
            }
            self.report_tree(operand, false, sink);
        }
    }

    #[inline(always)]
    fn report_step(&self, step: NewStep<'_, Grade>, result: ValueFacts, sink: &mut impl FeatureSink) {
        let NewStep { operator, left, right, is_last } = step;
        let (smaller, larger) =
            if left.score.facts.value < right.score.facts.value { (left, right) } else { (right, left) };
        let facts = StepFacts {
            operator,
            smaller: operand(smaller),
            larger: operand(larger),
            result,
            is_last,
            target: self.target,
            size_scale: self.size_scale,
        };
        facts.report(sink);
        if let (Some(low), Some(high)) = (smaller.number(), larger.number()) {
            report_pair(operator, low, high, self.hand, sink);
        }
    }

    /// What one of its operands adds to the cost of `step`.
    #[inline(always)]
    fn operand_cost(&self, step: NewStep<'_, Grade>, operand: &Node<Grade>) -> f64 {
        let Some(made_by) = operand.operator() else { return 0.0 };
        let mut cost = CostSum::new(&self.weights);
        report_made_operand(step.operator, step.is_last, made_by, &mut cost);
        operand.score.cost + cost.total()
    }
}

#[inline(always)]
fn operand(node: &Node<Grade>) -> Operand<'_> {
    Operand { facts: &node.score.facts, is_card: node.number().is_some() }
}

impl Scorer for Grader<'_> {
    type Score = Grade;

    #[inline(always)]
    fn score_card(&self, value: Fraction) -> Grade {
        Grade { cost: 0.0, facts: ValueFacts::of(value, self.target) }
    }

    #[inline(always)]
    fn score_step(&self, step: NewStep<'_, Grade>, result: Fraction) -> Grade {
        let facts = if step.is_last { self.target_facts } else { ValueFacts::of(result, self.target) };
        let mut cost = CostSum::new(&self.weights);
        self.report_step(step, facts, &mut cost);
        Grade { cost: cost.total(), facts }
    }

    #[inline(always)]
    fn score_tree(&self, step: NewStep<'_, Grade>, step_score: Grade) -> Grade {
        let operands_cost = self.operand_cost(step, step.left) + self.operand_cost(step, step.right);
        Grade { cost: step_score.cost + operands_cost, ..step_score }
    }
}
