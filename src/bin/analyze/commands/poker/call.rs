//! What a reader is shown of `holdem call`: the price, a grid of equities, and the classes of hand.

use cardsweep::holdem::call::{CallGroup, Calls};
use cardsweep::request::poker::{Call, CallGrouping, TwoCardGame};

use super::breakdown::rank_headings;
use super::range::{ranks_of, read_file_of, starting_hands_in_grid, with_combos};
use super::{clause, short_count, short_percent};
use crate::context::{Context, HOW_TO_GET_ROWS};
use crate::failure::Outcome;
use crate::output::{Destination, for_terminal, grouped, percent, shaded, signed};

pub fn run(mut request: Call, context: &Context) -> Outcome {
    read_file_of(&mut request.range)?;
    read_file_of(&mut request.bettor)?;
    if !context.is_interactive() || request.by != CallGrouping::Holding {
        return context.run(&request);
    }
    let calls = context.with_progress(|progress| request.calls(&context.remarks, progress))?;
    if request.text {
        let row = request.short_text(&calls);
        return Destination::print(&if row.combos > 0.0 {
            with_combos(&row.text, row.combos)
        } else {
            "No holding gains by calling.\n".to_owned()
        });
    }
    let total = calls.total();
    let mut text = price(&request, &total);
    if let [only] = calls.holdings() {
        let verdict = if total.gaining > 0.0 { "call" } else { "fold" };
        let (hand, gain) = (for_terminal(only.hand), signed(total.bet.gain(total.equity)));
        text += &format!("\n{hand} has {}: {verdict}. A call is worth {gain}.\n", percent(total.equity));
    } else {
        text += &share_line("Share of the range that gains by calling", total.gaining);
        text += &grid(&calls);
        text += &classes(&calls.by_class());
    }
    Destination::print(&format!(
        "{text}\nNo more betting is assumed. --text gives the holdings that gain.{HOW_TO_GET_ROWS}"
    ))
}

fn price(request: &Call, total: &CallGroup) -> String {
    let (bet, pot) = (grouped(request.bet.0), grouped(request.pot.0));
    let mut text = format!(
        "A bet of {bet} into {pot}{}{}\n\n",
        clause("on", request.board),
        clause("without", request.dead)
    );
    text += &share_line("Equity needed to call", total.bet.needed());
    text + &share_line("Share that must go on to stop a bluff paying", total.bet.minimum_defence())
}

fn share_line(name: &str, share: f64) -> String {
    format!("  {name:<45}{:>8}\n", percent(share))
}

fn grid(calls: &Calls) -> String {
    let game = TwoCardGame::Holdem;
    let mut text =
        "\nEquity in percent: + gains by calling, ~ in some suits. Suited hands are top right.\n\n"
            .to_owned();
    // A mark follows each figure, so these stand one place to the left.
    text += &rank_headings(game)[1..];
    for (rank, hands) in ranks_of(game).into_iter().zip(starting_hands_in_grid(game)) {
        let mut line = format!("{rank} ");
        for hand in hands {
            line += &calls.of_starting_hand(hand).map_or("  ·  ".to_owned(), |group| cell(&group));
        }
        text += line.trim_end();
        text += "\n";
    }
    text
}

fn cell(group: &CallGroup) -> String {
    let mark = match group.gaining {
        0.0 => ' ',
        1.0 => '+',
        _ => '~',
    };
    // White is the equity that is needed.
    let (equity, needed) = (group.equity, group.bet.needed());
    let shade =
        if equity < needed { 0.5 * equity / needed } else { 1.0 - 0.5 * (1.0 - equity) / (1.0 - needed) };
    shaded(&format!("{:>3.0}{mark} ", 100.0 * equity), shade)
}

fn classes(groups: &[CallGroup]) -> String {
    if groups.is_empty() {
        return String::new();
    }
    let mut text = format!("\n{:<23}{:>8}{:>9}{:>9}\n", "", "combos", "equity", "gains");
    for group in groups {
        let (combos, equity, gaining) =
            (short_count(group.combos), percent(group.equity), short_percent(group.gaining));
        text += &format!("  {:<21}{combos:>8}{equity:>9}{gaining:>9}\n", group.name);
    }
    text
}
