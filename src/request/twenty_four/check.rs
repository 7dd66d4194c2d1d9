//! `24 check`: marking answers.

use std::borrow::Cow;

use super::answer::{Answer, is_whole_reply};
use super::options::StepOptions;
use crate::arithmetic::{
    Checker, Dealt, Faces, Goal, Marking, PuzzleKey, ScoreRow, Scores, StepMarking, Target, Verdict,
    WrittenCards,
};
use crate::request::output::RowForEach;
#[cfg(feature = "serde")]
use crate::request::read;
#[cfg(feature = "clap")]
use crate::request::values::positive;
use crate::request::{Error, Output, Remarks, Request};
use crate::sweep::{Cancelled, JOBS_AHEAD, Progress, in_order};
use crate::table::{Cell, CellSink, Column, Row};

/// Marking is quick, so a thread takes many answers at a time.
const ROWS_PER_JOB: usize = 256;

/// `24 check`: a verdict on one answer, or on each of many.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Check {
    /// Up to 16 numbers, as one argument
    #[cfg_attr(feature = "clap", arg(id = "dealt", value_name = "CARDS"))]
    #[cfg_attr(feature = "clap", arg(required_unless_present = "input", conflicts_with = "input"))]
    pub cards: Option<WrittenCards>,

    /// The answer, as one argument; a list of replies gets a row for each
    #[cfg_attr(feature = "clap", arg(value_parser = Answer::read, allow_hyphen_values = true))]
    #[cfg_attr(feature = "clap", arg(required_unless_present = "input", conflicts_with = "input"))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "one_answer"))]
    pub answer: Option<Answer>,

    /// The number to make; with --input, for rows that have none
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value = "24"))]
    #[cfg_attr(feature = "clap", arg(allow_negative_numbers = true))]
    pub target: Goal,

    /// The show's rules: positive whole steps only, and numbers may stay unused
    #[cfg_attr(feature = "clap", arg(long))]
    pub countdown: bool,

    /// Ask for the answer in a closed <answer> tag, with no wrong answer after it
    #[cfg_attr(feature = "clap", arg(long))]
    pub strict: bool,

    /// Mark working step by step, and name the first wrong step and the first dead end
    #[cfg_attr(feature = "clap", arg(long))]
    pub steps: bool,

    /// In place of the verdicts, give the accuracy and the pass at k
    #[cfg_attr(feature = "clap", arg(long, requires = "input"))]
    pub score: bool,

    /// Score each value of this column apart, as in level or model
    #[cfg_attr(feature = "clap", arg(long, value_name = "COLUMN", requires = "score"))]
    pub by: Option<String>,

    /// The chance that one of so many answers to a puzzle is right, as in 1,8 [default: 1]
    #[cfg_attr(feature = "clap", arg(long, value_name = "K", value_delimiter = ',', value_parser = positive))]
    #[cfg_attr(feature = "clap", arg(requires = "score", allow_negative_numbers = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::positives"))]
    pub pass_at: Vec<usize>,

    /// Which steps an answer may take.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub rules: StepOptions,

    /// What J, Q and K each count, such as 10 [default: 11, 12 and 13]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", allow_negative_numbers = true))]
    pub faces: Option<Faces>,

    /// Many answers, in place of `cards` and `answer`. If any is a list of replies, each reply gets a row, and
    /// the columns `row` and `reply_index` say, from 0, where it stood.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::rows"))]
    pub rows: Option<Vec<GivenAnswer>>,
}

impl Default for Check {
    fn default() -> Self {
        Self {
            cards: None,
            answer: None,
            target: Target::CLASSIC.into(),
            countdown: false,
            strict: false,
            steps: false,
            score: false,
            by: None,
            pass_at: Vec::new(),
            rules: StepOptions::default(),
            faces: None,
            rows: None,
        }
    }
}

impl Check {
    /// The columns of its rows.
    #[doc(hidden)]
    pub fn columns(&self) -> Vec<Column> {
        if self.score {
            return ScoreRow::columns_of(&Vec::from_iter(self.tries().into_iter().map(|k| (k, None))));
        }
        let own = if self.steps { StepMarking::COLUMNS } else { Marking::COLUMNS };
        [own, if self.countdown { Distance::COLUMNS } else { &[] }].concat()
    }

    /// Each k of `pass_at`, once.
    fn tries(&self) -> Vec<usize> {
        let is_first = |&(place, k): &(usize, &usize)| !self.pass_at[..place].contains(k);
        let tries = Vec::from_iter(self.pass_at.iter().enumerate().filter(is_first).map(|(_, &k)| k));
        if tries.is_empty() { vec![1] } else { tries }
    }

    /// Marks the replies of one of many rows, for `score`.
    #[doc(hidden)]
    pub fn score_row(
        &self,
        given: &GivenAnswer,
        remarks: &Remarks<'_>,
        progress: &Progress,
    ) -> Result<Scored, Error> {
        let cards = given.cards.dealt(self.faces)?;
        let replies = self.replies_if_any(&cards, given.answer.as_ref(), given.target, remarks);
        let mut correct = 0;
        for reply in &replies {
            correct += usize::from(
                self.mark_row(&cards, reply, given.target, progress)?.verdict() == Verdict::Correct,
            );
        }
        let group = self.by.as_ref().map(|_| given.group.clone().unwrap_or_default());
        let puzzle = PuzzleKey::new(&cards, given.target.unwrap_or(self.target));
        Ok(Scored { group, puzzle, answers: replies.len(), correct })
    }

    /// The rows of `score`.
    #[doc(hidden)]
    pub fn score_rows(&self, scores: &Scores, remarks: &Remarks<'_>) -> Vec<ScoreRow> {
        let rows = scores.rows(&self.tries());
        if rows.iter().any(|row| row.passes.iter().any(|(_, chance)| chance.is_none())) {
            remarks.note("a pass at k is empty where some puzzle has fewer than k answers");
        }
        rows
    }

    /// The replies in an answer. Each gets a row.
    #[doc(hidden)]
    pub fn replies<'a>(
        &self,
        cards: &Dealt,
        answer: &'a Answer,
        target: Option<Goal>,
        remarks: &Remarks<'_>,
    ) -> Vec<Cow<'a, str>> {
        if !self.steps {
            return answer.replies(remarks);
        }
        let (target, rules) = (target.unwrap_or(self.target), self.rules.rules(self.countdown));
        answer.workings(|text| is_whole_reply(&self.in_digits(text), cards, target, rules), remarks)
    }

    fn in_digits<'a>(&self, reply: &'a str) -> Cow<'a, str> {
        self.faces.map_or(reply.into(), |faces| faces.in_digits(reply).into())
    }

    /// Marks one of many replies, which may have a target of its own. Only `steps` can take long.
    #[doc(hidden)]
    pub fn mark_row(
        &self,
        cards: &Dealt,
        answer: &str,
        target: Option<Goal>,
        progress: &Progress,
    ) -> Result<MarkedAnswer, Cancelled> {
        let checker = Checker::new(self.rules.rules(self.countdown)).strict(self.strict);
        let (answer, target) = (&self.in_digits(answer), target.unwrap_or(self.target));
        let marked = if self.steps {
            checker.check_working(answer, cards, target, progress)?
        } else {
            StepMarking::without_steps(checker.check(answer, cards, target))
        };
        let distance = self.countdown.then(|| Distance(marked.marking.distance(target)));
        Ok(MarkedAnswer { marked, has_steps: self.steps, distance })
    }
}

impl Request for Check {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        match &self.rows {
            _ if !self.score && (self.by.is_some() || !self.pass_at.is_empty()) => {
                return Err(Error::options("--by and --pass-at need --score"));
            }
            Some(rows) if self.score => return self.score_all(rows, output, remarks, progress),
            Some(rows) => return self.mark_rows(rows, output, remarks, progress),
            None if self.score => return Err(Error::options("--score needs a column of answers")),
            None => {}
        }
        let cards =
            self.cards.as_ref().ok_or_else(|| Error::value("a value is missing").in_option("cards"))?;
        let cards = cards.dealt(self.faces)?;
        output.begin(&self.columns())?;
        let mut rows = Vec::new();
        for reply in self.replies_if_any(&cards, self.answer.as_ref(), None, remarks) {
            rows.push(self.mark_row(&cards, &reply, None, progress)?);
        }
        Ok(output.rows(rows)?)
    }
}

impl Check {
    fn mark_rows(
        &self,
        rows: &[GivenAnswer],
        output: &mut impl Output,
        remarks: &Remarks<'_>,
        progress: &Progress,
    ) -> Result<(), Error> {
        let mut replies = Vec::with_capacity(rows.len());
        for (row, given) in rows.iter().enumerate() {
            progress.check()?;
            let cards = given.cards.dealt(self.faces).map_err(|error| Error::from(error).in_row(row))?;
            let texts = self.replies_if_any(&cards, given.answer.as_ref(), given.target, remarks);
            for (index, text) in texts.into_iter().enumerate() {
                replies.push(Reply { cards: cards.clone(), text, origin: Origin { row, index } });
            }
        }
        let has_lists = replies.len() > rows.len();
        output.begin(&[&self.columns()[..], if has_lists { Origin::COLUMNS } else { &[] }].concat())?;
        let row_of = &|reply: &Reply<'_>, progress: &Progress| {
            let marked = self.mark_row(&reply.cards, &reply.text, rows[reply.origin.row].target, progress)?;
            Ok(MarkedReply { marked, origin: has_lists.then_some(reply.origin) })
        };
        output.stream(&RowForEach { inputs: &replies, per_job: ROWS_PER_JOB, row_of }, progress)
    }

    fn score_all(
        &self,
        rows: &[GivenAnswer],
        output: &mut impl Output,
        remarks: &Remarks<'_>,
        progress: &Progress,
    ) -> Result<(), Error> {
        output.begin(&self.columns())?;
        progress.start(rows.len() as u64);
        let work = |(job, rows): (usize, &[GivenAnswer])| -> Result<Vec<Scored>, Error> {
            progress.check()?;
            let share = progress.part(rows.len() as u64);
            let score =
                |(row, given)| self.score_row(given, remarks, &share).map_err(|error| error.in_row(row));
            (job * ROWS_PER_JOB..).zip(rows).map(score).collect()
        };
        let mut scores = Scores::default();
        in_order(rows.chunks(ROWS_PER_JOB).enumerate(), JOBS_AHEAD, work, |scored| -> Result<(), Error> {
            scored?.into_iter().for_each(|row| row.add_to(&mut scores));
            Ok(())
        })?;
        Ok(output.rows(self.score_rows(&scores, remarks))?)
    }

    /// A missing answer is one empty reply.
    fn replies_if_any<'a>(
        &self,
        cards: &Dealt,
        answer: Option<&'a Answer>,
        target: Option<Goal>,
        remarks: &Remarks<'_>,
    ) -> Vec<Cow<'a, str>> {
        answer.map_or_else(|| vec!["".into()], |answer| self.replies(cards, answer, target, remarks))
    }
}

struct Reply<'a> {
    cards: Dealt,
    text: Cow<'a, str>,
    origin: Origin,
}

/// Where a reply stood among the rows, and within its list.
#[derive(Clone, Copy)]
struct Origin {
    row: usize,
    index: usize,
}

crate::columns! {
    Origin as origin {
        "row": Label => Cell::count(origin.row),
        "reply_index": Label => Cell::count(origin.index),
    }
}

struct MarkedReply {
    marked: MarkedAnswer,
    origin: Option<Origin>,
}

impl Row for MarkedReply {
    const COLUMNS: &'static [Column] = MarkedAnswer::COLUMNS;

    fn write(&self, sink: &mut impl CellSink) {
        self.marked.write(sink);
        if let Some(origin) = &self.origin {
            origin.write(sink);
        }
    }
}

/// One row of a list of answers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub struct GivenAnswer {
    /// The numbers that it may use.
    pub cards: WrittenCards,
    /// What was said, if anything.
    #[cfg_attr(feature = "serde", serde(default))]
    pub answer: Option<Answer>,
    /// Its own target. Without one, it has the request's.
    #[cfg_attr(feature = "serde", serde(default, deserialize_with = "read::cell"))]
    pub target: Option<Goal>,
    /// Its value in the column that the request's `by` names.
    #[cfg_attr(feature = "serde", serde(default, deserialize_with = "read::text_or_none"))]
    pub group: Option<String>,
}

impl GivenAnswer {
    /// A row with these fields.
    pub fn new(cards: WrittenCards, answer: Option<Answer>, target: Option<Goal>) -> Self {
        Self { cards, answer, target, group: None }
    }
}

/// Another language gives a single verdict for a single answer, and that cannot stand for several.
#[cfg(feature = "serde")]
fn one_answer<'de, D: serde::Deserializer<'de>>(value: D) -> Result<Option<Answer>, D::Error> {
    let answer: Answer = serde::Deserialize::deserialize(value)?;
    let count = answer.items().len();
    if count > 0 {
        let reason = format!("it is a list of {count} replies; give it as a cell of a column of answers");
        return Err(serde::de::Error::custom(reason));
    }
    Ok(Some(answer))
}

/// The marked replies of one row, for a score.
#[doc(hidden)]
pub struct Scored {
    /// None if all rows are scored together.
    group: Option<String>,
    puzzle: PuzzleKey,
    answers: usize,
    correct: usize,
}

impl Scored {
    pub fn add_to(self, scores: &mut Scores) {
        scores.add(self.group.as_deref().unwrap_or("all"), self.puzzle, self.answers, self.correct);
    }
}

/// A row of a [`Check`].
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct MarkedAnswer {
    marked: StepMarking,
    /// Whether it has the two columns of steps.
    has_steps: bool,
    /// Only under Countdown's rules.
    distance: Option<Distance>,
}

#[derive(Clone, Copy, Debug)]
struct Distance(Option<u128>);

crate::columns! {
    Distance as distance {
        "distance": Label => distance.0.map_or(Cell::Empty, Cell::Integer),
    }
}

impl MarkedAnswer {
    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.marked.marking.verdict
    }
}

impl Row for MarkedAnswer {
    const COLUMNS: &'static [Column] = Marking::COLUMNS;

    fn write(&self, sink: &mut impl CellSink) {
        if self.has_steps {
            self.marked.write(sink)
        } else {
            self.marked.marking.write(sink)
        }
        if let Some(distance) = self.distance {
            distance.write(sink);
        }
    }
}
