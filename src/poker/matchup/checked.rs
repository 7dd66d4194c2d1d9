//! A deal that has been checked, and the choice of a way to work out its equities.

use super::breakdown;
use super::players::{check_named_cards, players};
use super::study_rows::{CardEquity, FlopEquity, HandEquity};
use crate::cards::CardSet;
use crate::poker::equity::{Deal, Equity, EquityError, MOST_PLAYERS, Sampler, dealable};
use crate::poker::game::Variant;
use crate::poker::hands::Hands;
use crate::poker::holding::{Holding, StartingHand};
use crate::poker::pots::Pots;
use crate::sweep::Progress;

/// Work under this many seconds of one core is done exactly by default.
const EXACT_SECONDS: f64 = 10.0;
/// The same, for ranges that cannot be sampled.
const EXACT_SECONDS_IF_CROWDED: f64 = 300.0;
/// Less than that for an exact result, which leaves room for the trials and for an estimate that is too low.
const SAMPLING_SECONDS: f64 = 4.0;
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

/// Two to ten ranges that can be dealt together, with a board and dead cards.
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
    variant: Variant,
    pub(crate) deal: Deal,
}

impl Matchup {
    /// A deal of any game, checked to be possible. An Omaha range of six cards takes seconds to list.
    pub fn of_ranges(
        variant: Variant,
        ranges: &[Hands],
        board: CardSet,
        dead: CardSet,
        progress: &Progress,
    ) -> Result<Self, EquityError> {
        if !(2..=MOST_PLAYERS).contains(&ranges.len()) {
            return Err(EquityError::Players(ranges.len()));
        } else if board.len() > 5 {
            return Err(EquityError::Board(board.len()));
        }
        let known = board.join(dead)?;
        let (hand_size, deck) = (variant.hand_size(), variant.deck().len());
        let needed = 5 + hand_size * ranges.len();
        if needed > deck {
            return Err(EquityError::DeckTooSmall(ranges.len()));
        } else if needed + (dead & variant.deck()).len() > deck {
            return Err(EquityError::TooManyDead(dead.len()));
        }
        let players = players(variant.0, ranges, known, progress).and_then(|players| {
            dealable::check(&players, progress)?;
            Ok(players)
        });
        if let Err(EquityError::NothingLeft(_) | EquityError::Incompatible) = players {
            check_named_cards(variant.0, ranges, known, progress)?;
        }
        let players = players?;
        let (ranking, is_hi_lo) = (variant.0.ranking(), variant.is_hi_lo());
        Ok(Self { variant, deal: Deal { ranking, hand_size, is_hi_lo, players, board, dead, pots: None } })
    }

    /// The same deal, played for these `pots`.
    pub fn with_pots(mut self, pots: Pots) -> Result<Self, EquityError> {
        pots.check_players(self.deal.players.len())?;
        self.deal.pots = Some(pots);
        Ok(self)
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
        let plans = self.variant.0.exact_plans(&self.deal);
        if let Some(results) = plans.run_within(EXACT_SECONDS, progress)? {
            return Ok(results);
        }
        // Where most draws clash, fewer samples keep the time in bounds.
        match Sampler::new(&self.deal, self.variant.0.judge(), USUAL_SAMPLES) {
            Some(sampler) => Ok(sampler.run(
                sampler.samples_in(SAMPLING_SECONDS).clamp(1, USUAL_SAMPLES),
                seed,
                progress,
            )?),
            None => {
                plans.run_within(EXACT_SECONDS_IF_CROWDED, progress)?.ok_or(EquityError::TooCrowdedToSample)
            }
        }
    }

    /// The exact equities, unless they would take one core more than a day.
    pub fn exact(&self, progress: &Progress) -> Result<Vec<Equity>, EquityError> {
        let plans = self.variant.0.exact_plans(&self.deal);
        if let Some(results) = plans.run_within(DAY, progress)? {
            return Ok(results);
        }
        match plans.seconds_beyond(DAY) / DAY {
            f64::INFINITY => Err(EquityError::TooWideForExact),
            days => Err(EquityError::ExactTooSlow(days)),
        }
    }

    /// Estimates from `samples` random deals, each as likely as it is at the table.
    /// The same seed gives the same result on any number of threads, but not in every release.
    pub fn sample(&self, samples: u64, seed: u64, progress: &Progress) -> Result<Vec<Equity>, EquityError> {
        let sampler = Sampler::new(&self.deal, self.variant.0.judge(), samples.max(1))
            .ok_or(EquityError::TooCrowdedToSample)?;
        let most = sampler.samples_in(DAY);
        if !(1..=most).contains(&samples) {
            return Err(EquityError::Samples(most));
        }
        Ok(sampler.run(samples, seed, progress)?)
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

    /// A deal of any game, checked to be possible.
    #[deprecated(note = "use `Matchup::of_ranges`")]
    pub fn in_game(
        variant: Variant,
        ranges: &[Hands],
        board: CardSet,
        dead: CardSet,
    ) -> Result<Self, EquityError> {
        Self::of_ranges(variant, ranges, board, dead, &Progress::new())
    }

    /// The same, with progress.
    #[deprecated(note = "use `Matchup::of_ranges`")]
    pub fn in_game_with_progress(
        variant: Variant,
        ranges: &[Hands],
        board: CardSet,
        dead: CardSet,
        progress: &Progress,
    ) -> Result<Self, EquityError> {
        Self::of_ranges(variant, ranges, board, dead, progress)
    }
}
