//! Dealing a batch: the ranges by the method that a trial finds quickest, and then, from the cards that they
//! leave, the players who may have any hand and the board.

use super::crowded::CrowdedRanges;
use super::joined::JoinedRanges;
use super::seats::{RangeDealer, Seats};
use crate::cards::CardSet;
use crate::poker::equity::deal::Deal;
use crate::poker::equity::judge::{Batch, ByDeal};
use crate::poker::index_set::{BATCH_SIZE, IndexSet};
use crate::sweep::{Cancelled, Digits, Progress, Random};

/// A trial ends at this many deals, or after about this long.
const TRIAL_DEALS: usize = 100;
const TRIAL_NANOSECONDS: f64 = 1e8;
/// The length of one more trial, before ranges are refused.
const LAST_TRIAL_NANOSECONDS: f64 = 2e9;

/// A batch ends after about this long, so that the work shows progress and can be cancelled.
const MOST_BATCH_NANOSECONDS: f64 = 1e7;

/// Ranges that take longer for a deal are tried with more contested cards.
const QUICK_DEAL_NANOSECONDS: f64 = 250.0;
const CONTESTED_CARDS: [usize; 4] = [4, 8, 12, 16];
const MOST_SET_UP_NANOSECONDS: f64 = 1e9;

pub(super) struct Dealer<'a> {
    ranges: TimedMethod<'a>,
    rest: RemainingCards,
    seats: Seats,
}

impl<'a> Dealer<'a> {
    /// The quickest for so many `samples`; none if no trial finds a deal.
    pub(super) fn new(deal: &'a Deal, samples: u64, progress: &Progress) -> Result<Option<Self>, Cancelled> {
        let seats = Seats::of(deal);
        let joined = JoinedRanges::new(deal, &seats);
        if joined.nanoseconds_per_try() > LAST_TRIAL_NANOSECONDS {
            return Ok(None);
        }
        let mut best = TimedMethod::new(joined, &seats, progress)?;
        let are_listed = seats.with_range.iter().all(|&seat| deal.players[seat].unlisted.is_none());
        for cards in CONTESTED_CARDS {
            let setting_up = CrowdedRanges::nanoseconds_to_set_up(deal, &seats, cards);
            if !are_listed
                || best.nanoseconds < QUICK_DEAL_NANOSECONDS
                || setting_up > MOST_SET_UP_NANOSECONDS.min(best.nanoseconds * samples as f64)
            {
                break;
            }
            let tried = TimedMethod::new(CrowdedRanges::new(deal, &seats, cards), &seats, progress)?;
            if tried.nanoseconds < best.nanoseconds {
                best = tried;
            }
        }
        if best.nanoseconds.is_infinite() {
            best = TimedMethod::within(LAST_TRIAL_NANOSECONDS, best.method, &seats, progress)?;
        }
        if !best.nanoseconds.is_finite() {
            return Ok(None);
        }
        Ok(Some(Self { ranges: best, rest: RemainingCards::new(deal, &seats), seats }))
    }

    /// About how long the ranges take one core for each deal.
    pub(super) fn nanoseconds_per_deal(&self) -> f64 {
        self.ranges.nanoseconds
    }

    pub(super) fn empty_batch(&self) -> Batch {
        Batch::new(&self.seats.known)
    }

    /// Fills `batch` anew, with no more deals than are `wanted`. Where they are slow to find, there may be none.
    pub(super) fn deal(&self, wanted: u64, random: &mut Random, batch: &mut Batch) {
        let wanted = wanted.min(BATCH_SIZE as u64) as usize;
        let mut nanoseconds = 0.0;
        batch.deals = 0;
        // The last few deals would take more rounds than they are worth.
        while batch.deals < wanted - wanted / 4 && nanoseconds < MOST_BATCH_NANOSECONDS {
            let tries = ((wanted - batch.deals) as f64 * self.ranges.tries) as usize;
            nanoseconds += self.ranges.method.try_to_deal(tries.clamp(1, BATCH_SIZE), random, batch);
        }
        batch.deals = batch.deals.min(wanted);
        self.rest.finish(batch, random);
    }
}

/// A method, and what one deal took it in a trial with a fixed seed: infinitely much, if it found none.
struct TimedMethod<'a> {
    method: Box<dyn RangeDealer + 'a>,
    tries: f64,
    nanoseconds: f64,
}

impl<'a> TimedMethod<'a> {
    fn new(method: impl RangeDealer + 'a, seats: &Seats, progress: &Progress) -> Result<Self, Cancelled> {
        Self::within(TRIAL_NANOSECONDS, Box::new(method), seats, progress)
    }

    fn within(
        most_nanoseconds: f64,
        method: Box<dyn RangeDealer + 'a>,
        seats: &Seats,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let (mut random, mut batch) = (Random::new(0), Batch::new(&seats.known));
        let (mut tries, mut deals, mut nanoseconds) = (0, 0, 0.0);
        while deals < TRIAL_DEALS && nanoseconds < most_nanoseconds {
            progress.check()?;
            // It starts small, as one try may take long.
            let more = tries.clamp(1, BATCH_SIZE);
            nanoseconds += method.try_to_deal(more, &mut random, &mut batch);
            tries += more;
            deals += std::mem::take(&mut batch.deals);
        }
        let deals = deals as f64;
        Ok(Self { method, tries: tries as f64 / deals, nanoseconds: nanoseconds / deals })
    }
}

struct RemainingCards {
    seats: Vec<usize>,
    hand_size: usize,
    board: CardSet,
    singles: Choices,
    pairs: Choices,
}

impl RemainingCards {
    fn new(deal: &Deal, seats: &Seats) -> Self {
        let (singles, pairs) = (Choices::new(deal, 1), Choices::new(deal, 2));
        Self {
            seats: seats.with_any_hand.clone(),
            hand_size: deal.hand_size,
            board: deal.board,
            singles,
            pairs,
        }
    }

    fn finish(&self, batch: &mut Batch, random: &mut Random) {
        let used = &mut batch.used[..batch.deals];
        for &seat in &self.seats {
            batch.hands[seat].fill(CardSet::EMPTY);
            self.draw(self.hand_size, used, &mut batch.hands[seat], random);
        }
        batch.boards.fill(self.board);
        self.draw(5 - self.board.len(), used, &mut batch.boards, random);
    }

    /// Two cards at a time take fewer draws.
    fn draw(&self, count: usize, used: &mut [CardSet], cards: &mut ByDeal<CardSet>, random: &mut Random) {
        for _ in 0..count / 2 {
            self.pairs.draw_for_each(used, cards, random);
        }
        if count % 2 == 1 {
            self.singles.draw_for_each(used, cards, random);
        }
    }
}

const DRAWS_PER_WORD: usize = 4;

/// Every choice of so many of the cards that no player is sure to hold.
struct Choices {
    choices: Vec<CardSet>,
    digits: Digits<DRAWS_PER_WORD>,
}

impl Choices {
    fn new(deal: &Deal, cards: usize) -> Self {
        let mut choices = Vec::new();
        deal.undealt().for_each_subset(cards, |choice| choices.push(choice));
        // With too few cards left there is no choice, and then none is ever drawn.
        let limit = choices.len().max(1);
        Self { digits: Digits::new([limit; DRAWS_PER_WORD]), choices }
    }

    /// For each deal, draws until the cards are not yet `used`, and adds them to those and to `cards`.
    fn draw_for_each(&self, used: &mut [CardSet], cards: &mut ByDeal<CardSet>, random: &mut Random) {
        let mut drawn = [CardSet::EMPTY; BATCH_SIZE];
        let mut words = random.words();
        for drawn in
            drawn.as_chunks_mut::<DRAWS_PER_WORD>().0.iter_mut().take(used.len().div_ceil(DRAWS_PER_WORD))
        {
            for (drawn, number) in drawn.iter_mut().zip(self.digits.of(self.digits.draw_word(&mut words))) {
                *drawn = self.choices[number];
            }
        }
        let mut clashing = IndexSet::of(drawn.iter().zip(&*used).map(|(drawn, &used)| drawn.overlaps(used)));
        while !clashing.is_empty() {
            for index in std::mem::take(&mut clashing) {
                drawn[index] = self.choices[self.digits.of(self.digits.draw_word(&mut words))[0]];
                clashing.add_if(index, drawn[index].overlaps(used[index]));
            }
        }
        for ((used, cards), &drawn) in used.iter_mut().zip(cards).zip(&drawn) {
            *used = *used | drawn;
            *cards = *cards | drawn;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::cards::CardSet;
    use crate::poker::matchup::Matchup;
    use crate::poker::range::Range;

    /// The weight of each choice of a hand for every player and then a card for the board.
    fn add_deals(deal: &Deal, cards: &mut Vec<CardSet>, weight: f64, all: &mut HashMap<Vec<CardSet>, f64>) {
        let free = cards.iter().fold(deal.unseen(), |free, &hand| free - hand);
        let Some(player) = deal.players.get(cards.len()) else {
            return all.extend(free.iter().map(|card| ([&cards[..], &[card.into()]].concat(), weight)));
        };
        for combo in player.combos.iter().filter(|combo| (combo.cards - free).is_empty()) {
            cards.push(combo.cards);
            add_deals(deal, cards, weight * combo.weight, all);
            cards.pop();
        }
    }

    /// By Pearson's chi-squared test, with room for five standard deviations.
    fn assert_unbiased(deal: &Deal, dealer: &Dealer<'_>) {
        let mut weights = HashMap::new();
        add_deals(deal, &mut Vec::new(), 1.0, &mut weights);
        let (mut random, mut batch, mut counts) = (Random::new(7), dealer.empty_batch(), HashMap::new());
        let mut samples = 0.0;
        while samples < 200_000.0 {
            dealer.deal(1 + random.below(100) as u64, &mut random, &mut batch);
            for index in 0..batch.deals {
                let mut cards = Vec::from_iter(batch.hands[..batch.players].iter().map(|hands| hands[index]));
                cards.push(batch.boards[index] - deal.board);
                assert!(weights.contains_key(&cards), "{cards:?} cannot be dealt");
                *counts.entry(cards).or_insert(0.0) += 1.0;
                samples += 1.0;
            }
        }
        let total: f64 = weights.values().sum();
        let mut chi_squared = 0.0;
        for (cards, weight) in &weights {
            let expected = samples * weight / total;
            chi_squared += (counts.get(cards).unwrap_or(&0.0) - expected).powi(2) / expected;
        }
        let freedom = weights.len() as f64 - 1.0;
        assert!((chi_squared - freedom).abs() < 5.0 * (2.0 * freedom).sqrt(), "{chi_squared} for {freedom}");
    }

    #[test]
    fn every_method_gives_each_deal_its_chance() {
        let board: CardSet = "2c 2d 2h 2s".parse().unwrap();
        let live: CardSet = "As Ah Ad Ac Ks Kh Kd Qs Qh Js".parse().unwrap();
        for ranges in
            ["AA,KK:0.3,QQ:0.2|AK:0.5,AQ,KQs|AA,AJ:0.4,QJ", "AsKs|AA,KQ:0.25|random", "AK|AQ,KK|KQ,AJ|AA,QJ"]
        {
            let ranges = Vec::from_iter(ranges.split('|').map(|range| range.parse::<Range>().unwrap()));
            let deal = &Matchup::new(&ranges, board, CardSet::DECK - board - live).unwrap().deal;
            let seats = Seats::of(deal);
            let progress = &Progress::new();
            let mut methods =
                vec![TimedMethod::new(JoinedRanges::new(deal, &seats), &seats, progress).unwrap()];
            for cards in [1, 4, 16] {
                methods.push(
                    TimedMethod::new(CrowdedRanges::new(deal, &seats, cards), &seats, progress).unwrap(),
                );
            }
            for ranges in methods {
                assert_unbiased(
                    deal,
                    &Dealer { ranges, rest: RemainingCards::new(deal, &seats), seats: Seats::of(deal) },
                );
            }
        }
    }
}
