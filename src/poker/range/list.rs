//! The holdings that a range's items have named so far, with their weights.

use super::error::Problem;
use super::names::HandOrder;
use super::warning::{Doubt, Warnings};
use crate::poker::holding::Holding;

/// The holdings that an item or a bracket names. A weight may be 0.
pub(super) struct Named {
    holdings: Vec<(Holding, f64)>,
    /// Whether any weight was written.
    pub(super) is_weighted: bool,
}

impl Named {
    pub(super) fn new(holdings: &[Holding]) -> Self {
        Self { holdings: holdings.iter().map(|&holding| (holding, 1.0)).collect(), is_weighted: false }
    }

    pub(super) fn weigh(&mut self, weight: f64) -> Result<(), Problem> {
        if self.is_weighted {
            return Err(Problem::TwoWeights);
        }
        for (_, old) in &mut self.holdings {
            *old = weight;
        }
        self.is_weighted = true;
        Ok(())
    }
}

/// The items of the whole range, or of one bracket, so far.
pub(super) struct List {
    /// By [`Holding::index`]; none for a holding that is not named.
    weights: Vec<Option<f64>>,
    is_weighted: bool,
}

impl List {
    pub(super) fn new() -> Self {
        Self { weights: vec![None; Holding::COUNT], is_weighted: false }
    }

    pub(super) fn weight_of(&self, holding: Holding) -> f64 {
        self.weights[holding.index()].unwrap_or(0.0)
    }

    pub(super) fn add(&mut self, named: &Named, warnings: &mut Warnings) {
        // A weight of 0 is there to take out what was named before.
        let changes = |&&(holding, weight): &&(Holding, f64)| {
            weight > 0.0 && self.weights[holding.index()].is_some_and(|earlier| earlier != weight)
        };
        if let Some(&(holding, _)) = named.holdings.iter().find(changes) {
            warnings.add(Doubt::NamedTwice(holding));
        }
        self.set(named);
    }

    /// An item after `Weights:`, which is there to change what was named before.
    pub(super) fn reweigh(&mut self, named: &Named) -> Result<(), Problem> {
        let known =
            named.holdings.iter().filter(|(holding, _)| self.weights[holding.index()].is_some()).count();
        if !named.is_weighted {
            return Err(Problem::NoWeight);
        } else if known > 0 && known < named.holdings.len() {
            return Err(Problem::PartlyListed);
        }
        self.set(named);
        Ok(())
    }

    pub(super) fn set(&mut self, named: &Named) {
        for &(holding, weight) in &named.holdings {
            self.weights[holding.index()] = Some(weight);
        }
        self.is_weighted |= named.is_weighted;
    }

    /// Whether any of them was there.
    pub(super) fn take_out(&mut self, unwanted: &Named) -> bool {
        let mut was_there = false;
        for (holding, _) in &unwanted.holdings {
            was_there |= self.weights[holding.index()].take().is_some();
        }
        was_there
    }

    pub(super) fn into_named(self) -> Named {
        let mut holdings = Vec::new();
        for &holding in &HandOrder::holdem().best_first {
            if let Some(weight) = self.weights[holding.index()] {
                holdings.push((holding, weight));
            }
        }
        Named { holdings, is_weighted: self.is_weighted }
    }
}
