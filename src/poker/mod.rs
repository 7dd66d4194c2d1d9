//! What the poker games share: the strength of hands, sweeps, ranges, showdowns and equity.
//!
//! Start from a game, such as [`holdem`](crate::holdem), which has the constructors.

mod best_five;
mod card_sum;
mod category;
mod census;
pub(crate) mod equity;
mod evaluate;
mod evaluate_many;
pub(crate) mod flops;
mod game;
mod hands;
mod holding;
mod kernel;
mod layout;
mod low;
mod matchup;
mod outs;
mod places;
mod pots;
mod preflop;
pub(crate) mod range;
mod ranked;
mod ranking;
#[cfg(test)]
mod reference;
mod showdown;
mod strength;
pub(crate) mod suit_classes;
pub(crate) mod tables;
pub(crate) mod wording;

pub(crate) use best_five::best_five;
pub(crate) use card_sum::CardSum;
pub use category::Category;
pub use census::{CategoryCounts, CategoryRow, Census, CensusError, RankRow, StartingHandRow};
pub use equity::{Count, Equity, EquityError, HiLoCounts};
pub(crate) use equity::{LineUp, against_random};
pub(crate) use evaluate::{evaluate, key, wrong_count};
pub use game::Variant;
pub(crate) use game::{Game, Misreading};
pub(crate) use hands::HandSource;
pub use hands::Hands;
pub use holding::{Holding, StartingHand};
pub use kernel::Kernel;
pub use low::Low;
pub use matchup::{CardEquity, EquityRow, FlopEquity, HandEquity, Matchup, Method};
pub use outs::{NextCard, Outs};
pub use pots::{Pot, PotError, Pots};
pub use preflop::{MatchupRow, Preflop, PreflopRow, Record};
pub use range::{HoldingRow, Range, RangeError, RangeWarning};
pub use ranked::RankedHand;
pub(crate) use ranking::Ranking;
pub use showdown::{Award, Finish, SettledPot, Showdown, ShowdownError, ShowdownRow};
pub use strength::Strength;
