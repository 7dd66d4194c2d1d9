//! Turning a chunk of input rows into rows of output: the result, `error`, and the input's own cells.

use std::collections::HashSet;

use cardsweep::sweep::Progress;
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

use super::error::BadRow;
use super::form::Form;
use super::record::Record;
use super::row_progress::RowProgress;
use super::rows::Chunk;
use crate::output::{Batch, Layout};

/// What became of a chunk.
pub(super) struct ChunkResults {
    pub(super) batch: Batch,
    pub(super) input_rows: usize,
    pub(super) bad_lines: Vec<BadLine>,
    /// Late keys for which the output has no column.
    pub(super) dropped_keys: Vec<String>,
    /// The first line of which the output lacks something.
    pub(super) damaged_line: Option<u64>,
}

pub(super) struct BadLine {
    pub(super) line: u64,
    pub(super) reason: BadRow,
}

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

    pub(super) fn run<R: Row, Rows: IntoIterator<Item = R>>(
        &self,
        chunk: &Chunk,
        layout: &Layout,
        progress: &Progress,
        work: impl Fn(&Record<'_>) -> Result<Rows, BadRow>,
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
            let outcome = record.load(chunk, input_row).and_then(|()| work(&record));
            let late_names = self.names_for(&record.late_keys);
            let drops_keys = !late_names.is_empty() && !batch.takes_extra_cells();
            if record.is_damaged || drops_keys {
                results.damaged_line.get_or_insert(input_row.line);
            }
            match outcome {
                Ok(rows) => {
                    for row in rows {
                        row.write(batch);
                        end_row(batch, Cell::Empty, &record, &late_names);
                    }
                    if drops_keys {
                        results.dropped_keys.extend_from_slice(&record.late_keys);
                    }
                }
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
