//! A sheet of puzzles to hand out. It is laid out once, as marks on pages, which
//! `pdf` and `html` then write in their own ways.

mod drawing;
mod html;
mod layout;
mod pdf;

use std::path::Path;

use cardsweep::arithmetic::{Rules, Target};

use super::Puzzle;
use crate::console;
use crate::failure::{Failure, Outcome};

const LONGEST_TITLE: usize = 100;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// Width and height in points.
    fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Pdf,
    Html,
}

impl Medium {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "pdf" => Some(Self::Pdf),
            "html" | "htm" => Some(Self::Html),
            _ => None,
        }
    }
}

pub struct Worksheet {
    title: String,
    paper: Paper,
    medium: Medium,
    target: Target,
    rules: Rules,
}

impl Worksheet {
    pub fn new(
        title: Option<String>,
        paper: Paper,
        medium: Medium,
        target: Target,
        rules: Rules,
    ) -> Outcome<Self> {
        let title = title.unwrap_or_else(|| format!("Make {target}"));
        if title.chars().count() > LONGEST_TITLE || title.contains(console::is_unsafe) {
            return Err(Failure::argument(format_args!(
                "--title must be one line of at most {LONGEST_TITLE} characters"
            )));
        }
        if let Some(foreign) =
            title.chars().find(|&character| medium == Medium::Pdf && !pdf::can_show(character))
        {
            return Err(Failure::argument(format_args!(
                "the PDF's font cannot show '{foreign}' (U+{:04X}) in the title; --out sheet.html makes the same sheet in any script",
                u32::from(foreign)
            )));
        }
        Ok(Self { title, paper, medium, target, rules })
    }

    pub fn render(&self, puzzles: &[Puzzle]) -> Outcome<Vec<u8>> {
        let pages = layout::pages(self, puzzles);
        match self.medium {
            Medium::Pdf => Ok(pdf::write(self, &pages)),
            Medium::Html => html::write(self, &pages),
        }
    }
}
