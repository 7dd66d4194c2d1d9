//! `analyze all`: every table and report, in one run.

use std::path::PathBuf;

use cardsweep::arithmetic::countdown;
use cardsweep::cards::CardSet;
use cardsweep::holdem::{Census, Preflop};
use cardsweep::sweep::Progress;
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

use super::holdem::census::{CategoryRow, RankRow, StartingHandRow};
use super::holdem::preflop;
use super::twenty_four::game::{Choice, Game};
use super::twenty_four::puzzles::{self, PuzzleRow};
use super::twenty_four::targets::tabulate;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{Destination, Format, Layout, Writer};
use crate::report::overview::{Countdown, Holdem, Overview, Puzzles};
use crate::report::worksheet::{Medium, Paper, Worksheet};
use crate::report::{CountdownTotals, HandRow};

/// How many puzzles the sample worksheet has, and the seed that draws them.
const SHEET_DRAW: (usize, u64) = (12, 24);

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
    const COLUMNS: &'static [Column] = &[Column::new("file", ColumnType::UserText)];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push(Cell::Text(&self.0.to_string_lossy()));
    }
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let listing = context.names_output().then(|| context.writer(FileRow::COLUMNS)).transpose()?;
        // No old file is replaced until every new one is complete.
        let drafts = context.with_progress(|_| self.draft_files())?;
        let mut written = Vec::new();
        for draft in drafts {
            written.extend(
                draft.commit()?.inspect(|path| context.note(format_args!("wrote {}", path.display()))),
            );
        }
        listing.map_or(Ok(()), |listing| listing.finish_with(written.into_iter().map(FileRow)))
    }

    fn draft_files(&self) -> Outcome<Vec<Destination>> {
        let open = |name: &str| Destination::open(Some(&self.dir.join(name)));
        let hands_file = open("data/24.csv")?;
        let puzzles_file = open("data/24-puzzles.csv")?;
        let targets_file = open("data/24-targets.csv")?;
        let countdown_file = open("data/countdown-targets.csv")?;
        let categories_file = open("data/holdem.csv")?;
        let ranks_file = open("data/holdem-ranks.csv")?;
        let starting_hands_file = open("data/holdem-starting-hands.csv")?;
        let preflop_file = open("data/holdem-preflop.csv")?;
        let mut sheet_file = open("reports/worksheet.pdf")?;
        let mut overview_file = open("reports/index.html")?;

        let (game, choice, progress) = (Game::classic(), Choice::classic(), Progress::new());
        let hands = Vec::from_iter(game.grade_chosen(&choice, game.deck.hands(choice.size).collect()));
        let mut puzzles = Vec::from_iter(hands.iter().filter_map(HandRow::puzzle));
        puzzles.sort_unstable();
        let sheet = Worksheet::new(None, Paper::A4, Medium::Pdf, game.target, game.rules)?;
        sheet_file.write(&sheet.render(&puzzles::find(&game, &choice, Some(SHEET_DRAW), &progress)?)?)?;

        let targets = tabulate(&game, &choice, &"1..100".parse().map_err(Failure::argument)?, &progress)?;
        let countdown = CountdownTotals::of(&countdown::census(&progress));

        let census =
            |cards: usize| Census::new(cards, CardSet::EMPTY, CardSet::EMPTY).map_err(Failure::argument);
        let seven = census(7)?;
        let categories = seven.by_category();
        let by_size = [(5, census(5)?.by_category()), (6, census(6)?.by_category()), (7, categories)];
        let starting_hands = seven.by_starting_hand().map_err(Failure::argument)?;
        let preflop = Preflop::compute(&progress);

        let overview = Overview {
            puzzles: Puzzles::new(&hands, &puzzles, &targets),
            countdown: Countdown { totals: &countdown },
            holdem: Holdem::new(by_size, &starting_hands, &preflop),
        };
        overview_file.write(&overview.to_html()?)?;

        Ok(vec![
            table(hands_file, hands)?,
            table(puzzles_file, PuzzleRow::all(&puzzles))?,
            table(targets_file, targets)?,
            table(countdown_file, countdown.targets)?,
            table(categories_file, CategoryRow::all(&categories))?,
            table(ranks_file, RankRow::all(&seven.by_strength()))?,
            table(starting_hands_file, StartingHandRow::all(&starting_hands))?,
            table(preflop_file, preflop::HandRow::all(&preflop))?,
            sheet_file,
            overview_file,
        ])
    }
}

fn table<R: Row>(file: Destination, rows: impl IntoIterator<Item = R>) -> Outcome<Destination> {
    let mut writer = Writer::new(file, Layout::new(Format::Csv, R::COLUMNS, false), true);
    writer.rows(rows)?;
    writer.close()
}
