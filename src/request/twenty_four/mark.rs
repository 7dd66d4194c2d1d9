//! `24 mark`: a class's answers to one sheet, against the list that made it.

use std::collections::BTreeMap;

use super::options::StepOptions;
use crate::arithmetic::{Checker, Dealt, Faces, Goal, Target, Verdict, WrittenCards};
use crate::columns;
use crate::request::output::RowForEach;
#[cfg(feature = "serde")]
use crate::request::read;
use crate::request::values::excerpt;
#[cfg(feature = "clap")]
use crate::request::values::positive;
use crate::request::{Error, Output, Remarks, Request};
use crate::sweep::{Cancelled, Progress};
use crate::table::{Cell, Column};

/// Words in the heading of a column that tells who a pupil is, the most telling first.
const NAME_WORDS: [&[&str]; 3] = [&["name", "姓名"], &["pupil", "student", "学生"], &["mail"]];

/// `24 mark`: a verdict on each answer of each pupil.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Mark {
    /// The list that made the sheet.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::rows_or_empty"))]
    pub key: Vec<KeyRow>,

    /// Which sheet was set, if the list has several
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = positive))]
    #[cfg_attr(feature = "clap", arg(allow_negative_numbers = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::positive_or_none"))]
    pub sheet: Option<usize>,

    /// The number to make, for a list without targets [default: what its solutions make, or else 24]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", allow_negative_numbers = true))]
    pub target: Option<Goal>,

    /// Countdown's rules; a list with the column tiles_needed has them anyway
    #[cfg_attr(feature = "clap", arg(long))]
    pub countdown: bool,

    /// Which steps an answer may take.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub rules: StepOptions,

    /// What J, Q and K each count, such as 10 [default: 11, 12 and 13]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", allow_negative_numbers = true))]
    pub faces: Option<Faces>,

    /// The headings of the form's columns.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub headings: Vec<String>,

    /// For each pupil, a cell under each heading.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::rows_of_texts"))]
    pub rows: Vec<Vec<String>>,
}

/// One puzzle of the list that made a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub struct KeyRow {
    /// The numbers.
    pub cards: WrittenCards,
    /// Its own target.
    #[cfg_attr(feature = "serde", serde(default, deserialize_with = "read::cell"))]
    pub target: Option<Goal>,
    /// The sheet that it is on, if they are numbered.
    #[cfg_attr(feature = "serde", serde(default, deserialize_with = "read::sheet"))]
    pub sheet: Option<usize>,
    /// Its number on that sheet. Without one, it goes by its place.
    #[cfg_attr(feature = "serde", serde(default, deserialize_with = "read::positive_or_none"))]
    pub number: Option<usize>,
    /// The list's own answer.
    #[cfg_attr(feature = "serde", serde(default, deserialize_with = "read::cell"))]
    pub solution: Option<String>,
    /// Only a game of Countdown has this.
    #[cfg_attr(feature = "serde", serde(default, deserialize_with = "read::positive_or_none"))]
    pub tiles_needed: Option<usize>,
}

impl KeyRow {
    /// A row that has nothing but its cards.
    pub fn new(cards: WrittenCards) -> Self {
        Self { cards, target: None, sheet: None, number: None, solution: None, tiles_needed: None }
    }
}

/// Whether a column holds what a quiz in Google's or Microsoft's forms adds beside each question.
fn is_grading(heading: &str) -> bool {
    let heading = heading.trim().to_lowercase();
    ["[score]", "[feedback]"].iter().any(|end| heading.ends_with(end))
        || ["points - ", "feedback - "].iter().any(|start| heading.starts_with(start))
}

/// The question that a column answers, if its heading starts as `3`, `Q3` or `Question 3` does.
#[doc(hidden)]
pub fn question_in(heading: &str) -> Option<usize> {
    if is_grading(heading) {
        return None;
    }
    let heading = heading.trim().to_lowercase();
    let rest = ["question", "q", "第"].iter().find_map(|word| heading.strip_prefix(word)).unwrap_or(&heading);
    let rest = rest.trim_start_matches([' ', '.', '_', '-', '#']);
    let after = rest.trim_start_matches(|next: char| next.is_ascii_digit());
    // `3B` is a class, and `3rd try` no question.
    let number = rest[..rest.len() - after.len()].parse().ok();
    number.filter(|_| !after.starts_with(|next: char| next.is_ascii_alphabetic()))
}

/// One question that the class was asked.
#[doc(hidden)]
pub struct Question {
    pub number: usize,
    pub cards: Dealt,
    pub goal: Goal,
    pub solution: Option<String>,
    /// Where its answers are among the form's columns.
    column: usize,
}

/// The questions of a sheet that a form has answers to.
#[doc(hidden)]
pub struct Paper {
    pub questions: Vec<Question>,
    checker: Checker,
    faces: Option<Faces>,
}

impl Mark {
    /// Matches the `headings` with the questions of the key.
    #[doc(hidden)]
    pub fn paper(&self, remarks: &Remarks<'_>) -> Result<Paper, Error> {
        let key = self.rows_of_the_sheet()?;
        let is_countdown = self.countdown || key.values().any(|row| row.tiles_needed.is_some());
        let checker = Checker::new(self.rules.rules(is_countdown));
        let columns = self.columns_of(&key, remarks)?;

        let mut questions = Vec::new();
        for (&number, &column) in &columns {
            let row = key[&number];
            let cards = row.cards.dealt(self.faces)?;
            // A list of one target does not state it.
            let mark_solution =
                |goal: Goal| row.solution.as_ref().map(|solution| checker.check(solution, &cards, goal));
            let made = || mark_solution(Target::CLASSIC.into())?.value?.parse().ok();
            let goal = row.target.or(self.target).or_else(made).unwrap_or(Target::CLASSIC.into());
            if let Some(detail) = mark_solution(goal).and_then(|marking| marking.detail) {
                remarks.warn_once("key", || {
                    format!("the key's own solution to question {number} would be marked wrong; check --target, --countdown and the other rules")
                });
                remarks.note(format_args!("question {number}: {detail}"));
            }
            questions.push(Question { number, cards, goal, solution: row.solution.clone(), column });
        }
        Ok(Paper { questions, checker, faces: self.faces })
    }

    /// The columns that tell who a pupil is: those with a telling heading, or else the last before the questions.
    #[doc(hidden)]
    pub fn name_columns(&self) -> Vec<usize> {
        for words in NAME_WORDS {
            let mut columns = Vec::new();
            for (column, heading) in self.headings.iter().enumerate() {
                // A form's "Username" is an address.
                let lower_case = heading.to_lowercase().replace("username", "mail");
                let is_telling = words.iter().any(|word| lower_case.contains(word));
                if is_telling && question_in(heading).is_none() && !is_grading(heading) {
                    columns.push(column);
                }
            }
            if !columns.is_empty() {
                return columns;
            }
        }
        let before = self.headings.iter().take_while(|heading| question_in(heading).is_none()).count();
        Vec::from_iter(before.checked_sub(1))
    }

    /// By their numbers.
    fn rows_of_the_sheet(&self) -> Result<BTreeMap<usize, &KeyRow>, Error> {
        let Some(first) = self.key.first() else {
            return Err(Error::options("--key has no puzzles").of_data());
        };
        if self.sheet.is_none() && self.key.iter().any(|row| row.sheet != first.sheet) {
            return Err(Error::options("--key has several sheets; say with --sheet which one was set"));
        }
        let is_on_it = |row: &&KeyRow| self.sheet.is_none_or(|sheet| row.sheet.unwrap_or(1) == sheet);
        let mut rows = BTreeMap::new();
        for (place, row) in (1..).zip(self.key.iter().filter(is_on_it)) {
            let number = row.number.unwrap_or(place);
            if rows.insert(number, row).is_some() {
                return Err(Error::options(&format!(
                    "--key has two puzzles with the number {number} on one sheet"
                ))
                .of_data());
            }
        }
        if rows.is_empty() {
            return Err(Error::options(&format!("--key has no sheet {}", self.sheet.unwrap_or(1))));
        }
        Ok(rows)
    }

    /// The column of each question that has one.
    fn columns_of(
        &self,
        key: &BTreeMap<usize, &KeyRow>,
        remarks: &Remarks<'_>,
    ) -> Result<BTreeMap<usize, usize>, Error> {
        let mut columns = BTreeMap::new();
        for (column, heading) in self.headings.iter().enumerate() {
            let Some(number) = question_in(heading) else { continue };
            let name = excerpt(heading);
            let start = heading.split(|next: char| !next.is_ascii_digit() && !" ,".contains(next)).next();
            let as_hand = start
                .unwrap_or_default()
                .parse::<WrittenCards>()
                .and_then(|cards| cards.hand(self.faces))
                .ok();
            if as_hand.is_some() && key.values().any(|row| row.cards.hand(self.faces).ok() == as_hand) {
                let advice = "start each heading with the number of its question, as in Q3";
                return Err(Error::value(format_args!(
                    "the heading '{name}' starts with the puzzle itself; {advice}"
                ))
                .of_data());
            } else if !key.contains_key(&number) {
                remarks.warn(format_args!(
                    "the column '{name}' is not marked, as the sheet has no question {number}"
                ));
            } else if let Some(other) = columns.insert(number, column) {
                let other = excerpt(&self.headings[other]);
                return Err(Error::value(format_args!(
                    "both '{other}' and '{name}' are headed as question {number}; rename one"
                ))
                .of_data());
            }
        }
        if columns.is_empty() {
            return Err(Error::value(
                "no heading starts with the number of a question, as 3, Q3 or Question 3 does",
            )
            .of_data());
        }
        let unasked =
            Vec::from_iter(key.keys().filter(|number| !columns.contains_key(number)).map(usize::to_string));
        if !unasked.is_empty() {
            remarks.warn(format_args!(
                "these questions have no column, and are left out: {}",
                excerpt(&unasked.join(", "))
            ));
        }
        Ok(columns)
    }
}

impl Paper {
    pub fn columns(&self) -> Vec<Column> {
        PupilRow::columns_of(&Vec::from_iter(
            self.questions.iter().map(|question| (question.number, Verdict::NoAnswer)),
        ))
    }

    /// Marks one row of the form.
    pub fn mark(
        &self,
        cells: &[impl AsRef<str>],
        remarks: &Remarks<'_>,
        progress: &Progress,
    ) -> Result<PupilRow, Cancelled> {
        let mut verdicts = Vec::new();
        for question in &self.questions {
            let answer = cells.get(question.column).map_or("", AsRef::as_ref);
            let answer = self.faces.map_or_else(|| answer.to_owned(), |faces| faces.in_digits(answer));
            let verdict_on = |answer: &str| -> Result<Verdict, Cancelled> {
                Ok(self
                    .checker
                    .check_working(answer, &question.cards, question.goal, progress)?
                    .marking
                    .verdict)
            };
            let mut verdict = verdict_on(&answer)?;
            // Pupils leave the result off their last step.
            if verdict == Verdict::NoAnswer
                && verdict_on(&format!("{answer}={}", question.goal))? == Verdict::Correct
            {
                verdict = Verdict::Correct;
            }
            if verdict != Verdict::Correct && verdict_on(&in_steps(&answer))? == Verdict::Correct {
                remarks.warn_once("runs on", || {
                    "some working runs on, as 1+2=3+3=6 does; it is marked wrong, though its steps are right".into()
                });
            }
            verdicts.push((question.number, verdict));
        }
        Ok(PupilRow { verdicts })
    }

    /// The questions that some of the `pupils` missed, with how many did. The most missed comes first.
    pub fn most_missed<'a>(
        &self,
        pupils: impl Iterator<Item = &'a PupilRow> + Clone,
    ) -> Vec<(&Question, usize)> {
        let mut missed = Vec::new();
        for (place, question) in self.questions.iter().enumerate() {
            missed.push((
                question,
                pupils.clone().filter(|pupil| pupil.verdicts[place].1 != Verdict::Correct).count(),
            ));
        }
        missed.retain(|&(_, pupils)| pupils > 0);
        missed.sort_by_key(|&(_, pupils)| std::cmp::Reverse(pupils));
        missed
    }
}

/// `1+2=3+3=6` as `1+2=3, 3+3=6`.
fn in_steps(working: &str) -> String {
    let mut sides = working.split('=').map(str::trim).peekable();
    let mut steps = sides.next().unwrap_or_default().to_owned();
    while let Some(side) = sides.next() {
        let result = side.split(|next: char| !next.is_ascii_digit()).next().unwrap_or_default();
        let runs_on = sides.peek().is_some() && !result.is_empty() && result != side;
        steps += &if runs_on { format!("={result}, {side}") } else { format!("={side}") };
    }
    steps
}

/// One pupil's marks.
#[doc(hidden)]
pub struct PupilRow {
    /// The number of each question, with the verdict.
    pub verdicts: Vec<(usize, Verdict)>,
}

impl PupilRow {
    pub fn score(&self) -> usize {
        self.verdicts.len() - self.missed().count()
    }

    /// The numbers of the questions that are not right.
    pub fn missed(&self) -> impl Iterator<Item = usize> {
        self.verdicts.iter().filter(|(_, verdict)| *verdict != Verdict::Correct).map(|&(number, _)| number)
    }
}

columns! {
    PupilRow as row {
        "score": Count => Cell::count(row.score()),
        "out_of": Count => Cell::count(row.verdicts.len()),
    }
    optional(verdicts: &[(usize, Verdict)] = &row.verdicts) {
        [for marked in verdicts] {
            (format!("q{}", marked.0)): Text => Cell::Formatted(&marked.1),
        }
    }
}

impl Request for Mark {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        let paper = self.paper(remarks)?;
        output.begin(&paper.columns())?;
        let row_of = &|cells: &Vec<String>, progress: &Progress| Ok(paper.mark(cells, remarks, progress)?);
        output.stream(&RowForEach { inputs: &self.rows, per_job: 1, row_of }, progress)
    }
}
