//! Making the document of a term's sheets and keys.

use std::path::Path;

use cardsweep::arithmetic::Target;
use cardsweep::arithmetic::puzzles::{Game, Term};

use super::answer_pages::answer_pages;
use super::drawing::Page;
use super::frame::Frame;
use super::puzzle_pages::{PuzzleStyle, puzzle_pages};
use super::settings::Settings;
use super::wording::Language;
use super::{html, pdf};
use crate::console;
use crate::failure::{Failure, Outcome};
use crate::report::faces::Pieces;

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
    settings: Settings,
    medium: Medium,
}

impl Worksheet {
    /// Refuses settings that `medium` cannot show.
    pub fn new(settings: Settings, medium: Medium) -> Outcome<Self> {
        if medium == Medium::Pdf && settings.lang == Some(Language::Chinese) {
            return Err(Failure::argument(
                "the PDF's font has no Chinese; use --lang zh with --out sheet.html, and print that from a browser",
            ));
        }
        if let Some(title) = &settings.title {
            check_title(title, medium)?;
        }
        Ok(Self { settings, medium })
    }

    pub fn render(&self, game: &Game, term: &Term) -> Outcome<Vec<u8>> {
        let settings = &self.settings;
        let language = settings.lang.unwrap_or_default();
        let target = common_target(term);
        let frame = Frame {
            title: settings.title.clone().unwrap_or_else(|| language.title(target)),
            paper: settings.paper.unwrap_or_default().size(),
            language,
        };
        // A list of one's own may have numbers that the deck lacks.
        let numbers_set = term.puzzles().flat_map(|set| set.puzzle.hand.numbers());
        let pieces = Pieces::for_numbers(game.deck().values().iter().chain(numbers_set));
        let style = PuzzleStyle {
            task: language.task(target, game.rules(), pieces),
            pieces,
            shows_levels: !settings.no_levels,
            shows_hints: settings.hints,
        };

        let pages = all_pages(&frame, &style, term);
        match self.medium {
            Medium::Pdf => Ok(pdf::write(&frame.title, frame.paper, &pages)),
            Medium::Html => html::write(&frame, &pages),
        }
    }
}

/// The target, unless the puzzles have different ones.
fn common_target(term: &Term) -> Option<Target> {
    let first = term.puzzles().next()?.target;
    term.puzzles().all(|set| set.target == first).then_some(first)
}

/// Every sheet, and then every key. Each is handed out alone, so its pages are numbered from 1.
fn all_pages(frame: &Frame, style: &PuzzleStyle, term: &Term) -> Vec<Page> {
    let sheets = term.sheets.iter().map(|sheet| puzzle_pages(frame, style, sheet));
    let keys = term.sheets.iter().map(|sheet| answer_pages(frame, sheet));
    let mut pages = Vec::new();
    for mut part in sheets.chain(keys) {
        frame.number_pages(&mut part);
        pages.extend(part);
    }
    pages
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
