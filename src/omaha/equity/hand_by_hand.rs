//! Each choice of a hand for every player in turn, by classes of board. It is for known hands and narrow ranges.

use arrayvec::ArrayVec;

use crate::cards::{CardSet, Suit};
use crate::omaha::classes::{BoardSupply, RankBoard};
use crate::omaha::evaluate::{MOST_CARDS, ranks_of};
use crate::omaha::tables::{Lows, best_flush};
use crate::poker::equity::{Combo, Deal, Equity, MOST_PLAYERS, Plan, Player, Scorer, Standing, ways_so_far};
use crate::sweep::{Cancelled, JOBS_AHEAD, Progress, in_order};

/// What one choice of hands costs a core for each player, by the cards to come.
const SECONDS_PER_PLAYER: [f64; 6] = [1e-5, 1e-5, 2e-5, 4e-5, 1.2e-4, 4e-4];

/// What it costs to see whether one more hand clashes: once to count the choices, and once to settle them.
const SECONDS_PER_TEST: f64 = 4e-9;

const CHOICES_PER_JOB: usize = 4;

pub(crate) fn plan(deal: &Deal) -> Option<Plan<'_>> {
    if deal.players.iter().any(|player| player.unlisted.is_some()) {
        return None;
    }
    let (mut seconds, mut choices) = (0.0, 1.0);
    for (player, ways) in deal.players.iter().zip(ways_so_far(deal)) {
        seconds += choices * player.combos.len() as f64 * SECONDS_PER_TEST;
        choices = ways;
    }
    seconds += choices * deal.players.len() as f64 * SECONDS_PER_PLAYER[deal.cards_to_come()];
    Some(Plan::new(seconds, move |progress| enumerate(deal, progress).map(Some)))
}

fn enumerate(deal: &Deal, progress: &Progress) -> Result<Vec<Equity>, Cancelled> {
    let mut choices = Choices { players: &deal.players, chosen: Vec::new(), next: 0, progress };
    let count = choices.clone().count();
    progress.start(count as u64);
    let mut next_job = || Vec::from_iter(choices.by_ref().take(CHOICES_PER_JOB));
    let run_job = |job: Vec<ChosenHands>| {
        progress.check()?;
        let mut scorer = Scorer::new(deal);
        for hands in job {
            hands.settle(deal, &mut scorer);
            progress.advance(1);
        }
        Ok(scorer)
    };
    if count <= CHOICES_PER_JOB {
        return Ok(run_job(next_job())?.exact_results());
    }
    let mut total = Scorer::new(deal);
    let jobs = (0..count.div_ceil(CHOICES_PER_JOB)).map(|_| next_job());
    in_order(jobs, JOBS_AHEAD, run_job, |scorer: Result<Scorer<'_>, Cancelled>| {
        total.merge(&scorer?);
        Ok(())
    })?;
    Ok(total.exact_results())
}

/// Each way to give every player a hand without a clash. It ends early if the work is cancelled.
#[derive(Clone)]
struct Choices<'a> {
    players: &'a [Player],
    /// For the first players, the place of their hand in their range, and all the cards so far.
    chosen: Vec<(usize, CardSet)>,
    /// The next place to try for the player after them.
    next: usize,
    progress: &'a Progress,
}

impl Iterator for Choices<'_> {
    type Item = ChosenHands;

    fn next(&mut self) -> Option<ChosenHands> {
        while self.chosen.len() < self.players.len() {
            self.progress.check().ok()?;
            let used = self.chosen.last().map_or(CardSet::EMPTY, |&(_, used)| used);
            let combos = &self.players[self.chosen.len()].combos;
            if let Some(place) = (self.next..combos.len()).find(|&place| !combos[place].cards.overlaps(used))
            {
                self.chosen.push((place, used | combos[place].cards));
                self.next = 0;
            } else {
                self.next = self.chosen.pop()?.0 + 1;
            }
        }
        let combos = self.players.iter().zip(&self.chosen).map(|(player, &(place, _))| player.combos[place]);
        let hands = ChosenHands::new(combos);
        self.next = self.chosen.pop()?.0 + 1;
        Some(hands)
    }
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
    fn new(combos: impl Iterator<Item = Combo>) -> Self {
        let mut chosen = Self { hands: Vec::new(), cards: CardSet::EMPTY, weight: 1.0 };
        for Combo { cards, weight } in combos {
            chosen.cards = chosen.cards | cards;
            chosen.weight *= weight;
            chosen.hands.push(Hand { cards, ranks: ranks_of(cards) });
        }
        chosen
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
