//! Each player's share of the pot over every way that a deal can go.

mod breakdown;
mod checked;
mod players;
mod row;
mod study_rows;

pub use checked::{Matchup, Method};
pub use row::EquityRow;
pub use study_rows::{CardEquity, FlopEquity, HandEquity};
