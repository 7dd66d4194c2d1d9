//! Listing the moves of a position.

use num_rational::Ratio;
use num_traits::Signed;

use super::position::{Position, spaced};
use super::reach::{self, legal_result};
use crate::arithmetic::hand::{Hand, Number, Target};
use crate::arithmetic::operator::Operator;
use crate::arithmetic::rules::Rules;
use crate::arithmetic::solver::Solver;
use crate::arithmetic::step::{Exact, Step};
use crate::columns;
use crate::sweep::{Cancelled, Progress, threads};
use crate::table::Cell;

/// With fewer numbers left, a search takes less time than setting up a solver or threads.
const FEWEST_FOR_A_LONG_SEARCH: usize = 5;

/// One step from a position, and where it leads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The step.
    pub step: Step,
    /// The numbers on the table after it, ascending.
    pub left: Vec<Ratio<i128>>,
    /// An expression of those numbers that makes the target, if there is one.
    pub solution: Option<String>,
}

columns! {
    Move as row {
        "move": Text => Cell::Formatted(&row.step),
        "left": Text => Cell::Text(&spaced(&row.left)),
        "solvable": Bool => Cell::Bool(row.solution.is_some()),
        "solution": Text => row.solution.as_deref().map_or(Cell::Empty, Cell::Text),
    }
}

/// The steps that `rules` allow from `position`, those that keep `target` in reach first. Steps
/// that leave the same numbers are one move. Seven numbers may take seconds.
///
/// ```
/// use cardsweep::arithmetic::{Rules, Target, next_moves};
/// use cardsweep::sweep::Progress;
///
/// let moves = next_moves(&"8/3 3 8".parse()?, Target::CLASSIC, Rules::CLASSIC, &Progress::new())?;
/// assert_eq!(moves[0].step.to_string(), "3 - (8/3) = 1/3");
/// assert_eq!(moves[0].solution.as_deref(), Some("8/(1/3)"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn next_moves(
    position: &Position,
    target: Target,
    rules: Rules,
    progress: &Progress,
) -> Result<Vec<Move>, Cancelled> {
    progress.check()?;
    let mut moves = legal_moves(position.numbers(), rules);
    let solve = |left: &[Exact]| -> Result<Option<String>, Cancelled> {
        let formula = reach::solution(left, i128::from(target.get()).into(), rules, progress)?;
        Ok(formula.map(|formula| formula.to_string()))
    };
    if position.numbers().len() <= FEWEST_FOR_A_LONG_SEARCH {
        for next in &mut moves {
            next.solution = solve(&next.left)?;
        }
    } else {
        let solver = Solver::new(rules);
        progress.start(moves.len() as u64);
        threads::try_map(&mut moves, |next| {
            next.solution = match as_hand(&next.left, rules) {
                Some(hand) => solver.any_solution(&hand, target).map(|solution| solution.to_string()),
                None => solve(&next.left)?,
            };
            progress.advance(1);
            progress.check()
        })?;
    }
    moves.sort_by_key(|next| next.solution.is_none());
    Ok(moves)
}

/// [`next_moves`], with no way to cancel it.
#[deprecated(note = "use `next_moves`")]
pub fn moves(position: &Position, target: Target, rules: Rules) -> Vec<Move> {
    next_moves(position, target, rules, &Progress::new()).expect("nobody else can cancel it")
}

/// The same as [`next_moves`].
#[deprecated(note = "use `next_moves`")]
pub fn moves_with_progress(
    position: &Position,
    target: Target,
    rules: Rules,
    progress: &Progress,
) -> Result<Vec<Move>, Cancelled> {
    next_moves(position, target, rules, progress)
}

/// They have no solutions yet. `numbers` are ascending.
fn legal_moves(numbers: &[Exact], rules: Rules) -> Vec<Move> {
    let mut moves: Vec<Move> = Vec::new();
    for high in 1..numbers.len() {
        for low in 0..high {
            for step in legal_steps(numbers[high], numbers[low], rules) {
                let mut left = numbers.to_vec();
                left[low] = step.result;
                left.remove(high);
                left.sort_unstable();
                if moves.iter().all(|known| known.left != left) {
                    moves.push(Move { step, left, solution: None });
                }
            }
        }
    }
    moves
}

fn legal_steps(high: Exact, low: Exact, rules: Rules) -> Vec<Step> {
    let mut steps = Vec::new();
    for (left, right) in [(high, low), (low, high)] {
        for operator in Operator::ALL {
            if let Some(result) = legal_result(left, operator, right, rules) {
                steps.push(Step { left, operator, right, result });
            }
        }
    }
    steps
}

/// The numbers as cards, if the quicker search for cards can take them.
fn as_hand(numbers: &[Exact], rules: Rules) -> Option<Hand> {
    let mut cards = Vec::new();
    for number in numbers {
        if !rules.uses_every_card || !number.is_integer() || !number.is_positive() {
            return None;
        }
        cards.push(Number::new(number.to_integer().try_into().ok()?).ok()?);
    }
    Hand::new(&cards).ok()
}
