//! reports/index.html: every game's results on one self-contained page.
//!
//! Every figure is in the markup, so the page reads without JavaScript. The scripts only
//! search, sort and choose among what is there.

mod arithmetic;
mod charts;
mod poker;

pub use arithmetic::{Countdown, Puzzles};
use askama::Template;
use charts::filters;
pub use poker::{Flop, Holdem, PushFold, Variants};

#[derive(Template)]
#[template(path = "overview/page.html")]
pub struct Overview<'a> {
    pub puzzles: Puzzles<'a>,
    pub countdown: Countdown<'a>,
    pub holdem: Holdem<'a>,
    pub flop: Flop<'a>,
    pub push_fold: PushFold<'a>,
    pub variants: Variants<'a>,
}
