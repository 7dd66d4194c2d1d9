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
pub use poker::{Flop, Holdem, Variants};

use crate::failure::{Failure, Outcome};

#[derive(Template)]
#[template(path = "overview/page.html")]
pub struct Overview<'a> {
    pub puzzles: Puzzles<'a>,
    pub countdown: Countdown<'a>,
    pub holdem: Holdem<'a>,
    pub flop: Flop<'a>,
    pub variants: Variants<'a>,
}

impl Overview<'_> {
    pub fn to_html(&self) -> Outcome<Vec<u8>> {
        match self.render() {
            Ok(html) => Ok(html.into_bytes()),
            Err(error) => Err(Failure::File(format!("cannot make the page: {error}"))),
        }
    }
}
