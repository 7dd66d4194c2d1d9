//! What an answer is marked against, and the verdict that it gets.

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use arrayvec::ArrayVec;

use super::evaluate::Reading;
use super::number::{Numeral, Rational};
use super::tokens::Unreadable;
use crate::arithmetic::hand::{Hand, Target};
use crate::arithmetic::parse::{PuzzleError, parse_numbers, parse_whole};
use crate::arithmetic::rules::Rules;
use crate::cards::symbols::plain;
use crate::columns;
use crate::table::Cell;

/// A message lists no more numbers of one kind than this.
const MOST_LISTED: usize = 16;

/// A longer number is cut to its first [`DIGITS_KEPT`] digits in a message.
const MOST_DIGITS_SHOWN: usize = 24;
const DIGITS_KEPT: usize = 20;

const MOST_DEALT: usize = 16;

/// The one to sixteen numbers that an answer may use. They are parsed like a [`Hand`], but may be of any size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealt(Vec<u64>);

impl Dealt {
    /// These numbers, in any order.
    pub fn new(numbers: &[u64]) -> Result<Self, PuzzleError> {
        match numbers.len() {
            1..=MOST_DEALT => Ok(Self(numbers.to_vec())),
            found => Err(PuzzleError::Count { expected: "1 to 16 numbers", found }),
        }
    }

    pub(super) fn numbers(&self) -> &[u64] {
        &self.0
    }
}

impl FromStr for Dealt {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Self::new(&parse_numbers(text)?)
    }
}

/// Prints as `3 3 8 8`.
impl fmt::Display for Dealt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Cell::List(&self.0))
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

impl Goal {
    pub(super) const fn get(self) -> i128 {
        self.0
    }
}

impl FromStr for Goal {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let (sign, digits) = match text.trim().strip_prefix(|c| plain(c) == '-') {
            Some(digits) => (-1, digits),
            None => (1, text),
        };
        match parse_whole(digits) {
            Some(size) => Ok(Self(sign * i128::from(size))),
            None => Err(PuzzleError::invalid(text, "a whole number of at most 19 digits")),
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

impl From<i64> for Goal {
    fn from(whole: i64) -> Self {
        Self(whole.into())
    }
}

impl From<Target> for Goal {
    fn from(target: Target) -> Self {
        Self(target.get().into())
    }
}

/// What an answer is worth. Of those that apply, it gets the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It is empty, unreadable, nested too deep, or several equations.
    NoAnswer,
    /// It uses something besides `+ - * /`, or a step that the rules forbid.
    IllegalOperation,
    /// It does not use the numbers that were dealt.
    WrongNumbers,
    /// It divides by zero.
    DivisionByZero,
    /// It makes something other than the target, or says that there is no solution where there is one.
    WrongValue,
    /// It is right, or rightly says that there is no solution.
    Correct,
}

impl Verdict {
    const BEST_FIRST: [Self; 6] = [
        Self::Correct,
        Self::WrongValue,
        Self::DivisionByZero,
        Self::WrongNumbers,
        Self::IllegalOperation,
        Self::NoAnswer,
    ];

    const fn name(self) -> &'static str {
        match self {
            Self::NoAnswer => "no_answer",
            Self::IllegalOperation => "illegal_operation",
            Self::WrongNumbers => "wrong_numbers",
            Self::DivisionByZero => "division_by_zero",
            Self::WrongValue => "wrong_value",
            Self::Correct => "correct",
        }
    }
}

/// Prints as `no_answer`, `illegal_operation` and so on.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// How many answers got each verdict. Threads may add to it side by side.
#[derive(Debug, Default)]
pub struct VerdictTotals {
    counts: [AtomicU64; Verdict::BEST_FIRST.len()],
}

impl VerdictTotals {
    /// Counts one more answer.
    pub fn add(&self, verdict: Verdict) {
        self.counts[verdict as usize].fetch_add(1, Relaxed);
    }

    /// How many answers there are in all.
    pub fn answers(&self) -> u64 {
        self.counts.iter().map(|count| count.load(Relaxed)).sum()
    }

    /// Each verdict that was given, and how often. The best comes first.
    pub fn given(&self) -> Vec<(Verdict, u64)> {
        let mut given = Vec::new();
        for verdict in Verdict::BEST_FIRST {
            let count = self.counts[verdict as usize].load(Relaxed);
            if count > 0 {
                given.push((verdict, count));
            }
        }
        given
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

columns! {
    Marking as row {
        "correct": Bool => Cell::Bool(row.verdict == Verdict::Correct),
        "verdict": Text => Cell::Text(row.verdict.name()),
        "value": Text => row.value.as_deref().map_or(Cell::Empty, Cell::Text),
        "detail": UserText => row.detail.as_deref().map_or(Cell::Empty, Cell::Text),
    }
}

impl Marking {
    /// How far from `goal` an answer lands that keeps the rules and makes a whole number, as Countdown scores it.
    pub fn distance(&self, goal: Goal) -> Option<u128> {
        let value = self.value.as_ref().filter(|_| self.verdict >= Verdict::WrongValue)?;
        Some(value.parse::<i128>().ok()?.abs_diff(goal.get()))
    }

    pub(super) fn no_answer(reason: &Unreadable) -> Self {
        Self { verdict: Verdict::NoAnswer, value: None, detail: Some(reason.to_string()) }
    }

    pub(super) fn of(reading: &Reading, dealt: &Dealt, goal: Goal, rules: Rules) -> Self {
        let value = reading.value.as_ref().map(Rational::to_string);
        let (verdict, detail) = if let Some(illegal) = &reading.illegal {
            (Verdict::IllegalOperation, Some(illegal.to_string()))
        } else if let Some(misused) = MisusedNumbers::find(&reading.numbers, dealt, rules) {
            (Verdict::WrongNumbers, Some(misused.to_string()))
        } else if let Some(dividend) = &reading.divided_by_zero {
            (Verdict::DivisionByZero, Some(format!("{dividend} is divided by 0")))
        } else if reading.value != Some(Rational::whole(goal.get())) {
            (Verdict::WrongValue, value.as_ref().map(|value| format!("it makes {value}, not {}", goal.get())))
        } else {
            (Verdict::Correct, None)
        };
        Self { verdict, value, detail }
    }
}

/// Working that was marked step by step. Steps count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StepMarking {
    /// What the working as a whole is worth.
    pub marking: Marking,
    /// The first step that uses a number not on the table, breaks a rule or is miscalculated.
    pub wrong_step: Option<usize>,
    /// The first right step before that after which the goal is out of reach. A step that leaves more
    /// than seven numbers, or very large ones, is not judged.
    pub dead_end_step: Option<usize>,
}

impl StepMarking {
    pub(crate) fn without_steps(marking: Marking) -> Self {
        Self { marking, wrong_step: None, dead_end_step: None }
    }
}

columns! {
    StepMarking as row {
        "correct": Bool => Cell::Bool(row.marking.verdict == Verdict::Correct),
        "verdict": Text => Cell::Text(row.marking.verdict.name()),
        "value": Text => row.marking.value.as_deref().map_or(Cell::Empty, Cell::Text),
        "detail": UserText => row.marking.detail.as_deref().map_or(Cell::Empty, Cell::Text),
        "wrong_step": Label => row.wrong_step.map_or(Cell::Empty, Cell::count),
        "dead_end_step": Label => row.dead_end_step.map_or(Cell::Empty, Cell::count),
    }
}

/// The numbers that an answer gets wrong. They are kept as digits, since they may be of any length.
pub(super) struct MisusedNumbers {
    never_dealt: Vec<String>,
    used_too_often: Vec<String>,
    not_used: Vec<String>,
}

impl MisusedNumbers {
    /// `None` if `used` are the right numbers.
    pub(super) fn find(used: &[Numeral], dealt: &Dealt, rules: Rules) -> Option<Self> {
        let mut not_used: ArrayVec<u64, MOST_DEALT> = dealt.numbers().iter().copied().collect();
        let mut never_dealt = Vec::new();
        let mut used_too_often = Vec::new();
        for number in used {
            let is_this = |&card: &u64| *number == Numeral::Short(card);
            if let Some(place) = not_used.iter().position(is_this) {
                not_used.remove(place);
            } else if dealt.numbers().iter().any(is_this) {
                used_too_often.push(number.to_string());
            } else {
                never_dealt.push(number.to_string());
            }
        }
        if !rules.uses_every_card {
            not_used.clear();
        }
        if never_dealt.is_empty() && used_too_often.is_empty() && not_used.is_empty() {
            return None;
        }
        Some(Self { never_dealt, used_too_often, not_used: not_used.iter().map(u64::to_string).collect() })
    }
}

/// Prints as `never dealt: 6; used too often: 2; not used: 1 3 4`.
impl fmt::Display for MisusedNumbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lists = [
            ("never dealt", &self.never_dealt),
            ("used too often", &self.used_too_often),
            ("not used", &self.not_used),
        ];
        let mut separator = "";
        for (heading, numbers) in lists {
            if !numbers.is_empty() {
                write!(f, "{separator}{heading}:")?;
                write_numbers(f, numbers)?;
                separator = "; ";
            }
        }
        Ok(())
    }
}

fn write_numbers(f: &mut fmt::Formatter<'_>, numbers: &[String]) -> fmt::Result {
    for number in numbers.iter().take(MOST_LISTED) {
        if number.len() > MOST_DIGITS_SHOWN {
            write!(f, " {}...", &number[..DIGITS_KEPT])?;
        } else {
            write!(f, " {number}")?;
        }
    }
    if numbers.len() > MOST_LISTED {
        f.write_str(" ...")?;
    }
    Ok(())
}
