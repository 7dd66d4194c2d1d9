//! The whole overview: a section for each game.

use super::countdown::Countdown;
use super::holdem::Holdem;
use super::numbers::filters;
use super::puzzles::Puzzles;
use crate::failure::Outcome;
use crate::report::template::render;

#[derive(askama::Template)]
#[template(path = "overview/page.html")]
pub struct Overview<'a> {
    pub puzzles: Puzzles<'a>,
    pub countdown: Countdown<'a>,
    pub holdem: Holdem,
}

impl Overview<'_> {
    pub fn to_html(&self) -> Outcome<Vec<u8>> {
        render(self)
    }
}
