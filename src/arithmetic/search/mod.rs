//! Finding the ways to make a target.

pub(super) mod backward;
pub(super) mod distinct;
mod filter;
mod forest;
pub(super) mod reach;
pub(super) mod splits;
pub(super) mod tree;
