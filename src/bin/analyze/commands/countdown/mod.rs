//! `analyze countdown` and the command under it.

mod solve;
mod sweep;

pub use sweep::Arguments;
