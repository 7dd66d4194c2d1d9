//! The rules of Omaha.

use super::evaluate::{Board, five_that_play, low_of};
use super::range::Range;
use crate::cards::{Card, CardError, CardSet};
use crate::poker::equity::{Deal, Judge, Plans, Standing, plain_plan};
use crate::poker::{Game, Hands, Low, RangeError, RangeWarning, Ranking, Strength, Variant};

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

    fn parse_range(&self, text: &str) -> Result<(Hands, Vec<RangeWarning>), RangeError> {
        let (range, warnings) = Range::parse_with_warnings(text, self.cards)?;
        Ok((range.into(), warnings))
    }

    fn exact_plans<'a>(&'a self, deal: &'a Deal) -> Plans<'a> {
        Plans::new(plain_plan(deal, self))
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
