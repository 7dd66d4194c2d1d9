//! Where a command's rows, remarks and progress go, by the options that every command takes.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use cardsweep::sweep::Progress;
use cardsweep::table::{Column, Row};

use crate::failure::Outcome;
use crate::output::{Destination, Format, Layout, Writer, grouped};
use crate::{console, threads};

/// Ends a summary that stands in for a long table.
pub const HOW_TO_GET_ROWS: &str = "\nFor every row, add --out FILE.csv or --format table.\n";

const LONGEST_SHOWN_WHOLE: usize = 250;
const PREVIEW_ROWS: usize = 20;
/// About how many rows are counted for a preview. Some tables are too long even to count.
pub const MOST_COUNTED: usize = 1_000_000;

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct CommonOptions {
    /// Write to this file instead of standard output; its extension chooses the format
    #[arg(long, short, global = true, value_name = "FILE")]
    out: Option<PathBuf>,
    /// How to write rows [default: a table on a terminal, CSV in a pipe]
    #[arg(long, global = true, ignore_case = true)]
    format: Option<Format>,
    /// Use up to this many threads, 1 to 1024 [default: one for each core]
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true, value_parser = threads::parse_count)]
    threads: Option<u16>,
    /// Show no progress and no summaries; errors, warnings and chosen seeds still appear
    #[arg(long, short, global = true)]
    quiet: bool,
    /// In CSV and TSV, put no ' before passed-on text that a spreadsheet would run as a formula
    #[arg(long, global = true)]
    raw: bool,
}

pub struct Context {
    options: CommonOptions,
}

impl Context {
    pub fn new(options: CommonOptions) -> Outcome<Self> {
        threads::start_pool(options.threads)?;
        Ok(Self { options })
    }

    /// Whether a person is reading and has asked for no format, so a summary may stand in for rows.
    pub fn is_interactive(&self) -> bool {
        self.options.format.is_none() && self.options.out.is_none() && io::stdout().is_terminal()
    }

    /// Whether rows were asked for by `--out` or `--format`.
    pub fn names_output(&self) -> bool {
        self.options.format.is_some() || self.options.out.is_some()
    }

    /// `--out`, unless `--format` says that it gets rows whatever its name.
    pub fn document_path(&self) -> Option<&Path> {
        self.options.out.as_deref().filter(|_| self.options.format.is_none())
    }

    /// Opens the output. Call it before the work, so that a bad `--out` is found at once.
    pub fn writer(&self, columns: &[Column]) -> Outcome<Writer> {
        let path = self.options.out.as_deref();
        let format = match self.options.format {
            None => path.map(Format::of_path).transpose()?.flatten(),
            named => named,
        };
        let destination = Destination::open(path)?;
        let terminal = destination.is_terminal();
        let format = format.unwrap_or(if terminal { Format::Table } else { Format::Csv });
        let mut layout = Layout::new(format, columns, terminal);
        layout.raw = self.options.raw;
        Ok(Writer::new(destination, layout, self.options.quiet))
    }

    /// Writes something that is not rows, so that no format applies to it.
    pub fn write_document(&self, bytes: &[u8]) -> Outcome {
        let mut destination = Destination::open(self.options.out.as_deref())?;
        destination.write(bytes)?;
        if let Some(path) = destination.commit()? {
            self.note(format_args!("wrote {}", path.display()));
        }
        Ok(())
    }

    /// Writes all the rows, except to a reader at a terminal, who gets the start of a long table.
    pub fn write_or_preview<R: Row>(&self, writer: Writer, rows: impl IntoIterator<Item = R>) -> Outcome {
        let mut rows = rows.into_iter();
        if !self.is_interactive() {
            return writer.finish_with(rows);
        }
        let mut start = Vec::from_iter(rows.by_ref().take(LONGEST_SHOWN_WHOLE + 1));
        if start.len() <= LONGEST_SHOWN_WHOLE {
            return writer.finish_with(start);
        }
        let total = start.len() + rows.by_ref().take(MOST_COUNTED).count();
        let total = format!("{}{}", if rows.next().is_some() { "more than " } else { "" }, grouped(total));
        start.truncate(PREVIEW_ROWS);
        writer.finish_with(start)?;
        self.tell_reader(|| format!("These are the first {PREVIEW_ROWS} of {total} rows.\nFor all of them, add --out FILE.csv or --format table."))
    }

    /// Adds a remark under a table, if a person is reading it.
    pub fn tell_reader(&self, remark: impl FnOnce() -> String) -> Outcome {
        if self.is_interactive() { Destination::print(&format!("\n{}\n", remark())) } else { Ok(()) }
    }

    /// Something worth knowing that is no result.
    pub fn note(&self, message: impl Display) {
        if !self.options.quiet {
            console::say(message);
        }
    }

    pub fn with_progress<T>(&self, work: impl FnOnce(&Progress) -> T) -> T {
        console::with_progress(!self.options.quiet, work)
    }
}
