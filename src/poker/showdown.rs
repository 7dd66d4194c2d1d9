//! Who wins a deal, with what, and who takes which chips. `reason.rs` says why.

use arrayvec::ArrayVec;

use super::game::Variant;
use super::pots::{MOST_PLAYERS, Pot, PotError, Pots};
use super::strength::{Low, Strength};
use crate::cards::{Card, CardError, CardSet, run_together, spelled};
use crate::columns;
use crate::table::{Cell, Column};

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
    pub(super) variant: Variant,
    pub(super) board: CardSet,
    finishes: Vec<Finish>,
    pots: Vec<SettledPot>,
}

impl Showdown {
    /// Settles a deal of any game, on a `board` of three to five cards. In hold'em and short deck the
    /// board may also be empty: then the `hands` have five to seven cards, and play as they stand.
    ///
    /// ```
    /// use cardsweep::poker::Showdown;
    ///
    /// let hands = ["Ah As 9c 9d".parse()?, "3h 2h Qc Jd".parse()?];
    /// let showdown = Showdown::in_game(cardsweep::omaha::game(4, false)?, "Kh 8h 7h 4h Jc".parse()?, &hands)?;
    /// assert_eq!(showdown.reason(&showdown.finishes()[0]), "loses: one heart in the hand makes no flush");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn in_game(variant: Variant, board: CardSet, hands: &[CardSet]) -> Result<Self, ShowdownError> {
        check(variant, board, hands)?;
        let game = variant.0;
        let mut finishes = Vec::with_capacity(hands.len());
        for (player, &cards) in (1..).zip(hands) {
            let (strength, low) = (game.strength(cards, board), game.low(cards, board));
            let best_five = game.best_five(cards, board, strength);
            finishes.push(Finish {
                player,
                cards,
                place: 0,
                share: 0.0,
                strength,
                best_five,
                low,
                payout: None,
            });
        }
        let winners = Winners::among(&finishes);
        for seat in 0..finishes.len() {
            let mine = finishes[seat].strength;
            finishes[seat].place = 1 + finishes.iter().filter(|other| other.strength > mine).count();
            finishes[seat].share = winners.share_of(seat + 1);
        }
        Ok(Self { variant, board, finishes, pots: Vec::new() })
    }

    /// The same deal, played for these `pots`. Each is split on its own. An odd chip goes to high
    /// before low, and then to the earliest player; but equal shares of a pot differ by at most one chip.
    ///
    /// ```
    /// use cardsweep::poker::{Pots, Showdown};
    ///
    /// let hands = ["AsAh".parse()?, "KsKh".parse()?, "QsQh".parse()?];
    /// let showdown = Showdown::new("2c 7d 9c".parse()?, &hands)?.with_pots(Pots::new(&[40, 100, 100], &[10])?)?;
    /// assert_eq!(Vec::from_iter(showdown.finishes().iter().flat_map(|finish| finish.payout)), [130, 120, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_pots(mut self, pots: Pots) -> Result<Self, ShowdownError> {
        pots.check_players(self.finishes.len())?;
        self.pots = pots.all().iter().map(|pot| SettledPot::new(pot, &self.finishes)).collect();
        for finish in &mut self.finishes {
            let payout: u64 = self.pots.iter().map(|pot| pot.payout(finish.player)).sum();
            finish.payout = Some(payout);
            finish.share = payout as f64 / pots.chips() as f64;
        }
        Ok(self)
    }

    /// One for each player, in the order of the hands.
    pub fn finishes(&self) -> &[Finish] {
        &self.finishes
    }

    /// The main pot and then the side pots; none unless [`Self::with_pots`] gave the chips.
    pub fn pots(&self) -> &[SettledPot] {
        &self.pots
    }
}

fn check(variant: Variant, board: CardSet, hands: &[CardSet]) -> Result<(), ShowdownError> {
    let expected = variant.hand_size();
    if !(2..=MOST_PLAYERS).contains(&hands.len()) {
        return Err(ShowdownError::Players(hands.len()));
    } else if !matches!(board.len(), 0 | 3..=5) {
        return Err(ShowdownError::Board(board.len()));
    } else if board.is_empty() && variant.0.plays_exactly_two() {
        return Err(ShowdownError::NoBoard);
    }
    let mut dealt = board;
    for (player, &cards) in (1..).zip(hands) {
        dealt = dealt.join(cards)?;
        let found = cards.len();
        if board.is_empty() {
            if !(5..=7).contains(&found) {
                return Err(ShowdownError::WholeHand(player, found));
            }
        } else if found != expected && expected == 2 {
            return Err(ShowdownError::Holding(player, found));
        } else if found != expected {
            return Err(ShowdownError::HandSize { player, found, expected });
        }
    }
    Ok(variant.0.ranking().check_in_deck(dealt)?)
}

/// Why a deal cannot be settled.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShowdownError {
    /// A card that occurs twice, or is not in the deck.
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
    /// A deal of Omaha without a board.
    #[error("Omaha needs a board of 3 to 5 cards, since three of them play")]
    NoBoard,
    /// An Omaha hand of another size than the game's.
    #[error("each player holds {expected} cards in this deal, but player {player} has {found}")]
    #[non_exhaustive]
    HandSize {
        /// Whose it is, from 1.
        player: usize,
        /// How many cards it has.
        found: usize,
        /// How many it should have.
        expected: usize,
    },
    /// Chips that do not fit the players.
    #[error(transparent)]
    Pots(#[from] PotError),
}

/// How one player fared.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finish {
    /// The player's place in the list of hands, from 1.
    pub player: usize,
    /// The player's own cards.
    pub cards: CardSet,
    /// The place in the finishing order for high, from 1. Players who tie share one: 1, 1, 3.
    pub place: usize,
    /// The part of the pot that the player takes or, where the chips are given, of all the chips.
    pub share: f64,
    /// How good the hand is, with the board.
    pub strength: Strength,
    /// The cards that play. Where the board's card would serve as well as the player's, it is the board's.
    pub best_five: [Card; 5],
    /// In a hi-lo game, the player's best low, if there is one.
    pub low: Option<Low>,
    /// Where the chips are given, those that the player takes.
    pub payout: Option<u64>,
}

/// One pot, and where its chips go.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SettledPot {
    /// How many chips it has.
    pub chips: u64,
    /// The players who can win it, counted from 1.
    pub players: Vec<usize>,
    /// What goes to the best high: all of it, unless one of those players has a low.
    pub high: Vec<Award>,
    /// What goes to the best low.
    pub low: Vec<Award>,
}

/// Some chips of a pot, and who takes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Award {
    /// Counted from 1.
    pub player: usize,
    /// How many.
    pub chips: u64,
}

impl SettledPot {
    fn new(pot: &Pot, finishes: &[Finish]) -> Self {
        let contenders = Vec::from_iter(pot.players.iter().map(|&seat| finishes[seat]));
        let winners = Winners::among(&contenders);
        // Rounding down leaves an odd chip to high.
        let for_low = if winners.low.is_empty() { 0 } else { pot.chips / 2 };
        let mut settled = Self {
            chips: pot.chips,
            players: contenders.iter().map(|finish| finish.player).collect(),
            high: share_out(pot.chips - for_low, &winners.high),
            low: share_out(for_low, &winners.low),
        };
        settled.even_out(&winners);
        settled
    }

    /// Among those who share both halves, one with two odd chips passes that of the low on to one with none.
    fn even_out(&mut self, winners: &Winners) {
        let wins_both = |place: &usize| winners.high.contains(&winners.low[*place]);
        let places = Vec::from_iter((0..self.low.len()).filter(wins_both));
        for &giver in places.iter().rev() {
            let payout_at = |place: usize| self.payout(self.low[place].player);
            if let Some(&taker) = places.iter().find(|&&taker| payout_at(taker) + 1 < payout_at(giver)) {
                self.low[giver].chips -= 1;
                self.low[taker].chips += 1;
            }
        }
    }

    /// The chips of it that `player` takes, for high and low together.
    pub fn payout(&self, player: usize) -> u64 {
        let awards = self.high.iter().chain(&self.low);
        awards.filter(|award| award.player == player).map(|award| award.chips).sum()
    }
}

/// Evenly, and the odd chips one each to the earliest players.
fn share_out(chips: u64, players: &[usize]) -> Vec<Award> {
    let count = players.len() as u64;
    let mut awards = Vec::new();
    for (earlier, &player) in (0..).zip(players) {
        awards.push(Award { player, chips: chips / count + u64::from(earlier < chips % count) });
    }
    awards
}

/// The players, counted from 1, who have the best hand for each half of a pot.
pub(super) struct Winners {
    high: ArrayVec<usize, MOST_PLAYERS>,
    low: ArrayVec<usize, MOST_PLAYERS>,
}

impl Winners {
    pub(super) fn among(contenders: &[Finish]) -> Self {
        let best_high = contenders.iter().map(|finish| finish.strength).max();
        let best_low = contenders.iter().filter_map(|finish| finish.low).max();
        let mut winners = Self { high: ArrayVec::new(), low: ArrayVec::new() };
        for finish in contenders {
            if Some(finish.strength) == best_high {
                winners.high.push(finish.player);
            }
            if best_low.is_some() && finish.low == best_low {
                winners.low.push(finish.player);
            }
        }
        winners
    }

    /// The part of the pot that `player` takes, if chips can be divided without end.
    pub(super) fn share_of(&self, player: usize) -> f64 {
        let part =
            |winners: &[usize]| if winners.contains(&player) { 1.0 / winners.len() as f64 } else { 0.0 };
        if self.low.is_empty() { part(&self.high) } else { (part(&self.high) + part(&self.low)) / 2.0 }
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
    is_omaha: bool,
    table_has_pots: bool,
}

/// Which of the optional columns a table of showdowns has.
pub(crate) struct ShowdownShape {
    is_omaha: bool,
    has_pots: bool,
}

impl ShowdownRow {
    /// Those that every row has, then `low` in Omaha, and then `payout` if the rows have pots.
    pub fn columns(variant: Variant, has_pots: bool) -> Vec<Column> {
        Self::columns_of(ShowdownShape { is_omaha: variant.0.plays_exactly_two(), has_pots })
    }

    /// One for each player. `hands` are the showdown's hands, as they were written.
    pub fn all(deal: u64, showdown: &Showdown, hands: Vec<Vec<Card>>) -> Vec<Self> {
        let is_omaha = showdown.variant.0.plays_exactly_two();
        let mut rows = Vec::with_capacity(hands.len());
        for (hand, finish) in hands.into_iter().zip(showdown.finishes()) {
            let reason = showdown.reason(finish);
            rows.push(Self { deal, hand, finish: *finish, reason, is_omaha, table_has_pots: false });
        }
        rows
    }

    /// The same row, for a table whose [`columns`](Self::columns) were asked for with this `has_pots`. Where
    /// only some deals of a table have pots, the others then get an empty `payout`.
    #[must_use]
    pub fn in_table(self, has_pots: bool) -> Self {
        Self { table_has_pots: has_pots, ..self }
    }

    fn shape(&self) -> ShowdownShape {
        let has_pots = self.table_has_pots || self.finish.payout.is_some();
        ShowdownShape { is_omaha: self.is_omaha, has_pots }
    }
}

columns! {
    ShowdownRow as row {
        let finish = &row.finish;
        let hand = if row.is_omaha { run_together(&row.hand) } else { spelled(&row.hand) };
        "deal": Label => Cell::whole(row.deal),
        "player": Label => Cell::count(finish.player),
        "hand": Text => Cell::Cards(&hand),
        "place": Label => Cell::count(finish.place),
        "share": Share => Cell::Real(finish.share),
        "rank": Label => Cell::whole(finish.strength.rank()),
        "category": Text => Cell::Text(finish.strength.category().name()),
        "best_five": Text => Cell::Cards(&spelled(&finish.best_five)),
        "description": Text => Cell::Text(finish.strength.description()),
        "reason": Text => Cell::Text(&row.reason),
    }
    optional(shape: ShowdownShape = row.shape()) {
        [if shape.is_omaha] {
            "low": Text => Cell::text_or_empty(row.finish.low.as_ref()),
        }
        [if shape.has_pots] {
            "payout": Count => row.finish.payout.map_or(Cell::Empty, Cell::whole),
        }
    }
}
