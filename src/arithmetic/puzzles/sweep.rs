//! A row for every wanted hand of a game, and what the rows add up to.

use super::error::{GameError, WorkKind};
use super::game::{Game, GradedHand, HandChoice};
use super::jobs::visit_hands;
use crate::arithmetic::difficulty::level::{Difficulty, Level};
use crate::arithmetic::estimate::TimePerHand;
use crate::arithmetic::expression::Expression;
use crate::arithmetic::four_card_sweep::FourCardSweep;
use crate::arithmetic::hand::{Hand, HandSize};
use crate::columns;
use crate::sweep::{Cancelled, Progress};
use crate::table::Cell;

/// A sweep that is small enough to run. It gives a row of type `R` for each wanted hand, in ascending order.
pub struct Sweep<'a, R> {
    game: &'a Game,
    choice: &'a HandChoice,
    time: TimePerHand,
    /// Stands in for the solver, where it can.
    four_cards: Option<FourCardSweep<'a>>,
    /// Gives `None` for a hand that is not wanted.
    row_of: fn(&Sweep<'_, R>, Hand) -> Option<R>,
}

impl<'a> Sweep<'a, GradedHand> {
    /// The sweep that counts and grades the solutions of each hand.
    pub fn graded(game: &'a Game, choice: &'a HandChoice) -> Result<Self, GameError> {
        let time = TimePerHand::to_grade(choice.size());
        WorkKind::GradedSweep.check_limit(game.deck().hand_count(choice.size()), time)?;
        let four_cards = match choice.size() {
            HandSize::CLASSIC => FourCardSweep::new(game.solver(), game.deck(), game.target()),
            _ => None,
        };
        Ok(Self { game, choice, time, four_cards, row_of: grade_if_wanted })
    }

    /// Runs it, and keeps only what the rows add up to.
    pub fn totals(&self, progress: &Progress) -> Result<GradedTotals, Cancelled> {
        let mut totals = GradedTotals::default();
        let add = |rows: Vec<GradedHand>| -> Result<(), Cancelled> {
            totals.add(&rows);
            Ok(())
        };
        self.stream(progress, |rows| rows, add)?;
        Ok(totals)
    }
}

impl<'a> Sweep<'a, SolvableRow> {
    /// The sweep that finds one solution for each hand. It cannot choose hands by level or by their
    /// count of solutions.
    pub fn solvable(game: &'a Game, choice: &'a HandChoice) -> Result<Self, GameError> {
        if choice.needs_grading() {
            return Err(GameError::ChoiceNeedsGrading);
        }
        let time = TimePerHand::to_solve(game.solver(), game.deck(), choice.size(), &[game.target()]);
        WorkKind::SolvableSweep.check_limit(game.deck().hand_count(choice.size()), time)?;
        Ok(Self { game, choice, time, four_cards: None, row_of: solve_if_wanted })
    }

    /// Runs it, and keeps only what the rows add up to.
    pub fn totals(&self, progress: &Progress) -> Result<SolvableTotals, Cancelled> {
        let mut totals = SolvableTotals::default();
        let merge = |more: SolvableTotals| -> Result<(), Cancelled> {
            totals.merge(more);
            Ok(())
        };
        self.stream(progress, |rows| SolvableTotals::of(&rows), merge)?;
        Ok(totals)
    }
}

impl<R: Send> Sweep<'_, R> {
    /// Runs it in bounded memory. The worker threads `encode` some rows at a time, and `sink` gets the
    /// results in order, on the calling thread. The first error of `sink` ends the sweep.
    pub fn stream<Encoded: Send, Error: From<Cancelled>>(
        &self,
        progress: &Progress,
        encode: impl Fn(Vec<R>) -> Encoded + Sync,
        sink: impl FnMut(Encoded) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (deck, size) = (self.game.deck(), self.choice.size());
        progress.start(deck.hand_count(size) as u64);
        visit_hands(deck.hands(size), self.time, |hands| encode(self.rows_of(hands)), sink, progress)
    }

    /// Runs it, and keeps every row in memory.
    pub fn rows(&self, progress: &Progress) -> Result<Vec<R>, Cancelled> {
        let mut all = Vec::new();
        let keep = |rows: Vec<R>| -> Result<(), Cancelled> {
            all.extend(rows);
            Ok(())
        };
        self.stream(progress, |rows| rows, keep)?;
        Ok(all)
    }

    fn rows_of(&self, hands: Vec<Hand>) -> Vec<R> {
        let mut rows = Vec::with_capacity(hands.len());
        for hand in hands {
            if let Some(row) = (self.row_of)(self, hand) {
                rows.push(row);
            }
        }
        rows
    }
}

fn grade_if_wanted(sweep: &Sweep<'_, GradedHand>, hand: Hand) -> Option<GradedHand> {
    let Sweep { game, choice, .. } = sweep;
    let Some(four_cards) = &sweep.four_cards else {
        return choice.grade_if_wanted(game, hand, game.target());
    };
    if choice.excludes(&hand, game.target()) {
        return None;
    }
    let summary = four_cards.summarize(&hand);
    choice.admits(&summary).then(|| GradedHand { summary, deals: game.deck().deals(&hand), hand })
}

fn solve_if_wanted(sweep: &Sweep<'_, SolvableRow>, hand: Hand) -> Option<SolvableRow> {
    let Sweep { game, choice, .. } = sweep;
    if choice.excludes(&hand, game.target()) {
        return None;
    }
    Some(SolvableRow { solution: game.solver().any_solution(&hand, game.target()), hand })
}

/// Whether a hand is solvable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolvableRow {
    /// The cards.
    pub hand: Hand,
    /// The first solution that was found, which need not be the easiest.
    pub solution: Option<Expression>,
}

columns! {
    SolvableRow as row {
        "cards": Text => Cell::Formatted(&row.hand),
        "solvable": Bool => Cell::Bool(row.solution.is_some()),
        "solution": Text => Cell::text_or_empty(row.solution.as_ref()),
    }
}

/// What some graded hands add up to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GradedTotals {
    /// How many hands there are.
    pub hands: u64,
    /// How many of them have a solution.
    pub solvable: u64,
    /// The ways to draw one that has.
    pub solvable_deals: u128,
    /// Their distinct solutions.
    pub solutions: u64,
    /// The ways to write those.
    pub expressions: u128,
    /// How many hands are solvable only by way of a fraction.
    pub need_fractions: u64,
    by_level: [u64; Level::ALL.len()],
}

impl GradedTotals {
    /// Adds up `hands`.
    pub fn of(hands: &[GradedHand]) -> Self {
        let mut totals = Self::default();
        totals.add(hands);
        totals
    }

    /// How many hands are puzzles of `level`.
    pub const fn of_level(&self, level: Level) -> u64 {
        self.by_level[level as usize]
    }

    fn add(&mut self, hands: &[GradedHand]) {
        for GradedHand { summary, deals, .. } in hands {
            self.hands += 1;
            let Some(difficulty) = summary.difficulty else { continue };
            self.solvable += 1;
            self.solvable_deals += u128::from(deals.unwrap_or(0));
            self.solutions += summary.solutions;
            self.expressions += u128::from(summary.expressions);
            self.need_fractions += u64::from(summary.needs_fractions);
            self.by_level[difficulty.level() as usize] += 1;
        }
    }
}

/// How many of some hands are solvable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolvableTotals {
    /// How many hands there are.
    pub hands: u64,
    /// How many of them have a solution.
    pub solvable: u64,
}

impl SolvableTotals {
    fn of(rows: &[SolvableRow]) -> Self {
        let solvable = rows.iter().filter(|row| row.solution.is_some()).count();
        Self { hands: rows.len() as u64, solvable: solvable as u64 }
    }

    fn merge(&mut self, other: Self) {
        self.hands += other.hands;
        self.solvable += other.solvable;
    }
}

/// How many of `hands` have no solution, how many have one, and so on up to the most that any has.
pub fn hands_by_solutions(hands: &[GradedHand]) -> Vec<u64> {
    let mut counts = Vec::new();
    for hand in hands {
        let solutions = hand.summary.solutions as usize;
        if solutions >= counts.len() {
            counts.resize(solutions + 1, 0);
        }
        counts[solutions] += 1;
    }
    counts
}

/// The hands whose estimated time to solve has the same whole number of seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SecondsBin {
    /// The time, rounded down.
    pub seconds: u16,
    /// The level of that time. Levels change at whole seconds.
    pub level: Level,
    /// How many hands there are.
    pub hands: u64,
}

/// The solvable `hands`, in a bin for each second from the quickest hand's up to `longest`. The last
/// bin takes all slower hands too.
pub fn hands_by_seconds(hands: &[GradedHand], longest: u16) -> Vec<SecondsBin> {
    let mut bins = Vec::new();
    for seconds in 0..=longest {
        bins.push(SecondsBin { seconds, level: Difficulty::from_seconds(seconds.into()).level(), hands: 0 });
    }
    for difficulty in hands.iter().filter_map(|hand| hand.summary.difficulty) {
        bins[(difficulty.seconds() as usize).min(longest.into())].hands += 1;
    }
    bins.into_iter().skip_while(|bin| bin.hands == 0).collect()
}
