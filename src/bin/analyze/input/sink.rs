//! Writing the results of a file's rows, and seeing that this does the file itself no harm.

use std::collections::HashSet;
use std::io;

use super::faults::Faults;
use super::transform::ChunkResults;
use super::warnings::MOST_WARNINGS;
use crate::console;
use crate::failure::{Failure, Outcome};
use crate::output::{FileId, Writer, forbid_replacing};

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
            forbid_replacing(self.input.as_ref(), line);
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
