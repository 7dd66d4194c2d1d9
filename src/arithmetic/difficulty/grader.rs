//! Applying a model to one puzzle.

use super::features::{
    FEATURES, Feature, Notice, Step, Traits, notice_operand, notice_pair, notice_step, size_scale,
};
use super::{Difficulty, Model, Openings};
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::operator::Operator;
use crate::arithmetic::search::tree::{Node, Shape, Tree};
use crate::arithmetic::{Number, Target};

pub(in crate::arithmetic) struct Grader<'a> {
    model: &'a Model,
    tariff: Tariff,
    hand: &'a [Number],
    target: Target,
    of_target: Traits,
    size_scale: f32,
}

/// For each feature, what it costs when it is absent and when it is present. Looking that up is
/// quicker than turning a flag into a number.
type Tariff = [[f64; 2]; FEATURES];

struct Price<'a> {
    tariff: &'a Tariff,
    /// Several, so that one addition need not wait for another.
    sums: [f64; 3],
}

impl Price<'_> {
    #[inline(always)]
    fn total(&self) -> f64 {
        self.sums[0] + self.sums[1] + self.sums[2]
    }
}

impl Notice for Price<'_> {
    #[inline(always)]
    fn amount(&mut self, feature: Feature, amount: f64) {
        self.sums[feature as usize % 3] += self.tariff[feature as usize][1] * amount;
    }

    #[inline(always)]
    fn flag(&mut self, feature: Feature, present: bool) {
        self.sums[feature as usize % 3] += self.tariff[feature as usize][usize::from(present)];
    }
}

impl<'a> Grader<'a> {
    pub(in crate::arithmetic) fn new(model: &'a Model, hand: &'a [Number], target: Target) -> Self {
        let of_target = Traits::of(i64::from(target.get()).into(), target);
        Self {
            model,
            tariff: model.weights.map(|weight| [0.0, weight]),
            hand,
            target,
            of_target,
            size_scale: size_scale(target),
        }
    }

    #[inline(always)]
    fn new_price(&self) -> Price<'_> {
        // Unlike +0, adding -0 changes nothing, so the compiler leaves it out.
        Price { tariff: &self.tariff, sums: [-0.0; 3] }
    }

    #[inline(always)]
    pub(in crate::arithmetic) fn traits(&self, value: Fraction) -> Traits {
        Traits::of(value, self.target)
    }

    /// The traits of a step's result, and the step's cost as far as that depends on values alone.
    #[inline(always)]
    pub(in crate::arithmetic) fn price(
        &self,
        operator: Operator,
        operands: [&Node; 2],
        value: Fraction,
        is_last: bool,
    ) -> (Traits, f64) {
        let result = if is_last { self.of_target } else { self.traits(value) };
        let mut price = self.new_price();
        self.notice(&Step { operator, operands, result, is_last }, &mut price);
        (result, price.total())
    }

    /// What an operand adds to the cost of a step.
    #[inline(always)]
    pub(in crate::arithmetic) fn operand_cost(
        &self,
        operator: Operator,
        is_last: bool,
        operand: &Node,
    ) -> f64 {
        let Shape::Step(made, ..) = operand.shape else { return 0.0 };
        let mut price = self.new_price();
        notice_operand(operator, is_last, made, &mut price);
        operand.cost + price.total()
    }

    #[inline(always)]
    fn notice(&self, step: &Step<'_>, seen: &mut impl Notice) {
        notice_step(step, self.target, self.size_scale, seen);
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
            for operand in [left, right] {
                operand.step().inspect(|&(made, ..)| notice_operand(operator, is_last, made, seen));
                self.notice_tree(operand, false, seen);
            }
        }
    }

    pub(in crate::arithmetic) fn difficulty(&self, costs: &SoftMinimum, openings: &Openings) -> Difficulty {
        let mut price = self.new_price();
        openings.notice_hand(self.hand, self.target, &mut price);
        Difficulty::from_seconds(self.model.link(costs.value(), self.hand.len(), price.total()).seconds())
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
        let ratio = decay((cost - self.least).abs());
        (self.least, self.total) =
            if is_least { (cost, self.total * ratio + 1.0) } else { (self.least, self.total + ratio) };
        is_least
    }

    pub(super) fn value(&self) -> f64 {
        self.least - libm::log(self.total)
    }
}

/// e^-`gap` to about 13 digits, for a gap that is not negative. It has no branch and no division,
/// which makes it several times as fast as libm's, and it too is the same on every platform.
#[inline(always)]
fn decay(gap: f64) -> f64 {
    // Adding this rounds to a whole number, and leaves that in the low bits.
    const ROUNDER: f64 = (3u64 << 51) as f64;
    let power = -gap.min(700.0) * std::f64::consts::LOG2_E;
    let rounded = power + ROUNDER;
    let x = (power - (rounded - ROUNDER)) * std::f64::consts::LN_2;
    let term = |n: usize| {
        1.0 / [1.0, 1.0, 2.0, 6.0, 24.0, 120.0, 720.0, 5040.0, 40320.0, 362880.0, 3628800.0, 39916800.0][n]
    };
    let four_terms = |n: usize| (term(n) + x * term(n + 1)) + x * x * (term(n + 2) + x * term(n + 3));
    let x4 = (x * x) * (x * x);
    let series = four_terms(0) + x4 * four_terms(4) + x4 * x4 * four_terms(8);
    series * f64::from_bits(rounded.to_bits().wrapping_add(1023) << 52)
}

#[cfg(test)]
mod tests {
    #[test]
    fn decay_agrees_with_the_exponential() {
        for gap in (0..700_000).map(|thousandths| f64::from(thousandths) / 1e3) {
            assert!((super::decay(gap) / libm::exp(-gap) - 1.0).abs() < 1e-12, "{gap}");
        }
        assert!(super::decay(f64::INFINITY) < 1e-300);
    }
}
