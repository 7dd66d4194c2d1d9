//! Each player's share of the pot over every way that a deal can go.

mod boards;
mod breakdown;
mod classes;
mod deal;
mod dealable;
mod error;
mod exact;
mod matchup;
mod result;
mod row;
mod sample;
mod study_rows;

pub(crate) use boards::{LineUp, against_random};
pub(super) use classes::{Enumerator, Group, Runouts, Sums};
pub(super) use deal::Combo;
pub use error::EquityError;
pub use matchup::{Matchup, Method};
pub use result::{Count, Equity};
pub use row::EquityRow;
pub use study_rows::{CardEquity, FlopEquity, HandEquity};
