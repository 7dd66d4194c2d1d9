//! Marking a reply, as one answer or step by step.

use super::answer::{find_answer, last_closed_tag, with_plain_power};
use super::marking::{Dealt, Goal, Marking, StepMarking};
use super::reply::spoken;
use super::tokens::Unreadable;
use super::working::mark_working;
use crate::arithmetic::rules::Rules;
use crate::sweep::{Cancelled, Progress};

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
/// use cardsweep::sweep::Progress;
///
/// let (checker, dealt) = (Checker::new(Rules::CLASSIC), "1 2 3 4".parse()?);
/// assert_eq!(checker.strict(true).check("1*2*3*4", &dealt, 24.into()).verdict, Verdict::NoAnswer);
/// let working = checker.check_working("1 + 2 = 3; 3 + 3 = 7", &dealt, 24.into(), &Progress::new())?;
/// assert_eq!(working.wrong_step, Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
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
    ///
    /// The search for a dead end among six or seven numbers may be long, and `progress` cancels it. The
    /// counter is not moved, so one can serve many replies.
    pub fn check_working(
        &self,
        reply: &str,
        dealt: &Dealt,
        goal: Goal,
        progress: &Progress,
    ) -> Result<StepMarking, Cancelled> {
        progress.check()?;
        match self.part_to_read(&spoken(reply)) {
            Ok(text) => mark_working(&with_plain_power(text), dealt, goal, self.rules, progress),
            Err(reason) => Ok(StepMarking::without_steps(Marking::no_answer(&reason))),
        }
    }

    /// [`Checker::check_working`], with no way to cancel it.
    #[deprecated(note = "use `check_working`")]
    pub fn check_steps(&self, reply: &str, dealt: &Dealt, goal: Goal) -> StepMarking {
        self.check_working(reply, dealt, goal, &Progress::new()).expect("nobody else can cancel it")
    }

    fn part_to_read<'a>(&self, spoken: &'a str) -> Result<&'a str, Unreadable> {
        if !self.is_strict {
            return Ok(spoken);
        }
        last_closed_tag(spoken).map(|span| &spoken[span]).ok_or(Unreadable::NoTag)
    }
}
