//! Fitting the difficulty model to measured times.
//!
//! The method is Levenberg-Marquardt on a robust loss, with a ridge. Ten-fold cross-validation says how
//! well the result orders hands that it has not seen.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::difficulty::features::{FEATURES, Feature, FeatureVector};
use super::difficulty::level::Difficulty;
use super::difficulty::model::{LARGEST_WEIGHT, Model, ModelError};
use super::difficulty::openings::{Openings, report_hand};
use super::difficulty::soft_minimum::SoftMinimum;
use super::hand::{Hand, Target};
use super::search::backward::Wanted;
use super::search::forest::{Forest, Trees};
use super::solver::Solver;
use crate::sweep::{Cancelled, Progress, Random, threads};

const FOLDS: usize = 10;
const UNITS_PER_FIT: u64 = 100;
const FOLDS_SEED: u64 = 0;
const FEWEST_HANDS: usize = 30;
const MOST_CARDS_TIMED: usize = 5;
const MOST_TREES: usize = 1_000_000;

/// From a hundredth of a second to a day.
const PLAUSIBLE_SECONDS: RangeInclusive<f64> = 0.01..=86_400.0;

/// All-zero weights suit players who typically take this long.
const TYPICAL_SECONDS: f64 = 8.0;

/// Errors beyond this count about linearly (a pseudo-Huber loss).
const OUTLIER: f64 = 0.1;

/// How hard the ridge pulls a weight back to where it started. The base is left all but free.
const RIDGE_ON_BASE: f64 = 1e-6;
const RIDGE_ON_SLOPE_AND_FLOOR: f64 = 0.5;
const RIDGE_ON_OTHERS: f64 = 0.02;

/// The damping shrinks after a step that lowers the loss, and grows after one that does not.
const FIRST_DAMPING: f64 = 1.0;
const DAMPING_SHRINKS_BY: f64 = 4.0;
const DAMPING_GROWS_BY: f64 = 5.0;

/// A fit ends when a step lowers the loss by less than this share, or after so many rounds.
const SETTLED: f64 = 1e-7;
const MOST_ROUNDS: usize = 100;

/// What the time left is reckoned by.
const TYPICAL_ROUNDS: u64 = 25;

/// How long people took over some puzzles.
pub struct Timings<'a> {
    solver: &'a Solver,
    puzzles: BTreeMap<(Hand, Target), TimedPuzzle>,
    /// How many solution trees the puzzles have in all.
    trees: usize,
}

struct TimedPuzzle {
    features: PuzzleFeatures,
    times: TimeCounts,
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
        if !PLAUSIBLE_SECONDS.contains(&seconds) {
            return Err(ModelError::Seconds(seconds));
        }
        let key = (hand.clone(), target);
        if let Some(known) = self.puzzles.get_mut(&key) {
            known.times.add(seconds);
            return Ok(());
        }
        if hand.numbers().len() > MOST_CARDS_TIMED || self.trees > MOST_TREES {
            return Err(ModelError::TooLarge);
        }
        let features = PuzzleFeatures::of(self.solver, hand, target).ok_or(ModelError::Unsolvable)?;
        self.trees += features.tree_count();
        let mut times = TimeCounts::default();
        times.add(seconds);
        self.puzzles.insert(key, TimedPuzzle { features, times });
        Ok(())
    }

    /// Fits the weights. The order in which times were added makes no difference.
    pub fn fit_model(self, progress: &Progress) -> Result<Fit, ModelError> {
        let mut examples = Vec::new();
        for TimedPuzzle { features, times } in self.puzzles.into_values() {
            examples.push(Example { features, seconds: times.median() });
        }
        let puzzles = examples.len();
        let measured: Vec<f64> = examples.iter().map(|example| example.seconds).collect();
        if puzzles < FEWEST_HANDS || measured.iter().all(|&seconds| seconds == measured[0]) {
            return Err(ModelError::TooFewHands(puzzles));
        }
        progress.start((1 + FOLDS as u64) * UNITS_PER_FIT);
        let (model, cross_validated) = threads::join(
            || minimise(&Vec::from_iter(&examples), &progress.part(UNITS_PER_FIT)),
            || cross_validate(&examples, progress),
        );
        let (model, cross_validated) = (model?, cross_validated?);
        let old_model = self.solver.model();
        let before: Vec<f64> =
            examples.iter().map(|example| example.features.predict(old_model).seconds).collect();
        Ok(Fit {
            model: Model { weights: model.weights.map(round_weight) },
            puzzles,
            correlation: spearman(&measured, &cross_validated),
            correlation_before: spearman(&measured, &before),
        })
    }

    /// [`Timings::fit_model`], with no way to cancel it.
    #[deprecated(note = "use `fit_model`")]
    pub fn fit(self) -> Result<Fit, ModelError> {
        self.fit_model(&Progress::new())
    }

    /// The same as [`Timings::fit_model`].
    #[deprecated(note = "use `fit_model`")]
    pub fn fit_with_progress(self, progress: &Progress) -> Result<Fit, ModelError> {
        self.fit_model(progress)
    }
}

/// Each example's time, as estimated by a model that was fitted without its fold.
fn cross_validate(examples: &[Example], progress: &Progress) -> Result<Vec<f64>, Cancelled> {
    let mut folds: Vec<usize> = (0..examples.len()).map(|index| index % FOLDS).collect();
    Random::new(FOLDS_SEED).choose(&mut folds, examples.len());
    let fit = |held_out: usize| fit_without(held_out, examples, &folds, &progress.part(UNITS_PER_FIT));
    let models = threads::try_map(0..FOLDS, fit)?;
    let estimate = |(example, &fold): (&Example, &usize)| example.features.predict(&models[fold]).seconds;
    Ok(examples.iter().zip(&folds).map(estimate).collect())
}

fn fit_without(
    held_out: usize,
    examples: &[Example],
    folds: &[usize],
    progress: &Progress,
) -> Result<Model, Cancelled> {
    let mut training = Vec::new();
    for (example, &fold) in examples.iter().zip(folds) {
        if fold != held_out {
            training.push(example);
        }
    }
    minimise(&training, progress)
}

/// To six decimals, and never to a zero that would print as `-0`.
fn round_weight(weight: f64) -> f64 {
    let rounded = (weight * 1e6).round() / 1e6;
    if rounded == 0.0 { 0.0 } else { rounded }
}

/// A puzzle and the median of its measured times.
struct Example {
    features: PuzzleFeatures,
    seconds: f64,
}

struct PuzzleFeatures {
    /// Those of each solution tree.
    trees: Vec<FeatureVector>,
    hand: FeatureVector,
    cards: usize,
}

struct Prediction {
    seconds: f64,
    /// How the seconds change with each weight.
    gradient: FeatureVector,
}

impl PuzzleFeatures {
    /// `None` if the puzzle has no solution.
    fn of(solver: &Solver, hand: &Hand, target: Target) -> Option<Self> {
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

    fn tree_count(&self) -> usize {
        self.trees.len()
    }

    fn predict(&self, model: &Model) -> Prediction {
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

/// The model whose estimates come nearest to the times of `examples`.
fn minimise(examples: &[&Example], progress: &Progress) -> Result<Model, Cancelled> {
    progress.start(TYPICAL_ROUNDS);
    let typical = middle_time(examples);
    let mut model = starting_model(typical);
    let mut equations = NormalEquations::at(&model, examples, typical);
    let mut damping = FIRST_DAMPING;
    for _ in 0..MOST_ROUNDS {
        progress.check()?;
        progress.advance(1);
        let trial = take_step(&model, &equations.solve(damping));
        let trial_equations = NormalEquations::at(&trial, examples, typical);
        let gain = equations.loss - trial_equations.loss;
        if gain > 0.0 {
            model = trial;
            equations = trial_equations;
            damping /= DAMPING_SHRINKS_BY;
            if gain < SETTLED * equations.loss {
                break;
            }
        } else {
            damping *= DAMPING_GROWS_BY;
        }
    }
    Ok(model)
}

fn middle_time(examples: &[&Example]) -> f64 {
    let mut times: Vec<f64> = examples.iter().map(|example| example.seconds).collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Where a fit starts, and what the ridge pulls towards: no feature matters, and a hand takes about
/// the players' `typical` time.
fn starting_model(typical: f64) -> Model {
    let mut weights = [0.0; FEATURES];
    for feature in [Feature::base, Feature::floor] {
        weights[feature as usize] = libm::log(typical / TYPICAL_SECONDS);
    }
    Model { weights }
}

fn take_step(model: &Model, step: &FeatureVector) -> Model {
    let mut weights = model.weights;
    for (weight, change) in weights.iter_mut().zip(step) {
        *weight = (*weight + change).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
    }
    Model { weights }
}

fn ridge(feature: usize) -> f64 {
    if feature == Feature::base as usize {
        RIDGE_ON_BASE
    } else if feature == Feature::slope as usize || feature == Feature::floor as usize {
        RIDGE_ON_SLOPE_AND_FLOOR
    } else {
        RIDGE_ON_OTHERS
    }
}

/// The loss at some weights, and the linear system whose solution is the next step from them.
struct NormalEquations {
    loss: f64,
    matrix: Vec<FeatureVector>,
    right_side: FeatureVector,
}

impl NormalEquations {
    fn at(model: &Model, examples: &[&Example], typical: f64) -> Self {
        let mut equations =
            Self { loss: 0.0, matrix: vec![[0.0; FEATURES]; FEATURES], right_side: [0.0; FEATURES] };
        equations.add_ridge(model, &starting_model(typical));
        for example in examples {
            equations.add_example(model, example, typical);
        }
        equations
    }

    fn add_ridge(&mut self, model: &Model, start: &Model) {
        for feature in 0..FEATURES {
            let distance = model.weights[feature] - start.weights[feature];
            self.loss += ridge(feature) * distance * distance;
            self.matrix[feature][feature] += ridge(feature);
            self.right_side[feature] -= ridge(feature) * distance;
        }
    }

    /// The error is one of speed: `typical` seconds over the time. That keeps the few very hard
    /// hands from drowning out the many easy ones, whose order matters as much.
    fn add_example(&mut self, model: &Model, example: &Example, typical: f64) {
        let prediction = example.features.predict(model);
        let seconds = prediction.seconds;
        let error = typical / example.seconds - typical / seconds;
        let speed_gradient = prediction.gradient.map(|change| -change * typical / (seconds * seconds));
        // About 1 for a small error; an outlier counts this many times less.
        let discount = (1.0 + (error / OUTLIER) * (error / OUTLIER)).sqrt();
        self.loss += 2.0 * OUTLIER * OUTLIER * (discount - 1.0);
        add_scaled(&mut self.right_side, error / discount, &speed_gradient);
        for (row, change) in self.matrix.iter_mut().zip(speed_gradient) {
            add_scaled(row, change / discount, &speed_gradient);
        }
    }

    /// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
    fn solve(&self, damping: f64) -> FeatureVector {
        let mut matrix = self.matrix.clone();
        let mut right_side = self.right_side;
        for (index, row) in matrix.iter_mut().enumerate() {
            row[index] += damping;
        }
        for pivot in 0..FEATURES {
            let pivot_row = matrix[pivot];
            for row in 0..FEATURES {
                if row != pivot {
                    let scale = -matrix[row][pivot] / pivot_row[pivot];
                    add_scaled(&mut matrix[row], scale, &pivot_row);
                    right_side[row] += scale * right_side[pivot];
                }
            }
        }
        std::array::from_fn(|index| right_side[index] / matrix[index][index])
    }
}

/// How often each time was measured, so that memory does not grow with the rows of a file.
#[derive(Default)]
struct TimeCounts(BTreeMap<Difficulty, u64>);

impl TimeCounts {
    fn add(&mut self, seconds: f64) {
        *self.0.entry(Difficulty::from_seconds(seconds)).or_default() += 1;
    }

    /// There must be at least one time.
    fn median(&self) -> f64 {
        let count: u64 = self.0.values().sum();
        (self.nth((count - 1) / 2) + self.nth(count / 2)) / 2.0
    }

    /// The time at `index`, from the shortest up.
    fn nth(&self, index: u64) -> f64 {
        let mut passed = 0;
        for (time, copies) in &self.0 {
            passed += copies;
            if index < passed {
                return time.seconds();
            }
        }
        unreachable!("the index is below the number of times")
    }
}

/// Pearson's correlation of the ranks. It is 0 if either list has only one value.
fn spearman(left: &[f64], right: &[f64]) -> f64 {
    let (left, right) = (centred_ranks(left), centred_ranks(right));
    let spread = (dot(&left, &left) * dot(&right, &right)).sqrt();
    if spread == 0.0 { 0.0 } else { dot(&left, &right) / spread }
}

/// Each value's rank less the mean rank. Equal values share the mean of theirs.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let mut ranks = Vec::with_capacity(values.len());
    for value in values {
        let below = sorted.partition_point(|other| other < value);
        let above = values.len() - sorted.partition_point(|other| other <= value);
        ranks.push((below as f64 - above as f64) / 2.0);
    }
    ranks
}

#[inline]
fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

/// Adds `scale` times `addend` to `sum`.
#[inline]
fn add_scaled(sum: &mut [f64], scale: f64, addend: &[f64]) {
    for (sum, addend) in sum.iter_mut().zip(addend) {
        *sum += scale * addend;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arithmetic::deck::Deck;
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

    #[test]
    fn ties_share_their_ranks() {
        assert!((spearman(&[1.0, 2.0, 2.0, 4.0], &[1.0, 3.0, 2.0, 9.0]) - 0.9f64.sqrt()).abs() < 1e-12);
        assert_eq!(spearman(&[1.0, 2.0, 3.0], &[9.0, 5.0, 4.0]), -1.0);
    }

    #[test]
    fn the_median_counts_repeated_times() {
        let mut times = TimeCounts::default();
        for seconds in [9.0, 2.0, 2.0] {
            times.add(seconds);
        }
        assert_eq!(times.median(), 2.0);
        times.add(5.0);
        assert_eq!(times.median(), 3.5);
    }
}
