//! The rules of Omaha, and telling the size of its hands from how a deal is written.

use super::equity::{against_any_hand, against_range, hand_by_hand, two_ranges};
use super::evaluate::{Board, five_that_play, low_of};
use super::misreading::misreading;
use super::range::Range;
use crate::cards::{Card, CardError, CardSet};
use crate::poker::equity::{Deal, Judge, Plans, Standing, plain_plan};
use crate::poker::{
    Game, Low, Misreading, PlayerRange, RangeError, RangeWarning, Ranking, Strength, Variant,
};
use crate::sweep::Progress;

#[derive(Debug)]
struct Omaha {
    cards: usize,
    is_hi_lo: bool,
}

/// Omaha with 4, 5 or 6 `cards` in a hand, for what takes any game: showdowns and equity. With
/// `is_hi_lo`, half the pot goes to the best low, if there is one.
pub fn game(cards: usize, is_hi_lo: bool) -> Result<Variant, CardError> {
    static GAMES: [Omaha; 6] = [
        Omaha { cards: 4, is_hi_lo: false },
        Omaha { cards: 5, is_hi_lo: false },
        Omaha { cards: 6, is_hi_lo: false },
        Omaha { cards: 4, is_hi_lo: true },
        Omaha { cards: 5, is_hi_lo: true },
        Omaha { cards: 6, is_hi_lo: true },
    ];
    match GAMES.iter().find(|game| game.cards == cards && game.is_hi_lo == is_hi_lo) {
        Some(game) => Ok(Variant(game)),
        None => Err(CardError::Count { expected: "a hand of 4 to 6 cards", found: cards }),
    }
}

impl Game for Omaha {
    fn ranking(&self) -> Ranking {
        Ranking::Standard
    }

    fn hand_size(&self) -> usize {
        self.cards
    }

    fn is_hi_lo(&self) -> bool {
        self.is_hi_lo
    }

    fn strength(&self, hand: CardSet, board: CardSet) -> Strength {
        Strength::from_table(Board::new(board, false).standing(hand).high, Ranking::Standard)
    }

    fn low(&self, hand: CardSet, board: CardSet) -> Option<Low> {
        if self.is_hi_lo { low_of(hand, board) } else { None }
    }

    fn best_five(&self, hand: CardSet, board: CardSet, strength: Strength) -> [Card; 5] {
        five_that_play(hand, board, strength)
    }

    fn plays_exactly_two(&self) -> bool {
        true
    }

    fn misreading(&self, hand: CardSet, board: CardSet, strength: Strength) -> Option<Misreading> {
        misreading(hand, board, strength)
    }

    fn parse_range(
        &self,
        text: &str,
        progress: &Progress,
    ) -> Result<(PlayerRange, Vec<RangeWarning>), RangeError> {
        let (range, warnings) = Range::read(text, self.cards, self.is_hi_lo, progress)?;
        Ok((range.into(), warnings))
    }

    fn judge(&self) -> &dyn Judge {
        self
    }

    fn exact_plans<'a>(&'a self, deal: &'a Deal) -> Plans<'a> {
        let plans = [
            against_any_hand::plan(deal),
            against_range::plan(deal),
            hand_by_hand::plan(deal),
            two_ranges::plan(deal),
            plain_plan(deal, self),
        ];
        Plans::new(plans.into_iter().flatten())
    }
}

impl Judge for Omaha {
    fn judge(&self, hands: &[CardSet], board: CardSet, standings: &mut [Standing]) {
        let board = Board::new(board, self.is_hi_lo);
        for (standing, &hand) in standings.iter_mut().zip(hands) {
            *standing = board.standing(hand);
        }
    }
}

const USUAL_SIZE: usize = 4;

/// The size of the exact hands among the players' `ranges`, or four if there are none.
///
/// ```
/// assert_eq!(cardsweep::omaha::hand_size_among(&["AA", "KsKhQsQhJs"]), Ok(5));
/// ```
pub fn hand_size_among(ranges: &[&str]) -> Result<usize, CardError> {
    let sizes = Vec::from_iter(ranges.iter().filter_map(|text| size_of_exact_hand(text)));
    let (Some(&fewest), Some(&most)) = (sizes.iter().min(), sizes.iter().max()) else {
        return Ok(USUAL_SIZE);
    };
    // Among hands of five, four cards would be read as a range with a wild card, which may be a slip.
    if fewest == most { Ok(most) } else { Err(CardError::UnequalHands { fewest, most }) }
}

fn size_of_exact_hand(text: &str) -> Option<usize> {
    let size = text.parse::<CardSet>().ok()?.len();
    game(size, false).ok()?.exact_hand(text).map(CardSet::len)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::poker::equity::Plan;
    use crate::poker::{Equity, Matchup, Pots, RangeKind};
    use crate::sweep::Random;

    fn run(plan: Plan<'_>) -> Vec<Equity> {
        Plans::new([plan]).run_within(f64::INFINITY, &Progress::new()).unwrap().unwrap()
    }

    /// A few of the hands that can be made of `deck`, or about half of them.
    fn seeded_range(deck: &mut [Card], is_wide: bool, random: &mut Random) -> PlayerRange {
        let seed = random.below(1 << 30) as u64;
        let few = Vec::from_iter((0..6).map(|_| CardSet::of(random.choose(deck, 4)).unwrap()));
        let weight_of = move |hand: CardSet| match Random::new(seed ^ hand.bits()).below(4) {
            quarters if is_wide => quarters.saturating_sub(1) as f64 / 2.0,
            _ => f64::from(u8::from(few.contains(&hand))),
        };
        PlayerRange(RangeKind::Matching(Arc::new(weight_of)))
    }

    #[test]
    fn every_fast_path_agrees_with_plain_enumeration() {
        let mut random = Random::new(2);
        let mut compared = [0; 3];
        for case in 0..240 {
            // A deck of 17 keeps plain enumeration quick. Low cards and two suits make lows, flushes and pairs common.
            let mut cards = Vec::from_iter(CardSet::DECK.iter());
            match random.below(3) {
                0 => cards.retain(|card| card.suit() < crate::cards::Suit::Hearts),
                1 => cards.retain(|card| card.rank_number() < 6 || card.rank_number() == 12),
                _ => {}
            }
            let mut deck = random.choose(&mut cards, 17).to_vec();
            let dead = CardSet::DECK - CardSet::of(&deck).unwrap();
            let is_wide = case % 4 == 3;
            let board =
                CardSet::from_iter(deck.drain(..if is_wide { 4 + random.below(2) } else { random.below(6) }));
            let known = PlayerRange::from(CardSet::of(&deck[..4]).unwrap());
            let mut ranges = match case % 4 {
                0 => vec![known, PlayerRange(RangeKind::Any)],
                1 => vec![
                    known,
                    CardSet::of(&deck[4..8]).unwrap().into(),
                    seeded_range(&mut deck, false, &mut random),
                ],
                _ => vec![
                    seeded_range(&mut deck, is_wide, &mut random),
                    seeded_range(&mut deck, is_wide, &mut random),
                ],
            };
            ranges.rotate_left(random.below(2));
            let variant = game(4, case % 8 >= 4).unwrap();
            let Ok(mut matchup) = Matchup::of_ranges(variant, &ranges, board, dead, &Progress::new()) else {
                continue;
            };
            if case % 3 == 0 {
                matchup =
                    matchup.with_pots(Pots::new(&[30, 70, 50][..ranges.len()], &[20]).unwrap()).unwrap();
            }
            let deal = &matchup.deal;
            let expected = run(plain_plan(deal, variant.0.judge()).unwrap());
            let hand_by_hand = hand_by_hand::plan(deal).filter(|_| !is_wide);
            let two_ranges = two_ranges::plan(deal).filter(|_| board.len() >= 3);
            for (count, plan) in
                compared.iter_mut().zip([against_any_hand::plan(deal), hand_by_hand, two_ranges])
            {
                let Some(plan) = plan else { continue };
                assert_eq!(run(plan), expected, "case {case}");
                *count += 1;
            }
        }
        assert!(compared.iter().all(|&count| count >= 50), "{compared:?}");
    }

    #[test]
    fn one_hand_against_a_range_agrees_with_plain_enumeration() {
        let mut random = Random::new(3);
        for case in 0..180 {
            // Two suits make flushes common, and low cards lows, pairs and hands with the same ranks.
            let (size, mut cards) = (4 + case % 3, Vec::from_iter(CardSet::DECK.iter()));
            match random.below(3) {
                0 => cards.retain(|card| card.suit() < crate::cards::Suit::Hearts),
                1 => cards.retain(|card| card.rank_number() < 5 || card.rank_number() == 12),
                _ => {}
            }
            let mut deck = random.choose(&mut cards, 2 * size + 9).to_vec();
            let dead = CardSet::DECK - CardSet::of(&deck).unwrap();
            let board = CardSet::from_iter(deck.drain(..random.below(4)));
            let known = PlayerRange::from(CardSet::from_iter(deck.drain(..size)));
            let mut ranges = [known, seeded_range(&mut deck, true, &mut random)];
            ranges.rotate_left(random.below(2));
            let variant = game(size, case % 2 == 1).unwrap();
            let mut matchup = Matchup::of_ranges(variant, &ranges, board, dead, &Progress::new()).unwrap();
            if case % 5 == 0 {
                matchup = matchup.with_pots(Pots::new(&[30, 70], &[20]).unwrap()).unwrap();
            }
            let expected = run(plain_plan(&matchup.deal, variant.0.judge()).unwrap());
            assert_eq!(run(against_range::plan(&matchup.deal).unwrap()), expected, "case {case}");
        }
    }

    #[test]
    fn a_range_on_the_whole_deck_agrees_with_its_hands_one_by_one() {
        for (is_hi_lo, known, range) in [(false, "KsKhQsJh", "AAT9"), (true, "As2s3h9h", "A234@50,A245:$ds")]
        {
            let (variant, none) = (game(4, is_hi_lo).unwrap(), CardSet::EMPTY);
            let range = Range::parse(range, 4).unwrap().into();
            let ranges = [PlayerRange::from(known.parse::<CardSet>().unwrap()), range];
            let deal = &Matchup::of_ranges(variant, &ranges, none, none, &Progress::new()).unwrap().deal;
            assert_eq!(run(against_range::plan(deal).unwrap()), run(hand_by_hand::plan(deal).unwrap()));
        }
    }
}
