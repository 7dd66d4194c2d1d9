//! Two players on every flop. Each board of five cards is settled once, and counts for its ten flops.

use foldhash::HashMap;

use super::heads_up;
use super::sum::line_up_of;
use super::tally::Tally;
use crate::cards::CardSet;
use crate::poker::equity::deal::Deal;
use crate::poker::suit_classes::{BoardClass, standard};
use crate::sweep::{Cancelled, Progress, in_order};

const BOARDS_PER_JOB: usize = 512;
const JOBS_AHEAD: usize = 8;

/// The deals of the player in `seat` on one flop of each of `flops`, which are the
/// [`flop_classes`](crate::poker::flop_classes) of `deck` for `suits_matter`.
pub(in crate::poker) fn by_flop(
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
    in_order(boards.chunks(BOARDS_PER_JOB), JOBS_AHEAD, settle, |settled: Result<_, Cancelled>| {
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
