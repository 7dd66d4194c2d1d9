//! `holdem strength`: every holding against a random hand, for bots.

use crate::cards::CardSet;
use crate::holdem::strength::{Street, StrengthTable};
#[cfg(feature = "serde")]
use crate::request::read;
use crate::request::values::choices;
use crate::request::{Error, Output, Remarks, Request};
use crate::sweep::Progress;

/// `holdem strength`: every holding against a random hand, on one board or on all of a street.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "clap", command(group = clap::ArgGroup::new("table").args(["street", "board"]).required(true)))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Strength {
    /// A row for each class of holding and board: 1.3, 14 or 123 million rows
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true))]
    pub street: Option<Street>,

    /// A row for each holding on these 3 to 5 cards
    #[cfg_attr(feature = "clap", arg(long, short, value_name = "CARDS"))]
    pub board: Option<CardSet>,

    /// Add a histogram of the equity on the river, with up to 1,000 bins
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = crate::request::values::positive))]
    #[cfg_attr(feature = "clap", arg(allow_negative_numbers = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::positive_or_none"))]
    pub bins: Option<usize>,
}

choices!(Street { Flop: "flop", Turn: "turn", River: "river" });

impl Strength {
    /// The table that it asks for, not yet worked out.
    #[doc(hidden)]
    pub fn table(&self) -> Result<StrengthTable, Error> {
        let table = match (self.street, self.board) {
            (Some(street), None) => StrengthTable::of_street(street),
            (None, Some(board)) => StrengthTable::of_board(board)?,
            _ => return Err(Error::value("give either a street or a board")),
        };
        Ok(table.with_bins(self.bins.unwrap_or(0))?)
    }
}

impl Request for Strength {
    fn run(&self, output: &mut impl Output, _: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        let table = self.table()?;
        if let Some(street) = self.street {
            output.expect(street.rows() as u64)?;
        }
        output.begin(&table.columns())?;
        output.stream(&table, progress)
    }
}
