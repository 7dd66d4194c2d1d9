//! Hand histories: what each player won, whether the cards bear that out, and what average luck would have won.
//!
//! Start from [`request::History`](crate::request::History). A run takes these steps:
//!
//! 1. `files` finds the text in files, folders and archives, and `pieces` cuts it between hands.
//! 2. A reader makes a `hand` of each: `text` for the sites, and `phh`.
//! 3. `settle` audits it, and works out the equity of an all-in.
//! 4. `replay` runs those steps on all threads, and `rows` or `results` takes the hands in order.

mod files;
mod hand;
mod money;
mod phh;
mod pieces;
mod replay;
mod results;
mod rows;
mod settle;
mod text;

pub use files::File;
pub use replay::Counts;
pub(crate) use replay::{Problem, Replay};
pub(crate) use results::ResultsSoFar;
#[doc(hidden)]
pub use results::{AllInRow, CurvePoint, PlayerResults, Results};
#[doc(hidden)]
pub use rows::PlayerRow;
pub(crate) use rows::{HandRow, Totals};
pub(crate) use settle::Settled;
