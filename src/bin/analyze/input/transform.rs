//! Opening a file and running a command over its rows.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use cardsweep::sweep::in_order;
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

use super::columns::Finder;
use super::decode::Text;
use super::frame::{Chunk, Framer};
use super::record::Plan;
use super::{BadRow, ReadOptions, Record, Schema, sniff};
use crate::console;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{Batch, grouped};

/// A terminal is told of no more bad rows, or late keys, than this.
const MOST_COMPLAINTS: usize = 20;

/// For each thread. Memory grows with this, and not with the file.
const CHUNKS_AHEAD: usize = 8;

pub struct Input {
    name: String,
    plan: Plan,
    framer: Framer,
    /// About how many bytes of text there are; 0 for a pipe.
    length: u64,
}

/// The bad rows of a file.
pub struct Faults {
    name: String,
    rows: u64,
    bad: u64,
}

impl Faults {
    fn report(&mut self, line: u64, reason: &BadRow) {
        self.bad += 1;
        if self.bad <= MOST_COMPLAINTS as u64 || !io::stderr().is_terminal() {
            console::say(format_args!("{}, line {line}: {}", self.name, reason.0));
        }
    }

    /// Status 1, if there were any.
    pub fn outcome(self) -> Outcome {
        match self.bad {
            0 => Ok(()),
            bad => Err(Failure::File(format!(
                "{} of {} rows in {} could not be used",
                grouped(bad),
                grouped(self.rows),
                self.name
            ))),
        }
    }
}

fn unreadable(name: &str, reason: impl std::fmt::Display) -> Failure {
    Failure::File(format!("cannot read {name}: {reason}"))
}

/// What one thread made of a chunk.
struct Worked {
    batch: Batch,
    rows: u64,
    bad: Vec<(u64, BadRow)>,
    lost_keys: Vec<String>,
}

impl Input {
    pub fn open(path: &Path, schema: &'static Schema, options: &ReadOptions) -> Outcome<Self> {
        if let Some((unknown, _)) = options
            .column
            .iter()
            .find(|(name, _)| !schema.fields.iter().any(|field| field.names.contains(&name.as_str())))
        {
            let known = Vec::from_iter(schema.fields.iter().map(|field| field.names[0])).join(", ");
            return Err(Failure::argument(format_args!(
                "--column: '{unknown}' is not one of this command's fields: {known}"
            )));
        }
        let is_standard_input = path == Path::new("-");
        let name = if is_standard_input { "standard input".into() } else { format!("'{}'", path.display()) };
        let open = || -> io::Result<(Framer, u64)> {
            let file = (!is_standard_input).then(|| File::open(path)).transpose()?;
            let length = file.as_ref().and_then(|file| file.metadata().ok()).map_or(0, |about| about.len());
            let source = file.map_or_else(|| Box::new(io::stdin()) as Box<dyn Read>, |file| Box::new(file));
            let mut framer = Framer::new(Text::open(source, options.encoding)?);
            framer.fill()?;
            let bytes_per_letter = if framer.text.encoding.is_ascii_compatible() { 1 } else { 2 };
            Ok((framer, length / bytes_per_letter))
        };
        let (mut framer, length) = open().map_err(|error| unreadable(&name, error))?;
        if framer.ahead().get(..14).is_some_and(|start| start.eq_ignore_ascii_case(b"<!doctype html")) {
            return Err(unreadable(&name, "it is a web page; use CSV in UTF-8"));
        }
        let is_nested = sniff::json_framing(framer.ahead()).is_some();
        let finder = Finder { schema, chosen: options.column.clone(), is_nested };
        let form =
            sniff::judge(framer.ahead(), &finder, options).map_err(|reason| unreadable(&name, reason))?;
        framer.framing = form.framing;
        framer.skip(form.preamble);
        Ok(Self { name, plan: Plan { form, finder, encoding: framer.text.encoding.name() }, framer, length })
    }

    /// Hands each row to `take`, one after another, and reports the bad ones.
    pub fn for_each(mut self, mut take: impl FnMut(&Record<'_>) -> Result<(), BadRow>) -> Outcome<Faults> {
        let mut faults = Faults { name: self.name, rows: 0, bad: 0 };
        loop {
            let chunk = self.framer.chunk(usize::MAX).map_err(|error| unreadable(&faults.name, error))?;
            if chunk.rows.is_empty() {
                return Ok(faults);
            }
            let mut record = Record::new(&self.plan);
            for raw in &chunk.rows {
                faults.rows += 1;
                if let Err(reason) =
                    record.load(raw, &chunk.text[raw.bytes.clone()]).and_then(|()| take(&record))
                {
                    faults.report(raw.line, &reason);
                }
            }
        }
    }

    /// Writes the rows that `work` makes of each input row, each followed by `error` and the
    /// input's own cells. Threads take up to `rows_per_job` rows at a time.
    pub fn transform<R: Row, Rows: IntoIterator<Item = R>>(
        mut self,
        context: &Context,
        rows_per_job: usize,
        work: impl Fn(&Record<'_>) -> Result<Rows, BadRow> + Sync,
    ) -> Outcome<Faults> {
        let mut names = Names::default();
        let mut columns = R::COLUMNS.to_vec();
        for column in &columns {
            names.claim(column.name());
        }
        for name in ["error"].into_iter().chain(self.plan.form.columns.iter().map(String::as_str)) {
            columns.push(Column::named(names.claim(name), ColumnType::UserText));
        }
        let mut writer = context.writer(&columns)?;
        let (layout, plan) = (writer.layout(), &self.plan);
        let mut faults = Faults { name: self.name.clone(), rows: 0, bad: 0 };
        let mut warned = HashSet::new();
        let read = || {
            Some(self.framer.chunk(rows_per_job))
                .filter(|chunk| !chunk.as_ref().is_ok_and(|chunk| chunk.rows.is_empty()))
        };

        context.with_progress(|progress| {
            progress.start(self.length);
            let work_on = |chunk: io::Result<Chunk>| {
                let chunk = chunk?;
                let worked = work_through(&chunk, Record::new(plan), Batch::new(&layout), &names, &work);
                progress.advance((chunk.text.len() + chunk.rows.len()) as u64);
                Ok(worked)
            };
            in_order(std::iter::from_fn(read), CHUNKS_AHEAD, work_on, |worked: io::Result<Worked>| {
                let worked = worked.map_err(|error| unreadable(&self.name, error))?;
                faults.rows += worked.rows;
                worked.bad.iter().for_each(|(line, reason)| faults.report(*line, reason));
                for key in worked.lost_keys {
                    if warned.len() < MOST_COMPLAINTS && warned.insert(key.clone()) {
                        console::say(format_args!("warning: the key '{key}' has no column, as the file's first rows lack it; JSON output keeps it"));
                    }
                }
                writer.append(worked.batch)
            })
        })?;
        writer.finish()?;
        Ok(faults)
    }
}

/// The output's column names, in lower case.
#[derive(Clone, Default)]
struct Names(HashSet<String>);

impl Names {
    fn claim(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        for attempt in 1.. {
            if self.0.insert(name.to_lowercase()) {
                break;
            }
            name = if attempt < 4 {
                format!("input_{name}")
            } else {
                format!("input_{wanted}_{}", self.0.len() + attempt)
            };
        }
        name
    }
}

fn work_through<'a, R: Row, Rows: IntoIterator<Item = R>>(
    chunk: &'a Chunk,
    mut record: Record<'a>,
    batch: Batch,
    names: &Names,
    work: impl Fn(&Record<'_>) -> Result<Rows, BadRow>,
) -> Worked {
    let mut worked = Worked { batch, rows: chunk.rows.len() as u64, bad: Vec::new(), lost_keys: Vec::new() };
    for raw in &chunk.rows {
        let result = record.load(raw, &chunk.text[raw.bytes.clone()]).and_then(|()| work(&record));
        let batch = &mut worked.batch;
        let mut late_names = Vec::new();
        if !record.late_keys.is_empty() {
            let mut names = names.clone();
            late_names.extend(record.late_keys.iter().map(|key| names.claim(key)));
            if !batch.takes_extra_cells() && result.is_ok() {
                worked.lost_keys.extend(record.late_keys.iter().cloned());
            }
        }
        let end_row = |batch: &mut Batch, error: Cell<'_>| {
            batch.push(error);
            record.pass_on(batch, &late_names);
            batch.end_row();
        };
        match result {
            Ok(rows) => rows.into_iter().for_each(|row| {
                row.write(batch);
                end_row(batch, Cell::Empty);
            }),
            Err(reason) => {
                let is_numbered = R::COLUMNS[0].name() == "deal";
                batch.push(if is_numbered { Cell::Integer(raw.number.into()) } else { Cell::Empty });
                (1..R::COLUMNS.len()).for_each(|_| batch.push(Cell::Empty));
                end_row(batch, Cell::Text(&reason.0));
                worked.bad.push((raw.line, reason));
            }
        }
    }
    worked
}
