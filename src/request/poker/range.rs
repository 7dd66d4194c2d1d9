//! `range`: what a range means, and what is left of it on a board.

use super::game::{PokerGame, TwoCardGame};
#[cfg(feature = "json")]
use super::saved_range::unwrapped;
use crate::cards::CardSet;
use crate::holdem::hits::{ClassChoice, RangeFilter, RangeTextRow};
use crate::poker::range::weights_in_doubt;
use crate::poker::{self, HoldingRow, RangeError, RangeWarning, StartingHand, Variant};
#[cfg(feature = "serde")]
use crate::request::read;
use crate::request::{Error, Output, Remarks, Request};
use crate::sweep::Progress;
use crate::table::Row;

#[cfg(not(feature = "json"))]
fn unwrapped(_: &str) -> Option<String> {
    None
}

/// A hand or a range, as a user gave it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RangeText {
    typed: String,
    /// The range itself, where that is not what was typed: it stood in quotes or in a table, or a front end has
    /// read it from `@FILE`.
    within: Option<String>,
}

impl From<String> for RangeText {
    fn from(typed: String) -> Self {
        Self { within: unwrapped(&typed), typed }
    }
}

impl From<&str> for RangeText {
    fn from(typed: &str) -> Self {
        typed.to_owned().into()
    }
}

impl RangeText {
    /// The name in `@FILE`. A front end that opens files then calls [`set_file_text`](Self::set_file_text).
    #[doc(hidden)]
    pub fn file_name(&self) -> Option<&str> {
        self.typed.strip_prefix('@')
    }

    /// Makes `@FILE` stand for `text`.
    #[doc(hidden)]
    pub fn set_file_text(&mut self, text: &str) {
        self.within = Some(unwrapped(text).unwrap_or_else(|| text.trim_end().to_owned()));
    }

    pub(in crate::request) fn as_typed(&self) -> &str {
        &self.typed
    }

    pub(super) fn into_typed(self) -> String {
        self.typed
    }

    /// The text of the range itself.
    pub(in crate::request) fn text(&self) -> &str {
        self.within.as_deref().unwrap_or(&self.typed)
    }

    /// The text that may tell the size of Omaha's hands. Four cards in a file also serve as a range of larger hands.
    pub(in crate::request) fn text_for_size(&self) -> &str {
        match &self.within {
            Some(text) if text.parse::<CardSet>().is_ok_and(|cards| cards.len() > 4) => text,
            _ => &self.typed,
        }
    }

    /// The name of the file that it was read from.
    fn source(&self) -> Option<&str> {
        self.file_name().filter(|_| self.within.is_some())
    }

    /// What `parse` makes of it, after the warnings.
    pub(in crate::request) fn read<T>(
        &self,
        game: PokerGame,
        parse: impl FnOnce(&str) -> Result<(T, Vec<RangeWarning>), RangeError>,
        remarks: &Remarks<'_>,
    ) -> Result<T, Error> {
        let error = match parse(self.text()) {
            Ok((range, warnings)) => {
                remarks.warn_of_range(warnings);
                // In a file, even a single line may be a row of a table.
                if self.source().is_some() {
                    remarks.warn_of_range(Vec::from_iter(weights_in_doubt(self.text())));
                }
                return Ok(range);
            }
            Err(error) => game.refusal(error, self.text()),
        };
        match self.source() {
            Some(name) => Err(error.in_file(name)),
            None => Err(error),
        }
    }

    pub(in crate::request) fn holdings(
        &self,
        game: TwoCardGame,
        remarks: &Remarks<'_>,
    ) -> Result<poker::Range, Error> {
        self.read(game.into(), |text| game.parse_range(text), remarks)
    }
}

/// A range, and the cards that block some of its hands.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct RangeOptions {
    /// The range, as one argument, or @FILE
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::cards"))]
    pub range: RangeText,

    /// Take out the holdings that these cards block
    #[cfg_attr(feature = "clap", arg(long, short, value_name = "CARDS"))]
    pub board: Option<CardSet>,

    /// Cards that are in no holding
    #[cfg_attr(feature = "clap", arg(long, value_name = "CARDS"))]
    pub dead: Option<CardSet>,

    /// Give the range as one row of short text
    #[cfg_attr(feature = "clap", arg(long))]
    pub text: bool,
}

impl RangeOptions {
    fn known_cards(&self) -> CardSet {
        self.board.unwrap_or_default() | self.dead.unwrap_or_default()
    }

    /// The board and the dead cards, if a deal of `variant` can have them.
    pub(in crate::request) fn blocked(&self, variant: Variant) -> Result<CardSet, Error> {
        Ok(variant.known_cards(self.board.unwrap_or_default(), self.dead.unwrap_or_default())?)
    }
}

/// `range`: the holdings that a range names.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Range {
    /// The game.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub game: TwoCardGame,

    /// The range and the known cards.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub options: RangeOptions,

    /// Keep the holdings in any of these classes of `holdem hits`; + adds the better made hands, and ! is "but not"
    #[cfg_attr(feature = "clap", arg(long, value_name = "CLASSES", requires = "board"))]
    pub keep: Option<ClassChoice>,
}

impl Range {
    /// What is left of the range, if anything is.
    #[doc(hidden)]
    pub fn left(&self, remarks: &Remarks<'_>) -> Result<Option<poker::Range>, Error> {
        let RangeOptions { range, board, dead, .. } = &self.options;
        let range = range.holdings(self.game, remarks)?;
        let filter = RangeFilter::new(board.unwrap_or_default(), dead.unwrap_or_default())?;
        self.options.blocked(self.game.variant())?;
        match &self.keep {
            None => Ok(filter.apply(&range)),
            Some(_) if self.game != TwoCardGame::Holdem => Err(Error::options("--keep is for hold'em")),
            Some(choice) => Ok(filter.apply_choice(&range, choice)?),
        }
    }

    /// How much of `hand` is in what is `left`, among its holdings that can be dealt.
    #[doc(hidden)]
    pub fn share_of(&self, left: &poker::Range, hand: StartingHand) -> f64 {
        left.share_without(hand, self.options.known_cards())
    }

    /// What is `left`, as one row.
    #[doc(hidden)]
    pub fn short_text(&self, left: Option<&poker::Range>) -> RangeTextRow {
        short_text(left, self.options.known_cards())
    }
}

/// What the `known` cards and some choice have `left` of a range, as one row.
pub(super) fn short_text(left: Option<&poker::Range>, known: CardSet) -> RangeTextRow {
    match left {
        Some(left) => RangeTextRow { text: left.short_text_without(known), combos: left.combos() },
        None => RangeTextRow::new(None),
    }
}

impl Request for Range {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, _: &Progress) -> Result<(), Error> {
        let left = self.left(remarks)?;
        if self.options.text {
            output.begin(RangeTextRow::COLUMNS)?;
            return Ok(output.rows([self.short_text(left.as_ref())])?);
        }
        output.begin(HoldingRow::COLUMNS)?;
        Ok(output.rows(left.iter().flat_map(poker::Range::rows))?)
    }
}
