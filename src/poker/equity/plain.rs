//! Exact equity for any game: every board, and on it every choice of hands.

use arrayvec::ArrayVec;

use super::deal::{Deal, MOST_PLAYERS, Player};
use super::dealable::ways_so_far;
use super::judge::{Judge, Standing};
use super::plan::Plan;
use super::result::Equity;
use super::scorer::Scorer;
use crate::cards::CardSet;
use crate::sweep::{Cancelled, JOBS_AHEAD, Progress, binomial, in_order};

/// A longer list would take too much memory.
const MOST_LISTED_HANDS: f64 = 6e6;

// What each step costs, in nanoseconds on a current server core.
const STARTING_A_BOARD: f64 = 40.0;
const JUDGING_A_HAND_PER_CARD: f64 = 4.0;
const TESTING_FOR_A_CLASH: f64 = 1.0;
const GOING_ON_WITH_A_HAND: f64 = 15.0;
const SCORING_A_DEAL_PER_PLAYER: f64 = 4.0;

/// The size of a job. It decides the order in which weighted deals are added up.
const JOB_NANOSECONDS: f64 = 2e6;

/// None if some range is too wide to list.
pub(crate) fn plain_plan<'a>(deal: &'a Deal, judge: &'a dyn Judge) -> Option<Plan<'a>> {
    let undealt = deal.undealt().len();
    let mut counts = Vec::new();
    for player in &deal.players {
        counts.push(match player.unlisted {
            None => player.combos.len() as f64,
            Some(_) if player.has_any_hand() => binomial(undealt, deal.hand_size) as f64,
            Some(_) => return None,
        });
    }
    let hands: f64 = counts.iter().sum();
    if hands > MOST_LISTED_HANDS {
        return None;
    }
    let per_board = STARTING_A_BOARD
        + hands * deal.hand_size as f64 * JUDGING_A_HAND_PER_CARD
        + nanoseconds_to_deal(deal, &counts);
    let boards_per_job = (JOB_NANOSECONDS / per_board).max(1.0) as usize;
    let seconds = binomial(undealt, deal.cards_to_come()) as f64 * per_board * 1e-9;
    Some(Plan::new(seconds, move |progress| {
        enumerate(&deal.with_any_hand_listed(), judge, boards_per_job, progress).map(Some)
    }))
}

/// What [`add_deals`] takes on one board, for players with so many hands.
fn nanoseconds_to_deal(deal: &Deal, counts: &[f64]) -> f64 {
    let boards_among = |cards: usize| binomial(cards, deal.cards_to_come()) as f64;
    let undealt = deal.undealt().len();
    let (mut nanoseconds, mut ways, mut cards_left) = (0.0, 1.0, undealt);
    for ((player, count), all_ways) in deal.players.iter().zip(counts).zip(ways_so_far(deal)) {
        nanoseconds += ways * (GOING_ON_WITH_A_HAND + count * TESTING_FOR_A_CLASH);
        cards_left -= if player.only_hand().is_some() { 0 } else { deal.hand_size };
        ways = all_ways * boards_among(cards_left) / boards_among(undealt);
    }
    nanoseconds + ways * (deal.players.len() * deal.pot_count()) as f64 * SCORING_A_DEAL_PER_PLAYER
}

fn enumerate(
    deal: &Deal,
    judge: &dyn Judge,
    boards_per_job: usize,
    progress: &Progress,
) -> Result<Vec<Equity>, Cancelled> {
    let boards = deal.board.finished_boards(deal.undealt());
    progress.start(boards.len() as u64);
    let settle = |boards: &[CardSet]| {
        let mut scorer = Scorer::new(deal);
        let mut seats = vec![Seat::default(); deal.players.len()];
        for &board in boards {
            for (seat, player) in seats.iter_mut().zip(&deal.players) {
                seat.judge(player, board, judge);
            }
            add_deals(&seats, &mut ArrayVec::new(), CardSet::EMPTY, 1.0, &mut scorer, progress)?;
        }
        progress.advance(boards.len() as u64);
        Ok(scorer)
    };
    let mut total = Scorer::new(deal);
    in_order(boards.chunks(boards_per_job), JOBS_AHEAD, settle, |scorer: Result<Scorer<'_>, Cancelled>| {
        total.merge(&scorer?);
        Ok(())
    })?;
    Ok(total.exact_results())
}

/// The hands of one player that a board leaves.
#[derive(Clone, Default)]
struct Seat {
    hands: Vec<CardSet>,
    weights: Vec<f64>,
    standings: Vec<Standing>,
}

impl Seat {
    fn judge(&mut self, player: &Player, board: CardSet, judge: &dyn Judge) {
        self.hands.clear();
        self.weights.clear();
        for combo in player.combos.iter().filter(|combo| !combo.cards.overlaps(board)) {
            self.hands.push(combo.cards);
            self.weights.push(combo.weight);
        }
        self.standings.resize(self.hands.len(), Standing::WORST);
        judge.judge(&self.hands, board, &mut self.standings);
    }
}

/// Scores every way to give hands to the `seats` that are left.
fn add_deals(
    seats: &[Seat],
    standings: &mut ArrayVec<Standing, MOST_PLAYERS>,
    used: CardSet,
    weight: f64,
    scorer: &mut Scorer<'_>,
    progress: &Progress,
) -> Result<(), Cancelled> {
    progress.check()?;
    let Some((seat, later)) = seats.split_first() else { return Ok(()) };
    for ((&hand, &own_weight), &standing) in seat.hands.iter().zip(&seat.weights).zip(&seat.standings) {
        if hand.overlaps(used) {
            continue;
        }
        standings.push(standing);
        if later.is_empty() {
            scorer.add(standings, weight * own_weight);
        } else {
            add_deals(later, standings, used | hand, weight * own_weight, scorer, progress)?;
        }
        standings.pop();
    }
    Ok(())
}
