//! Turning chunks of input rows into output, and writing it.
//!
//! Each row of output is a result, then `error`, then the input's own cells.

use std::collections::HashSet;
use std::io;

use cardsweep::sweep::Progress;
use cardsweep::table::{Cell, CellSink, Column, ColumnType};

use super::error::{BadRow, Faults};
use super::form::{Form, MOST_WARNINGS};
use super::record::{Record, RowProgress};
use super::rows::Chunk;
use crate::console;
use crate::failure::{Failure, Outcome};
use crate::output::{Batch, FileId, Layout, Writer, forbid_losing_line};

/// Adds the results for a record to a batch, and calls the last argument to end each of their rows.
pub(super) type Work<'a> =
    dyn Fn(&Record<'_>, &mut Batch, &dyn Fn(&mut Batch)) -> Result<(), BadRow> + Sync + 'a;

pub(super) struct Transformer<'a> {
    form: &'a Form,
    /// Those of the output.
    pub(super) columns: Vec<Column>,
    /// How many of them are the result's own.
    result_width: usize,
    taken_names: TakenNames,
}

impl<'a> Transformer<'a> {
    pub(super) fn new(form: &'a Form, result_columns: &[Column]) -> Self {
        let mut taken_names = TakenNames::default();
        let mut columns = result_columns.to_vec();
        for column in result_columns {
            taken_names.claim(column.name());
        }
        columns.push(Column::named(taken_names.claim("error"), ColumnType::UserText));
        for name in &form.columns {
            columns.push(Column::named(taken_names.claim(name), ColumnType::UserText));
        }
        Self { form, columns, result_width: result_columns.len(), taken_names }
    }

    pub(super) fn run(
        &self,
        chunk: &Chunk,
        layout: &Layout,
        progress: &Progress,
        work: &Work<'_>,
    ) -> ChunkResults {
        let mut results = ChunkResults {
            batch: Batch::new(layout),
            input_rows: chunk.rows.len(),
            bad_lines: Vec::new(),
            dropped_keys: Vec::new(),
            damaged_line: None,
        };
        let batch = &mut results.batch;
        let progress = RowProgress::new(progress, chunk);
        let mut record = Record::new(self.form, Some(&progress));
        for input_row in &chunk.rows {
            let loaded = record.load(chunk, input_row);
            let late_names = self.names_for(&record.late_keys);
            let drops_keys = !late_names.is_empty() && batch.as_json().is_none();
            if record.is_damaged || drops_keys {
                results.damaged_line.get_or_insert(input_row.line);
            }
            let end_good_row = |batch: &mut Batch| end_row(batch, Cell::Empty, &record, &late_names);
            match loaded.and_then(|()| work(&record, batch, &end_good_row)) {
                Ok(()) if drops_keys => results.dropped_keys.extend_from_slice(&record.late_keys),
                Ok(()) => {}
                Err(reason) => {
                    self.write_no_result(batch, input_row.number);
                    end_row(batch, Cell::Text(&reason.0), &record, &late_names);
                    results.bad_lines.push(BadLine { line: input_row.line, reason });
                }
            }
        }
        progress.finish();
        results
    }

    fn write_no_result(&self, batch: &mut Batch, row_number: u64) {
        let is_numbered = self.columns[0].name() == self.form.finder.schema.row_number;
        batch.push(if is_numbered { Cell::Integer(row_number.into()) } else { Cell::Empty });
        for _ in 1..self.result_width {
            batch.push(Cell::Empty);
        }
    }

    fn names_for(&self, late_keys: &[String]) -> Vec<String> {
        if late_keys.is_empty() {
            return Vec::new();
        }
        let mut taken_names = self.taken_names.clone();
        late_keys.iter().map(|key| taken_names.claim(key)).collect()
    }
}

fn end_row(batch: &mut Batch, error: Cell<'_>, record: &Record<'_>, late_names: &[String]) {
    batch.push(error);
    record.pass_on(batch, late_names);
    batch.end_row();
}

/// The output's column names, in lower case.
#[derive(Clone, Default)]
struct TakenNames(HashSet<String>);

impl TakenNames {
    /// `wanted` or, if that is taken, the same with `input_` before it.
    fn claim(&mut self, wanted: &str) -> String {
        /// After so many a number is added instead, or a much repeated name would grow without end.
        const MOST_PREFIXES: usize = 3;
        let mut name = wanted.to_owned();
        let mut attempts = 0;
        while !self.0.insert(name.to_lowercase()) {
            attempts += 1;
            name = if attempts <= MOST_PREFIXES {
                format!("input_{name}")
            } else {
                format!("input_{wanted}_{}", self.0.len() + attempts)
            };
        }
        name
    }
}

/// What became of a chunk.
pub(super) struct ChunkResults {
    pub(super) batch: Batch,
    input_rows: usize,
    bad_lines: Vec<BadLine>,
    /// Late keys for which the output has no column.
    dropped_keys: Vec<String>,
    /// The first line of which the output lacks something.
    damaged_line: Option<u64>,
}

struct BadLine {
    pub(super) line: u64,
    pub(super) reason: BadRow,
}

/// Writes the results, and sees that this does the file itself no harm.
pub(super) struct ResultSink {
    writer: Writer,
    input: Option<FileId>,
    faults: Faults,
    /// The keys that have been warned of.
    dropped_keys: HashSet<String>,
}

impl ResultSink {
    pub(super) fn new(writer: Writer, input_name: &str, input: Option<FileId>) -> Outcome<Self> {
        // Messages count too: each one would be read back as a bad row, and give another.
        let written_to = [writer.destination().file_written_in_place(), FileId::of_open(&io::stderr())];
        if input.is_some() && written_to.contains(&input) {
            return Err(Failure::argument(format_args!(
                "{input_name} is also the output, so it would grow without end; use another file, or --out to replace it"
            )));
        }
        Ok(Self { writer, input, faults: Faults::new(input_name), dropped_keys: HashSet::new() })
    }

    pub(super) fn write(&mut self, results: ChunkResults) -> Outcome {
        self.faults.count_rows(results.input_rows);
        for bad in &results.bad_lines {
            self.faults.report(bad.line, &bad.reason);
        }
        for key in results.dropped_keys {
            if self.dropped_keys.len() < MOST_WARNINGS && self.dropped_keys.insert(key.clone()) {
                console::say(format_args!(
                    "warning: the key '{key}' has no column, as the file's first rows lack it; JSON output keeps it"
                ));
            }
        }
        if let Some(line) = results.damaged_line {
            forbid_losing_line(self.input.as_ref(), line);
        }
        self.writer.append(results.batch)
    }

    pub(super) fn flush(&mut self) -> Outcome {
        self.writer.flush()
    }

    pub(super) fn finish(self) -> Outcome<Faults> {
        self.writer.finish()?;
        Ok(self.faults)
    }
}
