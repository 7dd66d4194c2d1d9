//! Omaha's fast paths to an exact equity. Each offers a plan for the deals that it can settle.

pub(super) mod against_any_hand;
pub(super) mod against_range;
pub(super) mod hand_by_hand;
pub(super) mod two_ranges;
