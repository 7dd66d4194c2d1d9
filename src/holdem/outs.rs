//! What each card that can come next does for a hand.

use std::cmp::Reverse;

use super::evaluate::evaluate;
use super::{Category, EquityError, Holding, Matchup, Range};
use crate::cards::{Card, CardSet, Rank};
use crate::sweep::Progress;

/// A hand's prospects on a flop or turn.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outs {
    /// What the hand is now.
    pub category: Category,
    /// Its equity now.
    pub equity: f64,
    /// Whether some opponent has a better hand now.
    pub is_behind: bool,
    /// Every card that can come next: the outs first, and each lot by what it makes, best first.
    pub cards: Vec<NextCard>,
}

/// What one card does.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct NextCard {
    /// The card.
    pub card: Card,
    /// Whether it is an out.
    pub is_out: bool,
    /// What the hand is with it.
    pub category: Category,
    /// The hand's equity once it has come.
    pub equity: f64,
}

impl Outs {
    /// With no `opponents`, an out raises the hand's category above both its present one and the
    /// board's own, and not merely by pairing the board; equity is against a random hand.
    /// With opponents, an out takes the hand from behind to ahead or level.
    pub fn new(
        hand: Holding,
        opponents: &[Holding],
        board: CardSet,
        dead: CardSet,
    ) -> Result<Self, EquityError> {
        if !(3..=4).contains(&board.len()) {
            return Err(EquityError::NoCardToCome(board.len()));
        }
        let mut ranges = Vec::from_iter([hand].iter().chain(opponents).map(|&holding| Range::from(holding)));
        ranges.extend(opponents.is_empty().then(Range::random));
        let equity_on = |board: CardSet| {
            Ok::<f64, EquityError>(Matchup::new(&ranges, board, dead)?.exact(&Progress::new())?[0].equity)
        };
        let equity = equity_on(board)?;

        let mine = CardSet::from(hand);
        let is_behind_on = |board: CardSet| {
            opponents.iter().any(|&other| evaluate(board | other.into()) > evaluate(board | mine))
        };
        let (category, is_behind) = (evaluate(board | mine).category(), is_behind_on(board));
        let unseen = opponents
            .iter()
            .fold(CardSet::DECK - board - dead - mine, |unseen, &other| unseen - other.into());
        let next = |card: Card| {
            let next_board = board | card.into();
            let made = evaluate(next_board | mine).category();
            let only_pairs_board = !board.of_rank(card.rank()).is_empty()
                && mine.of_rank(card.rank()).is_empty()
                && !matches!(made, Category::Flush | Category::StraightFlush | Category::RoyalFlush);
            let is_out = match opponents {
                [] => made > category && made > board_category(next_board) && !only_pairs_board,
                _ => is_behind && !is_behind_on(next_board),
            };
            Ok(NextCard { card, is_out, category: made, equity: equity_on(next_board)? })
        };
        let mut cards = unseen.iter().map(next).collect::<Result<Vec<NextCard>, EquityError>>()?;
        cards.sort_by_key(|next| Reverse((next.is_out, next.category)));
        Ok(Self { category, equity, is_behind, cards })
    }
}

/// What four or five cards make by themselves.
fn board_category(board: CardSet) -> Category {
    if board.len() == 5 {
        return evaluate(board).category();
    }
    let copies = Rank::ALL.map(|rank| board.of_rank(rank).len());
    match (copies.iter().max(), copies.iter().filter(|&&copies| copies == 2).count()) {
        (Some(4), _) => Category::FourOfAKind,
        (Some(3), _) => Category::ThreeOfAKind,
        (_, 2) => Category::TwoPair,
        (_, 1) => Category::OnePair,
        _ => Category::HighCard,
    }
}
