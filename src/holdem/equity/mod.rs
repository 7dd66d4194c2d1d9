//! Each player's share of the pot over every way that a deal can go.

mod dealable;
mod estimate;
mod exact;
mod result;
mod runouts;
mod sample;
mod tally;

pub(super) use self::exact::{Enumerator, Group};
pub use self::result::{Count, Equity, EquityError};
pub(super) use self::runouts::Runouts;
use super::{Holding, Range};
use crate::cards::CardSet;
use crate::sweep::Progress;

pub(super) const MOST_PLAYERS: usize = 9;

/// Work under this many seconds of one core is done exactly by default.
const PATIENCE: f64 = 10.0;
/// The same, for ranges that cannot be sampled.
const LAST_RESORT: f64 = 300.0;
const DAY: f64 = 86_400.0;

/// Enough for a margin under 0.07 points.
const USUAL_SAMPLES: u64 = 2_000_000;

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
    players: Vec<Player>,
    board: CardSet,
    dead: CardSet,
}

#[derive(Clone, Debug)]
struct Player {
    /// The holdings that the board and the dead cards leave.
    combos: usize,
    /// Those of them that no other player's only holding rules out.
    holdings: Vec<(Holding, f64)>,
}

impl Matchup {
    /// Checks that the deal is possible.
    pub fn new(ranges: &[Range], board: CardSet, dead: CardSet) -> Result<Self, EquityError> {
        if !(2..=MOST_PLAYERS).contains(&ranges.len()) {
            return Err(EquityError::Players(ranges.len()));
        } else if board.len() > 5 {
            return Err(EquityError::Board(board.len()));
        }
        let known = board.join(dead)?;
        if dead.len() + 5 + 2 * ranges.len() > 52 {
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
            let without = |taken: CardSet| {
                range
                    .holdings()
                    .iter()
                    .copied()
                    .filter(move |(holding, _)| (CardSet::from(*holding) & taken).is_empty())
            };
            let combos = without(known).count();
            if combos == 0 {
                return Err(EquityError::NothingLeft(number));
            }
            players.push(Player {
                combos,
                holdings: without(if range.holdings().len() == 1 { known } else { certain }).collect(),
            });
        }
        dealable::check(&players)?;
        Ok(Self { players, board, dead })
    }

    /// The exact equities if they take under about ten seconds of one core, and otherwise a sample
    /// drawn from `seed`. Which it is depends on the matchup alone.
    pub fn equity(&self, seed: u64, progress: &Progress) -> Result<Vec<Equity>, EquityError> {
        let exact_seconds = estimate::exact_seconds(self);
        if exact_seconds <= PATIENCE {
            return Ok(exact::enumerate(self, progress));
        }
        // Where most draws clash, fewer samples keep the time in bounds.
        match (PATIENCE / estimate::seconds_per_sample(self)) as u64 {
            0 if exact_seconds <= LAST_RESORT => Ok(exact::enumerate(self, progress)),
            0 => Err(EquityError::TooCrowdedToSample),
            affordable => Ok(sample::run(self, affordable.min(USUAL_SAMPLES), seed, progress)),
        }
    }

    /// The exact equities, unless they would take one core more than a day.
    pub fn exact(&self, progress: &Progress) -> Result<Vec<Equity>, EquityError> {
        match estimate::exact_seconds(self) / DAY {
            days if days > 1.0 => Err(EquityError::ExactTooSlow(days)),
            _ => Ok(exact::enumerate(self, progress)),
        }
    }

    /// Estimates from `samples` random deals, each as likely as it is at the table.
    /// The same seed gives the same result.
    pub fn sample(&self, samples: u64, seed: u64, progress: &Progress) -> Result<Vec<Equity>, EquityError> {
        match (DAY / estimate::seconds_per_sample(self)) as u64 {
            0 => Err(EquityError::TooCrowdedToSample),
            most if !(1..=most).contains(&samples) => Err(EquityError::Samples(most)),
            _ => Ok(sample::run(self, samples, seed, progress)),
        }
    }
}
