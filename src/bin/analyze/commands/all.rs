//! `analyze all`: every table, in one run.

use std::path::PathBuf;

use cardsweep::cards::CardSet;
use cardsweep::holdem::Census;
use cardsweep::sweep::Progress;

use super::holdem::census::{CategoryRow, RankRow, StartingHandRow};
use super::twenty_four::game::Game;
use super::twenty_four::sweep::{self, HandRow};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{Batch, Cell, Destination, Format, Layout, Row, Writer};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  analyze all --dir results")]
pub struct Arguments {
    /// The folder to write under
    #[arg(long, default_value = ".")]
    dir: PathBuf,
}

/// A file that was written. These are the rows that `--out` and `--format` ask for.
struct FileRow(PathBuf);

impl Row for FileRow {
    const COLUMNS: &[&str] = &["file"];

    fn write(&self, cells: &mut Batch) {
        cells.cell(Cell::Text(&self.0.display()));
    }
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let listing = context.names_output().then(|| context.writer(FileRow::COLUMNS)).transpose()?;
        let mut hands = self.table::<HandRow>("24")?;
        let mut categories = self.table::<CategoryRow>("holdem")?;
        let mut ranks = self.table::<RankRow>("holdem-ranks")?;
        let mut starting_hands = self.table::<StartingHandRow>("holdem-starting-hands")?;

        sweep::write_rows(&Game::classic(), &mut hands, &Progress::new())?;
        let census = Census::new(7, CardSet::EMPTY, CardSet::EMPTY).map_err(Failure::argument)?;
        categories.rows(CategoryRow::all(&census.by_category()))?;
        ranks.rows(RankRow::all(&census.by_strength()))?;
        starting_hands.rows(StartingHandRow::all(&census.by_starting_hand().map_err(Failure::argument)?))?;

        // No old file is replaced until every new one is complete.
        let drafts: Vec<Destination> = [hands, categories, ranks, starting_hands]
            .into_iter()
            .map(Writer::close)
            .collect::<Outcome<_>>()?;
        let mut written = Vec::new();
        for draft in drafts {
            written.extend(
                draft.commit()?.inspect(|path| context.note(format_args!("wrote {}", path.display()))),
            );
        }
        listing.map_or(Ok(()), |listing| listing.finish_with(written.into_iter().map(FileRow)))
    }

    fn table<R: Row>(&self, name: &str) -> Outcome<Writer> {
        let destination = Destination::open(Some(&self.dir.join(format!("data/{name}.csv"))))?;
        Ok(Writer::new(destination, Layout::new(Format::Csv, R::COLUMNS, false), true))
    }
}
