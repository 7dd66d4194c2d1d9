//! Choosing the quickest way to an exact result, and the ways of the games in which a player holds two cards.

use super::deal::Deal;
use super::result::Equity;
use super::{boards, classes};
use crate::sweep::{Cancelled, Progress};

/// Gives `None` if it finds that rounding would show in the result.
type Run<'a> = Box<dyn Fn(&Progress) -> Result<Option<Vec<Equity>>, Cancelled> + 'a>;

/// One way to an exact result.
pub(crate) struct Plan<'a> {
    /// About how long it takes one core. The estimate uses no clock, so the same input always takes the same route.
    seconds: f64,
    run: Run<'a>,
}

impl<'a> Plan<'a> {
    pub(crate) fn new(
        seconds: f64,
        run: impl Fn(&Progress) -> Result<Option<Vec<Equity>>, Cancelled> + 'a,
    ) -> Self {
        Self { seconds, run: Box::new(run) }
    }
}

/// The ways to one deal's exact result, quickest first.
pub(crate) struct Plans<'a>(Vec<Plan<'a>>);

impl<'a> Plans<'a> {
    pub(crate) fn new(plans: impl IntoIterator<Item = Plan<'a>>) -> Self {
        let mut plans = Vec::from_iter(plans);
        plans.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        Self(plans)
    }

    /// The result of the first way that takes at most `seconds` and does not give up.
    pub(crate) fn run_within(
        &self,
        seconds: f64,
        progress: &Progress,
    ) -> Result<Option<Vec<Equity>>, Cancelled> {
        for plan in self.0.iter().take_while(|plan| plan.seconds <= seconds) {
            if let Some(results) = (plan.run)(progress)? {
                return Ok(Some(results));
            }
        }
        Ok(None)
    }

    /// Of the quickest way that takes more than `seconds`.
    pub(crate) fn seconds_beyond(&self, seconds: f64) -> f64 {
        self.0.iter().map(|plan| plan.seconds).find(|&time| time > seconds).unwrap_or(f64::INFINITY)
    }
}

/// Merely estimating the time by classes of board can take this long.
const TOO_QUICK_TO_COMPARE: f64 = 2e-5;

pub(crate) fn two_card_plans(deal: &Deal) -> Plans<'_> {
    let by_classes = |progress: &Progress| classes::enumerate(deal, progress).map(Some);
    let pots = deal.pot_count() as f64;
    let Some(seconds) = boards::seconds(deal) else {
        return Plans::new([Plan::new(pots * classes::seconds(deal), by_classes)]);
    };
    let classes_seconds =
        if seconds < TOO_QUICK_TO_COMPARE { TOO_QUICK_TO_COMPARE } else { classes::seconds(deal) };
    Plans::new([
        Plan::new(classes_seconds, by_classes),
        Plan::new(seconds, |progress| boards::enumerate(deal, progress)),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Card, CardSet, Suit};
    use crate::poker::holding::Holding;
    use crate::poker::matchup::Matchup;
    use crate::poker::range::Range;
    use crate::sweep::Random;

    fn seeded_range(random: &mut Random, is_weighted: bool) -> Range {
        let share = [0.002, 0.02, 0.1][random.below(3)];
        let mut weights = vec![0.0; Holding::COUNT];
        weights[random.below(Holding::COUNT)] = 1.0;
        for weight in &mut weights {
            if random.fraction() < share {
                *weight = if is_weighted { 1.0 - random.fraction() } else { 1.0 };
            }
        }
        Range::from_weights(|holding| weights[holding.index()])
    }

    #[test]
    fn the_two_engines_agree() {
        let mut random = Random::new(1);
        let mut compared = 0;
        for case in 0..240 {
            let ranges = Vec::from_iter((0..2 + case % 2).map(|_| seeded_range(&mut random, case % 5 == 0)));
            // Half the boards come from two suits or few ranks, for flushes and ties.
            let mut deck = Vec::from_iter(CardSet::DECK.iter());
            match random.below(4) {
                0 => deck.retain(|card| card.suit() < Suit::Hearts),
                1 => deck.truncate(16),
                _ => {}
            }
            let size = if case % 8 < 2 { 3 } else { 4 + random.below(2) };
            let known: &[Card] = random.choose(&mut deck, size + case % 3);
            let (board, dead) = (CardSet::of(&known[..size]).unwrap(), CardSet::of(&known[size..]).unwrap());
            let Ok(Matchup { deal, .. }) = Matchup::new(&ranges, board, dead) else { continue };
            let by_boards = boards::enumerate(&deal, &Progress::new()).unwrap().unwrap();
            for (ours, theirs) in by_boards.iter().zip(classes::enumerate(&deal, &Progress::new()).unwrap()) {
                if deal.is_weighted() {
                    assert!((ours.equity - theirs.equity).abs() < 1e-12);
                    assert!((ours.ties.to_f64() - theirs.ties.to_f64()).abs() < 1e-12 * theirs.deals());
                    assert!((ours.deals() / theirs.deals() - 1.0).abs() < 1e-12);
                } else {
                    assert_eq!(*ours, theirs);
                }
            }
            compared += 1;
        }
        assert!(compared > 200);
    }
}
