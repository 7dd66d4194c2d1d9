//! `equity --by`: one player's equity by holding, starting hand, next card or flop.

use cardsweep::cards::{Card, Suit};
use cardsweep::poker::{CardEquity, Equity, EquityError, HandEquity, Matchup, StartingHand};
use cardsweep::sweep::Progress;
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

use super::game::TwoCardGame;
use crate::context::{Context, HOW_TO_GET_ROWS};
use crate::failure::{Failure, Outcome};
use crate::output::{Destination, grouped, shaded};

/// A reader is shown so many of the best rows, and of the worst.
const SHOWN_AT_EACH_END: usize = 10;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Grouping {
    Holding,
    StartingHand,
    Card,
    Flop,
}

pub fn run(game: TwoCardGame, matchup: &Matchup, by: Grouping, player: usize, context: &Context) -> Outcome {
    match by {
        Grouping::Holding => present(
            context,
            |progress| matchup.by_holding(player, progress),
            |rows| {
                let rows =
                    rows.iter().map(|row| BriefRow { cards: row.hand.to_string(), result: row.result });
                show_best_and_worst(rows.collect(), "holdings", player, context)
            },
        ),
        Grouping::StartingHand => present(
            context,
            |progress| matchup.by_starting_hand(player, progress),
            |rows| Destination::print(&starting_hand_grid(game, &rows, player)),
        ),
        Grouping::Card => present(
            context,
            |progress| matchup.by_card(player, progress),
            |rows| Destination::print(&card_grid(game, &rows, player)),
        ),
        Grouping::Flop => present(
            context,
            |progress| matchup.by_flop(player, progress),
            |rows| {
                let things = if rows.iter().all(|row| row.flops == 1) { "flops" } else { "classes of flop" };
                let rows =
                    rows.iter().map(|row| BriefRow { cards: row.flop.to_string(), result: row.result });
                show_best_and_worst(rows.collect(), things, player, context)
            },
        ),
    }
}

/// Writes the rows that `work` gives, unless a person is reading: then it is up to `show`.
fn present<R: Row>(
    context: &Context,
    work: impl FnOnce(&Progress) -> Result<Vec<R>, EquityError>,
    show: impl FnOnce(Vec<R>) -> Outcome,
) -> Outcome {
    let writer = context.writer(R::COLUMNS)?;
    let rows = context.with_progress(work).map_err(Failure::argument)?;
    if context.is_interactive() { show(rows) } else { writer.finish_with(rows) }
}

struct BriefRow {
    cards: String,
    result: Equity,
}

impl Row for BriefRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("cards", ColumnType::Text),
        Column::new("equity", ColumnType::Share).charted(),
        Column::new("wins", ColumnType::Share),
        Column::new("ties", ColumnType::Share),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        let result = &self.result;
        sink.push_all([
            Cell::Cards(&self.cards),
            Cell::Real(result.equity),
            Cell::Real(result.wins.to_f64() / result.deals()),
            Cell::Real(result.ties.to_f64() / result.deals()),
        ]);
    }
}

fn show_best_and_worst(mut rows: Vec<BriefRow>, things: &str, player: usize, context: &Context) -> Outcome {
    rows.sort_by(|a, b| b.result.equity.total_cmp(&a.result.equity));
    let show = |heading: String, rows: &[BriefRow]| {
        Destination::print(&format!("{heading}\n\n"))?;
        context.writer(BriefRow::COLUMNS)?.finish_with(rows)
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
    Destination::print(HOW_TO_GET_ROWS)
}

fn starting_hand_grid(game: TwoCardGame, rows: &[HandEquity<StartingHand>], player: usize) -> String {
    let mut text = format!("Equity of player {player}, in percent. Suited hands are above the diagonal.\n\n");
    text += &rank_headings(game);
    for (rank, line) in game.ranks().into_iter().zip(game.starting_hand_grid()) {
        let results = line.iter().map(|&hand| rows.iter().find(|row| row.hand == hand).map(|row| row.result));
        text += &grid_line(rank.letter(), results);
    }
    text + HOW_TO_GET_ROWS
}

fn card_grid(game: TwoCardGame, rows: &[CardEquity], player: usize) -> String {
    let mut text = format!("Equity of player {player} after each next card, in percent\n\n");
    text += &rank_headings(game);
    for suit in Suit::ALL.into_iter().rev() {
        let cards = game.ranks().into_iter().map(|rank| Card::new(rank, suit));
        let results = cards.map(|card| rows.iter().find(|row| row.card == card).map(|row| row.result));
        text += &grid_line(suit.symbol(), results);
    }
    text + HOW_TO_GET_ROWS
}

fn rank_headings(game: TwoCardGame) -> String {
    let mut line = String::from("  ");
    for rank in game.ranks() {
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
