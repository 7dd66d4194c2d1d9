//! A row for every wanted hand of a game.

use super::choice::HandChoice;
use super::error::{GameError, WorkKind};
use super::game::Game;
use super::graded::GradedHand;
use super::jobs::visit_hands;
use super::solvable::SolvableRow;
use super::totals::{GradedTotals, SolvableTotals};
use crate::arithmetic::estimate::TimePerHand;
use crate::arithmetic::four_card_sweep::FourCardSweep;
use crate::arithmetic::hand::{Hand, HandSize};
use crate::sweep::{Cancelled, Progress};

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
    let Some(four_cards) = &sweep.four_cards else { return choice.grade_if_wanted(game, hand) };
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
