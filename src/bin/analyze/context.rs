//! Where a command's rows, remarks and progress go, by the options that every command takes.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use cardsweep::request::{self, Output, Remark, Remarks, Request, RowStream};
use cardsweep::sweep::{Cancelled, Progress};
use cardsweep::table::{Column, Row};

use crate::console::{self, BarThread};
use crate::failure::{Failure, Outcome};
use crate::output::{Batch, Destination, Format, Layout, Writer, grouped};

/// Ends a summary that stands in for a long table.
pub const HOW_TO_GET_ROWS: &str = "\nFor every row, add --out FILE.csv or --format table.\n";

const LONGEST_SHOWN_WHOLE: usize = 250;
pub const PREVIEW_ROWS: usize = 20;
/// About how many rows are counted for a preview. Some tables are too long even to count.
const MOST_COUNTED: usize = 1_000_000;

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
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true, value_parser = thread_count)]
    threads: Option<u16>,
    /// Show no progress and no summaries; errors, warnings and chosen seeds still appear
    #[arg(long, short, global = true)]
    quiet: bool,
    /// In CSV and TSV, put no ' before passed-on text that a spreadsheet would run as a formula
    #[arg(long, global = true)]
    raw: bool,
}

fn thread_count(text: &str) -> Result<u16, &'static str> {
    match text.parse() {
        Ok(count @ 1..=1024) => Ok(count),
        _ => Err("use a whole number from 1 to 1,024"),
    }
}

/// Starts a thread for each core, up to `limit`. The work never waits for anything, so more
/// threads than cores would only get in each other's way.
fn start_pool(limit: Option<u16>) -> Outcome {
    let count = match limit {
        // Counting the cores reads several files, which a run of a few milliseconds feels.
        Some(1) => 1,
        Some(limit) => cores().min(limit.into()),
        None => cores(),
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(count).use_current_thread();
    pool.build_global().map_err(|error| Failure::File(format!("cannot start {count} threads: {error}")))
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

pub struct Context {
    options: CommonOptions,
    pub remarks: Remarks<'static>,
}

impl Context {
    pub fn new(options: CommonOptions) -> Outcome<Self> {
        start_pool(options.threads)?;
        let remarks =
            if options.quiet { Remarks::new(&say_unless_note) } else { Remarks::new(&console::say) };
        Ok(Self { options, remarks })
    }

    /// Runs a request, and writes its rows.
    pub fn run(&self, request: &impl Request) -> Outcome {
        self.write_rows(|output, progress| Ok(request.run(output, &self.remarks, progress)?))
    }

    /// Lends `work` the output for a request's rows.
    pub fn write_rows<T>(
        &self,
        work: impl FnOnce(&mut RowOutput<'_>, &Progress) -> Outcome<T>,
    ) -> Outcome<T> {
        let progress = Arc::new(Progress::new());
        let bar = self.start_bar(&progress);
        let mut output = RowOutput {
            context: self,
            progress: &progress,
            bar,
            writer: None,
            failure: None,
            previews: true,
        };
        let outcome = work(&mut output, &progress);
        output.failure.map_or(outcome, Err)
    }

    /// Whether a person is reading and has asked for no format, so a summary may stand in for rows.
    pub fn is_interactive(&self) -> bool {
        self.options.format.is_none() && self.options.out.is_none() && io::stdout().is_terminal()
    }

    /// Whether rows were asked for by `--out` or `--format`.
    pub fn names_output(&self) -> bool {
        self.options.format.is_some() || self.options.out.is_some()
    }

    pub fn out_path(&self) -> Option<&Path> {
        self.options.out.as_deref()
    }

    /// `--out`, unless `--format` says that it gets rows whatever its name.
    pub fn document_path(&self) -> Option<&Path> {
        self.options.out.as_deref().filter(|_| self.options.format.is_none())
    }

    /// Whether that is a web page.
    pub fn wants_page(&self) -> bool {
        let extension = self.document_path().and_then(Path::extension);
        extension.is_some_and(|name| name.eq_ignore_ascii_case("html") || name.eq_ignore_ascii_case("htm"))
    }

    /// Opens the output. Call it before the work, so that a bad `--out` is found at once.
    pub fn writer(&self, columns: &[Column]) -> Outcome<Writer> {
        self.writer_to(self.out_path(), columns)
    }

    /// The same, with `path` in place of `--out`.
    pub fn writer_to(&self, path: Option<&Path>, columns: &[Column]) -> Outcome<Writer> {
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
        self.finish_document(Destination::open(self.out_path())?, bytes)
    }

    /// The same, to a `destination` that was opened before the work.
    pub fn finish_document(&self, mut destination: Destination, bytes: &[u8]) -> Outcome {
        destination.write(bytes)?;
        if let Some(path) = destination.commit()? {
            self.note(format_args!("wrote {}", path.display()));
        }
        Ok(())
    }

    /// Writes all the rows, except to a reader at a terminal, who gets the start of a long table.
    fn write_or_preview<R: Row>(&self, writer: Writer, rows: impl IntoIterator<Item = R>) -> Outcome {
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
        self.tell_reader(|| preview_remark("first", total))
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

    /// Runs `work`, and shows its progress on a terminal once it has taken a while.
    pub fn with_progress<T>(&self, work: impl FnOnce(&Progress) -> T) -> T {
        let progress = Arc::new(Progress::new());
        let _bar = self.start_bar(&progress);
        work(&progress)
    }

    fn start_bar(&self, progress: &Arc<Progress>) -> Option<BarThread> {
        if self.options.quiet { None } else { BarThread::start(progress.clone()) }
    }
}

fn say_unless_note(remark: Remark) {
    if !matches!(remark, Remark::Note(_)) {
        console::say(remark);
    }
}

/// What stands under the first or the best rows of a long table.
pub fn preview_remark(which: &str, total: String) -> String {
    format!(
        "These are the {which} {PREVIEW_ROWS} of {total} rows.\nFor all of them, add --out FILE.csv or --format table."
    )
}

/// Writes a request's rows where the options say.
pub struct RowOutput<'a> {
    context: &'a Context,
    progress: &'a Progress,
    bar: Option<BarThread>,
    writer: Option<Writer>,
    /// Why it stopped the request.
    failure: Option<Failure>,
    /// Whether a reader at a terminal gets only the start of a long table.
    pub previews: bool,
}

impl RowOutput<'_> {
    fn take_writer(&mut self) -> Writer {
        self.writer.take().expect("a request gives its columns, and then its rows once")
    }

    fn keep_failure<T>(&mut self, outcome: Outcome<T>) -> Result<T, Cancelled> {
        outcome.map_err(|failure| {
            self.failure = Some(failure);
            Cancelled
        })
    }
}

impl Output for RowOutput<'_> {
    fn begin(&mut self, columns: &[Column]) -> Result<(), Cancelled> {
        self.writer = Some(self.keep_failure(self.context.writer(columns))?);
        Ok(())
    }

    fn rows<R: Row>(&mut self, rows: impl IntoIterator<Item = R>) -> Result<(), Cancelled> {
        // Writing may wait for a pager, whose screen a bar of finished work would only spoil.
        if self.progress.done() >= self.progress.total() {
            self.bar = None;
        }
        let writer = self.take_writer();
        let written = if self.previews {
            self.context.write_or_preview(writer, rows)
        } else {
            writer.finish_with(rows)
        };
        self.keep_failure(written)
    }

    fn stream(&mut self, rows: &impl RowStream, progress: &Progress) -> Result<(), request::Error> {
        let mut writer = self.take_writer();
        let layout = writer.layout();
        rows.run(
            |rows| Batch::of(&layout, &rows),
            |batch| self.keep_failure(writer.append(batch)),
            progress,
        )?;
        self.bar = None;
        Ok(self.keep_failure(writer.finish())?)
    }
}
