//! Each player's share of the pot over every way that a deal can go.

mod classes;
mod deal;
mod dealable;
mod error;
mod matchup;
mod result;
mod row;
mod sample;

pub(super) use classes::{Enumerator, Group, Runouts, Sums};
pub(super) use deal::Combo;
pub use error::EquityError;
pub use matchup::{Matchup, Method};
pub use result::{Count, Equity};
pub use row::EquityRow;
