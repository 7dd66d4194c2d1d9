//! `range`: a range from a file, and what a reader is shown of one.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use cardsweep::cards::{Card, Rank, Suit};
use cardsweep::omaha::RangeRow;
use cardsweep::poker::{Range, StartingHand};
use cardsweep::request::omaha;
use cardsweep::request::poker::{self, RangeText, TwoCardGame};
use cardsweep::table::Row;

use super::{short_count, short_percent};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::read_whole;
use crate::output::{Destination, emphasized, grouped, percent};

/// Omaha's hands are too many for a grid, so a reader is shown so many.
const OMAHA_HANDS_SHOWN: usize = 20;

/// On the command line, `@FILE` stands for the text of that file.
pub fn read_file_of(range: &mut RangeText) -> Outcome {
    let Some(path) = range.file_name() else { return Ok(()) };
    if path.is_empty() {
        return Err(Failure::argument(
            "after @ stands the name of a file that holds a range, as in @button.txt",
        ));
    }
    static HAS_READ_STANDARD_INPUT: AtomicBool = AtomicBool::new(false);
    if path == "-" && HAS_READ_STANDARD_INPUT.swap(true, Relaxed) {
        return Err(Failure::argument(
            "standard input was already read for an earlier @-; put the other range in a file, as in @button.txt",
        ));
    }
    let text = read_whole(Path::new(path))?;
    range.set_file_text(&text);
    Ok(())
}

pub fn two_cards(mut request: poker::Range, context: &Context) -> Outcome {
    read_file_of(&mut request.options.range)?;
    if !context.is_interactive() {
        return context.run(&request);
    }
    Destination::print(&match request.left(&context.remarks)? {
        None => "No holding of the range is left.\n".to_owned(),
        Some(left) if request.options.text => {
            with_combos(&request.short_text(Some(&left)).text, left.combos())
        }
        Some(left) => describe(&request, &left),
    })
}

pub fn omaha(mut request: omaha::Range, context: &Context) -> Outcome {
    read_file_of(&mut request.options.range)?;
    if !context.is_interactive() {
        return context.run(&request);
    }
    let read = context.with_progress(|progress| request.read(&context.remarks, progress))?;
    if request.options.text {
        let row = context.with_progress(|progress| request.short_text(&read, progress))?;
        return Destination::print(&with_combos(&row.text, row.combos));
    }

    let (mut first_rows, mut hands, mut combos) = (Vec::new(), 0, 0.0);
    context.with_progress(|progress| {
        for row in read.range.list(read.blocked, progress).flatten() {
            hands += 1;
            combos += row.weight;
            if first_rows.len() < OMAHA_HANDS_SHOWN {
                first_rows.push(row);
            }
        }
    });
    if hands == 0 {
        return Destination::print("No hand of the range is left.\n");
    }
    context.writer(RangeRow::COLUMNS)?.finish_with(first_rows)?;
    let all = read.variant.hand_count();
    let mut remark =
        format!("{} of {} hands; {} by weight.", grouped(hands), grouped(all), percent(combos / all as f64));
    if hands > OMAHA_HANDS_SHOWN {
        remark += "\nThese are the first. --format table lists them all.";
    }
    context.tell_reader(|| remark)
}

pub fn with_combos(range: &str, combos: f64) -> String {
    format!("{range}\n\nCombos: {}\n", short_count(combos))
}

fn describe(request: &poker::Range, range: &Range) -> String {
    let all = request.game.variant().hand_count();
    let (holdings, share) = (grouped(range.holdings().len()), percent(range.combos() / all as f64));
    grid(request.game, |hand| request.share_of(range, hand))
        + &format!(
            "\n{holdings} of {} holdings; {share} by weight. --format table lists them.\n",
            grouped(all)
        )
}

/// The starting hands that have some share, and under them those that have only a part.
pub fn grid(game: TwoCardGame, share_of: impl Fn(StartingHand) -> f64) -> String {
    let mut text = String::new();
    let mut in_part = Vec::new();
    for row in starting_hands_in_grid(game) {
        let mut line = String::new();
        for hand in row {
            let share = share_of(hand);
            if share == 0.0 {
                line += " ·   ";
            } else if share == 1.0 {
                line += &emphasized(&format!("{:<4}", hand.to_string()));
                line += " ";
            } else {
                line += &format!("{:<5}", format!("{hand}*"));
                in_part.push(format!("{hand} {}", short_percent(share)));
            }
        }
        text += line.trim_end();
        text += "\n";
    }
    for line in in_part.chunks(5) {
        text += &format!("\n* in part: {}", line.join(", "));
    }
    if !in_part.is_empty() {
        text += "\n";
    }
    text
}

/// Those of the game's deck, highest first.
pub fn ranks_of(game: TwoCardGame) -> Vec<Rank> {
    let deck = game.variant().deck();
    Rank::ALL.into_iter().rev().filter(|&rank| deck.contains(Card::new(rank, Suit::Spades))).collect()
}

/// The usual grid, row by row.
pub fn starting_hands_in_grid(game: TwoCardGame) -> Vec<Vec<StartingHand>> {
    let ranks = ranks_of(game);
    let hands = Vec::from_iter(StartingHand::all().filter(|hand| ranks.contains(&hand.ranks()[1])));
    hands.chunks(ranks.len()).map(<[StartingHand]>::to_vec).collect()
}
