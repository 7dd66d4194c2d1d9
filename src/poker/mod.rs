//! What the poker games share: the strength of hands, sweeps, ranges, showdowns and equity.
//!
//! Start from a game, such as [`holdem`](crate::holdem), which has the constructors.

mod breakdown;
mod census;
pub(crate) mod equity;
mod evaluate;
mod game;
mod holding;
mod kernel;
mod layout;
mod matchup;
mod outs;
pub(crate) mod pots;
mod preflop;
pub(crate) mod range;
pub(super) mod ranked;
mod ranking;
mod reason;
mod showdown;
mod strength;
pub(crate) mod suit_classes;
pub(crate) mod tables;
pub(crate) mod wording;

pub use breakdown::{CardEquity, FlopEquity, HandEquity};
pub use census::{CategoryCounts, CategoryRow, Census, CensusError, RankRow, StartingHandRow};
pub use equity::{Count, Equity, EquityError, HiLoCounts};
pub(crate) use equity::{LineUp, against_random};
pub(crate) use evaluate::{CardSum, evaluate, key, rank_sum, wrong_count};
#[allow(deprecated)]
pub use game::Hands;
pub(crate) use game::{Game, Misreading, RangeKind};
pub use game::{PlayerRange, Variant};
pub use holding::{Holding, StartingHand};
pub use kernel::Kernel;
pub(crate) use kernel::accelerated;
pub use matchup::{EquityRow, Matchup, Method};
pub use outs::{NextCard, Outs};
pub use pots::{Pot, PotError, Pots};
pub use preflop::{MatchupRow, Preflop, PreflopRow, Record};
pub use range::{HoldingRow, Range, RangeError, RangeWarning};
pub use ranked::RankedHand;
pub(crate) use ranked::best_five;
pub use ranking::Category;
pub(crate) use ranking::Ranking;
pub use showdown::{Award, Finish, SettledPot, Showdown, ShowdownError, ShowdownRow};
pub use strength::{Low, Strength};
