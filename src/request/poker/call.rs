//! `holdem call`: which holdings of a range can call a bet.

use super::game::TwoCardGame;
use super::range::{RangeText, short_text};
use crate::cards::CardSet;
use crate::holdem::call::{Bet, CallGroup, CallRow, Calls};
use crate::holdem::hits::RangeTextRow;
#[cfg(feature = "serde")]
use crate::request::read;
use crate::request::values::choices;
use crate::request::{Amount, Error, Output, Remarks, Request};
use crate::sweep::Progress;
use crate::table::Row;

/// `holdem call`: what each holding of a range gains by calling a bet, if there is no more betting.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Call {
    /// The hand or range that faces the bet, or @FILE
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::cards"))]
    pub range: RangeText,

    /// The range that bets, or @FILE
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::cards"))]
    pub bettor: RangeText,

    /// The pot before the bet
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", allow_hyphen_values = true))]
    pub pot: Amount,

    /// The bet, which is what a call costs
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", allow_hyphen_values = true))]
    pub bet: Amount,

    /// The flop, turn or river [default: before the flop]
    #[cfg_attr(feature = "clap", arg(long, short, value_name = "CARDS"))]
    pub board: Option<CardSet>,

    /// Cards that nobody can be dealt
    #[cfg_attr(feature = "clap", arg(long, value_name = "CARDS"))]
    pub dead: Option<CardSet>,

    /// What gets a row; class needs a --board
    #[cfg_attr(feature = "clap", arg(long, default_value = "holding", ignore_case = true))]
    pub by: CallGrouping,

    /// Give the holdings that gain as one row of short text
    #[cfg_attr(feature = "clap", arg(long))]
    pub text: bool,
}

/// What gets a row of [`Call`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum CallGrouping {
    /// Each holding.
    #[default]
    Holding,
    /// Each starting hand.
    StartingHand,
    /// Each class of made hand or draw.
    Class,
    /// The whole range.
    Range,
}

choices!(CallGrouping {
    Holding: "holding",
    StartingHand: "starting-hand" | "starting_hand",
    Class: "class",
    Range: "range",
});

#[doc(hidden)]
impl Call {
    pub fn calls(&self, remarks: &Remarks<'_>, progress: &Progress) -> Result<Calls, Error> {
        let (board, dead) = (self.board.unwrap_or_default(), self.dead.unwrap_or_default());
        if self.text && self.by != CallGrouping::Holding {
            return Err(Error::options("--text cannot be used with --by"));
        } else if self.by == CallGrouping::Class && board.is_empty() {
            return Err(Error::options("--by class needs a --board"));
        }
        let bet = Bet::new(self.pot.0, self.bet.0)?;
        let range = self.range.holdings(TwoCardGame::Holdem, remarks)?;
        let bettor = self.bettor.holdings(TwoCardGame::Holdem, remarks)?;
        Ok(Calls::new(&range, &bettor, board, dead, bet, progress)?)
    }

    /// The holdings that gain, as one row.
    pub fn short_text(&self, calls: &Calls) -> RangeTextRow {
        short_text(calls.gaining().as_ref(), self.board.unwrap_or_default() | self.dead.unwrap_or_default())
    }
}

impl Request for Call {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        output.begin(match self.by {
            _ if self.text => RangeTextRow::COLUMNS,
            CallGrouping::Holding => CallRow::COLUMNS,
            _ => CallGroup::COLUMNS,
        })?;
        let calls = self.calls(remarks, progress)?;
        Ok(match self.by {
            _ if self.text => output.rows([self.short_text(&calls)]),
            CallGrouping::Holding => output.rows(calls.holdings()),
            CallGrouping::StartingHand => output.rows(calls.by_starting_hand()),
            CallGrouping::Class => output.rows(calls.by_class()),
            CallGrouping::Range => output.rows([calls.total()]),
        }?)
    }
}
