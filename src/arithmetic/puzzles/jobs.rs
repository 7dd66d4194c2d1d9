//! Sharing hands out among threads.

use super::estimate::TimePerHand;
use crate::arithmetic::hand::Hand;
use crate::sweep::{Cancelled, Progress, in_order};

/// About how long a thread works before it reports, and looks whether the work is cancelled.
const JOB_SECONDS: f64 = 0.001;
const MOST_HANDS_IN_A_JOB: u128 = 256;

/// Some hands take a hundred times as long as others, and the other threads go on meanwhile.
const JOBS_AHEAD: usize = 32;

/// Why a search ends before it has tried all its hands.
pub(super) enum Stop {
    EnoughFound,
    Cancelled(Cancelled),
}

impl From<Cancelled> for Stop {
    fn from(cancelled: Cancelled) -> Self {
        Self::Cancelled(cancelled)
    }
}

/// Gives `hands` to `work`, some at a time and in parallel, and its results to `sink`, in order.
/// `progress` advances by one for each hand.
pub(super) fn visit_hands<Done: Send, Error: From<Cancelled>>(
    mut hands: impl Iterator<Item = Hand>,
    time: TimePerHand,
    progress: &Progress,
    work: impl Fn(Vec<Hand>) -> Done + Sync,
    mut sink: impl FnMut(Done) -> Result<(), Error>,
) -> Result<(), Error> {
    let hands_in_a_job = time.hands_in(JOB_SECONDS).clamp(1, MOST_HANDS_IN_A_JOB) as usize;
    let next_job = || {
        let mut job = Vec::with_capacity(hands_in_a_job);
        job.extend(hands.by_ref().take(hands_in_a_job));
        if job.is_empty() { None } else { Some(job) }
    };
    let run_job = |job: Vec<Hand>| -> Result<Done, Cancelled> {
        progress.check()?;
        let hand_count = job.len() as u64;
        let done = work(job);
        progress.advance(hand_count);
        Ok(done)
    };
    in_order(std::iter::from_fn(next_job), JOBS_AHEAD, run_job, |done| sink(done?))
}
