//! Tables that are worked out at their first use, and that a forked process can still use.
//!
//! With the standard library's cells, a child that is forked while another thread fills one waits for that thread
//! for ever. Here nobody waits: each thread that finds the cell empty works the table out, and the first is kept.

use std::ops::Deref;

use once_cell::race::OnceBox;

/// A cell that is filled once. For one that outlives a call, use this and never `OnceLock`.
pub(crate) struct TableCell<T>(OnceBox<T>);

impl<T> TableCell<T> {
    pub(crate) const fn new() -> Self {
        Self(OnceBox::new())
    }

    #[inline]
    pub(crate) fn get_or_init(&self, work_out: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(|| Box::new(work_out()))
    }
}

/// The same, with its recipe: what `LazyLock` is elsewhere.
pub(crate) struct Lazy<T> {
    cell: TableCell<T>,
    work_out: fn() -> T,
}

impl<T> Lazy<T> {
    pub(crate) const fn new(work_out: fn() -> T) -> Self {
        Self { cell: TableCell::new(), work_out }
    }
}

impl<T> Deref for Lazy<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.cell.get_or_init(self.work_out)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn nobody_waits_for_a_thread_that_is_filling_the_cell() {
        let (cell, meeting) = (TableCell::new(), Barrier::new(2));
        std::thread::scope(|scope| {
            let slow = scope.spawn(|| {
                *cell.get_or_init(|| {
                    meeting.wait();
                    meeting.wait();
                    "slow"
                })
            });
            meeting.wait();
            assert_eq!(*cell.get_or_init(|| "quick"), "quick");
            meeting.wait();
            assert_eq!(slow.join().unwrap(), "quick");
        });
    }
}
