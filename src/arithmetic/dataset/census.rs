//! Drawing from a pool by going through all of it.

use super::error::DatasetError;
use super::pool::{Pair, Pool};
use crate::arithmetic::hand::{Hand, Target};
use crate::sweep::threads::{in_order, items_per_job};
use crate::sweep::{Cancelled, Progress, Random};

const JOBS_AHEAD: usize = 8;

/// About how many seconds of one core [`draw`] takes.
pub(super) fn seconds(pool: &Pool<'_>) -> f64 {
    pool.game.deck().hand_count(pool.size) as f64 * pool.seconds_for_a_hand()
}

/// `wanted` different pairs, every choice of them as likely as any other.
pub(super) fn draw(
    pool: &Pool<'_>,
    wanted: usize,
    draws: Random,
    progress: &Progress,
) -> Result<Vec<Pair>, DatasetError> {
    let deck = pool.game.deck();
    let job_length = items_per_job(pool.seconds_for_a_hand());
    let mut hands = deck.hands(pool.size);
    let jobs = std::iter::repeat_with(|| Vec::from_iter(hands.by_ref().take(job_length)));
    let work = |job: Vec<Hand>| Vec::from_iter(job.into_iter().map(|hand| (pool.reached(&hand), hand)));

    let mut reservoir = Reservoir { kept: Vec::new(), room: wanted, offered: 0, draws };
    progress.start(deck.hand_count(pool.size) as u64);
    in_order(jobs.take_while(|job| !job.is_empty()), JOBS_AHEAD, work, |done| -> Result<(), Cancelled> {
        progress.advance(done.len() as u64);
        for (reached, hand) in done {
            offer_pairs(pool, &hand, &reached, &mut reservoir);
        }
        progress.check()
    })?;

    if reservoir.kept.len() < wanted {
        let existing = reservoir.offered as u64;
        return Err(DatasetError::TooFewExist { size: pool.size, solvable: pool.solvable, wanted, existing });
    }
    Ok(reservoir.kept)
}

fn offer_pairs(pool: &Pool<'_>, hand: &Hand, reached: &[Target], reservoir: &mut Reservoir) {
    if pool.solvable {
        for &target in reached {
            reservoir.offer(hand, target);
        }
        return;
    }
    let mut reached = reached.iter().peekable();
    for target in pool.targets.list() {
        if reached.next_if_eq(&target).is_none() {
            reservoir.offer(hand, *target);
        }
    }
}

/// Keeps a uniform sample of however many pairs it is offered (reservoir sampling).
struct Reservoir {
    kept: Vec<Pair>,
    room: usize,
    offered: usize,
    draws: Random,
}

impl Reservoir {
    fn offer(&mut self, hand: &Hand, target: Target) {
        self.offered += 1;
        if self.kept.len() < self.room {
            self.kept.push(Pair { hand: hand.clone(), target });
        } else if let Some(replaced) = self.kept.get_mut(self.draws.below(self.offered)) {
            *replaced = Pair { hand: hand.clone(), target };
        }
    }
}
