//! Sharing jobs out among threads. No other part of the library uses rayon.
//!
//! Everything runs on the current pool, and a job may share out jobs of its own. A thread takes a lock to
//! get its next job, so work of under some microseconds should go in chunks: see [`items_per_job`].
//! Only an engine that adds up floats fixes a size of its own, since that decides their last digits.
//! Rayon sees only `dyn` closures, so that its machinery is compiled once and not for every caller.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::convert::Infallible;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rayon::Yield;

/// About how long a thread works before it reports, and looks whether the work is cancelled.
/// Frozen: data sets give each job its own stream of random numbers, so this decides what a seed draws.
const JOB_SECONDS: f64 = 0.001;

/// Enough for [`in_order`] to keep each thread busy, where jobs take about equally long.
pub const JOBS_AHEAD: usize = 8;

/// How often a waiting thread looks for work that a job has split off.
const POLL_INTERVAL: Duration = Duration::from_micros(200);

/// How many items make a job, if each takes `seconds`.
pub fn items_per_job(seconds: f64) -> usize {
    ((JOB_SECONDS / seconds) as usize).max(1)
}

/// The result of `work` for each of `jobs`, in their order.
pub fn map<Job: Send, Done: Send>(
    jobs: impl IntoIterator<Item = Job>,
    work: impl Fn(Job) -> Done + Sync,
) -> Vec<Done> {
    let Ok(results) = try_map(jobs, |job| Ok::<_, Infallible>(work(job)));
    results
}

/// As [`map`], or the error of the earliest job that fails. No job is begun after one has failed.
pub fn try_map<Job: Send, Done: Send, Error: Send>(
    jobs: impl IntoIterator<Item = Job>,
    work: impl Fn(Job) -> Result<Done, Error> + Sync,
) -> Result<Vec<Done>, Error> {
    try_map_with(jobs, || (), |(), job| work(job))
}

/// As [`try_map`], with working memory that each thread makes once and uses for all its jobs.
pub(crate) fn try_map_with<Job: Send, Memory: Send, Done: Send, Error: Send>(
    jobs: impl IntoIterator<Item = Job>,
    new_memory: impl Fn() -> Memory + Sync,
    work: impl Fn(&mut Memory, Job) -> Result<Done, Error> + Sync,
) -> Result<Vec<Done>, Error> {
    let jobs = Vec::from_iter(jobs);
    let mut results = Vec::from_iter(jobs.iter().map(|_| None));
    try_fold(jobs.into_iter().zip(&mut results), new_memory, |memory, (job, result)| {
        *result = Some(work(memory, job)?);
        Ok(())
    })?;
    Ok(results.into_iter().map(|result| result.expect("no job has failed, so all have run")).collect())
}

/// Has each thread add the jobs that it takes to a total of its own, and returns those totals; or the error
/// of the earliest job that fails.
///
/// Which jobs go into which total changes from run to run. So this is for whole numbers: floats need
/// [`try_map`] over jobs of a fixed size, and adding up in order.
pub(crate) fn try_fold<Job: Send, Total: Send, Error: Send>(
    jobs: impl IntoIterator<Item = Job>,
    new_total: impl Fn() -> Total + Sync,
    add: impl Fn(&mut Total, Job) -> Result<(), Error> + Sync,
) -> Result<Vec<Total>, Error> {
    let jobs = Vec::from_iter(jobs);
    let job_count = jobs.len();
    let waiting = Mutex::new(jobs.into_iter().enumerate());
    let (totals, failures) = (Mutex::new(Vec::new()), Mutex::new(Vec::new()));
    let next_job = || lock(&waiting).next();
    run_on_threads(job_count, &|| {
        let mut total = None;
        while let Some((number, job)) = next_job() {
            if let Err(error) = add(total.get_or_insert_with(&new_total), job) {
                *lock(&waiting) = Default::default();
                lock(&failures).push((number, error));
            }
        }
        lock(&totals).extend(total);
    });
    // Jobs are begun in order, so all before a failed one have run.
    match lock(&failures).drain(..).min_by_key(|&(number, _)| number) {
        Some((_, error)) => Err(error),
        None => Ok(std::mem::take(&mut *lock(&totals))),
    }
}

/// Runs two pieces of work side by side.
pub(crate) fn join<First: Send, Second: Send>(
    first: impl FnOnce() -> First + Send,
    second: impl FnOnce() -> Second + Send,
) -> (First, Second) {
    rayon::join(first, second)
}

/// Runs `worker` once for each thread of the pool, but `most` times at most.
fn run_on_threads(most: usize, worker: &(dyn Fn() + Sync)) {
    if most <= 1 {
        return worker();
    }
    rayon::in_place_scope(|scope| {
        for _ in 1..most.min(rayon::current_num_threads()) {
            scope.spawn(|_| worker());
        }
        worker();
    });
}

/// A job's panic is passed on when all threads have finished, so a poisoned lock need not cause another.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work` on each of `jobs` in parallel and hands the results to `sink` in order,
/// stopping at the sink's first error.
///
/// At most `ahead` jobs for each thread are begun and not yet handed over. Only the calling
/// thread touches `jobs` and `sink`, so they can do input and output while the others work.
pub fn in_order<Job: Send, Done: Send, Error>(
    jobs: impl IntoIterator<Item = Job>,
    ahead: usize,
    work: impl Fn(Job) -> Done + Sync,
    sink: impl FnMut(Done) -> Result<(), Error>,
) -> Result<(), Error> {
    in_order_as_fed(|submit| jobs.into_iter().try_for_each(submit), ahead, work, sink)
}

/// As [`in_order`], for jobs that no iterator can give. `feed` submits each in turn, until it is told to stop.
pub(crate) fn in_order_as_fed<Job: Send, Done: Send, Error>(
    feed: impl FnOnce(&mut dyn FnMut(Job) -> ControlFlow<()>) -> ControlFlow<()>,
    ahead: usize,
    work: impl Fn(Job) -> Done + Sync,
    mut sink: impl FnMut(Done) -> Result<(), Error>,
) -> Result<(), Error> {
    let work = &work;
    let results = RefCell::new(VecDeque::new());
    let task_of = |job: Job| -> Task<'_> {
        let result = Arc::new(Mutex::new(None));
        results.borrow_mut().push_back(result.clone());
        Box::new(move || {
            let done = work(job);
            *lock(&result) = Some(done);
        })
    };
    let mut outcome = Ok(());
    let mut hand_over_oldest = || {
        let oldest = results.borrow_mut().pop_front();
        if let Some(done) = oldest.and_then(|result| lock(&result).take()) {
            outcome = sink(done);
        }
        if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    run_tasks(Box::new(|submit| feed(&mut |job| submit(task_of(job)))), ahead, &mut hand_over_oldest);
    outcome
}

type Task<'a> = Box<dyn FnOnce() + Send + 'a>;

type Feed<'a, 'f> = Box<dyn FnOnce(&mut dyn FnMut(Task<'a>) -> ControlFlow<()>) -> ControlFlow<()> + 'f>;

/// Calls `on_finished` once for each task, in their order.
fn run_tasks(feed: Feed<'_, '_>, ahead: usize, on_finished: &mut dyn FnMut() -> ControlFlow<()>) {
    if rayon::current_num_threads() == 1 {
        let _ = feed(&mut |task| {
            task();
            on_finished()
        });
        return;
    }
    let most_begun = ahead.max(1) * rayon::current_num_threads();
    let is_stopped = &AtomicBool::new(false);
    rayon::in_place_scope_fifo(|scope| {
        let mut begun = VecDeque::new();
        // A task that panicked sends nothing, and the scope passes its panic on.
        let mut finish = |task: Receiver<()>| {
            if help_until_finished(&task) { on_finished() } else { ControlFlow::Break(()) }
        };
        let flow = feed(&mut |task| {
            let (sender, receiver) = mpsc::sync_channel(1);
            scope.spawn_fifo(move |_| {
                if !is_stopped.load(Relaxed) {
                    task();
                    // Sending fails only if the run has stopped meanwhile.
                    let _ = sender.send(());
                }
            });
            begun.push_back(receiver);
            let waiting_too_long = usize::from(begun.len() == most_begun);
            begun.drain(..waiting_too_long).try_for_each(&mut finish)
        });
        if flow.is_break() || begun.into_iter().try_for_each(finish).is_break() {
            is_stopped.store(true, Relaxed);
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
    use super::*;

    fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
    }

    #[test]
    fn a_map_keeps_its_order_and_gives_the_earliest_error() {
        for threads in [1, 2, 7] {
            let sum_below = |n: u64| map(0..n, |k| k).iter().sum::<u64>();
            let sums = on_threads(threads, || map(0..100, sum_below));
            assert_eq!(sums, Vec::from_iter((0..100).map(|n| (0..n).sum::<u64>())));
            let refuse_large = |n: u64| if n < 500 { Ok(n) } else { Err(n) };
            assert_eq!(on_threads(threads, || try_map(0..1_000, refuse_large)), Err(500));
        }
    }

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
            assert_eq!(on_threads(threads, || in_order(0.., 3, |n: u64| n * n, keep)), Err(1_000_000));
            assert_eq!(squares, Vec::from_iter((0..1_000).map(|n| n * n)));
        }
    }
}
