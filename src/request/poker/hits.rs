//! `holdem hits`: the made hands and draws of a range.

use super::game::TwoCardGame;
use super::range::RangeText;
use crate::cards::CardSet;
use crate::holdem::hits::{self, ClassRow, FlopHits, HoldingHit};
#[cfg(feature = "serde")]
use crate::request::read;
use crate::request::values::choices;
use crate::request::{Error, Output, Remarks, Request};
use crate::sweep::Progress;
use crate::table::Row;

/// `holdem hits`: the made hands and draws of a range, on a board or on every flop.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Hits {
    /// The range, as one argument, or @FILE
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::cards"))]
    pub range: RangeText,

    /// The flop, turn or river [default: every flop]
    #[cfg_attr(feature = "clap", arg(long, short, value_name = "CARDS"))]
    pub board: Option<CardSet>,

    /// Cards that are in no holding and on no flop
    #[cfg_attr(feature = "clap", arg(long, value_name = "CARDS"))]
    pub dead: Option<CardSet>,

    /// What gets a row; holding needs a --board, and flop takes none
    #[cfg_attr(feature = "clap", arg(long, default_value = "class", ignore_case = true))]
    pub by: HitsGrouping,
}

/// What gets a row of [`Hits`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum HitsGrouping {
    /// Each class of made hand or draw.
    #[default]
    Class,
    /// Each holding.
    Holding,
    /// Each flop.
    Flop,
}

choices!(HitsGrouping { Class: "class", Holding: "holding", Flop: "flop" });

impl Hits {
    /// Its range, set against its board.
    #[doc(hidden)]
    pub fn study(&self, remarks: &Remarks<'_>) -> Result<hits::Hits, Error> {
        let range = self.range.holdings(TwoCardGame::Holdem, remarks)?;
        Ok(hits::Hits::new(&range, self.board.unwrap_or_default(), self.dead.unwrap_or_default())?)
    }
}

impl Request for Hits {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        let hits = self.study(remarks)?;
        match self.by {
            HitsGrouping::Class => {
                output.begin(ClassRow::COLUMNS)?;
                Ok(output.rows(ClassRow::all(&hits.by_class(progress)?))?)
            }
            HitsGrouping::Holding => {
                output.begin(HoldingHit::COLUMNS)?;
                Ok(output.rows(hits.by_holding()?)?)
            }
            HitsGrouping::Flop => {
                output.begin(FlopHits::COLUMNS)?;
                Ok(output.rows(hits.by_flop(progress)?)?)
            }
        }
    }
}
