//! What both test programs need.

use proptest::test_runner::{Config, RngSeed};

/// Property tests that give the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..Config::default() }
}
