//! How many threads a run uses.

use std::num::NonZero;

use crate::failure::{Failure, Outcome};

pub fn parse_count(text: &str) -> Result<u16, &'static str> {
    match text.parse() {
        Ok(count @ 1..=1024) => Ok(count),
        _ => Err("use a whole number from 1 to 1,024"),
    }
}

/// Starts a thread for each core, up to `limit`. The work never waits for anything, so more
/// threads than cores would only get in each other's way.
pub fn start_pool(limit: Option<u16>) -> Outcome {
    let count = match limit {
        // Counting the cores reads several files, which a run of a few milliseconds feels.
        Some(1) => 1,
        Some(limit) => cores().min(limit.into()),
        None => cores(),
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(count).use_current_thread();
    pool.build_global().map_err(|error| Failure::File(format!("cannot start {count} threads: {error}")))
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}
