//! Playing the steps of some working, from the deal to its verdict.
//!
//! Each of the `equations` is played as a `written_step` on the numbers that are on the table.

use super::equations::Equation;
use super::marking::{Dealt, Goal, Marking, StepMarking, Verdict};
use super::number::Rational;
use super::tokens::Unreadable;
use super::written_step::{Played, StepFault, WrittenStep};
use crate::arithmetic::reach;
use crate::arithmetic::rules::Rules;
use crate::sweep::{Cancelled, Progress};

/// Sixteen numbers take fifteen steps; the rest is room for saying things again.
const MOST_EQUATIONS: usize = 64;

/// Where steps can be read in several ways, so many are followed.
const MOST_READINGS: usize = 8;

/// What an answer is marked against.
#[derive(Clone, Copy)]
pub(super) struct Puzzle<'a> {
    pub(super) dealt: &'a Dealt,
    pub(super) goal: Goal,
    pub(super) rules: Rules,
}

/// How far some working gets.
pub(super) struct Outcome {
    /// Its right steps, since it last started from the deal.
    history: History,
    start: PassStart,
    pub(super) ending: Ending,
}

pub(super) enum Ending {
    Solved,
    /// Every step is right, but they do not solve the puzzle.
    Unsolved,
    /// The equation at this index is wrong.
    Fault {
        equation: usize,
        fault: StepFault,
    },
}

pub(super) fn play_through(equations: &[Equation], puzzle: Puzzle<'_>) -> Outcome {
    let dealt = Vec::from_iter(puzzle.dealt.numbers().iter().map(|&number| Rational::whole(number.into())));
    let goal = Rational::whole(puzzle.goal.get());
    Player { dealt, goal, rules: puzzle.rules, passes_left: MOST_EQUATIONS }.pass(equations, PassStart::FIRST)
}

/// Plays working against one puzzle.
struct Player {
    dealt: Vec<Rational>,
    goal: Rational,
    rules: Rules,
    /// Any step after a solution may start a pass, which may start others, so they need a limit.
    passes_left: usize,
}

impl Player {
    fn pass(&mut self, equations: &[Equation], start: PassStart) -> Outcome {
        let mut histories = vec![History { tables: vec![self.dealt.clone()], used: Vec::new() }];
        let mut failed_check = None;
        for (index, equation) in equations.iter().enumerate().skip(start.equations) {
            let step = if index < MOST_EQUATIONS {
                WrittenStep::read(&equation.sides)
            } else {
                Err(Unreadable::TooLong)
            };
            let is_last = index + 1 == equations.len();
            let repeats = step.as_ref().map_or(Vec::new(), |step| self.repeats(&histories, step, is_last));
            let fault = match step.map_err(StepFault::from).and_then(|step| self.follow(&histories, &step)) {
                Ok(next) => {
                    histories = distinct(next.into_iter().chain(repeats));
                    continue;
                }
                Err(StepFault::NotOnTable(_)) if equation.may_be_plan && !is_last => continue,
                Err(fault) => fault,
            };
            let solved = histories.iter().find(|history| self.is_solved(history.table()));
            if let Some(solved) = solved.filter(|solved| solved.steps() > 0) {
                let here = PassStart { equations: index, steps: start.steps + solved.steps() };
                match self.second_pass(equations, here) {
                    Some(outcome) if matches!(outcome.ending, Ending::Solved) => return outcome,
                    outcome => failed_check = failed_check.or(outcome),
                }
            }
            if repeats.is_empty() {
                let ending = Ending::Fault { equation: index, fault };
                return failed_check.unwrap_or(Outcome { history: histories.swap_remove(0), start, ending });
            }
            histories = repeats;
        }
        match histories.iter().position(|history| self.is_solved(history.table())) {
            Some(solved) => Outcome { history: histories.swap_remove(solved), start, ending: Ending::Solved },
            None => Outcome { history: histories.swap_remove(0), start, ending: Ending::Unsolved },
        }
    }

    /// A solution is often followed by a check, which starts from the deal again. `None` unless what
    /// follows is a solution too, or starts well and then has a wrong step.
    fn second_pass(&mut self, equations: &[Equation], start: PassStart) -> Option<Outcome> {
        self.passes_left = self.passes_left.checked_sub(1)?;
        let outcome = self.pass(equations, start);
        let starts_well = outcome.wrong_step().is_some_and(|step| step > start.steps + 1);
        (matches!(outcome.ending, Ending::Solved) || starts_well).then_some(outcome)
    }

    /// The histories in which `step` only says an earlier step again. Unfinished working that ends so
    /// was meant to go on, with numbers that are gone.
    fn repeats(&self, histories: &[History], step: &WrittenStep, is_last: bool) -> Vec<History> {
        let mut repeats = Vec::new();
        for history in histories.iter().filter(|history| !is_last || self.is_solved(history.table())) {
            let is_repeat = history.used.iter().zip(&history.tables[1..]).any(|(used, after)| {
                let is_same =
                    |played: &Played| played.unused.is_empty() && after.last() == Some(&played.value);
                !used.is_empty() && step.play(used, self.rules).is_ok_and(|ways| ways.iter().any(is_same))
            });
            if is_repeat {
                let mut next = history.clone();
                next.tables.push(history.table().to_vec());
                next.used.push(Vec::new());
                repeats.push(next);
            }
        }
        repeats
    }

    /// The histories that `step` leads to, the likeliest first; there is at least one.
    fn follow(&self, histories: &[History], step: &WrittenStep) -> Result<Vec<History>, StepFault> {
        let mut all: Vec<History> = Vec::new();
        let mut first_fault = None;
        for history in histories {
            match self.play(history, step) {
                Ok(ways) => all.extend(ways.into_iter().map(|played| history.after(played))),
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
}

/// The first history for each table, as far as they are followed.
fn distinct(histories: impl Iterator<Item = History>) -> Vec<History> {
    let mut kept: Vec<History> = Vec::new();
    for history in histories {
        if kept.len() < MOST_READINGS && kept.iter().all(|known| known.table() != history.table()) {
            kept.push(history);
        }
    }
    kept
}

impl Outcome {
    /// The numbers that its right steps leave.
    pub(super) fn table(&self) -> &[Rational] {
        self.history.table()
    }

    fn wrong_step(&self) -> Option<usize> {
        matches!(self.ending, Ending::Fault { .. }).then(|| self.start.steps + self.history.steps() + 1)
    }

    pub(super) fn marking(&self, puzzle: Puzzle<'_>, progress: &Progress) -> Result<StepMarking, Cancelled> {
        let marking = match &self.ending {
            Ending::Solved => {
                let value = Some(puzzle.goal.get().to_string());
                return Ok(StepMarking::without_steps(Marking {
                    verdict: Verdict::Correct,
                    value,
                    detail: None,
                }));
            }
            Ending::Unsolved => self.unsolved_marking(puzzle),
            Ending::Fault { fault, .. } => {
                let detail = self.wrong_step().map(|step| format!("step {step}: {fault}"));
                Marking { verdict: fault.verdict(), value: None, detail }
            }
        };
        Ok(StepMarking {
            marking,
            wrong_step: self.wrong_step(),
            dead_end_step: self.dead_end(puzzle, progress)?,
        })
    }

    fn unsolved_marking(&self, puzzle: Puzzle<'_>) -> Marking {
        let table = Vec::from_iter(self.table().iter().map(Rational::to_string));
        let value = table[table.len() - 1].clone();
        let (verdict, detail) = if table.len() > 1 && puzzle.rules.uses_every_card {
            (Verdict::WrongNumbers, format!("not used: {}", table[..table.len() - 1].join(" ")))
        } else {
            (Verdict::WrongValue, format!("it makes {value}, not {}", puzzle.goal.get()))
        };
        Marking { verdict, value: Some(value), detail: Some(detail) }
    }

    fn dead_end(&self, puzzle: Puzzle<'_>, progress: &Progress) -> Result<Option<usize>, Cancelled> {
        // Only tables smaller than any before are searched, so there are seven searches at most.
        let mut fewest = usize::MAX;
        for (step, table) in self.history.tables.iter().enumerate().skip(1) {
            if table.len() < fewest && is_out_of_reach(table, puzzle, progress)? {
                return Ok(Some(self.start.steps + step));
            }
            fewest = fewest.min(table.len());
        }
        Ok(None)
    }
}

/// Numbers that are too many or too large to search get the benefit of the doubt.
fn is_out_of_reach(table: &[Rational], puzzle: Puzzle<'_>, progress: &Progress) -> Result<bool, Cancelled> {
    if let [last] = table {
        return Ok(*last != Rational::whole(puzzle.goal.get()));
    }
    let goal = puzzle.goal.get().into();
    let numbers: Option<Vec<_>> = table.iter().map(Rational::to_exact).collect();
    let Some(numbers) = numbers.filter(|numbers| reach::can_search(numbers, goal)) else { return Ok(false) };
    Ok(reach::solution(&numbers, goal, puzzle.rules, progress)?.is_none())
}

/// One way to read the steps so far.
#[derive(Clone)]
struct History {
    /// The numbers on the table at the start, and after each step. A step's result comes last.
    tables: Vec<Vec<Rational>>,
    /// The numbers that each step took.
    used: Vec<Vec<Rational>>,
}

impl History {
    fn table(&self) -> &[Rational] {
        &self.tables[self.steps()]
    }

    fn steps(&self) -> usize {
        self.used.len()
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
            next.tables.push([played.unused, vec![played.value]].concat());
            next.used.push(played.used);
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
