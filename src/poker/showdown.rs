//! Who wins a deal, with what, and why.

use std::cmp::Ordering;

use super::game::Game;
use super::strength::Strength;
use super::wording::{difference, name, plural};
use crate::cards::{Card, CardError, CardSet, spelled};
use crate::table::{Cell, CellSink, Column, ColumnType, Row};

const MOST_PLAYERS: usize = 23;

/// A settled deal.
///
/// ```
/// use cardsweep::holdem::Showdown;
///
/// let showdown = Showdown::new("As Ad 8c 5h 2d".parse()?, &["Kh Qd".parse()?, "Kc 9d".parse()?])?;
/// let [winner, loser] = showdown.finishes() else { unreachable!() };
/// assert!(loser.strength < winner.strength);
/// assert_eq!((winner.place, winner.share), (1, 1.0));
/// assert_eq!(showdown.reason(loser), "loses on the second kicker, 9 against Q");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Showdown {
    board: CardSet,
    finishes: Vec<Finish>,
}

/// How one player fared.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finish {
    /// The player's place in the list of hands, from 1.
    pub player: usize,
    /// The player's own cards.
    pub cards: CardSet,
    /// The place in the finishing order, from 1. Players who tie share one: 1, 1, 3.
    pub place: usize,
    /// The part of the pot that the player takes.
    pub share: f64,
    /// How good the hand is, with the board.
    pub strength: Strength,
    /// The cards that play. Where the board's card would serve as well as the player's, it is the board's.
    pub best_five: [Card; 5],
}

/// Why a deal cannot be settled.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShowdownError {
    /// A card that occurs twice.
    #[error(transparent)]
    Cards(#[from] CardError),
    /// Too few or too many players.
    #[error("a showdown has 2 to 23 players, not {0}")]
    Players(usize),
    /// A board of the wrong size.
    #[error("a board has 3 to 5 cards, given together as in 'As Ad 8c', not {0}")]
    Board(usize),
    /// A player, counted from 1, who does not hold two cards beside a board; and how many.
    #[error("with a board each player holds two cards, but player {0} has {1}")]
    Holding(usize, usize),
    /// A player, counted from 1, who holds no whole hand although there is no board; and how many cards.
    #[error("without a board each player needs 5 to 7 cards, but player {0} has {1}")]
    WholeHand(usize, usize),
}

impl Showdown {
    pub(crate) fn settle(game: &dyn Game, board: CardSet, hands: &[CardSet]) -> Result<Self, ShowdownError> {
        if !(2..=MOST_PLAYERS).contains(&hands.len()) {
            return Err(ShowdownError::Players(hands.len()));
        } else if !matches!(board.len(), 0 | 3..=5) {
            return Err(ShowdownError::Board(board.len()));
        }
        let mut dealt = board;
        let mut finishes = Vec::with_capacity(hands.len());
        for (player, &cards) in (1..).zip(hands) {
            dealt = dealt.join(cards)?;
            if board.is_empty() && !(5..=7).contains(&cards.len()) {
                return Err(ShowdownError::WholeHand(player, cards.len()));
            } else if !board.is_empty() && cards.len() != game.hand_size() {
                return Err(ShowdownError::Holding(player, cards.len()));
            }
            let strength = game.strength(cards, board);
            let best_five = game.best_five(cards, board, strength);
            finishes.push(Finish { player, cards, place: 0, share: 0.0, strength, best_five });
        }
        for index in 0..finishes.len() {
            let mine = finishes[index].strength;
            let better = finishes.iter().filter(|other| other.strength > mine).count();
            let equal = finishes.iter().filter(|other| other.strength == mine).count();
            finishes[index].place = better + 1;
            finishes[index].share = if better == 0 { 1.0 / equal as f64 } else { 0.0 };
        }
        Ok(Self { board, finishes })
    }

    /// One for each player, in the order of the hands.
    pub fn finishes(&self) -> &[Finish] {
        &self.finishes
    }

    /// Why a player won, lost or split, in words for a beginner. A loser is compared with
    /// the winner, and the winner with the runner-up.
    pub fn reason(&self, finish: &Finish) -> String {
        let others = self.finishes.iter().filter(|other| other.player != finish.player);
        let rival = others.map(|other| other.strength).max().unwrap_or(finish.strength);
        match finish.strength.cmp(&rival) {
            Ordering::Greater => format!("wins {}", difference(finish.strength, rival)),
            Ordering::Less => format!("loses {}", difference(finish.strength, rival)),
            Ordering::Equal => self.why_split(finish),
        }
    }

    /// People expect their best unused card to break the tie, so it is named.
    fn why_split(&self, finish: &Finish) -> String {
        let playing = CardSet::from_iter(finish.best_five);
        let unused = Vec::from_iter((finish.cards - playing).iter().map(Card::rank));
        let subject = match unused[..] {
            [] => None,
            [first, second, ..] if first == second => Some(format!("the pair of {}", plural(first))),
            [first, ..] if finish.strength.ranks().contains(&first) => {
                Some(format!("the second {}", name(first)))
            }
            [first, ..] => Some(format!("the {}", name(first))),
        };
        let [a, b, c, d, e] = finish.strength.ranks();
        match subject {
            Some(subject) if playing == self.board => {
                format!("splits: the board plays, and {subject} does not")
            }
            Some(subject) => format!(
                "splits: the best five are {a} {b} {c} {d} {e} for each winner, and {subject} does not play"
            ),
            None => format!(
                "splits: the best five are {a} {b} {c} {d} {e} for each winner, and suits never break a tie"
            ),
        }
    }
}

/// One player's line in a table of showdowns.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ShowdownRow {
    /// Which deal it is, from 1.
    pub deal: u64,
    /// The player's cards, in the order that they were given.
    pub hand: Vec<Card>,
    /// How the player fared.
    pub finish: Finish,
    /// Why.
    pub reason: String,
}

impl ShowdownRow {
    /// One for each player. `hands` are the showdown's hands, as they were written.
    pub fn all(deal: u64, showdown: &Showdown, hands: Vec<Vec<Card>>) -> Vec<Self> {
        let mut rows = Vec::with_capacity(hands.len());
        for (hand, finish) in hands.into_iter().zip(showdown.finishes()) {
            rows.push(Self { deal, hand, finish: *finish, reason: showdown.reason(finish) });
        }
        rows
    }
}

impl Row for ShowdownRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("deal", ColumnType::Label),
        Column::new("player", ColumnType::Label),
        Column::new("hand", ColumnType::Text),
        Column::new("place", ColumnType::Label),
        Column::new("share", ColumnType::Share),
        Column::new("rank", ColumnType::Label),
        Column::new("category", ColumnType::Text),
        Column::new("best_five", ColumnType::Text),
        Column::new("description", ColumnType::Text),
        Column::new("reason", ColumnType::Text),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        let finish = &self.finish;
        sink.push_all([
            Cell::Integer(self.deal.into()),
            Cell::count(finish.player),
            Cell::Cards(&spelled(&self.hand)),
            Cell::count(finish.place),
            Cell::Real(finish.share),
            Cell::Integer(finish.strength.rank().into()),
            Cell::Text(finish.strength.category().name()),
            Cell::Cards(&spelled(&finish.best_five)),
            Cell::Text(&finish.strength.description()),
            Cell::Text(&self.reason),
        ]);
    }
}
