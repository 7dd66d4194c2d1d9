//! Fitting the difficulty model to measured times.

mod example;
mod least_squares;
mod statistics;
pub(super) mod timings;
mod vectors;
