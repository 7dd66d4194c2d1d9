//! Short deck: hold'em with the 36 cards from six up.
//!
//! `A 6 7 8 9` is the lowest straight, and a flush beats a full house. Houses differ on whether a straight
//! beats three of a kind, so each function takes an [`Order`].
//!
//! ```
//! use cardsweep::cards::parse_cards;
//! use cardsweep::short_deck::{self, Order};
//!
//! let strength = |text: &str| short_deck::strength(Order::default(), &parse_cards(text)?);
//! assert!(strength("Js 9s 8s 7s 6s")? > strength("As Ah Ad Ks Kh")?);
//! assert_eq!(strength("As 6h 7d 8s 9c")?.to_string(), "straight, nine high");
//! # Ok::<(), cardsweep::cards::CardError>(())
//! ```

mod game;
mod order;

pub use game::{Order, census, game, preflop, rank, strength};
pub use order::parse_range;
