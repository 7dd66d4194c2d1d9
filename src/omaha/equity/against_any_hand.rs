//! One hand of four cards against any hand, by classes of board and of hand.

use std::cmp::Ordering;

use crate::cards::{CardSet, Suit};
use crate::omaha::classes::RankBoard;
use crate::omaha::grades::{Grader, count_hands};
use crate::omaha::tables::{Lows, best_flush};
use crate::poker::equity::{Comparison, Deal, Plan, Scorer, Standing};

/// About how long it takes one core, by the cards to come. Most of it, from the turn on, is making the classes.
const SECONDS: [f64; 6] = [0.006, 0.007, 0.012, 0.06, 0.4, 1.5];

/// What each grade of the opponent's hand means for the known one.
const HIGHS: [Ordering; 3] = [Ordering::Greater, Ordering::Equal, Ordering::Less];
const LOWS: [Option<Ordering>; 4] =
    [Some(Ordering::Greater), Some(Ordering::Equal), Some(Ordering::Less), None];

pub(crate) fn plan(deal: &Deal) -> Option<Plan<'_>> {
    let seat = deal.players.iter().position(|player| player.only_hand().is_some())?;
    if deal.hand_size != 4 || deal.players.len() != 2 || !deal.players[1 - seat].has_any_hand() {
        return None;
    }
    let hand = deal.players[seat].only_hand()?;
    let ranks = Vec::from_iter(hand.cards.iter().map(|card| card.rank_number()));
    let grader = AgainstHand { cards: hand.cards, ranks, is_hi_lo: deal.is_hi_lo };
    Some(Plan::new(SECONDS[deal.cards_to_come()], move |progress| {
        let mut scorer = Scorer::new(deal);
        for (grade, deals) in
            count_hands(&grader, CardSet::EMPTY, deal.board, deal.undealt(), progress)?.by_grade()
        {
            let comparison =
                Comparison { high: HIGHS[usize::from(grade.high)], low: LOWS[usize::from(grade.low)] };
            comparison.score(seat, deals as f64 * hand.weight, &mut scorer);
        }
        Ok(Some(scorer.exact_results()))
    }))
}

struct AgainstHand {
    cards: CardSet,
    ranks: Vec<u8>,
    is_hi_lo: bool,
}

impl Grader for AgainstHand {
    type Standard = Standing;

    fn standard(&self, board: &RankBoard, flush: Option<(Suit, u16)>) -> Standing {
        let flush =
            flush.map_or(u16::MAX, |(suit, on_board)| best_flush(self.cards.ranks_in(suit), on_board));
        Standing {
            high: board.pairs.best_of(&self.ranks).min(flush),
            low: Lows::on(board.draw.mask).of(self.cards.ranks()),
        }
    }

    #[inline]
    fn high(&self, known: Standing, strength: u16) -> u8 {
        u8::from(strength <= known.high) + u8::from(strength < known.high)
    }

    #[inline]
    fn low(&self, known: Standing, board: &Lows, ranks: u16) -> u8 {
        const NEITHER: u8 = 3;
        let low = board.of(ranks);
        if !self.is_hi_lo || low.min(known.low) == Standing::NO_LOW {
            return NEITHER;
        }
        u8::from(low <= known.low) + u8::from(low < known.low)
    }

    fn own_cards(&self) -> CardSet {
        self.cards
    }
}
