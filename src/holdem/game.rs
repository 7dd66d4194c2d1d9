//! The rules of hold'em, and the shared poker types made by those rules.

use crate::cards::{Card, CardError, CardSet};
use crate::poker::{
    EquityError, Game, Holding, Matchup, Outs, Range, RankedHand, Showdown, ShowdownError, Strength,
    best_five, evaluate,
};

#[derive(Debug)]
struct Holdem;

impl Game for Holdem {
    fn deck(&self) -> CardSet {
        CardSet::DECK
    }

    fn hand_size(&self) -> usize {
        2
    }

    #[inline]
    fn strength(&self, hand: CardSet, board: CardSet) -> Strength {
        evaluate(hand | board)
    }

    fn best_five(&self, hand: CardSet, board: CardSet, strength: Strength) -> [Card; 5] {
        best_five(hand | board, strength, board)
    }
}

impl RankedHand {
    /// Ranks the five to seven cards of `hand` and `board` together, as in hold'em.
    pub fn new(hand: Vec<Card>, board: &[Card]) -> Result<Self, CardError> {
        let mut cards = hand;
        // A whole hand may already take in the board, as in this program's own output.
        if cards.len() < 5 || !board.iter().all(|card| cards.contains(card)) {
            cards.extend(board);
        }
        let strength = Strength::of(&cards)?;
        let set = cards.iter().copied().collect();
        Ok(Self { cards, strength, best_five: best_five(set, strength, CardSet::EMPTY) })
    }
}

impl Showdown {
    /// Settles a deal of hold'em: two-card `hands` on a `board` of three to five cards or, if the
    /// board is empty, hands of five to seven cards as they stand.
    pub fn new(board: CardSet, hands: &[CardSet]) -> Result<Self, ShowdownError> {
        Self::settle(&Holdem, board, hands)
    }
}

impl Matchup {
    /// A deal of hold'em, checked to be possible.
    pub fn new(ranges: &[Range], board: CardSet, dead: CardSet) -> Result<Self, EquityError> {
        Self::in_game(&Holdem, ranges, board, dead)
    }
}

impl Outs {
    /// The outs of a hold'em hand.
    ///
    /// With no `opponents`, an out raises the hand's category above both its present one and the
    /// board's own. A card that pairs only the board must make a flush, a full house or better.
    /// Equity is then against a random hand.
    ///
    /// With opponents, an out takes the hand from behind to ahead or level.
    pub fn new(
        hand: Holding,
        opponents: &[Holding],
        board: CardSet,
        dead: CardSet,
    ) -> Result<Self, EquityError> {
        Self::in_game(&Holdem, hand, opponents, board, dead)
    }
}
