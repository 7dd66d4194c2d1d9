//! What a reader is shown of `equity --by`: a grid, or the best and the worst rows.

use cardsweep::cards::{Card, Suit};
use cardsweep::columns;
use cardsweep::poker::{CardEquity, Equity, EquityError, HandEquity, Matchup, StartingHand};
use cardsweep::request::poker::{Breakdown, TwoCardGame};
use cardsweep::sweep::Progress;
use cardsweep::table::Cell;

use super::CHIPS_REMARK;
use super::range::{ranks_of, starting_hands_in_grid};
use crate::context::{Context, HOW_TO_GET_ROWS};
use crate::failure::{Failure, Outcome};
use crate::output::{Destination, grouped, shaded};

/// A reader is shown so many of the best rows, and of the worst.
const SHOWN_AT_EACH_END: usize = 10;

pub fn show(
    game: TwoCardGame,
    matchup: &Matchup,
    by: Breakdown,
    player: usize,
    context: &Context,
) -> Outcome {
    match by {
        Breakdown::StartingHand => {
            let rows = work_out(context, |progress| matchup.by_starting_hand(player, progress))?;
            if rows.iter().all(|row| row.result.net.is_none()) {
                return Destination::print(&starting_hand_grid(game, &rows, player));
            }
            let rows = rows.iter().map(|row| BriefRow { cards: row.hand.to_string(), result: row.result });
            show_best_and_worst(rows.collect(), "starting hands", player, context)
        }
        Breakdown::Card => {
            let rows = work_out(context, |progress| matchup.by_card(player, progress))?;
            if rows.iter().all(|row| row.result.net.is_none()) {
                return Destination::print(&card_grid(game, &rows, player));
            }
            let rows = rows.iter().map(|row| BriefRow { cards: row.card.to_string(), result: row.result });
            show_best_and_worst(rows.collect(), "next cards", player, context)
        }
        Breakdown::Flop => {
            let rows = work_out(context, |progress| matchup.by_flop(player, progress))?;
            let things = if rows.iter().all(|row| row.flops == 1) { "flops" } else { "classes of flop" };
            let rows = rows.iter().map(|row| BriefRow { cards: row.flop.to_string(), result: row.result });
            show_best_and_worst(rows.collect(), things, player, context)
        }
        _ => {
            let rows = work_out(context, |progress| matchup.by_holding(player, progress))?;
            let rows = rows.iter().map(|row| BriefRow { cards: row.hand.to_string(), result: row.result });
            show_best_and_worst(rows.collect(), "holdings", player, context)
        }
    }
}

fn work_out<T>(context: &Context, work: impl FnOnce(&Progress) -> Result<T, EquityError>) -> Outcome<T> {
    context.with_progress(work).map_err(Failure::argument)
}

struct BriefRow {
    cards: String,
    result: Equity,
}

columns! {
    BriefRow as row {
        // The `s` of `AKs` is no suit.
        "cards": Text => if row.cards.len() == 3 { Cell::Text(&row.cards) } else { Cell::Cards(&row.cards) },
    }
    optional(has_pots: bool = row.result.net.is_some()) {
        [if !has_pots] {
            "equity": Share.charted() => Cell::Real(row.result.equity),
        }
        [] {
            "wins": Share => Cell::Real(row.result.wins.to_f64() / row.result.deals()),
        }
        [if has_pots] {
            "net": Real => row.result.net.map_or(Cell::Empty, Cell::Real),
        }
        [] {
            "ties": Share => Cell::Real(row.result.ties.to_f64() / row.result.deals()),
        }
    }
}

fn show_best_and_worst(mut rows: Vec<BriefRow>, things: &str, player: usize, context: &Context) -> Outcome {
    rows.sort_by(|a, b| b.result.equity.total_cmp(&a.result.equity));
    let has_pots = rows.iter().any(|row| row.result.net.is_some());
    let show = |heading: String, rows: &[BriefRow]| {
        Destination::print(&format!("{heading}\n\n"))?;
        context.writer(&BriefRow::columns_of(has_pots))?.finish_with(rows)
    };
    if rows.len() <= 3 * SHOWN_AT_EACH_END {
        show(format!("The {things} of player {player}, best first"), &rows)?;
    } else {
        show(
            format!("The best of {} {things} for player {player}", grouped(rows.len())),
            &rows[..SHOWN_AT_EACH_END],
        )?;
        rows.reverse();
        show("\nThe worst".to_owned(), &rows[..SHOWN_AT_EACH_END])?;
    }
    if has_pots {
        context.tell_reader(|| CHIPS_REMARK.to_owned())?;
    }
    Destination::print(HOW_TO_GET_ROWS)
}

fn starting_hand_grid(game: TwoCardGame, rows: &[HandEquity<StartingHand>], player: usize) -> String {
    let mut text = format!("Equity of player {player}, in percent. Suited hands are above the diagonal.\n\n");
    text += &rank_headings(game);
    for (rank, line) in ranks_of(game).into_iter().zip(starting_hands_in_grid(game)) {
        let results = line.iter().map(|&hand| rows.iter().find(|row| row.hand == hand).map(|row| row.result));
        text += &grid_line(rank.letter(), results);
    }
    text + HOW_TO_GET_ROWS
}

fn card_grid(game: TwoCardGame, rows: &[CardEquity], player: usize) -> String {
    let mut text = format!("Equity of player {player} after each next card, in percent\n\n");
    text += &rank_headings(game);
    for suit in Suit::ALL.into_iter().rev() {
        let cards = ranks_of(game).into_iter().map(|rank| Card::new(rank, suit));
        let results = cards.map(|card| rows.iter().find(|row| row.card == card).map(|row| row.result));
        text += &grid_line(suit.symbol(), results);
    }
    text + HOW_TO_GET_ROWS
}

pub fn rank_headings(game: TwoCardGame) -> String {
    let mut line = String::from("  ");
    for rank in ranks_of(game) {
        line += &format!("{:>4} ", rank.letter());
    }
    format!("{}\n", line.trim_end())
}

fn grid_line(heading: char, results: impl Iterator<Item = Option<Equity>>) -> String {
    let mut line = format!("{heading} ");
    for result in results {
        line += &match result {
            Some(result) => shaded(&format!("{:>4} ", short_number(result.equity)), result.equity),
            None => "   · ".to_owned(),
        };
    }
    format!("{}\n", line.trim_end())
}

/// A percentage in four characters, which is 0 or 100 only if it is certain.
fn short_number(share: f64) -> String {
    match share {
        0.0 => "0".to_owned(),
        1.0 => "100".to_owned(),
        _ => format!("{:.1}", (100.0 * share).clamp(0.1, 99.9)),
    }
}
