//! Exact equity for hands of two cards, by classes of board.
//!
//! If flushes did not exist, only a board's ranks would matter: 6,175 classes before the flop.
//! A flush needs three of a suit on the board, which at most one suit can have. So a result
//! is the result without flushes, plus for each suit a *correction* over the boards that have
//! three or more of it.
//!
//! Once each player's two ranks are chosen, the result without flushes is the same for every
//! choice of suits, and a suit's correction depends only on which of the cards are in that suit.
//! So the deals are only counted, by that *pattern*, and each pattern is settled once.

mod choices;
mod enumerator;
mod estimate;
mod runouts;
mod tally;

pub(crate) use self::choices::Group;
pub(crate) use self::enumerator::{Enumerator, Sums};
pub(super) use self::estimate::seconds;
pub(crate) use self::runouts::Runouts;

use std::ops::Range as Span;

use foldhash::HashMap;

use self::choices::Choices;
use self::tally::POT;
use super::deal::{Combo, Deal, MOST_PLAYERS};
use super::result::{Count, Equity};
use crate::cards::CardSet;
use crate::sweep::{Cancelled, Progress, threads};

/// The choices of ranks are cut into this many jobs however many threads there are, so that
/// weighted sums are always added up in the same order.
const JOBS: u64 = 2_048;
const FEWEST_CHOICES_PER_JOB: u64 = 4;

/// Progress is finer than choices, since among many players a single one can take minutes.
const UNITS_PER_CHOICE: u64 = 1_000;

pub(super) fn enumerate(deal: &Deal, progress: &Progress) -> Result<Vec<Equity>, Cancelled> {
    let mut results = enumerate_among(deal, deal.players.len(), progress)?;
    let Some(pots) = &deal.pots else { return Ok(results) };
    let mut payouts = vec![0.0; results.len()];
    for pot in pots.all() {
        if pot.players.len() == results.len() {
            for (payout, result) in payouts.iter_mut().zip(&results) {
                *payout += pot.chips as f64 * result.equity;
            }
            continue;
        } else if let [seat] = pot.players[..] {
            payouts[seat] += pot.chips as f64;
            continue;
        }
        let others = (0..results.len()).filter(|seat| !pot.players.contains(seat));
        let players =
            pot.players.iter().copied().chain(others).map(|seat| deal.players[seat].clone()).collect();
        let in_pot = enumerate_among(&Deal { players, ..deal.clone() }, pot.players.len(), progress)?;
        for (&seat, result) in pot.players.iter().zip(in_pot) {
            payouts[seat] += pot.chips as f64 * result.equity;
        }
    }
    for (seat, result) in results.iter_mut().enumerate() {
        result.set_payout(payouts[seat], pots, seat);
    }
    Ok(results)
}

/// The results of one pot that only the first `contenders` can win.
fn enumerate_among(deal: &Deal, contenders: usize, progress: &Progress) -> Result<Vec<Equity>, Cancelled> {
    let runouts = Runouts::new(deal.ranking, deal.board, deal.dead);
    let choices = Choices::new(deal, contenders);
    let count = choices.count() as u64;
    let per_job = count.div_ceil(JOBS).max(FEWEST_CHOICES_PER_JOB);
    progress.start(count * UNITS_PER_CHOICE);

    let run_job = |enumerator: &mut Enumerator<'_>, job: u64| {
        settle_choices(enumerator, &choices, job * per_job..count.min((job + 1) * per_job), progress)
    };
    let new_enumerator = || Enumerator::new(&runouts, deal.players.len()).among(contenders);
    let jobs = threads::try_map_with(0..count.div_ceil(per_job), new_enumerator, run_job)?;

    let mut totals = [Total::default(); MOST_PLAYERS];
    for alike in &choices.alike {
        let mut together = Total::default();
        for job in &jobs {
            for &seat in &alike.seats {
                together.add(job[seat]);
            }
        }
        for &seat in &alike.seats {
            totals[seat] = together.scaled(1, alike.seats.len() as u32);
        }
    }
    let is_weighted = deal.is_weighted();
    Ok(deal
        .players
        .iter()
        .zip(totals)
        .map(|(player, total)| total.to_equity(player.live_count, is_weighted))
        .collect())
}

fn settle_choices(
    enumerator: &mut Enumerator<'_>,
    choices: &Choices,
    numbers: Span<u64>,
    progress: &Progress,
) -> Result<[Total; MOST_PLAYERS], Cancelled> {
    let mut totals = [Total::default(); MOST_PLAYERS];
    let mut choice = choices.at(numbers.start);
    let mut unreported = 0;
    for _ in numbers {
        let groups = choices.groups(&choice);
        let sums = if Enumerator::may_take_long(&groups) {
            enumerator.settle_in_steps(&groups, &progress.part(UNITS_PER_CHOICE))
        } else {
            unreported += UNITS_PER_CHOICE;
            enumerator.settle(&groups)
        };
        progress.check()?;
        if let Some(sums) = sums {
            let orders = choices.orders(&choice);
            for (total, &sums) in totals.iter_mut().zip(&sums[..groups.len()]) {
                total.add(Total::of(sums).scaled(orders, 1));
            }
        }
        choices.advance(&mut choice);
    }
    progress.advance(unreported);
    Ok(totals)
}

/// For two players, the result of each holding of the one in `seat`, in the order of their range, with
/// its own weight left out; none for a holding that blocks the whole of the other range.
pub(crate) fn by_holding(
    deal: &Deal,
    seat: usize,
    progress: &Progress,
) -> Result<Vec<Option<Equity>>, Cancelled> {
    let runouts = Runouts::new(deal.ranking, deal.board, deal.dead);
    let (own, others) = (&deal.players[seat].combos, Group::all(&deal.players[1 - seat].combos));
    let own_groups = Group::all(own);
    progress.start(own_groups.len() as u64);

    let settle_group = |group: &Group| {
        progress.check()?;
        // Holdings of the same ranks take turns against each of the other's groups, and share the work.
        let mut enumerator = Enumerator::new(&runouts, 2).with_cache();
        let singles = Vec::from_iter(
            group.members.iter().flat_map(|member| Group::all(&[Combo { cards: member.cards, weight: 1.0 }])),
        );
        let mut totals = HashMap::<CardSet, Total>::default();
        for other in &others {
            for single in &singles {
                if let Some(sums) = enumerator.settle(&[single, other]) {
                    totals.entry(single.members[0].cards).or_default().add(Total::of(sums[0]));
                }
            }
        }
        progress.advance(1);
        Ok(totals)
    };
    let totals = threads::try_map(&own_groups, settle_group)?;
    let totals: HashMap<CardSet, Total> = totals.into_iter().flatten().collect();
    let is_weighted = deal.are_others_weighted(seat);
    Ok(own.iter().map(|combo| Some(totals.get(&combo.cards)?.to_equity(1, is_weighted))).collect())
}

/// One player's sums over many choices of ranks.
#[derive(Clone, Copy, Default)]
struct Total {
    wins: DealCount,
    ties: DealCount,
    losses: DealCount,
    /// Pot units from the ties.
    shared: f64,
}

impl Total {
    fn of(sums: Sums) -> Self {
        let [wins, ties, losses] = [sums.wins, sums.ties, sums.losses].map(DealCount::of);
        Self { wins, ties, losses, shared: sums.shared }
    }

    fn add(&mut self, other: Self) {
        self.wins.add(other.wins);
        self.ties.add(other.ties);
        self.losses.add(other.losses);
        self.shared += other.shared;
    }

    #[inline]
    fn scaled(self, times: u32, over: u32) -> Self {
        let [wins, ties, losses] = [self.wins, self.ties, self.losses].map(|count| count.scaled(times, over));
        Self { wins, ties, losses, shared: self.shared * f64::from(times) / f64::from(over) }
    }

    fn to_equity(self, combos: usize, is_weighted: bool) -> Equity {
        let deals = self.wins.weighted + self.ties.weighted + self.losses.weighted;
        let counts = [self.wins, self.ties, self.losses].map(|count| count.to_count(is_weighted));
        Equity::new(combos, (self.wins.weighted + self.shared / POT as f64) / deals, counts)
    }
}

/// A number of deals, kept both ways because a float is exact only up to 2^53.
#[derive(Clone, Copy, Default)]
struct DealCount {
    whole: u128,
    weighted: f64,
}

impl DealCount {
    fn of(count: f64) -> Self {
        Self { whole: (count as u64).into(), weighted: count }
    }

    fn add(&mut self, other: Self) {
        self.whole += other.whole;
        self.weighted += other.weighted;
    }

    fn scaled(self, times: u32, over: u32) -> Self {
        Self {
            whole: self.whole * u128::from(times) / u128::from(over),
            weighted: self.weighted * f64::from(times) / f64::from(over),
        }
    }

    fn to_count(self, is_weighted: bool) -> Count {
        if is_weighted { Count::Weighted(self.weighted) } else { Count::Whole(self.whole) }
    }
}
