//! `analyze holdem rank`: how good one hand is.

use cardsweep::cards::{Card, CardError, CardSet, parse_cards};
use cardsweep::holdem::{Hand, Strength};
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

use super::deals::written;
use crate::commands::fields::{BOARD, HANDS, POKER_CARDS};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::{Input, InputOptions};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze holdem rank As Ks Qs Js Ts 2d 3c
  analyze holdem rank --input hands.csv --out ranked.csv")]
pub struct Arguments {
    /// 5 to 7 cards, as one argument or many
    #[arg(value_name = "CARDS", required_unless_present = "input", conflicts_with = "input")]
    hand: Vec<String>,
    #[command(flatten)]
    file: InputOptions,
}

struct HandRow {
    cards: Vec<Card>,
    strength: Strength,
    best_five: [Card; 5],
}

impl HandRow {
    fn new(text: &str, board: &str) -> Result<Self, CardError> {
        let mut cards = parse_cards(text)?;
        if !board.is_empty() {
            let board = parse_cards(board)?;
            // A whole hand may already take in the board, as in our own output.
            if cards.len() < 5 || !board.iter().all(|card| cards.contains(card)) {
                cards.extend(board);
            }
        }
        // The parser has refused a repeat within either cell, but not one between them.
        let set = if board.is_empty() { cards.iter().copied().collect() } else { CardSet::of(&cards)? };
        let hand = Hand::try_from(set)?;
        Ok(Self { strength: hand.strength()?, best_five: hand.best_five()?, cards })
    }
}

impl Row for HandRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("cards", ColumnType::Text),
        Column::new("rank", ColumnType::Label),
        Column::new("category", ColumnType::Text),
        Column::new("best_five", ColumnType::Text),
        Column::new("description", ColumnType::Text),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push_all([
            Cell::Cards(&written(&self.cards)),
            Cell::Integer(self.strength.rank().into()),
            Cell::Text(self.strength.category().name()),
            Cell::Cards(&written(&self.best_five)),
            Cell::Formatted(&self.strength),
        ]);
    }
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        if let Some(path) = &self.file.input {
            let input = Input::open(path, &HANDS, &self.file.read)?;
            return input
                .transform(context, usize::MAX, |row| {
                    Ok([HandRow::new(&row.text(&POKER_CARDS), &row.text(&BOARD))?])
                })?
                .outcome();
        }
        let row = HandRow::new(&self.hand.join(" "), "").map_err(Failure::argument)?;
        context.writer(HandRow::COLUMNS)?.finish_with([row])
    }
}
