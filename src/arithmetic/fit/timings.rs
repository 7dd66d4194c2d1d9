//! Collecting measured times, and the fit that they give.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::example::{Example, PuzzleFeatures};
use super::least_squares::minimise;
use super::statistics::{TimeCounts, spearman};
use crate::arithmetic::difficulty::model::{Model, ModelError};
use crate::arithmetic::hand::{Hand, Target};
use crate::arithmetic::solver::Solver;
use crate::sweep::{Cancelled, Progress, Random, threads};

const FOLDS: usize = 10;
const UNITS_PER_FIT: u64 = 100;
const FOLDS_SEED: u64 = 0;
const FEWEST_HANDS: usize = 30;
const MOST_CARDS_TIMED: usize = 5;
const MOST_TREES: usize = 1_000_000;

/// From a hundredth of a second to a day.
const PLAUSIBLE_SECONDS: RangeInclusive<f64> = 0.01..=86_400.0;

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
