//! What `24 puzzles` and `countdown puzzles` share: the size of a draw, a user's own list, and the rows.

use super::output::followed;
#[cfg(feature = "serde")]
use super::read;
use super::twenty_four::GivenHand;
#[cfg(feature = "clap")]
use super::values::{positive, seed};
use super::{Error, Output, Remarks, Request};
use crate::arithmetic::puzzles::{DrawSize, Game, GameRow, LevelScale, OwnList, Worksheets};
use crate::arithmetic::{Hand, WrittenCards};
use crate::sweep::Progress;
use crate::table::Column;
#[cfg(feature = "worksheet")]
use crate::worksheet::{Medium, Part, Settings, Worksheet};

/// How many puzzles to draw for how many sheets, or else which ones to set.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct SheetOptions {
    /// Draw this many, spread evenly over the levels [default: all]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = positive))]
    #[cfg_attr(feature = "clap", arg(allow_negative_numbers = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::positive_or_none"))]
    pub count: Option<usize>,

    /// Draw this many sheets of --count puzzles each, with no puzzle twice
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = positive, requires = "count"))]
    #[cfg_attr(feature = "clap", arg(allow_negative_numbers = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::positive_or_none"))]
    pub sheets: Option<usize>,

    /// Put the easiest puzzles on the first sheet and the hardest on the last, in place of all levels on each
    #[cfg_attr(feature = "clap", arg(long))]
    pub rising: bool,

    /// The same seed draws the same puzzles [default: a new one, which is named]
    #[cfg_attr(feature = "clap", arg(long, value_parser = seed, allow_negative_numbers = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::seed_or_none"))]
    pub seed: Option<u64>,

    /// Hands to set in this order, in place of a draw.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::rows"))]
    pub rows: Option<Vec<GivenHand>>,
}

impl SheetOptions {
    /// How many puzzles it draws, unless it takes them all.
    pub(super) fn size(&self) -> Result<Option<DrawSize>, Error> {
        match (self.count, self.sheets) {
            (_, None) if self.rising => Err(Error::options("--rising needs --sheets")),
            (Some(count), Some(sheets)) => Ok(Some(DrawSize::new(count).for_sheets(sheets))),
            (Some(count), None) => Ok(Some(DrawSize::new(count))),
            (None, Some(_)) => Err(Error::options("--sheets needs --count")),
            (None, None) => Ok(None),
        }
    }
}

/// A request whose puzzles can go on worksheets.
pub trait SheetRequest: Request {
    /// The options that all such requests have.
    fn options(&self) -> &SheetOptions;

    /// Its game. It gets quicker with use, so make one for all the other methods.
    fn game(&self) -> Game;

    /// What the levels stand for.
    #[doc(hidden)]
    fn scale(&self) -> LevelScale {
        LevelScale::Seconds
    }

    /// The hand that some cards of a user's list are.
    #[doc(hidden)]
    fn hand(&self, cards: &WrittenCards, remarks: &Remarks<'_>) -> Result<Hand, Error>;

    /// Whether any of its own options chooses among the puzzles.
    #[doc(hidden)]
    fn narrows(&self) -> bool;

    /// The puzzles that its own options ask for.
    #[doc(hidden)]
    fn draw(&self, game: &Game, remarks: &Remarks<'_>, progress: &Progress) -> Result<Worksheets, Error>;

    /// The puzzles, sheet by sheet.
    fn worksheets(
        &self,
        game: &Game,
        remarks: &Remarks<'_>,
        progress: &Progress,
    ) -> Result<Worksheets, Error> {
        let options = self.options();
        let Some(hands) = &options.rows else {
            let sheets = self.draw(game, remarks, progress)?;
            sheets.warnings.iter().for_each(|warning| remarks.warn(warning));
            return Ok(if options.rising { sheets.rising() } else { sheets });
        };
        if options.size()?.is_some() || options.seed.is_some() || self.narrows() {
            return Err(Error::options(
                "hands cannot be used with --count, --sheets, --seed, --level, --exclude or any other option of a draw",
            ));
        }
        let mut list = OwnList::new(game);
        for (row, hand) in hands.iter().enumerate() {
            progress.check()?;
            let cards = self.hand(&hand.cards, remarks).map_err(|error| error.in_row(row))?;
            list.add(cards, hand.target, hand.sheet).map_err(|error| Error::from(error).in_row(row))?;
        }
        Ok(list.finish(self.scale(), progress)?)
    }

    /// The same for a document. A draw that would not fit in one is refused before the work.
    #[cfg(feature = "worksheet")]
    fn for_a_document(
        &self,
        game: &Game,
        remarks: &Remarks<'_>,
        progress: &Progress,
    ) -> Result<Worksheets, Error> {
        let most = Worksheet::MOST_PUZZLES;
        if self.options().size()?.is_some_and(|size| size.total() > most) {
            return Err(Error::options(&format!(
                "a worksheet takes 1 to {} puzzles in all; ask for a lower --count or fewer --sheets",
                crate::table::grouped(most),
            )));
        }
        self.worksheets(game, remarks, progress)
    }

    /// Refuses a key alone to puzzles that nobody can have seen.
    #[cfg(feature = "worksheet")]
    #[doc(hidden)]
    fn check_part(&self, part: Option<Part>) -> Result<(), Error> {
        if part == Some(Part::Key) && self.options().count.is_some() && self.options().seed.is_none() {
            return Err(Error::options("--part key needs the --seed that drew the puzzles, or their list"));
        }
        Ok(())
    }

    /// Its worksheets, as the bytes of a file.
    #[cfg(feature = "worksheet")]
    fn document(
        &self,
        settings: Settings,
        medium: Medium,
        remarks: &Remarks<'_>,
        progress: &Progress,
    ) -> Result<Vec<u8>, Error> {
        self.check_part(settings.part)?;
        let (worksheet, game) = (Worksheet::new(settings, medium)?, self.game());
        Ok(worksheet.render(&game, &self.for_a_document(&game, remarks, progress)?)?)
    }
}

/// Runs a request whose draws have these `columns`. Those of a user's list follow from its hands.
pub(super) fn run(
    request: &impl SheetRequest,
    columns: &[Column],
    output: &mut impl Output,
    remarks: &Remarks<'_>,
    progress: &Progress,
) -> Result<(), Error> {
    if request.options().rows.is_some() {
        return write_sheets(&request.worksheets(&request.game(), remarks, progress)?, output, progress);
    }
    output.begin(columns)?;
    let sheets = request.worksheets(&request.game(), remarks, progress)?;
    if sheets.puzzles().next().is_none() {
        remarks.note("there are no such puzzles");
    }
    write_rows(&sheets, output, progress)
}

/// Gives `output` the columns and the rows of some sheets.
#[doc(hidden)]
pub fn write_sheets(sheets: &Worksheets, output: &mut impl Output, progress: &Progress) -> Result<(), Error> {
    let are_numbered = sheets.sheets.iter().any(|sheet| sheet.number.is_some());
    output.begin(&if sheets.is_countdown() {
        GameRow::columns_of(are_numbered)
    } else {
        sheets.columns()
    })?;
    write_rows(sheets, output, progress)
}

fn write_rows(sheets: &Worksheets, output: &mut impl Output, progress: &Progress) -> Result<(), Error> {
    let count = sheets.puzzles().count();
    if sheets.is_countdown() {
        return Ok(output.rows(followed(sheets.game_rows(), count, progress))?);
    }
    Ok(output.rows(followed(sheets.rows(), count, progress))?)
}
