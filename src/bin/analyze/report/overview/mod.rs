//! reports/index.html: every game's results on one self-contained page.
//!
//! Every figure is in the markup, so the page reads without JavaScript. The scripts only
//! search, sort and choose among what is there.

mod columns;
mod countdown;
mod holdem;
mod puzzles;

pub use countdown::Countdown;
pub use holdem::Holdem;
pub use puzzles::Puzzles;

use crate::failure::Outcome;

#[derive(askama::Template)]
#[template(path = "overview/page.html")]
pub struct Overview<'a> {
    pub puzzles: Puzzles<'a>,
    pub countdown: Countdown<'a>,
    pub holdem: Holdem,
}

impl Overview<'_> {
    pub fn to_html(&self) -> Outcome<Vec<u8>> {
        super::render(self)
    }
}

/// `part` of `whole` as a percentage.
fn share<Count: num_traits::AsPrimitive<f64>>(part: Count, whole: Count) -> String {
    crate::output::percent(part.as_() / whole.as_())
}

mod filters {
    use std::fmt::Display;

    use askama::Values;

    #[askama::filter_fn]
    pub fn grouped(number: impl Display, _: &dyn Values) -> askama::Result<String> {
        Ok(crate::output::grouped(number))
    }
}
