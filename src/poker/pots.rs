//! The main pot and the side pots.

use crate::table::grouped;

/// In all. Below this a float still holds every chip, and no sum can overflow.
const MOST_CHIPS: u64 = 1_000_000_000_000_000;

/// As many as one deck can deal two cards each, beside a board.
pub(crate) const MOST_PLAYERS: usize = 23;

impl Pots {
    /// One pot for each different amount that the players who are still in have `put_in`, so that a bet
    /// which nobody matched goes back. `folded` are the chips of each player who is out.
    pub fn new(put_in: &[u64], folded: &[u64]) -> Result<Self, PotError> {
        Self::with_dead_money(put_in, folded, 0)
    }

    /// The same, where `dead_money` joins the main pot: chips that nobody has to match, such as a big-blind ante.
    ///
    /// ```
    /// let pots = cardsweep::poker::Pots::with_dead_money(&[40, 100], &[], 500)?;
    /// assert_eq!(Vec::from_iter(pots.all().iter().map(|pot| pot.chips)), [580, 60]);
    /// # Ok::<(), cardsweep::poker::PotError>(())
    /// ```
    pub fn with_dead_money(put_in: &[u64], folded: &[u64], dead_money: u64) -> Result<Self, PotError> {
        if put_in.len() > MOST_PLAYERS {
            return Err(PotError::TooManyAmounts(put_in.len()));
        }
        let everybody = || put_in.iter().chain(folded).copied();
        if everybody().chain([dead_money]).map(u128::from).sum::<u128>() > MOST_CHIPS.into() {
            return Err(PotError::TooManyChips);
        }
        let most = put_in.iter().copied().max().unwrap_or(0);
        if most == 0 && (dead_money == 0 || put_in.is_empty()) {
            return Err(PotError::NoChips);
        } else if let Some(&folded) = folded.iter().find(|&&chips| chips > most) {
            return Err(PotError::FoldedAboveAll { folded, most });
        }
        let mut levels = put_in.to_vec();
        levels.sort_unstable();
        levels.dedup();
        let mut pots = Vec::new();
        let mut below = 0;
        for level in levels {
            let chips = everybody().map(|chips| chips.clamp(below, level) - below).sum();
            pots.push(Pot {
                chips,
                players: (0..put_in.len()).filter(|&seat| put_in[seat] >= level).collect(),
            });
            below = level;
        }
        pots[0].chips += dead_money;
        Ok(Self { pots, put_in: put_in.to_vec() })
    }

    /// The same, with more `chips` in the last pot: what those who folded put in above everybody who is still in.
    #[cfg(feature = "history")]
    pub(crate) fn with_more_in_last(mut self, chips: u64) -> Result<Self, PotError> {
        if self.chips().saturating_add(chips) > MOST_CHIPS {
            return Err(PotError::TooManyChips);
        }
        self.pots.last_mut().expect("there is a main pot").chips += chips;
        Ok(self)
    }

    /// The main pot, which everybody can win, and then the side pots.
    pub fn all(&self) -> &[Pot] {
        &self.pots
    }

    /// The chips of all the pots.
    pub fn chips(&self) -> u64 {
        self.pots.iter().map(|pot| pot.chips).sum()
    }

    /// The chips of the player in `seat`, which counts from 0.
    pub(crate) fn put_in(&self, seat: usize) -> u64 {
        self.put_in[seat]
    }

    pub(crate) fn check_players(&self, players: usize) -> Result<(), PotError> {
        match self.pots[0].players.len() {
            amounts if amounts == players => Ok(()),
            amounts => Err(PotError::Players { players, amounts }),
        }
    }
}

/// Some chips, and who can win them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pot {
    /// How many there are.
    pub chips: u64,
    /// Places in the list of players, from 0, in ascending order.
    pub players: Vec<usize>,
}

/// The pots of one deal.
///
/// ```
/// let pots = cardsweep::poker::Pots::new(&[100, 40, 100], &[10])?;
/// assert_eq!(Vec::from_iter(pots.all().iter().map(|pot| pot.chips)), [130, 120]);
/// assert_eq!(pots.all()[1].players, [0, 2]);
/// # Ok::<(), cardsweep::poker::PotError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pots {
    pots: Vec<Pot>,
    put_in: Vec<u64>,
}

/// Why some chips make no pots.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PotError {
    /// Nobody who is still in has put anything in.
    #[error("the players who are still in must have put in some chips")]
    NoChips,
    /// More chips than can be counted.
    #[error("there can be at most {} chips in all", grouped(MOST_CHIPS))]
    TooManyChips,
    /// A player who folded put in more than anybody who is still in.
    #[error("a player who folded put in {folded} chips, but nobody who is still in put in more than {most}")]
    #[non_exhaustive]
    FoldedAboveAll {
        /// The chips of that player.
        folded: u64,
        /// The most of any player who is still in.
        most: u64,
    },
    /// More amounts than any table has players.
    #[error("there are {0} amounts put in, but a table has at most {MOST_PLAYERS} players")]
    TooManyAmounts(usize),
    /// Not one amount for each player.
    #[error("there are {players} players, but {amounts} amounts put in; give one for each")]
    #[non_exhaustive]
    Players {
        /// How many players there are.
        players: usize,
        /// How many amounts.
        amounts: usize,
    },
}
