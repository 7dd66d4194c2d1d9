//! The numerical part of a fit: Levenberg-Marquardt on a robust loss, with a ridge.

use super::features::{FEATURES, Feature};
use super::model::{LARGEST_WEIGHT, Weights};
use super::{Model, SoftMinimum};

/// All-zero weights suit players who typically take this long.
const TYPICAL_SECONDS: f64 = 8.0;

/// Errors beyond this count about linearly (a pseudo-Huber loss).
const OUTLIER: f64 = 0.1;

const MOST_ROUNDS: usize = 100;

/// One timed hand, as features.
pub(super) struct Example {
    pub(super) trees: Vec<Weights>,
    pub(super) hand: Weights,
    pub(super) cards: usize,
    pub(super) seconds: f64,
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

fn add_scaled(sum: &mut [f64], scale: f64, addend: &[f64]) {
    sum.iter_mut().zip(addend).for_each(|(sum, addend)| *sum += scale * addend);
}

fn ridge(feature: usize) -> f64 {
    match feature {
        _ if feature == Feature::base as usize => 1e-6,
        _ if feature == Feature::slope as usize || feature == Feature::floor as usize => 0.5,
        _ => 0.02,
    }
}

impl Example {
    /// The estimated seconds, and how they change with each weight.
    pub(super) fn estimate(&self, model: &Model) -> (f64, Weights) {
        let costs = Vec::from_iter(self.trees.iter().map(|tree| dot(tree, &model.weights)));
        let mut soft = SoftMinimum::new();
        for &cost in &costs {
            soft.add(cost);
        }
        let soft = soft.value();
        let estimate = model.link(soft, self.cards, dot(&self.hand, &model.weights));
        let mut gradient = self.hand.map(|amount| estimate.search * amount);
        for (tree, cost) in self.trees.iter().zip(costs) {
            add_scaled(&mut gradient, estimate.search * estimate.slope * libm::exp(soft - cost), tree);
        }
        gradient[Feature::base as usize] = estimate.search;
        gradient[Feature::slope as usize] = estimate.search * estimate.slope * estimate.cost;
        gradient[Feature::floor as usize] = estimate.floor;
        (estimate.seconds(), gradient)
    }
}

/// The loss at some weights, and the linear system whose solution is the next step from them.
struct Landscape {
    loss: f64,
    curvature: Vec<Weights>,
    descent: Weights,
}

impl Landscape {
    /// Errors are measured in `typical` seconds over the time. A speed rather than a time keeps the
    /// few very hard hands from drowning out the many easy ones, whose order matters as much.
    fn at(model: &Model, examples: &[&Example], typical: f64) -> Self {
        let mut here =
            Self { loss: 0.0, curvature: vec![[0.0; FEATURES]; FEATURES], descent: [0.0; FEATURES] };
        for (feature, start) in start(typical).weights.into_iter().enumerate() {
            let weight = model.weights[feature] - start;
            here.loss += ridge(feature) * weight * weight;
            here.curvature[feature][feature] = ridge(feature);
            here.descent[feature] = -ridge(feature) * weight;
        }
        for example in examples {
            let (seconds, gradient) = example.estimate(model);
            let error = typical / example.seconds - typical / seconds;
            let gradient = gradient.map(|change| -change * typical / (seconds * seconds));
            let stretch = (1.0 + (error / OUTLIER) * (error / OUTLIER)).sqrt();
            here.loss += 2.0 * OUTLIER * OUTLIER * (stretch - 1.0);
            add_scaled(&mut here.descent, error / stretch, &gradient);
            for (row, change) in here.curvature.iter_mut().zip(gradient) {
                add_scaled(row, change / stretch, &gradient);
            }
        }
        here
    }

    /// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
    fn step(&self, damping: f64) -> Weights {
        let (mut matrix, mut step) = (self.curvature.clone(), self.descent);
        matrix.iter_mut().enumerate().for_each(|(index, row)| row[index] += damping);
        for pivot in 0..FEATURES {
            let pivot_row = matrix[pivot];
            for row in (0..FEATURES).filter(|&row| row != pivot) {
                let scale = -matrix[row][pivot] / pivot_row[pivot];
                add_scaled(&mut matrix[row], scale, &pivot_row);
                step[row] += scale * step[pivot];
            }
        }
        std::array::from_fn(|index| step[index] / matrix[index][index])
    }
}

/// Where a fit starts, and what the ridge pulls towards: no feature matters, and the pace is the players' own.
fn start(typical: f64) -> Model {
    let mut weights = [0.0; FEATURES];
    for feature in [Feature::base, Feature::floor] {
        weights[feature as usize] = libm::log(typical / TYPICAL_SECONDS);
    }
    Model { weights }
}

pub(super) fn minimise(examples: &[&Example]) -> Model {
    let mut times = Vec::from_iter(examples.iter().map(|example| example.seconds));
    let typical = *times.select_nth_unstable_by(examples.len() / 2, f64::total_cmp).1;
    let mut model = start(typical);
    let mut here = Landscape::at(&model, examples, typical);
    let mut damping = 1.0;
    for _ in 0..MOST_ROUNDS {
        let step = here.step(damping);
        let weights = std::array::from_fn(|index| {
            (model.weights[index] + step[index]).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT)
        });
        let trial = Model { weights };
        let there = Landscape::at(&trial, examples, typical);
        if there.loss < here.loss {
            let has_settled = here.loss - there.loss < 1e-7 * there.loss;
            (model, here, damping) = (trial, there, damping / 4.0);
            if has_settled {
                break;
            }
        } else {
            damping *= 5.0;
        }
    }
    model
}
