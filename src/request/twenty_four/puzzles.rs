//! `24 puzzles`: solvable hands from easiest to hardest, or a user's own in their order.

use super::options::{GameOptions, GivenHand, HandOptions};
use crate::arithmetic::puzzles::{DrawSize, Game, LevelScale, OwnList, PuzzleRow, Worksheets};
use crate::request::output::followed;
#[cfg(feature = "serde")]
use crate::request::read;
#[cfg(feature = "clap")]
use crate::request::values::{positive, seed};
use crate::request::{Error, Output, Remarks, Request};
use crate::sweep::Progress;
use crate::table::Row;

/// `24 puzzles`: all of a game's puzzles, a draw of them, or given hands.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Puzzles {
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

    /// The same seed draws the same puzzles [default: a new one, which is named]
    #[cfg_attr(feature = "clap", arg(long, value_parser = seed, allow_negative_numbers = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::seed_or_none"))]
    pub seed: Option<u64>,

    /// Make the levels the quarters of this game's own puzzles, not bands of seconds
    #[cfg_attr(feature = "clap", arg(long))]
    pub relative: bool,

    /// The look of a worksheet, if one is made of the puzzles.
    #[cfg(feature = "worksheet")]
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(skip))]
    pub settings: crate::worksheet::Settings,

    /// Which hands may be drawn.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub hands: HandOptions,

    /// Which game.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub game: GameOptions,

    /// Hands to set in this order, in place of a draw.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::rows"))]
    pub rows: Option<Vec<GivenHand>>,
}

impl Puzzles {
    /// What the levels stand for.
    #[doc(hidden)]
    pub fn scale(&self) -> LevelScale {
        if self.relative { LevelScale::Relative } else { LevelScale::Seconds }
    }

    /// How many puzzles it draws, unless it takes them all.
    fn draw_size(&self) -> Result<Option<DrawSize>, Error> {
        match (self.count, self.sheets) {
            (Some(count), Some(sheets)) => Ok(Some(DrawSize::new(count).for_sheets(sheets))),
            (Some(count), None) => Ok(Some(DrawSize::new(count))),
            (None, Some(_)) => Err(Error::options("--sheets needs --count")),
            (None, None) => Ok(None),
        }
    }

    /// The puzzles, sheet by sheet. `game` is that of its options.
    pub fn worksheets(
        &self,
        game: &Game,
        remarks: &Remarks<'_>,
        progress: &Progress,
    ) -> Result<Worksheets, Error> {
        if let Some(hands) = &self.rows {
            return self.set_given_hands(hands, game, remarks, progress);
        }
        let (choice, scale) = (self.hands.choice(&self.game, remarks)?, self.scale());
        let sheets = match self.draw_size()? {
            Some(size) => {
                Worksheets::draw(game, &choice, scale, size, remarks.seed_or_new(self.seed), progress)?
            }
            None => Worksheets::all(game, &choice, scale, progress)?,
        };
        for warning in &sheets.warnings {
            remarks.warn(warning);
        }
        Ok(sheets)
    }

    /// The same for a document. A draw that would not fit in one is refused before the work.
    #[cfg(feature = "worksheet")]
    pub fn for_a_document(
        &self,
        game: &Game,
        remarks: &Remarks<'_>,
        progress: &Progress,
    ) -> Result<Worksheets, Error> {
        let most = crate::worksheet::Worksheet::MOST_PUZZLES;
        if self.draw_size()?.is_some_and(|size| size.total() > most) {
            return Err(Error::options(&format!(
                "a worksheet takes 1 to {} puzzles in all; ask for a lower --count or fewer --sheets",
                crate::table::grouped(most),
            )));
        }
        self.worksheets(game, remarks, progress)
    }

    fn set_given_hands(
        &self,
        hands: &[GivenHand],
        game: &Game,
        remarks: &Remarks<'_>,
        progress: &Progress,
    ) -> Result<Worksheets, Error> {
        if self.count.is_some() || self.sheets.is_some() || self.seed.is_some() || self.hands.narrows() {
            return Err(Error::options(
                "hands cannot be used with --count, --sheets, --seed, --level, --one-solution or --exclude",
            ));
        }
        let mut list = OwnList::new(game);
        for (row, hand) in hands.iter().enumerate() {
            progress.check()?;
            let cards = self.game.hand(&hand.cards, remarks).map_err(|error| error.in_row(row))?;
            let added = list.add(cards, hand.target, hand.sheet);
            added.map_err(|error| Error::from(error).in_row(row))?;
        }
        Ok(list.finish(self.scale(), progress)?)
    }
}

impl Request for Puzzles {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        let game = self.game.game();
        if self.rows.is_some() {
            // The columns follow from the hands.
            let sheets = self.worksheets(&game, remarks, progress)?;
            output.begin(&sheets.columns())?;
            return Ok(output.rows(sheets.rows())?);
        }
        output.begin(&self.draw_size()?.map_or(PuzzleRow::COLUMNS.to_vec(), DrawSize::columns))?;
        let sheets = self.worksheets(&game, remarks, progress)?;
        let count = sheets.puzzles().count();
        if count == 0 {
            remarks.note("there are no such puzzles");
        }
        Ok(output.rows(followed(sheets.rows(), count, progress))?)
    }
}
