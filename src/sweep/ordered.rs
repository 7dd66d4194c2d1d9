//! A parallel map that keeps its order and its memory bounded.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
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
    if rayon::current_num_threads() == 1 {
        return jobs.map(work).try_for_each(sink);
    }
    let most_begun = ahead.max(1) * rayon::current_num_threads();
    let work = &work;
    let is_stopped = &AtomicBool::new(false);
    rayon::in_place_scope_fifo(|scope| {
        let mut begun = VecDeque::new();
        loop {
            for job in jobs.by_ref().take(most_begun - begun.len()) {
                let (sender, receiver) = mpsc::sync_channel(1);
                scope.spawn_fifo(move |_| {
                    if !is_stopped.load(Relaxed) {
                        // Sending fails only if the run has stopped meanwhile.
                        let _ = sender.send(work(job));
                    }
                });
                begun.push_back(receiver);
            }
            let Some(oldest) = begun.pop_front() else { return Ok(()) };
            // A job that panicked sends nothing, and the scope passes its panic on.
            let Some(done) = help_until_done(&oldest) else { return Ok(()) };
            if let Err(error) = sink(done) {
                is_stopped.store(true, Relaxed);
                return Err(error);
            }
        }
    })
}

/// Waits for a job's result, and runs other jobs meanwhile.
fn help_until_done<Done>(receiver: &Receiver<Done>) -> Option<Done> {
    let mut timeout = Duration::ZERO;
    loop {
        match receiver.recv_timeout(timeout) {
            Ok(done) => return Some(done),
            Err(RecvTimeoutError::Disconnected) => return None,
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
