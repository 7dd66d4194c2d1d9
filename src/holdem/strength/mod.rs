//! Tables for bots: how every holding on every board fares against one random hand.
//!
//! A holding and its board are in one *class* with all that renaming suits turns them into; the order
//! of the board does not count. Each class has one row in its [`Street`]'s table.
//!
//! Row numbers count from 0, and stay the same in every release. `docs/bots.md` gives their order.
//!
//! ```
//! use cardsweep::holdem::strength::{self, Street};
//!
//! let row = strength::row_number("AhKh".parse()?, "Qh 7c 2h".parse()?)?;
//! assert_eq!(row, strength::row_number("AsKs".parse()?, "2s 7d Qs".parse()?)?);
//! let (hand, board) = strength::deal_at(Street::Flop, row).unwrap();
//! assert_eq!(format!("{hand} on {board}"), "AsKs on Qs 7h 2s");
//! assert_eq!(Street::Flop.rows(), 1_286_792);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod numbering;
mod table;

pub use numbering::{Street, StrengthError, deal_at, row_number};
pub use table::{StrengthRow, StrengthTable, equities};
