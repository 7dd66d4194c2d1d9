//! Marking a reply, as one answer or step by step.

use super::answer::{Given, find_answer, last_closed_tag, later_answer, with_plain_power};
use super::marking::{Dealt, Goal, Marking, StepMarking, Verdict};
use super::readings::mark_working;
use super::reply::spoken;
use super::tokens::Unreadable;
use super::working::Puzzle;
use crate::arithmetic::expression::Exact;
use crate::arithmetic::operator::Operator;
use crate::arithmetic::reach;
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

    /// Sets whether the last closed `<answer>` tag must be right. Nothing is then correct that would not be otherwise.
    #[must_use]
    pub const fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// Marks the one answer that `reply` gives: an expression, or that there is no solution.
    ///
    /// The latter takes a search, and is [`Verdict::NoAnswer`] for more than seven numbers.
    pub fn check(&self, reply: &str, dealt: &Dealt, goal: Goal) -> Marking {
        self.mark_answer(&spoken(reply), Puzzle { dealt, goal, rules: self.rules })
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
        let (spoken, puzzle) = (spoken(reply), Puzzle { dealt, goal, rules: self.rules });
        if self.is_strict {
            let Some((tagged, _)) = last_closed_tag(&spoken) else {
                return Ok(StepMarking::without_steps(Marking::no_answer(&Unreadable::NoTag)));
            };
            let found = self.mark_steps(tagged, puzzle, progress)?;
            // A right tag does not excuse wrong working around it.
            if found.marking.verdict != Verdict::Correct {
                return Ok(found);
            }
        }
        self.mark_steps(&spoken, puzzle, progress)
    }

    /// [`Checker::check_working`], with no way to cancel it.
    #[deprecated(note = "use `check_working`")]
    pub fn check_steps(&self, reply: &str, dealt: &Dealt, goal: Goal) -> StepMarking {
        self.check_working(reply, dealt, goal, &Progress::new()).expect("nobody else can cancel it")
    }

    /// Which answer counts goes by its place alone, so that a reply never gets two guesses.
    fn mark_answer(&self, spoken: &str, puzzle: Puzzle<'_>) -> Marking {
        let Some((tagged, after_tag)) = last_closed_tag(spoken) else {
            if self.is_strict {
                return Marking::no_answer(&Unreadable::NoTag);
            }
            return mark_untagged(spoken, puzzle);
        };
        let marking = mark_text(tagged, puzzle);
        if self.is_strict && marking.verdict != Verdict::Correct {
            return marking;
        }
        let later = later_answer(&with_plain_power(after_tag), puzzle).map(|given| mark(&given, puzzle));
        later.filter(|later| later.verdict != Verdict::NoAnswer).unwrap_or(marking)
    }

    fn mark_steps(
        &self,
        spoken: &str,
        puzzle: Puzzle<'_>,
        progress: &Progress,
    ) -> Result<StepMarking, Cancelled> {
        let text = with_plain_power(spoken);
        let given = match last_closed_tag(&text) {
            Some((tagged, after_tag)) => {
                later_answer(after_tag, puzzle).map_or_else(|| find_answer(tagged, puzzle), Ok)
            }
            None => find_answer(&text, puzzle),
        };
        let by_steps = mark_working(&text, &given, puzzle, progress)?;
        Ok(by_steps
            .unwrap_or_else(|| StepMarking::without_steps(self.strict(false).mark_answer(spoken, puzzle))))
    }
}

fn mark_untagged(text: &str, puzzle: Puzzle<'_>) -> Marking {
    let word = text.trim().trim_end_matches(['.', '!']);
    // It is how Python prints a reply that is missing.
    if word == "None" {
        return Marking::no_answer(&Unreadable::Empty);
    }
    let mut marking = mark_text(text, puzzle);
    // "Impossible", and no more, may say only that the writer gives up.
    let is_false_claim = marking.verdict == Verdict::WrongValue && marking.value.is_none();
    if is_false_claim && word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        marking.verdict = Verdict::NoAnswer;
    }
    marking
}

/// `text` has no closed tag.
fn mark_text(text: &str, puzzle: Puzzle<'_>) -> Marking {
    match find_answer(&with_plain_power(text), puzzle) {
        Ok(given) => mark(&given, puzzle),
        Err(reason) => Marking::no_answer(&reason),
    }
}

fn mark(given: &Given<'_>, puzzle: Puzzle<'_>) -> Marking {
    match given {
        Given::Expression(answer) => Marking::of(&answer.reading, puzzle.dealt, puzzle.goal, puzzle.rules),
        Given::NoSolution => mark_no_solution(puzzle),
    }
}

/// Marks the claim that there is no solution. [`reach::can_search`] bounds the time that it takes.
fn mark_no_solution(Puzzle { dealt, goal, rules }: Puzzle<'_>) -> Marking {
    let numbers = Vec::from_iter(dealt.numbers().iter().map(|&number| Exact::from(i128::from(number))));
    // An answer may have minus signs, which the search has not. They make `a+b` as `a-(-b)`, and either sign.
    let has_signs = rules.allows(Operator::Subtract) && !rules.positive;
    let with_addition = format!("{}+", rules.operators()).parse().expect("they are operators");
    let (searched_rules, searched_goal) =
        if has_signs { (rules.with_operators(with_addition), goal.get().abs()) } else { (rules, goal.get()) };
    if !reach::can_search(&numbers, searched_goal.into()) {
        return Marking::no_answer(&Unreadable::BeyondSearch);
    }
    let found = reach::solution(&numbers, searched_goal.into(), searched_rules, &Progress::new());
    let detail = match found.expect("nobody else can cancel it") {
        None => return Marking { verdict: Verdict::Correct, value: None, detail: None },
        Some(_) if searched_rules != rules => "there is a solution".to_owned(),
        Some(solution) if searched_goal != goal.get() => format!("there is a solution: -({solution})"),
        Some(solution) => format!("there is a solution: {solution}"),
    };
    Marking { verdict: Verdict::WrongValue, value: None, detail: Some(detail) }
}
