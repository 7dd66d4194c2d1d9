//! Equity from random deals.
//!
//! Each player's hand is drawn on its own, and if any two clash, *all* are drawn again. Drawing only the
//! later one again would favour the earlier players' blockers, and keeping some hands for the next deal
//! would make the samples depend on each other. Two methods waste fewer draws without changing any
//! deal's chance: `joined` for most ranges, and `crowded` for those that nearly always clash.
//!
//! A player who may have any hand is dealt last, with the board, from the cards that are left, since
//! they leave as many hands whatever they are.

mod contested;
mod crowded;
mod dealer;
mod join_table;
mod joined;
mod picker;
mod remaining;
mod sampler;
mod seats;
mod tries;
mod triple;
mod wide;
mod winners;

pub(in crate::poker) use sampler::Sampler;
