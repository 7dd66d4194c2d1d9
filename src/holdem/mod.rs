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

pub mod call;
mod game;
mod hand;
pub mod hits;
pub mod strength;

pub use game::{GAME, preflop};
pub use hand::Hand;

pub use crate::poker::{
    Category, CategoryCounts, Census, CensusError, Count, Equity, EquityError, Finish, Holding, Kernel,
    Matchup, NextCard, Outs, Preflop, Range, RangeError, RangeWarning, Record, Showdown, ShowdownError,
    StartingHand, Strength,
};
