//! Marking answers as people and language models write them.

mod evaluate;
mod extract;
mod tokens;

use std::fmt;
use std::str::FromStr;

use num_rational::BigRational;

use self::evaluate::Reading;
use super::numbers::{parse_numbers, parse_whole};
use super::{Hand, PuzzleError, Rules, Target};
use crate::cards::symbols;
use crate::table::{Cell, CellSink, Column, ColumnType, Row};

/// What an answer is worth. Of those that apply, it gets the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It is empty, unreadable, nested too deep, or a chain of equations.
    NoAnswer,
    /// It uses something besides `+ - * /`, or a step that the rules forbid.
    IllegalOperation,
    /// It does not use the numbers that were dealt.
    WrongNumbers,
    /// It divides by zero.
    DivisionByZero,
    /// It makes something other than the target.
    WrongValue,
    /// It is right.
    Correct,
}

/// Prints as `no_answer`, `illegal_operation` and so on.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(
            ["no_answer", "illegal_operation", "wrong_numbers", "division_by_zero", "wrong_value", "correct"]
                [*self as usize],
        )
    }
}

/// A marked answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marking {
    /// What it is worth.
    pub verdict: Verdict,
    /// What it makes, exactly, such as `49/2`; if that can be worked out.
    pub value: Option<String>,
    /// What was wrong, unless it is correct.
    pub detail: Option<String>,
}

/// The one to sixteen numbers that an answer may use. They are parsed like a [`Hand`], but may be of any size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealt(Vec<u64>);

impl Dealt {
    /// These numbers, in any order.
    pub fn new(numbers: &[u64]) -> Result<Self, PuzzleError> {
        match numbers.len() {
            1..=16 => Ok(Self(numbers.to_vec())),
            found => Err(PuzzleError::Count { expected: "1 to 16 numbers", found }),
        }
    }
}

impl FromStr for Dealt {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Self::new(&parse_numbers(text)?)
    }
}

impl From<&Hand> for Dealt {
    fn from(hand: &Hand) -> Self {
        Self(hand.numbers().iter().map(|number| number.get().into()).collect())
    }
}

/// The value that an answer must have: any whole number, unlike a [`Target`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal(i128);

impl FromStr for Goal {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let (sign, size) =
            text.trim().strip_prefix(|c| symbols::plain(c) == '-').map_or((1, text), |size| (-1, size));
        parse_whole(size)
            .map(|size| Self(sign * i128::from(size)))
            .ok_or_else(|| PuzzleError::invalid(text, "a whole number of at most 19 digits"))
    }
}

impl From<i64> for Goal {
    fn from(whole: i64) -> Self {
        Self(whole.into())
    }
}

impl From<Target> for Goal {
    fn from(target: Target) -> Self {
        i64::from(target.get()).into()
    }
}

/// Marks `answer`, which may be any text at all. `docs/24-game.md` lists the ways of writing that it reads.
///
/// ```
/// use cardsweep::arithmetic::{Rules, Target, Verdict, check};
///
/// let mark = |answer| check(answer, &"3 3 8 8".parse().unwrap(), Target::CLASSIC.into(), Rules::CLASSIC).verdict;
/// assert_eq!(mark(r"So we get \boxed{\frac{8}{3 - \frac{8}{3}} = 24}."), Verdict::Correct);
/// assert_eq!(mark("8 × 3"), Verdict::WrongNumbers);
/// ```
pub fn check(answer: &str, dealt: &Dealt, goal: Goal, rules: Rules) -> Marking {
    // Bold type takes two marks, so one alone is a power.
    let answer =
        &if answer.matches("**").count() == 1 { answer.replace("**", "^") } else { answer.to_owned() };
    let mut readings =
        extract::candidates(answer).into_iter().map(|text| Reading::of(extract::expression(text)?, rules));
    let first = readings.next().unwrap_or(Err(String::new()));
    let reading = match first.or_else(|reason| readings.find_map(Result::ok).ok_or(reason)) {
        Ok(reading) => reading,
        Err(reason) => return Marking { verdict: Verdict::NoAnswer, value: None, detail: Some(reason) },
    };
    let value = reading.value.as_ref().map(ToString::to_string);
    let (verdict, detail) = if let Some(reason) = reading.illegal {
        (Verdict::IllegalOperation, Some(reason))
    } else if let Some(reason) = wrong_numbers(&reading.numbers, dealt, rules) {
        (Verdict::WrongNumbers, Some(reason))
    } else if let Some(reason) = reading.division_by_zero {
        (Verdict::DivisionByZero, Some(reason))
    } else if reading.value != Some(BigRational::from_integer(goal.0.into())) {
        (Verdict::WrongValue, value.as_ref().map(|value| format!("it makes {value}, not {}", goal.0)))
    } else {
        (Verdict::Correct, None)
    };
    Marking { verdict, value, detail }
}

fn wrong_numbers(used: &[String], dealt: &Dealt, rules: Rules) -> Option<String> {
    let mut unused = Vec::from_iter(dealt.0.iter().map(u64::to_string));
    let (mut never_dealt, mut overused) = (Vec::new(), Vec::new());
    for number in used {
        match unused.iter().position(|left| left == number) {
            Some(place) => drop(unused.remove(place)),
            None if number.parse().is_ok_and(|number| dealt.0.contains(&number)) => {
                overused.push(number.clone())
            }
            None => never_dealt.push(number.clone()),
        }
    }
    unused.retain(|_| rules.uses_every_card);
    let complaint = |(what, numbers): (&str, Vec<String>)| {
        let shown = numbers
            .iter()
            .take(16)
            .map(|number| if number.len() > 24 { format!("{}...", &number[..20]) } else { number.clone() });
        (!numbers.is_empty()).then(|| {
            format!(
                "{what}: {}{}",
                Vec::from_iter(shown).join(" "),
                if numbers.len() > 16 { " ..." } else { "" }
            )
        })
    };
    let complaints = [("never dealt", never_dealt), ("used too often", overused), ("not used", unused)];
    Some(Vec::from_iter(complaints.into_iter().filter_map(complaint)).join("; "))
        .filter(|all| !all.is_empty())
}

impl Row for Marking {
    const COLUMNS: &'static [Column] = &[
        Column::new("correct", ColumnType::Bool),
        Column::new("verdict", ColumnType::Text),
        Column::new("value", ColumnType::Text),
        Column::new("detail", ColumnType::UserText),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push_all([
            Cell::Bool(self.verdict == Verdict::Correct),
            Cell::Formatted(&self.verdict),
            Cell::text_or_empty(self.value.as_ref()),
            self.detail.as_deref().map_or(Cell::Empty, Cell::Text),
        ]);
    }
}
