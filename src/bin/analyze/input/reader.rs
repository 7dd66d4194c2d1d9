//! Opening a file and running a command over its rows, or reading a short one whole.

use std::io::Read;
use std::path::Path;

use cardsweep::decode::decode;
use cardsweep::sweep::{JOBS_AHEAD, Progress, in_order};
use cardsweep::table::{Column, Row};

use super::error::{BadRow, Faults, FileError};
use super::form::{Form, Warning};
use super::judge::judge;
use super::options::ReadOptions;
use super::record::{Record, UNITS_PER_BYTE};
use super::rows::{Chunk, Framing, RowReader};
use super::sample::{read_first_line, read_sample};
use super::schema::{Field, Schema};
use super::source::{Lookahead, Source, name_of};
use super::transform::{ResultSink, Transformer, Work};
use crate::console;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{FileId, allow_replacing, forbid_losing_line, grouped};

const LONGEST_WHOLE_FILE: usize = 1 << 20;

/// An open file whose form is known.
pub struct Input {
    /// As messages give it.
    name: String,
    id: Option<FileId>,
    form: Form,
    /// Whether titles or comments stand above the rows. No output repeats them.
    has_title: bool,
    rows: RowReader,
    /// About how many bytes of text the rows take up; 0 for a pipe whose end is not in sight.
    length: u64,
    line_buffered: bool,
    /// What [`Input::look_ahead`] has read.
    seen: Vec<Chunk>,
}

impl Input {
    pub fn open(path: &Path, schema: &'static Schema, options: &ReadOptions) -> Outcome<Self> {
        refuse_unknown_fields(schema, options)?;
        Self::read_start(path, schema, options).map_err(|error| error.in_file(&name_of(path)))
    }

    fn read_start(path: &Path, schema: &'static Schema, options: &ReadOptions) -> Result<Self, FileError> {
        let name = name_of(path);
        let warn = |warning: &Warning| console::say(format_args!("warning: {name}: {warning}"));
        let source = Source::open(path)?;
        let (text, decoding) = decode(source.bytes, options.encoding, options.line_buffered)?;
        if decoding.is_guessed {
            warn(&Warning::GuessedEncoding(decoding.encoding.name()));
        }

        let mut ahead = Lookahead::new(text, options.line_buffered);
        let sample_length =
            if options.line_buffered { read_first_line(&mut ahead)? } else { read_sample(&mut ahead)? };
        let form = judge(&ahead.text()[..sample_length], schema, options)?;
        form.warnings.iter().for_each(warn);
        let has_title = has_title(&ahead.text()[..form.preamble], form.framing);
        ahead.skip(form.preamble);

        let bytes_per_letter = if decoding.encoding.is_ascii_compatible() { 1 } else { 2 };
        let length = if ahead.at_end() {
            ahead.text().len() as u64
        } else {
            (source.length / bytes_per_letter).saturating_sub(form.preamble as u64)
        };
        Ok(Self {
            name,
            id: source.id,
            has_title,
            rows: RowReader::new(ahead, decoding, form.framing),
            form,
            length,
            line_buffered: options.line_buffered,
            seen: Vec::new(),
        })
    }

    /// Whether the file has a column for `field`.
    pub fn has(&self, field: &Field) -> bool {
        let mut places = self.form.finder.schema.fields.iter().zip(&self.form.places);
        places.any(|(&known, place)| std::ptr::eq(known, field) && !place.parts.is_empty())
    }

    /// The names of its columns.
    pub fn headings(&self) -> &[String] {
        &self.form.columns
    }

    /// What stands between its cells, if it has any.
    pub fn delimiter(&self) -> Option<u8> {
        if let Framing::Delimited(delimiter) = self.form.framing { Some(delimiter) } else { None }
    }

    /// Hands each row to `take`, one after another, and reports the bad ones.
    pub fn for_each(
        mut self,
        progress: &Progress,
        mut take: impl FnMut(&Record<'_>) -> Result<(), BadRow>,
    ) -> Outcome<Faults> {
        let mut faults = Faults::new(&self.name);
        progress.start(self.length);
        while let Some(chunk) = self.next_whole_chunk()? {
            let results = results_of(&self.form, &chunk, |record| {
                progress.advance((chunk.bytes / chunk.rows.len()) as u64);
                take(record)
            });
            faults.sift(results, drop);
        }
        Ok(faults)
    }

    /// The same for a file of up to `most` rows, which are kept for [`transform`](Self::transform).
    pub fn look_ahead(
        &mut self,
        most: usize,
        mut take: impl FnMut(&Record<'_>) -> Result<(), BadRow>,
    ) -> Outcome<Faults> {
        let (mut faults, mut rows) = (Faults::new(&self.name), 0);
        while let Some(chunk) = self.next_whole_chunk()? {
            rows += chunk.rows.len();
            if rows > most {
                return Err(Failure::File(format!("{} has more than {} rows", self.name, grouped(most))));
            }
            faults.sift(results_of(&self.form, &chunk, &mut take), drop);
            self.seen.push(chunk);
        }
        Ok(faults)
    }

    fn next_whole_chunk(&mut self) -> Outcome<Option<Chunk>> {
        self.refuse_line_buffering()?;
        self.rows.next_chunk(usize::MAX).map_err(|error| FileError::Io(error).in_file(&self.name))
    }

    fn refuse_line_buffering(&self) -> Outcome {
        if self.line_buffered {
            return Err(Failure::argument("--line-buffered is for commands that answer each row"));
        }
        Ok(())
    }

    /// Has the threads `work` on the rows, and hands each result to `take`, in order.
    pub fn gather<T: Send>(
        mut self,
        progress: &Progress,
        work: impl Fn(&Record<'_>) -> Result<T, BadRow> + Sync,
        mut take: impl FnMut(T),
    ) -> Outcome<Faults> {
        self.refuse_line_buffering()?;
        let mut faults = Faults::new(&self.name);
        progress.start(self.length);
        let chunks = std::iter::from_fn(|| self.rows.next_chunk(usize::MAX).transpose());
        let work_on = |chunk: std::io::Result<Chunk>| {
            let chunk = chunk?;
            progress.advance(chunk.bytes as u64);
            Ok(results_of(&self.form, &chunk, &work))
        };
        in_order(chunks, JOBS_AHEAD, work_on, |results| {
            let results = results.map_err(|error| FileError::Io(error).in_file(&self.name))?;
            faults.sift(results, &mut take);
            Outcome::Ok(())
        })?;
        Ok(faults)
    }

    /// Writes the rows that `work` makes of each input row, each followed by `error` and the
    /// input's own cells. Threads take up to `rows_per_job` rows at a time.
    pub fn transform<R: Row, Rows: IntoIterator<Item = R>>(
        self,
        context: &Context,
        rows_per_job: usize,
        work: impl Fn(&Record<'_>) -> Result<Rows, BadRow> + Sync,
    ) -> Outcome<Faults> {
        self.transform_into(R::COLUMNS, context, rows_per_job, work)
    }

    /// The same for rows whose `columns` depend on the options.
    pub fn transform_into<R: Row, Rows: IntoIterator<Item = R>>(
        self,
        columns: &[Column],
        context: &Context,
        rows_per_job: usize,
        work: impl Fn(&Record<'_>) -> Result<Rows, BadRow> + Sync,
    ) -> Outcome<Faults> {
        self.write_results(columns, context, rows_per_job, &|record, batch, end_row| {
            for row in work(record)? {
                row.write(batch);
                end_row(batch);
            }
            Ok(())
        })
    }

    /// This part is compiled once, not for each command.
    fn write_results(
        mut self,
        columns: &[Column],
        context: &Context,
        rows_per_job: usize,
        work: &Work<'_>,
    ) -> Outcome<Faults> {
        let transformer = Transformer::new(&self.form, columns);
        allow_replacing(self.id.as_ref());
        if self.has_title {
            forbid_losing_line(self.id.as_ref(), 1);
        }
        let mut writer = context.writer(&transformer.columns)?;
        if context.is_interactive() {
            writer.fit_to_terminal(columns.len());
        }
        let layout = writer.layout();
        let mut sink = ResultSink::new(writer, &self.name, self.id)?;
        let unreadable = |error| FileError::Io(error).in_file(&self.name);

        if self.line_buffered {
            sink.flush()?;
            while let Some(chunk) = self.rows.next_chunk(1).map_err(unreadable)? {
                sink.write(context.with_progress(|progress| {
                    progress.start(chunk.bytes as u64 * UNITS_PER_BYTE);
                    transformer.run(&chunk, &layout, progress, work)
                }))?;
                sink.flush()?;
            }
            return sink.finish();
        }

        let unseen = std::iter::from_fn(|| self.rows.next_chunk(rows_per_job).transpose());
        let chunks = self.seen.into_iter().map(Ok).chain(unseen);
        context.with_progress(|progress| {
            progress.start(self.length.saturating_mul(UNITS_PER_BYTE));
            let work_on = |chunk: std::io::Result<_>| Ok(transformer.run(&chunk?, &layout, progress, work));
            in_order(chunks, JOBS_AHEAD, work_on, |results| sink.write(results.map_err(unreadable)?))
        })?;
        sink.finish()
    }
}

/// What `work` makes of each row of `chunk`, with the row's line.
fn results_of<T>(
    form: &Form,
    chunk: &Chunk,
    mut work: impl FnMut(&Record<'_>) -> Result<T, BadRow>,
) -> Vec<(u64, Result<T, BadRow>)> {
    let mut record = Record::new(form, None);
    chunk.rows.iter().map(|row| (row.line, record.load(chunk, row).and_then(|()| work(&record)))).collect()
}

/// Whether the text above the rows says more than a header, or Excel's `sep=;`, does.
fn has_title(preamble: &[u8], framing: Framing) -> bool {
    let says_something = |line: &&str| line.contains(char::is_alphanumeric) && !line.contains("sep=");
    let lines = String::from_utf8_lossy(preamble).split(['\n', '\r']).filter(says_something).count();
    lines > usize::from(matches!(framing, Framing::Delimited(_)))
}

fn refuse_unknown_fields(schema: &Schema, options: &ReadOptions) -> Outcome {
    for choice in &options.column {
        if !schema.fields.iter().any(|field| field.is_called(&choice.field)) {
            let known: Vec<&str> = schema.fields.iter().map(|field| field.name()).collect();
            return Err(Failure::argument(format_args!(
                "--column: '{}' is not one of this command's fields: {}",
                choice.field,
                known.join(", ")
            )));
        }
    }
    Ok(())
}

/// The text of a file of up to 1 MiB.
pub fn read_whole(path: &Path) -> Outcome<String> {
    read_text(path).map_err(|error| error.in_file(&name_of(path)))
}

fn read_text(path: &Path) -> Result<String, FileError> {
    let source = Source::open(path)?;
    let (text, _) = decode(source.bytes, None, false)?;
    let mut bytes = Vec::new();
    text.take(LONGEST_WHOLE_FILE as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > LONGEST_WHOLE_FILE {
        return Err(FileError::TooLong);
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
