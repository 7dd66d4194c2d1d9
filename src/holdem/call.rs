//! Facing a bet: which holdings of a range gain by calling, if there is no more betting.

use super::hits::{ClassSet, HandClass, Hits, HitsError, RangeFilter};
use crate::cards::CardSet;
use crate::columns;
use crate::poker::{Count, EquityError, Holding, Matchup, Range, StartingHand};
use crate::sweep::Progress;
use crate::table::Cell;

/// An equity this near to the one that is needed differs from it only by rounding.
const ROUNDING: f64 = 1e-13;

const LARGEST_AMOUNT: f64 = 1e15;

/// A bet, and the pot before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bet {
    pot: f64,
    size: f64,
}

impl Bet {
    /// Both amounts are above 0.
    pub fn new(pot: f64, size: f64) -> Result<Self, CallError> {
        for (what, amount) in [("pot", pot), ("bet", size)] {
            if !(amount > 0.0 && amount <= LARGEST_AMOUNT) {
                return Err(CallError::Amount(what, amount));
            }
        }
        Ok(Self { pot, size })
    }

    /// The equity with which a call breaks even.
    pub fn needed(self) -> f64 {
        self.size / (self.pot + 2.0 * self.size)
    }

    /// The share of a range that must go on, so that a bluff with no equity does not pay.
    pub fn minimum_defence(self) -> f64 {
        self.pot / (self.pot + self.size)
    }

    /// What a call with this `equity` earns over a fold.
    pub fn gain(self, equity: f64) -> f64 {
        if (equity - self.needed()).abs() <= ROUNDING * equity {
            return 0.0;
        }
        equity * (self.pot + 2.0 * self.size) - self.size
    }
}

/// Why a range cannot be set against a bet.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum CallError {
    /// The name of an amount, and its value.
    #[error("the {0} is {1}, but must be above 0 and at most 10^15")]
    Amount(&'static str, f64),
    /// The board and the dead cards leave nothing of this range.
    #[error("every holding of {0} range has a card that is on the board or dead")]
    NothingLeft(&'static str),
    /// The board or the dead cards cannot be.
    #[error(transparent)]
    Board(#[from] HitsError),
    /// The ranges cannot be dealt together, or the work was stopped.
    #[error(transparent)]
    Equity(#[from] EquityError),
}

/// Each holding of a range against the range of a bettor.
///
/// ```
/// use cardsweep::cards::CardSet;
/// use cardsweep::holdem::call::{Bet, Calls};
/// use cardsweep::sweep::Progress;
///
/// let (board, bet) = ("Ks 7h 2d".parse()?, Bet::new(100.0, 50.0)?);
/// let calls = Calls::new(&"77, 66".parse()?, &"AK".parse()?, board, CardSet::EMPTY, bet, &Progress::new())?;
/// assert_eq!(calls.gaining().unwrap().holdings().len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Calls {
    range: Range,
    holdings: Vec<CallRow>,
}

impl Calls {
    /// `board` has three to five cards or, before the flop, none.
    pub fn new(
        range: &Range,
        bettor: &Range,
        board: CardSet,
        dead: CardSet,
        bet: Bet,
        progress: &Progress,
    ) -> Result<Self, CallError> {
        let filter = RangeFilter::new(board, dead)?;
        let range = filter.apply(range).ok_or(CallError::NothingLeft("the caller's"))?;
        let bettor = filter.apply(bettor).ok_or(CallError::NothingLeft("the bettor's"))?;
        let hits =
            if board.is_empty() { Vec::new() } else { Hits::new(&range, board, dead)?.by_holding()? };
        let mut equities = [None; Holding::COUNT];
        for row in Matchup::new(&[range.clone(), bettor.clone()], board, dead)?.by_holding(1, progress)? {
            equities[row.hand.index()] = Some(row.result.equity);
        }

        let mut holdings = Vec::new();
        for (index, &(hand, weight)) in range.holdings().iter().enumerate() {
            let mut blocked = 0.0;
            for &(other, weight) in bettor.holdings() {
                if CardSet::from(hand).overlaps(other.into()) {
                    blocked += weight;
                }
            }
            holdings.push(CallRow {
                hand,
                weight,
                made: hits.get(index).map(|hit| hit.made),
                draws: hits.get(index).map(|hit| hit.draws).unwrap_or_default(),
                equity: equities[hand.index()],
                blocks: blocked / bettor.combos(),
                bet,
            });
        }
        Ok(Self { range, holdings })
    }

    /// Those that the board and the dead cards leave, in the order of the range.
    pub fn holdings(&self) -> &[CallRow] {
        &self.holdings
    }

    /// The holdings that gain, with their weights; None if none does.
    pub fn gaining(&self) -> Option<Range> {
        let mut gains = [false; Holding::COUNT];
        self.holdings.iter().for_each(|row| gains[row.hand.index()] = row.gains());
        self.range.narrowed(|holding| gains[holding.index()])
    }

    /// The whole range.
    pub fn total(&self) -> CallGroup {
        self.group("all".to_owned(), |_| true).expect("the ranges can be dealt together")
    }

    /// Each class of made hand or draw that the range has.
    pub fn by_class(&self) -> Vec<CallGroup> {
        let group = |class: HandClass| {
            self.group(class.to_string(), |row| row.made == Some(class) || row.draws.contains(class))
        };
        HandClass::ALL.into_iter().filter_map(group).collect()
    }

    /// Each starting hand that the range has.
    pub fn by_starting_hand(&self) -> Vec<CallGroup> {
        StartingHand::all().filter_map(|hand| self.of_starting_hand(hand)).collect()
    }

    /// One starting hand, if the range has it.
    pub fn of_starting_hand(&self, hand: StartingHand) -> Option<CallGroup> {
        self.group(hand.to_string(), |row| row.hand.starting_hand() == hand)
    }

    fn group(&self, name: String, is_in: impl Fn(&CallRow) -> bool) -> Option<CallGroup> {
        let (mut combos, mut gaining, mut deals, mut pots) = (0.0, 0.0, 0.0, 0.0);
        for row in self.holdings.iter().filter(|row| is_in(row)) {
            let Some(equity) = row.equity else { continue };
            combos += row.weight;
            gaining += if row.gains() { row.weight } else { 0.0 };
            // A holding that blocks the bettor meets the bet less often.
            deals += row.weight * (1.0 - row.blocks);
            pots += row.weight * (1.0 - row.blocks) * equity;
        }
        let bet = self.holdings[0].bet;
        (combos > 0.0).then(|| CallGroup {
            name,
            combos,
            equity: pots / deals,
            gaining: gaining / combos,
            bet,
        })
    }
}

/// One holding that faces the bet.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CallRow {
    /// The holding.
    pub hand: Holding,
    /// Its weight in the range.
    pub weight: f64,
    /// Its made hand, from the flop on.
    pub made: Option<HandClass>,
    /// Its draws.
    pub draws: ClassSet,
    /// Against the bettor's range; None if it blocks all of that.
    pub equity: Option<f64>,
    /// The share of the bettor's weight that it takes away.
    pub blocks: f64,
    bet: Bet,
}

impl CallRow {
    /// What calling earns over folding.
    pub fn gain(&self) -> Option<f64> {
        self.equity.map(|equity| self.bet.gain(equity))
    }

    fn gains(&self) -> bool {
        self.gain().is_some_and(|gain| gain > 0.0)
    }
}

columns! {
    CallRow as row {
        "hand": Text => Cell::Cards(&row.hand.to_string()),
        "weight": Share => Cell::Real(row.weight),
        "made": Text => Cell::text_or_empty(row.made.as_ref()),
        "draws": Text => if row.draws.is_empty() { Cell::Empty } else { Cell::Formatted(&row.draws) },
        "equity": Share => row.equity.map_or(Cell::Empty, Cell::Real),
        "needed": Share => Cell::Real(row.bet.needed()),
        "gain": Real => row.gain().map_or(Cell::Empty, Cell::Real),
        "blocks": Share => Cell::Real(row.blocks),
    }
}

/// Some holdings together. Those that block all of the bettor's range never meet the bet, and are left out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CallGroup {
    /// A class, a starting hand, or `all`.
    pub name: String,
    /// The sum of their weights.
    pub combos: f64,
    /// Their equity as a range.
    pub equity: f64,
    /// The share of their weight that gains by calling.
    pub gaining: f64,
    /// What they face.
    pub bet: Bet,
}

columns! {
    CallGroup as row {
        "group": Text => Cell::Text(&row.name),
        "combos": Count => Count::of_combos(row.combos).cell(),
        "equity": Share.charted() => Cell::Real(row.equity),
        "gaining": Share => Cell::Real(row.gaining),
        "needed": Share => Cell::Real(row.bet.needed()),
        "minimum_defence": Share => Cell::Real(row.bet.minimum_defence()),
    }
}
