//! `rank`: how good one hand is.

use cardsweep::cards::{CardError, parse_cards};
use cardsweep::poker::RankedHand;
use cardsweep::short_deck;
use cardsweep::table::Row;

use super::game::{Game, TwoCardGame};
use crate::commands::fields::{BOARD, HANDS, POKER_CARDS};
use crate::context::Context;
use crate::failure::Outcome;
use crate::input::{BadRow, Input, InputOptions};

#[derive(clap::Args)]
pub struct Arguments {
    /// 5 to 7 cards, as one argument or many
    #[arg(value_name = "CARDS", required_unless_present = "input", conflicts_with = "input")]
    hand: Vec<String>,
    #[command(flatten)]
    file: InputOptions,
}

impl Arguments {
    pub fn run(self, game: TwoCardGame, context: &Context) -> Outcome {
        let Some(path) = &self.file.input else {
            let row = rank(game, &self.hand.join(" "), "")?;
            return context.writer(RankedHand::COLUMNS)?.finish_with([row]);
        };
        let input = Input::open(path, &HANDS, &self.file.read)?;
        let faults = input.transform(context, usize::MAX, |row| {
            Ok([rank(game, &row.text(&POKER_CARDS), &row.text(&BOARD))?])
        })?;
        faults.outcome()
    }
}

fn rank(game: TwoCardGame, hand: &str, board: &str) -> Result<RankedHand, BadRow> {
    let cards = parse_cards(hand)?;
    let board = if board.is_empty() { Vec::new() } else { parse_cards(board)? };
    let ranked = match game {
        TwoCardGame::Holdem => RankedHand::new(cards, &board),
        TwoCardGame::ShortDeck(order) => short_deck::rank(order, cards, &board),
    };
    match ranked {
        Err(error @ CardError::Count { .. }) => Err(Game::TwoCards(game).refusal(error, hand).into()),
        ranked => Ok(ranked?),
    }
}
