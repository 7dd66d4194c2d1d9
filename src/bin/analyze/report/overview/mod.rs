//! reports/index.html: every game's results on one self-contained page.
//!
//! Every figure is in the markup, so the page reads without JavaScript. The scripts only
//! search, sort and choose among what is there.

mod bar_chart;
mod countdown;
mod flop;
mod hand_grid;
mod holdem;
mod numbers;
mod page;
mod puzzles;
mod variants;

pub use countdown::Countdown;
pub use flop::Flop;
pub use holdem::Holdem;
pub use page::Overview;
pub use puzzles::Puzzles;
pub use variants::Variants;
