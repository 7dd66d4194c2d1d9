//! The 24 game, Countdown, and marking answers.

mod chat;
mod check;
mod choice;
mod countdown;
mod game;
mod rows;
mod steps;

pub use check::{Checker, is_correct};
pub use choice::HandChoice;
pub use countdown::{countdown_solve, countdown_sweep};
pub use game::Game;
pub use rows::is_hand;
pub use steps::{fit, moves};
