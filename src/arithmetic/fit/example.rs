//! A puzzle as a fit sees it: its features, which any model turns into a time.

use super::vectors::{add_scaled, dot};
use crate::arithmetic::difficulty::features::{FEATURES, Feature, FeatureVector};
use crate::arithmetic::difficulty::hand_features::report_hand;
use crate::arithmetic::difficulty::model::Model;
use crate::arithmetic::difficulty::openings::Openings;
use crate::arithmetic::difficulty::soft_minimum::SoftMinimum;
use crate::arithmetic::hand::{Hand, Target};
use crate::arithmetic::search::backward::Wanted;
use crate::arithmetic::search::forest::{Forest, Trees};
use crate::arithmetic::solver::Solver;

/// A puzzle and the median of its measured times.
pub(super) struct Example {
    pub(super) features: PuzzleFeatures,
    pub(super) seconds: f64,
}

pub(super) struct PuzzleFeatures {
    /// Those of each solution tree.
    trees: Vec<FeatureVector>,
    hand: FeatureVector,
    cards: usize,
}

pub(super) struct Prediction {
    pub(super) seconds: f64,
    /// How the seconds change with each weight.
    pub(super) gradient: FeatureVector,
}

impl PuzzleFeatures {
    /// `None` if the puzzle has no solution.
    pub(super) fn of(solver: &Solver, hand: &Hand, target: Target) -> Option<Self> {
        let graph = solver.search(hand, target, Wanted::Every)?;
        let grader = solver.grader(hand.numbers(), target);
        let mut trees = Vec::new();
        Forest::new(&graph, Trees::Every).for_each_solution(|tree| {
            let mut features = [0.0; FEATURES];
            grader.report_solution(tree, &mut features);
            trees.push(features);
        });
        let mut hand_features = [0.0; FEATURES];
        report_hand(&Openings::of(&graph, target), &mut hand_features);
        Some(Self { trees, hand: hand_features, cards: hand.numbers().len() })
    }

    pub(super) fn tree_count(&self) -> usize {
        self.trees.len()
    }

    pub(super) fn predict(&self, model: &Model) -> Prediction {
        let costs: Vec<f64> = self.trees.iter().map(|tree| dot(tree, &model.weights)).collect();
        let mut soft_minimum = SoftMinimum::new();
        for &cost in &costs {
            soft_minimum.add(cost);
        }
        let solutions_cost = soft_minimum.value();
        let estimate = model.estimate(solutions_cost, dot(&self.hand, &model.weights), self.cards);

        let mut gradient = self.hand.map(|amount| estimate.search * amount);
        for (tree, cost) in self.trees.iter().zip(costs) {
            let share_of_minimum = libm::exp(solutions_cost - cost);
            add_scaled(&mut gradient, estimate.search * estimate.slope * share_of_minimum, tree);
        }
        gradient[Feature::base as usize] = estimate.search;
        gradient[Feature::slope as usize] = estimate.search * estimate.slope * estimate.cost;
        gradient[Feature::floor as usize] = estimate.floor;
        Prediction { seconds: estimate.seconds(), gradient }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arithmetic::deck::Deck;
    use crate::arithmetic::difficulty::level::Difficulty;
    use crate::arithmetic::hand::HandSize;
    use crate::arithmetic::rules::Rules;

    #[test]
    fn the_features_of_whole_trees_give_the_difficulty_that_the_search_adds_up() {
        let solver = Solver::new(Rules::CLASSIC);
        for hand in Deck::classic().hands(HandSize::CLASSIC) {
            let features = PuzzleFeatures::of(&solver, &hand, Target::CLASSIC);
            let seconds = features.map(|features| features.predict(solver.model()).seconds);
            let summary = solver.summarize(&hand, Target::CLASSIC);
            assert_eq!(summary.difficulty, seconds.map(Difficulty::from_seconds), "{hand}");
        }
    }
}
