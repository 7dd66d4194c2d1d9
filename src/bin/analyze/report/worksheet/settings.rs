//! What a teacher can choose about the look of a worksheet.

use super::paper::Paper;
use super::wording::Language;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Worksheet (--out FILE.pdf or FILE.html)")]
pub struct Settings {
    /// The heading, up to 100 characters
    #[arg(long, allow_hyphen_values = true)]
    pub(super) title: Option<String>,
    /// The size of the paper [default: a4]
    #[arg(long, ignore_case = true)]
    pub(super) paper: Option<Paper>,
    /// The language [default: en]
    #[arg(long, ignore_case = true)]
    pub(super) lang: Option<Language>,
    /// Print a hint under each puzzle
    #[arg(long)]
    pub(super) hints: bool,
    /// Do not show the puzzles' levels
    #[arg(long)]
    pub(super) no_levels: bool,
}

impl Settings {
    pub const fn any_is_given(&self) -> bool {
        self.title.is_some() || self.paper.is_some() || self.lang.is_some() || self.hints || self.no_levels
    }
}
