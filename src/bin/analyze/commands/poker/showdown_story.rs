//! A showdown for a reader: ten columns would not fit a terminal.

use cardsweep::cards::{Card, CardSet};
use cardsweep::poker::{Award, SettledPot, ShowdownRow};

use super::game::Game;
use super::remarks::short_percent;
use crate::output::{for_terminal, grouped};

const WIDTH: usize = 80;
const INDENT: &str = "    ";

/// The players in finishing order, and then the pots.
pub fn narrate(game: Game, board: CardSet, mut rows: Vec<ShowdownRow>, pots: &[SettledPot]) -> String {
    rows.sort_by_key(|row| row.finish.place);
    let mut text = String::new();
    if !board.is_empty() {
        text += &format!("Board  {}\n\n", for_terminal(board));
    }
    for row in &rows {
        text += &describe_player(row, board);
        // Hold'em's reasons for one pot are a single sentence, and stay on a single line.
        let is_one_line = game == Game::HOLDEM && pots.is_empty();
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
        Some(payout @ 1..) => text += &format!("  takes {}", chips(payout)),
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
    let heading = format!("{name}: {}\n", chips(pot.chips));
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

fn chips(count: u64) -> String {
    format!("{} chip{}", grouped(count), if count == 1 { "" } else { "s" })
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
