//! `equity`: each player's share of the pot, or one player's broken down.

use super::chips::ChipOptions;
use super::game::{GivenDeal, PokerGame, split};
use super::range::RangeText;
use crate::cards::CardSet;
use crate::columns;
use crate::poker::{self, Count, EquityError, EquityRow, Matchup, Method, PlayerRange, Pots, Variant};
#[cfg(feature = "serde")]
use crate::request::read;
use crate::request::values::choices;
#[cfg(feature = "clap")]
use crate::request::values::{positive, seed};
use crate::request::{Error, Output, Remarks, Request};
use crate::sweep::Progress;
use crate::table::{Cell, Joined, Row, grouped};

const MOST_PLAYERS: usize = 10;

/// `equity`: each player's share of the pot, for hands or ranges.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Equity {
    /// The game.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub game: PokerGame,

    /// 2 to 10 hands or ranges, one argument each; the help of `range` has the grammar
    #[cfg_attr(feature = "clap", arg(value_name = "RANGE"))]
    #[cfg_attr(feature = "clap", arg(required_unless_present = "input", conflicts_with = "input"))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::players"))]
    pub ranges: Vec<RangeText>,

    /// The 0 to 5 shared cards; with --input, for rows that have none
    #[cfg_attr(feature = "clap", arg(long, short, value_name = "CARDS"))]
    pub board: Option<CardSet>,

    /// Cards that nobody can be dealt; with --input, for rows that have none
    #[cfg_attr(feature = "clap", arg(long, value_name = "CARDS"))]
    pub dead: Option<CardSet>,

    /// Break one player's exact equity down: for two players, or three once there is a flop
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true, conflicts_with_all = ["input", "samples"]))]
    pub by: Option<Breakdown>,

    /// The player that --by is about [default: 1]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", requires = "by", value_parser = positive))]
    #[cfg_attr(feature = "clap", arg(allow_negative_numbers = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::positive_or_none"))]
    pub player: Option<usize>,

    /// Enumerate even if that takes more than ten seconds, up to a day
    #[cfg_attr(feature = "clap", arg(long, conflicts_with = "samples"))]
    pub exact: bool,

    /// Sample this many deals, even where the exact result is within reach
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = positive))]
    #[cfg_attr(feature = "clap", arg(allow_negative_numbers = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::positive_or_none"))]
    pub samples: Option<usize>,

    /// The seed of a sample
    #[cfg_attr(feature = "clap", arg(long, default_value_t = 0, value_parser = seed))]
    #[cfg_attr(feature = "clap", arg(allow_negative_numbers = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::seed"))]
    pub seed: u64,

    /// The chips, for side pots.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub chips: ChipOptions,
}

/// What one player's equity is broken down by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Breakdown {
    /// Each holding of the player's range.
    Holding,
    /// Each of its starting hands.
    StartingHand,
    /// Each card that can come next.
    Card,
    /// Each flop.
    Flop,
}

choices!(Breakdown {
    Holding: "holding",
    StartingHand: "starting-hand" | "starting_hand",
    Card: "card",
    Flop: "flop",
});

/// The players of one deal, checked to be possible.
#[doc(hidden)]
pub struct SeatedPlayers {
    /// The rules.
    pub variant: Variant,
    /// The deal.
    pub matchup: Matchup,
    /// Each player's range as it was written.
    texts: Vec<String>,
}

impl Request for Equity {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        let players = self.seat(remarks, progress)?;
        if let Some(by) = self.by {
            return break_down(&players.matchup, by, self.player(), output, progress);
        }
        output.begin(&EquityRow::columns(players.variant, self.chips.put_in.is_some()))?;
        let rows = self.settle(&players, 1, progress)?;
        if rows[0].result.margin.is_some() {
            remarks.note(format_args!("sampled {} with seed {}", Self::deals_in_words(&rows), self.seed));
        }
        Ok(output.rows(rows)?)
    }
}

#[doc(hidden)]
impl Equity {
    /// Whom a breakdown is about.
    pub fn player(&self) -> usize {
        self.player.unwrap_or(1)
    }

    /// Its `ranges`, one for each player.
    pub fn ranges_apart(&self) -> Vec<RangeText> {
        // The name of a file may hold anything, and is never split.
        if self.ranges.is_empty() || self.ranges.iter().any(|range| range.file_name().is_some()) {
            return self.ranges.clone();
        }
        self.split(&Vec::from_iter(self.ranges.iter().map(RangeText::as_typed)).join("|"))
    }

    /// Checks the options, and reads the request's own deal.
    pub fn seat(&self, remarks: &Remarks<'_>, progress: &Progress) -> Result<SeatedPlayers, Error> {
        if self.player() != 1 && self.by.is_none() {
            return Err(Error::options("--player needs --by"));
        } else if self.samples.is_some() && (self.exact || self.by.is_some()) {
            return Err(Error::options("--samples cannot be used with --exact or --by"));
        }
        let mut players = Players::of(self.game, self.ranges_apart())?;
        players.pots = self.chips.pots(remarks)?;
        let players = players.seat(self.board, self.dead, remarks, progress)?;
        if self.by.is_some_and(|by| by != Breakdown::Card) && self.game.is_omaha() {
            return Err(EquityError::NoBreakdown.into());
        }
        Ok(players)
    }

    /// A row for each player of the deal with this `number`.
    pub fn settle(
        &self,
        players: &SeatedPlayers,
        number: u64,
        progress: &Progress,
    ) -> Result<Vec<EquityRow>, Error> {
        let method = match self.samples {
            Some(samples) => Method::Samples(samples as u64),
            None if self.exact => Method::Exact,
            None => Method::Automatic,
        };
        let results = players.matchup.equity_by(method, self.seed, progress)?;
        let texts = Vec::from_iter(players.texts.iter().map(String::as_str));
        Ok(EquityRow::all(players.variant, number, &texts, &results))
    }

    /// The rows for one of many deals.
    pub fn settle_row(
        &self,
        deal: &GivenDeal<'_>,
        remarks: &Remarks<'_>,
        progress: &Progress,
    ) -> Result<Vec<EquityRow>, Error> {
        let mut players = Players::of(self.game, self.split(deal.players))?;
        players.pots = self.chips.pots_of(deal, remarks)?;
        // Listing the ranges is a small part of a slow row, so only the rest moves the progress.
        let players =
            players.seat(deal.board.or(self.board), deal.dead.or(self.dead), remarks, &Progress::new())?;
        let rows = self.settle(&players, deal.number, progress)?;
        Ok(rows.into_iter().map(|row| row.in_table(deal.table_has_pots)).collect())
    }

    /// How many deals a result is over, as in "990 deals".
    pub fn deals_in_words(rows: &[EquityRow]) -> String {
        let deals = rows[0].result.deals();
        let noun = if deals == 1.0 { "deal" } else { "deals" };
        format!("{} {noun}", grouped(Count::Weighted(if deals < 100.0 { deals } else { deals.round() })))
    }

    fn split(&self, players: &str) -> Vec<RangeText> {
        let texts = if self.game.is_omaha() { split::omaha_ranges(players) } else { split::ranges(players) };
        texts.into_iter().map(RangeText::from).collect()
    }
}

/// The players of one deal, as they were given.
struct Players {
    game: PokerGame,
    variant: Variant,
    ranges: Vec<RangeText>,
    pots: Option<Pots>,
}

impl Players {
    fn of(game: PokerGame, ranges: Vec<RangeText>) -> Result<Self, Error> {
        let variant = game.variant_for(&Vec::from_iter(ranges.iter().map(RangeText::text_for_size)))?;
        Ok(Self { game, variant, ranges, pots: None })
    }

    fn seat(
        self,
        board: Option<CardSet>,
        dead: Option<CardSet>,
        remarks: &Remarks<'_>,
        progress: &Progress,
    ) -> Result<SeatedPlayers, Error> {
        let ranges = self.read_ranges(remarks, progress)?;
        let (board, dead) = (board.unwrap_or_default(), dead.unwrap_or_default());
        let mut matchup = Matchup::of_ranges(self.variant, &ranges, board, dead, progress)?;
        if let Some(pots) = self.pots {
            matchup = matchup.with_pots(pots)?;
        }
        let texts = self.ranges.into_iter().map(RangeText::into_typed).collect();
        Ok(SeatedPlayers { variant: self.variant, matchup, texts })
    }

    fn read_ranges(&self, remarks: &Remarks<'_>, progress: &Progress) -> Result<Vec<PlayerRange>, Error> {
        let mut ranges = Vec::new();
        for range in self.ranges.iter().take(MOST_PLAYERS + 1) {
            let parse = |text: &str| self.variant.read_range(text, progress);
            let range = range.read(self.game, parse, remarks);
            progress.check()?;
            ranges.push(range?);
        }
        let found = self.ranges.len();
        if !(2..=MOST_PLAYERS).contains(&found) {
            return Err(Error::value(format_args!(
                "equity takes 2 to {MOST_PLAYERS} players, one argument each or separated by |, but found {found}"
            )));
        }
        Ok(ranges)
    }
}

fn break_down(
    matchup: &Matchup,
    by: Breakdown,
    player: usize,
    output: &mut impl Output,
    progress: &Progress,
) -> Result<(), Error> {
    match by {
        Breakdown::Holding => {
            write(matchup, output, || matchup.by_holding(player, progress), |row| row.result)
        }
        Breakdown::StartingHand => {
            write(matchup, output, || matchup.by_starting_hand(player, progress), |row| row.result)
        }
        Breakdown::Card => write(matchup, output, || matchup.by_card(player, progress), |row| row.result),
        Breakdown::Flop => write(matchup, output, || matchup.by_flop(player, progress), |row| row.result),
    }
}

/// Gives `output` the rows of a breakdown, which end in the chips if the deal has pots.
fn write<R: Row>(
    matchup: &Matchup,
    output: &mut impl Output,
    work_out: impl FnOnce() -> Result<Vec<R>, EquityError>,
    result_of: fn(&R) -> poker::Equity,
) -> Result<(), Error> {
    if matchup.deal.pots.is_none() {
        output.begin(R::COLUMNS)?;
        return Ok(output.rows(work_out()?)?);
    }
    output.begin(&Joined::<R, Chips>::columns())?;
    Ok(output.rows(work_out()?.iter().map(|row| Joined(row, Chips(result_of(row)))))?)
}

struct Chips(poker::Equity);

columns! {
    Chips as chips {
        "payout": Real => chips.0.payout.map_or(Cell::Empty, Cell::Real),
        "net": Real => chips.0.net.map_or(Cell::Empty, Cell::Real),
    }
}
