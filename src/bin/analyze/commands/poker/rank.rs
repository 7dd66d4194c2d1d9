//! `rank`: one hand, or a file of them.

use cardsweep::cards::Card;
use cardsweep::columns;
use cardsweep::omaha::RankedHand;
use cardsweep::request::{omaha, poker};
use cardsweep::table::Cell;

use crate::commands::OrFile;
use crate::commands::fields::{BOARD, HANDS, OMAHA_CARDS, OMAHA_HANDS, POKER_CARDS};
use crate::context::Context;
use crate::failure::Outcome;
use crate::input::{Input, Record};
use crate::output::{Destination, for_terminal};

/// Ranking is quick, so a thread takes as many rows as the reader has at hand.
const ROWS_PER_JOB: usize = usize::MAX;

pub fn two_cards(OrFile { request, file }: &OrFile<poker::Rank>, context: &Context) -> Outcome {
    let Some(path) = &file.input else { return context.run(request) };
    let faults = Input::open(path, &HANDS, &file.read)?.transform(context, ROWS_PER_JOB, |row| {
        Ok([request.rank_row(&row.text(&POKER_CARDS), &row.text(&BOARD))?])
    })?;
    faults.outcome()
}

pub fn omaha(OrFile { request, file }: &OrFile<omaha::Rank>, context: &Context) -> Outcome {
    let Some(path) = &file.input else {
        return if context.is_interactive() {
            Destination::print(&narrate(&request.rank()?))
        } else {
            context.run(request)
        };
    };
    request.check_board()?;
    let input = Input::open(path, &OMAHA_HANDS, &file.read)?;
    let rank = |row: &Record<'_>| request.rank_row(&row.text(&OMAHA_CARDS), &row.text(&BOARD));
    let faults = if context.is_interactive() {
        input.transform(context, ROWS_PER_JOB, |row| Ok([BriefRow(rank(row)?)]))?
    } else {
        input.transform(context, ROWS_PER_JOB, |row| Ok([rank(row)?]))?
    };
    faults.outcome()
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

columns! {
    BriefRow as row {
        let row = &row.0;
        "hand": Text => Cell::Cards(&String::from_iter(row.hand.iter().map(Card::to_string))),
        "board": Text => Cell::Cards(&String::from_iter(row.board.iter().map(Card::to_string))),
        "rank": Label => Cell::whole(row.strength.rank()),
        "category": Text => Cell::Text(row.strength.category().name()),
        "low": Text => Cell::text_or_empty(row.low.as_ref()),
    }
}
