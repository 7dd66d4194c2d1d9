//! A worksheet's settings, and making the document.

use std::path::Path;

use cardsweep::arithmetic::puzzles::{Game, PuzzleList, PuzzleRow};
use cardsweep::arithmetic::{Rules, Target};

use super::answer_pages::answer_pages;
use super::frame::Frame;
use super::paper::Paper;
use super::puzzle_pages::puzzle_pages;
use super::{html, pdf};
use crate::console;
use crate::failure::{Failure, Outcome};

const LONGEST_TITLE: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Pdf,
    Html,
}

impl Medium {
    /// The medium that a file's extension names, if any.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "pdf" => Some(Self::Pdf),
            "html" | "htm" => Some(Self::Html),
            _ => None,
        }
    }
}

pub struct Worksheet {
    frame: Frame,
    medium: Medium,
    target: Target,
    rules: Rules,
}

impl Worksheet {
    pub fn new(title: Option<String>, paper: Paper, medium: Medium, game: &Game) -> Outcome<Self> {
        let title = title.unwrap_or_else(|| format!("Make {}", game.target()));
        check_title(&title, medium)?;
        Ok(Self {
            frame: Frame { title, paper: paper.size() },
            medium,
            target: game.target(),
            rules: game.rules(),
        })
    }

    /// The puzzles, and then their answers.
    pub fn render(&self, list: &PuzzleList) -> Outcome<Vec<u8>> {
        let puzzles: Vec<PuzzleRow<'_>> = list.rows().collect();
        let mut pages = puzzle_pages(&self.frame, &puzzles, self.target, self.rules);
        pages.extend(answer_pages(&self.frame, &puzzles, self.target));
        self.frame.number_pages(&mut pages);
        match self.medium {
            Medium::Pdf => Ok(pdf::write(&self.frame.title, self.frame.paper, &pages)),
            Medium::Html => html::write(&self.frame.title, self.frame.paper, &pages),
        }
    }
}

fn check_title(title: &str, medium: Medium) -> Outcome {
    if title.chars().count() > LONGEST_TITLE || title.contains(console::is_unsafe) {
        return Err(Failure::argument(format_args!(
            "--title must be one line of at most {LONGEST_TITLE} characters"
        )));
    }
    if medium == Medium::Pdf
        && let Some(foreign) = title.chars().find(|&character| !pdf::can_show(character))
    {
        return Err(Failure::argument(format_args!(
            "the PDF's font cannot show '{foreign}' (U+{:04X}) in the title; --out sheet.html makes the same sheet in any script",
            u32::from(foreign)
        )));
    }
    Ok(())
}
