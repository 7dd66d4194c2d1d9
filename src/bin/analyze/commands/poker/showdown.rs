//! `showdown`: who wins, with what, and why.

use std::path::Path;

use cardsweep::cards::{Card, CardSet, parse_cards};
use cardsweep::poker::{Pots, Showdown, ShowdownError, ShowdownRow};
use cardsweep::table::Column;

use super::brief_showdown::{BriefLayout, BriefRow};
use super::chips::{ChipOptions, FileRow};
use super::game::Game;
use super::showdown_story::narrate;
use crate::commands::fields::{BOARD, OMAHA_SHOWDOWNS, SHOWDOWNS, omaha_players, players};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::{BadRow, Input, InputOptions, Record};
use crate::output::Destination;

#[derive(clap::Args)]
pub struct Arguments {
    /// 2 to 23 hands, one argument each: two cards with a board, 5 to 7 without
    #[arg(value_name = "HAND", required_unless_present = "input", conflicts_with = "input")]
    hands: Vec<String>,
    /// The 3 to 5 shared cards; with --input, for rows that have none
    #[arg(long, short, value_name = "CARDS")]
    board: Option<CardSet>,
    /// Split a plain run of cards into hands of this size: 2, 5, 6 or 7
    #[arg(long, value_name = "N", value_parser = hand_size, allow_negative_numbers = true)]
    hand_size: Option<usize>,
    #[command(flatten)]
    chips: ChipOptions,
    #[command(flatten)]
    file: InputOptions,
}

fn hand_size(text: &str) -> Result<usize, &'static str> {
    match text.parse() {
        Ok(size @ (2 | 5..=7)) => Ok(size),
        _ => Err("a hand has 2 cards with a board, or 5 to 7 without"),
    }
}

/// Enough that threads seldom have to fetch more work.
const DEALS_PER_JOB: usize = 128;

/// One deal, as it was given.
struct Deal<'a> {
    number: u64,
    board: CardSet,
    hands: &'a str,
    pots: Option<Pots>,
}

impl Arguments {
    pub fn run(self, game: Game, context: &Context) -> Outcome {
        if let Some(path) = &self.file.input {
            return self.run_on_file(game, path, context);
        }
        let (board, pots) = (self.board.unwrap_or_default(), self.chips.pots()?);
        let columns = columns(game, pots.is_some())?;
        let (showdown, rows) =
            self.settle(game, Deal { number: 1, board, hands: &self.hands.join("|"), pots })?;
        if context.is_interactive() {
            return Destination::print(&narrate(game, board, rows, showdown.pots()));
        }
        context.writer(&columns)?.finish_with(rows)
    }

    fn run_on_file(&self, game: Game, path: &Path, context: &Context) -> Outcome {
        let schema = if game.is_omaha() { &OMAHA_SHOWDOWNS } else { &SHOWDOWNS };
        let input = Input::open(path, schema, &self.file.read)?;
        let chips = self.chips.for_file(&input)?;
        let settle = |row: &Record<'_>| -> Result<Vec<ShowdownRow>, BadRow> {
            let board = row.parse_or(&BOARD, self.board.unwrap_or_default())?;
            let deal = Deal {
                number: row.number,
                board,
                hands: &row.text(schema.fields[0]),
                pots: chips.pots_of(row)?,
            };
            Ok(self.settle(game, deal)?.1)
        };
        let has_pots = chips.has_pots;
        let faults = if context.is_interactive() && (game != Game::HOLDEM || has_pots) {
            let layout =
                BriefLayout { is_hi_lo: matches!(game, Game::Omaha { is_hi_lo: true, .. }), has_pots };
            input.transform_into(&layout.columns(), context, DEALS_PER_JOB, |row| {
                Ok(settle(row)?.into_iter().map(|row| BriefRow { row, layout }))
            })?
        } else {
            input.transform_into(&columns(game, has_pots)?, context, DEALS_PER_JOB, |row| {
                let rows = settle(row)?.into_iter();
                Ok(rows.map(|row| FileRow { lacks_payout: has_pots && row.finish.payout.is_none(), row }))
            })?
        };
        faults.outcome()
    }

    fn settle(&self, game: Game, deal: Deal<'_>) -> Result<(Showdown, Vec<ShowdownRow>), BadRow> {
        let hands = self.read_hands(game, deal.hands)?;
        let sets = Vec::from_iter(hands.iter().map(|hand| CardSet::from_iter(hand.iter().copied())));
        let variant = game.variant(hands.first().map(Vec::len))?;
        let mut showdown = Showdown::in_game(variant, deal.board, &sets).map_err(|error| match error {
            ShowdownError::Holding(_, 4) | ShowdownError::WholeHand(_, 4) => game.refusal(error, deal.hands),
            _ => error.to_string(),
        })?;
        if let Some(pots) = deal.pots {
            showdown = showdown.with_pots(pots)?;
        }
        let rows = ShowdownRow::all(deal.number, &showdown, hands);
        Ok((showdown, rows))
    }

    fn read_hands(&self, game: Game, cell: &str) -> Result<Vec<Vec<Card>>, BadRow> {
        let mut hands = Vec::new();
        for hand in if game.is_omaha() { omaha_players(cell) } else { players(cell) } {
            hands.push(parse_cards(hand)?);
        }
        let Some(size) = self.hand_size else {
            if hands.len() == 1 {
                return Err(
                    "a showdown has 2 to 23 players, not 1; separate them with |, or give --hand-size".into(),
                );
            }
            return Ok(hands);
        };
        let is_one_run = hands.len() == 1 || hands.iter().all(|hand| hand.len() == 1);
        if is_one_run {
            let run = hands.concat();
            if run.len() % size != 0 {
                return Err(format!("{} cards do not split into hands of {size}", run.len()).into());
            }
            return Ok(run.chunks(size).map(<[Card]>::to_vec).collect());
        }
        if hands.iter().any(|hand| hand.len() != size) {
            return Err(format!("not every hand has {size} cards, as --hand-size says").into());
        }
        Ok(hands)
    }
}

fn columns(game: Game, has_pots: bool) -> Outcome<Vec<Column>> {
    Ok(ShowdownRow::columns(game.variant(None).map_err(Failure::argument)?, has_pots))
}
