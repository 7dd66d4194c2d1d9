//! Sheets of puzzles to hand out, with their answer keys, as PDF or HTML.
//!
//! ```
//! use cardsweep::arithmetic::HandSize;
//! use cardsweep::arithmetic::puzzles::{DrawSize, Game, HandChoice, LevelScale, Worksheets};
//! use cardsweep::sweep::Progress;
//! use cardsweep::worksheet::{Medium, Settings, Worksheet};
//!
//! let (game, choice) = (Game::classic(), HandChoice::new(HandSize::CLASSIC));
//! let puzzles = Worksheets::draw(&game, &choice, LevelScale::Seconds, DrawSize::new(12), 7, &Progress::new())?;
//!
//! let mut settings = Settings::default();
//! settings.title = Some("Friday's puzzles".into());
//! let pdf = Worksheet::new(settings, Medium::Pdf)?.render(&game, &puzzles)?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// A worksheet is laid out once, as marks on pages, which `pdf` and `html` then write in their own ways.
mod answer_pages;
mod cards;
mod font;
mod html;
mod page;
mod pdf;
mod puzzle_pages;
mod wording;

use std::path::Path;

use answer_pages::answer_pages;
#[doc(hidden)]
pub use cards::Face;
use cards::Pieces;
use page::{Frame, Page, Size};
use puzzle_pages::{PuzzleStyle, puzzle_pages};
pub use wording::Language;

use crate::arithmetic::Target;
use crate::arithmetic::puzzles::{Game, Worksheets};
use crate::table::{grouped, is_unsafe};

const LONGEST_TITLE: usize = 100;

/// The look and the medium of a document, known to go together before any puzzle is drawn.
#[derive(Clone, Debug)]
pub struct Worksheet {
    settings: Settings,
    medium: Medium,
}

impl Worksheet {
    /// The most puzzles that a document takes, on all its sheets together.
    pub const MOST_PUZZLES: usize = 5_000;

    /// Refuses settings that `medium` cannot show.
    pub fn new(settings: Settings, medium: Medium) -> Result<Self, WorksheetError> {
        if medium == Medium::Pdf && settings.lang == Some(Language::Chinese) {
            return Err(WorksheetError::ChineseInPdf);
        }
        let title = settings.printed_title().unwrap_or_default();
        if title.chars().count() > LONGEST_TITLE || title.contains(is_unsafe) {
            return Err(WorksheetError::BadTitle);
        }
        if medium == Medium::Pdf
            && let Some(foreign) = title.chars().find(|&character| !pdf::can_show(character))
        {
            return Err(WorksheetError::TitleOutsideFont(foreign));
        }
        Ok(Self { settings, medium })
    }

    /// The document of every sheet and then every key: the bytes of a PDF, or HTML in UTF-8.
    pub fn render(&self, game: &Game, puzzles: &Worksheets) -> Result<Vec<u8>, WorksheetError> {
        let count = puzzles.puzzles().count();
        if !(1..=Self::MOST_PUZZLES).contains(&count) {
            return Err(WorksheetError::PuzzleCount(count));
        }
        let settings = &self.settings;
        let language = settings.lang.unwrap_or_default();
        let target = common_target(puzzles);
        let is_countdown = puzzles.is_countdown();
        let usual_title =
            || if is_countdown { language.countdown_title().to_owned() } else { language.title(target) };
        let title = settings.printed_title().unwrap_or_else(usual_title);
        let frame = Frame::new(&title, settings.paper.unwrap_or_default().size(), language, &puzzles.sheets);
        // A list of one's own may have numbers that the deck lacks.
        let numbers_set = puzzles.puzzles().flat_map(|set| set.puzzle.hand.numbers());
        let pieces = Pieces::for_numbers(game.deck().values().iter().chain(numbers_set));
        let style = PuzzleStyle {
            task: if is_countdown {
                language.countdown_task()
            } else {
                vec![language.task(target, game.rules(), pieces)]
            },
            is_countdown,
            pieces,
            shows_levels: !settings.no_levels,
            shows_hints: settings.hints,
        };

        let pages = all_pages(&frame, &style, puzzles, settings.part);
        // Pages can do without a heading, but a viewer's tab needs a name.
        let name = if title.is_empty() { usual_title() } else { title };
        Ok(match self.medium {
            Medium::Pdf => pdf::write(&name, &frame, &pages),
            Medium::Html => html::write(&name, &frame, &pages).into_bytes(),
        })
    }
}

/// The target, unless the puzzles have different ones.
fn common_target(puzzles: &Worksheets) -> Option<Target> {
    let first = puzzles.puzzles().next()?.target;
    puzzles.puzzles().all(|set| set.target == first).then_some(first)
}

/// Each sheet and each key is handed out alone, so its pages are numbered from 1.
fn all_pages(frame: &Frame, style: &PuzzleStyle, puzzles: &Worksheets, only: Option<Part>) -> Vec<Page> {
    let sheets_for = |part: Part| puzzles.sheets.iter().filter(move |_| only.is_none_or(|only| only == part));
    let sheets = sheets_for(Part::Puzzles).map(|sheet| puzzle_pages(frame, style, sheet));
    let keys = sheets_for(Part::Key).map(|sheet| answer_pages(frame, sheet));
    let mut pages = Vec::new();
    for mut part in sheets.chain(keys) {
        frame.number_pages(&mut part);
        pages.extend(part);
    }
    pages
}

/// What a teacher can choose about the look of a worksheet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "clap", command(next_help_heading = "Worksheet (--out FILE.pdf or FILE.html)"))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Settings {
    /// The heading, up to 100 characters; an empty one is left out
    #[cfg_attr(feature = "clap", arg(long, allow_hyphen_values = true))]
    pub title: Option<String>,
    /// The size of the paper [default: a4]
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true))]
    pub paper: Option<Paper>,
    /// The language [default: en]
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true))]
    pub lang: Option<Language>,
    /// Print a hint under each puzzle
    #[cfg_attr(feature = "clap", arg(long))]
    pub hints: bool,
    /// Do not show the puzzles' levels
    #[cfg_attr(feature = "clap", arg(long))]
    pub no_levels: bool,
    /// Print only the puzzles, or only the answer key [default: both]
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true))]
    pub part: Option<Part>,
}

/// The pupils' pages, or the teacher's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "clap would print them, and the names say it all")]
pub enum Part {
    Puzzles,
    Key,
}

impl Settings {
    #[doc(hidden)]
    pub fn any_is_given(&self) -> bool {
        *self != Self::default()
    }

    /// The title, if one is given, without the blanks around it.
    fn printed_title(&self) -> Option<String> {
        // It is invisible where it was typed, but the PDF's font would print it.
        const SOFT_HYPHEN: char = '\u{ad}';

        let title = self.title.as_deref()?.replace(SOFT_HYPHEN, "");
        Some(if font::is_blank(&title) { String::new() } else { title.trim().to_owned() })
    }
}

/// The size of the paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "clap would print them, and the names say it all")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    const fn size(self) -> Size {
        match self {
            Self::A4 => Size { width: 595.28, height: 841.89 },
            Self::Letter => Size { width: 612.0, height: 792.0 },
        }
    }
}

/// The kind of document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Medium {
    /// Its font has only the letters of Western Europe.
    Pdf,
    /// One page that needs no other file, to print from a browser. It shows any script.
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

/// Why a worksheet cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WorksheetError {
    /// Chinese needs [`Medium::Html`].
    #[error("the PDF's font has no Chinese")]
    ChineseInPdf,
    /// The title is too long, or has a control character.
    #[error("title must be one line of at most {LONGEST_TITLE} characters")]
    BadTitle,
    /// This character of the title needs [`Medium::Html`].
    #[error("the PDF's font cannot show '{}' (U+{:04X}) in the title", .0, u32::from(*.0))]
    TitleOutsideFont(char),
    /// There are no puzzles, or too many.
    #[error("there are {} such puzzles, and a worksheet takes 1 to {}", grouped(.0), grouped(Worksheet::MOST_PUZZLES))]
    PuzzleCount(usize),
}
