//! `analyze 24`: a file for each command, and for each group of options that they share.

mod check;
mod command;
mod dataset;
mod deal;
mod fit;
mod game_options;
mod hand_options;
mod long_table;
mod moves;
mod puzzles;
mod rule_options;
mod solve;
mod sweep;

pub use command::Arguments;
