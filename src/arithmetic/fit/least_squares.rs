//! The numerical part of a fit: Levenberg-Marquardt on a robust loss, with a ridge.

use super::example::Example;
use super::vectors::add_scaled;
use crate::arithmetic::difficulty::features::{FEATURES, Feature, FeatureVector};
use crate::arithmetic::difficulty::model::{LARGEST_WEIGHT, Model};
use crate::sweep::{Cancelled, Progress};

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

/// The model whose estimates come nearest to the times of `examples`.
pub(super) fn minimise(examples: &[&Example], progress: &Progress) -> Result<Model, Cancelled> {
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
