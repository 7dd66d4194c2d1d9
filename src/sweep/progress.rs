//! A counter that long work advances and another thread may watch.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// How far some work has come, in units of the work's own choosing.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    total: AtomicU64,
}

impl Progress {
    /// A counter with nothing to do yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts again from zero, with `total` units to do.
    pub fn start(&self, total: u64) {
        self.done.store(0, Relaxed);
        self.total.store(total, Relaxed);
    }

    /// Records that `units` more are done.
    pub fn advance(&self, units: u64) {
        self.done.fetch_add(units, Relaxed);
    }

    /// The units done so far.
    pub fn done(&self) -> u64 {
        self.done.load(Relaxed)
    }

    /// The units to do in all, or 0 if that is not known.
    pub fn total(&self) -> u64 {
        self.total.load(Relaxed)
    }
}
