//! Pages for people, each one HTML file with no script: a player's results, and push-or-fold charts.

mod charts;
mod results;

pub use charts::{charts, conditions, seat_name};
pub use results::results;
