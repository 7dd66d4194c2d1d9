//! What the poker games share: the strength of hands, sweeps, ranges, showdowns and equity.
//!
//! Start from a game, such as [`holdem`](crate::holdem), which has the constructors.

mod best_five;
mod category;
mod census;
mod equity;
mod evaluate;
pub(crate) mod flops;
mod game;
mod holding;
mod kernel;
mod layout;
mod outs;
mod preflop;
mod range;
mod ranked;
#[cfg(test)]
mod reference;
mod showdown;
mod strength;
pub(crate) mod suit_classes;
mod tables;
mod wording;

pub(crate) use best_five::best_five;
pub use category::Category;
pub use census::{CategoryCounts, CategoryRow, Census, CensusError, RankRow, StartingHandRow};
pub use equity::{
    CardEquity, Count, Equity, EquityError, EquityRow, FlopEquity, HandEquity, Matchup, Method,
};
pub(crate) use equity::{LineUp, against_random};
pub(crate) use evaluate::{evaluate, key, wrong_count};
pub(crate) use game::Game;
pub use holding::{Holding, StartingHand};
pub use kernel::Kernel;
pub use outs::{NextCard, Outs};
pub use preflop::{MatchupRow, Preflop, PreflopRow, Record};
pub use range::{HoldingRow, Range, RangeError, RangeWarning};
pub use ranked::RankedHand;
pub use showdown::{Finish, Showdown, ShowdownError, ShowdownRow};
pub use strength::Strength;
