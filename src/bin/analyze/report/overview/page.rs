//! The whole overview: a section for each game.

use super::countdown::Countdown;
use super::flop::Flop;
use super::holdem::Holdem;
use super::numbers::filters;
use super::puzzles::Puzzles;
use super::variants::Variants;
use crate::failure::Outcome;
use crate::report::template::render;

#[derive(askama::Template)]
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
        render(self)
    }
}
