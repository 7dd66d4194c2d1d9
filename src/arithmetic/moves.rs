//! The next steps from a half-solved position, and whether each keeps the target in reach.

use std::str::FromStr;

use num_rational::Ratio;
use num_traits::Signed;

use super::expression::{Exact, Step};
use super::hand::{Faces, Hand, MOST_CARDS, Number, Target};
use super::operator::Operator;
use super::parse::{PuzzleError, parse_cards};
use super::reach;
use super::reach::{legal_result, size};
use super::rules::Rules;
use super::solver::Solver;
use crate::cards::symbols::plain;
use crate::columns;
use crate::sweep::{Cancelled, Progress, threads};
use crate::table::Cell;

/// With fewer numbers left, a search takes less time than setting up a solver or threads.
const FEWEST_FOR_A_LONG_SEARCH: usize = 5;

/// With the largest target, this still fits an `i128`.
const LARGEST_SIZE: i128 = 10i128.pow(32);

/// What stands between the numbers of a position, beside spaces.
const SEPARATORS: &str = ",;()[]'\"";

const EXPECTED_SIZE: &str = "small enough: together the numbers may have about 32 digits";
const EXPECTED_VALUE: &str = "a number such as 8, -3, 8/3 or 2.5";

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

/// Two to seven numbers, which may be fractions, zero or negative. It is parsed from text such as
/// `8/3 -2 0.5 K`, in which a decimal is exact.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position(Vec<Exact>);

impl Position {
    /// These numbers, in any order. The product of their |numerator| + denominator may be up to 10^32.
    pub fn new(numbers: &[Ratio<i128>]) -> Result<Self, PuzzleError> {
        if !(2..=MOST_CARDS).contains(&numbers.len()) {
            return Err(PuzzleError::Count { expected: "2 to 7 numbers", found: numbers.len() });
        }
        let refusal = |expected| PuzzleError::invalid(spaced(numbers), expected);
        if numbers.iter().any(|number| *number.denom() <= 0) {
            return Err(refusal("a list of fractions with positive denominators"));
        }
        if size(numbers).is_none_or(|size| size > LARGEST_SIZE) {
            return Err(refusal(EXPECTED_SIZE));
        }
        let mut numbers = Vec::from_iter(numbers.iter().map(Ratio::reduced));
        numbers.sort_unstable();
        Ok(Self(numbers))
    }

    /// Its numbers, ascending.
    pub fn numbers(&self) -> &[Ratio<i128>] {
        &self.0
    }
}

impl From<&Hand> for Position {
    fn from(hand: &Hand) -> Self {
        Self(hand.numbers().iter().map(|number| i128::from(number.get()).into()).collect())
    }
}

impl FromStr for Position {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Self::read(text, None)
    }
}

impl Position {
    pub(crate) fn read(text: &str, faces: Option<Faces>) -> Result<Self, PuzzleError> {
        let text: String = text.chars().map(plain).collect();
        let mut numbers = Vec::new();
        for word in text.split(|c: char| c.is_whitespace() || SEPARATORS.contains(c)) {
            let unsigned = word.strip_prefix(['-', '+']).unwrap_or(word);
            // `1,000` would otherwise pass for a 1 and a 0.
            if unsigned.len() >= 3 && unsigned.starts_with('0') && is_digits(unsigned) {
                return Err(PuzzleError::invalid(word, "a number: write it without commas or leading zeros"));
            }
            if is_digits(unsigned) || unsigned != word || word.contains(['.', '/']) {
                let number =
                    parse_unsigned(unsigned).map_err(|expected| PuzzleError::invalid(word, expected))?;
                numbers.push(if word.starts_with('-') { -number } else { number });
            } else {
                numbers.extend(parse_cards(word)?.values(faces).map(|card| Exact::from(i128::from(card))));
            }
        }
        Self::new(&numbers)
    }
}

/// A whole number and a proper fraction with only space between them, as in `1 1/2`. A position takes
/// them for two numbers.
pub(crate) struct MixedNumber {
    pub(crate) whole: i64,
    pub(crate) fraction: Ratio<i64>,
    /// Whether commas or the like set the other numbers apart, so that this is plainly meant as one.
    pub(crate) is_set_apart: bool,
}

impl MixedNumber {
    /// The plainest one in the text of a position.
    pub(crate) fn find(text: &str) -> Option<Self> {
        let text: String = text.chars().map(plain).collect();
        let items =
            Vec::from_iter(text.split(|c| SEPARATORS.contains(c)).filter(|item| !item.trim().is_empty()));
        let mut found = None;
        for item in &items {
            let words = Vec::from_iter(item.split_whitespace());
            let is_set_apart = items.len() > 1 && words.len() == 2;
            for pair in words.windows(2) {
                match Self::of(pair[0], pair[1], is_set_apart) {
                    Some(mixed) if is_set_apart => return Some(mixed),
                    mixed => found = found.or(mixed),
                }
            }
        }
        found
    }

    fn of(whole: &str, fraction: &str, is_set_apart: bool) -> Option<Self> {
        let (above, below) = fraction.split_once('/').filter(|(above, _)| is_digits(above))?;
        let (whole, above, below): (i64, i64, i64) =
            (whole.parse().ok()?, above.parse().ok()?, below.parse().ok()?);
        let is_mixed = whole != 0 && 0 < above && above < below;
        is_mixed.then(|| Self { whole, fraction: Ratio::new_raw(above, below), is_set_apart })
    }

    /// What it is worth as one number.
    pub(crate) fn value(&self) -> Exact {
        let fraction = Exact::new((*self.fraction.numer()).into(), (*self.fraction.denom()).into());
        fraction * i128::from(self.whole.signum()) + i128::from(self.whole)
    }
}

fn spaced(numbers: &[Exact]) -> String {
    Vec::from_iter(numbers.iter().map(Exact::to_string)).join(" ")
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The error says what would be right.
fn parse_unsigned(text: &str) -> Result<Exact, &'static str> {
    let whole = |digits: &str| {
        if is_digits(digits) {
            digits.parse::<i128>().map_err(|_| EXPECTED_SIZE)
        } else {
            Err(EXPECTED_VALUE)
        }
    };
    if let Some((above, below)) = text.split_once('/') {
        return match whole(below)? {
            0 => Err("a number: it divides by zero"),
            below => Ok(Exact::new(whole(above)?, below)),
        };
    }
    let (units, decimals) = text.split_once('.').unwrap_or((text, ""));
    let numerator = whole(&format!("{units}{decimals}"))?;
    Ok(Exact::new(numerator, whole(&format!("1{}", "0".repeat(decimals.len())))?))
}
