//! Dealing a batch: the ranges, with as many contested cards as a trial finds quickest, and then the rest.

use super::ranges::RangeDealer;
use super::rest::RestDealer;
use crate::cards::CardSet;
use crate::poker::accelerated;
use crate::poker::equity::deal::{Deal, MOST_PLAYERS};
use crate::poker::equity::judge::{BATCH_SIZE, Batch};
use crate::sweep::{Cancelled, Progress, Random};

/// A trial ends at this many deals, or after about this long.
const TRIAL_DEALS: usize = 400;
const TRIAL_NANOSECONDS: f64 = 2e7;
/// The length of one more trial, before ranges are refused.
const LAST_TRIAL_NANOSECONDS: f64 = 2e9;

/// A batch ends after about this long, so that the work shows progress and can be cancelled.
const MOST_BATCH_NANOSECONDS: f64 = 1e7;

/// Ranges that take longer for a deal than so many plain tries are tried with more contested cards.
const FEW_TRIES: f64 = 2.0;
const CONTESTED_CARDS: [usize; 6] = [4, 8, 10, 12, 14, 16];
const JOINING_NANOSECONDS: f64 = 1e6;
const MOST_SET_UP_NANOSECONDS: f64 = 1e9;

pub(super) struct Dealer<'a> {
    /// The hand of each player who has just one, and nothing for the others.
    known: Vec<CardSet>,
    ranges: TriedDealer<'a>,
    rest: RestDealer,
}

impl<'a> Dealer<'a> {
    /// The quickest for so many `samples`; none if no trial finds a deal.
    pub(super) fn new(deal: &'a Deal, samples: u64, progress: &Progress) -> Result<Option<Self>, Cancelled> {
        let seats = Seats::of(deal);
        let ranges = quickest_dealer(deal, &seats.with_range, samples, progress)?;
        Ok(ranges.map(|ranges| Self::with(ranges, deal, seats)))
    }

    fn with(ranges: TriedDealer<'a>, deal: &Deal, seats: Seats) -> Self {
        let rest = RestDealer::new(deal, seats.with_any_hand, seats.with_range.len());
        Self { known: seats.known, ranges, rest }
    }

    /// About how long the ranges take one core for each deal.
    pub(super) fn nanoseconds_per_deal(&self) -> f64 {
        self.ranges.nanoseconds
    }

    pub(super) fn empty_batch(&self) -> Batch {
        Batch::new(&self.known)
    }

    /// Fills `batch` anew, with no more deals than are `wanted`. Where they are slow to find, there may be none.
    pub(super) fn deal(&self, wanted: u64, random: &mut Random, batch: &mut Batch) {
        let wanted = wanted.min(BATCH_SIZE as u64) as usize;
        let mut nanoseconds = 0.0;
        batch.deals = if self.ranges.dealer.is_empty() { wanted } else { 0 };
        // The last few deals would take more rounds than they are worth.
        while batch.deals < wanted - wanted / 16 && nanoseconds < MOST_BATCH_NANOSECONDS {
            let tries = ((wanted - batch.deals) as f64 * self.ranges.tries) as usize;
            nanoseconds += try_some(&self.ranges.dealer, tries, random, batch);
        }
        batch.deals = batch.deals.min(wanted);
        accelerated(
            #[inline(always)]
            || self.rest.finish(batch, random),
        );
    }
}

struct Seats {
    known: Vec<CardSet>,
    /// The narrowest first, so that a try that is to fail does so early.
    with_range: Vec<usize>,
    with_any_hand: Vec<usize>,
}

impl Seats {
    fn of(deal: &Deal) -> Self {
        let known = vec![CardSet::EMPTY; deal.players.len()];
        let mut seats = Self { known, with_range: Vec::new(), with_any_hand: Vec::new() };
        for (seat, player) in deal.players.iter().enumerate() {
            if let Some(hand) = player.only_hand() {
                seats.known[seat] = hand.cards;
            } else if deal.may_hold_anything(player) {
                seats.with_any_hand.push(seat);
            } else {
                seats.with_range.push(seat);
            }
        }
        seats.with_range.sort_by_key(|&seat| deal.players[seat].combos.len());
        seats
    }
}

fn quickest_dealer<'a>(
    deal: &'a Deal,
    seats: &[usize],
    samples: u64,
    progress: &Progress,
) -> Result<Option<TriedDealer<'a>>, Cancelled> {
    let is_bearable = |dealer: &RangeDealer<'_>| dealer.nanoseconds_per_try() <= LAST_TRIAL_NANOSECONDS;
    let Some(plain) = RangeDealer::new(deal, seats, 0).filter(is_bearable) else { return Ok(None) };
    let few_tries = FEW_TRIES * plain.nanoseconds_per_try();
    let mut best = TriedDealer::new(plain, TRIAL_NANOSECONDS, progress)?;
    // Another way seldom saves more than half the time.
    let is_worth = |setting_up: f64, best: &TriedDealer<'_>| {
        setting_up <= MOST_SET_UP_NANOSECONDS.min(best.nanoseconds * samples as f64 / 4.0)
    };
    if is_worth(JOINING_NANOSECONDS, &best)
        && let Some(dealer) = RangeDealer::joining(deal, seats)
    {
        let tried = TriedDealer::new(dealer, TRIAL_NANOSECONDS, progress)?;
        if tried.nanoseconds <= best.nanoseconds {
            best = tried;
        }
    }
    let listed = seats.iter().filter(|&&seat| deal.players[seat].unlisted.is_none()).count();
    for cards in CONTESTED_CARDS {
        let setting_up = RangeDealer::nanoseconds_to_set_up(deal, seats, cards);
        if listed < 2 || best.nanoseconds < few_tries || !is_worth(setting_up, &best) {
            break;
        }
        let Some(dealer) = RangeDealer::new(deal, seats, cards) else { break };
        let tried = TriedDealer::new(dealer, TRIAL_NANOSECONDS, progress)?;
        if tried.nanoseconds <= best.nanoseconds {
            best = tried;
        } else if tried.nanoseconds > 2.0 * best.nanoseconds && best.tries < 50.0 {
            break;
        }
    }
    if best.nanoseconds.is_infinite() {
        best = TriedDealer::new(best.dealer, LAST_TRIAL_NANOSECONDS, progress)?;
    }
    Ok(best.nanoseconds.is_finite().then_some(best))
}

/// A dealer, and what one deal took it in a trial with a fixed seed: infinitely much, if it found none.
struct TriedDealer<'a> {
    dealer: RangeDealer<'a>,
    tries: f64,
    nanoseconds: f64,
}

impl<'a> TriedDealer<'a> {
    fn new(dealer: RangeDealer<'a>, most_nanoseconds: f64, progress: &Progress) -> Result<Self, Cancelled> {
        let (mut random, mut batch) = (Random::new(0), Batch::new(&[CardSet::EMPTY; MOST_PLAYERS]));
        let (mut tries, mut deals, mut nanoseconds) = (0, 0, 0.0);
        while deals < TRIAL_DEALS && nanoseconds < most_nanoseconds {
            progress.check()?;
            nanoseconds += try_some(&dealer, BATCH_SIZE, &mut random, &mut batch);
            tries += most_tries(&dealer);
            deals += std::mem::take(&mut batch.deals);
        }
        let deals = deals as f64;
        Ok(Self { dealer, tries: tries as f64 / deals, nanoseconds: nanoseconds / deals })
    }
}

/// Makes up to so many `tries`, and says how long they take.
fn try_some(dealer: &RangeDealer<'_>, tries: usize, random: &mut Random, batch: &mut Batch) -> f64 {
    dealer.try_to_deal(tries.clamp(1, most_tries(dealer)), random, batch)
}

fn most_tries(dealer: &RangeDealer<'_>) -> usize {
    ((MOST_BATCH_NANOSECONDS / dealer.nanoseconds_per_try().max(1.0)) as usize).clamp(1, BATCH_SIZE)
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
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
            dealer.deal(1 + random.below(400) as u64, &mut random, &mut batch);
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
        let mut joined = 0;
        for ranges in [
            "AA,KK:0.3,QQ:0.2|AK:0.5,AQ,KQs|AA,AJ:0.4,QJ",
            "AsKs|AA,KQ:0.25|random",
            "AK|AQ,KK|KQ,AJ|AA,QJ",
            "AA,KK|AA,KK|AA,KQ|QQ:0.5,AJ",
            "AsKs|random|random",
            // The dead cards leave the first range one hand, whose cards the others still list.
            "QQ|AA,AQ,KK|AK,KQ,AJ|AK,QJ,KJ",
        ] {
            let ranges = Vec::from_iter(ranges.split('|').map(|range| range.parse::<Range>().unwrap()));
            let deal = &Matchup::new(&ranges, board, CardSet::DECK - board - live).unwrap().deal;
            let seats = &Seats::of(deal).with_range;
            let by_classes = |cards: usize| RangeDealer::new(deal, seats, cards).unwrap();
            let mut dealers = Vec::from([0, 1, 4, 16].map(by_classes));
            dealers.extend(RangeDealer::joining(deal, seats));
            joined += dealers.len() - 4;
            dealers.extend(RangeDealer::within(deal, seats, 4, 0));
            for dealer in dealers {
                let ranges = TriedDealer::new(dealer, TRIAL_NANOSECONDS, &Progress::new()).unwrap();
                assert_unbiased(deal, &Dealer::with(ranges, deal, Seats::of(deal)));
            }
        }
        assert_eq!(joined, 3);
    }
}
