//! Sharing a sweep's hands out among threads, and refusing a sweep that is too large.

use cardsweep::arithmetic::{Hand, HandSize, Target};
use cardsweep::sweep::Progress;

use super::game::Game;
use crate::failure::{Failure, Outcome};
use crate::output::grouped;
use cardsweep::sweep::in_order;

const DAY: f64 = 86_400.0;

/// About how long a thread works before it reports.
const JOB_SECONDS: f64 = 0.001;

/// Some hands take a hundred times as long as others, and the other threads go on meanwhile.
const JOBS_AHEAD: usize = 32;

/// About how long one core takes over one hand, in seconds.
#[derive(Clone, Copy)]
pub struct Pace(pub f64);

impl Pace {
    /// Finding, counting and grading every solution.
    pub fn counting(size: HandSize) -> Self {
        Self([4e-7, 1e-6, 3e-6, 5e-5, 7e-4, 0.04][size.get() - 2])
    }

    /// Finding one solution for each of `targets`. Showing that there is none takes far longer,
    /// so with many cards a few seeded hands are tried to see how often that happens.
    pub fn finding(game: &Game, size: HandSize, targets: &[Target]) -> Self {
        const TRIES: usize = 16;
        let of_size = |seconds: [f64; 6]| seconds[size.get() - 2];
        // Larger values make the target in fewer ways, and their parts are shared by fewer hands.
        let largest = game.deck.values().last().map_or(0.0, |value| f64::from(value.get()));
        let found = (of_size([3e-7, 5e-7, 7e-7, 1e-6, 2e-6, 4e-6]) * (largest / 13.0).max(1.0))
            .min(of_size([5e-7, 1e-6, 8e-6, 2e-5, 5e-5, 2e-4]));
        let none = of_size([0.0, 0.0, 3e-7, 1e-5, 4e-4, 2e-2]);
        let every_value = of_size([5e-7, 2e-6, 2e-5, 4e-4, 5e-3, 0.5]);
        let hands = game.deck.deal(size, 0).take(if size.get() > 5 { TRIES } else { 0 }).enumerate();
        let solved = hands.filter(|(turn, hand)| {
            game.solver.any_solution(hand, targets[(2 * turn + 1) * targets.len() / (2 * TRIES)]).is_some()
        });
        let unsolved = 1.0 - solved.count() as f64 / TRIES as f64;
        Self((targets.len() as f64 * (found + unsolved * none)).min(every_value))
    }

    /// Refuses, before any work, to visit more `hands` than one core gets through in a day.
    pub fn admit(self, hands: u128, instead: &str) -> Outcome {
        let days = hands as f64 * self.0 / DAY;
        if days <= 1.0 {
            return Ok(());
        }
        Err(Failure::argument(format_args!(
            "that is {} hands, about {} days of work for one core; ask for {instead}",
            grouped(hands),
            grouped(days.ceil()),
        )))
    }

    /// Hands `hands` to `work`, some at a time and in parallel, and its results to `sink`, in order.
    pub fn visit<T: Send, Stop>(
        self,
        mut hands: impl Iterator<Item = Hand>,
        progress: &Progress,
        work: impl Fn(Vec<Hand>) -> T + Sync,
        sink: impl FnMut(T) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let per_job = (JOB_SECONDS / self.0).clamp(1.0, 256.0) as usize;
        let jobs = std::iter::from_fn(|| {
            Some(Vec::from_iter(hands.by_ref().take(per_job))).filter(|job| !job.is_empty())
        });
        let work = |job: Vec<Hand>| {
            let hands = job.len() as u64;
            let done = work(job);
            progress.advance(hands);
            done
        };
        in_order(jobs, JOBS_AHEAD, work, sink)
    }
}
