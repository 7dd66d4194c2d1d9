//! A counter that long work advances and another thread may watch, or use to stop the work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Some work was stopped by [`Progress::cancel`], and has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work was cancelled")]
pub struct Cancelled;

/// How far some work has come, in units of the work's own choosing.
#[derive(Debug, Default)]
pub struct Progress(Arc<Counter>);

#[derive(Debug, Default)]
struct Counter {
    done: AtomicU64,
    total: AtomicU64,
    is_cancelled: AtomicBool,
    share: Option<Share>,
    report: Option<fn(&Progress)>,
}

/// What a part is worth in the whole work.
#[derive(Debug)]
struct Share {
    whole: Progress,
    units: u64,
    units_done: AtomicU64,
}

impl Share {
    fn advance_to(&self, units: u64) {
        let before = self.units_done.fetch_max(units, Relaxed);
        self.whole.advance(units.saturating_sub(before));
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.advance_to(self.units);
    }
}

impl Progress {
    /// A counter with nothing to do yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A counter that calls `report` whenever it advances, for where no other thread can watch it.
    pub fn reporting_to(report: fn(&Self)) -> Self {
        Self(Arc::new(Counter { report: Some(report), ..Counter::default() }))
    }

    /// A counter for a part of the work that is worth `units` of this one. It has units of its own, and
    /// advances this counter in proportion; once it is dropped, the part is done. Cancelling this counter
    /// cancels it too.
    pub fn part(&self, units: u64) -> Self {
        let share = Share { whole: Self(self.0.clone()), units, units_done: AtomicU64::new(0) };
        Self(Arc::new(Counter { share: Some(share), ..Counter::default() }))
    }

    /// Starts again from zero, with `total` units to do.
    pub fn start(&self, total: u64) {
        self.0.done.store(0, Relaxed);
        self.0.total.store(total, Relaxed);
    }

    /// Records that `units` more are done.
    pub fn advance(&self, units: u64) {
        self.0.done.fetch_add(units, Relaxed);
        if let Some(report) = self.0.report {
            report(self);
        }
        let Some(share) = &self.0.share else { return };
        let (done, total) = (u128::from(self.done()), u128::from(self.total()));
        if let Some(units) = (u128::from(share.units) * done.min(total)).checked_div(total) {
            share.advance_to(units as u64);
        }
    }

    /// The units done so far.
    pub fn done(&self) -> u64 {
        self.0.done.load(Relaxed)
    }

    /// The units to do in all, or 0 if that is not known.
    pub fn total(&self) -> u64 {
        self.0.total.load(Relaxed)
    }

    /// Asks the work to stop soon, with an error. That holds for all later work on this counter
    /// too. A function that cannot return an error runs to its end.
    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Relaxed);
    }

    /// An error if the work has been cancelled.
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.0.is_cancelled.load(Relaxed) {
            return Err(Cancelled);
        }
        self.0.share.as_ref().map_or(Ok(()), |share| share.whole.check())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_advances_the_whole_by_its_worth_and_never_back() {
        let whole = Progress::new();
        let part = whole.part(100);
        part.start(8);
        part.advance(2);
        assert_eq!(whole.done(), 25);
        part.start(10);
        part.advance(1);
        assert_eq!(whole.done(), 25);
        whole.cancel();
        assert_eq!(part.check(), Err(Cancelled));
        drop(part);
        assert_eq!(whole.done(), 100);
    }
}
