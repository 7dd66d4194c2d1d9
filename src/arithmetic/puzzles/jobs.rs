//! Going through hands on many threads: all of them, or until enough has been found. A hand may have a target.

use crate::arithmetic::estimate::TimePerHand;
use crate::sweep::threads::in_order;
use crate::sweep::{Cancelled, Progress};

/// Some hands take a hundred times as long as others, and the other threads go on meanwhile.
const JOBS_AHEAD: usize = 32;

/// The progress of a search is a share, counted in so many units.
const SEARCH_UNITS: u64 = 1 << 20;

/// Gives `hands` to `work`, some at a time and in parallel, and its results to `sink`, in order.
/// `progress` advances by one for each hand.
pub(super) fn visit_hands<Hand: Send, Done: Send, Error: From<Cancelled>>(
    mut hands: impl Iterator<Item = Hand>,
    time: TimePerHand,
    work: impl Fn(Vec<Hand>) -> Done + Sync,
    mut sink: impl FnMut(Done) -> Result<(), Error>,
    progress: &Progress,
) -> Result<(), Error> {
    let hands_in_a_job = time.hands_in_a_job();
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

/// How far a search has come.
pub(super) struct Found {
    /// About how much of what is wanted it has, from 0 to 1.
    pub(super) share: f64,
    pub(super) is_enough: bool,
}

/// Like [`visit_hands`], but it ends once `keep` has found enough, or after `most_hands`.
/// `progress` goes by whichever end is nearer.
pub(super) fn search_hands<Hand: Send, Done: Send>(
    hands: impl Iterator<Item = Hand>,
    most_hands: usize,
    time: TimePerHand,
    work: impl Fn(Vec<Hand>) -> Done + Sync,
    mut keep: impl FnMut(Done) -> Found,
    progress: &Progress,
) -> Result<(), Cancelled> {
    progress.start(SEARCH_UNITS);
    // A part that is worth nothing counts the hands, and is cancelled with the whole.
    let tried = progress.part(0);
    let sink = |done: Done| {
        let found = keep(done);
        let share_tried = tried.done() as f64 / most_hands.max(1) as f64;
        let units = (found.share.max(share_tried).min(1.0) * SEARCH_UNITS as f64) as u64;
        progress.advance(units.saturating_sub(progress.done()));
        if found.is_enough { Err(Stop::EnoughFound) } else { Ok(()) }
    };
    match visit_hands(hands.take(most_hands), time, work, sink, &tried) {
        Ok(()) | Err(Stop::EnoughFound) => Ok(()),
        Err(Stop::Cancelled) => Err(Cancelled),
    }
}

/// Why a search ends before it has tried all its hands.
enum Stop {
    EnoughFound,
    Cancelled,
}

impl From<Cancelled> for Stop {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
