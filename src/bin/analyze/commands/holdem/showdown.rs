//! `analyze holdem showdown`: who wins, with what, and why.

use cardsweep::cards::{Card, CardSet, parse_cards};
use cardsweep::poker::{Showdown, ShowdownRow};
use cardsweep::table::Row;

use super::remarks::short_percent;
use crate::commands::fields::{BOARD, PLAYERS, SHOWDOWNS, players};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::{BadRow, Input, InputOptions};
use crate::output::{Destination, for_terminal};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze holdem showdown --board 'As Ad 8c 5h 2d' KhQd Kc9d
  analyze holdem showdown --input deals.csv
  analyze holdem showdown --input poker.txt --hand-size 5")]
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

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let board = self.board.unwrap_or_default();
        if let Some(path) = &self.file.input {
            let input = Input::open(path, &SHOWDOWNS, &self.file.read)?;
            let faults = input.transform(context, DEALS_PER_JOB, |row| {
                self.settle(row.number, row.parse_or(&BOARD, board)?, &row.text(&PLAYERS))
            })?;
            return faults.outcome();
        }
        let rows = self.settle(1, board, &self.hands.join("|")).map_err(Failure::from)?;
        if context.is_interactive() {
            return Destination::print(&narrate(board, rows));
        }
        context.writer(ShowdownRow::COLUMNS)?.finish_with(rows)
    }

    fn settle(&self, deal: u64, board: CardSet, cell: &str) -> Result<Vec<ShowdownRow>, BadRow> {
        let hands = self.read_hands(cell)?;
        let sets = Vec::from_iter(hands.iter().map(|hand| CardSet::from_iter(hand.iter().copied())));
        Ok(ShowdownRow::all(deal, &Showdown::new(board, &sets)?, hands))
    }

    fn read_hands(&self, cell: &str) -> Result<Vec<Vec<Card>>, BadRow> {
        let mut hands = Vec::new();
        for hand in players(cell) {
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

/// The deal in finishing order, for a reader: ten columns would not fit a terminal.
fn narrate(board: CardSet, mut rows: Vec<ShowdownRow>) -> String {
    rows.sort_by_key(|row| row.finish.place);
    let mut text = String::new();
    if !board.is_empty() {
        text += &format!("Board  {}\n\n", for_terminal(board));
    }
    for ShowdownRow { hand, finish, reason, .. } in rows {
        let cards =
            Vec::from_iter(hand.iter().map(Card::to_string)).join(if hand.len() > 2 { " " } else { "" });
        text += &format!("{:>2}. Player {}  {}", finish.place, finish.player, for_terminal(cards));
        if finish.share > 0.0 {
            text += &format!("  takes {} of the pot", short_percent(finish.share));
        }
        let is_marked = |card: Card| finish.cards.contains(card) && !board.is_empty();
        let five =
            finish.best_five.map(|card| if is_marked(card) { format!("[{card}]") } else { card.to_string() });
        text += &format!("\n    {}  {}\n    {reason}\n\n", for_terminal(five.join(" ")), finish.strength);
    }
    if board.is_empty() {
        text + "The five cards under each hand are those that play.\n"
    } else {
        text + "Five cards play; those in [ ] are the player's own.\n"
    }
}
