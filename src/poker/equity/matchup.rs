//! A deal that has been checked, and the choice of a way to work out its equities.

use super::deal::{Combo, Deal, MOST_PLAYERS, Player};
use super::error::EquityError;
use super::exact::Plan;
use super::result::Equity;
use super::study_rows::{CardEquity, FlopEquity, HandEquity};
use super::{breakdown, dealable, sample};
use crate::cards::CardSet;
use crate::poker::game::Game;
use crate::poker::holding::{Holding, StartingHand};
use crate::poker::range::Range;
use crate::sweep::Progress;

/// Work under this many seconds of one core is done exactly by default.
const EXACT_SECONDS: f64 = 10.0;
/// The same, for ranges that cannot be sampled.
const EXACT_SECONDS_IF_CROWDED: f64 = 300.0;
const DAY: f64 = 86_400.0;

/// Enough for a margin under 0.07 points.
const USUAL_SAMPLES: u64 = 2_000_000;

/// How to work out equities.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// As [`Matchup::equity`] does.
    #[default]
    Automatic,
    /// As [`Matchup::exact`] does.
    Exact,
    /// As [`Matchup::sample`] does, from this many deals.
    Samples(u64),
}

/// Two to nine ranges that can be dealt together, with a board and dead cards.
///
/// ```
/// use cardsweep::cards::CardSet;
/// use cardsweep::holdem::{Count, Matchup};
/// use cardsweep::sweep::Progress;
///
/// let matchup = Matchup::new(&["AhKh".parse()?, "QsQd".parse()?], CardSet::EMPTY, CardSet::EMPTY)?;
/// let players = matchup.exact(&Progress::new())?;
/// assert_eq!((players[0].wins, players[0].losses), (Count::Whole(787_966), Count::Whole(917_606)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Matchup {
    pub(super) deal: Deal,
}

impl Matchup {
    pub(crate) fn in_game(
        game: &'static dyn Game,
        ranges: &[Range],
        board: CardSet,
        dead: CardSet,
    ) -> Result<Self, EquityError> {
        if !(2..=MOST_PLAYERS).contains(&ranges.len()) {
            return Err(EquityError::Players(ranges.len()));
        } else if board.len() > 5 {
            return Err(EquityError::Board(board.len()));
        }
        let known = board.join(dead)?;
        if dead.len() + 5 + game.hand_size() * ranges.len() > game.deck().len() {
            return Err(EquityError::TooManyDead(dead.len()));
        }
        let mut certain = known;
        for range in ranges {
            if let [(only, _)] = range.holdings() {
                certain = certain.join((*only).into())?;
            }
        }
        let mut players = Vec::new();
        for (number, range) in (1..).zip(ranges) {
            let mut combos = Vec::with_capacity(range.holdings().len());
            for &(holding, weight) in range.holdings() {
                if !known.overlaps(holding.into()) {
                    combos.push(Combo { cards: holding.into(), weight });
                }
            }
            let live_count = combos.len();
            if live_count == 0 {
                return Err(EquityError::NothingLeft(number));
            }
            if range.holdings().len() > 1 {
                combos.retain(|combo| !combo.cards.overlaps(certain));
            }
            players.push(Player { live_count, combos });
        }
        dealable::check(&players)?;
        Ok(Self { deal: Deal { game, players, board, dead } })
    }

    /// The equities by `method`. `seed` matters only to a sample.
    pub fn equity_by(
        &self,
        method: Method,
        seed: u64,
        progress: &Progress,
    ) -> Result<Vec<Equity>, EquityError> {
        match method {
            Method::Automatic => self.equity(seed, progress),
            Method::Exact => self.exact(progress),
            Method::Samples(samples) => self.sample(samples, seed, progress),
        }
    }

    /// The exact equities if they take under about ten seconds of one core, and otherwise a sample
    /// drawn from `seed`. Which it is depends on the matchup alone.
    pub fn equity(&self, seed: u64, progress: &Progress) -> Result<Vec<Equity>, EquityError> {
        let exact = Plan::new(&self.deal);
        if exact.seconds <= EXACT_SECONDS {
            return Ok(exact.run(progress)?);
        }
        // Where most draws clash, fewer samples keep the time in bounds.
        match (EXACT_SECONDS / sample::seconds_per_sample(&self.deal)) as u64 {
            0 if exact.seconds <= EXACT_SECONDS_IF_CROWDED => Ok(exact.run(progress)?),
            0 => Err(EquityError::TooCrowdedToSample),
            affordable => Ok(sample::run(&self.deal, affordable.min(USUAL_SAMPLES), seed, progress)?),
        }
    }

    /// The exact equities, unless they would take one core more than a day.
    pub fn exact(&self, progress: &Progress) -> Result<Vec<Equity>, EquityError> {
        let exact = Plan::new(&self.deal);
        match exact.seconds / DAY {
            days if days > 1.0 => Err(EquityError::ExactTooSlow(days)),
            _ => Ok(exact.run(progress)?),
        }
    }

    /// Estimates from `samples` random deals, each as likely as it is at the table.
    /// The same seed gives the same result.
    pub fn sample(&self, samples: u64, seed: u64, progress: &Progress) -> Result<Vec<Equity>, EquityError> {
        match (DAY / sample::seconds_per_sample(&self.deal)) as u64 {
            0 => Err(EquityError::TooCrowdedToSample),
            most if !(1..=most).contains(&samples) => Err(EquityError::Samples(most)),
            _ => Ok(sample::run(&self.deal, samples, seed, progress)?),
        }
    }

    /// The exact equity of `player`, who counts from 1, with each of their holdings that can be dealt.
    /// Like the other breakdowns, it takes two players, or three once there is a flop.
    pub fn by_holding(
        &self,
        player: usize,
        progress: &Progress,
    ) -> Result<Vec<HandEquity<Holding>>, EquityError> {
        breakdown::by_holding(&self.deal, player, progress)
    }

    /// The same for each of their starting hands.
    pub fn by_starting_hand(
        &self,
        player: usize,
        progress: &Progress,
    ) -> Result<Vec<HandEquity<StartingHand>>, EquityError> {
        breakdown::by_starting_hand(&self.deal, player, progress)
    }

    /// Their exact equity after each card that can follow a flop or turn, highest card first.
    pub fn by_card(&self, player: usize, progress: &Progress) -> Result<Vec<CardEquity>, EquityError> {
        breakdown::by_card(&self.deal, player, progress)
    }

    /// Their exact equity on each class of flop, highest ranks first. Where the ranges or the dead
    /// cards tell suits apart, each flop is a class of its own.
    pub fn by_flop(&self, player: usize, progress: &Progress) -> Result<Vec<FlopEquity>, EquityError> {
        breakdown::by_flop(&self.deal, player, progress)
    }
}
