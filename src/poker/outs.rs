//! What each card that can come next does for a hand.

use std::cmp::Reverse;

use super::equity::EquityError;
use super::game::{Game, PlayerRange, Variant};
use super::holding::Holding;
use super::matchup::Matchup;
use super::range::Range;
use super::ranking::Category;
use crate::cards::{Card, CardSet, Rank};
use crate::columns;
use crate::sweep::Progress;
use crate::table::Cell;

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

impl Outs {
    /// As [`Outs::new`], in any game in which a player holds two cards.
    pub fn in_game(
        variant: Variant,
        hand: Holding,
        opponents: &[Holding],
        board: CardSet,
        dead: CardSet,
    ) -> Result<Self, EquityError> {
        if !(3..=4).contains(&board.len()) {
            return Err(EquityError::NoCardToCome(board.len()));
        }
        let game = variant.0;
        let spot = Spot { game, hand, opponents, dead };
        let equity = spot.equity(board)?;
        let is_behind = spot.is_behind(board);

        let mut unseen = variant.deck() - board - dead - hand.into();
        for &opponent in opponents {
            unseen = unseen - opponent.into();
        }
        let mut cards = Vec::new();
        for card in unseen.iter() {
            let next_board = board | card.into();
            let is_out = match opponents {
                [] => spot.improves(board, card),
                _ => is_behind && !spot.is_behind(next_board),
            };
            cards.push(NextCard {
                card,
                is_out,
                category: spot.category(next_board),
                equity: spot.equity(next_board)?,
            });
        }
        cards.sort_by_key(|next| Reverse((next.is_out, game.ranking().height(next.category))));
        Ok(Self { category: spot.category(board), equity, is_behind, cards })
    }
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

columns! {
    NextCard as row {
        "card": Text => Cell::Cards(&row.card.to_string()),
        "out": Bool => Cell::Bool(row.is_out),
        "category": Text => Cell::Text(row.category.name()),
        "equity": Share.charted() => Cell::Real(row.equity),
    }
}

/// A hand and what it is up against, on any board.
struct Spot<'a> {
    game: &'static dyn Game,
    hand: Holding,
    opponents: &'a [Holding],
    dead: CardSet,
}

impl Spot<'_> {
    fn category(&self, board: CardSet) -> Category {
        self.game.strength(self.hand.into(), board).category()
    }

    fn is_behind(&self, board: CardSet) -> bool {
        let mine = self.game.strength(self.hand.into(), board);
        self.opponents.iter().any(|&other| self.game.strength(other.into(), board) > mine)
    }

    fn equity(&self, board: CardSet) -> Result<f64, EquityError> {
        let mut ranges = vec![PlayerRange::from(CardSet::from(self.hand))];
        ranges.extend(self.opponents.iter().map(|&other| PlayerRange::from(CardSet::from(other))));
        if self.opponents.is_empty() {
            ranges.push(Range::random().into());
        }
        let progress = &Progress::new();
        let matchup = Matchup::of_ranges(Variant(self.game), &ranges, board, self.dead, progress)?;
        Ok(matchup.exact(progress)?[0].equity)
    }

    /// Whether `card` helps the hand in a way that it does not help every hand.
    fn improves(&self, board: CardSet, card: Card) -> bool {
        let next_board = board | card.into();
        let made = self.category(next_board);
        let only_pairs_board = !board.of_rank(card.rank()).is_empty()
            && CardSet::from(self.hand).of_rank(card.rank()).is_empty();
        // Everyone gains the board's new pair, but not a flush or a full house by it.
        if only_pairs_board && made < Category::Flush {
            return false;
        }
        let height = |category: Category| self.game.ranking().height(category);
        height(made) > height(self.category(board))
            && height(made) > height(board_category(self.game, next_board))
    }
}

/// What four or five cards make by themselves.
fn board_category(game: &dyn Game, board: CardSet) -> Category {
    if board.len() == 5 {
        return game.strength(CardSet::EMPTY, board).category();
    }
    let copies = Rank::ALL.map(|rank| board.of_rank(rank).len());
    let pairs = copies.iter().filter(|&&copies| copies == 2).count();
    match (copies.iter().max(), pairs) {
        (Some(4), _) => Category::FourOfAKind,
        (Some(3), _) => Category::ThreeOfAKind,
        (_, 2) => Category::TwoPair,
        (_, 1) => Category::OnePair,
        _ => Category::HighCard,
    }
}
