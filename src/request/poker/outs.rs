//! `outs`: what each card that can come next does.

use super::game::{PokerGame, TwoCardGame, split};
use crate::cards::{CardError, CardSet};
use crate::poker::{self, Holding, NextCard};
#[cfg(feature = "serde")]
use crate::request::read;
use crate::request::{Error, Output, Remarks, Request};
use crate::sweep::Progress;
use crate::table::Row;

/// `outs`: what each next card does for a hand, against other hands or a random one.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Outs {
    /// The game.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub game: TwoCardGame,

    /// The hand whose outs are wanted, then any that it is up against
    #[cfg_attr(feature = "clap", arg(value_name = "HAND", required = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::players"))]
    pub hands: Vec<String>,

    /// The flop, or the flop and the turn
    #[cfg_attr(feature = "clap", arg(long, short, value_name = "CARDS"))]
    pub board: CardSet,

    /// Cards that cannot come
    #[cfg_attr(feature = "clap", arg(long, value_name = "CARDS"))]
    pub dead: Option<CardSet>,
}

#[doc(hidden)]
impl Outs {
    /// Its hands, of which there is at least one.
    pub fn holdings(&self) -> Result<Vec<Holding>, Error> {
        if self.hands.is_empty() {
            return Err(Error::value("outs takes at least one hand"));
        }
        split::ranges(&self.hands.join("|")).into_iter().map(|text| self.read_holding(text)).collect()
    }

    /// The outs of the first of its `hands`.
    pub fn outs(&self, hands: &[Holding]) -> Result<poker::Outs, Error> {
        let dead = self.dead.unwrap_or_default();
        Ok(poker::Outs::in_game(self.game.variant(), hands[0], &hands[1..], self.board, dead)?)
    }

    fn read_holding(&self, text: &str) -> Result<Holding, Error> {
        text.parse().map_err(|error: CardError| match self.game.parse_range(text) {
            Ok(_) => Error::value(
                "outs takes exact hands such as AhKh, not ranges; one hand alone is up against a random one",
            ),
            Err(_) => PokerGame::from(self.game).refusal(error, text),
        })
    }
}

impl Request for Outs {
    fn run(&self, output: &mut impl Output, _: &Remarks<'_>, _: &Progress) -> Result<(), Error> {
        let hands = self.holdings()?;
        output.begin(NextCard::COLUMNS)?;
        Ok(output.rows(self.outs(&hands)?.cards)?)
    }
}
