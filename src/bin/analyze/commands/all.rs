//! `analyze all`: every table and report, in one run.

use std::path::PathBuf;

use cardsweep::arithmetic::puzzles::{
    DrawSize, Game, GameError, GradedHand, HandChoice, LevelScale, PuzzleList, Sweep, TargetRow, Worksheets,
    tabulate_targets,
};
use cardsweep::arithmetic::{HandSize, countdown};
use cardsweep::cards::CardSet;
use cardsweep::holdem::{self, hits};
use cardsweep::poker::{CategoryRow, Census, RankRow, StartingHandRow};
use cardsweep::short_deck::{self, Order};
use cardsweep::sweep::Progress;
use cardsweep::table::{Cell, Row};
use cardsweep::tournament::HeadsUpRow;
use cardsweep::{columns, omaha};

use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{Destination, Format, Layout, Writer};
use crate::report::overview::{Countdown, Flop, Holdem, Overview, PushFold, Puzzles, Variants};
use crate::report::rendered;
use cardsweep::worksheet::{Medium, Settings, Worksheet};

/// How many puzzles the sample worksheet has, and the seed that draws them.
const SHEET_SIZE: DrawSize = DrawSize::new(12);
const SHEET_SEED: u64 = 24;

const TABULATED_TARGETS: &str = "1..100";

#[derive(clap::Args)]
#[command(after_help = "Example:\n  analyze all --dir results")]
pub struct Arguments {
    /// The folder to write under
    #[arg(long, default_value = ".")]
    dir: PathBuf,
}

/// A file that was written. These are the rows that `--out` and `--format` ask for.
struct FileRow(PathBuf);

columns! {
    FileRow as row {
        "file": UserText => Cell::Text(&row.0.to_string_lossy()),
    }
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let listing = if context.names_output() { Some(context.writer(FileRow::COLUMNS)?) } else { None };
        // No old file is replaced until every new one is complete.
        let drafts = context.with_progress(|progress| self.draft_files(progress))?;
        let mut written = Vec::new();
        for draft in drafts {
            if let Some(path) = draft.commit()? {
                context.note(format_args!("wrote {}", path.display()));
                written.push(FileRow(path));
            }
        }
        match listing {
            Some(listing) => listing.finish_with(written),
            None => Ok(()),
        }
    }

    fn draft_files(&self, progress: &Progress) -> Outcome<Vec<Destination>> {
        // All are opened before the work, so that a bad folder is found at once.
        let open = |name: &str| Destination::open(Some(&self.dir.join(name)));
        let hands_file = open("data/24.csv")?;
        let puzzles_file = open("data/24-puzzles.csv")?;
        let targets_file = open("data/24-targets.csv")?;
        let countdown_file = open("data/countdown-targets.csv")?;
        let categories_file = open("data/holdem.csv")?;
        let ranks_file = open("data/holdem-ranks.csv")?;
        let starting_hands_file = open("data/holdem-starting-hands.csv")?;
        let preflop_file = open("data/holdem-preflop.csv")?;
        let push_fold_file = open("data/holdem-push-fold.csv")?;
        let omaha_file = open("data/omaha.csv")?;
        let short_deck_file = open("data/short-deck.csv")?;
        let short_deck_preflop_file = open("data/short-deck-preflop.csv")?;
        let mut sheet_file = open("reports/worksheet.pdf")?;
        let mut overview_file = open("reports/index.html")?;

        // Each part is worth about its share of the time.
        progress.start(100);
        let game = Game::classic();
        let classic = ClassicResults::work_out(&game, &progress.part(3)).map_err(Failure::argument)?;
        let sheet = Worksheet::new(Settings::default(), Medium::Pdf)?;
        sheet_file.write(&sheet.render(&game, &classic.sheet)?)?;

        let countdown = countdown::Totals::of(&countdown::selections(None, &progress.part(14))?);

        let census =
            |cards: usize| Census::new(cards, CardSet::EMPTY, CardSet::EMPTY).map_err(Failure::argument);
        let seven = census(7)?;
        let categories = seven.by_category();
        let by_size = [(5, census(5)?.by_category()), (6, census(6)?.by_category()), (7, categories)];
        let starting_hands = seven.starting_hands(&progress.part(0)).map_err(Failure::argument)?;
        let preflop = holdem::preflop(&progress.part(28))?;
        let push_fold = HeadsUpRow::all(&preflop, &progress.part(12))?;
        let hits = hits::by_starting_hand(Flop::hit_classes(), &progress.part(8))?;

        let none = CardSet::EMPTY;
        let omaha = omaha::Census::new(none, none, none)
            .map_err(Failure::argument)?
            .by_category(&progress.part(25))?;
        // Working this table out would take many times as long as all the rest.
        let omaha_hands = omaha::stored_preflop();
        let short_deck =
            short_deck::census(Order::default(), 7, none, none).map_err(Failure::argument)?.by_category();
        let short_deck_preflop = short_deck::preflop(Order::default(), &progress.part(5))?;

        let overview = Overview {
            puzzles: Puzzles::new(&classic.hands, classic.deals, &classic.list.puzzles, &classic.targets),
            countdown: Countdown { totals: &countdown },
            holdem: Holdem { by_size, by_starting_hand: &starting_hands, preflop: &preflop },
            flop: Flop { hits: &hits },
            push_fold: PushFold { rows: &push_fold },
            variants: Variants { holdem: categories, omaha, short_deck, omaha_hands: &omaha_hands },
        };
        overview_file.write(&rendered(&overview)?)?;

        Ok(vec![
            table(hands_file, &classic.hands)?,
            table(puzzles_file, classic.list.rows())?,
            table(targets_file, &classic.targets)?,
            table(countdown_file, countdown.targets)?,
            table(categories_file, CategoryRow::all(&categories))?,
            table(ranks_file, RankRow::all(&seven.by_strength()))?,
            table(starting_hands_file, StartingHandRow::all(&starting_hands))?,
            table(preflop_file, preflop.rows())?,
            table(push_fold_file, &push_fold)?,
            table(omaha_file, CategoryRow::all(&omaha))?,
            table(short_deck_file, CategoryRow::all(&short_deck))?,
            table(short_deck_preflop_file, short_deck_preflop.rows())?,
            sheet_file,
            overview_file,
        ])
    }
}

/// All that the files say about the classic 24 game.
struct ClassicResults {
    hands: Vec<GradedHand>,
    deals: u128,
    list: PuzzleList,
    sheet: Worksheets,
    targets: Vec<TargetRow>,
}

impl ClassicResults {
    fn work_out(game: &Game, progress: &Progress) -> Result<Self, GameError> {
        let size = HandSize::CLASSIC;
        let choice = HandChoice::new(size);
        let targets = TABULATED_TARGETS.parse().expect("it is a span of targets");
        Ok(Self {
            hands: Sweep::graded(game, &choice)?.rows(progress)?,
            deals: game.deck().deal_count(size),
            list: PuzzleList::all(game, &choice, progress)?,
            sheet: Worksheets::draw(game, &choice, LevelScale::Seconds, SHEET_SIZE, SHEET_SEED, progress)?,
            targets: tabulate_targets(game, size, &targets, progress)?,
        })
    }
}

fn table<R: Row>(file: Destination, rows: impl IntoIterator<Item = R>) -> Outcome<Destination> {
    let mut writer = Writer::new(file, Layout::new(Format::Csv, R::COLUMNS, false), true);
    writer.rows(rows)?;
    writer.close()
}
