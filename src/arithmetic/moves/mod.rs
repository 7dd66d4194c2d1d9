//! The next steps from a half-solved position, and whether each keeps the target in reach.

mod formula;
mod list;
mod position;
pub(super) mod reach;

pub use list::{Move, next_moves};
#[allow(deprecated)]
pub use list::{moves, moves_with_progress};
pub use position::Position;
