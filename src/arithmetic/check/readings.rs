//! Marking working that may be read in several ways: `0,2` is one number or two, and `8*3` a step or a remark.
//!
//! Each reading is played through (`working`), and the one that stays right for longest is marked. Every step of
//! a reading has to be right, so none of them can make a solution out of wrong steps.

use super::answer::Given;
use super::decoration::undecorated;
use super::equations::{Equation, equations, has_operation, is_value, without_numbering};
use super::marking::{Marking, StepMarking, Verdict};
use super::respelling::{respelled, with_decimal_points, with_mixed_numbers};
use super::tokens::{Unreadable, leading_digits};
use super::working::{Ending, Outcome, Puzzle, play_through};
use super::written_step::StepFault;
use crate::cards::symbols::plain;
use crate::sweep::{Cancelled, Progress};

/// What may keep steps apart on a line, though it is also an operator.
const SEPARATORS: [&str; 3] = ["/ ", "- ", "• "];

/// `None` if the steps decide nothing, so that `text` is to be marked as one answer.
pub(super) fn mark_working(
    text: &str,
    given: &Result<Given<'_>, Unreadable>,
    puzzle: Puzzle<'_>,
    progress: &Progress,
) -> Result<Option<StepMarking>, Cancelled> {
    let text = respelled(text);
    let mut best: Option<(Reading, Outcome)> = None;
    for reading in readings(&text, given) {
        progress.check()?;
        let outcome = play_through(&reading.steps, puzzle);
        let is_finished = matches!(outcome.ending, Ending::Solved);
        let is_solved = is_finished && reading.unread_result().is_none();
        let is_better = match &best {
            Some((_, other)) => is_likelier(&outcome, other, reading.takes_remarks),
            None => reading.has_equation || is_finished && given.is_err(),
        };
        if is_solved || is_better {
            best = Some((reading, outcome));
        }
        if is_solved {
            break;
        }
    }
    let Some((reading, outcome)) = best else { return Ok(None) };
    // Tries that lead nowhere are the way to "no solution", but they must be true.
    let is_miscalculated =
        matches!(outcome.ending, Ending::Fault { fault: StepFault::Miscalculated { .. }, .. });
    if matches!(given, Ok(Given::NoSolution)) && !is_miscalculated {
        return Ok(None);
    }
    if matches!((given, &outcome.ending), (Err(Unreadable::BoxIsOperand), Ending::Solved)) {
        return Ok(None);
    }
    let mut found = outcome.marking(puzzle, progress)?;
    if let Some(reason) = reading.unread(&outcome, puzzle) {
        let place = found.wrong_step.map_or(String::new(), |step| format!("step {step}: "));
        found.marking =
            Marking { verdict: Verdict::NoAnswer, value: None, detail: Some(format!("{place}{reason}")) };
    }
    Ok(Some(found))
}

/// Whether `outcome` explains the working better than `other`, whose reading is the plainer.
fn is_likelier(outcome: &Outcome, other: &Outcome, takes_remarks: bool) -> bool {
    // A reading that has wrong numbers or no expression is more likely a misreading than one with a wrong sum.
    let fit = |outcome: &Outcome| match outcome.ending {
        Ending::Fault { fault: StepFault::NotOnTable(_), .. } => 0,
        Ending::Fault { fault: StepFault::Unreadable(_), .. } => 1,
        Ending::Unsolved => 2,
        Ending::Fault { .. } | Ending::Solved => 3,
    };
    let (left, other_left) = (outcome.table().len(), other.table().len());
    if takes_remarks {
        return left < other_left && fit(other) < 3;
    }
    left < other_left || left == other_left && fit(outcome) > fit(other)
}

/// One way to read some working.
#[derive(Clone)]
struct Reading {
    steps: Vec<Equation>,
    /// Each number that stands alone in the prose, and how many steps come before it.
    lone_numbers: Vec<(String, usize)>,
    has_equation: bool,
    /// Whether operations with no result are among the steps.
    takes_remarks: bool,
}

/// Which operations with no result are steps.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Remarks {
    None,
    /// Those after the last equation, as in `1+7=8, 8*3`.
    Last,
    All,
}

/// The different readings of `text`, the plainest first.
fn readings(text: &str, given: &Result<Given<'_>, Unreadable>) -> Vec<Reading> {
    let with_points = with_decimal_points(text, ',');
    let mut spellings = vec![equations(text, false), equations(text, true)];
    if with_points != text {
        let count = |all: &[Equation]| all.iter().filter(|equation| equation.sides.len() > 1).count();
        let decimal = [equations(&with_points, false), equations(&with_points, true)];
        // Commas that keep no steps apart are more likely decimal.
        let place = if count(&decimal[0]) == count(&spellings[0]) { 0 } else { spellings.len() };
        spellings.splice(place..place, decimal);
    }
    for other in [with_decimal_points(text, '·'), with_mixed_numbers(text)] {
        if other != text {
            spellings.extend([equations(&other, false), equations(&other, true)]);
        }
    }
    spellings.dedup();

    // A final answer that is no equation has to agree with the working too.
    let final_answer = match given {
        Ok(Given::Expression(answer)) if !answer.text.contains(|c| plain(c) == '=' || c == '≈') => {
            Some(Equation { sides: vec![undecorated(answer.text).to_owned()], ..Equation::default() })
        }
        _ => None,
    };
    let mut readings: Vec<Reading> = Vec::new();
    for remarks in [Remarks::None, Remarks::Last, Remarks::All] {
        // So does the rest of an expression that is partly in a box.
        if remarks == Remarks::None && matches!(given, Err(Unreadable::BoxIsOperand)) {
            continue;
        }
        for all in &spellings {
            let as_written = Reading::of(all, remarks);
            let mut orders = vec![as_written.steps.clone(), spread_out(&as_written.steps)];
            orders.extend(with_reasons_first(&as_written.steps));
            for steps in orders {
                let mut reading = Reading { steps, ..as_written.clone() };
                let is_working =
                    reading.has_equation || reading.steps.windows(2).any(|two| two[0].sides != two[1].sides);
                reading.steps.extend(final_answer.clone());
                if is_working && readings.iter().all(|known| known.steps != reading.steps) {
                    readings.push(reading);
                }
            }
        }
    }
    readings
}

impl Reading {
    fn of(all: &[Equation], remarks: Remarks) -> Self {
        let last_equation = all.iter().rposition(|equation| equation.sides.len() > 1);
        let (mut steps, mut lone_numbers) = (Vec::new(), Vec::new());
        for (index, equation) in all.iter().enumerate() {
            let first = &equation.sides[0];
            let takes_remark =
                remarks == Remarks::All || remarks == Remarks::Last && Some(index) > last_equation;
            if equation.sides.len() > 1 || takes_remark && has_operation(first) {
                steps.push(equation.clone());
            } else {
                lone_numbers
                    .push((first.trim_start_matches(['+', '×', '÷', 'x', '/', ' ']).to_owned(), steps.len()));
            }
        }
        Self {
            steps,
            lone_numbers,
            has_equation: last_equation.is_some(),
            takes_remarks: remarks != Remarks::None,
        }
    }

    /// A step lacks its result only if nothing stands in the place of one.
    fn unread_result(&self) -> Option<Unreadable> {
        let mut without_result = self.steps.iter().filter(|step| step.sides.len() == 1);
        without_result.find_map(|step| step.followed_by.clone()).map(Unreadable::UnreadResult)
    }

    /// Why `outcome` may be no fault of the writer's, if a step seems to have been passed over as prose.
    fn unread(&self, outcome: &Outcome, puzzle: Puzzle<'_>) -> Option<Unreadable> {
        let is_said = |number: &str, places: std::ops::RangeInclusive<usize>| {
            self.lone_numbers.iter().any(|(said, place)| said == number && places.contains(place))
        };
        let goal = puzzle.goal.get().to_string();
        match &outcome.ending {
            Ending::Solved => self.unread_result(),
            Ending::Fault { equation, fault } => {
                if let Some(words) = &self.steps[*equation].cut_by {
                    return Some(Unreadable::UnknownWord(words.clone()));
                }
                // "Add 4 and 8 to get 12. 12*2 = 24"
                let StepFault::NotOnTable(number) = fault else { return None };
                let is_dealt = puzzle.dealt.numbers().iter().any(|card| card.to_string() == *number);
                let is_made_in_words = !is_dealt && *number != goal && is_said(number, 0..=*equation);
                is_made_in_words.then(|| Unreadable::UnreadStep(number.clone()))
            }
            // "4+8 = 12. Multiply that by 2 for 24"
            Ending::Unsolved => {
                let at_end = self.steps.len()..=self.steps.len();
                let table = Vec::from_iter(outcome.table().iter().map(ToString::to_string));
                let goes_on = table.len() > 1 && table.iter().any(|number| is_said(number, at_end.clone()));
                (goes_on && !table.contains(&goal) && is_said(&goal, at_end))
                    .then_some(Unreadable::UnreadStep(goal))
            }
        }
    }
}

/// The orders in which `8*3=24 because 1+7=8 and 3/3=1` may have been worked out.
fn with_reasons_first(steps: &[Equation]) -> Vec<Vec<Equation>> {
    let Some(claim) = steps.iter().skip(1).position(|step| step.is_reason) else { return Vec::new() };
    let mut orders = vec![steps.to_vec(); 3];
    orders[0][claim..].reverse();
    orders[1][claim..].rotate_left(1);
    orders[2].swap(claim, claim + 1);
    orders
}

/// A reading of working that is written too tightly to be sure of: `1.4+8=12 2.6-4=2`.
/// It is `equations`, if a space may end a step, and a number before a `.`, `:` or `-` may belong to a label.
/// A dot that is a step's only operator multiplies, as in `8.3=24`.
fn spread_out(equations: &[Equation]) -> Vec<Equation> {
    let mut steps = Vec::from_iter(equations.iter().flat_map(split_at_spaces));
    // One `1 - ` alone is a subtraction.
    let has_dash =
        |step: &Equation, number| step.sides[0].strip_prefix(number).and_then(after_dash).is_some();
    let is_dashed =
        matches!(&steps[..], [first, second, ..] if has_dash(first, '1') && has_dash(second, '2'));
    let mut next_number = 1;
    for step in &mut steps {
        let first = &step.sides[0];
        let (number, rest) = first.split_at(leading_digits(first));
        let is_next = number == next_number.to_string();
        let is_label = is_next && rest.starts_with(['.', ':']) || step.follows_words && rest.starts_with(':');
        if is_next
            && is_dashed
            && let Some(operation) = after_dash(rest)
        {
            step.sides[0] = operation.to_owned();
            next_number += 1;
        } else if is_label && has_operation(&rest[1..]) {
            step.sides[0] = rest[1..].to_owned();
            next_number += usize::from(is_next);
        } else if rest.starts_with('.') && !has_operation(rest) && !rest.ends_with('.') {
            step.sides[0] = first.replace('.', "*");
        }
    }
    // The full stop of `1. 4+8=12 2. 6-4=2` leaves each step's number at the end of the step before.
    for index in 1..steps.len() {
        if let Some(result) = steps[index - 1].sides.last_mut()
            && let Some((value, number)) = split_after_value(result)
            && number == (index + 1).to_string()
        {
            *result = value.to_owned();
        }
    }
    steps
}

fn after_dash(text: &str) -> Option<&str> {
    text.trim_start().strip_prefix("- ")
}

/// In `4+8=12 6-4=2`, the middle side is the end of one step and the start of the next.
fn split_at_spaces(equation: &Equation) -> Vec<Equation> {
    let mut steps = Vec::new();
    let mut step = Equation { sides: Vec::new(), ..equation.clone() };
    for (index, side) in equation.sides.iter().enumerate() {
        let is_middle = index > 0 && index + 1 < equation.sides.len();
        match split_after_value(side) {
            Some((value, next))
                if starts_a_step(next) && (is_middle || index > 0 && without_separator(next) != next) =>
            {
                step.sides.push(value.to_owned());
                steps.push(step);
                let sides = vec![without_numbering(without_separator(next)).to_owned()];
                step = Equation { sides, followed_by: equation.followed_by.clone(), ..Equation::default() };
            }
            _ => step.sides.push(side.clone()),
        }
    }
    steps.push(step);
    steps
}

/// The number that `side` starts with, and what follows it after a space.
fn split_after_value(side: &str) -> Option<(&str, &str)> {
    let (value, rest) = side.split_once(char::is_whitespace)?;
    let unsigned = value.trim_matches(['(', ')']).trim_start_matches('-');
    let is_number =
        leading_digits(unsigned) > 0 && unsigned.chars().all(|c| c.is_ascii_digit() || "./".contains(c));
    // The fraction of a mixed number belongs to it.
    if let Some((fraction, next)) = rest.split_once(char::is_whitespace)
        && is_number
        && leading_digits(fraction) > 0
        && fraction.contains('/')
        && is_value(fraction)
        && starts_a_step(next)
    {
        return Some((&side[..side.len() - next.len()], next));
    }
    is_number.then_some((value, rest.trim_start()))
}

fn without_separator(text: &str) -> &str {
    SEPARATORS.iter().find_map(|separator| text.strip_prefix(separator)).unwrap_or(text)
}

fn starts_a_step(text: &str) -> bool {
    let text = without_separator(text);
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    unsigned.starts_with(|c: char| c.is_ascii_digit() || "([AJQK".contains(c)) && has_operation(unsigned)
}
