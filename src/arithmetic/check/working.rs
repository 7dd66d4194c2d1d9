//! Marking working step by step, from the deal to its verdict.
//!
//! The `equations` are picked out of the text, and each is played as a `written_step` on the numbers that
//! are on the table.

use super::answer::find_answer;
use super::decoration::undecorated;
use super::equations::{Equation, equations, spread_out};
use super::marking::{Dealt, Goal, Marking, StepMarking, Verdict};
use super::number::Rational;
use super::tokens::Unreadable;
use super::written_step::{Played, StepFault, WrittenStep};
use crate::arithmetic::reach;
use crate::arithmetic::rules::Rules;
use crate::cards::symbols::plain;
use crate::sweep::{Cancelled, Progress};

/// Sixteen numbers take fifteen steps; the rest is room for saying things again.
const MOST_EQUATIONS: usize = 64;

/// Where steps can be read in several ways, so many are followed.
const MOST_READINGS: usize = 8;

pub(super) fn mark_working(
    text: &str,
    dealt: &Dealt,
    goal: Goal,
    rules: Rules,
    progress: &Progress,
) -> Result<StepMarking, Cancelled> {
    let mut equations = equations(text);
    match find_answer(text, dealt, rules) {
        Ok(answer) if equations.is_empty() => {
            return Ok(StepMarking::without_steps(Marking::of(&answer.reading, dealt, goal, rules)));
        }
        Err(reason) if equations.is_empty() => {
            return Ok(StepMarking::without_steps(Marking::no_answer(&reason)));
        }
        // A final answer that is no equation has to agree with the working too.
        Ok(answer) if !answer.text.contains(|c| plain(c) == '=') => {
            let sides = vec![undecorated(answer.text).to_owned()];
            equations.push(Equation { sides, follows_words: false });
        }
        _ => {}
    }
    let dealt = Vec::from_iter(dealt.numbers().iter().map(|&number| Rational::whole(number.into())));
    let marker = Marker { dealt, goal: Rational::whole(goal.get()), rules, progress };
    let as_written = marker.mark(&equations, PassStart::FIRST)?;
    if as_written.wrong_step.is_none() {
        return Ok(as_written);
    }
    let spread = spread_out(&equations);
    if spread == equations {
        return Ok(as_written);
    }
    Ok(likelier(as_written, marker.mark(&spread, PassStart::FIRST)?))
}

/// The reading that stays right for longer. If both fail at the same step, `spread` is taken unless it
/// has numbers that are not on the table.
fn likelier(as_written: StepMarking, spread: StepMarking) -> StepMarking {
    let goes_further = spread.wrong_step.is_none() || spread.wrong_step > as_written.wrong_step;
    let explains_better =
        spread.wrong_step == as_written.wrong_step && spread.marking.verdict != Verdict::WrongNumbers;
    if goes_further || explains_better { spread } else { as_written }
}

/// Marks working against one puzzle.
struct Marker<'a> {
    dealt: Vec<Rational>,
    goal: Rational,
    rules: Rules,
    progress: &'a Progress,
}

impl Marker<'_> {
    fn mark(&self, equations: &[Equation], start: PassStart) -> Result<StepMarking, Cancelled> {
        let mut histories = vec![History(vec![self.dealt.clone()])];
        for (index, equation) in equations.iter().enumerate().skip(start.equations) {
            let step = if index < MOST_EQUATIONS {
                WrittenStep::read(&equation.sides)
            } else {
                Err(Unreadable::TooLong)
            };
            match step.map_err(StepFault::from).and_then(|step| self.follow(&histories, &step)) {
                Ok(next) => histories = next,
                Err(fault) => {
                    let solved = histories.iter().find(|history| self.is_solved(history.table()));
                    if let Some(solved) = solved.filter(|solved| solved.steps() > 0) {
                        let here = PassStart { equations: index, steps: start.steps + solved.steps() };
                        if let Some(marking) = self.mark_second_pass(equations, here)? {
                            return Ok(marking);
                        }
                    }
                    return self.mark_wrong_step(&histories[0], &fault, start);
                }
            }
        }
        if histories.iter().any(|history| self.is_solved(history.table())) {
            let value = Some(self.goal.to_string());
            let marking = Marking { verdict: Verdict::Correct, value, detail: None };
            return Ok(StepMarking::without_steps(marking));
        }
        self.mark_unsolved(&histories[0], start)
    }

    /// A solution is often followed by a check, which starts from the deal again. `None` unless what
    /// follows is a solution too, or starts well and then has a wrong step.
    fn mark_second_pass(
        &self,
        equations: &[Equation],
        start: PassStart,
    ) -> Result<Option<StepMarking>, Cancelled> {
        let found = self.mark(equations, start)?;
        let starts_well = found.wrong_step.is_some_and(|step| step > start.steps + 1);
        Ok((found.marking.verdict == Verdict::Correct || starts_well).then_some(found))
    }

    /// The histories that `step` leads to, the likeliest first; there is at least one.
    fn follow(&self, histories: &[History], step: &WrittenStep) -> Result<Vec<History>, StepFault> {
        let mut all: Vec<History> = Vec::new();
        let mut first_fault = None;
        for history in histories {
            match self.play(history, step) {
                Ok(ways) => {
                    for next in ways.into_iter().map(|played| history.after(played)) {
                        if all.len() < MOST_READINGS && all.iter().all(|known| known.table() != next.table())
                        {
                            all.push(next);
                        }
                    }
                }
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
        match first_fault {
            Some(fault) if all.is_empty() => Err(fault),
            _ => Ok(all),
        }
    }

    fn play(&self, history: &History, step: &WrittenStep) -> Result<Vec<Played>, StepFault> {
        let fault = match step.play(history.table(), self.rules) {
            Err(fault @ StepFault::NotOnTable(_)) => fault,
            outcome => return outcome,
        };
        // An expression may be given again, from the numbers that were dealt.
        let mut ways = match step.play(&self.dealt, self.rules) {
            Ok(ways) => ways,
            Err(StepFault::NotOnTable(_)) => return Err(fault),
            Err(other) => return Err(if history.table().len() == 1 { other } else { fault }),
        };
        ways.retain(|played| self.restates(history, played) || history.is_extended_by(played));
        if ways.is_empty() { Err(fault) } else { Ok(ways) }
    }

    /// Whether `played` is a whole answer that takes in what the steps so far have made.
    fn restates(&self, history: &History, played: &Played) -> bool {
        if !self.rules.uses_every_card {
            return played.value == self.goal;
        }
        let is_taken_in = |number| self.dealt.contains(number) || played.results.contains(number);
        played.unused.is_empty() && history.table().iter().all(is_taken_in)
    }

    fn is_solved(&self, table: &[Rational]) -> bool {
        table.last() == Some(&self.goal) && (table.len() == 1 || !self.rules.uses_every_card)
    }

    fn mark_wrong_step(
        &self,
        history: &History,
        fault: &StepFault,
        start: PassStart,
    ) -> Result<StepMarking, Cancelled> {
        let step = start.steps + history.steps() + 1;
        let marking =
            Marking { verdict: fault.verdict(), value: None, detail: Some(format!("step {step}: {fault}")) };
        Ok(StepMarking { marking, wrong_step: Some(step), dead_end_step: self.dead_end(history, start)? })
    }

    /// Every step is right, but they do not solve the puzzle.
    fn mark_unsolved(&self, history: &History, start: PassStart) -> Result<StepMarking, Cancelled> {
        let table = Vec::from_iter(history.table().iter().map(Rational::to_string));
        let value = table[table.len() - 1].clone();
        let (verdict, detail) = if table.len() > 1 && self.rules.uses_every_card {
            (Verdict::WrongNumbers, format!("not used: {}", table[..table.len() - 1].join(" ")))
        } else {
            (Verdict::WrongValue, format!("it makes {value}, not {}", self.goal))
        };
        let marking = Marking { verdict, value: Some(value), detail: Some(detail) };
        Ok(StepMarking { marking, wrong_step: None, dead_end_step: self.dead_end(history, start)? })
    }

    fn dead_end(&self, history: &History, start: PassStart) -> Result<Option<usize>, Cancelled> {
        // Only tables smaller than any before are searched, so there are seven searches at most.
        let mut fewest = usize::MAX;
        for (step, table) in history.0.iter().enumerate().skip(1) {
            if table.len() < fewest && self.is_out_of_reach(table)? {
                return Ok(Some(start.steps + step));
            }
            fewest = fewest.min(table.len());
        }
        Ok(None)
    }

    /// Numbers that are too many or too large to search get the benefit of the doubt.
    fn is_out_of_reach(&self, table: &[Rational]) -> Result<bool, Cancelled> {
        if let [last] = table {
            return Ok(*last != self.goal);
        }
        let numbers: Option<Vec<_>> = table.iter().map(Rational::to_exact).collect();
        let (Some(numbers), Some(goal)) = (numbers, self.goal.to_exact()) else { return Ok(false) };
        if !reach::can_search(&numbers, goal) {
            return Ok(false);
        }
        Ok(reach::solution(&numbers, goal, self.rules, self.progress)?.is_none())
    }
}

/// One way to read the steps so far: the numbers on the table at the start, and after each step.
/// A step's result comes last.
#[derive(Clone)]
struct History(Vec<Vec<Rational>>);

impl History {
    fn table(&self) -> &[Rational] {
        &self.0[self.steps()]
    }

    fn steps(&self) -> usize {
        self.0.len() - 1
    }

    /// Whether `played`, which starts from the deal, writes the last step out again and adds to it, as
    /// `1+2+3 = 6` does after `1+2 = 3`.
    fn is_extended_by(&self, played: &Played) -> bool {
        let Some((last_result, others)) = self.table().split_last() else { return false };
        let count = |numbers: &[Rational], number| numbers.iter().filter(|&other| other == number).count();
        let takes_nothing_back =
            played.unused.iter().all(|number| count(&played.unused, number) <= count(others, number));
        takes_nothing_back
            && played.results.split_last().is_some_and(|(_, inner)| inner.contains(last_result))
    }

    fn after(&self, played: Played) -> Self {
        let mut next = self.clone();
        let only_respells = played.results.is_empty() && self.table().contains(&played.value);
        if !only_respells {
            next.0.push([played.unused, vec![played.value]].concat());
        }
        next
    }
}

/// How much of the working comes before a pass through it that starts from the deal.
#[derive(Clone, Copy)]
struct PassStart {
    equations: usize,
    steps: usize,
}

impl PassStart {
    const FIRST: Self = Self { equations: 0, steps: 0 };
}
