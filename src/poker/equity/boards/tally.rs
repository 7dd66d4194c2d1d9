//! One player's deals, added up.

use std::ops::{AddAssign, Mul};

use crate::poker::equity::result::{Count, Equity};

/// A pot is this many units, which up to three players share evenly.
pub(super) const POT: f64 = 6.0;

/// Under this part of [`Tally::scale`], a weighted sum is the rounding left by a subtraction.
const ROUNDING_NOISE: f64 = 1e-14;

/// Deals that weigh this part of [`Tally::scale`] are still right to eleven digits.
const LEAST_PRECISE_PART: f64 = 1e-4;

/// Weighted counts of deals. Unweighted, they are whole and below 2^53.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub(super) wins: f64,
    pub(super) ties: f64,
    pub(super) deals: f64,
    /// Pot units from the ties.
    pub(super) shared: f64,
    /// What `deals` would be if holdings could share cards: the size of the sums that were subtracted from.
    pub(super) scale: f64,
}

impl Tally {
    /// False if nearly all the weight was subtracted, so that rounding could show. That takes weights
    /// of very different sizes, where the heavy holdings block each other.
    pub(crate) fn is_precise(&self, is_weighted: bool) -> bool {
        !is_weighted || self.deals >= LEAST_PRECISE_PART * self.scale
    }

    /// None if there is no deal.
    pub(crate) fn to_equity(self, combos: usize, is_weighted: bool) -> Option<Equity> {
        if self.deals <= 0.0 {
            return None;
        }
        let noise = if is_weighted { ROUNDING_NOISE * self.scale } else { 0.0 };
        let counts = [self.wins, self.ties, self.deals - self.wins - self.ties];
        let [wins, ties, losses] = counts.map(|count| if count < noise { 0.0 } else { count });
        let shared = if ties == 0.0 { 0.0 } else { self.shared };
        let count =
            |count: f64| if is_weighted { Count::Weighted(count) } else { Count::Whole(count as u128) };
        Some(Equity::new(
            combos,
            (wins + shared / POT) / (wins + ties + losses),
            [wins, ties, losses].map(count),
        ))
    }

    /// Unlike a product with the reciprocal, this keeps whole numbers whole.
    pub(super) fn divided_by(self, count: f64) -> Self {
        let Self { wins, ties, deals, shared, scale } = self;
        Self {
            wins: wins / count,
            ties: ties / count,
            deals: deals / count,
            shared: shared / count,
            scale: scale / count,
        }
    }

    /// The same deals of two players, from the other's side.
    pub(super) fn opponents(self) -> Self {
        Self { wins: self.deals - self.wins - self.ties, ..self }
    }
}

impl AddAssign for Tally {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.wins += other.wins;
        self.ties += other.ties;
        self.deals += other.deals;
        self.shared += other.shared;
        self.scale += other.scale;
    }
}

impl Mul<f64> for Tally {
    type Output = Self;

    #[inline]
    fn mul(self, weight: f64) -> Self {
        let Self { wins, ties, deals, shared, scale } = self;
        Self {
            wins: wins * weight,
            ties: ties * weight,
            deals: deals * weight,
            shared: shared * weight,
            scale: scale * weight,
        }
    }
}
