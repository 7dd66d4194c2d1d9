//! Who wins a deal, with what, and why.

mod awards;
mod error;
mod finish;
mod high_reason;
mod low_reason;
mod reason;
mod row;
mod settled;

pub use awards::{Award, SettledPot};
pub use error::ShowdownError;
pub use finish::Finish;
pub use row::ShowdownRow;
pub use settled::Showdown;
