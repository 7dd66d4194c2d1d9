//! Texas hold'em: the strength of hands, how often each occurs, showdowns and equity.
//!
//! ```
//! use cardsweep::cards::parse_cards;
//! use cardsweep::holdem::{Hand, Showdown};
//!
//! let (mut kings, mut draw): (Hand, Hand) = ("Ks Kh".parse()?, "9d 8d".parse()?);
//! for card in parse_cards("Kd 7d 2c 4s Jd")? {
//!     kings.add(card)?;
//!     draw.add(card)?;
//! }
//! assert!(kings.strength()? < draw.strength()?);
//!
//! let showdown = Showdown::new("Kd 7d 2c 4s Jd".parse()?, &["KsKh".parse()?, "9d8d".parse()?])?;
//! let second = &showdown.finishes()[1];
//! assert_eq!(showdown.reason(second), "wins with a flush against three of a kind");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod category;
mod census;
mod equity;
mod evaluate;
mod hand;
mod holding;
mod kernel;
mod layout;
mod outs;
mod preflop;
mod range;
#[cfg(test)]
mod reference;
mod showdown;
mod strength;
mod tables;
mod wording;

pub use category::Category;
pub use census::{CategoryCounts, Census, CensusError};
pub use equity::{Count, Equity, EquityError, Matchup};
pub use hand::Hand;
pub use holding::{Holding, StartingHand};
pub use kernel::Kernel;
pub use outs::{NextCard, Outs};
pub use preflop::{Preflop, Record};
pub use range::{Range, RangeError, RangeWarning};
pub use showdown::{Finish, Showdown, ShowdownError};
pub use strength::Strength;
