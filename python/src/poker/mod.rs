//! Hold'em, short deck and Omaha.

mod deals;
mod evaluate;
mod hits;
mod omaha;
mod strength;
mod two_cards;

pub use deals::Poker;
pub use evaluate::{holdem_evaluate, index_many, omaha_evaluate, omaha_evaluate_many, short_deck_evaluate};
pub use hits::holdem_hits;
pub use omaha::{omaha_preflop, omaha_range, omaha_rank, omaha_sweep};
pub use strength::holdem_strength;
pub use two_cards::TwoCardGame;
