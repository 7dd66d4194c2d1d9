//! `dataset`, of the 24 game and of Countdown: one table, or a file for each split.

use std::path::PathBuf;

use cardsweep::arithmetic::dataset::Split;
use cardsweep::request::{self, DatasetRequest, Output, RowStream};
use cardsweep::sweep::{Cancelled, Progress};
use cardsweep::table::{Column, Row};

use crate::console;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::Writer;

/// In `--out`, it stands for the name of each split.
const SPLIT: &str = "{split}";

pub fn run(request: &impl DatasetRequest, context: &Context) -> Outcome {
    let Some(pattern) = context.out_path().and_then(|path| path.to_str()).filter(|path| path.contains(SPLIT))
    else {
        return context.run(request);
    };
    let form = request.form()?;
    let mut files = Vec::new();
    for split in [Split::Train, Split::Test] {
        let path = PathBuf::from(pattern.replace(SPLIT, split.name()));
        if !request.options().splits().contains(&split) {
            if path.exists() {
                console::say(format_args!(
                    "warning: '{}' is of an older set, and may share puzzles with this one",
                    path.display()
                ));
            }
            continue;
        }
        files.push((
            split,
            SplitFile { writer: context.writer_to(Some(&path), &form.columns())?, failure: None },
        ));
    }
    context.with_progress(|progress| {
        let set = request.dataset(&context.remarks, progress)?;
        for (split, file) in &mut files {
            form.write(&set, Some(*split), file, progress)
                .map_err(|cancelled| file.failure.take().unwrap_or(cancelled.into()))?;
        }
        Outcome::Ok(())
    })?;
    // A new split beside an old one could leak, so no file is replaced until all are complete.
    Writer::finish_all(files.into_iter().map(|(_, file)| file.writer))
}

struct SplitFile {
    writer: Writer,
    /// Why it stopped taking rows.
    failure: Option<Failure>,
}

impl Output for SplitFile {
    fn begin(&mut self, _: &[Column]) -> Result<(), Cancelled> {
        Ok(())
    }

    fn rows<R: Row>(&mut self, rows: impl IntoIterator<Item = R>) -> Result<(), Cancelled> {
        self.failure = self.writer.rows(rows).err();
        if self.failure.is_some() { Err(Cancelled) } else { Ok(()) }
    }

    fn stream(&mut self, rows: &impl RowStream, progress: &Progress) -> Result<(), request::Error> {
        rows.run(|rows| rows, |rows| self.rows(rows), progress)
    }
}
