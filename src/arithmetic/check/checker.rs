//! Marking a reply, as one answer or step by step.

use super::answer::{find_answer, with_plain_power};
use super::dealt::Dealt;
use super::extract::last_closed_tag;
use super::faults::Unreadable;
use super::goal::Goal;
use super::marking::{Marking, StepMarking};
use super::reply::spoken;
use super::working::mark_working;
use crate::arithmetic::rules::Rules;

/// Marks `answer`, which may be any text at all. `docs/marking.md` lists the ways of writing that it reads.
///
/// ```
/// use cardsweep::arithmetic::{Rules, Target, Verdict, check};
///
/// let mark = |answer| check(answer, &"3 3 8 8".parse().unwrap(), Target::CLASSIC.into(), Rules::CLASSIC).verdict;
/// assert_eq!(mark(r"So we get \boxed{\frac{8}{3 - \frac{8}{3}} = 24}."), Verdict::Correct);
/// assert_eq!(mark("8 × 3"), Verdict::WrongNumbers);
/// ```
pub fn check(answer: &str, dealt: &Dealt, goal: Goal, rules: Rules) -> Marking {
    Checker::new(rules).check(answer, dealt, goal)
}

/// How replies are marked. For a chat, [`last_reply`](crate::arithmetic::last_reply) finds the text to mark.
///
/// ```
/// use cardsweep::arithmetic::{Checker, Rules, Verdict};
///
/// let (checker, dealt) = (Checker::new(Rules::CLASSIC), "1 2 3 4".parse()?);
/// assert_eq!(checker.strict(true).check("1*2*3*4", &dealt, 24.into()).verdict, Verdict::NoAnswer);
/// assert_eq!(checker.check_steps("1 + 2 = 3; 3 + 3 = 7", &dealt, 24.into()).wrong_step, Some(2));
/// # Ok::<(), cardsweep::arithmetic::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checker {
    rules: Rules,
    is_strict: bool,
}

impl Checker {
    /// A checker that looks for an answer in every way that it knows.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, is_strict: false }
    }

    /// Sets whether only the last closed `<answer>` tag is read.
    #[must_use]
    pub const fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// Marks the one expression that `reply` gives as its answer.
    pub fn check(&self, reply: &str, dealt: &Dealt, goal: Goal) -> Marking {
        let spoken = spoken(reply);
        let text = match self.part_to_read(&spoken) {
            Ok(text) => with_plain_power(text),
            Err(reason) => return Marking::no_answer(&reason),
        };
        match find_answer(&text, dealt, self.rules) {
            Ok(answer) => Marking::of(&answer.reading, dealt, goal, self.rules),
            Err(reason) => Marking::no_answer(&reason),
        }
    }

    /// Marks the working in `reply`, one step after another.
    pub fn check_steps(&self, reply: &str, dealt: &Dealt, goal: Goal) -> StepMarking {
        match self.part_to_read(&spoken(reply)) {
            Ok(text) => mark_working(&with_plain_power(text), dealt, goal, self.rules),
            Err(reason) => StepMarking::without_steps(Marking::no_answer(&reason)),
        }
    }

    fn part_to_read<'a>(&self, spoken: &'a str) -> Result<&'a str, Unreadable> {
        if !self.is_strict {
            return Ok(spoken);
        }
        last_closed_tag(spoken).map(|span| &spoken[span]).ok_or(Unreadable::NoTag)
    }
}
