//! A counter that long work advances and another thread may watch, or use to stop the work.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Some work was stopped by [`Progress::cancel`], and has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work was cancelled")]
pub struct Cancelled;

/// How far some work has come, in units of the work's own choosing.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    total: AtomicU64,
    is_cancelled: AtomicBool,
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

    /// Asks the work to stop soon, with an error. That holds for all later work on this counter
    /// too. A function that cannot return an error runs to its end.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// An error if the work has been cancelled.
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.is_cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }
}
