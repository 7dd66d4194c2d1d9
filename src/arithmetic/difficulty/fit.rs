//! Fitting the model to measured times.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use rayon::prelude::*;

use super::features::FEATURES;
use super::least_squares::{Example, minimise};
use super::{Difficulty, Grader, Model, ModelError};
use crate::arithmetic::{Hand, Solver, Target};
use crate::sweep::Draws;

const FOLDS: usize = 10;
const FEWEST_HANDS: usize = 30;
const MOST_TREES: usize = 1_000_000;

/// How long people took over some puzzles.
pub struct Timings<'a> {
    solver: &'a Solver,
    /// Each puzzle's features, and how often each time was measured on it.
    puzzles: BTreeMap<(Hand, Target), (Example, BTreeMap<Difficulty, u64>)>,
    trees: usize,
}

/// A fitted model, and how well it does.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fit {
    /// Fitted to all the puzzles.
    pub model: Model,
    /// How many different puzzles there were.
    pub puzzles: usize,
    /// Spearman's correlation of the times with estimates from ten-fold cross-validation.
    pub correlation: f64,
    /// The same for the solver's own model, to show whether the new one is any better.
    pub correlation_before: f64,
}

impl<'a> Timings<'a> {
    /// No timings yet, of games under the rules of `solver`.
    pub fn new(solver: &'a Solver) -> Self {
        Self { solver, puzzles: BTreeMap::new(), trees: 0 }
    }

    /// Adds a time. Of several for one puzzle, the fit uses the median.
    pub fn add(&mut self, hand: &Hand, target: Target, seconds: f64) -> Result<(), ModelError> {
        if !(0.01..=86_400.0).contains(&seconds) {
            return Err(ModelError::Seconds(seconds));
        }
        let (_, times) = match self.puzzles.entry((hand.clone(), target)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(_) if hand.numbers().len() > 5 || self.trees > MOST_TREES => {
                return Err(ModelError::TooLarge);
            }
            Entry::Vacant(new) => {
                let example = example(self.solver, hand, target).ok_or(ModelError::Unsolvable)?;
                self.trees += example.trees.len();
                new.insert((example, BTreeMap::new()))
            }
        };
        *times.entry(Difficulty::from_seconds(seconds)).or_default() += 1;
        Ok(())
    }

    /// Fits the weights. The order in which times were added makes no difference.
    pub fn fit(self) -> Result<Fit, ModelError> {
        let with_median = |(example, times)| Example { seconds: median(&times), ..example };
        let examples = Vec::from_iter(self.puzzles.into_values().map(with_median));
        let puzzles = examples.len();
        if puzzles < FEWEST_HANDS || examples.iter().all(|example| example.seconds == examples[0].seconds) {
            return Err(ModelError::TooFewHands(puzzles));
        }
        let mut folds = Vec::from_iter((0..puzzles).map(|index| index % FOLDS));
        Draws::new(0).choose(&mut folds, puzzles);
        // The last "fold" holds nothing back.
        let without = |fold: usize| {
            minimise(&Vec::from_iter((0..puzzles).filter(|&n| folds[n] != fold).map(|n| &examples[n])))
        };
        let models: Vec<Model> = (0..=FOLDS).into_par_iter().map(without).collect();

        let measured = Vec::from_iter(examples.iter().map(|example| example.seconds));
        let held_out = examples.iter().zip(&folds).map(|(example, &fold)| example.estimate(&models[fold]).0);
        let before = examples.iter().map(|example| example.estimate(self.solver.model()).0);
        Ok(Fit {
            model: Model { weights: models[FOLDS].weights.map(|weight| (weight * 1e6).round() / 1e6 + 0.0) },
            puzzles,
            correlation: spearman(&measured, &Vec::from_iter(held_out)),
            correlation_before: spearman(&measured, &Vec::from_iter(before)),
        })
    }
}

fn example(solver: &Solver, hand: &Hand, target: Target) -> Option<Example> {
    let grader = Grader::new(solver.model(), hand.numbers(), target);
    let mut example =
        Example { trees: Vec::new(), hand: [0.0; FEATURES], cards: hand.numbers().len(), seconds: 0.0 };
    let openings = solver.each_tree(hand, target, |tree| {
        let mut features = [0.0; FEATURES];
        grader.notice_tree(tree, true, &mut features);
        example.trees.push(features);
    });
    openings.notice_hand(hand.numbers(), target, &mut example.hand);
    (!example.trees.is_empty()).then_some(example)
}

fn median(times: &BTreeMap<Difficulty, u64>) -> f64 {
    let count = times.values().sum::<u64>() as usize;
    let each = times.iter().flat_map(|(time, &copies)| std::iter::repeat_n(time.seconds(), copies as usize));
    let middle = Vec::from_iter(each.skip((count - 1) / 2).take(2 - count % 2));
    middle.iter().sum::<f64>() / middle.len() as f64
}

/// Pearson's correlation of the ranks; equal values share the mean of theirs.
fn spearman(left: &[f64], right: &[f64]) -> f64 {
    let centred_ranks = |values: &[f64]| {
        let mut sorted = values.to_vec();
        sorted.sort_by(f64::total_cmp);
        let twice_rank = |value: &f64| {
            sorted.partition_point(|other| other < value) + sorted.partition_point(|other| other <= value)
        };
        Vec::from_iter(values.iter().map(|value| twice_rank(value) as f64 - values.len() as f64))
    };
    let (left, right) = (centred_ranks(left), centred_ranks(right));
    let product = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    product(&left, &right) / (product(&left, &left) * product(&right, &right)).sqrt().max(f64::MIN_POSITIVE)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arithmetic::{Deck, HandSize, Rules};

    #[test]
    fn the_features_of_whole_trees_give_the_difficulty_that_the_search_adds_up() {
        let solver = Solver::new(Rules::CLASSIC);
        for hand in Deck::classic().hands(HandSize::CLASSIC) {
            let plain =
                example(&solver, &hand, Target::CLASSIC).map(|example| example.estimate(solver.model()).0);
            assert_eq!(
                solver.summarize(&hand, Target::CLASSIC).difficulty,
                plain.map(Difficulty::from_seconds),
                "{hand}"
            );
        }
    }

    #[test]
    fn ties_share_their_ranks() {
        assert!((spearman(&[1.0, 2.0, 2.0, 4.0], &[1.0, 3.0, 2.0, 9.0]) - 0.9f64.sqrt()).abs() < 1e-12);
        assert_eq!(spearman(&[1.0, 2.0, 3.0], &[9.0, 5.0, 4.0]), -1.0);
    }
}
