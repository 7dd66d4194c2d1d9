//! Exact equity for hands of two cards, board by board.
//!
//! On one board, the live holdings are sorted by strength. Going up through them, running totals
//! are kept of the weight so far, in all and for each card. A holding beats the total, less the
//! totals of its own two cards. So a board costs about as much as a list of its holdings, however
//! many pairs or triples of them there are, and every holding gets a result of its own.

mod heads_up;
mod line_up;
mod tally;
mod three_way;

pub(crate) use self::heads_up::against_random;
pub(crate) use self::line_up::LineUp;

use foldhash::HashMap;

use self::tally::Tally;
use self::three_way::ThreeWay;
use super::deal::{Combo, Deal};
use super::result::Equity;
use crate::cards::CardSet;
use crate::poker::holding::Holding;
use crate::poker::suit_classes::{BoardClass, standard};
use crate::sweep::{Cancelled, JOBS_AHEAD, Progress, binomial, in_order, threads};

/// Jobs are of a fixed size, so that weighted sums are added up in the same order on any number of threads.
const BOARDS_PER_JOB: usize = 64;

// What each step costs, in nanoseconds on a current server core.
const COMPARING_A_HOLDING: f64 = 3.0;
const SETTING_UP: f64 = 30_000.0;
const HEADS_UP_BOARD: f64 = 500.0;
const HEADS_UP_HOLDING: f64 = 9.0;
const THREE_WAY_BOARD: f64 = 12_000.0;
const THREE_WAY_HOLDING: f64 = 95.0;

const FLOP_BOARDS_PER_JOB: usize = 512;

/// About how long [`enumerate`] takes one core; none if the deal is not for this engine.
pub(super) fn seconds(deal: &Deal) -> Option<f64> {
    if deal.board.len() < 3 || deal.pots.is_some() {
        return None;
    }
    let boards = binomial(deal.unseen().len(), deal.cards_to_come()) as f64;
    let holdings = deal.players.iter().map(|player| player.combos.len()).sum::<usize>() as f64;
    let nanoseconds = match deal.players.len() {
        2 if seat_with_one_hand(deal).is_some() => boards * holdings * COMPARING_A_HOLDING,
        2 => SETTING_UP + boards * (HEADS_UP_BOARD + holdings * HEADS_UP_HOLDING),
        3 => SETTING_UP + boards * (THREE_WAY_BOARD + holdings * THREE_WAY_HOLDING),
        _ => return None,
    };
    Some(nanoseconds * 1e-9)
}

/// Each player's result, for a deal that has an estimate of [`seconds`]; none if rounding would show.
pub(super) fn enumerate(deal: &Deal, progress: &Progress) -> Result<Option<Vec<Equity>>, Cancelled> {
    let mut tallies = Vec::new();
    if deal.players.len() == 2 {
        let first = heads_up_total(deal, progress)?;
        tallies = vec![first, first.opponents()];
    } else {
        for (player, by_holding) in deal.players.iter().zip(three_way_sums(deal, &[0, 1, 2], progress)?) {
            let mut total = Tally::default();
            for combo in &player.combos {
                total += tally_of(combo, &by_holding);
            }
            tallies.push(total);
        }
    }
    let is_weighted = deal.is_weighted();
    if !tallies.iter().all(|tally| tally.is_precise(is_weighted)) {
        return Ok(None);
    }
    Ok(deal
        .players
        .iter()
        .zip(tallies)
        .map(|(player, tally)| tally.to_equity(player.live_count, is_weighted))
        .collect())
}

/// For three players, the deals of each holding of the one in `seat`, in the order of their range.
/// A holding's own weight is left out.
pub(crate) fn by_holding(deal: &Deal, seat: usize, progress: &Progress) -> Result<Vec<Tally>, Cancelled> {
    let by_holding = three_way_sums(deal, &[seat], progress)?.remove(0);
    let combos = deal.players[seat].combos.iter();
    Ok(combos.map(|combo| tally_of(&Combo { weight: 1.0, ..*combo }, &by_holding)).collect())
}

/// The deals of the player in `seat` on one flop of each of `flops`, which are the
/// [`flop_classes`](crate::poker::suit_classes::flop_classes) of `deck` for `suits_matter`.
pub(crate) fn by_flop(
    deal: &Deal,
    seat: usize,
    deck: CardSet,
    flops: &[BoardClass],
    suits_matter: bool,
    progress: &Progress,
) -> Result<Vec<Tally>, Cancelled> {
    let mut boards = Vec::new();
    if suits_matter {
        deck.for_each_subset(5, |board| boards.push(BoardClass { board, size: 1 }));
    } else {
        boards = BoardClass::all(5);
        boards.retain(|class| (class.board - deck).is_empty());
    }
    progress.start(boards.len() as u64);

    let places: HashMap<CardSet, usize> = flops.iter().map(|flop| flop.board).zip(0..).collect();
    let line_up = line_up_of(deal);
    let settle = |boards: &[BoardClass]| {
        progress.check()?;
        let mut line_up = line_up.clone();
        let mut settled = Vec::with_capacity(boards.len());
        for class in boards {
            line_up.sort_on(class.board);
            let tally = heads_up::total(&line_up, seat) * f64::from(class.size);
            let flops =
                flops_of(class.board).map(|flop| places[&if suits_matter { flop } else { standard(flop) }]);
            settled.push((flops, tally));
        }
        progress.advance(boards.len() as u64);
        Ok(settled)
    };

    let mut sums = vec![Tally::default(); flops.len()];
    in_order(boards.chunks(FLOP_BOARDS_PER_JOB), JOBS_AHEAD, settle, |settled: Result<_, Cancelled>| {
        for (places, tally) in settled? {
            for place in places {
                sums[place] += tally;
            }
        }
        Ok(())
    })?;
    // So far each sum is over all the flops of its class.
    Ok(sums.into_iter().zip(flops).map(|(sum, flop)| sum.divided_by(flop.size.into())).collect())
}

/// The ten ways to take three of five cards.
fn flops_of(board: CardSet) -> [CardSet; 10] {
    let mut flops = [CardSet::EMPTY; 10];
    let mut found = 0;
    board.for_each_subset(2, |later| {
        flops[found] = board - later;
        found += 1;
    });
    flops
}

fn seat_with_one_hand(deal: &Deal) -> Option<usize> {
    deal.players.iter().position(|player| player.combos.len() == 1)
}

fn tally_of(combo: &Combo, by_holding: &[Tally]) -> Tally {
    Holding::of(combo.cards).map_or(Tally::default(), |holding| by_holding[holding.index()] * combo.weight)
}

fn line_up_of(deal: &Deal) -> LineUp {
    LineUp::new(deal.ranking, &Vec::from_iter(deal.players.iter().map(|player| &player.combos[..])))
}

/// Runs `job` on some of the finished boards at a time.
fn run_jobs<T: Send>(
    deal: &Deal,
    progress: &Progress,
    job: impl Fn(&[CardSet]) -> T + Sync,
) -> Result<Vec<T>, Cancelled> {
    let boards = deal.board.finished_boards(deal.unseen());
    progress.start(boards.len() as u64);
    let run = |boards: &[CardSet]| {
        progress.check()?;
        let done = job(boards);
        progress.advance(boards.len() as u64);
        Ok(done)
    };
    threads::try_map(boards.chunks(BOARDS_PER_JOB), run)
}

/// The first player's deals.
fn heads_up_total(deal: &Deal, progress: &Progress) -> Result<Tally, Cancelled> {
    let sums = match seat_with_one_hand(deal) {
        Some(seat) => run_jobs(deal, progress, |boards| {
            let mut sum = Tally::default();
            for &board in boards {
                sum += heads_up::one_hand(
                    deal.ranking,
                    deal.players[seat].combos[0],
                    &deal.players[1 - seat].combos,
                    board,
                );
            }
            if seat == 0 { sum } else { sum.opponents() }
        })?,
        None => {
            let line_up = line_up_of(deal);
            run_jobs(deal, progress, |boards| {
                let mut line_up = line_up.clone();
                let mut sum = Tally::default();
                for &board in boards {
                    line_up.sort_on(board);
                    sum += heads_up::total(&line_up, 0);
                }
                sum
            })?
        }
    };
    let mut total = Tally::default();
    for sum in sums {
        total += sum;
    }
    Ok(total)
}

/// For each of `seats`, a tally for each [`Holding::index`].
fn three_way_sums(deal: &Deal, seats: &[usize], progress: &Progress) -> Result<Vec<Vec<Tally>>, Cancelled> {
    let line_up = line_up_of(deal);
    let no_sums = vec![vec![Tally::default(); Holding::COUNT]; seats.len()];
    let jobs = run_jobs(deal, progress, |boards| {
        let (mut line_up, mut three_way, mut sums) = (line_up.clone(), ThreeWay::new(), no_sums.clone());
        for &board in boards {
            line_up.sort_on(board);
            for (&seat, by_holding) in seats.iter().zip(&mut sums) {
                three_way.add_wins_and_ties(&line_up, seat, by_holding);
            }
        }
        sums
    })?;

    let runouts = binomial(deal.unseen().len() - 3 * 2, deal.cards_to_come()) as f64;
    let mut sums = no_sums;
    for (place, (&seat, by_holding)) in seats.iter().zip(&mut sums).enumerate() {
        three_way::add_deals(line_up.entries(), seat, runouts, by_holding);
        for job in &jobs {
            for (sum, &more) in by_holding.iter_mut().zip(&job[place]) {
                *sum += more;
            }
        }
    }
    Ok(sums)
}
