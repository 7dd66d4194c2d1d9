//! A parallel map that keeps its order and its memory bounded.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rayon::Yield;

/// How often a waiting thread looks for work that a job has split off.
const POLL_INTERVAL: Duration = Duration::from_micros(200);

/// Runs `work` on each of `jobs` in parallel and hands the results to `sink` in order,
/// stopping at the sink's first error.
///
/// At most `ahead` jobs for each thread are begun and not yet handed over. Only the calling
/// thread touches `jobs` and `sink`, so they can do input and output while the others work.
pub fn in_order<Job: Send, Done: Send, Error>(
    jobs: impl IntoIterator<Item = Job>,
    ahead: usize,
    work: impl Fn(Job) -> Done + Sync,
    mut sink: impl FnMut(Done) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut jobs = jobs.into_iter().fuse();
    let work = &work;
    let results = RefCell::new(VecDeque::new());
    let mut next_task = || -> Option<Task<'_>> {
        let (job, result) = (jobs.next()?, Arc::new(Mutex::new(None)));
        results.borrow_mut().push_back(result.clone());
        Some(Box::new(move || {
            let done = work(job);
            if let Ok(mut result) = result.lock() {
                *result = Some(done);
            }
        }))
    };
    let mut outcome = Ok(());
    let mut hand_over_oldest = || {
        let oldest = results.borrow_mut().pop_front();
        if let Some(done) = oldest.and_then(|result| result.lock().ok()?.take()) {
            outcome = sink(done);
        }
        if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    run_tasks(&mut next_task, ahead, &mut hand_over_oldest);
    outcome
}

type Task<'a> = Box<dyn FnOnce() + Send + 'a>;

/// Calls `on_finished` once for each task, in their order. It knows no types, so that it is compiled once
/// and not for each of thirty callers.
fn run_tasks<'a>(
    next_task: &mut dyn FnMut() -> Option<Task<'a>>,
    ahead: usize,
    on_finished: &mut dyn FnMut() -> ControlFlow<()>,
) {
    if rayon::current_num_threads() == 1 {
        while let Some(task) = next_task() {
            task();
            if on_finished().is_break() {
                return;
            }
        }
        return;
    }
    let most_begun = ahead.max(1) * rayon::current_num_threads();
    let is_stopped = &AtomicBool::new(false);
    rayon::in_place_scope_fifo(|scope| {
        let mut begun = VecDeque::new();
        loop {
            while begun.len() < most_begun
                && let Some(task) = next_task()
            {
                let (sender, receiver) = mpsc::sync_channel(1);
                scope.spawn_fifo(move |_| {
                    if !is_stopped.load(Relaxed) {
                        task();
                        // Sending fails only if the run has stopped meanwhile.
                        let _ = sender.send(());
                    }
                });
                begun.push_back(receiver);
            }
            let Some(oldest) = begun.pop_front() else { return };
            // A task that panicked sends nothing, and the scope passes its panic on.
            if !help_until_finished(&oldest) || on_finished().is_break() {
                is_stopped.store(true, Relaxed);
                return;
            }
        }
    });
}

/// Waits for a task, and runs others meanwhile. False if it never finishes.
fn help_until_finished(receiver: &Receiver<()>) -> bool {
    let mut timeout = Duration::ZERO;
    loop {
        match receiver.recv_timeout(timeout) {
            Ok(()) => return true,
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => {
                let found_work = rayon::yield_now() == Some(Yield::Executed);
                timeout = if found_work { Duration::ZERO } else { POLL_INTERVAL };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::in_order;

    #[test]
    fn results_keep_their_order_and_an_error_stops_an_endless_run() {
        for threads in [1, 2, 7] {
            let mut squares = Vec::new();
            let keep = |square: u64| {
                if square < 1_000_000 {
                    squares.push(square);
                    Ok(())
                } else {
                    Err(square)
                }
            };
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            assert_eq!(pool.install(|| in_order(0.., 3, |n: u64| n * n, keep)), Err(1_000_000));
            assert_eq!(squares, Vec::from_iter((0..1_000).map(|n| n * n)));
        }
    }
}
