//! `showdown`: one deal told as a story, or a file of them.

use cardsweep::cards::{Card, CardSet};
use cardsweep::columns;
use cardsweep::poker::{Award, SettledPot, ShowdownRow};
use cardsweep::request::poker::{PokerGame, Showdown};
use cardsweep::table::Cell;

use super::{FileOfDeals, short_percent};
use crate::commands::OrFile;
use crate::commands::fields::{OMAHA_SHOWDOWNS, SHOWDOWNS};
use crate::context::Context;
use crate::failure::Outcome;
use crate::input::{BadRow, Input, Record};
use crate::output::{Destination, counted, for_terminal, grouped};

/// Enough that threads seldom have to fetch more work.
const DEALS_PER_JOB: usize = 128;

const WIDTH: usize = 80;
const INDENT: &str = "    ";

pub fn run(OrFile { request, file }: &OrFile<Showdown>, context: &Context) -> Outcome {
    let Some(path) = &file.input else {
        if !context.is_interactive() {
            return context.run(request);
        }
        let (showdown, rows) = request.settle(&context.remarks)?;
        return Destination::print(&narrate(
            request.game,
            request.board.unwrap_or_default(),
            rows,
            showdown.pots(),
        ));
    };

    let schema = if request.game.is_omaha() { &OMAHA_SHOWDOWNS } else { &SHOWDOWNS };
    let input = Input::open(path, schema, &file.read)?;
    let deals @ FileOfDeals { has_pots, .. } = FileOfDeals::new(&request.chips, &input, context)?;
    let settle = |row: &Record<'_>| -> Result<_, BadRow> {
        Ok(request.settle_row(&deals.deal_in(row, &row.text(schema.fields[0]))?, &context.remarks)?)
    };
    let faults = if context.is_interactive() && (request.game != PokerGame::HOLDEM || has_pots) {
        let layout =
            BriefLayout { is_hi_lo: matches!(request.game, PokerGame::Omaha { hi_lo: true, .. }), has_pots };
        input.transform_into(&BriefRow::columns_of(layout), context, DEALS_PER_JOB, |row| {
            Ok(settle(row)?.map(|row| BriefRow { row, layout }))
        })?
    } else {
        input.transform_into(&request.columns(has_pots)?, context, DEALS_PER_JOB, settle)?
    };
    faults.outcome()
}

/// What a terminal has room for, of each row of a file.
struct BriefRow {
    row: ShowdownRow,
    layout: BriefLayout,
}

#[derive(Clone, Copy)]
struct BriefLayout {
    is_hi_lo: bool,
    has_pots: bool,
}

columns! {
    BriefRow as brief {
        let ShowdownRow { deal, hand, finish, .. } = &brief.row;
        "deal": Label => Cell::whole(*deal),
        "hand": Text => Cell::Cards(&String::from_iter(hand.iter().map(Card::to_string))),
        "place": Label => Cell::count(finish.place),
        "share": Share => Cell::Real(finish.share),
        "category": Text => Cell::Text(finish.strength.category().name()),
    }
    optional(layout: BriefLayout = brief.layout) {
        [if layout.is_hi_lo] {
            "low": Text => Cell::text_or_empty(brief.row.finish.low.as_ref()),
        }
        [if layout.has_pots] {
            "payout": Count => brief.row.finish.payout.map_or(Cell::Empty, Cell::whole),
        }
    }
}

/// The players in finishing order, and then the pots: ten columns would not fit a terminal.
fn narrate(game: PokerGame, board: CardSet, mut rows: Vec<ShowdownRow>, pots: &[SettledPot]) -> String {
    rows.sort_by_key(|row| row.finish.place);
    let mut text = String::new();
    if !board.is_empty() {
        text += &format!("Board  {}\n\n", for_terminal(board));
    }
    for row in &rows {
        text += &describe_player(row, board);
        // Hold'em's reasons for one pot are a single sentence, and stay on a single line.
        let is_one_line = game == PokerGame::HOLDEM && pots.is_empty();
        text += &if is_one_line { format!("{INDENT}{}\n", row.reason) } else { wrapped(&row.reason) };
        text += "\n";
    }
    for (number, pot) in pots.iter().enumerate().filter(|(_, pot)| pot.chips > 0) {
        text += &describe_pot(number, pot);
        text += "\n";
    }
    if board.is_empty() {
        text + "The five cards under each hand are those that play.\n"
    } else {
        text + "Five cards play; those in [ ] are the player's own.\n"
    }
}

fn describe_player(ShowdownRow { hand, finish, .. }: &ShowdownRow, board: CardSet) -> String {
    let cards = Vec::from_iter(hand.iter().map(Card::to_string)).join(if hand.len() > 2 { " " } else { "" });
    let mut text = format!("{:>2}. Player {}  {}", finish.place, finish.player, for_terminal(cards));
    match finish.payout {
        Some(payout @ 1..) => text += &format!("  takes {}", counted(payout, "chip")),
        None if finish.share > 0.0 => text += &format!("  takes {} of the pot", short_percent(finish.share)),
        _ => {}
    }
    let is_marked = |card: Card| finish.cards.contains(card) && !board.is_empty();
    let five =
        finish.best_five.map(|card| if is_marked(card) { format!("[{card}]") } else { card.to_string() });
    text += &format!("\n{INDENT}{}  {}", for_terminal(five.join(" ")), finish.strength);
    if let Some(low) = finish.low {
        text += &format!("; low {low}");
    }
    text + "\n"
}

/// The main pot has the `number` 0.
fn describe_pot(number: usize, pot: &SettledPot) -> String {
    let name = if number == 0 { "Main pot".to_owned() } else { format!("Side pot {number}") };
    let heading = format!("{name}: {}\n", counted(pot.chips, "chip"));
    if let [player] = pot.players[..] {
        return heading + &wrapped(&format!("to player {player}, whose bet nobody matched"));
    }
    let players = Vec::from_iter(pot.players.iter().map(usize::to_string));
    let text = heading + &wrapped(&format!("between players {}", players.join(", ")));
    if pot.low.is_empty() {
        return text + &wrapped(&list_awards(&pot.high));
    }
    text + &wrapped(&format!("high: {}", list_awards(&pot.high)))
        + &wrapped(&format!("low: {}", list_awards(&pot.low)))
}

fn list_awards(awards: &[Award]) -> String {
    let describe = |award: &Award| format!("{} to player {}", grouped(award.chips), award.player);
    Vec::from_iter(awards.iter().map(describe)).join(", ")
}

/// Indented lines that fit a terminal. A semicolon starts a new one.
fn wrapped(text: &str) -> String {
    let mut lines = String::new();
    for clause in text.split_inclusive("; ") {
        let mut line = String::new();
        for word in clause.split_whitespace() {
            if INDENT.len() + line.len() + word.len() > WIDTH {
                lines += &format!("{INDENT}{}\n", line.trim_end());
                line.clear();
            }
            line += word;
            line += " ";
        }
        lines += &format!("{INDENT}{}\n", line.trim_end());
    }
    lines
}
