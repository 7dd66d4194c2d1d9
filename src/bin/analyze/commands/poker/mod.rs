//! The poker commands, each written once and given the game. `holdem`, `omaha` and `short_deck` list them.

mod breakdown;
mod brief_equity;
mod brief_showdown;
mod census;
mod chip_list;
mod chips;
mod equity;
mod game;
mod hits;
pub mod holdem;
pub mod omaha;
mod omaha_range;
mod omaha_rank;
mod omaha_sweeps;
mod outs;
mod preflop;
mod range;
mod rank;
mod remarks;
pub mod short_deck;
mod showdown;
mod showdown_story;
mod strength;
