//! Tournament decisions: what chips are worth in prize money, and when to push or fold.
//!
//! ```
//! use cardsweep::sweep::Progress;
//! use cardsweep::tournament::icm;
//!
//! assert_eq!(icm(&[7500.0, 2500.0], &[70.0, 30.0], &Progress::new())?, [60.0, 40.0]);
//! # Ok::<(), cardsweep::tournament::TournamentError>(())
//! ```

mod charts;
mod equilibrium;
mod error;
mod icm;
mod table;

pub use charts::{Charts, Decision, HandRow, HeadsUpRow, Seat, SeatRow};
pub use error::{AmountKind, TournamentError};
pub use icm::{IcmRow, MOST_PLAYERS, icm};
pub use table::{Position, Table};
