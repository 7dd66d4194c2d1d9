//! `rank` and `showdown`: how good one hand is, and who wins a deal.

use super::chips::ChipOptions;
use super::game::{GivenDeal, PokerGame, TwoCardGame, split};
use crate::cards::{Card, CardError, CardSet, parse_cards};
use crate::poker::{self, Pots, RankedHand, ShowdownError, ShowdownRow};
#[cfg(feature = "serde")]
use crate::request::read;
use crate::request::{Error, Output, Remarks, Request};
use crate::short_deck;
use crate::sweep::Progress;
use crate::table::{Column, Row};

/// `rank`: the rank and description of five to seven cards.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Rank {
    /// The game.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub game: TwoCardGame,

    /// 5 to 7 cards, as one argument or many
    #[cfg_attr(feature = "clap", arg(id = "hand", value_name = "CARDS"))]
    #[cfg_attr(feature = "clap", arg(required_unless_present = "input", conflicts_with = "input"))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::card_words"))]
    pub cards: Vec<String>,

    /// More of the five to seven, which all players share.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::cards"))]
    pub board: String,
}

impl Rank {
    /// Ranks one of many hands.
    #[doc(hidden)]
    pub fn rank_row(&self, hand: &str, board: &str) -> Result<RankedHand, Error> {
        let cards = parse_cards(hand)?;
        let board = if board.is_empty() { Vec::new() } else { parse_cards(board)? };
        let ranked = match self.game {
            TwoCardGame::Holdem => RankedHand::new(cards, &board),
            TwoCardGame::ShortDeck(order) => short_deck::rank(order, cards, &board),
        };
        ranked.map_err(|error| match error {
            CardError::Count { .. } => PokerGame::from(self.game).refusal(error, hand),
            _ => error.into(),
        })
    }
}

impl Request for Rank {
    fn run(&self, output: &mut impl Output, _: &Remarks<'_>, _: &Progress) -> Result<(), Error> {
        let row = self.rank_row(&self.cards.join(" "), &self.board)?;
        output.begin(RankedHand::COLUMNS)?;
        Ok(output.rows([row])?)
    }
}

/// `showdown`: who wins, with what, and why.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Showdown {
    /// The game.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub game: PokerGame,

    /// 2 to 23 hands, one argument each: two cards with a board, 5 to 7 without
    #[cfg_attr(feature = "clap", arg(value_name = "HAND"))]
    #[cfg_attr(feature = "clap", arg(required_unless_present = "input", conflicts_with = "input"))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::players"))]
    pub hands: Vec<String>,

    /// The 3 to 5 shared cards; with --input, for rows that have none
    #[cfg_attr(feature = "clap", arg(long, short, value_name = "CARDS"))]
    pub board: Option<CardSet>,

    /// Split a plain run of cards into hands of this size: 2, 5, 6 or 7
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = hand_size))]
    #[cfg_attr(feature = "clap", arg(allow_negative_numbers = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::positive_or_none"))]
    pub hand_size: Option<usize>,

    /// The chips, for side pots.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub chips: ChipOptions,
}

#[cfg(feature = "clap")]
fn hand_size(text: &str) -> Result<usize, &'static str> {
    match text.parse() {
        Ok(size @ (2 | 5..=7)) => Ok(size),
        _ => Err("a hand has 2 cards with a board, or 5 to 7 without"),
    }
}

impl Showdown {
    /// The columns of a table, in which some deal `has_pots` or none does.
    #[doc(hidden)]
    pub fn columns(&self, has_pots: bool) -> Result<Vec<Column>, Error> {
        // The size of the hands changes no column.
        Ok(ShowdownRow::columns(self.game.variant(None)?, has_pots))
    }

    /// Its own deal, and a row for each player.
    #[doc(hidden)]
    pub fn settle(&self, remarks: &Remarks<'_>) -> Result<(poker::Showdown, Vec<ShowdownRow>), Error> {
        self.settle_deal(1, &self.hands.join("|"), self.board, self.chips.pots(remarks)?)
    }

    /// The rows for one of many deals.
    #[doc(hidden)]
    pub fn settle_row(
        &self,
        deal: &GivenDeal<'_>,
        remarks: &Remarks<'_>,
    ) -> Result<impl Iterator<Item = ShowdownRow> + use<>, Error> {
        let pots = self.chips.pots_of(deal, remarks)?;
        let (_, rows) = self.settle_deal(deal.number, deal.players, deal.board.or(self.board), pots)?;
        let has_pots = deal.table_has_pots;
        Ok(rows.into_iter().map(move |row| row.in_table(has_pots)))
    }

    fn settle_deal(
        &self,
        number: u64,
        players: &str,
        board: Option<CardSet>,
        pots: Option<Pots>,
    ) -> Result<(poker::Showdown, Vec<ShowdownRow>), Error> {
        let hands = self.read_hands(players)?;
        let sets = Vec::from_iter(hands.iter().map(|hand| CardSet::from_iter(hand.iter().copied())));
        let variant = self.game.variant(hands.first().map(Vec::len))?;
        let mut showdown = match poker::Showdown::in_game(variant, board.unwrap_or_default(), &sets) {
            Err(error @ (ShowdownError::Holding(_, 4) | ShowdownError::WholeHand(_, 4))) => {
                return Err(self.game.refusal(error, players));
            }
            showdown => showdown?,
        };
        if let Some(pots) = pots {
            showdown = showdown.with_pots(pots)?;
        }
        let rows = ShowdownRow::all(number, &showdown, hands);
        Ok((showdown, rows))
    }

    fn read_hands(&self, players: &str) -> Result<Vec<Vec<Card>>, Error> {
        let mut hands = Vec::new();
        for hand in if self.game.is_omaha() { split::omaha_hands(players) } else { split::hands(players) } {
            hands.push(parse_cards(hand)?);
        }
        let Some(size @ 1..) = self.hand_size else {
            if hands.len() == 1 && !hands[0].is_empty() {
                return Err(Error::options(
                    "a showdown has 2 to 23 players, not 1; separate them with |, or give --hand-size",
                ));
            }
            return Ok(if hands.len() == 1 { Vec::new() } else { hands });
        };
        let is_one_run = hands.len() == 1
            || hands.iter().all(|hand| hand.len() == 1)
            || !players.contains('|') && hands.iter().all(|hand| hand.len() % size == 0);
        if is_one_run {
            let run = hands.concat();
            if run.len() % size != 0 {
                return Err(Error::value(format_args!(
                    "{} cards do not split into hands of {size}",
                    run.len()
                )));
            }
            return Ok(run.chunks(size).map(<[Card]>::to_vec).collect());
        }
        if hands.iter().any(|hand| hand.len() != size) {
            return Err(Error::options(&format!("not every hand has {size} cards, as --hand-size says")));
        }
        Ok(hands)
    }
}

impl Request for Showdown {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, _: &Progress) -> Result<(), Error> {
        let (_, rows) = self.settle(remarks)?;
        output.begin(&self.columns(self.chips.put_in.is_some())?)?;
        Ok(output.rows(rows)?)
    }
}
