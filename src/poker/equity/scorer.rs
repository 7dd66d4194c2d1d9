//! Settling the pots of many deals, and adding up what each player takes.

use std::cmp::Ordering;

use super::deal::{Deal, MOST_PLAYERS};
use super::judge::Standing;
use super::result::{Count, Equity, HiLoCounts};
use crate::poker::pots::Pot;

/// A pot is this many units, so that up to ten players share either half evenly.
const POT_UNITS: f64 = 5_040.0;

/// The half-width of a 95% interval, in standard deviations.
const Z_95: f64 = 1.959_964;

#[derive(Clone)]
pub(crate) struct Scorer<'a> {
    deal: &'a Deal,
    /// The main pot first.
    pots: Vec<Pot>,
    /// For each pot, one for each player at the table.
    weights: Vec<OutcomeWeights>,
    /// With side pots, the sum of the squares of each player's share of all the chips, for a sample's margin.
    squares: [f64; MOST_PLAYERS],
}

impl<'a> Scorer<'a> {
    pub(crate) fn new(deal: &'a Deal) -> Self {
        let pots = match &deal.pots {
            Some(pots) => pots.all().to_vec(),
            None => vec![Pot { chips: 1, players: (0..deal.players.len()).collect() }],
        };
        let weights = vec![OutcomeWeights([0.0; Outcome::COUNT]); pots.len() * deal.players.len()];
        Self { deal, pots, weights, squares: [0.0; MOST_PLAYERS] }
    }

    /// Counts `weight` deals in which the players stand so.
    #[inline]
    pub(crate) fn add(&mut self, standings: &[Standing], weight: f64) {
        if self.pots.len() > 1 {
            return self.add_with_side_pots(standings, weight);
        }
        let best = Best::among(standings.iter().copied());
        for (weights, &standing) in self.weights.iter_mut().zip(standings) {
            weights.0[best.outcome_of(standing).index()] += weight;
        }
    }

    fn add_with_side_pots(&mut self, standings: &[Standing], weight: f64) {
        let mut payouts = [0.0; MOST_PLAYERS];
        for (pot, weights) in self.pots.iter().zip(self.weights.chunks_mut(standings.len())) {
            let best = Best::among(pot.players.iter().map(|&seat| standings[seat]));
            for &seat in &pot.players {
                let outcome = best.outcome_of(standings[seat]);
                weights[seat].0[outcome.index()] += weight;
                payouts[seat] += outcome.part_of(pot.chips as f64);
            }
        }
        let chips = self.chips() as f64;
        for (squares, payout) in self.squares.iter_mut().zip(payouts) {
            *squares += weight * (payout / chips).powi(2);
        }
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        for (weights, more) in self.weights.iter_mut().zip(&other.weights) {
            for (weight, more) in weights.0.iter_mut().zip(&more.0) {
                *weight += more;
            }
        }
        for (squares, more) in self.squares.iter_mut().zip(other.squares) {
            *squares += more;
        }
    }

    /// The results, when every deal has been counted.
    pub(crate) fn exact_results(&self) -> Vec<Equity> {
        let is_weighted = self.deal.is_weighted();
        // Whole units keep the sum exact.
        let mean_share = |weights: &OutcomeWeights, deals: f64| {
            weights.sum(|outcome, weight| weight * outcome.part_of(POT_UNITS)) / (deals * POT_UNITS)
        };
        (0..self.deal.players.len()).map(|seat| self.result(seat, is_weighted, mean_share)).collect()
    }

    /// The results, when the deals were a sample.
    pub(super) fn sampled_results(&self) -> Vec<Equity> {
        let sum_of_shares =
            |weights: &OutcomeWeights| weights.sum(|outcome, weight| weight * outcome.part_of(1.0));
        let mut results = Vec::new();
        for (seat, main_pot) in self.weights[..self.deal.players.len()].iter().enumerate() {
            let mut result = self.result(seat, false, |weights, deals| sum_of_shares(weights) / deals);
            let (sum, sum_of_squares) = match self.pots.len() {
                1 => (
                    sum_of_shares(main_pot),
                    main_pot.sum(|outcome, weight| weight * outcome.part_of(1.0) * outcome.part_of(1.0)),
                ),
                _ => (result.equity * result.deals(), self.squares[seat]),
            };
            // Two wins and two losses are added, as Agresti and Coull do, so that a short or
            // one-sided run never claims a margin of nothing.
            let padded = result.deals() + 4.0;
            let mean = (sum + 2.0) / padded;
            let variance = (sum_of_squares + 2.0) / padded - mean * mean;
            result.margin = Some(Z_95 * (variance / padded).sqrt());
            results.push(result);
        }
        results
    }

    fn chips(&self) -> u64 {
        self.pots.iter().map(|pot| pot.chips).sum()
    }

    fn result(
        &self,
        seat: usize,
        is_weighted: bool,
        mean_share: impl Fn(&OutcomeWeights, f64) -> f64,
    ) -> Equity {
        let main_pot = &self.weights[seat];
        let count = |is_wanted: &dyn Fn(Outcome) -> bool| match main_pot.weight_where(is_wanted) {
            weight if is_weighted => Count::Weighted(weight),
            weight => Count::Whole(weight as u128),
        };
        let deals = main_pot.weight_where(|_| true);
        let counts = [
            count(&|outcome| outcome.part_of(1.0) == 1.0),
            count(&|outcome| 0.0 < outcome.part_of(1.0) && outcome.part_of(1.0) < 1.0),
            count(&|outcome| outcome.part_of(1.0) == 0.0),
        ];
        let mut result = Equity::new(self.deal.players[seat].live_count, mean_share(main_pot, deals), counts);
        if self.deal.is_hi_lo {
            result.hi_lo = Some(HiLoCounts {
                high_wins: count(&|outcome| outcome.high == 1),
                high_ties: count(&|outcome| outcome.high > 1),
                low_wins: count(&|outcome| outcome.low == Some(1)),
                low_ties: count(&|outcome| outcome.low > Some(1)),
            });
        }
        if let Some(pots) = &self.deal.pots {
            let mut payout = 0.0;
            for (pot, weights) in self.pots.iter().zip(self.weights.chunks(self.deal.players.len())) {
                payout += pot.chips as f64 * mean_share(&weights[seat], deals);
            }
            result.set_payout(payout, pots, seat);
        }
        result
    }
}

/// How one pot goes for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Outcome {
    /// How many share the best high, if the player is one of them; else 0.
    high: usize,
    /// The same for the best low. None if nobody has a low, so that high takes all.
    low: Option<usize>,
}

impl Outcome {
    const LOWS: usize = MOST_PLAYERS + 2;
    const COUNT: usize = (MOST_PLAYERS + 1) * Self::LOWS;

    #[inline]
    fn index(self) -> usize {
        self.high * Self::LOWS + self.low.map_or(0, |winners| winners + 1)
    }

    fn at(index: usize) -> Self {
        Self { high: index / Self::LOWS, low: (index % Self::LOWS).checked_sub(1) }
    }

    /// The player's part of a pot of so many `units`.
    #[inline]
    fn part_of(self, units: f64) -> f64 {
        let split = |units: f64, winners: usize| if winners == 0 { 0.0 } else { units / winners as f64 };
        match self.low {
            None => split(units, self.high),
            Some(low) => split(units / 2.0, self.high) + split(units / 2.0, low),
        }
    }
}

/// The weight of the deals with each [`Outcome`], for one player in one pot.
#[derive(Clone)]
struct OutcomeWeights([f64; Outcome::COUNT]);

impl OutcomeWeights {
    fn sum(&self, value: impl Fn(Outcome, f64) -> f64) -> f64 {
        let occurring = self.0.iter().enumerate().filter(|&(_, &weight)| weight != 0.0);
        occurring.fold(0.0, |sum, (index, &weight)| sum + value(Outcome::at(index), weight))
    }

    fn weight_where(&self, is_wanted: impl Fn(Outcome) -> bool) -> f64 {
        self.sum(|outcome, weight| if is_wanted(outcome) { weight } else { 0.0 })
    }
}

/// The best hands in one pot, and how many players have each.
struct Best {
    standing: Standing,
    high_winners: usize,
    low_winners: usize,
}

impl Best {
    #[inline]
    fn among(standings: impl Iterator<Item = Standing> + Clone) -> Self {
        let mut best = Self { standing: Standing::WORST, high_winners: 0, low_winners: 0 };
        for standing in standings.clone() {
            best.standing = Standing {
                high: best.standing.high.min(standing.high),
                low: best.standing.low.min(standing.low),
            };
        }
        for standing in standings {
            best.high_winners += usize::from(standing.high == best.standing.high);
            best.low_winners += usize::from(standing.low == best.standing.low);
        }
        best
    }

    /// Products stand in for branches, which would be mispredicted on every other deal.
    #[inline]
    fn outcome_of(&self, standing: Standing) -> Outcome {
        let low = self.low_winners * usize::from(standing.low == self.standing.low);
        Outcome {
            high: self.high_winners * usize::from(standing.high == self.standing.high),
            low: (self.standing.low != Standing::NO_LOW).then_some(low),
        }
    }
}

/// How one player's hand compares with the other's: `Greater` is better.
#[derive(Clone, Copy)]
pub(crate) struct Comparison {
    pub(crate) high: Ordering,
    /// None if neither has a low.
    pub(crate) low: Option<Ordering>,
}

impl Comparison {
    /// Counts `weight` deals that end so for the player in `seat`.
    pub(crate) fn score(self, seat: usize, weight: f64, scorer: &mut Scorer<'_>) {
        // Only the order of the numbers matters, and the smaller is the better.
        let number = |order: Ordering| (2 - order as i8) as u8;
        let mut standings = [Standing { high: 2, low: self.low.map_or(Standing::NO_LOW, |_| 2) }; 2];
        standings[seat] =
            Standing { high: number(self.high).into(), low: self.low.map_or(Standing::NO_LOW, number) };
        scorer.add(&standings, weight);
    }
}
