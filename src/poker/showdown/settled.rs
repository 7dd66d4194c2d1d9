//! Checking a deal, and settling it.

use super::awards::{SettledPot, Winners};
use super::error::ShowdownError;
use super::finish::Finish;
use super::reason::reason;
use crate::cards::CardSet;
use crate::poker::game::Variant;
use crate::poker::pots::{MOST_PLAYERS, Pots};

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
    board: CardSet,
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
    /// before low, and then to the earliest player.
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

    /// Why a player won, lost or split, in words for a beginner. A loser is compared with
    /// the winner, and the winner with the runner-up.
    pub fn reason(&self, finish: &Finish) -> String {
        reason(self.variant.0, self.board, finish, &self.finishes, &self.pots)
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
