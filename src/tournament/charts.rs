//! Push-or-fold charts for a whole table, and their rows.

use super::equilibrium::{self, ByHand, Odds};
use super::error::TournamentError;
use super::icm::{dot, rounded};
use super::table::{Position, Table};
use crate::poker::{Count, Preflop, Range, StartingHand};
use crate::sweep::{Cancelled, Progress, threads};
use crate::table::Cell;
use crate::{columns, holdem};

/// How every seat should push and call, if all the others do.
///
/// The first player in pushes or folds. Those behind call or fold in turn, and after one call the rest fold. Each
/// of their hands is drawn from the 50 cards that the pusher's leaves; folded hands take no cards away.
///
/// ```
/// use cardsweep::sweep::Progress;
/// use cardsweep::tournament::{Charts, Table};
///
/// let charts = Charts::solve(&Table::new(vec![10.0, 10.0]), &Progress::new())?;
/// assert_eq!(format!("{:.3}", charts.decisions[0].share), "0.583");
/// # Ok::<(), cardsweep::tournament::TournamentError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Charts {
    /// Each seat's push in turn, and after each the calls of it.
    pub decisions: Vec<Decision>,
    /// In the order of action.
    pub seats: Vec<SeatRow>,
    /// Whether no seat's regret is above [`Table::allowed_regret`].
    pub is_solved: bool,
}

impl Charts {
    /// Solves a table. Most of the time goes to the equities of all starting hands.
    pub fn solve(table: &Table, progress: &Progress) -> Result<Self, TournamentError> {
        table.check()?;
        progress.start(3);
        let odds = Odds::new(&holdem::preflop(&progress.part(2))?);
        Ok(Self::with_odds(table, &odds, &progress.part(1))?)
    }

    /// Solves one table after another without working out `preflop`, which is hold'em's, each time.
    pub fn solve_with(
        table: &Table,
        preflop: &Preflop,
        progress: &Progress,
    ) -> Result<Self, TournamentError> {
        table.check()?;
        Ok(Self::with_odds(table, &Odds::new(preflop), progress)?)
    }

    /// A fold leads to the next seat's game, so the seats are solved from the last to the first.
    fn with_odds(table: &Table, odds: &Odds, progress: &Progress) -> Result<Self, Cancelled> {
        let seat_count = table.stacks.len();
        let seat_at = |index: usize| Seat {
            number: index + 1,
            position: table.position(index),
            stack: table.stacks[index],
        };
        progress.start(seat_count as u64 - 1);
        let mut values = table.values_of_walk(&progress.part(0))?;
        let (mut decisions, mut regrets) = (Vec::new(), vec![0.0; seat_count]);
        for pusher in (0..seat_count - 1).rev() {
            let payoffs = table.payoffs(pusher, values, progress)?;
            // A seat's regret adds up over its decisions, which are fewer than ten.
            let solution = equilibrium::solve(&payoffs, odds, table.allowed_regret() / 10.0, progress)?;
            let folds = 1.0 - dot(&odds.dealt, &solution.plays[0].frequencies);
            for (index, play) in solution.plays.iter().enumerate().rev() {
                regrets[pusher + index] = folds.max(0.0) * regrets[pusher + index] + play.regret();
                decisions.push(Decision {
                    seat: seat_at(pusher + index),
                    against: (index > 0).then(|| seat_at(pusher)),
                    share: rounded(dot(&odds.dealt, &play.frequencies)),
                    frequencies: play.frequencies,
                    gains: play.choice.gains,
                });
            }
            values = solution.values;
            progress.advance(1);
        }
        decisions.reverse();
        let row = |index: usize| SeatRow {
            seat: seat_at(index),
            value: rounded(values[index]),
            regret: regrets[index],
        };
        let is_solved = regrets.iter().all(|&regret| regret <= table.allowed_regret());
        Ok(Self { decisions, seats: (0..seat_count).map(row).collect(), is_solved })
    }
}

/// One place at the table.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Seat {
    /// From 1, in the order of action.
    pub number: usize,
    /// Its name.
    pub position: Position,
    /// Its chips before the hand.
    pub stack: f64,
}

/// How a seat fares.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SeatRow {
    /// The seat.
    pub seat: Seat,
    /// Its mean stack, or prize money, after the hand.
    pub value: f64,
    /// The most that it could add to that by playing otherwise.
    pub regret: f64,
}

columns! {
    SeatRow as row {
        "seat": Label => Cell::count(row.seat.number),
        "position": Text => Cell::Formatted(&row.seat.position),
        "stack": Count => Count::of_combos(row.seat.stack).cell(),
        "value": Real.with_decimals(4) => Cell::Real(row.value),
        "regret": Real.with_decimals(6) => Cell::Real(row.regret),
    }
}

/// Whether to push when all before have folded, or whether to call one seat's push.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// Who decides.
    pub seat: Seat,
    /// Who has pushed, if anybody has.
    pub against: Option<Seat>,
    /// The part of all 1,326 holdings that go all-in.
    pub share: f64,
    frequencies: ByHand,
    gains: ByHand,
}

impl Decision {
    /// How often `hand` goes all-in, from 0 to 1.
    pub fn frequency(&self, hand: StartingHand) -> f64 {
        self.frequencies[hand.index()]
    }

    /// What going all-in with `hand` earns over folding it.
    pub fn gain(&self, hand: StartingHand) -> f64 {
        self.gains[hand.index()]
    }

    /// The hands that go all-in, as the text of a range; nothing if none does.
    pub fn range_text(&self) -> String {
        Range::from_weights(|holding| self.frequency(holding.starting_hand())).short_text()
    }

    /// The row for one hand.
    pub fn row(&self, hand: StartingHand) -> HandRow<'_> {
        HandRow { decision: self, hand }
    }

    fn against_cell(&self) -> Cell<'static> {
        self.against.map_or(Cell::Empty, |pusher| Cell::count(pusher.number))
    }
}

columns! {
    Decision as row {
        "seat": Label => Cell::count(row.seat.number),
        "position": Text => Cell::Formatted(&row.seat.position),
        "against": Label => row.against_cell(),
        "share": Share => Cell::Real(row.share),
        "range": Text => Cell::Text(&row.range_text()),
    }
}

/// One starting hand in one decision.
#[derive(Clone, Copy, Debug)]
pub struct HandRow<'a> {
    decision: &'a Decision,
    hand: StartingHand,
}

columns! {
    HandRow<'_> as row {
        "seat": Label => Cell::count(row.decision.seat.number),
        "position": Text => Cell::Formatted(&row.decision.seat.position),
        "against": Label => row.decision.against_cell(),
        "hand": Text => Cell::Formatted(&row.hand),
        "frequency": Share => Cell::Real(row.decision.frequency(row.hand)),
        "gain": Real.with_decimals(4) => Cell::Real(row.decision.gain(row.hand)),
    }
}

/// The stacks at which one hand goes all-in heads-up, more often than not. They are whole big blinds, ascending.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HeadsUpRow {
    /// The starting hand.
    pub hand: StartingHand,
    /// In the small blind.
    pub pushes: Vec<u64>,
    /// In the big blind.
    pub calls: Vec<u64>,
}

impl HeadsUpRow {
    /// In big blinds.
    pub const DEEPEST: u64 = 25;

    /// The chart for two equal stacks of 1 to 25 big blinds, without antes or prizes. `preflop` is hold'em's.
    pub fn all(preflop: &Preflop, progress: &Progress) -> Result<Vec<Self>, Cancelled> {
        let odds = Odds::new(preflop);
        progress.start(Self::DEEPEST);
        // With one big blind the table's check would fail, as the blind is all-in. The game is the same.
        let solve =
            |stack: u64| Charts::with_odds(&Table::new(vec![stack as f64; 2]), &odds, &progress.part(1));
        let charts = threads::try_map(1..=Self::DEEPEST, solve)?;
        let stacks_of = |hand: StartingHand, decision: usize| {
            let goes_all_in =
                |&stack: &u64| charts[stack as usize - 1].decisions[decision].frequency(hand) >= 0.5;
            (1..=Self::DEEPEST).filter(goes_all_in).collect()
        };
        Ok(StartingHand::all()
            .map(|hand| Self { hand, pushes: stacks_of(hand, 0), calls: stacks_of(hand, 1) })
            .collect())
    }
}

columns! {
    HeadsUpRow as row {
        "hand": Text => Cell::Formatted(&row.hand),
        "pushes": List => Cell::List(&row.pushes),
        "calls": List => Cell::List(&row.calls),
    }
}
