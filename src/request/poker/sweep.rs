//! The sweeps of hold'em and short deck: every hand, and every starting hand against every other.

use super::game::TwoCardGame;
use crate::cards::CardSet;
use crate::poker::{
    CategoryRow, Census, CensusError, Kernel, MatchupRow, PreflopRow, RankRow, StartingHandRow,
};
#[cfg(feature = "serde")]
use crate::request::read;
use crate::request::values::choices;
use crate::request::{Error, Output, Remarks, Request};
use crate::sweep::Progress;
use crate::table::Row;
use crate::{holdem, short_deck};

const USUAL_CARDS: usize = 7;

/// `holdem` and `short-deck`: every hand, counted.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Sweep {
    /// The game.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub game: TwoCardGame,

    /// The size of a hand: 5, 6 or 7
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = USUAL_CARDS))]
    #[cfg_attr(feature = "clap", arg(value_parser = hand_size, allow_negative_numbers = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::positive"))]
    pub cards: usize,

    /// What to count
    #[cfg_attr(feature = "clap", arg(long, default_value = "category", ignore_case = true))]
    pub by: SweepGrouping,

    /// Cards that are in every hand, as one argument; with --by starting-hand, they are the board
    #[cfg_attr(feature = "clap", arg(long, value_name = "CARDS"))]
    pub given: Option<CardSet>,

    /// Cards that are in no hand
    #[cfg_attr(feature = "clap", arg(long, value_name = "CARDS"))]
    pub dead: Option<CardSet>,

    /// The instructions to count with; the result is the same
    #[cfg_attr(feature = "clap", arg(long, default_value = "auto", ignore_case = true))]
    pub kernel: KernelName,
}

impl Default for Sweep {
    fn default() -> Self {
        Self {
            game: TwoCardGame::Holdem,
            cards: USUAL_CARDS,
            by: SweepGrouping::Category,
            given: None,
            dead: None,
            kernel: KernelName::Auto,
        }
    }
}

#[cfg(feature = "clap")]
fn hand_size(text: &str) -> Result<usize, &'static str> {
    match text.parse() {
        Ok(size @ 5..=7) => Ok(size),
        _ => Err("a hand has 5, 6 or 7 cards"),
    }
}

/// What a [`Sweep`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SweepGrouping {
    /// The hands of each category.
    Category,
    /// The hands of each rank.
    Rank,
    /// What each starting hand makes.
    StartingHand,
}

choices!(SweepGrouping {
    Category: "category",
    Rank: "rank",
    StartingHand: "starting-hand" | "starting_hand"
});

/// The instructions that a [`Sweep`] counts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KernelName {
    /// The fastest that this processor has.
    Auto,
    /// Those that every processor has.
    Portable,
    /// AVX2.
    Avx2,
}

choices!(KernelName { Auto: "auto", Portable: "portable", Avx2: "avx2" });

impl Sweep {
    /// The hands that it counts.
    #[doc(hidden)]
    pub fn census(&self) -> Result<Census, Error> {
        let kernel = match self.kernel {
            KernelName::Auto => Kernel::default(),
            KernelName::Portable => Kernel::portable(),
            KernelName::Avx2 => Kernel::avx2()
                .ok_or_else(|| Error::options("this processor has no AVX2; use --kernel portable"))?,
        };
        let (given, dead) = (self.given.unwrap_or_default(), self.dead.unwrap_or_default());
        let census = match self.game {
            TwoCardGame::Holdem => Census::new(self.cards, given, dead)?,
            TwoCardGame::ShortDeck(order) => short_deck::census(order, self.cards, given, dead)?,
        };
        Ok(census.with_kernel(kernel))
    }
}

impl Request for Sweep {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        let census = self.census()?;
        match self.by {
            SweepGrouping::Category => {
                output.begin(CategoryRow::COLUMNS)?;
                Ok(output.rows(CategoryRow::all(&census.by_category()))?)
            }
            SweepGrouping::Rank => {
                output.begin(RankRow::COLUMNS)?;
                Ok(output.rows(RankRow::all(&census.by_strength()))?)
            }
            SweepGrouping::StartingHand => {
                output.begin(StartingHandRow::COLUMNS)?;
                let counts = census.starting_hands(progress).map_err(|error| match error {
                    CensusError::Cancelled(_) => error.into(),
                    _ => Error::value(format_args!("{error} beside a starting hand")),
                })?;
                if !(self.given.unwrap_or_default() | self.dead.unwrap_or_default()).is_empty() {
                    remarks.warn(
                        "known cards make a hand's holdings differ, so `hands` is summed over all its live holdings",
                    );
                }
                Ok(output.rows(StartingHandRow::all(&counts))?)
            }
        }
    }
}

/// `preflop`: every starting hand's exact equity, heads-up before the flop.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Preflop {
    /// The game.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub game: TwoCardGame,

    /// Every starting hand against every other, counted over every pair of holdings
    #[cfg_attr(feature = "clap", arg(long))]
    pub matrix: bool,
}

impl Request for Preflop {
    fn run(&self, output: &mut impl Output, _: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        output.begin(if self.matrix { MatchupRow::COLUMNS } else { PreflopRow::COLUMNS })?;
        let table = match self.game {
            TwoCardGame::Holdem => holdem::preflop(progress)?,
            TwoCardGame::ShortDeck(order) => short_deck::preflop(order, progress)?,
        };
        if self.matrix { Ok(output.rows(table.matrix_rows())?) } else { Ok(output.rows(table.rows())?) }
    }
}
