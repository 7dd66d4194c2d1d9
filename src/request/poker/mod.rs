//! The commands that the poker games share, each written once and given the game.

mod call;
mod chips;
mod equity;
mod game;
mod hits;
mod outs;
mod range;
#[cfg(feature = "json")]
mod saved_range;
mod showdown;
mod strength;
mod sweep;

pub use call::{Call, CallGrouping};
pub use chips::{ChipError, ChipList, ChipOptions, Chips};
pub use equity::{Breakdown, Equity, SeatedPlayers};
pub use game::{GivenDeal, PokerGame, TwoCardGame, omaha_hand_size, split};
pub use hits::{Hits, HitsGrouping, Study};
pub use outs::Outs;
pub use range::{Range, RangeOptions, RangeText};
pub use showdown::{Rank, Showdown};
pub use strength::Strength;
pub use sweep::{KernelName, Preflop, Sweep, SweepGrouping};
