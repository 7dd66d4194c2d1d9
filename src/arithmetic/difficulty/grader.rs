//! Applying a model to one puzzle: a cost is the sum of its features times their weights.

use super::features::{
    FEATURES, Feature, FeatureSink, FeatureVector, MadeBy, Operand, StepFacts, ValueFacts, other_cards,
    report_made_operand, report_pair, size_scale,
};
use super::level::Difficulty;
use super::model::Model;
use super::openings::{Openings, report_hand};
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::{Number, Target};
use crate::arithmetic::operator::Operator;
use crate::arithmetic::search::tree::{Branches, Tree};

/// A cost says how hard a step, or a tree of them, is to think of.
pub(crate) struct Grader<'a> {
    model: &'a Model,
    weights: &'a WeightTable,
    hand: &'a [Number],
    target: Target,
    size_scale: f32,
}

impl<'a> Grader<'a> {
    /// `weights` are those of `model`.
    pub(crate) fn new(
        model: &'a Model,
        weights: &'a WeightTable,
        hand: &'a [Number],
        target: Target,
    ) -> Self {
        Self { model, weights, hand, target, size_scale: size_scale(target) }
    }

    /// The grade of the puzzle, from the soft minimum of the costs of all its solution trees.
    #[inline(always)]
    pub(crate) fn difficulty(&self, solutions_cost: f64, openings: &Openings<'_>) -> Difficulty {
        let mut hand_cost = CostSum::new(self.weights);
        report_hand(openings, &mut hand_cost);
        let estimate = self.model.estimate(solutions_cost, hand_cost.total(), self.hand.len());
        Difficulty::from_seconds(estimate.seconds())
    }

    /// Reports the features of every step of a solution, which are what its cost is made of.
    pub(crate) fn report_solution(&self, solution: Tree<'_>, sink: &mut impl FeatureSink) {
        self.report_tree(solution, true, sink);
    }

    fn report_tree(&self, tree: Tree<'_>, is_last: bool, sink: &mut impl FeatureSink) {
        let Some(Branches { operator, left, right }) = tree.branches() else { return };
        let (left_facts, right_facts) = (self.facts(left.top.value), self.facts(right.top.value));
        let operands = [operand(left, &left_facts), operand(right, &right_facts)];
        self.report_step(operator, operands, self.facts(tree.top.value), is_last, sink);
        for operand in [left, right] {
            if let Some(made_by) = operand.top.operator() {
                report_made_operand(operator, is_last, MadeBy::of(made_by), sink);
            }
            self.report_tree(operand, false, sink);
        }
    }

    #[inline(always)]
    pub(crate) fn facts(&self, value: Fraction) -> ValueFacts {
        ValueFacts::of(value, self.target)
    }

    /// The cost of a step alone. It depends on its operands' values and on which of them are cards.
    #[inline(always)]
    pub(super) fn step_cost(
        &self,
        operator: Operator,
        operands: [Operand<'_>; 2],
        result: ValueFacts,
        is_last: bool,
    ) -> f64 {
        let mut cost = CostSum::new(self.weights);
        self.report_step(operator, operands, result, is_last, &mut cost);
        cost.total()
    }

    /// The cost of a step but for the features of a pair, which alone depend on the rest of the hand.
    pub(crate) fn cost_in_any_hand(
        &self,
        operator: Operator,
        operands: [Operand<'_>; 2],
        result: ValueFacts,
        is_last: bool,
    ) -> CostSum<'a> {
        let mut cost = CostSum::new(self.weights);
        self.step_facts(operator, operands, result, is_last).report(&mut cost);
        cost
    }

    /// The whole cost of a step on two cards, from its cost in any hand and the `rest` of this one.
    #[inline(always)]
    pub(crate) fn pair_cost(
        mut cost: CostSum<'_>,
        operator: Operator,
        pair: [Number; 2],
        rest: &[Number],
    ) -> f64 {
        report_pair(operator, pair, rest, &mut cost);
        cost.total()
    }

    /// What each operand adds to a step's cost, beyond its own cost.
    #[inline(always)]
    pub(crate) fn operand_costs(&self, operator: Operator, is_last: bool) -> &'a OperandCosts {
        self.weights.operand_costs(operator, is_last)
    }

    #[inline(always)]
    fn report_step(
        &self,
        operator: Operator,
        operands: [Operand<'_>; 2],
        result: ValueFacts,
        is_last: bool,
        sink: &mut impl FeatureSink,
    ) {
        let step = self.step_facts(operator, operands, result, is_last);
        step.report(sink);
        if let (Some(low), Some(high)) = (step.smaller.card, step.larger.card) {
            report_pair(operator, [low, high], &other_cards(self.hand, low, high), sink);
        }
    }

    #[inline(always)]
    fn step_facts<'o>(
        &self,
        operator: Operator,
        [left, right]: [Operand<'o>; 2],
        result: ValueFacts,
        is_last: bool,
    ) -> StepFacts<'o> {
        let (smaller, larger) =
            if left.facts.value < right.facts.value { (left, right) } else { (right, left) };
        StepFacts {
            operator,
            smaller,
            larger,
            result,
            is_last,
            target: self.target,
            size_scale: self.size_scale,
        }
    }
}

#[inline(always)]
fn operand<'a>(tree: Tree<'_>, facts: &'a ValueFacts) -> Operand<'a> {
    Operand { facts, card: tree.top.number() }
}

/// A cost is added up in this many sums, so that one addition need not wait for another. Their
/// rounding settles which of two equally easy solutions is shown, so changing this changes results.
const PARTIAL_SUMS: usize = 3;

/// A model's weights, laid out for adding up.
pub(crate) struct WeightTable {
    /// For each feature, what it costs when it is absent and when it is present, so that a flag is
    /// looked up without a branch.
    costs: [[f64; 2]; FEATURES],
    /// By a step's operator, and whether it is the last.
    operands: [[OperandCosts; 2]; Operator::ALL.len()],
}

/// What an operand adds to the cost of one kind of step, by how it was made.
#[derive(Clone, Copy, Default)]
pub(crate) struct OperandCosts {
    costs: [f64; MadeBy::ALL.len()],
    factors: [f64; MadeBy::ALL.len()],
}

impl OperandCosts {
    #[inline(always)]
    pub(crate) fn cost(&self, made_by: MadeBy) -> f64 {
        self.costs[made_by as usize]
    }

    /// exp(-cost).
    #[inline(always)]
    pub(super) fn factor(&self, made_by: MadeBy) -> f64 {
        self.factors[made_by as usize]
    }
}

impl WeightTable {
    pub(crate) fn new(weights: &FeatureVector) -> Self {
        let mut table = Self { costs: weights.map(|weight| [0.0, weight]), operands: Default::default() };
        for operator in Operator::ALL {
            for is_last in [false, true] {
                let costs = MadeBy::ALL.map(|made_by| {
                    let mut cost = CostSum::new(&table);
                    report_made_operand(operator, is_last, made_by, &mut cost);
                    cost.total()
                });
                let factors = costs.map(|cost| libm::exp(-cost));
                table.operands[operator as usize][usize::from(is_last)] = OperandCosts { costs, factors };
            }
        }
        table
    }

    #[inline(always)]
    fn operand_costs(&self, operator: Operator, is_last: bool) -> &OperandCosts {
        &self.operands[operator as usize][usize::from(is_last)]
    }

    #[inline(always)]
    fn cost(&self, feature: Feature, is_present: bool) -> f64 {
        self.costs[feature as usize][usize::from(is_present)]
    }
}

/// The cost of the features reported to it so far.
#[derive(Clone, Copy)]
pub(crate) struct CostSum<'a> {
    weights: &'a WeightTable,
    sums: [f64; PARTIAL_SUMS],
}

impl<'a> CostSum<'a> {
    #[inline(always)]
    fn new(weights: &'a WeightTable) -> Self {
        // Adding to -0 changes no number, not even a zero, so the compiler leaves that addition out.
        // That spares a search of seven cards about 2% of its instructions.
        Self { weights, sums: [-0.0; PARTIAL_SUMS] }
    }

    #[inline(always)]
    pub(crate) fn total(&self) -> f64 {
        self.sums.iter().sum()
    }

    #[inline(always)]
    fn add(&mut self, feature: Feature, cost: f64) {
        self.sums[feature as usize % PARTIAL_SUMS] += cost;
    }
}

impl FeatureSink for CostSum<'_> {
    #[inline(always)]
    fn amount(&mut self, feature: Feature, amount: f64) {
        self.add(feature, self.weights.cost(feature, true) * amount);
    }

    #[inline(always)]
    fn flag(&mut self, feature: Feature, is_present: bool) {
        self.add(feature, self.weights.cost(feature, is_present));
    }
}
