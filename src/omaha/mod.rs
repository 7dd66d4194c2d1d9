//! Omaha: a hand of four, five or six cards, of which exactly two play with exactly three of the board.
//!
//! ```
//! use cardsweep::cards::parse_cards;
//! use cardsweep::omaha;
//!
//! // One heart in the hand makes no flush.
//! let (hand, board) = (parse_cards("Ah As 2c 3d")?, parse_cards("Kh 8h 7h 4h Jc")?);
//! assert_eq!(omaha::strength(&hand, &board)?.to_string(), "one pair, aces");
//! assert_eq!(omaha::low(&hand, &board)?.unwrap().to_string(), "8742A");
//! # Ok::<(), cardsweep::cards::CardError>(())
//! ```

mod census;
mod classes;
mod equity;
mod evaluate;
mod game;
mod grades;
mod misreading;
mod preflop;
mod range;
mod tables;

pub use census::Census;
pub use evaluate::{RankedHand, low, strength, strength_of_many};
pub use game::{game, hand_size_among};
pub use preflop::{PreflopRow, preflop, stored_preflop};
pub use range::{Range, RangeRow, RangeTextRow};
