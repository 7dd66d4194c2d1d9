//! The commands that Omaha has in its own way. Its showdowns and equity are those of [`poker`](super::poker).

use super::poker::{PokerGame, RangeOptions};
#[cfg(feature = "serde")]
use super::read;
use super::{Error, Output, Remarks, Request};
use crate::cards::{CardSet, parse_cards};
use crate::omaha::{self, Census, PreflopRow, RangeRow, RangeTextRow, RankedHand};
use crate::poker::{CategoryRow, Variant};
use crate::sweep::Progress;
use crate::table::Row;

/// `omaha`: every deal of four cards and a board, by category.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Sweep {
    /// Up to 4 cards that are in every hand, as one argument
    #[cfg_attr(feature = "clap", arg(long, value_name = "HAND"))]
    pub given: Option<CardSet>,

    /// Up to 5 cards that are on every board
    #[cfg_attr(feature = "clap", arg(long, short, value_name = "CARDS"))]
    pub board: Option<CardSet>,

    /// Cards that are in no deal
    #[cfg_attr(feature = "clap", arg(long, value_name = "CARDS"))]
    pub dead: Option<CardSet>,
}

impl Sweep {
    /// The deals that it counts.
    #[doc(hidden)]
    pub fn census(&self) -> Result<Census, Error> {
        let [given, board, dead] = [self.given, self.board, self.dead].map(Option::unwrap_or_default);
        Ok(Census::new(given, board, dead)?)
    }
}

impl Request for Sweep {
    fn run(&self, output: &mut impl Output, _: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        let census = self.census()?;
        output.begin(CategoryRow::COLUMNS)?;
        Ok(output.rows(CategoryRow::all(&census.by_category(progress)?))?)
    }
}

/// `omaha preflop`: every starting hand's exact equity against a random hand.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub struct Preflop {}

impl Request for Preflop {
    fn run(&self, output: &mut impl Output, _: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        output.begin(PreflopRow::COLUMNS)?;
        Ok(output.rows(omaha::preflop(progress)?)?)
    }
}

/// `omaha rank`: how good one hand is on one board, for high and for low.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Rank {
    /// 4 to 6 cards, as one argument or many
    #[cfg_attr(feature = "clap", arg(value_name = "HAND"))]
    #[cfg_attr(feature = "clap", arg(required_unless_present = "input", conflicts_with = "input"))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::card_words"))]
    pub hand: Vec<String>,

    /// The 3 to 5 shared cards; with --input, for rows that have none
    #[cfg_attr(feature = "clap", arg(long, short, value_name = "CARDS", required_unless_present = "input"))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::cards"))]
    pub board: Option<String>,
}

#[doc(hidden)]
impl Rank {
    /// Ranks its own hand.
    pub fn rank(&self) -> Result<RankedHand, Error> {
        self.rank_row(&self.hand.join(" "), "")
    }

    /// Refuses a bad `board` before many rows would each be refused for it.
    pub fn check_board(&self) -> Result<(), Error> {
        let board = parse_cards(self.board.as_deref().unwrap_or_default());
        board.map(drop).map_err(|error| Error::from(error).in_option("board"))
    }

    /// Ranks one of many hands, which may have a board of its own.
    pub fn rank_row(&self, hand: &str, board: &str) -> Result<RankedHand, Error> {
        let board = if board.trim().is_empty() { self.board.as_deref().unwrap_or_default() } else { board };
        Ok(RankedHand::new(parse_cards(hand)?, parse_cards(board)?)?)
    }
}

impl Request for Rank {
    fn run(&self, output: &mut impl Output, _: &Remarks<'_>, _: &Progress) -> Result<(), Error> {
        let row = self.rank()?;
        output.begin(RankedHand::COLUMNS)?;
        Ok(output.rows([row])?)
    }
}

/// `omaha range`: the hands that a range names.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Range {
    /// The range and the known cards.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub options: RangeOptions,

    /// The size of the hands: 4, 5 or 6 [default: that of an exact hand, or else 4]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = super::poker::omaha_hand_size))]
    #[cfg_attr(feature = "clap", arg(allow_negative_numbers = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::positive_or_none"))]
    pub cards: Option<usize>,

    /// Read it as in a game of hi-lo, where 15%6h takes other hands
    #[cfg_attr(feature = "clap", arg(long))]
    pub hi_lo: bool,
}

/// A range that has been read.
#[doc(hidden)]
pub struct ReadRange {
    pub variant: Variant,
    pub range: omaha::Range,
    /// The board and the dead cards.
    pub blocked: CardSet,
}

#[doc(hidden)]
impl Range {
    pub fn read(&self, remarks: &Remarks<'_>, progress: &Progress) -> Result<ReadRange, Error> {
        let game = PokerGame::Omaha { cards: self.cards, hi_lo: self.hi_lo };
        let variant = game.variant_for(&[self.options.range.text_for_size()])?;
        let blocked = self.options.blocked(variant)?;
        let parse = |text: &str| omaha::Range::read(text, variant.hand_size(), self.hi_lo, progress);
        let range = self.options.range.read(game, parse, remarks);
        progress.check()?;
        Ok(ReadRange { variant, range: range?, blocked })
    }

    pub fn short_text(&self, read: &ReadRange, progress: &Progress) -> Result<RangeTextRow, Error> {
        Ok(RangeTextRow::of(&read.range, self.options.range.text(), read.blocked, progress)?)
    }
}

impl Request for Range {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        let read = self.read(remarks, progress)?;
        if self.options.text {
            output.begin(RangeTextRow::COLUMNS)?;
            return Ok(output.rows([self.short_text(&read, progress)?])?);
        }
        output.begin(RangeRow::COLUMNS)?;
        output.rows(read.range.list(read.blocked, progress).map_while(Result::ok))?;
        // The list ends early if it is cancelled.
        Ok(progress.check()?)
    }
}
