//! `holdem hits`: the made hands and draws of some ranges, on some boards.

use super::game::TwoCardGame;
use super::range::RangeText;
use crate::cards::CardSet;
use crate::columns;
use crate::holdem::hits::{self, ClassRow, FlopHits, HitsError, HoldingHit};
#[cfg(feature = "serde")]
use crate::request::read;
use crate::request::values::choices;
use crate::request::{Error, Output, Remarks, Request};
use crate::sweep::Progress;
use crate::table::{Cell, Joined, Row};

/// `holdem hits`: the made hands and draws of each range, on each board or on every flop.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Hits {
    /// One or more ranges, one argument each, or @FILE
    #[cfg_attr(feature = "clap", arg(value_name = "RANGE", required = true))]
    #[cfg_attr(feature = "serde", serde(rename = "range", deserialize_with = "read::one_or_more_ranges"))]
    pub ranges: Vec<RangeText>,

    /// The flop, turn or river; repeat it for several [default: every flop]
    #[cfg_attr(feature = "clap", arg(long = "board", short, value_name = "CARDS"))]
    #[cfg_attr(feature = "serde", serde(rename = "board", deserialize_with = "read::boards"))]
    pub boards: Vec<CardSet>,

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

/// One range, set against one board.
#[doc(hidden)]
pub struct Study {
    /// Which range, from 1.
    pub player: usize,
    /// Empty for every flop.
    pub board: CardSet,
    pub hits: hits::Hits,
}

columns! {
    Study as study {
        let board = study.board.to_string();
        "player": Label => Cell::count(study.player),
        "board": Text => if board.is_empty() { Cell::Empty } else { Cell::Cards(&board) },
    }
}

impl Hits {
    /// Each of its ranges on the first board, then each on the next.
    #[doc(hidden)]
    pub fn studies(&self, remarks: &Remarks<'_>) -> Result<Vec<Study>, Error> {
        if let Some(board) = self.boards.iter().find(|board| (1..3).contains(&board.len())) {
            let error = HitsError::BoardSize(board.len());
            return Err(Error::value(format_args!("{error}; write them together, as in Ks7h2d")));
        } else if self.ranges.iter().rev().skip(1).any(|range| range.as_typed().ends_with(',')) {
            remarks.warn("each argument is a range of its own; if they are one range, put it in quotes");
        }
        let mut ranges = Vec::new();
        for range in &self.ranges {
            ranges.push(range.holdings(TwoCardGame::Holdem, remarks)?);
        }
        let boards = if self.boards.is_empty() { &[CardSet::EMPTY][..] } else { &self.boards };
        let mut studies = Vec::new();
        for &board in boards {
            for (player, range) in (1..).zip(&ranges) {
                match hits::Hits::new(range, board, self.dead.unwrap_or_default()) {
                    Ok(hits) => studies.push(Study { player, board, hits }),
                    Err(error @ HitsError::NoHoldingLeft) if ranges.len() * boards.len() > 1 => {
                        let place = if board.is_empty() { String::new() } else { format!(" on {board}") };
                        return Err(Error::value(format_args!("range {player}{place}: {error}")));
                    }
                    Err(error) => return Err(error.into()),
                }
            }
        }
        Ok(studies)
    }
}

impl Request for Hits {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        let studies = self.studies(remarks)?;
        progress.start(studies.len() as u64);
        match self.by {
            HitsGrouping::Class => {
                write(&studies, output, |hits| Ok(ClassRow::all(&hits.by_class(&progress.part(1))?)))
            }
            HitsGrouping::Holding => write::<HoldingHit>(&studies, output, hits::Hits::by_holding),
            HitsGrouping::Flop => write::<FlopHits>(&studies, output, |hits| hits.by_flop(&progress.part(1))),
        }
    }
}

/// Where there are several studies, each row ends in the player and the board of its own.
fn write<R: Row>(
    studies: &[Study],
    output: &mut impl Output,
    rows_of: impl Fn(&hits::Hits) -> Result<Vec<R>, HitsError>,
) -> Result<(), Error> {
    if let [only] = studies {
        output.begin(R::COLUMNS)?;
        return Ok(output.rows(rows_of(&only.hits)?)?);
    }
    output.begin(&Joined::<R, Study>::columns())?;
    let mut rows = Vec::new();
    for study in studies {
        rows.extend(rows_of(&study.hits)?.into_iter().map(|row| Joined(row, study)));
    }
    Ok(output.rows(rows)?)
}
