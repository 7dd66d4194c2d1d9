//! `24 check` and `24 mark`: a file of answers and its scores, and a class's answers to a sheet.

use std::path::{Path, PathBuf};

use cardsweep::arithmetic::{Scores, VerdictTotals, WrittenCards};
use cardsweep::columns;
use cardsweep::request::Output;
use cardsweep::request::twenty_four::{Answer, Check, GivenAnswer, KeyRow, Mark, Paper, PupilRow};
use cardsweep::sweep::Progress;
use cardsweep::table::{Cell, Row, excerpt, printable};

use super::OrFile;
use super::fields::{
    ANSWER, ANSWERS, CARDS, CLASS, GROUP, GROUPED_ANSWERS, KEY, NUMBER, SHEET, SOLUTION, TARGET,
    TILES_NEEDED, are_of_countdown,
};
use crate::console;
use crate::context::{Context, HOW_TO_GET_ROWS};
use crate::failure::{Failure, Outcome};
use crate::input::{BadRow, Input, ReadOptions, Record};
use crate::output::{Destination, counted, grouped, percent};

const MOST_MISSED_SHOWN: usize = 5;

pub fn check(OrFile { request, file }: OrFile<Check>, context: &Context) -> Outcome {
    let Some(path) = &file.input else { return context.run(&request) };
    if request.score {
        return score(&request, path, file.read, context);
    }
    let input = open_answers(&request, path, file.read)?;
    let (totals, unwatched) = (VerdictTotals::default(), Progress::new());
    // Marking is quick, so a thread takes as many rows as the reader has at hand.
    let faults = input.transform_into(&request.columns(), context, usize::MAX, |row| {
        let cards = row.text(&CARDS).parse::<WrittenCards>()?.dealt(request.faces)?;
        let (answer, target) = (Answer::read(&row.text(&ANSWER))?, row.parse(&TARGET)?);
        let watched = request.steps.then(|| row.progress());
        let mut results = Vec::new();
        for reply in request.replies(&cards, &answer, target, &context.remarks) {
            let marked = request.mark_row(&cards, &reply, target, watched.as_ref().unwrap_or(&unwatched))?;
            totals.add(marked.verdict());
            results.push(marked);
        }
        if results.len() > 1 {
            row.spread(&ANSWER, answer.items());
        }
        Ok(results)
    })?;
    note_totals(&totals, context);
    faults.outcome()
}

fn open_answers(request: &Check, path: &Path, options: ReadOptions) -> Outcome<Input> {
    let input = match &request.by {
        Some(column) => Input::open(path, &GROUPED_ANSWERS, &options.with_column(&GROUP, column))?,
        None => Input::open(path, &ANSWERS, &options)?,
    };
    if are_of_countdown(input.headings()) && !request.countdown {
        console::say("warning: these seem to be games of Countdown; for its rules, add --countdown");
    }
    Ok(input)
}

fn note_totals(totals: &VerdictTotals, context: &Context) {
    let answers = totals.answers();
    context.note(format_args!("answers marked: {}", grouped(answers)));
    for (verdict, count) in totals.given() {
        let share = percent(count as f64 / answers as f64);
        context.note(format_args!("  {verdict:<18}{:>11}{share:>9}", grouped(count)));
    }
}

fn score(request: &Check, path: &Path, options: ReadOptions, context: &Context) -> Outcome {
    let input = open_answers(request, path, options)?;
    context.write_rows(|output, progress| {
        output.begin(&request.columns())?;
        let (mut scores, unwatched) = (Scores::default(), Progress::new());
        let mark = |row: &Record<'_>| {
            let answer = Answer::read(&row.text(&ANSWER))?;
            let mut given = GivenAnswer::new(row.text(&CARDS).parse()?, Some(answer), row.parse(&TARGET)?);
            given.group = request.by.as_ref().map(|_| row.text(&GROUP).into_owned());
            Ok(request.score_row(&given, &context.remarks, &unwatched)?)
        };
        let faults = input.gather(progress, mark, |scored| scored.add_to(&mut scores))?;
        output.rows(request.score_rows(&scores, &context.remarks))?;
        faults.outcome()
    })
}

#[derive(clap::Args)]
pub struct MarkArguments {
    /// The list of puzzles that made the sheet, as `puzzles --out list.csv` wrote it
    #[arg(long, value_name = "LIST")]
    key: PathBuf,

    /// The answers: a row for each pupil, and a column headed 3, Q3 or Question 3 for each question
    #[arg(long, short, value_name = "FILE")]
    input: PathBuf,

    #[command(flatten)]
    request: Mark,

    #[command(flatten, next_help_heading = "Input")]
    read: ReadOptions,
}

pub fn mark(MarkArguments { key, input, mut request, read }: MarkArguments, context: &Context) -> Outcome {
    let faults = Input::open(&key, &KEY, &ReadOptions::default())?.for_each(&Progress::new(), |row| {
        request.key.push(key_row(row)?);
        Ok(())
    })?;
    // With a row missing, every later question might be marked against the wrong puzzle.
    faults.outcome().map_err(|_| {
        let name = key.display();
        Failure::File(format!(
            "--key takes a list as `puzzles --out list.csv` writes it, and '{name}' has other rows"
        ))
    })?;

    let input = Input::open(&input, &CLASS, &read)?;
    request.headings = input.headings().to_vec();
    let paper = request.paper(&context.remarks)?;
    if !context.is_interactive() {
        let mark = |row: &Record<'_>| Ok([paper.mark(&row.cells(), &context.remarks, &row.progress())?]);
        return input.transform_into(&paper.columns(), context, 1, mark)?.outcome();
    }
    let (name_columns, mut pupils) = (request.name_columns(), Vec::new());
    let mark = |row: &Record<'_>| {
        let cells = row.cells();
        let name = Vec::from_iter(name_columns.iter().map(|&column| cells[column].trim())).join(" ");
        let name = if name.trim().is_empty() { format!("row {}", row.number) } else { excerpt(name.trim()) };
        Ok(Pupil { name, marks: paper.mark(&cells, &context.remarks, &Progress::new())? })
    };
    let faults =
        context.with_progress(|progress| input.gather(progress, mark, |pupil| pupils.push(pupil)))?;
    context.writer(Pupil::COLUMNS)?.finish_with(&pupils)?;
    context.tell_reader(|| describe_class(&paper, &pupils))?;
    Destination::print(HOW_TO_GET_ROWS)?;
    faults.outcome()
}

fn key_row(row: &Record<'_>) -> Result<KeyRow, BadRow> {
    let mut key = KeyRow::new(row.text(&CARDS).parse()?);
    (key.target, key.solution) = (row.parse(&TARGET)?, row.parse(&SOLUTION)?);
    (key.sheet, key.number) = (row.positive(&SHEET)?, row.positive(&NUMBER)?);
    key.tiles_needed = row.positive(&TILES_NEEDED)?;
    Ok(key)
}

struct Pupil {
    name: String,
    marks: PupilRow,
}

columns! {
    Pupil as pupil {
        let missed = Vec::from_iter(pupil.marks.missed().map(|question| question as u64));
        "pupil": UserText => Cell::Text(&pupil.name),
        "score": Count => Cell::count(pupil.marks.score()),
        "out of": Count => Cell::count(pupil.marks.verdicts.len()),
        "missed": List => Cell::List(&missed),
    }
}

fn describe_class(paper: &Paper, pupils: &[Pupil]) -> String {
    let points: usize = pupils.iter().map(|pupil| pupil.marks.score()).sum();
    let mean = points as f64 / pupils.len().max(1) as f64;
    let mut text = format!(
        "{}, with a mean of {mean:.1} out of {}.",
        counted(pupils.len() as u64, "pupil"),
        paper.questions.len()
    );
    let most_missed = paper.most_missed(pupils.iter().map(|pupil| &pupil.marks));
    if !most_missed.is_empty() {
        text += "\n\nThe questions that most got wrong or left blank\n";
    }
    for (question, missed) in most_missed.into_iter().take(MOST_MISSED_SHOWN) {
        let puzzle = format!("{} from {}", question.goal, question.cards);
        let solution = printable(question.solution.as_deref().unwrap_or_default());
        text +=
            format!("\n{:>4}. {missed:>3} of {}   {puzzle:<28} {solution}", question.number, pupils.len())
                .trim_end();
    }
    text
}
