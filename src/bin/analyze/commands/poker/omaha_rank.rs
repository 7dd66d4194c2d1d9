//! `analyze omaha rank`: how good one hand is on one board, for high and for low.

use cardsweep::cards::{Card, parse_cards};
use cardsweep::omaha::RankedHand;
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

use crate::commands::fields::{BOARD, OMAHA_CARDS, OMAHA_HANDS};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::{BadRow, Input, InputOptions, Record};
use crate::output::{Destination, for_terminal};

#[derive(clap::Args)]
pub struct Arguments {
    /// 4 to 6 cards, as one argument or many
    #[arg(value_name = "HAND", required_unless_present = "input", conflicts_with = "input")]
    hand: Vec<String>,
    /// The 3 to 5 shared cards; with --input, for rows that have none
    #[arg(long, short, value_name = "CARDS", required_unless_present = "input")]
    board: Option<String>,
    #[command(flatten)]
    file: InputOptions,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let board = self.board.as_deref().unwrap_or_default();
        let Some(path) = &self.file.input else {
            let row = rank(&self.hand.join(" "), board)?;
            if context.is_interactive() {
                return Destination::print(&narrate(&row));
            }
            return context.writer(RankedHand::COLUMNS)?.finish_with([row]);
        };
        parse_cards(board).map_err(|error| Failure::argument(format_args!("--board: {error}")))?;
        let input = Input::open(path, &OMAHA_HANDS, &self.file.read)?;
        let rank_row = |row: &Record<'_>| {
            let own_board = row.text(&BOARD);
            rank(&row.text(&OMAHA_CARDS), if own_board.trim().is_empty() { board } else { &own_board })
        };
        let faults = if context.is_interactive() {
            input.transform_into(BriefRow::COLUMNS, context, usize::MAX, |row| {
                Ok([BriefRow(rank_row(row)?)])
            })?
        } else {
            input.transform(context, usize::MAX, |row| Ok([rank_row(row)?]))?
        };
        faults.outcome()
    }
}

fn rank(hand: &str, board: &str) -> Result<RankedHand, BadRow> {
    Ok(RankedHand::new(parse_cards(hand)?, parse_cards(board)?)?)
}

/// The seven columns would not fit a terminal.
fn narrate(row: &RankedHand) -> String {
    let five = row
        .best_five
        .map(|card| if row.hand.contains(&card) { format!("[{card}]") } else { card.to_string() });
    format!(
        "High  {}  {}\nRank  {}, where 1 is the best and 7462 the worst\nLow   {}\n\n\
         Five cards play; the two in [ ] are the hand's own.\n",
        for_terminal(five.join(" ")),
        row.strength,
        row.strength.rank(),
        row.low.map_or("none".to_owned(), |low| low.to_string()),
    )
}

/// What a terminal has room for, of each row of a file.
struct BriefRow(RankedHand);

impl Row for BriefRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("hand", ColumnType::Text),
        Column::new("board", ColumnType::Text),
        Column::new("rank", ColumnType::Label),
        Column::new("category", ColumnType::Text),
        Column::new("low", ColumnType::Text),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        let Self(row) = self;
        let run_together = |cards: &[Card]| String::from_iter(cards.iter().map(Card::to_string));
        sink.push_all([
            Cell::Cards(&run_together(&row.hand)),
            Cell::Cards(&run_together(&row.board)),
            Cell::Integer(row.strength.rank().into()),
            Cell::Text(row.strength.category().name()),
            Cell::text_or_empty(row.low.as_ref()),
        ]);
    }
}
