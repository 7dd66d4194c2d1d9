//! Each choice of a hand for every player in turn, by classes of board. It is for known hands and narrow ranges.

use arrayvec::ArrayVec;

use crate::cards::{CardSet, Suit};
use crate::omaha::classes::{BoardSupply, RankBoard};
use crate::omaha::evaluate::MOST_CARDS;
use crate::omaha::tables::{Lows, best_flush};
use crate::poker::equity::{Deal, Equity, MOST_PLAYERS, Plan, Scorer, Standing};
use crate::sweep::{Cancelled, JOBS_AHEAD, Progress, in_order};

/// What one choice of hands costs a core for each player, by the cards to come.
const SECONDS_PER_PLAYER: [f64; 6] = [1e-5, 1e-5, 2e-5, 4e-5, 1.2e-4, 4e-4];

const CHOICES_PER_JOB: u64 = 4;

pub(crate) fn plan(deal: &Deal) -> Option<Plan<'_>> {
    let mut choices = 1u64;
    for player in &deal.players {
        if player.unlisted.is_some() {
            return None;
        }
        choices = choices.checked_mul(player.combos.len() as u64)?;
    }
    let seconds = choices as f64 * deal.players.len() as f64 * SECONDS_PER_PLAYER[deal.cards_to_come()];
    Some(Plan::new(seconds, move |progress| enumerate(deal, choices, progress).map(Some)))
}

fn enumerate(deal: &Deal, choices: u64, progress: &Progress) -> Result<Vec<Equity>, Cancelled> {
    progress.start(choices);
    let run_job = |job: u64| {
        progress.check()?;
        let mut scorer = Scorer::new(deal);
        for choice in job * CHOICES_PER_JOB..choices.min((job + 1) * CHOICES_PER_JOB) {
            if let Some(hands) = ChosenHands::chosen(deal, choice) {
                hands.settle(deal, &mut scorer);
            }
            progress.advance(1);
        }
        Ok(scorer)
    };
    if choices <= CHOICES_PER_JOB {
        return Ok(run_job(0)?.exact_results());
    }
    let mut total = Scorer::new(deal);
    in_order(
        0..choices.div_ceil(CHOICES_PER_JOB),
        JOBS_AHEAD,
        run_job,
        |scorer: Result<Scorer<'_>, Cancelled>| {
            total.merge(&scorer?);
            Ok(())
        },
    )?;
    Ok(total.exact_results())
}

struct Hand {
    cards: CardSet,
    ranks: ArrayVec<u8, MOST_CARDS>,
}

/// One for each player.
struct ChosenHands {
    hands: Vec<Hand>,
    cards: CardSet,
    weight: f64,
}

impl ChosenHands {
    /// Reads `choice` as a number with one digit for each player. None if two of the hands clash.
    fn chosen(deal: &Deal, mut choice: u64) -> Option<Self> {
        let mut chosen = Self { hands: Vec::new(), cards: CardSet::EMPTY, weight: 1.0 };
        for player in &deal.players {
            let combo = player.combos[(choice % player.combos.len() as u64) as usize];
            choice /= player.combos.len() as u64;
            chosen.cards = chosen.cards.join(combo.cards).ok()?;
            chosen.weight *= combo.weight;
            chosen.hands.push(Hand {
                cards: combo.cards,
                ranks: combo.cards.iter().map(|card| card.rank_number()).collect(),
            });
        }
        Some(chosen)
    }

    fn settle(&self, deal: &Deal, scorer: &mut Scorer<'_>) {
        let supply = BoardSupply::new(deal.board, deal.unseen() - self.cards);
        let can_flush = |&suit: &Suit| self.hands.iter().any(|hand| hand.cards.of_suit(suit).len() >= 2);
        let suits = Vec::from_iter(Suit::ALL.into_iter().filter(can_flush));
        let plain = &mut [Standing::WORST; MOST_PLAYERS][..self.hands.len()];
        let with_flushes = &mut [Standing::WORST; MOST_PLAYERS][..self.hands.len()];
        for class in RankBoard::all() {
            let mut other_boards = supply.with_ranks(class);
            if other_boards == 0 {
                continue;
            }
            let lows = if deal.is_hi_lo { Lows::on(class.draw.mask) } else { &Lows::NONE };
            for (standing, hand) in plain.iter_mut().zip(&self.hands) {
                *standing =
                    Standing { high: class.pairs.best_of(&hand.ranks), low: lows.of(hand.cards.ranks()) };
            }
            for &suit in &suits {
                for flush in &class.flushes {
                    let boards = supply.with_flush(flush, suit);
                    if boards == 0 {
                        continue;
                    }
                    for ((standing, plain), hand) in with_flushes.iter_mut().zip(&*plain).zip(&self.hands) {
                        let high = plain.high.min(best_flush(hand.cards.ranks_in(suit), flush.suited));
                        *standing = Standing { high, low: plain.low };
                    }
                    scorer.add(with_flushes, f64::from(boards) * self.weight);
                    other_boards -= boards;
                }
            }
            scorer.add(plain, f64::from(other_boards) * self.weight);
        }
    }
}
