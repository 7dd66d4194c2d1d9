//! One hand's solutions, with their steps.

use super::game::Game;
use crate::arithmetic::expression::Expression;
use crate::arithmetic::hand::Hand;
use crate::columns;
use crate::sweep::{Cancelled, Progress};
use crate::table::Cell;

/// Which of a hand's solutions to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Listing {
    /// Only the easiest.
    Easiest,
    /// Each distinct solution.
    Distinct,
    /// Every way to write each of them.
    Expressions,
}

/// One solution of a hand, or the fact that it has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolutionRow<'a> {
    hand: &'a Hand,
    solution: Option<Expression>,
    listing: Listing,
}

impl<'a> SolutionRow<'a> {
    /// The solutions of `hand`, easiest first. A hand with none gets one row that says so.
    ///
    /// `progress` follows the search, which may take a second or two. The rows are then made as they are
    /// taken, and their `size_hint` is exact.
    pub fn list(
        game: &Game,
        hand: &'a Hand,
        listing: Listing,
        progress: &Progress,
    ) -> Result<impl Iterator<Item = Self> + use<'a>, Cancelled> {
        let (solver, target) = (game.solver(), game.target());
        progress.check()?;
        let mut solutions: Box<dyn Iterator<Item = Expression>> = match listing {
            Listing::Easiest => Box::new(solver.summarize(hand, target).solution.into_iter()),
            Listing::Distinct => Box::new(solver.list_distinct(hand, target, progress)?.into_iter()),
            Listing::Expressions => Box::new(solver.list_expressions(hand, target, progress)?),
        };
        let first = Self { hand, solution: solutions.next(), listing };
        let others = solutions.map(move |solution| Self { hand, solution: Some(solution), listing });
        Ok(std::iter::once(first).chain(others))
    }

    fn written(&self) -> Option<String> {
        let solution = self.solution.as_ref()?;
        // With the fewest brackets, different expressions would print alike.
        Some(if self.listing == Listing::Expressions {
            format!("{solution:#}")
        } else {
            solution.to_string()
        })
    }

    /// [`SolutionRow::list`], with no way to cancel it.
    #[deprecated(note = "use `SolutionRow::list`")]
    pub fn all(game: &Game, hand: &'a Hand, listing: Listing) -> impl Iterator<Item = Self> + use<'a> {
        Self::list(game, hand, listing, &Progress::new()).expect("nobody else can cancel it")
    }

    /// The same as [`SolutionRow::list`].
    #[deprecated(note = "use `SolutionRow::list`")]
    pub fn all_with_progress(
        game: &Game,
        hand: &'a Hand,
        listing: Listing,
        progress: &Progress,
    ) -> Result<impl Iterator<Item = Self> + use<'a>, Cancelled> {
        Self::list(game, hand, listing, progress)
    }
}

columns! {
    SolutionRow<'_> as row {
        let written = row.written();
        let steps = row.solution.as_ref().map(Expression::steps);
        "cards": Text => Cell::Formatted(row.hand),
        "solvable": Bool => Cell::Bool(row.solution.is_some()),
        "solution": Text => Cell::text_or_empty(written.as_ref()),
        "steps": Text => steps.as_deref().map_or(Cell::Empty, Cell::Text),
    }
}
