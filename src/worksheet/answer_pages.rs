//! The answer key: each puzzle's cards and a solution, with its steps under them.

use super::font::{Font, Ink};
use super::page::{Frame, GUTTER, MARGIN, Page, Point, at};
use crate::arithmetic::puzzles::{Sheet, SheetPuzzle};

/// From the frame's top to the baselines of the heading and of the first answer.
const HEADING_DROP: f32 = 42.0;
const FIRST_ANSWER_DROP: f32 = 72.0;

/// From one line of an answer to the next, and from its last line to the next answer.
const LINE_HEIGHT: f32 = 12.0;
const ANSWER_GAP: f32 = 19.0;

/// From the edge of a column to an answer's cards and steps, and from its cards to its solution.
const INDENT: f32 = 29.0;
const CARDS_GAP: f32 = 12.0;

const CARDS_FONT: Font = Font::plain(10.0).with_ink(Ink::GREY);
const SOLUTION_FONT: Font = Font::plain(10.5);
const STEPS_FONT: Font = Font::plain(8.5).with_ink(Ink::GREY);
const BETWEEN_STEPS: &str = ";   ";

/// The texts of one answer.
struct Answer {
    number: usize,
    cards: String,
    solution: String,
    steps: Vec<String>,
}

impl Answer {
    fn of(set: &SheetPuzzle) -> Self {
        let puzzle = &set.puzzle;
        let numbers: Vec<String> = puzzle.hand.numbers().iter().map(ToString::to_string).collect();
        Self {
            number: set.number,
            cards: numbers.join(", "),
            solution: format!("{} = {}", puzzle.solution.typeset(), set.target),
            steps: puzzle.solution.step_list().iter().map(|step| step.typeset()).collect(),
        }
    }

    /// Its steps, in lines that break only between steps.
    fn lines_of_steps(&self, room: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for step in &self.steps {
            match lines.last_mut() {
                Some(line) if STEPS_FONT.width(&format!("{line}{BETWEEN_STEPS}{step}")) <= room => {
                    *line += BETWEEN_STEPS;
                    *line += step;
                }
                _ => lines.push(step.clone()),
            }
        }
        lines
    }
}

/// How the answers of one sheet are arranged.
#[derive(Clone, Copy)]
struct Columns {
    count: usize,
    pitch: f32,
    /// That of the longest hand, with the gap after it, so that the solutions line up.
    cards_width: f32,
}

impl Columns {
    fn new(frame: &Frame, answers: &[Answer], count: usize) -> Self {
        let longest_hand = answers.iter().map(|answer| CARDS_FONT.width(&answer.cards)).fold(0.0, f32::max);
        Self { count, pitch: frame.column_pitch(count), cards_width: longest_hand + CARDS_GAP }
    }

    /// The width for an answer, without its number.
    fn room(self) -> f32 {
        self.pitch - GUTTER - INDENT
    }

    /// Whether every solution fits beside its cards, with little or no shrinking.
    fn has_room_for(self, answers: &[Answer]) -> bool {
        const SMALLEST_SCALE: f32 = 0.8;
        let room = self.room() - self.cards_width;
        answers.iter().all(|answer| SMALLEST_SCALE * SOLUTION_FONT.width(&answer.solution) <= room)
    }
}

/// The key of one sheet. It has two columns if that saves paper.
pub(super) fn answer_pages(frame: &Frame, sheet: &Sheet) -> Vec<Page> {
    let answers: Vec<Answer> = sheet.puzzles.iter().map(Answer::of).collect();
    let in_one_column = lay_out(frame, sheet, &answers, Columns::new(frame, &answers, 1));
    let two_columns = Columns::new(frame, &answers, 2);
    if in_one_column.len() > 1 && two_columns.has_room_for(&answers) {
        return lay_out(frame, sheet, &answers, two_columns);
    }
    in_one_column
}

fn lay_out(frame: &Frame, sheet: &Sheet, answers: &[Answer], columns: Columns) -> Vec<Page> {
    let first_baseline = frame.top() + FIRST_ANSWER_DROP;
    let last_baseline = frame.paper.height - MARGIN - LINE_HEIGHT;
    let mut pages = Vec::new();
    let mut page = new_page(frame, sheet);
    let (mut column, mut baseline) = (0, first_baseline);
    for answer in answers {
        let steps = answer.lines_of_steps(columns.room());
        let height = LINE_HEIGHT * steps.len() as f32;
        if baseline + height > last_baseline {
            (column, baseline) = (column + 1, first_baseline);
        }
        if column == columns.count {
            pages.push(std::mem::replace(&mut page, new_page(frame, sheet)));
            column = 0;
        }
        let start = at(MARGIN + columns.pitch * column as f32 + INDENT, baseline);
        draw_answer(&mut page, answer, &steps, start, columns);
        baseline += height + ANSWER_GAP;
    }
    pages.push(page);
    pages
}

fn new_page(frame: &Frame, sheet: &Sheet) -> Page {
    let mut page = frame.new_page(sheet);
    let baseline = frame.top() + HEADING_DROP;
    let (heading, font) = (frame.language.key_heading(), Font::bold(13.0));
    page.text(at(MARGIN, baseline), font, heading);
    page.text(
        at(MARGIN + font.width(heading) + 12.0, baseline),
        Font::plain(10.0).with_ink(Ink::GREY),
        frame.language.key_remark(),
    );
    page
}

/// `start` is where its cards begin.
fn draw_answer(page: &mut Page, answer: &Answer, steps: &[String], start: Point, columns: Columns) {
    page.right_aligned_text(at(start.x - 7.0, start.y), Font::bold(10.5), &format!("{}.", answer.number));
    page.text(start, CARDS_FONT, &answer.cards);
    let font = SOLUTION_FONT.fitted(&answer.solution, columns.room() - columns.cards_width);
    page.text(at(start.x + columns.cards_width, start.y), font, &answer.solution);
    for (line, text) in (1u8..).zip(steps) {
        let font = STEPS_FONT.fitted(text, columns.room());
        page.text(at(start.x, start.y + LINE_HEIGHT * f32::from(line)), font, text);
    }
}
