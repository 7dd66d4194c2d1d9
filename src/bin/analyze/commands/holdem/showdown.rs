//! `analyze holdem showdown`: who wins, with what, and why.

use cardsweep::cards::{Card, CardSet, parse_cards};
use cardsweep::holdem::{Finish, Showdown};
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

use super::deals::written;
use crate::commands::fields::{BOARD, PLAYERS, SHOWDOWNS, players};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::{BadRow, Input, InputOptions};
use crate::output::{Destination, for_terminal, percent};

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
    text.parse()
        .ok()
        .filter(|size| matches!(size, 2 | 5..=7))
        .ok_or("a hand has 2 cards with a board, or 5 to 7 without")
}

struct PlayerRow {
    deal: u64,
    hand: Vec<Card>,
    finish: Finish,
    reason: String,
}

impl Row for PlayerRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("deal", ColumnType::Label),
        Column::new("player", ColumnType::Label),
        Column::new("hand", ColumnType::Text),
        Column::new("place", ColumnType::Label),
        Column::new("share", ColumnType::Share),
        Column::new("rank", ColumnType::Label),
        Column::new("category", ColumnType::Text),
        Column::new("best_five", ColumnType::Text),
        Column::new("description", ColumnType::Text),
        Column::new("reason", ColumnType::Text),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        let finish = &self.finish;
        sink.push_all([
            Cell::Integer(self.deal.into()),
            Cell::Integer(finish.player as u128),
            Cell::Cards(&written(&self.hand)),
            Cell::Integer(finish.place as u128),
            Cell::Real(finish.share),
            Cell::Integer(finish.strength.rank().into()),
            Cell::Text(finish.strength.category().name()),
            Cell::Cards(&written(&finish.best_five)),
            Cell::Formatted(&finish.strength),
            Cell::Formatted(&self.reason),
        ]);
    }
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let board = self.board.unwrap_or_default();
        if let Some(path) = &self.file.input {
            let input = Input::open(path, &SHOWDOWNS, &self.file.read)?;
            return input
                .transform(context, 128, |row| {
                    self.settle(row.number, row.parse_or(&BOARD, board)?, &row.text(&PLAYERS))
                })?
                .outcome();
        }
        let rows = self.settle(1, board, &self.hands.join("|")).map_err(Failure::from)?;
        if context.is_interactive() {
            return Destination::print(&narrate(board, rows));
        }
        context.writer(PlayerRow::COLUMNS)?.finish_with(rows)
    }

    fn settle(&self, deal: u64, board: CardSet, cell: &str) -> Result<Vec<PlayerRow>, BadRow> {
        let mut hands = players(cell).into_iter().map(parse_cards).collect::<Result<Vec<Vec<Card>>, _>>()?;
        if self.hand_size.is_some() && hands.iter().all(|hand| hand.len() == 1) {
            hands = vec![hands.concat()];
        }
        match (self.hand_size, &hands[..]) {
            (Some(size), [run]) if run.len() % size == 0 => {
                hands = run.chunks(size).map(<[Card]>::to_vec).collect()
            }
            (Some(size), [run]) => {
                return Err(format!("{} cards do not split into hands of {size}", run.len()).into());
            }
            (Some(size), _) if hands.iter().any(|hand| hand.len() != size) => {
                return Err(format!("not every hand has {size} cards, as --hand-size says").into());
            }
            (None, [_]) => {
                return Err(
                    "a showdown has 2 to 23 players, not 1; separate them with |, or give --hand-size".into(),
                );
            }
            _ => {}
        }
        let showdown =
            Showdown::new(board, &Vec::from_iter(hands.iter().map(|hand| hand.iter().copied().collect())))?;
        let row = |(hand, finish): (Vec<Card>, &Finish)| PlayerRow {
            deal,
            hand,
            finish: *finish,
            reason: showdown.reason(finish),
        };
        Ok(hands.into_iter().zip(showdown.finishes()).map(row).collect())
    }
}

/// The deal in finishing order, for a reader: ten columns would not fit a terminal.
fn narrate(board: CardSet, mut rows: Vec<PlayerRow>) -> String {
    rows.sort_by_key(|row| row.finish.place);
    let mut text =
        if board.is_empty() { String::new() } else { format!("Board  {}\n\n", for_terminal(board)) };
    for PlayerRow { hand, finish, reason, .. } in rows {
        let marked = |card: Card| {
            if finish.cards.contains(card) && !board.is_empty() {
                format!("[{card}]")
            } else {
                card.to_string()
            }
        };
        let takes = if finish.share > 0.0 {
            format!("  takes {} of the pot", percent(finish.share).replace(".00%", "%"))
        } else {
            String::new()
        };
        text += &format!(
            "{:>2}. Player {}  {}{takes}\n",
            finish.place,
            finish.player,
            for_terminal(written(&hand))
        );
        text += &format!(
            "    {}  {}\n    {reason}\n\n",
            for_terminal(finish.best_five.map(marked).join(" ")),
            finish.strength
        );
    }
    text + if board.is_empty() {
        "The five cards under each hand are those that play.\n"
    } else {
        "Five cards play; those in [ ] are the player's own.\n"
    }
}
